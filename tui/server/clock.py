"""The server's one clock, and its deadlines. A test gives it a false `TimeSource`.

Waits are measured in running time: seconds that begin as Unix time, and stand still while the
server is down or its computer sleeps. So a restart has no table to read or to rewrite.
"""

import asyncio
import heapq
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count
from typing import Protocol

from tui.drawing.grid import Action


class Timer(Protocol):
    def cancel(self) -> None: ...


class TimeSource(Protocol):
    def unix(self) -> float: ...

    def steady(self) -> float:
        """Seconds that nobody can set, and that stand still while the computer sleeps."""

    def call_later(self, seconds: float, action: Action) -> Timer: ...


class RealTime:
    def unix(self) -> float:
        return time.time()

    def steady(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, action: Action) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, action)


@dataclass(slots=True, order=True)
class _Deadline:
    when: int
    number: int
    key: Hashable = field(compare=False)
    action: Action = field(compare=False)


class Clock:
    """However many deadlines it has, it keeps one timer, for the earliest."""

    def __init__(self, source: TimeSource, failed: Callable[[Exception], object]) -> None:
        """`failed` hears of a fault in a deadline's action."""
        self._source, self._failed = source, failed
        self._offset = source.unix() - source.steady()
        self._deadlines: dict[Hashable, _Deadline] = {}
        self._heap: list[_Deadline] = []  # With those that have been replaced or cancelled.
        self._numbers = count()
        self._timer: Timer | None = None
        self._rings_at: int | None = None
        self._going = False

    def now(self) -> int:
        """Unix time: for dates, and never for a wait."""
        return int(self._source.unix())

    def running(self) -> int:
        """Running time: for waits and deadlines."""
        return int(self._offset + self._source.steady())

    def at(self, key: Hashable, when: int, action: Action) -> None:
        """Act on the event loop at this running time, in place of what `key` was to do.

        Deadlines are not stored: set them again at each start.
        """
        self._forget(key)
        self._deadlines[key] = deadline = _Deadline(when, next(self._numbers), key, action)
        heapq.heappush(self._heap, deadline)
        if len(self._heap) > 2 * len(self._deadlines):
            self._heap = sorted(self._deadlines.values())
        self._set_timer()

    def cancel(self, key: Hashable) -> None:
        self._forget(key)
        self._set_timer()

    def _forget(self, key: Hashable) -> None:
        """It stays in the heap, where it must not keep a closed connection alive."""
        if old := self._deadlines.pop(key, None):
            old.key, old.action = None, lambda: None

    def go_on_from(self, running: int) -> None:
        """Before `start`."""
        self._offset = running - self._source.steady()

    def start(self) -> None:
        """No deadline falls due before this, or after `stop`."""
        self._going = True
        self._set_timer()

    def stop(self) -> None:
        self._going = False
        self._set_timer()

    def _earliest(self) -> _Deadline | None:
        while self._heap and self._deadlines.get(self._heap[0].key) is not self._heap[0]:
            heapq.heappop(self._heap)
        return self._heap[0] if self._heap and self._going else None

    def _set_timer(self) -> None:
        first = self._earliest()
        when = first.when if first else None
        if when == self._rings_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._rings_at = None, when
        if when is not None:
            left = when - self._offset - self._source.steady()
            self._timer = self._source.call_later(max(0, left), self._ring)

    def _ring(self) -> None:
        """One at a time, so that keys are answered between many that fall due together."""
        self._timer = self._rings_at = None
        if (first := self._earliest()) and first.when <= self.running():
            del self._deadlines[first.key]
            try:
                first.action()
            except Exception as error:
                self._failed(error)
        self._set_timer()
