"""A player's own mistakes, which come back as puzzles until he has solved them unaided."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from engine.core.errors import BadInputError
from engine.core.shuffle import derived_seed
from engine.puzzles.answers import Answers
from engine.puzzles.mistakes import Mistakes
from engine.puzzles.puzzle import Puzzle
from saves.files import printable
from saves.progress import Mistake, Progress
from tui.play.coach import Coach
from tui.play.surroundings import Surroundings

MOST_WAITING = 10
DAYS = 3  # From a mistake, or a miss of it, until it comes back.
_A_DAY, _LEEWAY = 24 * 3600, 6 * 3600  # He may come earlier in the day than he did then.


def _waiting(progress: Progress) -> Iterator[tuple[int, Mistake]]:
    """Each with the time at which he last met it."""
    latest = {each.puzzle: each for each in progress.attempts}
    for mistake in progress.all(Mistake):
        attempt = latest.get(mistake.puzzle)
        if not attempt or attempt.aided or not attempt.solved:
            yield (attempt or mistake).when, mistake


def keep_mistakes(shell: Surroundings, coach: Coach) -> None:
    """Once the coach is through a finished game. The caller knows its seats to be the player's."""
    table = coach.table
    if coach.finished and table.result and not table.stand_in:
        mistakes = Mistakes.among(table.record(), coach.findings)
        if mistakes.findings:
            shell.studies.think(mistakes, partial(note_mistakes, shell.progress))


def note_mistakes(progress: Progress, puzzles: Iterable[Puzzle] | None) -> None:
    room = MOST_WAITING - sum(1 for _, each in _waiting(progress) if _if_sound(each))
    last = len(progress.all(Mistake)) + room  # One that is known already takes no room.
    for puzzle in puzzles or ():
        data, setting = puzzle.as_data(), puzzle.setting
        name = f"m{derived_seed(0, setting.position, setting.moves):032x}"[:9]
        if len(progress.all(Mistake)) < last:
            rest = {key: data[key] for key in data if key not in ("id", "scenario", "seat")}
            progress.note(Mistake(name, setting.scenario, setting.seat, rest))


def _puzzle(mistake: Mistake) -> Puzzle:
    """Raises BadInputError if it was edited, or a card has been corrected since."""
    named = {"id": mistake.puzzle, "scenario": mistake.scenario, "seat": mistake.seat}
    try:
        puzzle = Puzzle.from_data({**mistake.problem, **named})
        if not Answers(puzzle).is_sound:
            raise BadInputError("its answers do not fit its position")
    except BadInputError as error:
        cause = f"your mistake {mistake.puzzle} cannot be put as a puzzle: {error}"
        raise BadInputError(printable(cause)) from None
    return puzzle


def _if_sound(mistake: Mistake) -> Puzzle | None:
    with suppress(BadInputError):
        return _puzzle(mistake)
    return None


def own_mistake(progress: Progress, name: str) -> Puzzle | None:
    """Raises BadInputError, with the reason why it cannot be put."""
    mistake = progress.named(Mistake, name)
    return _puzzle(mistake) if mistake else None


def due_mistake(progress: Progress, now: float) -> Puzzle | None:
    """The oldest. Two never come in a row, unless he has been away between them."""
    last = progress.attempts[-1] if progress.attempts else None
    if last and not last.puzzle.isdecimal() and 0 <= now - last.when < _LEEWAY:
        return None
    waiting = sorted(_waiting(progress), key=lambda each: each[0])
    due = (mistake for met, mistake in waiting if now - met >= DAYS * _A_DAY - _LEEWAY)
    return next(filter(None, map(_if_sound, due)), None)
