"""The coach: it has one player's story told in the background, and then his decisions studied."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Any

from engine.core.contract import Seat
from engine.record import Record
from engine.review import Analysis, Course, Finding, PastDecision, Review
from engine.story import Measures
from engine.study import Advice
from engine.table import Table
from tui.play.surroundings import Surroundings
from tui.play.workers import Cancellable, Task

SETTLING_SECONDS = 0.4  # Whoever only passes through a last screen needs no worker.


class Coach:
    def __init__(
        self,
        table: Table,
        people: Sequence[tuple[Seat, ...]],
        shell: Surroundings,
        *,
        think: Callable[[Task[Any], Callable[[Any], object]], Cancellable] | None = None,
        effort: float = 1.0,
        pause: float | None = None,
        learnt: Callable[[], object] = lambda: None,
        record: Record | None = None,
        earlier: Measures | None = None,
    ) -> None:
        """It takes the `people` one at a time, and calls `learnt` whenever it knows more.

        A `record` stands for the table's own, where that has moves which were never shown.
        `earlier` are the `measures` of another coach of this game and its first person.
        """
        self.table, self.people, self._record = table, people, record
        self.version = 0  # It rises with all that the coach learns.
        self._shell, self._think, self._effort = shell, think or shell.studies.think, effort
        self._pause, self._learnt = SETTLING_SECONDS if pause is None else pause, learnt
        self._allowance = inf
        self._turn_to(people[0], earlier)

    def _turn_to(self, seats: tuple[Seat, ...], measures: Measures | None = None) -> None:
        self.version += 1
        self.seats, self.measures = seats, measures
        self.analysis: Analysis | None = None
        self.failed = False
        self._job: Cancellable | None = self._shell.after(self._pause, self._begin)

    def next_person(self) -> None:
        self.stop()
        self._turn_to(self.people[(self.people.index(self.seats) + 1) % len(self.people)])

    def stop(self) -> None:
        if self._job:
            self._job.stop()

    def wind_down(self) -> None:
        """The study under way is finished, since another coach will want it."""
        self._allowance = 0
        if not self.analysis:
            self.stop()

    @property
    def thinking(self) -> bool:
        return self._job is not None

    @property
    def finished(self) -> bool:
        return self.failed or bool(self.analysis and not self.analysis.next_decision)

    @property
    def progress(self) -> float:
        return self.analysis.progress if self.analysis else 0.0

    @property
    def course(self) -> Course | None:
        return self.analysis.course if self.analysis else None

    @property
    def findings(self) -> list[Finding]:
        return self.analysis.findings if self.analysis else []

    def costliest(self) -> list[Finding]:
        return self.analysis.costliest() if self.analysis else []

    def in_turn(self, turn: int) -> Finding | None:
        """The decision of that turn that is most worth a word."""
        own = (each for each in self.findings if each.decision.turn == turn)
        return max(own, key=lambda each: (each.cost, bool(each.played.preview.lines)), default=None)

    def go_on(self, decisions: float) -> None:
        """It rests after studying so many."""
        self._allowance = decisions
        if not self._job:
            self._learn()

    def _begin(self) -> None:
        review = Review(
            self._record or self.table.record(), self.seats, self._effort, self.measures
        )
        self._job = self._think(review, self._charted)

    def _charted(self, course: Course | None) -> None:
        self.failed = course is None
        self.analysis = Analysis(course) if course else None
        self.measures = course.story.measures if course else None
        self._learn()

    def _studied(self, decision: PastDecision, advice: list[Advice] | None) -> None:
        assert self.analysis
        self.analysis.judge(decision, advice)
        self._learn()

    def _learn(self) -> None:
        self.version += 1
        self._study_next()
        self._learnt()

    def _study_next(self) -> None:
        self._job = None
        while self.analysis and self._allowance and (decision := self.analysis.next_decision):
            if advice := self._shell.studies.known(decision.study):
                self.analysis.judge(decision, advice)
                continue
            self._allowance -= 1
            self._job = self._think(decision.study, partial(self._studied, decision))
            return
