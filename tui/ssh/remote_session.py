"""One screen at a table on the server. It plays back what is on disk, at its own pace."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError
from engine.shared_table import SharedTable, Still, Stop
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.pacing import Pacing
from tui.session import Mode, Session
from tui.ssh import places
from tui.ssh.room import Room
from tui.ssh.umpire import Umpire

if TYPE_CHECKING:
    from tui.ssh.visit import Visit

_LONGEST_BACKLOG = 1000  # Of moves not yet shown. Older ones are left to the log.


class RemoteSession(Session):
    table: SharedTable

    def __init__(
        self, visit: Visit, room: Room, game: OpenGame, pacing: Pacing, changed: Action
    ) -> None:
        self._visit, self._room = visit, room
        self._ahead: deque[Still] = deque(maxlen=_LONGEST_BACKLOG)
        self._sent = 0  # Own moves that are not yet on disk.
        self._still = False  # All has been shown.
        self._covered = False
        self._warned = ""
        self._question: object = None
        self.others = "Bots" if len(room.info.places) == len(self.viewer[:1]) else "Others"
        super().__init__(visit, game, pacing, changed)
        self._seats = self.viewer, self.present

    @property
    def viewer(self) -> tuple[Seat, ...]:
        place = places.playing(self._room.info, self._visit.player_id)
        return place.seats if place else ()

    @property
    def present(self) -> tuple[Seat, ...]:
        info = self._room.info
        place = places.playing(info, self._visit.player_id)
        return place.seats if place and not (place.stand_in or info.outcome) else ()

    @property
    def warning(self) -> str:
        return self._visit.warning

    @property
    def saved(self) -> bool:
        return not self._room.trouble

    def undo_is_free(self) -> bool | None:
        return super().undo_is_free() if self.present else None

    # Following the table

    def pause(self) -> None:
        """The others do not wait, so play goes on behind a dialog."""
        self._covered = True

    def resume(self) -> None:
        self._covered = False
        if self._paused:
            super().resume()
        elif self.mode is Mode.WATCHING and not self._lingering:
            self._go_on()

    def follow(self, stills: Sequence[Still]) -> bool:
        """Says whether the screen may have changed. Mostly it is busy with earlier moves."""
        self._ahead += stills
        before = self.view, self._still, self._warned
        if self._seats != (self.viewer, self.present):
            self._seats = self.viewer, self.present
            self.seat = next(iter(self.viewer), None)
            self._stop_timer()
            self._lingering = False
            self._catch_up()
            self._show(Mode.WATCHING)
        if self.mode is Mode.DECIDING and self._ahead:
            self._catch_up()
            if self._question == self._asked_now():  # The gesture under way still stands.
                self._look()
            else:
                self._show(Mode.WATCHING)
        if self.mode is Mode.WATCHING and not self._lingering:
            self._go_on()
        self._warned = self.warning
        return self.view is not before[0] or before[1:] != (False, self._warned)

    def _asked_now(self) -> object:
        table, seat = self.table, self.seat or ""
        return table.decision_number(seat), table.option_ids(seat)

    def _catch_up(self) -> None:
        while self._ahead:
            self._step()

    def _step(self) -> None:
        table = self.table
        undos, position = table.undos, table.log_position
        table.show(self._ahead.popleft(), self.viewer)
        if table.undos != undos:
            self._wound_back()
            if undoer := [seat for seat in table.to_act if seat not in self.viewer]:
                self._visit.company.note(f"{table.game.seat_names[undoer[0]]} has undone a move.")
        elif table.log_position != position:
            self._others_moved |= self._still or table.last_mover not in self.present
            self._still = False

    def _go_on(self) -> None:
        table = self.table
        while not (self._paused or self._sent):
            settled = not self._ahead
            own = [seat for seat in self.present if seat in table.to_act and settled]
            over = settled and table.result is not None
            stopped = settled and bool(self.own_stop)
            # Somebody else's reaction takes no visible time once it has been made.
            if (own or stopped or not table.is_reaction) and self._paused_to_show(
                asking=bool(own or stopped), over=over or (settled and self._awaits_others)
            ):
                self._still = False
                return
            if not settled:
                self._step()
                continue
            if own:
                self.seat = self.seat if self.seat in own else own[0]
                self._question = self._asked_now()
                self._show(Mode.DECIDING)
            elif over and not self._covered:
                self._show(Mode.OVER)
            else:
                self._wait()
            return

    @property
    def own_stop(self) -> Stop | None:
        stop = self.table.stop
        return stop if stop and stop.seat in self.present else None

    @property
    def _awaits_others(self) -> bool:
        info = self._room.info
        return bool(info.outcome) or not set(info.waiting) <= set(self.present)

    def _wait(self) -> None:
        self._still = bool(self.own_stop) or self._awaits_others
        if self._still:
            self._show(Mode.WATCHING)
            self._hurrying = False
        if self.own_stop:
            self._shell.new_question(unannounced=self._others_moved)
            self._others_moved = False
        self._room.demand_moves()

    # Own moves

    def _send(self, seat: Seat, move: Callable[[Umpire], object]) -> None:
        try:
            self._room.move(self._visit.player_id, seat, move)
        except BadInputError:  # Its words might name a hidden card.
            self._visit.company.note("Too late for that: the table has moved on.")
        self._sent += 1
        self._stop_timer()
        self._lingering = self._still = False
        self.mode = Mode.WATCHING
        self._changed()
        self._visit.when_shown(self._room, self._on_disk)

    def _on_disk(self) -> None:
        self._sent -= 1
        if self._ahead and not self._paused:
            self._step()  # Or he would see his own cards as they were.
        self._look()
        self._go_on()

    def choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        seat = self.seat
        assert seat is not None
        self._seen_until[self.table.person_at(seat)] = self.table.log_position
        self._send(seat, lambda umpire: umpire.choose(seat, run, answering, card))

    def act_freely(self, seat: Seat, option: Option) -> None:
        self._catch_up()
        self._send(seat, lambda umpire: umpire.act_freely(seat, option))

    def give_order(self, seat: Seat, card: str | None, order: str | None) -> None:
        self._send(seat, lambda umpire: umpire.give_order(seat, card, order))

    def pass_stop(self, stop: Stop) -> None:
        self._send(stop.seat, lambda umpire: umpire.pass_stop(stop))

    def pass_this_turn(self) -> None:
        seats, shown = self.viewer, self.table.log_position
        self._send(seats[0], lambda umpire: umpire.pass_this_turn(seats, shown))

    def undo(self, *, take_back: bool) -> None:
        seat = self.viewer[0]
        self._catch_up()
        self._send(seat, lambda umpire: umpire.undo(seat, take_back=take_back))
