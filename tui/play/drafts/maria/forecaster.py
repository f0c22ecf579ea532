"""Sounding out the bots in a worker, so that no key waits for a deal to be played out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.core.contract import Option, Seat
from engine.maria.queries.sounding import Forecast, forecast_of, sounded
from engine.scenarios import HUMAN, RANDOM
from engine.table import BotTask, Table
from tui.play.studies import Studies

_Question = tuple[Seat, Option]  # Whom a proposal is for, and the proposal.


class Forecaster:
    """It asks one thing at a time. Of those that come up meanwhile, only the last is asked."""

    def __init__(self, table: Table, seat: Seat, studies: Studies) -> None:
        self._holders, self._task, self._studies = table.holders, table.bot_task(seat), studies
        self._known: dict[Option, Forecast | None] = {}
        self._wanted: tuple[_Question, Callable[[], object]] | None = None
        self.thinking = False

    def speaks_for(self, seat: Seat) -> bool:
        return self._holders[seat] not in (HUMAN, RANDOM)

    def has_answered(self, proposal: Option) -> bool:
        return proposal in self._known

    def known(self, proposal: Option) -> Forecast | None:
        """None also if the bot failed."""
        return self._known.get(proposal)

    def ask(self, to: Seat, proposal: Option, then: Callable[[], object]) -> None:
        """`then` is called once the answer is known, and never at once."""
        self._wanted = (to, proposal), then
        if not self.thinking:
            self.thinking, task = True, self._task_for(to, proposal)
            self._studies.think(task, partial(self._thought, task, proposal))

    def at_once(self, to: Seat, proposal: Option) -> Forecast:
        """Only for a deal with no promise on the map, which takes the bot one look."""
        task = self._task_for(to, proposal)
        self._known[proposal] = forecast = forecast_of(task.state, task.think())
        return forecast

    def _task_for(self, to: Seat, proposal: Option) -> BotTask:
        state = sounded(self._task.state, self._task.seat, proposal)
        return replace(self._task, level=self._holders[to], state=state, seat=to)

    def _thought(self, task: BotTask, proposal: Option, answer: Option | None) -> None:
        self._known[proposal] = forecast_of(task.state, answer) if answer else None
        assert self._wanted
        self.thinking, (question, then) = False, self._wanted
        if self.has_answered(question[1]):
            then()
        else:
            self.ask(*question, then)
