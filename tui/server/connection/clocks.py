"""A table's clock as one player sees it, and his say in changing it."""

from collections.abc import Iterable
from functools import partial

from engine.core.words import listed
from saves.server.tables import TableInfo
from tui.drawing.grid import Action
from tui.drawing.text import Span
from tui.server.clock import Clock
from tui.server.state import ServerState
from tui.server.tables import timing, waits
from tui.server.tables.room import Room
from tui.server.tables.waits import Wait

_SHORT = 4  # Time is short in this last part of a limit.


def shown_to(info: TableInfo, player: str) -> list[Wait]:
    """His own wait comes first. Of another's reaction not even the time is shown."""
    if not timing.is_timed(info):
        return []
    own = waits.own(info, player)
    others = [wait for wait in waits.public(info) if wait != own]
    return [own, *others] if own else others


def time_left(state: ServerState, found: Iterable[Wait]) -> Span:
    """Of the wait that ends first. The text is empty if there is none."""
    wait = min(found, key=lambda wait: wait.until, default=None)
    if wait is None:
        return "", "dim"
    left = wait.left(state.clock.running())
    style = "bold warn" if _SHORT * left <= wait.until - wait.since else "dim"
    return f"{timing.span_words(left)} left" if left else "time is up", style


def own_time(state: ServerState, info: TableInfo, player: str) -> Span:
    return time_left(state, (wait for wait in shown_to(info, player) if wait.player == player))


class Countdown:
    """Has a screen drawn again when a time on it changes, and at no other moment."""

    def __init__(self, clock: Clock, redraw: Action) -> None:
        self.ticks = 0
        self._clock, self._redraw = clock, redraw
        self._due: int | None = None

    def follow(self, shown: Iterable[Wait]) -> None:
        now = self._clock.running()
        lasts = [timing.words_last(left) for wait in shown if (left := wait.left(now))]
        if lasts and (self._due is None or now + min(lasts) < self._due):
            self._due = now + min(lasts)
            self._clock.at(self, self._due, self._tick)

    def _tick(self) -> None:
        self._due, self.ticks = None, self.ticks + 1
        self._redraw()

    def stop(self) -> None:
        self._clock.cancel(self)


# Going on by the day, or in an evening


def change_label(info: TableInfo) -> str:
    return "Go on by the day" if info.evening else "Go on in an evening"


def wish(info: TableInfo) -> str:
    return f"{change_label(info).lower()}, with {timing.limit_of(timing.other_clock(info))} a move"


def change_state(state: ServerState, info: TableInfo) -> str:
    missing = listed(map(state.name_of, timing.yet_to_agree(info)))
    if timing.is_change_asked(info) and missing:
        return f"waiting for {missing} to agree"
    return f"{timing.limit_of(timing.other_clock(info))} a move, if all agree"


def agree_to_change(state: ServerState, room: Room, player: str, *, evening: bool) -> None:
    """Raises BadInputError."""
    how = partial(timing.change_agreed, player=player, evening=evening)
    before, after = room.latest, how(room.latest)
    if after.evening == evening:
        room.change(how, f"All have agreed. {timing.rule_words(after)}")
    elif after != before:
        verb = "agrees" if timing.is_change_asked(before) else "asks"
        room.change(how, f"{state.name_of(player)} {verb} to {wish(before)}.")


def refuse_change(state: ServerState, room: Room, player: str) -> None:
    """Raises BadInputError."""
    news = f"{state.name_of(player)} would keep the clock as it is."
    room.change(partial(timing.change_refused, player=player), news)
