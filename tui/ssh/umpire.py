"""The flow of a game on the server: people's moves, the bots, and the discreet stops."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError, StaleChoiceError
from engine.orders import MUTED_FOR_TURN
from engine.shared_table import SharedTable, Still, Stop
from tui.bot_play import BotPlay
from tui.intention import Intention
from tui.ssh.trails import Steps, steps_at_table
from tui.workers import Think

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
        self._moved, self._discreet = moved, discreet
        self._bots = BotPlay(table, think)
        self._intention = Intention(table)
        self._stops: list[Stop] = []
        self._looked_until = max(0, table.log_position - held)
        self._demanded = 0
        self._halted = False
        self._latest: Still | None = None
        self._attempt: tuple[Seat, Sequence[Option]] | None = None  # A person's, since then.

    @property
    def busy(self) -> bool:
        return self._bots.thinking

    @property
    def held(self) -> int:
        """How many events lie behind the present stop, its own included."""
        return self.table.log_position - self._stops[0].number if self._stops else 0

    def waiting(self) -> tuple[Seat, ...]:
        if self._stops:
            return (self._stops[0].seat,)
        return tuple(seat for seat in self.table.to_act if not self._bots.level_at(seat))

    def offered(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.table.to_answer if not self._bots.level_at(seat))

    def steps(self) -> Steps:
        """After a fault: from the last moment that was whole."""
        table = self.table
        if self._latest:
            table = table.follower(self._latest, table.holders)
        return steps_at_table(table, self._bots.stand_ins, self._attempt)

    # The flow of play

    def seat(self, stand_ins: Mapping[Seat, str], *, halted: bool) -> None:
        """Say for whom bots play, and whether the game has been given up."""
        if stand_ins != self._bots.stand_ins or halted:
            self._bots.stop()
            self._intention.drop()
            self.table.close_undo()
        self._bots.stand_ins, self._halted = stand_ins, halted
        self._go_on()

    def react_for(self, stand_ins: Mapping[Seat, str]) -> None:
        """Say for whom bots answer reactions only. It counts from the next call of `seat`."""
        if stand_ins != self._bots.for_reactions:
            self._bots.stop()
        self._bots.for_reactions = stand_ins

    def demand_moves(self) -> None:
        """Bots with no person to wait for play only as fast as somebody watches."""
        if self._unattended and not (self._demanded or self._halted or self.table.result):
            self._demanded = _MOVES_ON_DEMAND
            self._go_on()

    @property
    def _unattended(self) -> bool:
        return all(map(self._bots.level_at, self.table.holders))

    def _go_on(self) -> None:
        table = self.table
        while not (stop := self._next_stop()):
            seat = self._next_seat()
            level = self._bots.level_at(seat) if seat else None
            if seat and not level and self._intention.carry_on(seat):
                continue
            # No screen hears that a bot was asked for a reaction.
            if not (level and table.is_reaction):
                self._pass_on(table.still())
                if not level or self._bots.thinking or (self._unattended and not self._demanded):
                    return
            assert seat
            if not self._bots.move(seat, self._after_thinking):
                return
            self._count_move()
        self._pass_on(table.still(stop))

    def _pass_on(self, still: Still) -> None:
        self._latest, self._attempt = still, None
        self._moved(still)

    def _next_stop(self) -> Stop | None:
        if self._discreet and not self._halted:
            self._stops += self.table.stops(self._looked_until)
        self._looked_until = self.table.log_position
        self._stops = [stop for stop in self._stops if not self._bots.level_at(stop.seat)]
        self._stops = [stop for stop in self._stops if stop.seat not in self._bots.for_reactions]
        return next(iter(self._stops), None)

    def _next_seat(self) -> Seat | None:
        seat = self._bots.next_seat() or next(iter(self.table.to_act), None)
        return None if self._halted else seat

    def stop_thinking(self) -> None:
        self._bots.stop()

    def _after_thinking(self) -> None:
        self._count_move()
        self._go_on()

    def _count_move(self) -> None:
        self._demanded = max(0, self._demanded - 1)

    # A person's moves. The caller has checked that the seats are his.

    def _check_no_stop(self) -> None:
        if self._stops:
            raise StaleChoiceError("the game is waiting for reactions")

    @contextmanager
    def _attempting(self, seat: Seat, run: Sequence[Option]) -> Iterator[None]:
        self._attempt = seat, run
        try:
            yield
        except BadInputError:
            self._attempt = None
            raise

    def choose(self, seat: Seat, run: Sequence[Option], answering: int, card: str | None) -> None:
        self._check_no_stop()
        with self._attempting(seat, run):
            self._intention.choose(seat, run, answering, card)
        self._bots.stop()
        self._go_on()

    def act_freely(self, seat: Seat, option: Option) -> None:
        self._check_no_stop()
        with self._attempting(seat, [option]):
            self.table.choose(seat, option)
        self._bots.stop()
        self._go_on()

    def give_order(self, seat: Seat, card: str | None, order: str | None) -> None:
        self.table.give_order(seat, card, order)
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
                table.give_order(seat, None, MUTED_FOR_TURN)
        self._go_on()

    def undo(self, seat: Seat, *, take_back: bool) -> None:
        if self._stops:
            raise BadInputError(self.table.why_no_undo(seat))
        self.table.undo(seat, take_back=take_back)
        self._bots.stop()
        self._intention.drop()
        self._looked_until = self.table.log_position
        self._go_on()
