"""Saving after every decision, without making the interface wait for the disk."""

from collections.abc import Callable
from threading import Event, Lock, Thread

from engine.record import Record
from saves.files import cause, printable
from saves.format import Summary
from saves.store import OpenGame, write_record

_PATIENCE_SECONDS = 2.0
_FRAME_SECONDS = 0.03  # The frame goes out first: the two threads share one interpreter.


class Autosaver:
    def __init__(self, game: OpenGame, on_error: Callable[[str], None]) -> None:
        """`on_error` is called from another thread, once for each run of failures."""
        self.error: str | None = None
        self._game = game
        self._on_error = on_error
        self._waiting: tuple[Record, Summary] | None = None
        self._worker: Thread | None = None
        self._handing_over = Lock()
        self._writing = Lock()
        self._closing = Event()

    def save(self) -> None:
        latest = self._game.table.record(), self._game.summary()
        with self._handing_over:
            self._waiting = latest
            if self._worker is None:
                # Not a daemon, so even an exit without `close` waits for the write.
                self._worker = Thread(target=self._work, name="autosave", daemon=False)
                self._worker.start()

    def close(self) -> None:
        """Wait until the last save is on disk, or has failed."""
        self._closing.set()
        if worker := self._worker:
            # It may be inside `on_error`, waiting for this very thread.
            worker.join(_PATIENCE_SECONDS)
        self._write_latest()

    def _work(self) -> None:
        while True:
            with self._handing_over:
                if self._waiting is None:
                    self._worker = None
                    return
            try:
                self._closing.wait(_FRAME_SECONDS)
                if news := self._write_latest():
                    self._on_error(news)
            except BaseException:
                with self._handing_over:
                    self._worker = None
                raise

    def _write_latest(self) -> str | None:
        """Gives the message, if saving has just stopped working."""
        with self._writing:
            with self._handing_over:
                latest, self._waiting = self._waiting, None
            if latest is None:
                return None
            try:
                write_record(self._game, *latest)
            except OSError as error:
                was_working, folder = self.error is None, self._game.path.absolute().parent
                self.error = printable(f"Not saving: cannot write {folder} ({cause(error)})")
                return self.error if was_working else None
            self.error = None
            return None
