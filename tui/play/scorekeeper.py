"""One player's practice round: judged while he plays, and put among his results at the end."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from math import inf
from typing import TYPE_CHECKING, Any

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError
from engine.core.shuffle import derived_seed
from engine.practice.deal import deal_of
from engine.record import Record
from engine.table import Table
from tui.play.daily import marks_of
from tui.play.surroundings import Surroundings
from tui.play.workers import Cancellable, Task

if TYPE_CHECKING:  # No round needs these to start.
    from engine.review import Finding
    from saves.progress import Daily, Round
    from tui.play.coach import Coach

_FRAME_SECONDS = 0.05  # His move is shown first.
_LOOKED_BACK = 5  # Rounds. So a start never has much to do, and a lost save is soon forgotten.


class Scorekeeper:
    effort = 1.0

    def __init__(
        self,
        shell: Surroundings,
        table: Table,
        seats: tuple[Seat, ...],
        name: str,
        *,
        thinks_ahead: bool,
    ) -> None:
        """`name` is that of the game's file."""
        self._shell, self._table, self._seats = shell, table, seats
        self._thinks_ahead = thinks_ahead
        self._think = shell.studies.think_on if thinks_ahead else shell.studies.think
        self.coach: Coach | None = None  # Of the round so far.
        self.has_given_verdicts = False
        self._awaited: int | None = None  # The first of the moves that are due a verdict.
        self._is_over, self._studying = False, 0
        self._round: Round | None = None
        self._name, self.deal = name, deal_of(table)
        self.is_daily = self.deal is not None and self.deal.day is not None
        self.repeats_daily = bool(
            self.deal and self.is_daily and shell.dailies.opened(self.deal, name)
        )

    # While he plays

    def sending(self, seat: Seat, run: Sequence[Option]) -> None:
        """Its study begins at once, since it may be the last move. Quick keys queue no more."""
        table, studies = self._table, self._shell.studies
        if self._thinks_ahead and len(table.people) == 1:
            study = replace(table.study(seat), played=tuple(run), effort=self.effort)
            if not self._studying or studies.has_begun(study):
                self._studying += 1
                studies.think_meanwhile(study, self._studied)

    def _studied(self, advice: object) -> None:
        self._studying -= 1

    def moved(self, first: int) -> None:
        """He has made the journal's moves from this one on."""
        shell, table = self._shell, self._table
        if len(table.people) > 1:  # A verdict, or a worker's load, might tell them his cards.
            return
        self._awaited = first if shell.settings.verdicts else None
        if shell.settings.verdicts:
            self.has_given_verdicts = True
            self._judge(self._think, _FRAME_SECONDS)
        elif self._thinks_ahead and set(table.to_act).isdisjoint(self._seats):
            self._judge(shell.studies.think_meanwhile, _FRAME_SECONDS)

    def _judge(
        self, think: Callable[[Task[Any], Callable[[Any], object]], Cancellable], pause: float
    ) -> None:
        """From the start again, but what was measured and studied before is known."""
        from tui.play.coach import Coach

        if self.coach:
            self.coach.wind_down()
        self.coach = Coach(
            self._table,
            [self._seats],
            self._shell,
            think=think,
            effort=self.effort,
            pause=pause,
            learnt=self._learnt,
            earlier=self.coach.measures if self.coach else None,
        )

    @property
    def verdict(self) -> Finding | None:
        """Of his latest move, once that is judged."""
        if self._awaited is None or not (self.coach and self.coach.analysis):
            return None
        analysis, first = self.coach.analysis, self._awaited
        latest = (each for each in analysis.findings if each.last_move >= first)
        worst = max(latest, key=lambda each: each.slip, default=None)
        return worst if analysis.has_judged(first - 1, inf) else None

    @property
    def owes_a_verdict(self) -> bool:
        is_thinking = bool(self.coach and self.coach.thinking)
        return self._awaited is not None and is_thinking and not self.verdict

    @property
    def owes_the_score(self) -> bool:
        return self._is_over and bool(self.coach and self.coach.thinking)

    def close(self) -> None:
        """A finished round is scored even if he goes straight on."""
        if self.coach and not self._is_over:
            self.coach.stop()

    # At the end

    def finish(self) -> None:
        from tui.play.coach import SETTLING_SECONDS

        if not self._is_over:
            self._is_over, self._round = True, self._as_round(self._table.record())
            self._shell.progress.note(self._round)  # If he quits now, it is scored next time.
            if self.deal and self.is_daily:
                self._shell.dailies.finished(self.deal)
            self._judge(self._think, 0 if self.coach else SETTLING_SECONDS)

    @property
    def is_aided(self) -> bool:
        return self._table.is_aided or bool(self._round and self._round.aided)

    def _learnt(self) -> None:
        from engine.puzzles.themes import Losses
        from tui.play.own_mistakes import keep_mistakes

        coach, progress = self.coach, self._shell.progress
        if not (self._round and coach and coach.finished and (analysis := coach.analysis)):
            return
        if self._round.score is None:
            before, after = (round(100 * analysis.story.chances[at]) for at in (0, -1))
            self._round = replace(self._round, before=before, after=after)
            if analysis.findings:
                luck = round(100 * analysis.story.deal, 1)
                self._round = replace(self._round, score=analysis.score, luck=luck)
            progress.note(self._round)
            if mistakes := analysis.costliest():
                self._shell.studies.think(Losses.of(mistakes), self._note_losses)
                keep_mistakes(self._shell, coach)
        if self.deal and self.is_daily and self._round.score is not None:
            score, marks = self._round.score, marks_of(analysis.findings)
            self._shell.dailies.scored(self.deal, self._name, score, marks, aided=self.is_aided)

    @property
    def daily(self) -> Daily | None:
        """The first attempt at this deal, if it is a day's and has its score."""
        first = self._shell.dailies.attempt(self.deal.day) if self.deal and self.is_daily else None
        return first if first and first.score is not None else None

    def _note_losses(self, losses: Mapping[str, float] | None) -> None:
        if losses and self._round:
            self._shell.progress.note(replace(self._round, losses=losses))

    def _as_round(self, record: Record) -> Round:
        """One that has its score keeps it, however often it is looked at."""
        from saves.progress import Round

        progress = self._shell.progress
        name = _digest(record.seed, record.journal)
        if (known := progress.round(name)) and known.score is not None:
            return known
        cards = _digest(record.seed, record.scenario, record.start)
        earlier = takewhile(lambda each: each.game != name, progress.rounds)
        seen = self.repeats_daily or any(each.cards == cards for each in earlier)
        seat, box = self._seats[0], record.box.digest
        played = Round(name, record.scenario, seat, box=box, cards=cards, save=self._name)
        code = self.deal and self.deal.code
        return replace(played, aided=self._table.is_aided or seen, deal=code or "")


def score_rounds_left(
    shell: Surroundings, find: Callable[[str, Callable[[Table], object]], object]
) -> None:
    """The latest that he quit before their score. `find` gives a save's table, if it can."""

    def score(left: Round, table: Table) -> None:
        record = table.record()
        if table.result and _digest(record.seed, record.journal) == left.game:
            seats = table.person_at(left.seat)
            Scorekeeper(shell, table, seats, left.save, thinks_ahead=True).finish()

    for each in shell.progress.rounds[-_LOOKED_BACK:]:
        if each.save and each.after is None:
            find(each.save, partial(score, each))


def saved_table(name: str, then: Callable[[Table], object]) -> None:
    """At home."""
    from saves.listing import save_named
    from saves.store import open_game

    with suppress(BadInputError):  # The list of saved games tells of a damaged one.
        if path := save_named(name):
            then(open_game(path).table)


def _digest(seed: int, *parts: object) -> str:
    return f"{derived_seed(seed, *parts):032x}"[:12]
