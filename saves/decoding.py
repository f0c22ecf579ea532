"""Turning a file's bytes into text, in whatever encoding an editor saved it."""

import codecs
import re
from contextlib import suppress

from engine.core.errors import BadInputError

# Of those that fit, the lowest rank is taken. Nearly any bytes fit UTF-16 without a mark.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
# The library looks for prose, which TOML is not. Only zero bytes are to rule an encoding out.
_MOST_MESS = 3.0
_MARK = "\ufeff"
_END_OF_FILE = "\x1a"  # As DOS tools leave it.
_CONTROLS = "".join(map(chr, (*range(0x09), *range(0x0E, 0x20))))


def decoded(data: bytes) -> str:
    """With LF for every line end. Raises BadInputError."""
    return _as_lines(data.decode(encoding_of(data)).removeprefix(_MARK))


def encoding_of(data: bytes) -> str:
    """With its byte order, so that text can be added in it. Raises BadInputError."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # Nearly every file fits, and the library is slow.
            data.decode()
            return "utf_8"
    from charset_normalizer import from_bytes

    fitting = from_bytes(
        data, cp_isolation=list(_RANKS), threshold=_MOST_MESS, preemptive_behaviour=False
    )
    name = min((each.encoding for each in fitting), key=_RANKS.__getitem__, default=None)
    if name is None:
        raise BadInputError("this is not a text file in UTF-8, UTF-16, UTF-32 or Windows-1252")
    if name in ("utf_16", "utf_32"):  # The library gives these names only to a file with a mark.
        return f"{name}_le" if data.startswith(codecs.BOM_LE) else f"{name}_be"
    return name


def _as_lines(text: str) -> str:
    if "\r" in text:
        text = re.sub(r"\r\r\n|\r\n?", "\n", text)
    text = text.removesuffix(_END_OF_FILE)
    if found := [text.index(each) for each in _CONTROLS if each in text]:  # Faster than a pattern.
        line = text.count("\n", 0, min(found)) + 1
        cause = f"it has the control character U+{ord(text[min(found)]):04X}"
        raise BadInputError(f"line {line}: this is not a text file: {cause}")
    return text
