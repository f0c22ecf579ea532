"""Which puzzle comes next, and when a mistake comes back."""

import shutil
from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest

from engine.core.errors import BadInputError
from engine.puzzles.themes import Theme
from engine.table import Table
from saves.lessons import PassedLessons
from saves.progress import Attempt, Mistake, load_progress
from saves.store import new_game, write_game
from tests.puzzles.made import CUT, made, setting, stored_mistake
from tests.saves.games import LATER_SAMPLES
from tui.play.own_mistakes import MOST_WAITING, due_mistake, note_mistakes
from tui.play.puzzles import choosing
from tui.play.puzzles.choosing import find_puzzle, rating

DAY = 24 * 3600


def attempt(puzzle, solved, theme="supply", difficulty=1, **more):
    return Attempt(str(puzzle), "ww2", "germany", theme, difficulty, solved, **more)


def test_the_rating_follows_first_attempts_and_a_hint_counts_half():
    solved, missed, aided = attempt(1, True), attempt(1, False), attempt(1, True, aided=True)

    assert [rating([each]) for each in (solved, aided, missed)] == [1076, 1026, 976]
    assert rating([missed, solved, attempt("m1", True)]) == 976


def dealt(attempts):
    """The next puzzle of 100 players who have made these attempts."""
    kinds = [(theme, level) for theme in (Theme.SUPPLY, Theme.HOME) for level in range(3)]
    puzzles = [made(str(id), theme=it[0], difficulty=it[1]) for id, it in enumerate(kinds, 100)]
    first, *rest = attempts
    return [choosing._next([replace(first, when=at), *rest], puzzles) for at in range(100)]


def test_a_strong_player_gets_harder_puzzles_than_a_weak_one():
    weak = Counter(it.difficulty for it in dealt([attempt(n, False) for n in range(12)]))
    strong = dealt([attempt(n, True, difficulty=2) for n in range(12)])

    assert weak[0] > 85
    assert Counter(each.difficulty for each in strong)[2] > 60


def test_a_weak_theme_comes_more_often():
    attempts = [attempt(n, bool(n % 2), ("home", "supply")[n % 2]) for n in range(12)]

    assert Counter(each.theme for each in dealt(attempts))[Theme.HOME] > 75


def test_none_repeats_until_all_are_seen_and_then_a_missed_one_is_first():
    puzzles, attempts = [made(str(id)) for id in range(1, 5)], []
    for count in range(4):
        attempts.append(attempt(choosing._next(attempts, puzzles).id, solved=count != 2))

    assert len({each.puzzle for each in attempts}) == 4
    assert choosing._next(attempts, puzzles).id == attempts[2].puzzle


def served(progress, count, name=""):
    """To one who misses them all."""
    found = []
    for _ in range(count):
        found.append(puzzle := find_puzzle(progress, name))
        progress.note(attempt(puzzle.id, False, puzzle.theme.value, puzzle.difficulty, when=1))
    return found


def scenarios(puzzles):
    return {each.setting.scenario for each in puzzles}


def test_a_newcomer_stays_in_the_prelude_and_meets_its_themes_in_turn():
    PassedLessons().note_passed("prelude")
    puzzles = served(progress := load_progress(), 40)
    themes = [each.theme for each in puzzles]

    assert scenarios(puzzles) == scenarios(served(progress, 5, "ground")) == {"prelude"}
    assert {Theme.TENSION, Theme.DIGGING, Theme.ARMAMENTS, Theme.GROUND} <= set(themes[:7])
    assert max(len([*run]) for _, run in groupby(themes)) <= 2
    assert scenarios(served(progress, 1, "supply")) == {"ww2"}


@pytest.mark.parametrize(
    "meet_the_war",
    [
        lambda: PassedLessons().note_passed("battle"),
        lambda: write_game(new_game(Table.new("ww2", seed=1))),
        lambda: load_progress().note(attempt(105, True)),
    ],
)
def test_the_war_comes_after_a_lesson_a_game_or_a_puzzle_of_it(meet_the_war):
    meet_the_war()

    assert scenarios(served(load_progress(), 10)) == {"prelude", "ww2"}


def test_a_puzzle_is_found_by_its_number_or_theme(two_puzzles):
    progress = load_progress()

    assert [find_puzzle(progress, it).id for it in ("02", "Home", "cutting supply")] == [*"221"]
    with pytest.raises(BadInputError, match="from 1 to 2, or a theme: supply or home"):
        find_puzzle(progress, "3")


def test_a_mistake_comes_back_after_three_days_until_it_is_solved_unaided():
    progress = load_progress()
    name = stored_mistake(progress)
    start = progress.all(Mistake)[0].when

    def due(day):
        return (found := due_mistake(load_progress(), start + day * DAY)) and found.id

    assert (due(2), due(3)) == (None, name)
    progress.note(attempt(name, False, when=start + 3 * DAY))
    assert (due(5), due(6)) == (None, name)
    progress.note(attempt(name, True, aided=True, when=start + 6 * DAY))
    assert due(9) == name
    progress.note(attempt(name, True, when=start + 9 * DAY))
    assert due(100) is None


def test_only_so_many_mistakes_wait_and_none_twice():
    progress = load_progress()
    puzzles = [made(setting=setting(deck=size)) for size in range(MOST_WAITING + 1)]

    note_mistakes(progress, [puzzles[0], *puzzles])

    assert [each.problem["position"]["germany"]["deck"] for each in progress.all(Mistake)] == [
        *range(MOST_WAITING)
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"right": [["play nothing"]]}, "its answers do not fit its position"),
        ({"wrong": []}, "its answers do not fit its position"),
        ({"position": 7}, "expected a table"),
        ({"right": []}, "right: this entry is missing"),
        ({"right": [[7]]}, "right: expected a list of texts"),
        ({"moves": [["germany"]]}, "moves: expected a list of two"),
        ({"moves": [["mars", "pass"]]}, "mars"),
        ({"chance": "high"}, "chance: expected a number"),
        ({"theme": "weather"}, "theme: .*weather"),
    ],
)
def test_a_mistake_that_cannot_be_put_is_passed_over_and_says_why_if_asked_for(change, cause):
    progress = load_progress()
    progress.note(Mistake("m1", "ww2", "germany", made().as_data() | change, when=1))

    assert due_mistake(progress, 100 * DAY) is None
    with pytest.raises(BadInputError, match=f"mistake m1 cannot be put as a puzzle: .*{cause}"):
        find_puzzle(progress, "m1")


def test_a_mistake_that_was_stored_by_a_release_is_put(casus_home):
    shutil.copytree(LATER_SAMPLES / "home", casus_home)

    assert find_puzzle(load_progress(), "m4be07c21").right == (CUT,)
