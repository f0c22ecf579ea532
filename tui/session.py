"""One screen's way through a game: what is on show, and the pace at which others' play is shown."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Protocol

from engine.core.contract import Option, Seat
from engine.core.events import Line, Weight
from engine.core.words import capital
from saves.settings import Settings
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.pacing import Pacing, seconds_a_turn
from tui.page import Cancellable, Key, key
from tui.widgets.log import Entry, digest

if TYPE_CHECKING:
    from engine.replay import Replay

_RECENT_EVENTS = 400
_RECENT_LINES = 150
_LINES_IN_A_USUAL_TURN = 4


class Mode(Enum):
    DECIDING = auto()
    WATCHING = auto()  # Others are at play.
    HAND_OVER = auto()
    OVER = auto()


@dataclass
class Replayed(OpenGame):
    """A game that is only looked at, through a `ReplaySession`."""

    replay: Replay = field(kw_only=True)


class Surroundings(Protocol):
    """The part of a `Shell` that a session needs. Plain text has no pages, but it has this."""

    @property
    def settings(self) -> Settings: ...

    @property
    def warning(self) -> str: ...

    def new_question(self, *, unannounced: bool = False) -> None: ...

    def ring(self) -> None: ...

    def after(self, seconds: float, action: Action) -> Cancellable: ...

    def from_thread(self, action: Action) -> None: ...


class Session(ABC):
    others = "Bots"  # What those who play elsewhere are called.
    is_paced = True

    def __init__(
        self, shell: Surroundings, game: OpenGame, pacing: Pacing, changed: Action
    ) -> None:
        """`changed` is called whenever there is something new to show."""
        self._shell, self._pacing, self._changed = shell, pacing, changed
        self.game, self.table = game, game.table
        self.mode = Mode.WATCHING
        self.seat: Seat | None = next(iter(self.viewer), None)
        self._seen_until = {person: self.table.last_decided(person) for person in self.table.people}
        self._timer: Cancellable | None = None
        self._shown_until = self.table.log_position
        self._told: tuple[tuple[Seat, ...] | None, int, list[Line]] = None, 0, []
        self._paused = True
        self._lingering = self._hurrying = self._others_moved = False
        self._dwelling = 0.0
        self._look()

    # What is on screen. It changes only in `_look`, so half a bot's turn is never shown.

    view: Any
    log: list[Entry]
    changed_places: frozenset[str]
    latest: list[Line]
    looking_back: bool  # A turn that has ended is on screen.

    @property
    @abstractmethod
    def viewer(self) -> tuple[Seat, ...]:
        """The seats whose secrets may be on screen."""

    @property
    @abstractmethod
    def present(self) -> tuple[Seat, ...]:
        """The seats for which this keyboard may speak."""

    @property
    @abstractmethod
    def warning(self) -> str: ...

    @property
    @abstractmethod
    def saved(self) -> bool: ...

    def standstill(self, room: int) -> Row:
        """What the game waits for, if all has been shown and that is not at this keyboard."""
        return []

    @property
    def caption(self) -> Row:
        """It stands on the map."""
        return []

    @property
    def new_since(self) -> int:
        person = self.table.person_at(self.seat) if self.seat else ()
        return self._seen_until.get(person, self._shown_until)

    def _look(self) -> None:
        table = self.table
        self.view = table.view(self.viewer)
        self.looking_back = False
        lines = self._recent_lines()
        self.log = digest(lines)
        self.latest = [line for line in lines if line.number >= self._shown_until]
        fresh = self.latest if self.mode is Mode.WATCHING else lines
        since = self.new_since
        self.changed_places = frozenset(
            line.place for line in fresh if line.place and line.number >= since
        )

    def _recent_lines(self) -> list[Line]:
        """The end of the log. Turns that were told before are not told again."""
        table, viewer = self.table, self.viewer
        told_to, until, lines = self._told
        if told_to != viewer:
            until, lines = max(0, table.log_position - _RECENT_EVENTS), []
        lines = lines[-_RECENT_LINES:] + table.log(viewer, until)
        until = max(until, table.turn_began)
        self._told = viewer, until, [line for line in lines if line.number < until]
        return lines

    def _show(self, mode: Mode) -> None:
        self.mode = mode
        self._look()
        self._shown_until = self.table.log_position
        if mode is not Mode.WATCHING:
            self._shell.new_question(unannounced=self._others_moved)
            if self._others_moved:
                self._shell.ring()
            self._hurrying = self._others_moved = False
        self._changed()

    def _wound_back(self) -> None:
        """Forget what was shown of moves that have been undone."""
        self._stop_timer()
        self._told = None, 0, []
        self._lingering = self._others_moved = False
        self._shown_until = self.table.log_position
        for person, until in self._seen_until.items():
            self._seen_until[person] = min(until, self.table.last_decided(person))

    # The pace

    @abstractmethod
    def _go_on(self) -> None:
        """Let play run until something is worth showing, or somebody must decide."""

    def resume(self) -> None:
        if self._paused:
            self._paused = False
            if self.mode is Mode.WATCHING:
                self._linger() if self._lingering else self._go_on()

    def pause(self) -> None:
        self._paused = True
        self._stop_timer()

    def close(self) -> None:
        self._paused = True
        self._stop_timer()

    def _paused_to_show(self, *, asking: bool, over: bool) -> bool:
        """Put what has happened on screen for a while, if it is worth that."""
        if not self._worth_a_pause(asking, over):
            return False
        ended = self.table.turn_began >= self._shown_until
        self._show(Mode.WATCHING)
        self.looking_back = ended
        self._linger()
        return True

    def _worth_a_pause(self, asking: bool, over: bool) -> bool:
        table = self.table
        if seconds_a_turn(self._shell.settings) == 0:
            return False
        self._dwelling = self._pacing.dwelling(table, self._shown_until)
        if self._dwelling:
            self._others_moved = True
            return True
        if self._hurrying or (asking and not self._others_moved):
            return False
        finished = table.log_position
        if not over:
            finished = self._pacing.finished_until(table, self.view, asking=asking)
        return any(
            line.weight in (Weight.ACTION, Weight.EFFECT) and line.number < finished
            for line in table.log((), self._shown_until)
        )

    def _linger(self) -> None:
        self._stop_timer()
        self._lingering = True
        seconds = seconds_a_turn(self._shell.settings)
        if seconds is not None and not self._paused:
            lines = sum(line.weight is not Weight.ROUTINE for line in self.latest)
            least = self._dwelling or self._pacing.shortest_showing
            share = min(2.5, max(least, lines / _LINES_IN_A_USUAL_TURN))
            share = share if self._others_moved else 0.5
            self._timer = self._shell.after(seconds * share or 0.01, self.next_move)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def next_move(self) -> None:
        if self.mode is Mode.WATCHING and not self._paused:
            self._stop_timer()
            self._lingering = False
            self._go_on()

    def hurry(self) -> None:
        """Skip to the next decision of a person."""
        self._hurrying = True
        self.next_move()

    def pace_changed(self) -> None:
        if self._lingering:
            self._linger()

    def waiting_keys(self) -> list[Key]:
        """For when no decision is on screen."""
        skip = "skip to my turn" if self.present else "skip to the end"
        return [key("space", self.next_move, "next move"), key("enter", self.hurry, skip)]

    # A person's moves

    def undo_is_free(self) -> bool | None:
        """As `Table.undo_is_free`, for the person whose cards are on screen."""
        return self.table.undo_is_free(self.seat) if self.seat and self.viewer else None

    def why_no_undo(self) -> str:
        seat = self.seat if self.viewer and self.present else None
        return f"{capital(self.table.why_no_undo(seat))}."

    @abstractmethod
    def choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        """Send a gesture for this card."""

    @abstractmethod
    def act_freely(self, seat: Seat, option: Option) -> None:
        """A free action, which may come out of turn."""

    @abstractmethod
    def give_order(self, seat: Seat, card: str | None, order: str | None) -> None: ...

    @abstractmethod
    def pass_this_turn(self) -> None: ...

    @abstractmethod
    def undo(self, *, take_back: bool) -> None: ...
