"""Each house rule, both ways. The errata are among them, with their old values."""

import re
from pathlib import Path

import pytest

from engine.maria.cards import SUITS
from engine.maria.house_rules import HOUSE_RULES, Rulings
from engine.scenarios import SCENARIOS
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import (
    army,
    end_stage,
    hand_sizes,
    markers_leaving,
    move,
    picked,
    politics,
    pools,
    seen,
    wait_for,
)
from tests.engine.maria.boards import ruled
from tests.engine.maria.road_to_war.games import (
    CRISIS_OVER,
    ORDER,
    all_but,
    crisis_with_gold,
    stay_put,
    turn_with,
)
from tests.engine.maria.sketch import Sketch
from tests.positions import table_at

OPEN_TO_ALL = "camposanto", "treaty_of_worms"
FIRST_ROAD_TO_WAR = {
    **dict.fromkeys(("discard_after_playing", "crisis_trump", "crisis_refunds"), True),
    **dict.fromkeys(("shortest_prelude", "second_crisis", "british_gold", "deployment"), 0),
    **dict.fromkeys(("late_crisis", "opened_letters"), False),
    "first_crisis": 5,
    "third_crisis": 0,
    "unpaid_turns": 2,
    "magazines": 0,
}
AT_WAR = {"round_number": 4, "tension": 9, "crisis": CRISIS_OVER}


def test_each_rule_is_a_field_of_the_rulings_and_has_a_test_here():
    names = [rule.id for rule in HOUSE_RULES]
    tested = re.findall(r"^def test_(\w+)\(", Path(__file__).read_text("utf-8"), re.MULTILINE)

    assert names == list(Rulings._fields)
    assert set(names) <= set(tested)


def test_games_of_format_1_keep_the_rules_that_were_corrected():
    old = SCENARIOS["maria"].game_with(SCENARIOS["maria"].earlier_box(1)).edition.rulings
    new = SCENARIOS["maria"].game.edition.rulings

    assert (new.joint_electors, new.pools_checked_after_politics) == (True, True)
    errata = {"joint_electors": False, "pools_checked_after_politics": False}
    assert old == new._replace(**errata, **FIRST_ROAD_TO_WAR)


@pytest.mark.parametrize(("income", "hands"), [(4, (3, 2)), (3, (2, 2)), (0, (0, 1))])
def test_french_intro_income(income, hands):
    empty = {"hand": []}
    box = ruled(french_intro_income=income)
    table = table_at("maria-intro", box=box, stage="france", france=empty, bavaria=empty)

    assert tuple(hand_sizes(table.view()).values())[:2] == hands


@pytest.mark.parametrize(("rule", "cards", "draws"), [(True, 6, "12"), (False, 1, "9")])
def test_winter_income(rule, cards, draws):
    table = position(
        "winter", box=ruled(winter_income=rule), turn=3, austria=army("2h", karl="wien")
    )
    too_long = table.why_not(table.to_act[0], "propose prussia 4 subsidy:austria:pragmatic:15")
    while table.to_act != ("austria",):
        play(table, "pass")

    assert hand_sizes(table.view())["austria"] == cards
    assert f"only {draws} draws" in str(too_long)


@pytest.mark.parametrize(("rule", "toerring"), [(False, "a 3 down"), (True, "a 4")])
def test_allied_supply(rule, toerring):
    game = Sketch(
        "a-t u-b", "france supply", toerring="a", france_train="t", broglie="b", prussia_train="u",
        rules={"allied_supply": rule},
    )  # fmt: skip

    assert (game.general("toerring"), game.general("broglie")) == (toerring, "b 3 down")


@pytest.mark.parametrize(
    ("rule", "run", "friedrich", "hand"),
    [
        (False, ["pay 4h"], "a 4", "5c"),
        (True, ["pay", "pay 4h"], "a 4", "5c"),
        (True, ["pass"], "a 3 down", "4h 5c"),
    ],
)
def test_may_refuse_hussars(rule, run, friedrich, hand):
    game = Sketch(
        "a-h-t", "prussia supply", friedrich="a", prussia_train="t", hussars=["h"],
        hands={"prussia": "4h 5c"}, rules={"may_refuse_hussars": rule},
    )  # fmt: skip
    assert ("pass" in game.options) is rule

    game.play(*run)

    assert (game.general("friedrich"), game.hand("prussia")) == (friedrich, hand)


@pytest.mark.parametrize(
    ("rule", "junior", "troops"),
    [(False, "rutowski", (3, 1)), (True, "rutowski", (1, 3)), (True, "leopold", (3, 1))],
)
def test_commander_loses_first(rule, junior, troops):
    game = Sketch(
        "k-a-b-c", "prussia combat", karl="k 8", friedrich="a 3", **{junior: "a 3"},
        rules={"commander_loses_first": rule},
    ).play("pass")  # fmt: skip

    assert (game.piece("friedrich").troops, game.piece(junior).troops) == troops


@pytest.mark.parametrize(
    ("more", "options", "won"),
    [(0, ["two-player"], True), (1, ["two-player"], False), (1, [], True)],
)
def test_two_player_handicap(more, options, won):
    game = Sketch(
        "a b c d e f g h i", "france movement", {"a b c d e f g h i": "austria fortress"},
        markers=dict.fromkeys("abcdefghi", "france"), options=options,
        rules={"two_player_handicap": more},
    ).play("done")  # fmt: skip

    assert (game.result is not None, game.view().targets["france"].needed) == (
        won,
        9 if won else 10,
    )


@pytest.mark.parametrize(("rule", "supply"), [(True, 0), (False, None)])
def test_arenberg_serves_both(rule, supply):
    pieces = {"austria": army(arenberg="koeln"), "pragmatic": army(trains=["koblenz"])}
    table = position("france", box=ruled(arenberg_serves_both=rule), **pieces)

    assert table.view().pieces["arenberg"].supply == supply


@pytest.mark.parametrize("rule", [False, True])
def test_political_gambit(rule):
    table = politics(*OPEN_TO_ALL, hands={"prussia": "9s"}, box=ruled(political_gambit=rule))
    before = table.game.inventory(table.bot_task("prussia").state)

    view = play(table, "bid 9s")

    assert hand_sizes(view)["prussia"] == (0 if rule else 1)
    assert view.politics.bluffs == ({"prussia": "9s"} if rule else {})
    assert table.game.inventory(table.bot_task("austria").state) == before
    resumed = table_at("maria", box=table.box, **table.record().position)
    assert seen(resumed) == seen(table)
    view = wait_for(resumed, "politics", turn=5)
    assert (view.known_cards["prussia"], view.politics.bluffs) == (("9s",), {})


def called_first(hands, **rules):
    table = politics(*OPEN_TO_ALL, hands=hands, box=ruled(**rules))
    play(table, *(f"bid {card.split('/')[0]}" for card in hands.values()))
    return table.to_act[0]


@pytest.mark.parametrize(("value", "first"), [(16, "prussia"), (8, "austria")])
def test_reserve_influence(value, first):
    assert called_first({"prussia": "reserve", "austria": "9h"}, reserve_influence=value) == first


@pytest.mark.parametrize(("rule", "first"), [(False, "austria"), (True, "prussia")])
def test_first_bidder_wins_ties(rule, first):
    assert (
        called_first({"prussia": "9h/1", "austria": "9h/2"}, first_bidder_wins_ties=rule) == first
    )


@pytest.mark.parametrize(
    ("rule", "fortress", "to", "holder"),
    [
        (True, "mainz", "bingen", "pragmatic"),
        (False, "mainz", "bingen", "france"),
        (True, "hannover", "verden", "france"),
    ],
)
def test_joint_electors(rule, fortress, to, holder):
    deals = [{"terms": ["no_conquest:france:austria"]}]
    box = ruled(joint_electors=rule)
    table = position("france", box=box, deals=deals, france=army(moritz=fortress))

    assert move(table, "moritz", to).fortresses[fortress].controller == holder


@pytest.mark.parametrize(
    ("rule", "markers", "holder"),
    [(False, {}, "france"), (True, {}, None), (True, {"prag": "france"}, "france")],
)
def test_all_electors_count(rule, markers, holder):
    box = ruled(all_electors_count=rule)
    table = position("france", box=box, electors={"mainz": "france"}, markers=markers)

    assert table.view().victory_boxes["electors"] == holder


@pytest.mark.parametrize(("rule", "marker"), [(True, 3), (False, 2)])
def test_battles_move_saxony(rule, marker):
    pieces = {"prussia": army(friedrich="berlin 1"), "austria": army(karl="potsdam 5")}
    table = position("prussia", box=ruled(battles_move_saxony=rule), phase="combat", **pieces)
    play(table, "pass")

    assert (table.view().tracks["saxony"].at, table.view().pools["austria"].battles) == (marker, 1)


@pytest.mark.parametrize(("rule", "stage"), [(True, "politics"), (False, "france")])
def test_pools_checked_after_politics(rule, stage):
    box, markers = ruled(pools_checked_after_politics=rule), markers_leaving(austria=1)
    table = picked("sardinia_arms", "austria", box=box, tracks={"italy": 8}, markers=markers)
    play(table, "shift italy right")
    while table.to_act:
        end_stage(table)

    assert (table.result.winner, table.view().stage) == ("austria", stage)
    assert pools(table.view())["austria"] == 0


@pytest.mark.parametrize("rule", [True, False])
def test_binding_promises(rule):
    table = position("france", box=ruled(binding_promises=rule))

    assert (table.why_not("france", "propose austria 1 no_combat:france:austria") is None) is rule
    assert table.why_not("france", "propose prussia 1 subsidy:france:prussia:1") is None


@pytest.mark.parametrize(("rule", "winner"), [(False, "austria"), (True, "france")])
def test_attacker_wins_ties(rule, winner):
    box, markers = ruled(attacker_wins_ties=rule), markers_leaving(france=0, austria=0)
    table = position("france", box=box, options=["two-player"], markers=markers)
    end_stage(table)

    assert table.result.winner == winner


# Road to War


@pytest.mark.parametrize(("rule", "asked"), [(True, "prussia"), (False, "austria")])
def test_discard_after_playing(rule, asked):
    assert turn_with("iron_ramrods", box=ruled(discard_after_playing=rule)).to_act == (asked,)


@pytest.mark.parametrize(
    ("turns", "progress"), [(9, "Prelude turn 9, tension 9"), (8, "the Prelude is over")]
)
def test_shortest_prelude(turns, progress):
    box = ruled(shortest_prelude=turns)
    assert turn_with("platoon_fire", box=box, **AT_WAR | {"round_number": 2}).progress == progress


@pytest.mark.parametrize(("level", "cards"), [(2, 2), (3, 0)])
def test_first_crisis(level, cards):
    table = turn_with("iron_ramrods", box=ruled(first_crisis=level), tension=2)
    assert len(table.view().crisis) == cards


@pytest.mark.parametrize(("level", "cards"), [(6, 4), (7, 2), (0, 2)])
def test_second_crisis(level, cards):
    box = ruled(second_crisis=level)
    table = turn_with("iron_ramrods", box=box, tension=6, crisis=CRISIS_OVER[:2])
    assert len(table.view().crisis) == cards


@pytest.mark.parametrize(("level", "cards"), [(8, 6), (9, 4)])
def test_third_crisis(level, cards):
    box = ruled(third_crisis=level)
    table = turn_with("iron_ramrods", box=box, tension=8, crisis=CRISIS_OVER[:4])
    assert len(table.view().crisis) == cards


@pytest.mark.parametrize(("rule", "cards"), [(True, 2), (False, 0)])
def test_late_crisis(rule, cards):
    spent = {power: {"prelude_deck": [], "prelude_hand": []} for power in ORDER}
    spent["prussia"] = {"prelude_deck": []}
    table = turn_with("iron_ramrods", box=ruled(late_crisis=rule), round_number=5, **spent)
    assert len(table.view().crisis) == cards


@pytest.mark.parametrize(("rule", "trumps"), [(True, set(SUITS)), (False, {"any"})])
def test_crisis_trump(rule, trumps):
    table = turn_with("iron_ramrods", box=ruled(crisis_trump=rule), tension=3)
    assert table.view().politics.trump in trumps


@pytest.mark.parametrize(("rule", "hands"), [(True, [0, 1, 0, 1]), (False, [0, 0, 0, 0])])
def test_crisis_refunds(rule, hands):
    held = {power: {"hand": [c]} for power, c in zip(ORDER, ("9s", "2d", "8h", "3c"), strict=True)}
    box, gone = ruled(crisis_refunds=rule, british_gold=0), all_but("bankers", "congress")
    table = turn_with("platoon_fire", box=box, tension=8, crisis=gone, **held)
    play(table, "bid 9s", "bid 8h", "bid 2d", "bid 3c")
    view = play(table, "pick bankers", "discard", "pick congress", "discard")

    assert [view.powers[power].hand_size for power in ORDER] == hands


@pytest.mark.parametrize("letters", [True, False])
@pytest.mark.parametrize(("cards", "influence"), [(2, 12), (1, 8), (0, 3)])
def test_british_gold(cards, influence, letters):
    box = ruled(british_gold=cards, opened_letters=letters)
    table = crisis_with_gold("5h", "4h", box=box, pragmatic={"hand": ["3c"]})
    while not table.view().politics.calling:
        play(table, "bid 3c" if table.to_act == ("pragmatic",) else "pass")
    assert table.view().politics.bidders["pragmatic"].influence == influence


@pytest.mark.parametrize(("rule", "third"), [(True, "austria"), (False, "pragmatic")])
def test_opened_letters(rule, third):
    table = turn_with("iron_ramrods", box=ruled(opened_letters=rule), tension=3)
    play(table, "pass", "pass")
    assert table.to_act == (third,)


@pytest.mark.parametrize(("turns", "gained"), [(2, 2), (3, 1), (4, 0)])
def test_unpaid_turns(turns, gained):
    table = turn_with("platoon_fire", box=ruled(unpaid_turns=turns), **AT_WAR)
    before = table.view().powers["austria"].troops
    assert stay_put(table).powers["austria"].troops - before == gained


@pytest.mark.parametrize(
    ("pieces", "asked"), [(2, "The eve of war. March up to 2"), (0, "Austria")]
)
def test_deployment(pieces, asked):
    table = turn_with("platoon_fire", box=ruled(deployment=pieces), **AT_WAR)
    assert table.prompt(table.to_act[0]).text.startswith(asked)


@pytest.mark.parametrize("cards", [0, 6])
def test_magazines(cards):
    view = turn_with("platoon_fire", box=ruled(magazines=cards)).view()
    assert (sum(map(len, view.discards)), bool(view.magazines)) == (cards, cards > 0)
