"""A client that plays WW2 by its key bar, and times the answer to each key."""

import asyncio
import re
import time
from contextlib import suppress

from tests.ssh.client import Display, connect
from tests.terminal import KEYS, PATIENCE
from tui.play.guard import KeyGuard

_ROAMING = "Roaming the map"
_ASKING = re.compile(r"Enter (?!skip)|Space mark|x discard|p pass|\d (card|select)")
_CARDS_LOOKED_AT = 2
_LONGEST_WAIT = 5  # Seconds. A key with no answer counts as this.


class RemotePlayer(Display):
    def __init__(self):
        super().__init__()
        self.delays, self.answers = [], 0  # Milliseconds; and how many keys answered a question.
        self._shown, self._shown_at, self._new_frame = "", 0, asyncio.Event()
        self._asked_at = self._looks = self._marks = 0

    @classmethod
    async def sit(cls, port, key, code, source):
        connection = await connect(port, key, local_addr=(source, 0))
        terminal = {"term_type": "xterm-256color", "env": {"COLORTERM": "truecolor"}}
        channel, player = await connection.create_session(
            cls, code, term_size=(120, 36), **terminal
        )
        player.connection, player.channel = connection, channel
        async with asyncio.timeout(PATIENCE):
            await player._frame_with(lambda screen: "q menu" in screen)
        return player

    def data_received(self, data, datatype):
        arrived, was_asked = time.perf_counter(), self._is_asked
        self.received += data
        self.screen  # noqa: B018
        if self.frames:
            self._shown, self._shown_at = self.frames[-1], arrived
            self.received, self._parsed, self.frames = self.received[self._parsed :], 0, []
            if not was_asked:
                self._asked_at = arrived
            self._new_frame.set()

    @property
    def _key_bar(self):
        return self._shown.rpartition("\n")[2]

    @property
    def _is_asked(self):
        return _ROAMING not in self._shown and bool(_ASKING.search(self._key_bar))

    async def _frame_with(self, wanted):
        while not wanted(self._shown):
            self._new_frame.clear()
            await self._new_frame.wait()

    def _next_key(self):
        """On his turn he looks at some cards and plays one. Otherwise he looks at the map."""
        bar = self._key_bar
        if not self._is_asked:
            return "m"
        if "Space mark" in bar and "Enter" not in bar:
            self._marks += 1
            return str(self._marks % 10)
        answer = next((key for key in ("Enter ", "x discard", "p pass") if key in bar), None)
        if not answer or (re.search(r"1-\d.* card", bar) and self._looks < _CARDS_LOOKED_AT):
            self._looks += 1
            return "right"
        self._looks = self._marks = 0
        self.answers += 1
        return answer.split()[0].lower()

    async def press(self):
        """Others' moves bring frames too, so `m` is answered only when roaming begins or ends."""
        if self._is_asked:
            await asyncio.sleep(self._asked_at + KeyGuard.STILL_TYPING - time.perf_counter())
        key, roamed, pressed = self._next_key(), _ROAMING in self._shown, time.perf_counter()

        def is_answer(screen):
            return self._shown_at > pressed and (key != "m" or (_ROAMING in screen) != roamed)

        self.channel.write(KEYS.get(key, key))
        seconds = _LONGEST_WAIT
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                await self._frame_with(is_answer)
            seconds = self._shown_at - pressed
        self.delays.append(1000 * seconds)
