"""Turning a file's bytes into text, in whatever encoding an editor saved it."""

import codecs
import re

from engine.core.errors import BadInputError

_MARKS = {  # The first two begin like the next two.
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_SAMPLE = 400
_END_OF_FILE = "\x1a"  # As DOS tools leave it.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
# What other code pages look like in Windows-1252: a byte that it lacks, a sign before a letter
# or inside a word, or three accented letters in a row.
_NOT_WESTERN = r"\ufffd|[£¥¦¨¯³¹¼½¾†‡‰\u02c6\u02dc]\w|\w[„“”\u201a™]\w|[À-ÿ]{3}"
_WITH_STRAY_BYTE = r"(?m)^[^\n\udc80-\udcff]*+[^\n]++"
_BEFORE_COMMENT = r"""(?:[^"'#]++|"(?:[^"\\]++|\\.)*+"?|'[^']*+'?)*+"""


def decoded(data: bytes) -> str:
    """With LF for every line end. Raises BadInputError, which names the line."""
    mark = next((each for each in _MARKS if data.startswith(each)), b"")
    encoding, data = _MARKS.get(mark) or _unmarked(data[:_SAMPLE]), data[len(mark) :]
    try:
        return _checked(data.decode(encoding))
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            return _with_code_page(_checked(data.decode(encoding, "surrogateescape")))
        line = _checked(data[: error.start].decode(encoding)).count("\n") + 1
        cause = f"this is not a text file, or its {encoding[:6].upper()} is damaged here"
        raise BadInputError(f"line {line}: {cause}") from None


def _unmarked(sample: bytes) -> str:
    """In UTF-16, every other byte of an English word is zero."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= max(len(sample) // 8, 4 * min(even, odd)):
        return "utf-8"
    return "utf-16-be" if even > odd else "utf-16-le"


def _checked(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix(_END_OF_FILE)
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        cause = f"it has the control character U+{ord(found[0]):04X}"
        raise BadInputError(f"line {line}: this is not a text file: {cause}")
    return text


def _with_code_page(text: str) -> str:
    """Bytes that are no UTF-8 are read as Windows-1252. Two editors may have left some of each."""
    western = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
    # An ß before a quote or a dash happens to be UTF-8 too, for a letter of N'Ko.
    western |= {0x740 + byte: f"ß{western[0xDC00 + byte]}" for byte in range(128, 192)}
    for found in re.finditer(_WITH_STRAY_BYTE, text):
        if not re.search(_NOT_WESTERN, line := found[0].translate(western)):
            continue
        before_comment = next(re.finditer(_BEFORE_COMMENT, line))[0]
        if re.search(_NOT_WESTERN, before_comment):
            number = text.count("\n", 0, found.start()) + 1
            raise BadInputError(
                f"line {number}: this is not UTF-8, and as Windows-1252 it would read "
                f"{before_comment.strip()[:60]}. Save the file as UTF-8"
            )
    return text.translate(western)
