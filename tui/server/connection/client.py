"""One client's share of the event loop. A fault in it ends this connection and no other."""

import asyncio
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from textual import events
from textual.message import Message

from engine.core.errors import BadInputError
from tui.drawing.grid import Action
from tui.play.studies import Studies
from tui.play.workers import Cancellable, Task
from tui.server.connection.channel import ClientChannel
from tui.server.state import ServerState
from tui.terminal.abilities import Abilities
from tui.terminal.input import InputDecoder

T = TypeVar("T")

_RETRY_SECONDS = 0.1
FAULT = "Casus met a fault, and has told the host. Your games are saved: connect again to play on."


def paragraphs(words: str) -> str:
    """For a terminal that shows no screen."""
    wrapped = (textwrap.wrap(each, 78, break_on_hyphens=False) for each in words.split("\n"))
    return "".join(f"{line}\r\n" for lines in wrapped for line in lines)


class _Timer:
    def __init__(self, handle: asyncio.Handle) -> None:
        self.stop = handle.cancel


class Client(ABC):
    def __init__(self, state: ServerState, channel: ClientChannel, abilities: Abilities) -> None:
        self.state, self.channel, self.abilities = state, channel, abilities
        self.closed = False
        self.studies = Studies(self.after, self.think, self._think_if_idle, self.think)
        self._loop = asyncio.get_running_loop()
        self._due = False  # `_work` will be called.
        self._decoder = InputDecoder(abilities.encoding)
        self._silence: asyncio.TimerHandle | None = None  # It settles a lone Esc.

    # What the channel reports

    def receive(self, data: bytes) -> None:
        self._guarded(partial(self._read, data))

    def _read(self, data: bytes) -> None:
        if self._silence:
            self._silence.cancel()
        messages = self._decoder.feed(data)
        if patience := self._decoder.patience:
            self._silence = self._loop.call_later(patience, self._guarded, self._after_silence)
        self._pass_on(messages)

    def _after_silence(self) -> None:
        self._pass_on(self._decoder.after_silence())

    def _pass_on(self, messages: list[Message]) -> None:
        if found := [m for m in messages if isinstance(m, events.InputEvent | events.Paste)]:
            self._take_events(found)

    @abstractmethod
    def resize(self, window: tuple[int, int]) -> None: ...

    def end_of_input(self) -> None:
        self.end("")

    @abstractmethod
    def say_goodbye(self, words: str) -> None: ...

    def close(self) -> None:
        self.closed = True

    # What each kind of client supplies

    @abstractmethod
    def _take_events(self, found: Sequence[events.Event]) -> None: ...

    @abstractmethod
    def _work(self) -> None:
        """Take a little of the input that waits, and show what is new."""

    @abstractmethod
    def hold(self) -> Action:
        """Neither show anything nor take input until what is returned is called."""

    @abstractmethod
    def _report(self, error: Exception) -> None: ...

    # Ways in

    def end(self, words: str, status: int = 0) -> None:
        self.channel.end(words, status)

    def do(self, action: Action) -> None:
        """Every way into a client goes through here, and is followed by a frame."""
        self._guarded(action)
        self.redraw()

    def _guarded(self, action: Action) -> None:
        if self.closed:
            return
        try:
            action()
        except Exception as error:
            self.fail(error)

    def fail(self, error: Exception) -> None:
        try:
            self._report(error)
        finally:
            self.end(FAULT, 1)

    def after(self, seconds: float, action: Action) -> Cancellable:
        return _Timer(self._loop.call_later(seconds, self.do, action))

    def from_thread(self, action: Action) -> None:
        self._loop.call_soon_threadsafe(self.do, action)

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Cancellable:
        return self.state.think(task, lambda answer: self.do(partial(done, answer)), self)

    def _think_if_idle(
        self, task: Task[T], done: Callable[[T | None], object]
    ) -> Cancellable | None:
        return self.state.think_if_idle(task, lambda answer: self.do(partial(done, answer)))

    def when_done(
        self, work: Awaitable[T], then: Callable[[T], object], refused: Callable[[str], object]
    ) -> None:
        """The client is held meanwhile. The work is finished even if he goes."""
        release = self.hold()

        async def wait() -> None:
            try:
                self.do(partial(then, await work))
            except BadInputError as error:
                self.do(partial(refused, str(error)))
            except Exception as error:
                self.fail(error)
            release()

        self.state.start(wait())

    # Taking turns with the others

    def redraw(self) -> None:
        if not self._due:
            self._due = True
            self.state.idle_queue.add(self._work_when_due)

    def _work_when_due(self) -> None:
        self._due = False
        self._guarded(self._work)

    def keeps_up(self) -> bool:
        """If he has not read what was sent, the work is tried again shortly."""
        if self.channel.keeps_up():
            return True
        if not self._due:
            self._due = True
            self._loop.call_later(_RETRY_SECONDS, self._work_when_due)
        return False
