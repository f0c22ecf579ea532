"""Work that no key is waiting for. It is done a piece at a time, with a look for keys between."""

import asyncio
from collections import deque

from tui.drawing.grid import Action


class IdleQueue:
    def __init__(self) -> None:
        self._waiting: deque[Action] = deque()
        self._due = False

    def __bool__(self) -> bool:
        return self._due

    def add(self, action: Action) -> None:
        self._waiting.append(action)
        self._plan()

    def _plan(self) -> None:
        if self._waiting and not self._due:
            self._due = True
            # Unlike `call_soon`, a timer runs after the input of the same round of the loop.
            asyncio.get_running_loop().call_later(0, self._run_one)

    def _run_one(self) -> None:
        try:
            self._waiting.popleft()()
        finally:
            self._due = False
            self._plan()
