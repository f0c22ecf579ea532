"""The bots of one table, at home or on a server: which is to move, and making its move."""

from collections.abc import Callable, Mapping

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError
from engine.scenarios import HUMAN
from engine.table import BotTask, Table
from tui.play.workers import Job, Think, answers_at_once


class BotPlay:
    def __init__(self, table: Table, think: Think) -> None:
        self.stand_ins: Mapping[Seat, str] = {}  # The levels of bots that play for people.
        self.for_reactions: Mapping[Seat, str] = {}  # Of those that only react for them.
        self._table, self._think = table, think
        self._job: Job[Option] | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def level_at(self, seat: Seat) -> str | None:
        """None where a person decides."""
        holder = self._table.holders[seat]
        if holder != HUMAN:
            return holder
        if seat in self.for_reactions and self._table.is_reaction:
            return self.for_reactions[seat]
        return self.stand_ins.get(seat)

    def get_ready(self) -> None:
        """Before any move of a person's, so that the wait for loading does not mark a reaction."""
        table = self._table
        if table.game.has_reactions and any(map(self.level_at, table.holders)):
            table.scenario.load_bots()

    def next_seat(self) -> Seat | None:
        """Bots go before people, and answer offers before they play on."""
        return next(filter(self.level_at, (*self._table.to_answer, *self._table.to_act)), None)

    def move(self, seat: Seat, later: Callable[[], object]) -> bool:
        """Says whether the move was made at once. If not, `later` is called when it has been."""
        task = self._table.bot_task(seat, level=self.level_at(seat))
        if answers_at_once(self._table, task):
            self._play(task, None)
            return True

        def thought(option: Option | None) -> None:
            self._job = None
            self._play(task, option)
            later()

        self._job = self._think(task, thought)
        return False

    def stop(self) -> None:
        """For when what a bot is thinking of may no longer be allowed."""
        if self._job:
            self._job.stop()
            self._job = None

    def _play(self, task: BotTask, option: Option | None) -> None:
        try:
            option = option or task.think()
            self._table.choose(task.seat, option, answering=task.answering)
        except BadInputError as error:  # It is no person's mistake, and must not pass for one.
            raise RuntimeError(f"the {task.level} bot chose {option!r}") from error
