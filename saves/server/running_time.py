"""The file `clock` of a server: its running time, as last noted. See docs/formats.md."""

from engine.core.errors import BadInputError
from saves.files import blaming, read_text
from saves.server.folder import ServerFolder, write_durably

_NAME = "clock"
_MOST_DIGITS = 10


def read_running_time(folder: ServerFolder) -> int | None:
    """None if it has never been noted. Raises BadInputError."""
    path = folder.path / _NAME
    if not path.exists():
        return None
    with blaming(path):
        text = read_text(path).strip()
        if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS and int(text)):
            raise BadInputError("expected a number of seconds")
    return int(text)


def write_running_time(folder: ServerFolder, seconds: int) -> None:
    """Raises OSError."""
    write_durably(folder.path / _NAME, f"{seconds}\n")
