"""The coach: it goes through one player's decisions in the background, and ranks them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from engine.core.contract import Seat
from engine.core.shuffle import derived_seed
from engine.review import Course, PastDecision, Review
from engine.study import Advice
from engine.table import Table
from saves.rounds import Round
from tui.play.session import Cancellable
from tui.play.workers import Task

_SETTLING_SECONDS = 0.4  # Whoever goes straight on to the next round needs no worker.
_FEW_DECISIONS = 24  # More get a glance each, and only the costliest a full look.
_GLANCE = 0.1
_SECOND_LOOKS = 8


@dataclass(frozen=True, slots=True)
class Finding:
    decision: PastDecision
    played: Advice
    best: Advice
    thorough: bool

    @property
    def cost(self) -> float:
        """In chance of winning. Nothing, if that is within its error."""
        return 0.0 if self.played.is_about(self.best) else self.best.chance - self.played.chance

    @property
    def was_best(self) -> bool:
        return self.played is self.best


class Coach:
    def __init__(
        self,
        table: Table,
        people: Sequence[tuple[Seat, ...]],
        after: Callable[[float, Callable[[], object]], Cancellable],
        think: Callable[[Task[Any], Callable[[Any], object]], Cancellable],
        note_round: Callable[[Round], object] | None,
    ) -> None:
        """It takes the `people` one at a time. Only a player's own round is noted."""
        self.table, self.people = table, people
        self.version = 0  # It rises with all that the coach learns.
        self._after, self._think, self._note_round = after, think, note_round
        self._turn_to(people[0])

    def _turn_to(self, seats: tuple[Seat, ...]) -> None:
        self.version += 1
        self.seats = seats
        self.course: Course | None = None
        self.finished = self.failed = False
        self._findings: dict[int, Finding] = {}  # By move.
        self._next_move = self._second_looks = 0
        self._job = self._after(_SETTLING_SECONDS, self._begin)

    def next_person(self) -> None:
        self.stop()
        self._turn_to(self.people[(self.people.index(self.seats) + 1) % len(self.people)])

    def stop(self) -> None:
        self._job.stop()

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings.values())

    @property
    def certain(self) -> list[Finding]:
        """A glance is enough to call a move good, but not to fault it."""
        return [each for each in self.findings if each.thorough or not each.cost]

    @property
    def progress(self) -> float:
        if self.finished or not self.course:
            return float(self.finished)
        decisions = self.course.decisions
        return sum(each.move < self._next_move for each in decisions) / (len(decisions) + 1)

    def costliest(self) -> list[Finding]:
        """Only what has had a full look is called a mistake."""
        mistakes = (each for each in self.findings if each.cost and each.thorough)
        return sorted(mistakes, key=lambda each: -each.cost)

    def in_turn(self, turn: int) -> Finding | None:
        """The decision of that turn that is most worth a word."""
        own = (each for each in self.certain if each.decision.turn == turn)
        return max(own, key=lambda each: (each.cost, bool(each.played.preview.lines)), default=None)

    def _begin(self) -> None:
        self._job = self._think(Review(self.table.record(), self.seats), self._charted)

    def _charted(self, course: Course | None) -> None:
        self.course, self.failed = course, course is None
        self.finished = self.failed
        self.version += 1
        if course:
            self._note(course)
            self._go_on()

    def _note(self, course: Course) -> None:
        if self._note_round and self.table.scenario.leads_to:
            record = self.table.record()
            name = f"{derived_seed(record.seed, record.journal):032x}"[:12]
            before, after = (round(100 * course.chances[at]) for at in (0, -1))
            seat, box = self.seats[0], record.box.digest
            self._note_round(Round(name, record.scenario, seat, before, after, box))

    def _go_on(self) -> None:
        assert self.course
        decisions = self.course.decisions
        unsure = [each for each in self.findings if each.cost and not each.thorough]
        if following := next((each for each in decisions if each.move >= self._next_move), None):
            self._look_at(following, thorough=len(decisions) <= _FEW_DECISIONS)
        elif unsure and self._second_looks < _SECOND_LOOKS:
            self._second_looks += 1
            self._look_at(max(unsure, key=lambda each: each.cost).decision, thorough=True)
        else:
            self.finished = True

    def _look_at(self, decision: PastDecision, *, thorough: bool) -> None:
        study = replace(decision.study, effort=1.0 if thorough else _GLANCE)
        self._job = self._think(study, partial(self._judge, decision, thorough))

    def _judge(self, decision: PastDecision, thorough: bool, advice: list[Advice] | None) -> None:
        self.version += 1
        moves = decision.study.played
        same = (each for each in advice or () if each.run == moves[: len(each.run)])
        played = max(same, key=lambda each: len(each.run), default=None)
        if advice and played:
            self._findings[decision.move] = Finding(decision, played, advice[0], thorough)
        # The rest of a gesture is no decision of its own.
        self._next_move = max(self._next_move, decision.move + (len(played.run) if played else 1))
        self._go_on()
