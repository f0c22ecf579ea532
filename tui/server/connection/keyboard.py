"""A client's keys and clicks, as its bytes arrive."""

import asyncio
from collections.abc import Callable

from textual import events
from textual.message import Message

from tui.terminal.input import InputDecoder


class Keyboard:
    def __init__(
        self, deliver: Callable[[list[events.Event]], object], encoding: str = "utf-8"
    ) -> None:
        self._deliver = deliver
        self._decoder = InputDecoder(encoding)
        self._timer: asyncio.TimerHandle | None = None

    def feed(self, data: bytes) -> None:
        self.stop()
        messages = self._decoder.feed(data)
        if patience := self._decoder.patience:
            self._timer = asyncio.get_running_loop().call_later(patience, self._after_silence)
        self._pass_on(messages)

    def _after_silence(self) -> None:
        self._pass_on(self._decoder.after_silence())

    def _pass_on(self, messages: list[Message]) -> None:
        if found := [m for m in messages if isinstance(m, events.InputEvent | events.Paste)]:
            self._deliver(list(found))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
