"""Hussars and supply (M6, M7, M9.6)."""

import pytest

from engine.core.errors import Refusal
from tests.engine.maria.sketch import Sketch, line

FRANCE, PRUSSIA = "france supply", "prussia supply"


@pytest.mark.parametrize(
    ("train", "more", "after"),
    [
        ("g", {}, "a 4"),
        ("h", {}, "a 3 down"),
        ("h", {"cities": {"a": "saxony"}}, "a 3 down"),
        ("h", {"cities": {"a": "prussia fortress"}, "markers": {"a": "austria"}}, "a 4"),
    ],
)
def test_case_7_six_roads_his_own_train_his_own_country(train, more, after):
    """M7.1 to M7.3, M7.7"""
    game = Sketch(
        line("abcdefgh"), PRUSSIA, schwerin="a 4", saxony_train="b", prussia_train=train, **more
    )
    assert game.general("schwerin") == after


@pytest.mark.parametrize("territory", ["silesia", "poland", "empire"])
@pytest.mark.parametrize(("seat", "name"), [("prussia", "leopold"), ("austria", "karl")])
def test_silesia_poland_and_the_empire_are_open_to_all_and_home_to_none(territory, seat, name):
    """M2.3, M2.4"""
    game = Sketch("a-b", f"{seat} supply", {"a b": territory}, **{name: "a 4"})
    assert game.move(name, "b").general(name) == "b 3 down"


@pytest.mark.parametrize(
    ("road", "more", "after"),
    [
        ("", {"austria_train": "b"}, "a 5 down"),
        ("", {"karl": "c"}, "a 5 down"),
        ("", {"schwerin": "b", "cities": {"c": "austria fortress"}}, "a 6"),
        ("e-h", {"austria_train": "b"}, "a 6"),
    ],
)
def test_case_8_what_blocks_a_supply_path(road, more, after):
    """M7.1, M7.3, M7.7"""
    roads = f"a-b-c-t a-d-e-f-g-h-i-t {road}"
    game = Sketch(roads, FRANCE, belle_isle="a 6", france_train="t", **more)
    assert game.general("belle_isle") == after


def leopold_cut_off():
    return Sketch("f-h", PRUSSIA, {"f": "austria fortress", "h": "prussia"}, leopold="f 4")


def test_case_9_a_general_left_out_of_supply_loses_one_troop_and_then_two_a_turn():
    """M7.7, M7.8, M9.2"""
    game = leopold_cut_off()
    assert game.general("leopold") == "f 3 down"
    assert game.wait_for("prussia").general("leopold") == "f 1 down"
    assert game.wait_for("prussia").general("leopold") == "eliminated"


def test_case_9_he_conquers_nothing_and_turns_face_up_only_in_his_next_supply_phase():
    """M7.8, M7.9, M12.4"""
    game = leopold_cut_off().move("leopold", "h")
    assert game.fortress("f") == "austria"
    assert game.wait_for("france").general("leopold") == "h 3 down"
    assert game.wait_for("prussia").general("leopold") == "h 3"


def stack_behind(*hussars):
    return Sketch(
        "a-b-c-t a-d-e-f-g-h-t", PRUSSIA, friedrich="a", schwerin="a", prussia_train="t",
        hussars=list(hussars), hands={"prussia": "4h 5c 9d"},
    )  # fmt: skip


def test_case_10_supply_is_free_if_any_path_avoids_the_hussars():
    """M7.5"""
    game = stack_behind("b", "c")
    assert (game.view().phase, game.hand("prussia")) == ("movement", "4h 5c 9d")
    assert game.general("friedrich") == game.general("schwerin") == "a 4"


@pytest.mark.parametrize(("run", "left"), [(["pay 9d"], "4h 5c"), (["pay 4h", "pay 5c"], "9d")])
def test_case_10_the_hussar_bill_is_one_sum_that_cannot_be_declined(run, left):
    """M7.4 to M7.6, M5.9, M5.10"""
    game = stack_behind("b", "e")
    assert (game.prompt.amount, game.options) == (6, {"pay 4h", "pay 5c", "pay 9d"})

    game.play(*run)

    assert (game.view().phase, game.hand("prussia")) == ("movement", left)
    assert game.general("friedrich") == game.general("schwerin") == "a 4"


def test_two_hussars_cost_no_more_than_one_and_a_way_round_of_seven_roads_is_no_help():
    """M7.5"""
    game = Sketch(
        "a-b-c-t a-d-e-f-g-h-i-t", PRUSSIA, friedrich="a", prussia_train="t", hussars=["b", "c"],
        hands={"prussia": "4h 5c"},
    )  # fmt: skip
    assert game.prompt.amount == 3


def test_the_price_is_that_of_the_shortest_path_that_no_enemy_blocks():
    """M7.3, M7.5"""
    game = Sketch(
        "a-b-t a-d-e-f-t", PRUSSIA, friedrich="a", prussia_train="t", austria_train="b",
        hussars=["e"], hands={"prussia": "4h 5c"},
    )  # fmt: skip
    assert game.prompt.amount == 4


@pytest.mark.parametrize(
    ("chosen", "after"),
    [
        ("friedrich", ["a 8", "b 4", "d 3 down"]),
        ("schwerin", ["a 8", "b 4", "d 3 down"]),
        ("leopold", ["a 7 down", "b 3 down", "d 4"]),
    ],
)
def test_case_11_a_hand_too_small_for_the_bill(chosen, after):
    """M7.3, M7.5 to M7.7"""
    game = Sketch(
        "t-h-a-b-c-d", PRUSSIA, prussia_train="t", hussars=["h"], friedrich="a 8", schwerin="b 4",
        leopold="d 4", hands={"prussia": "2s 4d"},
    )  # fmt: skip
    assert game.options == {"supply friedrich", "supply schwerin", "supply leopold"}

    game.play(f"supply {chosen}")

    assert [game.general(name) for name in ("friedrich", "schwerin", "leopold")] == after
    assert game.hand("prussia") == ""


@pytest.mark.parametrize("hand", ["", "2s"])
def test_a_hand_that_supplies_nobody_is_lost_all_the_same_and_the_partner_cannot_help(hand):
    """M1.5, M7.6"""
    hands = {"prussia": hand, "saxony": "10s"}
    game = Sketch("t-h-x-a", PRUSSIA, prussia_train="t", hussars=["h"], leopold="a", hands=hands)
    assert game.general("leopold") == "a 3 down"
    assert (game.hand("prussia"), game.hand("saxony")) == ("", "10s")


def test_hussars_cost_nothing_to_austria_or_to_a_general_at_home():
    """M7.1, M7.4"""
    austria = Sketch("t-h-a", "austria supply", austria_train="t", hussars=["h"], karl="a")
    at_home = Sketch(
        "t-h-a", PRUSSIA, {"a": "prussia"}, prussia_train="t", hussars=["h"], leopold="a"
    )
    assert austria.general("karl") == at_home.general("leopold") == "a 4"


def test_the_major_power_pays_its_bill_before_the_minor_power_pays_its_own():
    """M4.6, M5.10"""
    game = Sketch(
        "a-h-t h-u", FRANCE, broglie="a", toerring="a", france_train="t", bavaria_train="u",
        hussars=["h"], hands={"france": "2s 3s", "bavaria": "4s 5s"},
    )  # fmt: skip
    assert (game.prompt.owner, game.prompt.amount) == ("france", 2)
    assert (game.play("pay 3s").prompt.owner, game.prompt.amount) == ("bavaria", 2)


@pytest.mark.parametrize(
    ("senior", "junior", "after"),
    [
        ("a 5", "a 5", ("a 5 down", "a 3 down")),
        ("a 5", "a 1", ("a 3 down", "a 1 down")),
        ("a 5 down", "a 3", ("a 4 down", "a 1 down")),
        ("a 1 down", "a 4 down", ("a 1 down", "eliminated")),
        ("a 1", "a 1", ("eliminated", "eliminated")),
    ],
)
def test_a_starving_stack_of_one_power_adds_its_losses(senior, junior, after):
    """M9.5, M9.6"""
    game = Sketch("a", PRUSSIA, friedrich=senior, schwerin=junior)
    assert (game.general("friedrich"), game.general("schwerin")) == after


def test_in_a_mixed_stack_each_general_bears_his_own_loss_and_keeps_his_own_facing():
    """M7.2, M7.10, M9.6"""
    both = Sketch("a", FRANCE, toerring="a 1", broglie="a 5")
    one = Sketch("a", FRANCE, {"a": "bavaria"}, toerring="a 5", broglie="a 5")
    assert (both.general("toerring"), both.general("broglie")) == ("eliminated", "a 4 down")
    assert (one.general("toerring"), one.general("broglie")) == ("a 5", "a 4 down")


def test_a_face_down_general_force_marches_takes_trains_and_fights():
    """M7.10"""
    game = Sketch(
        "x=a-t-k-r", "prussia movement", leopold="a 5 down", austria_train="t", karl="k 4"
    )
    assert game.ends("leopold", "march") == "a x"

    game.move("leopold", "t").play("done", "pass")

    assert (game.piece("austria_train").city, game.general("karl")) == (None, "r 3")


def placing_hussars():
    return Sketch(
        line("abcdef"), "hussars", {"d": "austria fortress"}, markers={"d": "france"},
        karl="a 4 down", schwerin="b", austria_train="c", france_train="f",
    )  # fmt: skip


def test_case_12_placing_and_removing_hussars():
    """M6.2 to M6.4"""
    game = placing_hussars()
    assert game.offered("hussar") == {"d", "e"}
    assert game.play("hussar d").offered("hussar") == {"e"}

    game.play("hussar e").move("france_train", "e")

    assert game.view().hussars == ("d",)


def test_a_hussar_that_cannot_be_placed_is_refused_with_the_rule_and_the_fact():
    """M6.2, M6.3"""
    game = Sketch(line("abcdef"), "hussars", karl="a", schwerin="b").play("hussar c")
    assert game.why_not("hussar b") == Refusal("M6.3", "Schwerin stands on B")
    assert game.why_not("hussar c") == Refusal("M6.3", "the other hussar is on C")
    assert game.why_not("hussar f").rule == "M6.2"


def test_hussars_are_lifted_each_turn_and_austria_may_place_none_one_or_two():
    """M6.1, M6.3"""
    game = Sketch(line("abcd"), "hussars", {"a": "austria"}, karl="a").play("hussar b", "hussar c")
    assert game.seat == "france"
    assert game.wait_for("austria").view().hussars == ("b", "c")
    assert game.wait_for("austria", "hussars").view().hussars == ()
    assert game.play("hussar b", "done").view().hussars == ("b",)


def test_a_hussar_protects_nothing_and_leaves_when_even_an_austrian_passes():
    """M6.4"""
    cities = {"f": "austria fortress"}
    enemy = Sketch("f-a f-h", "france movement", cities, broglie="f", hussars=["h"])
    assert enemy.move("broglie", "a").fortress("f") == "france marker"

    friend = Sketch("a-h-b", "austria movement", karl="a", hussars=["h"])
    assert friend.move("karl", "h b").view().hussars == ()
