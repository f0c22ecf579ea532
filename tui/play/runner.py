"""The flow of a game: people's moves, undo, standing orders, the bots, and the discreet stops."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol

from engine.core.contract import PASS, Option, Seat
from engine.core.errors import BadInputError, StaleChoiceError
from engine.core.topics import ALL, MUTED_FOR_TURN, Order
from engine.shared_table import SharedTable, Snapshot, Stop
from tui.play.bot_play import BotPlay
from tui.play.pending_move import PendingMove

_UNATTENDED_MOVES = 8  # For each demand, where every demand waits for the disk.

Attempt = tuple[Seat, Sequence[Option]]


class Store(Protocol):
    def keep(self, snapshot: Snapshot) -> None:
        """Save the game as it stands, and then pass this moment on to those who follow it."""


class GameRunner:
    def __init__(
        self,
        table: SharedTable,
        bots: BotPlay,
        store: Store,
        *,
        discreet: bool,
        held: int = 0,
        on_demand: bool = False,
    ) -> None:
        """With `on_demand` each move of a bot waits for `demand_moves`, except a reaction."""
        self.table = table
        self._bots, self._store, self._on_demand = bots, store, on_demand
        if table.stand_in:
            bots.stand_ins = _stand_ins(table)
        self._discreet = discreet and len(table.people) > 1
        self._declined: Stop | None = None  # Passed in the open, with all that it would ask.
        self._pending = PendingMove(table)
        self._stops: list[Stop] = []
        self._looked_until = max(0, table.log_position - held)
        self._demanded = 0
        self._halted = False
        self._latest: Snapshot | None = None
        self._attempt: Attempt | None = None  # A person's, since then.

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

    def before_fault(self) -> tuple[SharedTable, Mapping[Seat, str], Attempt | None]:
        """The last moment that was whole, the bots that play for people, and a move since."""
        table = self.table
        if self._latest:
            table = table.follower(self._latest, table.holders)
        return table, self._bots.stand_ins, self._attempt

    # The flow of play

    def begin(self) -> None:
        self._go_on()

    def seat(self, stand_ins: Mapping[Seat, str], *, halted: bool) -> None:
        """Say for whom bots play, and whether the game has been given up."""
        if stand_ins and self.table.aid_would_mark:
            self.table.aided = True
        if stand_ins != self._bots.stand_ins or halted:
            self.stop_thinking()
            self._pending.drop()
            self.table.close_undo()
        self._bots.stand_ins, self._halted = stand_ins, halted
        self.table.aided |= bool(stand_ins) and self.table.aid_would_mark
        self._go_on()

    def react_for(self, stand_ins: Mapping[Seat, str]) -> None:
        """Say for whom bots answer reactions only. It counts from the next call of `seat`."""
        if stand_ins != self._bots.for_reactions:
            self.stop_thinking()
        self._bots.for_reactions = stand_ins

    def bot_to_move(self) -> Seat | None:
        return None if self._halted or self._stops else self._bots.next_seat()

    def demand_moves(self) -> None:
        """At home, and with no person to wait for, bots play only as fast as somebody watches."""
        if self._awaits_demand and not self.busy and (seat := self.bot_to_move()):
            self._demanded = 1 if self._on_demand else _UNATTENDED_MOVES
            if self._bots.move(seat, self._after_bots_move):
                self._after_bots_move()

    @property
    def _awaits_demand(self) -> bool:
        unattended = all(map(self._bots.level_at, self.table.holders))
        return (self._on_demand or unattended) and not self._demanded

    def _go_on(self) -> None:
        table = self.table
        while not (stop := self._next_stop()):
            seat = self._next_seat()
            level = self._bots.level_at(seat) if seat else None
            if seat and not level and self._answers_for(seat):
                continue
            bot = self.bot_to_move()
            # No screen hears that a bot was asked for a reaction.
            if not (bot and table.is_reaction):
                self._pass_on(table.snapshot())
                if not bot or self.busy or self._awaits_demand:
                    return
            if not self._bots.move(bot, self._after_bots_move):
                return
            self._count_move()
        self._pass_on(table.snapshot(stop))

    def _answers_for(self, seat: Seat) -> bool:
        """Take a decision that this person has in effect made already. Says whether he had."""
        table = self.table
        if self._declined and table.real_stop == self._declined:
            table.choose(seat, PASS)
            return True
        return self._pending.carry_on(seat)

    def _pass_on(self, snapshot: Snapshot) -> None:
        self._latest, self._attempt, self._declined = snapshot, None, None
        self._store.keep(snapshot)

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
        self._demanded = 0

    def _after_bots_move(self) -> None:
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
        self._bots.get_ready()
        with self._attempting(seat, run):
            self._pending.choose(seat, run, answering, card)
        self.stop_thinking()
        self._go_on()

    def act_freely(self, seat: Seat, option: Option) -> None:
        self._check_no_stop()
        with self._attempting(seat, [option]):
            self.table.choose(seat, option)
        self.stop_thinking()
        self._go_on()

    def give_orders(self, orders: Mapping[tuple[Seat, str], Order]) -> None:
        moves = self.table.moves_made
        self.table.give_orders(orders)
        if self.table.moves_made != moves:
            self.stop_thinking()
        # They end a stop as they would a real question, so that the two look alike.
        self._stops = list(filter(self.table.is_still_due, self._stops))
        self._go_on()

    def pass_stop(self, stop: Stop) -> None:
        if self._stops[:1] != [stop]:
            raise StaleChoiceError("that decision has already been made")
        del self._stops[0]
        self._go_on()

    def pass_openly(self) -> None:
        """Decline all that the present stop would ask, so that it is one pass whatever he holds."""
        if self._stops:
            del self._stops[0]
        else:
            self._declined = self.table.real_stop
            self.table.choose(self.table.to_act[0], PASS)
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
                table.give_order(seat, ALL, Order(MUTED_FOR_TURN))
        self._go_on()

    def note_aid(self) -> None:
        self.table.aided = True
        self._go_on()

    def resign(self) -> None:
        self.table.resign()
        self.seat({}, halted=True)

    def hand_over(self, level: str) -> None:
        """A bot plays on for a lone player. With no level, he takes his seats back."""
        self.table.hand_over(level)
        self.seat(_stand_ins(self.table), halted=False)

    def undo(self, seat: Seat, *, take_back: bool, aided: bool = False) -> None:
        if self._stops:
            raise BadInputError(self.table.why_no_undo(seat))
        self.table.undo(seat, take_back=take_back)
        self.table.aided |= aided
        self.stop_thinking()
        self._pending.drop()
        self._looked_until = self.table.log_position
        self._go_on()


def _stand_ins(table: SharedTable) -> dict[Seat, str]:
    return {seat: table.stand_in for person in table.people for seat in person if table.stand_in}
