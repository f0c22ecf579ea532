"""Standing orders for a duel and for the small questions."""

from dataclasses import replace

import pytest

from engine.core.topics import FIGHT, NO, YES, Order
from tests.engine.maria.advanced.games import play
from tests.engine.maria.advanced.test_shared_stage import shared
from tests.engine.maria.sketch import Sketch, line


def battle(hand, friedrich=5, neipperg=8):
    """Prussia attacks in hearts."""
    hands = {"prussia": hand, "austria": "2s 10s"}
    armies = {"friedrich": f"j {friedrich}", "neipperg": f"k {neipperg}"}
    return Sketch(
        line("abcdefghijklmnopq"), "prussia combat", {"j": "hearts"}, hands=hands, **armies
    )


def answer(game, **orders):
    return game.game.by_order(game.state, game.seat, orders)


@pytest.mark.parametrize(
    ("hand", "terms", "move"),
    [
        ("2h 4h 9h r", {}, "play 4h"),
        ("2h 2h 9h", {}, "play 2h"),
        ("2h 4h 9h r", {"highest_first": True}, "play 9h"),
        ("2h 4h 9h", {"highest_first": True, "limit": 8}, "play 4h"),
        ("4h", {"limit": 4}, "play 4h"),
        ("4h", {"limit": 3}, None),
        ("2h 9s r", {}, None),
        ("", {}, None),
        ("2h 4h", {"limit": 3, "gives_up": True}, "play 2h"),
        ("4h r", {"limit": 3, "gives_up": True}, "pass"),
        ("", {"gives_up": True}, "pass"),
    ],
)
def test_three_behind_an_order_plays_within_its_limit(hand, terms, move):
    assert answer(battle(hand), battles=Order(FIGHT, **terms)) == move


@pytest.mark.parametrize(("limit", "move"), [(13, "play 9h"), (12, None)])
def test_the_limit_is_for_the_whole_battle(limit, move):
    game = battle("4h 9h").play("play 4h", "play 10s")

    assert answer(game, battles=Order(FIGHT, limit=limit)) == move


@pytest.mark.parametrize(("hand", "move"), [("", None), ("2h", None), ("4h", "play 4h")])
def test_an_order_never_gives_up_a_whole_force(hand, move):
    game = battle(hand, friedrich=3)

    assert answer(game, battles=Order(FIGHT, gives_up=True)) == move


@pytest.mark.parametrize(("hand", "move"), [("5h 7h", "play 5h"), ("r", "pass")])
def test_at_a_level_score_an_order_that_gives_up_plays_as_it_must(hand, move):
    """M10.9"""
    game = battle(hand, friedrich=8)

    assert answer(game, battles=Order(FIGHT, limit=0, gives_up=True)) == move
    assert answer(game, battles=Order(FIGHT, limit=0)) is None


def test_an_order_for_this_battle_comes_first_and_is_for_no_other():
    game = battle("4h 9h")
    this = game.game.topics(game.state, "prussia")[0]
    order = Order(FIGHT, highest_first=True, during=this.during)

    assert answer(game, battles=Order(FIGHT), this_battle=order) == "play 9h"
    assert answer(game, this_battle=replace(order, during="2 prussia j k")) is None
    assert "this_battle" not in [each.id for each in game.game.topics(game.state, "france")]


def test_a_beaten_attacker_is_sent_far_from_the_defenders_other_generals():
    armies = {"friedrich": "a 5", "neipperg": "b 6", "traun": "e 4"}
    game = Sketch("b-a-c-d-e a-f", "prussia combat", **armies).play("pass")

    assert game.offered("retreat") == {"c", "f"}
    assert (answer(game), answer(game, retreat=Order(YES))) == (None, "retreat f")


@pytest.mark.parametrize(("does", "pieces"), [(YES, {"george", "arenberg"}), (NO, {"arenberg"})])
def test_consent_to_a_stack_is_given_or_refused_unasked(does, pieces):
    table = shared()
    table.give_order("austria", "consent", Order(does))

    view = play(table, "move george", "to geel")

    assert set(view.forces["geel"].pieces) == pieces
    assert not {"consent"} & set(table.option_ids("austria"))


@pytest.mark.parametrize(("does", "move"), [(YES, "subsidy"), (NO, "pass")])
def test_the_subsidy_is_decided_unasked(does, move):
    game = Sketch("a-b", "france", incomes=True, turn=4, belle_isle="a")

    assert (game.options, answer(game, subsidy=Order(does))) == ({"subsidy", "pass"}, move)
