"""Where a game waits that could not be saved: in the system's temporary folder."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from saves.folders import saves_folder, stem, toml_files

_LONGEST_STEM = 50


def rescue_path(original: Path) -> Path:
    """Others can write to that folder, so the name cannot be guessed. Raises OSError."""
    name = f"{_prefix()}{secrets.token_hex(4)}-{_label(original)}.toml"
    return Path(tempfile.gettempdir()) / name


def rescued_files() -> list[os.DirEntry[str]]:
    """Those of this account and this saves folder, in no order."""
    prefix = _prefix()
    with suppress(OSError):
        files = toml_files(Path(tempfile.gettempdir()))
        return [each for each in files if each.name.startswith(prefix) and _is_ours(each)]
    return []


def copies_of(original: Path) -> list[Path]:
    """The rescued copies of files with this name."""
    copies = map(Path, rescued_files())
    return [each for each in copies if original_stem(each) == _label(original)]


def original_stem(path: Path) -> str | None:
    """Of the file that it is a rescued copy of. None if it is no such copy."""
    found = re.fullmatch(rf"{_prefix()}[0-9a-f]+-(.*)\.toml", path.name)
    return found[1] if found else None


def _label(original: Path) -> str:
    return (
        original_stem(original) or re.sub(r"(?a)[^\w -]", "_", stem(original.name))[:_LONGEST_STEM]
    )


def _prefix() -> str:
    return f"casus-rescued-{crc32(os.fsencode(saves_folder().absolute())):08x}-"


def _is_ours(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):
        owner = entry.stat(follow_symlinks=False).st_uid
        return not hasattr(os, "getuid") or owner == os.getuid()
    return False
