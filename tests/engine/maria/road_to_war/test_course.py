"""The course of the Prelude: set-up, time, the Crisis, the muster, and practice (R1 to R6, R18)."""

import pytest

from engine.table import Table
from tests.engine.maria.advanced.games import play
from tests.engine.maria.advanced.scenes import offered, rule_against, seen
from tests.engine.maria.road_to_war.games import CRISIS_OVER, GAME, ORDER, prelude, told, turn_with
from tests.engine.maria.shipped import CRISIS_CARDS
from tests.positions import table_at


def test_the_prelude_begins_once_the_troops_are_shared_out():
    """R1, R2"""
    table = Table.new("road-to-war", seed=1)
    while table.progress == "set-up":
        table.choose(table.to_act[0], *table.prompt(table.to_act[0]).suggested)
    view = table.view()

    assert (table.to_act, table.progress) == (("prussia",), "Prelude turn 1, tension 0")
    assert [view.powers[power].hand_size for power in ORDER] == [9, 5, 2, 3]
    assert {(c.hand_size, c.deck_size, c.discard_size) for c in view.prelude.values()} == {
        (2, 8, 2)
    }


@pytest.mark.parametrize("options", [(), ("two-player",)])
def test_each_power_takes_its_own_turn_and_a_round_adds_one_to_the_tension(options):
    """R2, R3"""
    cards = "iron_ramrods", "danube_barges", "louis_dor", "platoon_fire"
    hands = {power: {"prelude_hand": [card]} for power, card in zip(ORDER, cards, strict=True)}
    table = table_at("road-to-war", options=options, stage="prelude", **hands)
    for power, card in zip(ORDER, cards, strict=True):
        table.choose(power, f"play {card}", "done")

    assert (table.to_act, table.view().tension_by_turn) == (("prussia",), (0, 0, 0, 1))


def test_no_deal_is_made_before_the_war():
    """R3"""
    assert (
        rule_against(prelude("iron_ramrods"), "propose france 1 subsidy:prussia:france:1")
        == "A15.3"
    )


def test_what_belongs_to_the_war_is_refused_in_a_prelude_turn_with_a_rule():
    table = prelude("muennich", prussia={"armaments": ["iron_ramrods"]})
    options = "use iron_ramrods", "move friedrich", "pass"
    assert [rule_against(table, option) for option in options] == ["R7", "R3", "P13"]


def test_the_crisis_comes_after_the_first_turn_that_ends_at_five():
    """R4"""
    assert turn_with("iron_ramrods", tension=4).view().crisis == ()
    assert turn_with("iron_ramrods", tension=5, crisis=CRISIS_OVER).to_act == ("austria",)

    table = turn_with("platoon_fire", tension=4)
    view = table.view()
    assert [card.id for card in view.politics.offered] == list(view.crisis)
    assert len(CRISIS_CARDS.keys() & view.crisis) == 2
    assert (table.to_act, view.politics.deck_size) == (("prussia",), 25)
    assert "pass" in offered(table)


def crisis_won(card, tension=4, **entries):
    """Prussia has outbid everyone, with this card on offer."""
    prussia = {"hand": ["reserve", "2s"], "armaments": ["iron_ramrods"]}
    tables = (
        turn_with("platoon_fire", tension=tension, seed=seed, prussia=prussia, **entries)
        for seed in range(20)
    )
    table = next(each for each in tables if card in each.view().crisis)
    play(table, "bid reserve", "pass", "pass", "pass")
    return table


@pytest.mark.parametrize(
    ("card", "run", "russia_and_italy", "troops", "cards", "tension"),
    [
        ("tsarina_dies", ["shift russia left"], (3, 5), 22, 1, 5),
        ("farnese_inheritance", ["shift italy right"], (4, 7), 22, 1, 5),
        ("bankers", ["apply", "troop friedrich", "troop schwerin"], (4, 5), 24, 1, 5),
        ("congress", ["tension down", "apply"], (4, 5), 22, 2, 3),
        ("congress", ["tension up", "skip"], (4, 5), 22, 1, 7),
    ],
)
def test_each_crisis_card_does_what_it_says(card, run, russia_and_italy, troops, cards, tension):
    table = crisis_won(card)
    view = play(table, f"pick {card}", *run)
    prussia = view.powers["prussia"]

    assert (view.tracks["russia"].at, view.tracks["italy"].at) == russia_and_italy
    assert (prussia.troops, prussia.hand_size, view.tension) == (troops, cards, tension)
    assert (view.prelude_turn, view.politics.offered) == ("prussia", ())


def test_the_endings_are_tested_after_the_crisis():
    """R4"""
    view = play(crisis_won("congress", tension=9), "pick congress", "tension down", "skip")
    assert (view.stage, view.tension) == ("prelude", 8)


def test_a_bid_that_is_saved_in_the_crisis_stays_into_the_war():
    """R4"""
    view = play(crisis_won("bankers", tension=9), "save")
    assert (view.stage, view.politics.bidders["prussia"].influence) == ("politics", 16)


def test_no_envoy_is_offered_in_the_crisis():
    """R17"""
    table = turn_with(
        "platoon_fire", tension=4, france={"armaments": ["louis_dor"], "hand": ["2s", "3h", "4d"]}
    )
    play(table, "pass")
    assert rule_against(table, "use louis_dor 2s") == "R7"
    assert not [option for option in offered(table) if option.startswith("use")]


def test_the_tracks_are_settled_only_when_the_prelude_ends():
    """R5"""
    table = prelude("muennich")
    view = play(table, "play muennich", "done")
    assert (view.tracks["russia"].at, view.kept_boxes) == (3, ("east_prussia",))
    assert Table(table.record()).view().kept_boxes == ("east_prussia",)

    table = turn_with(
        "platoon_fire", tension=9, crisis=CRISIS_OVER, tracks={"russia": 3, "italy": 2}
    )
    play(table, "send traun")
    assert (table.progress, table.view().kept_boxes) == ("turn 1, politics", ("italy_austria",))


@pytest.mark.parametrize(
    ("card", "round_number", "troops"),
    [
        ("herstal_affair", 3, 0),
        ("bartenstein", 3, 1),
        ("herstal_affair", 5, 2),
        ("bartenstein", 5, 3),
    ],
)
def test_austria_gains_a_troop_for_each_turn_after_its_second(card, round_number, troops):
    """R6"""
    table = prelude(card, round_number=round_number, tension=9, crisis=CRISIS_OVER)
    play(table, f"play {card}")
    while table.view().stage == "prelude":
        play(table, table.option_ids(table.to_act[0])[0])

    assert (table.progress, table.view().powers["austria"].troops) == (
        "turn 1, politics",
        28 + troops,
    )


def test_the_war_also_begins_when_the_cards_run_out():
    """P34"""
    spent = {power: {"prelude_deck": [], "prelude_hand": []} for power in ORDER}
    table = turn_with("iron_ramrods", **spent | {"prussia": {"prelude_deck": []}})

    assert "The Prelude cards have run out" in told(table)
    assert (table.progress, seen(table).prelude["prussia"].secrets.armaments) == (
        "turn 1, politics",
        ("iron_ramrods",),
    )


def practised():
    table = Table.new("maria-prelude", {"all": "random"}, seed=5)
    assert table.prompt("prussia").text.startswith("Play a card")
    while table.to_act:
        task = table.bot_task(table.to_act[0])
        table.choose(task.seat, task.think())
    return table


def test_practice_starts_with_a_card_and_stops_before_turn_one_with_no_winner():
    """R18"""
    table = practised()
    assert (table.result.winner, table.progress) == (None, "the Prelude is over")
    assert table.view().politics.offered == ()


def test_practice_is_played_on_with_its_log_and_all_that_was_gained():
    """R18"""
    practice = practised()
    table = practice.played_on()

    assert (table.notices, table.progress) == ([], "turn 1, politics")
    assert table.log(GAME.seats)[: len(practice.log(GAME.seats))] == practice.log(GAME.seats)
    assert (seen(table).prelude, seen(table).pieces) == (
        seen(practice).prelude,
        seen(practice).pieces,
    )
