"""The wars after a practice round: what a ledger reads, how wars are dealt, and their sum."""

import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.core.contract import DECLINING, Result
from engine.core.errors import BadInputError
from engine.maria.queries.routes import routes
from engine.replay import Replay
from engine.scenarios import find_scenario
from engine.table import Table
from engine.wars import words
from engine.wars.eyes import Eyes
from engine.wars.ledger import Fate, Firing, Gain, Hindrance, Laid
from engine.wars.maria import MariaLedger
from engine.wars.tally import CardTally, interval, typical
from engine.wars.war import Eve, War, WarTask
from engine.wars.ww2 import WW2Ledger
from engine.ww2.countries import GERMANY, USSR
from tests.engine.maria.road_to_war.test_armaments import bidding, fighting, moving
from tests.engine.ww2.games import START, box, war
from tests.tui.positions import finished_round

GAME = find_scenario("ww2").game
EAST = "DE germany eastern_europe; SU moscow ukraine"


def fate_of(card, table, seat, run, kind=WW2Ledger):
    """`*` declines, or else discards, or else takes the first option."""
    ledger = kind(table.game, table.game.copy(table._history.state), (seat,))
    for option in filter(None, run.split(", ")):
        mover = table.game.to_act(ledger.state)[0]
        options = table.game.options(ledger.state, mover)
        if option == "*":
            idle = (each for each in options if each in DECLINING or each.startswith("discard "))
            option = max(idle, key=DECLINING.__contains__, default=options[0])
        assert option in options
        ledger.apply(mover, option)
    return ledger.closed()[Laid(seat, card)]


def gains(fate):
    (firing,) = fate.firings
    return {gain: amount for gain, amount in firing.gains.items() if amount}


def test_a_card_is_credited_with_its_own_effect_and_not_with_the_play_that_set_it_off():
    table = war("DE", EAST, hand="land_battle", table="panzergrenadiers").table
    run = "play land_battle, space ukraine, use panzergrenadiers, *, space ukraine"

    fate = fate_of("panzergrenadiers", table, "germany", run)

    assert gains(fate) == {Gain.PLACED: 1, Gain.INCOME: 2}
    firing = fate.firings[0]
    assert (firing.round, firing.place, firing.began, firing.ended) == (5, "ukraine", 2, 5)


def test_points_and_the_enemys_cards_are_counted_but_not_the_price():
    table = war("DE", "DE germany western_europe; UK united_kingdom", table="peenemuende").table
    fate = fate_of("peenemuende", table, "germany", "use peenemuende, *")
    assert gains(fate) == {Gain.CARDS: 3, Gain.POINTS: 2}


@pytest.mark.parametrize(
    ("card", "board", "more", "run", "hindrance"),
    [
        ("westwall", START, {}, "*, *", Hindrance.NO_MOMENT),
        ("bismarck_class", "DE germany", {"DE": {"hand": 1}}, "*", Hindrance.UNPAYABLE),
        ("achtung_panzer", EAST, {}, "*, pass", Hindrance.DECLINED),
    ],
)
def test_what_kept_a_card_on_the_table(card, board, more, run, hindrance):
    fate = fate_of(card, war("DE", board, table=card, **more).table, "germany", run)
    assert fate == Fate(hindrance)


def test_a_condition_that_fails_at_the_cards_moment():
    table = war("US", START, table="peenemuende").table
    assert fate_of("peenemuende", table, "germany", "*, *") == Fate(Hindrance.UNMET)


def test_a_cancelled_card_did_nothing():
    table = war("DE", EAST, table="achtung_panzer secret_intelligence_service").table
    run = "*, use achtung_panzer, *, use secret_intelligence_service, *"

    assert fate_of("achtung_panzer", table, "germany", run) == Fate(Hindrance.CANCELLED)
    assert gains(fate_of("secret_intelligence_service", table, "uk", run)) == {Gain.CANCELLED: 1}


def test_a_pact_counts_only_if_it_pays():
    pact, run = "molotov_ribbentrop_pact", "play land_battle, space ukraine"
    table = war("DE", EAST, hand="land_battle", table=pact).table
    assert gains(fate_of(pact, table, "ussr", run)) == {Gain.POINTS: 4}

    table = war("DE", EAST, hand="land_battle", table=pact, SU={"has_battled": ["germany"]}).table
    assert fate_of(pact, table, "ussr", run) == Fate(Hindrance.UNMET)


def test_marias_cards_bring_troops_and_battles():
    table, *_ = moving("canton_system")
    fate = fate_of("canton_system", table, "prussia", "use canton_system, *", MariaLedger)
    assert gains(fate) == {Gain.TROOPS: 3}

    table, *_ = fighting("iron_ramrods", behind=1)
    fate = fate_of("iron_ramrods", table, "prussia", "use iron_ramrods, *, *", MariaLedger)
    assert gains(fate) == {Gain.BATTLES_WON: 1}
    assert fate_of("iron_ramrods", table, "prussia", "*", MariaLedger) == Fate(Hindrance.DECLINED)


def test_marias_rearguards_marches_and_envoys():
    table, *_ = fighting("schwerin_rallies", troops=4, behind=4)
    fate = fate_of("schwerin_rallies", table, "prussia", "use schwerin_rallies, *", MariaLedger)
    assert gains(fate) == {Gain.LOSS: 2}

    table, *_ = moving("cadenced_step")
    way = max(routes(table.view(), "schwerin").values(), key=lambda ways: len(ways[0].path))[0]
    run = ", ".join(("use cadenced_step", "*", *way.run, "stop"))
    fate = fate_of("cadenced_step", table, "prussia", run, MariaLedger)
    assert gains(fate) == {Gain.MARCHED: len(way.path) - 1}

    run = "use louis_dor 9s, *, pick elizabeth"
    fate = fate_of("louis_dor", bidding("louis_dor"), "france", run, MariaLedger)
    assert gains(fate) == {Gain.PICKED: 1}


def test_a_bot_keeps_its_deal_within_a_move_and_never_gets_another_seats():
    table = war("DE", EAST, hand="land_battle", table="stalingrad").table
    game, state, journal = table.game, table._history.state, table._history.journal
    eyes = Eyes(game, Random(1), keeping=True)
    first = eyes.of("germany", state, journal)
    invented = first.hands[USSR]
    assert invented != state.hands[USSR]

    table.choose("germany", "play land_battle")
    seen = eyes.of("germany", state, journal)
    assert (seen.hands[USSR], seen.asked) == (invented, state.asked)

    table.choose("germany", "space ukraine")
    seen = eyes.of("ussr", state, journal)
    assert seen.hands[USSR] == state.hands[USSR]
    assert seen.hands[GERMANY] != state.hands[GERMANY]


def test_a_war_repeats_and_its_journal_replays_under_the_same_options_and_box():
    house = box("[rules]\nreallocation_cost = 3")
    eve = Eve.of(finished_round(options=["total-war"], box=house), ("ussr",))
    task = WarTask(eve, 1, "random")

    played = pickle.loads(pickle.dumps(task.think()))

    assert pickle.loads(pickle.dumps(task)).think().record == played.record
    assert (played.record.options, played.record.box) == ({"total-war"}, house)
    assert Replay(played.record).result == played.result
    assert played.won == (played.result.winner == "allies")
    assert played.rounds == played.last_state.round


def test_each_war_deals_anew_what_the_player_cannot_know_and_nothing_else():
    table = finished_round()
    eve, own = Eve.of(table, ("ussr",)), table.view(["ussr"]).countries["ussr"]
    deals = [Table(eve.dealt(number)).view(table.game.seats).countries for number in (1, 2)]

    assert all(each["ussr"].secrets.hand == own.secrets.hand for each in deals)
    assert all(each["ussr"].prelude.secrets.armaments == ("sheng_shicai",) for each in deals)
    assert deals[0]["germany"].secrets.hand != deals[1]["germany"].secrets.hand


def test_the_wars_tell_nothing_of_the_real_hidden_cards():
    one, other = (
        finished_round(germany={"table": [card]}) for card in ("westwall", "achtung_panzer")
    )
    assert Eve.of(one, ("ussr",)) == Eve.of(other, ("ussr",))


def test_a_round_of_road_to_war_is_played_out_too():
    table = Table.new("maria-prelude", {"all": "random", "austria": "human"}, seed=1)
    with pytest.raises(BadInputError, match="player of a practice round"):
        Eve.of(table, ("austria",))
    while table.to_act:
        table.choose(seat := table.to_act[0], table.bot_task(seat, level="random").think())

    played = WarTask(Eve.of(table, ("austria",)), 1, "random").think()

    assert Replay(played.record).result == played.result
    assert played.won == (played.result.winner == "austria")
    assert played.taken_over().people == (("austria",),)


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def used(*rounds, place=None, **gained):
    gained = Counter({Gain(name): amount for name, amount in gained.items()})
    return Fate(Hindrance.DECLINED, [Firing(each, 0, 1, gained, place) for each in rounds])


@pytest.mark.parametrize(
    ("fates", "told"),
    [
        ([Fate(Hindrance.NO_MOMENT)] * 3, "Never used: its moment never came."),
        (
            [used(2, removed=1, place="ukraine"), used(3), used(9, removed=1, place="ukraine")],
            "Usually in round 3: removed 0.7 enemy pieces in Ukraine.",
        ),
        (
            [used(1, points=4), *[Fate(Hindrance.UNMET)] * 2, Fate(Hindrance.LOST)],
            "Once, in round 1: scored 4 points. "
            "Unused in 3 wars: mostly, its condition did not hold.",
        ),
        (
            [used(1, 2, 5, cards=2), used(3, 4, cards=2)],
            "From about round 1, 2.5 times a war: cost the enemy 2 cards each time.",
        ),
    ],
)
def test_a_card_in_words(fates, told):
    assert words.card_words(GAME, CardTally(Laid("germany", "westwall"), fates)) == told


def test_the_typical_war_has_the_usual_end_cards_and_length():
    laid = Laid("germany", "westwall")
    usual = War(0, None, Result("axis", ""), True, (1.0,) * 10, {laid: used(2)}, None)
    odd = [
        replace(usual, won=False),
        replace(usual, fates={laid: Fate(Hindrance.NO_MOMENT)}),
        replace(usual, chances=(1.0,) * 4),
        replace(usual, chances=(1.0,) * 20),
    ]
    assert typical([*odd, usual]) is usual
