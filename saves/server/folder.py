"""The server's folder, which one process holds at a time, and the host's requests to that one."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, TypeVar

from engine.core.errors import BadInputError
from saves.files import LARGEST_FILE, blaming, read_text
from saves.folders import stem, toml_files
from saves.writing import write_text

T = TypeVar("T")

_OWNER_ONLY = 0o700


def write_durably(path: Path, text: str) -> None:
    """The file outlasts a power cut too, and only its owner can read it. Raises OSError."""
    write_text(path, text, mode=0o600)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def read_each(
    folder: Path,
    read: Callable[[str, str], T],
    complain: Callable[[str], object],
    largest: int = LARGEST_FILE,
) -> Iterator[T]:
    """`read` is given each file's stem and text. A damaged file is left alone and hides none."""
    for path in sorted(folder / each.name for each in toml_files(folder)):
        try:
            with blaming(path):
                # The server writes to this name, so another would soon be a second, stale copy.
                if path.name != (proper := f"{stem(path.name).lower()}.toml"):
                    raise BadInputError(f"it is not read until it is renamed to {proper}")
                found = read(path.stem, read_text(path, largest))
        except BadInputError as error:
            complain(str(error))
        else:
            yield found


class ServerFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.players, self.tables = path / "players", path / "tables"
        self._requests = path / "requests"
        self._lock: IO[str] | None = None
        self._held = ExitStack()

    def player(self, player_id: str) -> Path:
        return self.players / f"{player_id}.toml"

    def progress(self, player_id: str) -> Path:
        return self.players / f"{player_id}.jsonl"

    def table(self, code: str) -> Path:
        return self.tables / f"{code}.toml"

    def table_codes(self) -> set[str]:
        """Of every table's file, whether it can be read or not."""
        return {stem(each.name).lower() for each in toml_files(self.tables)}

    def take(self) -> bool:
        """Hold the folder until `release` or the end of the process. False if another does."""
        import fcntl

        self.path.parent.mkdir(parents=True, exist_ok=True)
        for folder in (self.path, self.players, self.tables, self._requests):
            folder.mkdir(_OWNER_ONLY, exist_ok=True)
        with ExitStack() as held:
            lock = held.enter_context((self.path / "lock").open("a+", encoding="ascii"))
            held.callback(os.close, itself := os.open(self.path, os.O_RDONLY))
            try:
                for each in (lock.fileno(), itself):  # Somebody may delete the file as stale.
                    fcntl.flock(each, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            lock.truncate(0)
            self._lock, self._held = lock, held.pop_all()
        for folder in (self.path, self.players, self.tables):  # What a kill has left half written.
            for leftover in folder.glob(".*.tmp"):
                leftover.unlink()
        return True

    def announce(self) -> None:
        """Say that this process now takes requests."""
        assert self._lock
        print(os.getpid(), file=self._lock, flush=True)

    def release(self) -> None:
        self._lock = None
        self._held.close()

    def holder(self) -> int | None:
        """The process that has announced itself. It means nothing unless `take` has just failed."""
        written = (self.path / "lock").read_text(encoding="ascii").strip()
        return int(written) if written.isdigit() else None

    def secret(self, name: str, make: Callable[[], str]) -> str:
        """It is made once."""
        path = self.path / name
        if not path.exists():
            write_durably(path, make())
        with blaming(path):
            return read_text(path)

    def request(self, words: str) -> Path:
        """The file is gone when the request has been carried out."""
        path = self._requests / f"{time.time_ns()}-{secrets.token_hex(3)}.txt"
        write_durably(path, words)
        return path

    def requests(self) -> Iterator[tuple[Path, str]]:
        for path in sorted(self._requests.glob("*.txt")):
            with suppress(BadInputError):
                yield path, read_text(path)
