"""Time for a server's `Clock`, which passes only when a test says so."""

import asyncio
import time
from contextlib import suppress


class FalseTimer:
    def __init__(self, source, when, action):
        self.source, self.when, self.action = source, when, action

    def cancel(self):
        self.source.timers.discard(self)


class FalseTime:
    def __init__(self, unix=None):
        self._unix, self._steady = unix or int(time.time()), 0
        self.timers = set()

    def unix(self):
        return self._unix

    def steady(self):
        return self._steady

    def call_later(self, seconds, action):
        self.timers.add(timer := FalseTimer(self, self._steady + seconds, action))
        if seconds <= 0:
            with suppress(RuntimeError):  # With no event loop, it waits for `advance`.
                asyncio.get_running_loop().call_soon(self.advance, 0)
        return timer

    def advance(self, seconds):
        """It leaps, and then rings all that has fallen due, in order."""
        self._unix += seconds
        self._steady += seconds
        while due := [timer for timer in self.timers if timer.when <= self._steady]:
            self.timers.remove(timer := min(due, key=lambda timer: timer.when))
            timer.action()

    def sleep(self, seconds):
        """As a computer does whose lid is shut."""
        self._unix += seconds
