"""One puzzle in hand, and one try at it: the answer is played on the table, and then judged."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.core.contract import PASS, Option, Seat
from engine.puzzles.answers import Answers
from engine.puzzles.puzzle import Puzzle, Run
from engine.study import Advice
from engine.table import Table
from saves.progress import Attempt, Progress
from saves.store import OpenGame, new_game
from tui.play.pacing import Pacing
from tui.play.puzzles.choosing import find_puzzle, has_solved, rating, theme_named
from tui.play.session import Mode, Session
from tui.play.surroundings import Surroundings
from tui.play.unsaved import Script, Unsaved
from tui.play.workers import Cancellable

NO_FREE_ACTIONS = "a puzzle has no transfers of troops and no deals"


class Solving:
    """It lasts through all tries. Only the first of them counts."""

    def __init__(self, progress: Progress, name: str = "") -> None:
        """The name is an id, a theme or nothing. Raises BadInputError."""
        progress.refresh()
        self.progress, self.puzzle = progress, find_puzzle(progress, name)
        self.answers, self.is_own = Answers(self.puzzle), not self.puzzle.id.isdecimal()
        self.series = name if name and theme_named(name) else ""  # The name of the next one.
        self.hinted = False
        self.is_new_theme = not has_solved(progress, lambda it: it.theme is self.puzzle.theme)
        # It is told until he has solved a puzzle by it. After that it would give the answer away.
        rule = self.answers.rule
        is_known = rule and has_solved(progress, lambda it: rule.id in it.right[0])
        self.needed = None if is_known else rule
        self.counted: Attempt | None = None
        self.rating = self.rating_before = rating(progress.attempts)

    def new_game(self) -> OpenGame:
        return new_game(Table(self.puzzle.setting.record()))

    def count(self, *, solved: bool) -> None:
        if not self.counted:
            puzzle, setting = self.puzzle, self.puzzle.setting
            about = setting.scenario, setting.seat, puzzle.theme.value, puzzle.difficulty
            self.counted = Attempt(puzzle.id, *about, solved, aided=self.hinted)
            self.progress.note(self.counted)
            self.rating = rating(self.progress.attempts)


@dataclass(frozen=True, slots=True)
class Verdict:
    is_right: bool
    loss: float | None = None  # In chance of winning, where it is known.
    advice: Advice | None = None  # The answer in words, unless the thinking is under way or failed.


class _Passing(Script):
    """Nobody reacts to an answer, and its player is not asked to until all of it is played."""

    def __init__(self, table: Table, puzzle: Puzzle, given: Callable[[], Run]) -> None:
        super().__init__(table)
        self._seat, self._given = puzzle.setting.seat, given
        self._not_given = len(puzzle.setting.moves)  # So many moves of the journal.

    def next_seat(self) -> Seat | None:
        table = self._table
        if not table.is_reaction:
            return None
        is_played = len(table.record().journal) - self._not_given >= len(self._given())
        return None if is_played and self._seat in table.to_act else table.to_act[0]

    def reply(self, seat: Seat) -> Option:
        self._not_given += 1
        return PASS


class PuzzleSession(Session):
    keeps_score = False

    def __init__(
        self,
        shell: Surroundings,
        game: OpenGame,
        changed: Callable[[], object],
        solving: Solving,
        *,
        shows: bool = False,
    ) -> None:
        """If it `shows`, it plays the best answer by itself."""
        self.solving, self.shows = solving, shows
        self.given: Run = ()
        self.verdict: Verdict | None = None
        self._is_whole = False
        self._judging: Cancellable | None = None
        home = Unsaved(shell, game, lambda it: _Passing(it, solving.puzzle, lambda: self.given))
        super().__init__(shell, home, Pacing(), changed)

    @property
    def is_judging(self) -> bool:
        return self._judging is not None

    def choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        self.given += tuple(run)
        self._is_whole = self.shows or self.solving.answers.is_whole(self.given)
        super().choose(run, answering, card)

    def _ask(self, seat: Seat) -> None:
        if self.shows:
            self.seat, answers = seat, self.solving.answers
            self.choose(answers.best, self.table.decision_number(seat), answers.card)
        else:
            super()._ask(seat)

    def _study_ahead(self, seat: Seat) -> None:
        if self.thinks_ahead:
            self._studying = self._shell.studies.think_ahead(self.solving.answers.study)

    def undo_is_free(self) -> None:
        """A try is begun again instead."""

    def _is_over(self) -> bool:
        """Also if a hidden card has taken the rest of the answer out of his hands."""
        return self._is_whole or self.solving.puzzle.setting.seat not in self.table.to_act

    def _worth_a_pause(self, asking: bool, over: bool) -> bool:
        return False

    def _show(self, mode: Mode) -> None:
        if mode is Mode.OVER and not (self.verdict or self._judging):
            self._judge()
        super()._show(mode)

    def _judge(self) -> None:
        """What the puzzle itself knows is told at once. Any other answer waits for the search."""
        answers, given = self.solving.answers, self.given
        if answers.is_right(given):
            self._settle(Verdict(is_right=True))
        elif (loss := answers.known_loss(given)) is not None:
            self._settle(Verdict(is_right=False, loss=loss))
        study = answers.study(given)
        if known := self._shell.studies.known(study):
            self._studied(known)
        else:
            self._judging = self._shell.studies.think(study, self._thought)

    def _thought(self, advice: list[Advice] | None) -> None:
        self._judging = None
        self._studied(advice or [])
        self._shell.new_question(unannounced=True)

    def _studied(self, advice: list[Advice]) -> None:
        answers = self.solving.answers
        own = answers.study(self.given).played_among(advice)
        if self.verdict is None:
            loss = answers.loss_of(own, advice) if own else None
            is_right = bool(own and answers.is_as_good(self.given, own, advice))
            self._settle(Verdict(is_right, loss))
        assert self.verdict
        # A mere preparation is ranked by its best sequel, which he may not have played.
        if own and (own.loss <= own.error) == self.verdict.is_right:
            self.verdict = replace(self.verdict, advice=own)

    def _settle(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.solving.count(solved=verdict.is_right and not self.shows)

    def close(self) -> None:
        """Leaving before the verdict does not spare a miss."""
        if self._judging:
            self._judging.stop()
            self.solving.count(solved=False)
        super().close()
