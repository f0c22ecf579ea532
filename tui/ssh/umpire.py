"""The flow of a game on the server: people's moves, the bots, and the discreet stops."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError, StaleChoiceError
from engine.orders import MUTED_FOR_TURN
from engine.scenarios import HUMAN
from engine.shared_table import SharedTable, Still, Stop
from engine.table import BotTask
from tui.intention import Intention
from tui.workers import Think, answers_at_once

_MOVES_ON_DEMAND = 8


class Umpire:
    def __init__(
        self,
        table: SharedTable,
        think: Think,
        moved: Callable[[Still], object],
        *,
        discreet: bool,
        held: int = 0,
    ) -> None:
        """`moved` is given each moment that a screen may show."""
        self.table = table
        self._think, self._moved, self._discreet = think, moved, discreet
        self._stand_ins: Mapping[Seat, str] = {}
        self._intention = Intention(table)
        self._thinking: BotTask | None = None
        self._stops: list[Stop] = []
        self._looked_until = max(0, table.log_position - held)
        self._demanded = 0
        self._halted = False

    @property
    def busy(self) -> bool:
        return self._thinking is not None

    @property
    def held(self) -> int:
        """How many events lie behind the present stop, its own included."""
        return self.table.log_position - self._stops[0].number if self._stops else 0

    def waiting(self) -> tuple[Seat, ...]:
        if self._stops:
            return (self._stops[0].seat,)
        return tuple(seat for seat in self.table.to_act if not self._bot_at(seat))

    def offered(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.table.to_answer if not self._bot_at(seat))

    def _bot_at(self, seat: Seat) -> str | None:
        holder = self.table.holders[seat]
        return self._stand_ins.get(seat) if holder == HUMAN else holder

    # The flow of play

    def seat(self, stand_ins: Mapping[Seat, str], *, halted: bool) -> None:
        """Say for whom bots play, and whether the game has been given up."""
        if stand_ins != self._stand_ins or halted:
            self._thinking = None
            self._intention.drop()
            self.table.close_undo()
        self._stand_ins, self._halted = stand_ins, halted
        self._go_on()

    def demand_moves(self) -> None:
        """Bots with no person to wait for play only as fast as somebody watches."""
        if self._unattended and not (self._demanded or self._halted or self.table.result):
            self._demanded = _MOVES_ON_DEMAND
            self._go_on()

    @property
    def _unattended(self) -> bool:
        return all(map(self._bot_at, self.table.holders))

    def _go_on(self) -> None:
        table = self.table
        while not (stop := self._next_stop()):
            seat = self._next_seat()
            level = self._bot_at(seat) if seat else None
            if seat and not level and self._intention.carry_on(seat):
                continue
            # No screen hears that a bot was asked for a reaction.
            if not (level and table.is_reaction):
                self._moved(table.still())
                if not level or self._thinking or (self._unattended and not self._demanded):
                    return
            assert seat
            task = table.bot_task(seat, level)
            if not answers_at_once(table, task):
                self._thinking = task
                self._think(task, partial(self._thought, task))
                return
            self._move_bot(task, task.think())
        self._moved(table.still(stop))

    def _next_stop(self) -> Stop | None:
        if self._discreet and not self._halted:
            self._stops += self.table.stops(self._looked_until)
        self._looked_until = self.table.log_position
        self._stops = [stop for stop in self._stops if not self._bot_at(stop.seat)]
        return next(iter(self._stops), None)

    def _next_seat(self) -> Seat | None:
        table = self.table
        seats = (*filter(self._bot_at, (*table.to_answer, *table.to_act)), *table.to_act)
        return None if self._halted else next(iter(seats), None)

    def _thought(self, task: BotTask, option: Option) -> None:
        if self._thinking is task:
            self._thinking = None
            self._move_bot(task, option)
            self._go_on()

    def _move_bot(self, task: BotTask, option: Option) -> None:
        self._demanded = max(0, self._demanded - 1)
        try:
            self.table.choose(task.seat, option, answering=task.answering)
        except BadInputError as error:  # It is no person's mistake, and must not pass for one.
            raise RuntimeError(f"the {task.level} bot chose {option!r}") from error

    # A person's moves. The caller has checked that the seats are his.

    def _check_no_stop(self) -> None:
        if self._stops:
            raise StaleChoiceError("the game is waiting for reactions")

    def choose(self, seat: Seat, run: Sequence[Option], answering: int, card: str | None) -> None:
        self._check_no_stop()
        self._intention.choose(seat, run, answering, card)
        self._thinking = None  # What it is thinking of may no longer be allowed.
        self._go_on()

    def act_freely(self, seat: Seat, option: Option) -> None:
        self._check_no_stop()
        self.table.choose(seat, option)
        self._thinking = None
        self._go_on()

    def mute(self, seat: Seat, card: str | None, muting: str | None) -> None:
        self.table.mute(seat, card, muting)
        self._go_on()

    def pass_stop(self, stop: Stop) -> None:
        if self._stops[:1] != [stop]:
            raise StaleChoiceError("that decision has already been made")
        del self._stops[0]
        self._go_on()

    def pass_this_turn(self, seats: Collection[Seat], log_position: int) -> None:
        """Of the turn on his screen. Behind a stop the table may be in the next one already."""
        table, shown = self.table, log_position - 1
        self._stops = [
            stop
            for stop in self._stops
            if stop.seat not in seats or not table.same_turn(shown, stop.number)
        ]
        for seat in sorted(seats, key=lambda seat: seat in table.to_act):
            if table.same_turn(shown, table.log_position - 1):
                table.mute(seat, None, MUTED_FOR_TURN)
        self._go_on()

    def undo(self, seat: Seat, *, take_back: bool) -> None:
        if self._stops:
            raise BadInputError("there is no move that can be undone")
        self.table.undo(seat, take_back=take_back)
        self._thinking = None
        self._intention.drop()
        self._looked_until = self.table.log_position
        self._go_on()
