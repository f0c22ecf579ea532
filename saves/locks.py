"""One writer at a time for a file. The system frees the lock of a program that is killed.

Lock libraries leave a file beside the one that they guard, which may be in a player's own folder.
"""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from saves.writing import OWNER_ONLY, make_folder

PATIENCE_SECONDS = 5.0  # A lock is held for one write.

_PAUSE_SECONDS = 0.005
_LONGEST_STEM = 50  # Of characters that may take four bytes each.


@contextmanager
def locked(path: Path) -> Iterator[Path]:
    """Gives the name of a scratch file that only the holder uses. Raises OSError."""
    path = Path(os.path.realpath(path))
    make_folder(path.parent)
    lock = path.with_name(f".{path.name[:_LONGEST_STEM]}.lock")
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (handle := _take(lock)) is None:
        if time.monotonic() > deadline:
            raise TimeoutError(errno.ETIMEDOUT, "another program is writing it")
        time.sleep(_PAUSE_SECONDS)
    try:
        yield lock.with_suffix(".tmp")
    finally:
        with suppress(OSError):
            lock.unlink()
        os.close(handle)


def _take(lock: Path) -> int | None:
    """None while another holds it."""
    try:
        import fcntl
    except ImportError:
        return _take_on_windows(lock)

    handle = os.open(lock, os.O_CREAT | os.O_RDWR | os.O_NOFOLLOW, OWNER_ONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # The last holder may have removed this file between our opening and our locking.
        if os.path.samestat(os.fstat(handle), lock.stat()):
            return handle
    except (BlockingIOError, FileNotFoundError):
        pass
    except OSError:  # A file system without locks must still take saves.
        return handle
    os.close(handle)
    return None


def _take_on_windows(lock: Path) -> int | None:
    removed_on_close = getattr(os, "O_TEMPORARY", 0)
    try:
        return os.open(lock, os.O_CREAT | os.O_EXCL | os.O_RDWR | removed_on_close)
    except FileExistsError:
        return None
