"""Turning a file's bytes into text, in whatever encoding an editor saved it."""

import re

from engine.core.errors import BadInputError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SAMPLE = len("format = 1\nname = ")  # So far, what Casus writes has nobody's own words.
_END_OF_FILE = "\x1a"  # As DOS tools leave it.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decoded(data: bytes) -> str:
    """With LF for every line end. Raises BadInputError."""
    from charset_normalizer import from_bytes

    # An encoding must fit the whole file, but only its start is judged for looking like prose.
    # Judged throughout, a save with emoji in its name is taken for Windows-1252 or UTF-16.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=_SAMPLE,
        threshold=1.0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise BadInputError("this is not a text file in UTF-8, UTF-16, UTF-32 or Windows-1252")
    return _as_lines(str(match))


def _as_lines(text: str) -> str:
    text = re.sub(r"\r\r\n|\r\n?", "\n", text).removesuffix(_END_OF_FILE)
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        cause = f"it has the control character U+{ord(found[0]):04X}"
        raise BadInputError(f"line {line}: this is not a text file: {cause}")
    return text
