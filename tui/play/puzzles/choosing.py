"""Which puzzle a player gets next. It all follows from his attempts, so nothing else is stored."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from engine.core.errors import BadInputError
from engine.core.names import Names, UnknownNameError
from engine.core.words import listed
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.themes import Theme
from engine.scenarios import SCENARIOS
from saves.progress import Attempt, Progress
from tui.play.own_mistakes import due_mistake, own_mistake

FIRST_RATING = 1000
_RATINGS = 900, 1200, 1500  # Of a puzzle, by its difficulty.
_FIRST_STEP, _LEAST_STEP, _STEP_FALLS_BY = 100, 32, 4  # The most that one answer can change.
_AIM = 100  # A player gets puzzles rated so far below him, and solves about two in three.
_SPREAD = 175  # One that is rated so far from that is half as likely.
_LATELY = 8  # The attempts at a theme by which it is judged weak.
_RUNNING = 2  # The most puzzles of one theme in a row.
_NEW_THEME = 3  # The attempts after which a theme that he has not met goes before the others.
_FEW = 5  # Puzzles of a kind, which then comes less often.
_OF_THE_WAR = frozenset({"ww2", "battle", "scoring"})  # A scenario, and the lessons on it.
_LESSONS_OF_MARIA = frozenset({"marching", "supply", "conquest", "duel", "bidding", "winning"})


def _credit(attempt: Attempt) -> float:
    return (0.5 if attempt.aided else 1.0) if attempt.solved else 0.0


def rating(attempts: Iterable[Attempt]) -> int:
    """Elo's, by the first attempt at each shipped puzzle."""
    firsts: dict[str, Attempt] = {}
    for attempt in attempts:
        if attempt.puzzle.isdecimal():
            firsts.setdefault(attempt.puzzle, attempt)
    found = float(FIRST_RATING)
    for count, attempt in enumerate(firsts.values()):
        lead = found - _RATINGS[min(attempt.difficulty, len(_RATINGS) - 1)]
        step = max(_LEAST_STEP, _FIRST_STEP - _STEP_FALLS_BY * count)
        found += step * (_credit(attempt) - 1 / (1 + 10 ** (-lead / 400)))
    return round(found)


def puzzle_themes() -> list[Theme]:
    return [theme for theme in Theme if any(it.theme is theme for it in shipped_puzzles().values())]


def theme_named(name: str) -> Theme | None:
    try:
        return Names("theme", ((it, (it.value, it.label)) for it in puzzle_themes())).find(name)
    except UnknownNameError:
        return None


def find_puzzle(progress: Progress, name: str = "") -> Puzzle:
    """By its id, or the next one: of a theme, if that is named. Raises BadInputError."""
    puzzles, name = shipped_puzzles(), name.strip().lower()
    if not name:
        due = due_mistake(progress, time.time())
        if due and not _is_tiring(progress.attempts, due):
            return due
        suited = _varied(progress.attempts, _known_ground(progress, [*puzzles.values()]))
        return _next(progress.attempts, suited)
    if found := puzzles.get(name.lstrip("0")) or own_mistake(progress, name):
        return found
    if theme := theme_named(name):
        own = [each for each in puzzles.values() if each.theme is theme]
        return _next(progress.attempts, _known_ground(progress, own))
    themes = listed((each.value for each in puzzle_themes()), "or")
    raise BadInputError(
        f"there is no puzzle {name[:40]!r}. Give a number from 1 to {max(puzzles, key=int)}, "
        f"or a theme: {themes}."
    )


def has_solved(progress: Progress, fits: Callable[[Puzzle], bool]) -> bool:
    """Whether he has got a shipped puzzle of this kind right."""
    solved = {each.puzzle for each in progress.attempts if each.solved}
    return any(each.id in solved and fits(each) for each in shipped_puzzles().values())


def _is_in_the_war(puzzle: Puzzle) -> bool:
    return puzzle.setting.scenario in _OF_THE_WAR


def _family(name: str) -> str:
    """Of a scenario or a lesson."""
    if name in SCENARIOS:
        return SCENARIOS[name].family
    return "maria" if name in _LESSONS_OF_MARIA else "ww2"


def _of_his_games(
    progress: Progress, puzzles: Sequence[Puzzle], seen: set[str]
) -> Sequence[Puzzle]:
    """Those that he has played or solved a puzzle of, or else WW2, while any is new to him."""
    solved = (each.scenario for each in progress.attempts if each.solved)
    met = {*map(_family, (*progress.played(), *solved))} or {"ww2"}
    own = [each for each in puzzles if _family(each.setting.scenario) in met]
    return own if any(each.id not in seen for each in own) else puzzles


def _known_ground(progress: Progress, puzzles: Sequence[Puzzle]) -> Sequence[Puzzle]:
    """Whoever has not met the war gets those of the Prelude, while any is new to him."""
    seen = {each.puzzle for each in progress.attempts}
    puzzles = _of_his_games(progress, puzzles, seen)
    early = [each for each in puzzles if not _is_in_the_war(each) and each.id not in seen]
    if not early or has_solved(progress, _is_in_the_war):
        return puzzles
    return early if _OF_THE_WAR.isdisjoint(progress.played()) else puzzles


def _is_tiring(attempts: Sequence[Attempt], puzzle: Puzzle) -> bool:
    return [each.theme for each in attempts[-_RUNNING:]] == [puzzle.theme] * _RUNNING


def _varied(attempts: Sequence[Attempt], puzzles: Sequence[Puzzle]) -> Sequence[Puzzle]:
    """No theme runs on, and he soon meets each. One with only a few puzzles can wait."""
    seen, met = {each.puzzle for each in attempts}, {each.theme for each in attempts}
    unseen = [each for each in puzzles if each.id not in seen]
    fresh = [each for each in unseen or puzzles if not _is_tiring(attempts, each)]
    counts = Counter(each.theme for each in fresh)
    new = [it for it in fresh if it.theme not in met and counts[it.theme] > _FEW]
    return (new if len(attempts) >= _NEW_THEME else []) or fresh or puzzles


def _next(attempts: Sequence[Attempt], puzzles: Sequence[Puzzle]) -> Puzzle:
    """When all have been seen, the one seen longest ago comes back, and a missed one sooner."""
    latest = {each.puzzle: (place, each) for place, each in enumerate(attempts)}
    if not (unseen := [each for each in puzzles if each.id not in latest]):

        def due_at(puzzle: Puzzle) -> float:
            place, attempt = latest[puzzle.id]
            return place + len(puzzles) * _credit(attempt)

        others = [each for each in puzzles if each.id != attempts[-1].puzzle]
        return min(others or puzzles, key=due_at)
    aim, left = rating(attempts) - _AIM, Counter((it.theme, it.difficulty) for it in unseen)
    needs = {theme: _need(attempts, theme) for theme in Theme}

    def weight(puzzle: Puzzle) -> float:
        fit = 0.5 ** (((_RATINGS[puzzle.difficulty] - aim) / _SPREAD) ** 2)
        alike = max(_FEW, left[puzzle.theme, puzzle.difficulty])
        return float(max(fit, 1e-6)) * needs[puzzle.theme] / alike

    rng = Random(f"{len(attempts)} {attempts[0].when if attempts else 0}")
    return rng.choices(unseen, list(map(weight, unseen)))[0]


def _need(attempts: Sequence[Attempt], theme: Theme) -> float:
    """The share of it that he has lately missed, with one of each to begin with."""
    own = [each for each in attempts if each.theme == theme][-_LATELY:]
    return (1 + sum(1 - _credit(each) for each in own)) / (2 + len(own))
