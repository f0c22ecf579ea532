"""A game at one keyboard: the bots' pace, hand-overs between people, and saving."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import Any

from engine.core.contract import Option, Seat
from engine.core.errors import IllegalOptionError
from engine.core.events import Line, Weight
from engine.scenarios import HUMAN, RANDOM
from engine.table import BotTask
from saves.autosave import Autosaver
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.page import Cancellable, Shell
from tui.widgets.log import Entry, digest

PACES = (("on Space", None), ("slow", 3.0), ("normal", 1.6), ("fast", 0.7), ("at once", 0.0))
"""The name of each pace, and how long a bot's turn stays on screen."""

_RECENT_EVENTS = 400
_RECENT_LINES = 150
_LINES_IN_A_USUAL_TURN = 4


class Mode(Enum):
    DECIDING = auto()
    WATCHING = auto()  # Bots are at play.
    HAND_OVER = auto()
    OVER = auto()


class Session:
    shortest_showing = 1.0  # Of a bot's play, as a share of the pace.

    def __init__(self, shell: Shell, game: OpenGame, changed: Action) -> None:
        """`changed` is called whenever there is something new to show."""
        self._shell, self._changed = shell, changed
        self.game, self.table = game, game.table
        self._saver = Autosaver(game, lambda _: shell.from_thread(lambda: None))
        self.mode = Mode.WATCHING
        people = self.table.people
        self._at_keyboard: tuple[Seat, ...] = people[0] if len(people) == 1 else ()
        self.seat: Seat | None = next(iter(self._at_keyboard), None)
        self._seen_until = {person: self.table.last_decided(person) for person in people}
        self._intended: tuple[Seat, str | None, list[Option]] | None = None
        self._timer: Cancellable | None = None
        self._thinking: BotTask | None = None
        self._shown_until = self.table.log_position
        self._told: tuple[tuple[Seat, ...] | None, int, list[Line]] = None, 0, []
        self._paused = True
        self._lingering = self._hurrying = self._bots_moved = False
        self._look()

    # What is on screen. It changes only in `_look`, so half a bot's turn is never shown.

    view: Any
    log: list[Entry]
    changed_places: frozenset[str]
    latest: list[Line]
    looking_back: bool  # A turn that has ended is on screen.

    @property
    def viewer(self) -> tuple[Seat, ...]:
        """The seats whose secrets may be on screen."""
        alone = len(self.table.people) == 1
        return self._at_keyboard if alone or self.mode is Mode.DECIDING else ()

    @property
    def new_since(self) -> int:
        person = self.table.person_at(self.seat) if self.seat else ()
        return self._seen_until.get(person, self._shown_until)

    @property
    def warning(self) -> str:
        return self._saver.error or self._shell.warning

    @property
    def thinking(self) -> bool:
        return self._thinking is not None

    @property
    def saved(self) -> bool:
        return self._saver.error is None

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
            self._shell.new_question(unannounced=self._bots_moved)
            self._hurrying = self._bots_moved = False
        self._changed()

    # The flow of play

    def resume(self) -> None:
        if self._paused:
            self._paused = False
            if self.mode is Mode.WATCHING:
                self._linger() if self._lingering else self._go_on()

    def pause(self) -> None:
        self._paused = True
        self._stop_timer()

    def close(self) -> None:
        self.pause()
        self._thinking = None
        self._saver.close()

    def save(self) -> None:
        self._saver.save()

    def _go_on(self) -> None:
        """Let bots move until one turn is worth showing, or a person must decide."""
        table = self.table
        while not (self._paused or self._thinking):
            seat = self._next_seat()
            bot = seat is not None and table.holders[seat] != HUMAN
            # A bot's reaction takes no visible time, or the wait would give its card away.
            if not (bot and table.is_reaction) and self._worth_a_pause(seat, bot):
                ended = table.turn_began >= self._shown_until
                self._show(Mode.WATCHING)
                self.looking_back = ended
                self._linger()
                return
            if seat is None:
                self._show(Mode.OVER)
                return
            if bot:
                self._move_bot(seat)
            elif not self._carry_on_as_intended(seat):
                self._ask(seat)
                return

    def _next_seat(self) -> Seat | None:
        table = self.table
        return min(
            [seat for seat in table.to_answer if table.holders[seat] != HUMAN] or table.to_act,
            key=lambda seat: (table.holders[seat] == HUMAN, seat not in self._at_keyboard),
            default=None,
        )

    def _worth_a_pause(self, seat: Seat | None, bot: bool) -> bool:
        table = self.table
        if self._hurrying or PACES[self._shell.settings.pace][1] == 0:
            return False
        if seat is not None and not (bot or self._bots_moved):
            return False
        finished = self._finished_until(seat) if seat else table.log_position
        return any(
            line.weight in (Weight.ACTION, Weight.EFFECT) and line.number < finished
            for line in table.log((), self._shown_until)
        )

    def _finished_until(self, next_seat: Seat) -> int:
        """The log position up to which play may be shown: whole turns only."""
        return self.table.turn_began

    def _move_bot(self, seat: Seat) -> None:
        table = self.table
        task = table.bot_task(seat)
        if table.is_reaction or task.level == RANDOM or len(table.option_ids(seat)) == 1:
            self._apply_bot(task, task.think())
            return
        if self.mode is not Mode.WATCHING:
            self.mode = Mode.WATCHING
            self._look()
            self._changed()
        self._thinking = task
        self._shell.think(task, partial(self._thought, task))

    def _thought(self, task: BotTask, option: Option) -> None:
        if self._thinking is task:
            self._thinking = None
            self._apply_bot(task, option)
            self._go_on()

    def _apply_bot(self, task: BotTask, option: Option) -> None:
        self._bots_moved |= not self.table.is_reaction
        self.table.choose(task.seat, option, answering=task.answering)
        self.save()

    def _linger(self) -> None:
        self._stop_timer()
        self._lingering = True
        seconds = PACES[self._shell.settings.pace][1]
        if seconds is not None and not self._paused:
            lines = sum(line.weight is not Weight.ROUTINE for line in self.latest)
            share = max(self.shortest_showing, lines / _LINES_IN_A_USUAL_TURN)
            share = min(2.5, share) if self._bots_moved else 0.5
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

    def _ask(self, seat: Seat) -> None:
        self.seat = seat
        self._show(Mode.DECIDING if seat in self._at_keyboard else Mode.HAND_OVER)

    def take_keyboard(self) -> None:
        assert self.seat is not None
        self._at_keyboard = self.table.person_at(self.seat)
        self._show(Mode.DECIDING)

    # A person's moves

    def choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        """Send a gesture for this card. If a reaction comes between, the rest waits for it."""
        assert self.seat is not None
        table, seat = self.table, self.seat
        seen = table.log_position
        try:
            table.choose(seat, *run, answering=answering)
        except IllegalOptionError as error:
            if not error.interrupted:
                raise
            table.choose(seat, *run[: error.taken], answering=answering)
            self._intended = seat, card, list(run[error.taken :])
        self._seen_until[table.person_at(seat)] = seen
        self._after_own_move()

    def _carry_on_as_intended(self, seat: Seat) -> bool:
        table = self.table
        if self._intended is None or table.is_reaction:
            return False
        owner, card, rest = self._intended
        prompt = table.prompt(seat)
        if owner != seat or prompt is None or prompt.card != card:
            # A reaction's own decisions come first. A cancelled card's never come.
            self._intended = self._intended if table.turn_began < self.new_since else None
            return False
        self._intended = (owner, card, rest[1:]) if rest[1:] else None
        if table.why_not(seat, rest[0]):
            self._intended = None
            return False
        table.choose(seat, rest[0])
        self.save()
        return True

    def mute(self, seat: Seat, card: str | None, muting: str | None) -> None:
        assert self.seat is not None
        before = self.table.decision_number(self.seat)
        self.table.mute(seat, card, muting)
        if self.table.decision_number(self.seat) == before:
            self.save()
        else:
            self._after_own_move()

    def pass_this_turn(self) -> None:
        asked = self.seat
        for seat in sorted(self._at_keyboard, key=lambda seat: seat == asked):
            self.mute(seat, None, "turn")

    def undo(self, *, take_back: bool) -> None:
        assert self.seat is not None
        self.table.undo(self.seat, take_back=take_back)
        self._stop_timer()
        self._thinking = self._intended = None
        self._told = None, 0, []
        self._lingering = self._bots_moved = False
        self._shown_until = self.table.log_position
        person = self.table.person_at(self.seat)
        self._seen_until[person] = self.table.last_decided(person)
        self._after_own_move()

    def _after_own_move(self) -> None:
        self.save()
        if self._paused:  # From a dialog: play goes on when it closes.
            self.mode = Mode.WATCHING
            self._changed()
        self._go_on()
