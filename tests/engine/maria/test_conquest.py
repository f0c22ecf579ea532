"""Conquest, protection and the three ways to win (M12, M15, D2)."""

import pytest

from tests.engine.maria.sketch import Sketch, line

FRANCE, PRUSSIA, AUSTRIA = "france movement", "prussia movement", "austria movement"
IN_AUSTRIA = {"f": "austria fortress"}


@pytest.mark.parametrize(
    ("piece", "path", "markers", "after"),
    [
        ("toerring", "b c d", {}, ["france marker", "france marker", "austria"]),
        ("toerring", "b c d", {"b": "prussia"}, ["france marker", "prussia marker", "austria"]),
        ("bavaria_train", "b c", {}, ["austria", "austria", "austria"]),
    ],
)
def test_case_21_conquest_happens_on_leaving(piece, path, markers, after):
    """M1.6, M12.1, M12.4, M12.5"""
    game = Sketch("a-b-c-d", FRANCE, {"a b d": "austria fortress"}, markers=markers, **{piece: "a"})
    game.move(piece, path).play("done")
    assert [game.fortress(city) for city in "abd"] == after


@pytest.mark.parametrize(
    ("mover", "more", "after"),
    [
        ("schwerin", {"traun": "i down", "prussia_train": "g"}, "austria ?"),
        ("schwerin", {"traun": "j", "austria_train": "g"}, "prussia marker"),
        ("karl", {"toerring": "i", "markers": {"f": "france"}}, "france marker ?"),
        ("karl", {"friedrich": "i", "markers": {"f": "france"}}, "austria"),
        ("karl", {"rutowski": "i", "markers": {"f": "prussia"}}, "prussia marker ?"),
    ],
)
def test_case_22_who_protects_and_how_far(mover, more, after):
    """M12.2, M12.3, M12.5, M12.6"""
    when = AUSTRIA if mover == "karl" else PRUSSIA
    game = Sketch("e-f-k f-g-h-i-j", when, IN_AUSTRIA, **{mover: "e"}, **more)
    assert game.move(mover, "f k").fortress("f") == after


@pytest.mark.parametrize(
    ("troops", "neipperg", "after"), [(4, "j 2", "prussia marker"), (5, "i 4", "austria")]
)
def test_case_23_a_question_mark_is_settled_after_combat(troops, neipperg, after):
    """M10.1, M12.3, M12.6"""
    game = Sketch(line("efghij"), PRUSSIA, IN_AUSTRIA, friedrich="e 6", neipperg=f"h {troops}")
    assert game.move("friedrich", "f g").play("done").fortress("f") == "austria ?"

    game.play("pass")

    assert (game.general("neipperg"), game.fortress("f")) == (neipperg, after)


def test_a_question_mark_outlives_the_general_who_earned_it():
    """M12.7"""
    game = Sketch("e-f-g-k-x-y a-k", PRUSSIA, IN_AUSTRIA, rutowski="e 1", friedrich="a 6", karl="k")
    game.move("rutowski", "f g").play("done", "attack rutowski karl", "pass")
    assert game.general("rutowski") == "eliminated"

    assert game.play("pass").offered("retreat") == {"f", "y"}
    assert game.play("retreat y").fortress("f") == "prussia marker"


def test_a_fortress_under_a_question_mark_is_still_the_enemys_and_the_mark_the_first_powers():
    """M12.7"""
    game = Sketch("a=f=b f-x-k f-c", FRANCE, IN_AUSTRIA, toerring="f", broglie="a", karl="k")
    game.move("toerring", "c")
    assert game.ends("broglie", "march") == "a"
    assert game.move("broglie", "f b").view().fortresses["f"].question == "bavaria"


def test_driving_off_the_guard_takes_no_fortress_that_was_not_left():
    """M12.4, M12.6"""
    game = Sketch(line("fkbcde"), "prussia combat", IN_AUSTRIA, friedrich="f 8", karl="k 2")
    game.play("pass")
    assert (game.general("karl"), game.fortress("f")) == ("eliminated", "austria")


@pytest.mark.parametrize(
    ("when", "mover", "more", "after"),
    [
        (FRANCE, "belle_isle", {"markers": {"s": "austria"}}, "prussia marker"),
        (AUSTRIA, "karl", {"markers": {"s": "prussia"}, "belle_isle": "c"}, "austria marker"),
    ],
)
def test_case_24_silesia_always_carries_a_marker(when, mover, more, after):
    """M12.3, M12.5"""
    game = Sketch("a-s-b s-c", when, {"s": "silesia fortress"}, **{mover: "a"}, **more)
    assert game.move(mover, "s b").fortress("s") == after


@pytest.mark.parametrize(
    ("when", "mover", "home", "markers", "after"),
    [
        (AUSTRIA, "karl", "bavaria", {}, "austria marker"),
        (FRANCE, "broglie", "bavaria", {"f": "austria"}, "bavaria"),
        (PRUSSIA, "leopold", "bavaria", {"f": "austria"}, "bavaria"),
        (FRANCE, "broglie", "saxony", {}, "saxony"),
        (PRUSSIA, "rutowski", "austria", {}, "prussia marker"),
    ],
)
def test_the_marker_depends_on_whose_home_the_fortress_is(when, mover, home, markers, after):
    """M1.6, M12.1, M12.5"""
    game = Sketch("f-a", when, {"f": f"{home} fortress"}, markers=markers, **{mover: "f"})
    assert game.move(mover, "a").fortress("f") == after


def race(when, *, french, prussian, silesian, **more):
    """So many markers lie in Austria and Silesia. Broglie and Belle-Isle can each take more."""
    held = {f"x{n}": "france" for n in range(french)}
    held |= {f"y{n}": "prussia" for n in range(prussian)}
    in_silesia = {f"z{n}": "prussia" for n in range(silesian)}
    cities = {" ".join([*held, "f", "g"]): "austria fortress"}
    cities[" ".join([*in_silesia, "s"])] = "silesia fortress"
    markers = held | in_silesia | {"s": "austria"}
    return Sketch("s-a f-g-h", when, cities, markers=markers, **more)


@pytest.mark.parametrize(("path", "winner"), [("", "prussia"), ("g", "prussia"), ("g h", "france")])
def test_case_27_frances_conquest_can_win_the_game_for_frederick(path, winner):
    """M12.5, M15.2, M15.4"""
    game = race(FRANCE, french=8, prussian=5, silesian=6, belle_isle="s", broglie="f")
    game.move("belle_isle", "a")
    if path:
        game.move("broglie", path)
    assert game.view().targets["prussia"].markers == 12

    assert game.play("done").result.winner == winner


def test_louis_xv_wins_with_nine_fortresses_in_austria_when_the_stage_ends():
    """M4.4, M15.2"""
    game = race(FRANCE, french=8, prussian=0, silesian=0, toerring="f").move("toerring", "g")
    assert game.result is None
    result = game.play("done").result
    assert result.winner == "france"
    assert result.reason == "Louis XV wins in turn 1: France holds 9 fortresses in Austria"


def test_frederick_wins_with_twelve_in_austria_and_silesia_even_in_the_last_turn():
    """M15.2"""
    game = race(PRUSSIA, french=0, prussian=5, silesian=6, rutowski="f", turn=9)
    assert game.move("rutowski", "g").play("done").result.winner == "prussia"


@pytest.mark.parametrize("options", [(), ("two-player",)])
def test_maria_theresa_wins_after_turn_9_if_each_attacker_is_one_short(options):
    """M15.3, D2.1: their fortresses are not added, and there is no third winter."""
    game = race(FRANCE, french=8, prussian=5, silesian=6, turn=9, options=options)
    assert game.play("done", "done").result is None
    assert game.play("done").result.winner == "austria"
    assert not any("Winter" in text for text in game.log())


def test_austrias_conquests_win_nothing():
    """M15.1, M15.4"""
    taken = {f"p{n}": "austria" for n in range(13)}
    game = Sketch("a", AUSTRIA, {" ".join(taken): "prussia fortress"}, markers=taken)
    assert game.play("done").result is None


@pytest.mark.parametrize(("french", "prussian", "winner"), [(9, 0, "france"), (0, 12, "prussia")])
def test_with_two_players_either_target_wins_for_the_attacker(french, prussian, winner):
    """D2.1"""
    game = race(FRANCE, french=french, prussian=prussian, silesian=0, options=["two-player"])
    result = game.play("done").result
    assert result.winner == winner
    assert result.reason.startswith("The attacker wins")


def test_with_two_players_france_and_prussia_still_do_not_co_operate():
    """D1.3"""
    game = Sketch("x-a-b", FRANCE, broglie="a", leopold="b", options=["two-player"])
    assert game.refusal("broglie", "b").rule == "M8.5"
    assert game.why_not("move leopold").rule == "M8.2"
