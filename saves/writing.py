"""Writing a file whole or not at all, and for its owner's eyes only."""

import os
import secrets
import sys
import time
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path

OWNER_ONLY = 0o600

_OWNERS_FOLDER = 0o700
_PAUSES_ON_WINDOWS = (0.01, 0.03, 0.1, 0.3, 0.6)


def write_text(path: Path, text: str, mode: int = OWNER_ONLY, scratch: Path | None = None) -> None:
    write_bytes(path, text.encode("utf-8"), mode, scratch)


def write_bytes(
    path: Path, data: bytes, mode: int = OWNER_ONLY, scratch: Path | None = None
) -> None:
    """Whatever happens, the file holds either what it held or all of this. Raises OSError.

    A file that exists keeps its permissions, as far as `mode` allows them.
    A `scratch` file is the caller's alone, so one that a kill has left behind can be removed.
    """
    path = Path(os.path.realpath(path))  # A link stays a link.
    make_folder(path.parent)
    temporary = scratch or path.parent / f".{secrets.token_hex(6)}.tmp"
    temporary.unlink(missing_ok=True)
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            path.open("r+b").close()  # Renaming would replace even a read-only file.
            temporary.chmod(path.stat().st_mode & mode)
        _replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def make_folder(folder: Path) -> None:
    if not folder.exists():
        folder.mkdir(_OWNERS_FOLDER, parents=True, exist_ok=True)


def _replace(temporary: Path, path: Path) -> None:
    """Windows refuses while anything, such as a virus scanner, has either file open."""
    for pause in _PAUSES_ON_WINDOWS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)


def unused(path: Path) -> Path:
    """The path, or if that is taken, one like it with a number."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], others) if not os.path.lexists(each))
