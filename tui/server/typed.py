"""Names and chat, made fit for other people's screens."""

import unicodedata

from rich.cells import cell_len

from engine.core.errors import BadInputError
from engine.core.names import fold
from tui.server.limits import LONGEST_NAME
from tui.server.lookalikes import look_alike

_RESERVED = ("you", "bot", "host", "nobody", "open", "a former player")
_FILLERS = "\u115f\u1160\u3164\uffa0"  # Unicode calls them letters, but they are blank.


def _fit(character: str) -> str:
    """Terminals agree on the width of letters, but not of emoji or of marks that stand alone."""
    if not character.isprintable() or cell_len(character) == 0 or character in _FILLERS:
        return ""
    is_picture = ord(character) > 0xFFFF or cell_len(character) > 1
    return "?" if is_picture and unicodedata.category(character)[0] not in "LNP" else character


def plain(text: str) -> str:
    words = ("".join(map(_fit, word)) for word in unicodedata.normalize("NFC", text).split())
    return " ".join(filter(None, words))


def checked_name(written: str) -> str:
    name = plain(written)
    if not fold(name):
        raise BadInputError("A name needs a letter or a digit.")
    if cell_len(name) > LONGEST_NAME:
        raise BadInputError(f"A name has at most {LONGEST_NAME} characters.")
    if any(look_alike(name, word) for word in _RESERVED):
        raise BadInputError("That name would confuse the others. Please pick another.")
    return name
