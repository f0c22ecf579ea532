"""The coach: it has one player's story told in the background, and then his decisions studied."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Any

from engine.core.contract import Seat
from engine.core.shuffle import derived_seed
from engine.review import Analysis, Course, Finding, PastDecision, Review
from engine.study import Advice
from engine.table import Table
from saves.progress import Round
from tui.play.workers import Cancellable, Task

_SETTLING_SECONDS = 0.4  # Whoever goes straight on to the next round needs no worker.


class Coach:
    def __init__(
        self,
        table: Table,
        people: Sequence[tuple[Seat, ...]],
        after: Callable[[float, Callable[[], object]], Cancellable],
        think: Callable[[Task[Any], Callable[[Any], object]], Cancellable],
        note_round: Callable[[Round], object] | None,
        allowance: float = inf,
    ) -> None:
        """It takes the `people` one at a time. Only a player's own round is noted.

        It rests after an `allowance` of decisions, until it is told to `go_on`.
        """
        self.table, self.people = table, people
        self.version = 0  # It rises with all that the coach learns.
        self._after, self._think, self._note_round = after, think, note_round
        self._allowance = allowance
        self._turn_to(people[0])

    def _turn_to(self, seats: tuple[Seat, ...]) -> None:
        self.version += 1
        self.seats = seats
        self.analysis: Analysis | None = None
        self.failed = False
        self._job: Cancellable | None = self._after(_SETTLING_SECONDS, self._begin)

    def next_person(self) -> None:
        self.stop()
        self._turn_to(self.people[(self.people.index(self.seats) + 1) % len(self.people)])

    def stop(self) -> None:
        if self._job:
            self._job.stop()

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
        self._allowance = decisions
        if not self._job:
            self._study_next()

    def _begin(self) -> None:
        self._job = self._think(Review(self.table.record(), self.seats), self._charted)

    def _charted(self, course: Course | None) -> None:
        self.version += 1
        self.failed = course is None
        if course:
            self.analysis = Analysis(course)
            self._note(course)
        self._study_next()

    def _note(self, course: Course) -> None:
        if self._note_round and self.table.scenario.leads_to:
            record = self.table.record()
            name = f"{derived_seed(record.seed, record.journal):032x}"[:12]
            before, after = (round(100 * course.chances[at]) for at in (0, -1))
            seat, box = self.seats[0], record.box.digest
            self._note_round(Round(name, record.scenario, seat, before, after, box))

    def _study_next(self) -> None:
        self._job = None
        if self.analysis and self._allowance and (decision := self.analysis.next_decision):
            self._allowance -= 1
            self._job = self._think(decision.study, partial(self._studied, decision))

    def _studied(self, decision: PastDecision, advice: list[Advice] | None) -> None:
        assert self.analysis
        self.version += 1
        self.analysis.judge(decision, advice)
        self._study_next()
