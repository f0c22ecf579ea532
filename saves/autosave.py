"""Saving after every decision, without making the interface wait for the disk."""

import os
from collections.abc import Callable
from pathlib import Path
from threading import Event, Lock, Thread

from engine.record import Record
from saves.files import cause, printable
from saves.folders import saves_folder
from saves.format import Summary
from saves.rescue import rescue_path
from saves.store import ChangedElsewhereError, OpenGame, fresh_path, move_game, write_record

_PATIENCE_SECONDS = 2.0
_FRAME_SECONDS = 0.03  # The frame goes out first: the two threads share one interpreter.

_Snapshot = tuple[Record, Summary]


class Autosaver:
    def __init__(self, game: OpenGame, on_news: Callable[[], object]) -> None:
        """`on_news` is called, perhaps from another thread, when `error` or `moved` changes."""
        self.error = ""  # Why the latest decision is not on disk.
        self.moved = ""  # Why the game went on in another file, and which.
        self._game = game
        self._on_news = on_news
        self._latest: _Snapshot | None = None
        self._waiting: _Snapshot | None = None
        self._worker: Thread | None = None
        self._handing_over = Lock()
        self._writing = Lock()
        self._closing = Event()

    @property
    def latest(self) -> Record | None:
        return self._latest[0] if self._latest else None

    def save(self) -> None:
        self._latest = self._game.table.record(), self._game.summary()
        with self._handing_over:
            self._waiting = self._latest
            if self._worker is None:
                # Not a daemon, so even an exit without `close` waits for the write.
                self._worker = Thread(target=self._work, name="autosave", daemon=False)
                self._worker.start()

    def flush(self) -> None:
        """Wait until the last save is on disk, or has failed."""
        with self._writing:
            before = self.error, self.moved
            if snapshot := self._waiting:
                self._write(snapshot)
                with self._handing_over:  # Only now, since Ctrl+C can cut the write short.
                    if self._waiting is snapshot:
                        self._waiting = None
            has_news = before != (self.error, self.moved)
        if has_news:
            self._on_news()

    def close(self) -> None:
        """Wait for the last save. If that fails, `error` says what has become of the game."""
        self._closing.set()
        if worker := self._worker:
            worker.join(_PATIENCE_SECONDS)
        self.flush()
        snapshot, self._latest = self._latest, None
        if self.error and snapshot:
            self._write(snapshot)
        if self.error and snapshot:
            self.error += f". {self._rescue(snapshot)}"

    def _rescue(self, snapshot: _Snapshot) -> str:
        try:
            move_game(self._game, *snapshot, rescue_path(self._game.path))
        except Exception:
            return "The moves since then are lost"
        return printable(f"For now your game is in {self._game.path}")

    def _work(self) -> None:
        while True:
            with self._handing_over:
                if self._waiting is None:
                    self._worker = None
                    return
            self._closing.wait(_FRAME_SECONDS)
            self.flush()

    def _write(self, snapshot: _Snapshot) -> None:
        try:
            self._write_or_move(snapshot)
        except OSError as error:
            self.error = f"Not saving: cannot write {_why(self._game.path, error)}"
        except Exception as error:  # On this thread nobody else would hear of it.
            self.error = printable(f"Not saving: unexpected error ({error!r})")

    def _write_or_move(self, snapshot: _Snapshot) -> None:
        path, folder = self._game.path, saves_folder()
        try:
            write_record(self._game, *snapshot)
            self.error = ""
        except ChangedElsewhereError:
            self._move(snapshot, "Another program has changed this game's file")
        except OSError as error:
            if path.parent == folder and (os.access(path, os.W_OK) or not os.path.lexists(path)):
                raise
            self._move(snapshot, f"Cannot write {_why(path, error)}")

    def _move(self, snapshot: _Snapshot, why: str) -> None:
        move_game(self._game, *snapshot, fresh_path(snapshot[0].scenario))
        self.error, self.moved = "", printable(f"{why}. Your game is now in {self._game.path}")


def _why(path: Path, error: OSError) -> str:
    return printable(f"{path.absolute().parent} ({cause(error)})")
