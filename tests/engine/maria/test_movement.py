"""Moves, force marches, stacks and the return of trains (M8)."""

import pytest

from engine.core.errors import Refusal
from engine.maria.queries.routes import why_not_reach
from tests.engine.maria.sketch import Sketch, line

FRANCE, PRUSSIA, AUSTRIA = "france movement", "prussia movement", "austria movement"


@pytest.mark.parametrize(
    ("piece", "ends"), [("friedrich", "a b c d e g"), ("prussia_train", "a b c d")]
)
def test_case_1_the_extra_city_needs_main_roads_all_the_way(piece, ends):
    """M8.1, M8.2"""
    game = Sketch("a=b=c=d=e=f c-g-h d-i", PRUSSIA, **{piece: "a"})
    assert game.ends(piece) == ends


def test_an_ordinary_first_road_also_costs_the_extra_city():
    """M8.1"""
    assert Sketch("a-b=c=d=e", PRUSSIA, friedrich="a").ends("friedrich") == "a b c d"


@pytest.mark.parametrize(
    ("more", "last"),
    [
        ({}, "i"),
        ({"france_train": "x"}, "d"),
        ({"cities": {"f": "austria fortress"}, "markers": {"f": "france"}}, "e"),
        ({"broglie": "y"}, "i"),
    ],
)
def test_case_2_where_a_force_march_must_stop(more, last):
    """M8.9, M8.10, M8.1"""
    game = Sketch(f"{line('abcdefghij', '=')} e-x a-y", AUSTRIA, karl="a", **more)
    assert game.ends("karl", "march")[-1] == last
    assert game.refusal("karl", "b c d e") is None


@pytest.mark.parametrize(("verb", "after"), [("move", "france marker"), ("march", "austria")])
def test_case_3_the_same_steps_conquer_as_a_move_but_not_as_a_force_march(verb, after):
    """M8.10, M12.4, M12.5"""
    game = Sketch("a=b=c", FRANCE, {"a": "austria fortress"}, belle_isle="a")
    assert game.move("belle_isle", "b c", verb).fortress("a") == after


def test_a_force_march_leaves_no_question_mark():
    """M8.10"""
    game = Sketch("k-x-a=b", FRANCE, {"a": "austria fortress"}, belle_isle="a", karl="k")
    assert game.march("belle_isle", "b").fortress("a") == "austria"


def test_a_force_march_may_leave_the_enemys_side_but_not_come_back_to_it():
    """M8.10"""
    game = Sketch("k-a=b", FRANCE, belle_isle="a", karl="k")
    assert game.refusal("belle_isle", "b", "march") is None
    assert game.refusal("belle_isle", "b a", "march").rule == "M8.9"


def test_friends_their_fortresses_and_hussars_do_not_hinder_a_force_march_to_a_stack():
    """M6.4, M8.9, M8.10"""
    game = Sketch(
        "a=b=c=d=e b-x", FRANCE, {"c": "austria fortress"}, markers={"c": "prussia"},
        hussars=["b"], belle_isle="a", friedrich="x", toerring="d",
    )  # fmt: skip
    game.march("belle_isle", "b c d")
    assert (game.view().forces["d"].pieces, game.view().hussars) == (("toerring", "belle_isle"), ())


def test_a_train_never_force_marches():
    """M8.10"""
    game = Sketch("a=b", FRANCE, france_train="a")
    assert game.why_not("march france_train") == Refusal("M8.10", "trains never force march")


def test_case_4_forming_a_stack_stops_both_generals():
    """M8.3, M8.5 to M8.8"""
    game = Sketch("a-b-c b-e", FRANCE, belle_isle="a", broglie="e", toerring="b")
    assert game.refusal("belle_isle", "b c").rule == "M8.7"

    game.move("belle_isle", "b")

    assert game.view().forces["b"].pieces == ("toerring", "belle_isle")
    assert game.why_not("move toerring").rule == "M8.7"
    assert game.ends("broglie") == "e"


@pytest.mark.parametrize(("piece", "rule"), [("schwerin", "M8.5"), ("france_train", "M8.6")])
def test_case_4_there_is_no_stack_with_a_mere_friend_or_a_train(piece, rule):
    """M1.4, M8.5, M8.6"""
    game = Sketch("x-a-b-c", FRANCE, belle_isle="a", **{piece: "b"})
    assert game.ends("belle_isle") == "a x"
    assert game.refusal("belle_isle", "b").rule == rule


def test_case_5_taking_trains_does_not_end_the_move():
    """M8.1, M8.4, M8.6, M8.10"""
    trains = {"prussia_train": "b", "saxony_train": "d"}
    game = Sketch("a=b=c=d=e", AUSTRIA, traun="a", **trains)
    assert game.ends("traun", "march") == "a"
    assert Sketch("a=b=c", AUSTRIA, austria_train="a", prussia_train="b").options == {"done"}

    game.move("traun", "b c d e")

    assert [game.piece(each).city for each in ("traun", *trains)] == ["e", None, None]


def paying_for_a_train(**more):
    cities, hands = {"muenchen": "bavaria major"}, {"france": "2c 3h 10s"}
    return Sketch("muenchen-a", FRANCE, cities, hands=hands, **more)


@pytest.mark.parametrize(("second", "left"), [("3h", "10s"), ("10s", "3h")])
def test_case_6_paying_for_a_train(second, left):
    """M5.9, M5.10, M8.11, M8.12"""
    game = paying_for_a_train().play("reenter france_train", "pay 2c", f"pay {second}")

    assert (game.piece("france_train").city, game.hand("france")) == ("muenchen", left)
    assert game.options == {"done"}


def test_case_6_no_card_is_added_to_a_bill_that_is_met():
    """M5.10"""
    game = paying_for_a_train().play("reenter france_train", "pay 10s")
    assert game.why_not("pay 2c")
    assert game.hand("france") == "2c 3h"


@pytest.mark.parametrize("more", [{"toerring": "muenchen"}, {"markers": {"muenchen": "austria"}}])
def test_case_6_a_site_that_is_occupied_or_lost_takes_no_train(more):
    """M8.11, M8.12"""
    assert paying_for_a_train(**more).why_not("reenter france_train").rule == "M8.12"


def test_a_train_is_paid_for_by_its_own_power():
    """M1.5, M8.11"""
    refusal = paying_for_a_train().why_not("reenter bavaria_train")
    assert refusal == Refusal("M8.11", "Bavaria cannot pay 4 points")


def test_a_major_power_may_use_its_partners_site_but_not_the_other_way_round():
    """M8.12"""
    cities = {
        "p q": "prussia major",
        "r": "prussia fortress",
        "dresden": "saxony major",
        "m": "bavaria major",
    }
    hands = {"prussia": "4s", "saxony": "4c"}
    game = Sketch("p", PRUSSIA, cities, hands=hands).play("reenter prussia_train")
    assert game.offered("site") == {"p", "q", "dresden"}
    assert game.why_not("site r") == Refusal("M8.12", "R is not a re-entry site of Prussia")

    assert game.play("site dresden").why_not("reenter saxony_train").rule == "M8.12"


def test_a_train_that_has_not_moved_may_be_lifted_to_another_site_and_clears_a_hussar():
    """M6.4, M8.11"""

    def start():
        cities, hands = {"p q": "prussia major"}, {"prussia": "4s"}
        return Sketch("p-a q", PRUSSIA, cities, hands=hands, prussia_train="p", hussars=["q"])

    assert start().move("prussia_train", "a").why_not("reenter prussia_train").rule == "M8.11"
    game = start().play("reenter prussia_train")
    assert (set(game.view().forces), game.view().hussars) == ({"q"}, ())


def test_two_trains_that_come_back_together_are_one_bill():
    """M5.10, M8.11"""
    game = Sketch("p q", AUSTRIA, {"p q": "austria major"}, hands={"austria": "8s 3c"})
    game.play("reenter austria_train", "site q")
    assert game.why_not("reenter austria_train").rule == "M8.11"

    game.play("reenter austria_train_2", "pay 8s")

    assert (set(game.view().forces), game.hand("austria")) == ({"p", "q"}, "3c")


def test_a_general_is_not_re_entered():
    """M13.4"""
    assert paying_for_a_train().why_not("reenter broglie").rule == "M13.4"


def test_a_piece_moves_once_and_a_move_is_finished_before_the_next():
    """M8.2"""
    game = Sketch("a-b-c x-y", PRUSSIA, friedrich="a", schwerin="x").play("move friedrich")
    assert game.why_not("stop").rule == game.why_not("move schwerin").rule == "M8.2"

    game.play("to b", "stop")

    assert game.options == {"move schwerin", "done"}
    assert game.why_not("move friedrich").rule == "M8.2"


def test_turning_back_is_allowed_and_every_step_counts():
    """M8.2"""
    game = Sketch("a-b-c", PRUSSIA, friedrich="a")
    assert game.refusal("friedrich", "b a b") is None
    assert game.refusal("friedrich", "b a b c").rule == "M8.1"


def test_the_two_powers_of_a_stage_mix_their_moves_and_nobody_else_moves():
    """M4.5"""
    game = Sketch("a-b c-d e-f g-h", FRANCE, belle_isle="a", toerring="c", broglie="e", leopold="g")
    game.move("belle_isle", "b").move("toerring", "d").move("broglie", "f")
    assert game.why_not("move leopold") == Refusal("M8.2", "Leopold does not move in this stage")


def test_any_piece_may_enter_an_enemy_fortress_next_to_an_enemy():
    """M8.6"""
    game = Sketch("a-f-k", FRANCE, {"f": "austria fortress"}, france_train="a", karl="k")
    assert game.ends("france_train") == "a f"


def test_a_stack_travels_one_general_at_a_time_and_may_part():
    """M8.7, M8.8"""
    game = Sketch("x-a-b-c-d", PRUSSIA, friedrich="a", schwerin="a").move("schwerin", "b c")
    assert game.ends("friedrich") == "a b c x"
    assert game.move("friedrich", "b c").view().forces["c"].pieces == ("friedrich", "schwerin")


def test_going_back_to_the_general_just_left_stops_both():
    """M8.7"""
    game = Sketch("a-b", PRUSSIA, friedrich="a", schwerin="a").move("schwerin", "b a")
    assert game.options == {"done"}


@pytest.mark.parametrize("chosen", ["friedrich", "rutowski"])
def test_between_equal_ranks_the_player_picks_a_commander_who_lasts_through_a_retreat(chosen):
    """M8.8, M10.5"""
    game = Sketch("k-a-b-c x-a", PRUSSIA, friedrich="a 2", rutowski="x 2", karl="k 6")
    game.move("rutowski", "a")
    assert game.offered("command") == {"friedrich", "rutowski"}

    game.play(f"command {chosen}", "done")
    assert game.view().battle.attacker.power == game.piece(chosen).power
    assert game.play("pass").view().forces["c"].pieces[0] == chosen


def test_ending_the_phase_warns_of_a_general_who_could_still_reach_supply():
    game = Sketch("a-h", PRUSSIA, {"h": "prussia"}, friedrich="a")
    assert game.prompt.choices[-1].warning == "Friedrich would be out of supply"
    assert not game.move("friedrich", "h").prompt.choices[-1].warning


@pytest.mark.parametrize(
    ("piece", "path", "verb", "rule", "fact"),
    [
        ("friedrich", "b c d e", "move", "M8.1", "E is too far: Friedrich moves 3 cities, or 4"),
        ("prussia_train", "u v w", "move", "M8.1", "too far: the Prussian train moves 2 cities"),
        ("friedrich", "b k", "move", "M8.3", "Karl stands on K"),
        ("friedrich", "b k l", "move", "M8.3", "Karl stands on K"),
        ("friedrich", "t", "move", "M8.6", "the Prussian train stands on T"),
        ("friedrich", "s", "move", "M8.6", "Schwerin and Leopold stand on S"),
        ("friedrich", "r z", "move", "M8.7", "Rutowski stands on R"),
        ("friedrich", "g", "move", "M8.5", "Prussia does not co-operate with France"),
        ("friedrich", "b", "march", "M8.9", "B is next to Karl"),
        ("friedrich", "f", "march", "M8.9", "F is an enemy fortress"),
        ("friedrich", "m n", "march", "M8.9", "N is next to the Austrian train"),
        ("friedrich", "m g1 g2 g3 g4 g5 g6 g7 g8", "march", "M8.9", "G8 is too far"),
    ],
)
def test_an_illegal_destination_names_the_rule_and_the_fact(piece, path, verb, rule, fact):
    game = Sketch(
        "a=b-c-d-e b-k-l a-t-u-v-w a-s a-r-z a-g a=f a=m=n-o m=g1=g2=g3=g4=g5=g6=g7=g8",
        PRUSSIA, {"f": "austria fortress"}, friedrich="a", karl="k", prussia_train="t",
        schwerin="s", leopold="s", rutowski="r", broglie="g", austria_train="o",
    )  # fmt: skip
    pointed_at = why_not_reach(game.view(), piece, path.split()[-1], forced=verb == "march")
    assert pointed_at.rule == rule
    assert fact in pointed_at.reason
    if "r" not in path:  # There the move has ended, and a commander is asked for.
        assert game.refusal(piece, path, verb) == pointed_at


def test_a_step_needs_a_road_and_a_force_march_a_main_road():
    """M8.1, M8.9"""
    game = Sketch("a=b-c", PRUSSIA, friedrich="a")
    assert game.refusal("friedrich", "c") == Refusal("M8.1", "no road joins A and C")
    refusal = game.refusal("friedrich", "b c", "march")
    assert refusal == Refusal("M8.9", "the road from B to C is not a main road")


def test_a_force_march_is_not_called_too_far_when_the_short_way_is_a_side_road():
    """M8.9"""
    view = Sketch("a=b-c=d", PRUSSIA, friedrich="a").view()
    refusal = why_not_reach(view, "friedrich", "d", forced=True)
    assert refusal == Refusal("M8.9", "the main roads do not reach D within 8 cities")
    view = Sketch("a-b=c", PRUSSIA, friedrich="a").view()
    refusal = why_not_reach(view, "friedrich", "c", forced=True)
    assert refusal == Refusal("M8.9", "A is not on a main road")
