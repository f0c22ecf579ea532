"""The order of play, and winter (M4, M13)."""

from dataclasses import replace
from itertools import groupby

import pytest

from engine.core.errors import Refusal
from tests.engine.maria.sketch import Sketch


def test_a_game_is_nine_turns_of_hussars_and_three_stages_with_two_winters():
    """M4.1 to M4.3, M15.3"""
    game, seen = Sketch("a-b", "hussars", {"a": "austria"}, karl="a", hands={"austria": "2h"}), []
    while not game.result:
        view = game.game.view(game.state, ())
        seen.append((view.year, view.turn, view.stage))
        game.play("done" if "done" in game.options else "pass")

    assert [each for each, _ in groupby(seen)] == [
        (1741 + (turn - 1) // 3, turn, stage)
        for turn in range(1, 10)
        for stage in ("hussars", "france", "prussia", "austria", *["winter"] * (turn in (3, 6)))
    ]


def test_a_stage_is_cards_supply_movement_combat_and_conquest():
    """M4.4: the cards just drawn pay the hussars."""
    game = Sketch(
        "t-h-f-a-k-x-y", "prussia", {"f": "austria fortress"}, incomes=True, prussia_train="t",
        hussars=["h"], friedrich="f 6", karl="k 4", cards={"pile": ["2h", "3h", "4h"]},
    )  # fmt: skip
    assert (game.view().phase, game.offered("pay")) == ("supply", {"2h", "3h", "4h"})
    assert game.play("pay 2h").view().phase == "movement"
    assert game.move("friedrich", "a").play("done").view().phase == "combat"
    assert game.play("pass").fortress("f") == "prussia marker"


def winter(cities=None, roads="a b c", **more):
    """France, if it has an income, has declined the subsidy."""
    game = Sketch(roads, "winter", cities, turn=3, **more)
    return game.play("pass") if "subsidy" in game.options else game


def test_the_powers_winter_in_order_and_each_draws_just_before_it_recruits():
    """M13.2"""
    generals = {"broglie": "a", "toerring": "a", "leopold": "b", "rutowski": "b", "karl": "c"}
    game, order = winter(incomes=True, **generals), ["france", "bavaria", "prussia", "saxony"]
    for number, power in enumerate([*order, "austria"], 1):
        assert game.prompt.owner == power
        assert sum(each.hand_size > 0 for each in game.view().powers.values()) == number
        game.play("pass")
    assert [game.view().powers[each].hand_size for each in (*order[1:], "austria")] == [1, 3, 1, 5]


def test_in_winter_nobody_starves_fights_or_turns_and_no_train_comes_back():
    """M13.1, M13.6"""
    cities = {"a p": "prussia major"}
    game = winter(
        cities, "a-b-c", leopold="a 4 down", karl="b", hussars=["c"], hands={"prussia": "10s"}
    )
    assert game.options == {"recruit 1", "recruit 2", "pass"}

    game.play("recruit 2", "done")

    assert (game.general("leopold"), game.general("karl")) == ("a 6 down", "b 4")
    assert game.view().hussars == ("c",)


def prussias_winter(leopold="q 8", **more):
    cities = {"p q": "prussia major", "dresden": "saxony major"}
    return winter(
        cities, friedrich="a 7", leopold=leopold, prussia_train="p",
        markers={"dresden": "austria"}, hands={"prussia": "10h 3s r"}, **more,
    )  # fmt: skip


def test_case_26_recruiting_and_a_returning_general():
    """M5.9, M5.10, M8.12, M13.3, M13.4"""
    game = prussias_winter().play("recruit 3")
    assert game.prompt.amount == 12

    game.play("pay 10h", "pay 3s", "troop friedrich", "troop schwerin")

    assert (game.general("friedrich"), game.general("schwerin")) == ("a 8", "q 2")
    assert game.view().forces["q"].pieces == ("schwerin", "leopold")
    assert game.hand("prussia") == "reserve"


def test_case_26_nobody_goes_over_8_buys_beyond_his_cards_or_returns_without_a_troop():
    """M13.3, M13.4, M13.6"""
    game = prussias_winter()
    assert game.why_not("recruit 6") == Refusal(
        "M13.3", "that costs 24 points, and Prussia holds 21"
    )
    assert game.why_not("return schwerin").rule == "M13.4"

    game.play("recruit 3", "pay 10h", "pay 3s", "troop friedrich")

    assert game.why_not("troop friedrich") == Refusal("M9.1", "Friedrich already has 8 troops")


def test_a_general_need_not_return_if_the_others_have_room():
    """M13.4"""
    game = prussias_winter().play("recruit 1", "pay reserve")
    assert game.options == {"return schwerin", "done"}
    game.play("done")
    assert (game.general("friedrich"), game.general("schwerin")) == ("a 8", "eliminated")


@pytest.mark.parametrize("more", [{"rutowski": "q"}, {"leopold": "b 8", "karl": "q"}])
def test_with_no_open_site_only_the_room_on_the_map_can_be_bought(more):
    """M8.12, M13.6"""
    game = prussias_winter(**more)
    assert game.options == {"recruit 1", "pass"}
    assert game.why_not("recruit 2") == Refusal("M13.6", "Prussia can place only 1 more troop")


def test_a_general_returns_face_up_at_the_partners_site_and_a_commander_is_chosen():
    """M8.8, M8.12, M13.4"""
    game = Sketch(
        "a", "prussia supply", {"dresden": "saxony major"}, turn=3, friedrich="a 1 down",
        rutowski="dresden", hands={"prussia": "4s"},
    )  # fmt: skip
    game.wait_for("prussia", "winter").play("recruit 1", "return friedrich", "command rutowski")

    assert game.general("friedrich") == "dresden 1"
    assert game.view().forces["dresden"].pieces == ("rutowski", "friedrich")


def test_an_army_may_outgrow_its_start_and_the_minimums_of_set_up_bind_no_more():
    """M3.6, M13.6"""
    game = winter(toerring="a 7", khevenhueller="b 1", hands={"bavaria": "4s"}).play("recruit 1")
    assert (game.general("toerring"), game.general("khevenhueller")) == ("a 8", "b 1")


def test_others_learn_how_many_troops_were_bought_but_not_for_whom():
    """M13.5"""
    seen = []
    for name in ("karl", "traun"):
        game = winter(karl="a", traun="b", hands={"austria": "4s"})
        game.play("recruit 1", f"troop {name}")
        others = ["france", "prussia"]
        seen.append((replace(game.view(others), scenario=""), game.log(others)))
        assert game.piece(name).troops == 5

    assert seen[0] == seen[1]
    assert "recruits 1 troop" in seen[0][1]
    assert seen[0][0].powers["austria"].troops == 9
