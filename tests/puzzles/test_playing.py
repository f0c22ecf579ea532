"""Puzzles by real keys and lines, at home and on a server."""

from dataclasses import replace
from functools import partial

import pytest

from engine.bots.analysis import Verdict
from engine.bots.ww2.hard import WW2Analyst
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.themes import Theme
from saves.progress import Attempt, Mistake, load_progress
from saves.store import new_game
from tests.plain.caller import named
from tests.plain.listener import assert_fit_to_hear
from tests.puzzles.made import CUT, HAND, made, setting
from tests.tui.positions import armies, soviet_prelude
from tui.play.puzzles.session import Solving
from tui.training.puzzle import puzzle_screen


def results(progress):
    return [(each.puzzle, each.solved, each.aided) for each in progress.attempts]


def answer(player, card, place):
    player.select(card)
    player.press(player.letter_of(place))
    player.wait(0.001)


@pytest.fixture
def solver(sit, two_puzzles):
    return sit(partial(puzzle_screen, load_progress(), "1"), size=(80, 24))


def test_a_right_answer_is_played_and_counted_and_leads_to_the_next(solver, casus_home):
    table = solver.table
    assert "Puzzle 1 Find the best move. Medium." in solver.words
    answer(solver, "Land Battle", "ukraine")

    assert "✓ Right: Play Land Battle › Ukraine." in solver.words
    assert "Cutting supply: the Soviet army in the Balkans cannot act" in solver.words
    assert "your rating: 1076 (+76)" in solver.words
    assert armies(table, "ussr") == {"moscow", "balkans"}
    solver.press("enter")
    assert "Puzzle 2" in solver.words
    assert results(load_progress()) == [("1", True, False)]
    assert not list(casus_home.glob("saves/*"))


def test_a_wrong_answer_says_what_it_lost_and_only_the_first_try_counts(solver):
    answer(solver, "Build Army", "western_europe")
    assert "✗ Not the best: Play Build Army › Western Europe. It loses 12 points" in solver.words

    solver.press("enter")
    answer(solver, "Land Battle", "ukraine")
    assert "✓ Right" in solver.words
    assert results(load_progress()) == [("1", False, False)]


def test_a_hint_and_then_the_answer_on_the_map(solver):
    solver.press("i")
    assert "Hint: Which enemy pieces hang on a single link?" in solver.words
    assert "i show me" in solver.key_bar

    solver.press("i")
    solver.wait(0.001)
    assert "The best move: Play Land Battle › Ukraine." in solver.words
    solver.press("m")
    assert solver.page.pointed_at[0] == "ukraine"
    assert results(load_progress()) == [("1", False, True)]


def test_in_plain_text(listen, two_puzzles):
    listener = listen()
    assert "Soviet Union: armies in" in listener.type("p")

    assert "It loses 12 points" in listener.type("build army", "western europe")
    assert "The best move: Play Land Battle, then Ukraine" in listener.type("show")
    assert "Right: Play Land Battle" in listener.type("again", "land battle", "ukraine")
    assert_fit_to_hear(listener.heard)
    assert [each.solved for each in load_progress().attempts] == [False]


def only(monkeypatch, *puzzles):
    by_id = {each.id: each for each in puzzles}
    monkeypatch.setattr("tui.play.puzzles.choosing.shipped_puzzles", lambda: by_id)


def test_a_themes_rule_is_told_once(listen, two_puzzles, monkeypatch):
    only(monkeypatch, *(made(id, theme=Theme.GROUND, moral="") for id in "12"))
    listener = listen()

    assert "a star pays every round" in listener.type("p", "land battle", "ukraine")
    assert "Gaining ground" not in listener.type("next", "land battle", "ukraine")


def test_the_goal_explains_reallocating_and_counts_the_cards_that_do_not_fit(
    sit, two_puzzles, monkeypatch
):
    laid = ["bias_for_action", "dive_bombers", "synthetic_fuel", "atlantic_wall"]
    posed = setting([*HAND[1:], "plunder_de"], table=laid)
    best = "reallocate", *(f"discard {card}" for card in HAND[1:]), "take land_battle", *CUT
    only(monkeypatch, *(made(id, best, setting=posed) for id in "12"))
    player = sit(partial(puzzle_screen, load_progress(), "1"), size=(80, 24))

    assert "You may reallocate: discard 4 cards to take any basic card" in player.words
    player.press("down")
    assert "Ready (o): Bias for Action and 3 more." in player.words
    player.app.progress.note(Attempt("1", "ww2", "germany", "supply", 1, solved=True))
    assert Solving(player.app.progress, "2").needed is None


def test_on_a_server_his_lessons_count_as_played(host):
    anna = host.guest("Anna")
    assert not [*anna.app.progress.played()]
    players, id = anna.app.connection.state.roster.players, anna.app.connection.player_id
    players[id] = replace(players[id], lessons=("battle",))

    assert [*anna.app.progress.played()] == ["battle"]


def test_no_hidden_card_answers_a_move(listen, two_puzzles, monkeypatch):
    guarded = setting()
    guarded.position["ussr"]["responses"] = ["stalingrad"]
    only(monkeypatch, made(setting=guarded))
    listener = listen()
    listener.type("puzzle")

    assert "Right: " in listener.type("land battle", "ukraine")
    assert "ukraine" not in armies(listener.talk.table, "ussr")


def test_on_a_server_each_player_has_his_own_results(host, two_puzzles, casus_home):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    ben.press("p")
    assert "Find the best move" in ben.words
    anna = host.again(anna, "puzzle 1")
    anna.press("i", "i", "escape")

    assert "Open a table" in anna.screen
    assert (results(anna.app.progress), results(ben.app.progress)) == ([("1", False, True)], [])
    assert [each.name for each in casus_home.iterdir()] == ["server"]
    assert "there is no puzzle '9'" in host.again(ben, "puzzle 9").words.lower()


def test_on_a_server_in_plain_text(host, two_puzzles):
    caller = named(host, "Ann", command="puzzle home plain")
    caller.type("land battle", "ukraine")
    host.until(lambda: "What next?" in caller.heard)

    assert "Puzzle 2." in caller.heard
    assert "Right: Play Land Battle" in caller.heard


def test_the_list(casus):
    rows = casus("puzzle", "--list", "--json").json

    assert [row["id"] for row in rows] == list(shipped_puzzles())
    assert set(rows[0]) == {"id", "scenario", "seat", "theme", "difficulty", "solved"}
    assert {row["theme"] for row in casus("puzzle", "home", "--list", "--json").json} == {"home"}
    assert casus("puzzle", "--list").out.endswith("Your rating is 1000.\n")


@pytest.mark.parametrize(
    ("words", "cause"), [(["0"], "there is no puzzle '0'"), (["--json"], "goes with --list")]
)
def test_bad_arguments(casus, words, cause):
    run = casus("puzzle", *words)

    assert run.status == 2
    assert cause in run.err


def costly_judge(monkeypatch):
    """Whatever was played lost 10 points against Five-Year Plan."""

    def weigh(analyst, game, state, seat, rng, effort, played=()):
        best = Verdict(("play five_year_plan", "space ukraine"), 0.6, 0)
        own = Verdict(tuple(played[:1]), 0.5, 0.01)
        return [best, own] if best.run[0] in game.options(state, seat) else [own]

    monkeypatch.setattr(WW2Analyst, "weigh", weigh)


def test_a_mistake_of_a_round_comes_back_with_only_what_he_saw(listen, monkeypatch):
    costly_judge(monkeypatch)
    listener = listen()
    listener.table = soviet_prelude(["popular_front", "five_year_plan"], tension=9)
    listener.play(new_game(listener.table))
    listener.catch_up()
    assert not load_progress().all(Mistake)
    listener.type("play popular_front")
    listener.play_until("What next?")

    (mistake,) = load_progress().all(Mistake)
    assert mistake.problem["position"]["germany"]["hand"] == 10
    monkeypatch.setattr("time.time", lambda: mistake.when + 3 * 24 * 3600)
    assert "You slipped here" in listener.type("menu", "p")
    assert "It will not come back" in listener.type("five year plan", "ukraine")
