"""Hang-ups, requests to end, and Ctrl+Z, for the full screen on a POSIX system."""

import asyncio
import errno
import os
import signal
import termios
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

_WHOLE_JOB = 0  # With `make play` or a pipeline, the shell waits until all of it has stopped.


class FullScreen(Protocol):
    def leave(self) -> None: ...

    def shut(self) -> None:
        """Put every game on disk and end the workers."""

    def stepped_aside(self) -> AbstractContextManager[None]:
        """Meanwhile the game is on disk and the terminal is as the shell had it."""


def handle_signals(screen: FullScreen) -> None:
    """Call it after Textual has set its own handlers.

    Those stop a program that no shell can wake, and after a stray SIGCONT they take the raw
    terminal for the one to restore.
    """

    def hang_up() -> None:
        screen.shut()
        os._exit(0)  # There is no terminal left to restore.

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGHUP, hang_up)
    loop.add_signal_handler(signal.SIGTSTP, suspend, screen)
    for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
        loop.add_signal_handler(ending, screen.leave)
    signal.signal(signal.SIGCONT, signal.SIG_DFL)


def suspend(screen: FullScreen) -> None:
    """Returns when the job is in the foreground again: at once, if there is no shell to go to."""
    with screen.stepped_aside(), _as_usual(signal.SIGTSTP, signal.SIGTERM, signal.SIGHUP):
        os.kill(_WHOLE_JOB, signal.SIGTSTP)
        while not _has_terminal():
            pass


def _has_terminal() -> bool:
    """After `bg`, this stops the job again."""
    try:
        termios.tcdrain(0)
    except termios.error as error:
        if error.args[0] != errno.EINTR:
            os._exit(0)  # The terminal has gone.
        return False
    return True


@contextmanager
def _as_usual(*numbers: signal.Signals) -> Iterator[None]:
    ours = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
    try:
        yield
    finally:
        for number, handler in ours.items():
            signal.signal(number, handler)
