"""A program in a real pseudo-terminal: type at it, read its screen, time its frames."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pyte

ROOT = Path(__file__).parent.parent
CASUS = (sys.executable, "-m", "tui")
PATIENCE = 60  # Seconds. Only a failure waits this long.

# Told that the terminal has synchronised output, Textual marks where each frame begins and ends.
_SYNC_QUERY, _SYNC_REPLY = b"\x1b[?2026$p", b"\x1b[?2026;2$y"
_FRAME_START, FRAME_END = b"\x1b[?2026h", b"\x1b[?2026l"
_KEYBOARD_PROTOCOL = re.compile(rb"\x1b\[[<>]\d*u")  # pyte would print it.
KEYS = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "backspace": "\x7f",
    "escape": "\x1b",
    "ctrl+c": "\x03",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
}


def _as_from_a_shell(controlling):
    """Tests that run in the background, or under nohup, would pass on the signals they ignore."""
    for name in ("SIGINT", "SIGHUP", "SIGTSTP", "SIGTTIN", "SIGTTOU"):
        signal.signal(signal.Signals[name], signal.SIG_DFL)
    if controlling:
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal:
    def __init__(self, command, home, *, size=(120, 36), controlling=True, **variables):
        """A variable of None is unset.

        When a program dies, its `controlling` terminal hangs up on the processes that it leaves.
        """
        usual = {
            "PATH": os.environ.get("PATH"),
            "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH"),
            "TMPDIR": os.environ.get("TMPDIR"),
            "HOME": home,
            "CASUS_HOME": home,
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
        }
        self.output = bytearray()
        self._parsed = 0
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._answered = False
        self._master, slave = os.openpty()
        self.resize(*size)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=ROOT,
            env={name: str(value) for name, value in (usual | variables).items() if value},
            start_new_session=True,
            preexec_fn=lambda: _as_from_a_shell(controlling),
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.hang_up()
        self.process.wait()

    # Input

    def press(self, *keys):
        """All in one write."""
        os.write(self._master, "".join(KEYS.get(key, key) for key in keys).encode())

    def clicking(self, text):
        """What a click on these words sends."""
        y, row = next((y, row) for y, row in enumerate(self.text.splitlines()) if text in row)
        return [f"\x1b[<0;{row.index(text) + 1};{y + 1}{edge}" for edge in "Mm"]

    def click(self, text):
        self.press(*self.clicking(text))

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    # Output

    def read(self, seconds=0.0):
        """Take in what comes first within this time. Says whether anything came."""
        if self._master is None or not select.select([self._master], [], [], seconds)[0]:
            return False
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:  # Nothing holds the other end any more.
            return False
        self.output += data
        if not self._answered and _SYNC_QUERY in self.output:
            self._answered = True
            self.press(_SYNC_REPLY.decode())
        return bool(data)

    def read_until(self, marker, since=0):
        """When these bytes arrived. Nothing is parsed meanwhile, so that the time is exact."""
        deadline = time.monotonic() + PATIENCE
        while self.output.find(marker, since) < 0:
            if not self.read(1) and (time.monotonic() > deadline or self.ended):
                raise AssertionError(f"{marker!r} was never written:\n{self.text}")
        return time.perf_counter()

    @property
    def screen(self):
        """The pyte screen, without a frame that is only half written."""
        begun = self.output.rfind(_FRAME_START)
        end = begun if begun > self.output.rfind(FRAME_END) else len(self.output)
        self._stream.feed(_KEYBOARD_PROTOCOL.sub(b"", self.output[self._parsed : end]))
        self._parsed = max(self._parsed, end)
        return self._screen

    @property
    def text(self):
        screen = self.screen
        return "\n".join(
            "".join(screen.buffer[y][x].data for x in range(screen.columns)).rstrip()
            for y in range(screen.lines)
        )

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while True:
            while self.read():
                pass
            if condition():
                return
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n{self.text}"
            time.sleep(0.01)

    def wait_for(self, *texts):
        seen, found = 0, ""

        def shown():
            nonlocal seen, found
            if seen < len(self.output):
                seen, found = len(self.output), self.text
            if all(text in found for text in texts):
                return True
            assert not self.ended or self.read(), f"it ended without showing {texts}:\n{found}"
            return False

        self.wait_until(shown, texts)

    @property
    def takes_lines(self):
        """Whether typing is echoed and read by the line, as a shell expects to find it."""
        wanted = termios.ECHO | termios.ICANON | termios.ISIG
        return termios.tcgetattr(self._master)[3] & wanted == wanted

    # Processes

    @property
    def ended(self):
        return self.process.poll() is not None

    def exit_status(self):
        self.wait_until(lambda: self.ended and not self.read(), "the program to end")
        return self.process.returncode

    def processes(self):
        """The program and all that it started and that still live, even as orphans."""
        found = []
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if os.getsid(pid) == self.process.pid:
                    process = psutil.Process(pid)
                    found += [process] * (process.status() != psutil.STATUS_ZOMBIE)
        return found
