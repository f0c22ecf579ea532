"""A number as characters that survive being read aloud, typed and pasted."""

import unicodedata
from collections.abc import Sequence
from functools import reduce
from operator import xor

from engine.core.errors import BadInputError
from engine.core.fields import shown
from engine.core.words import counted

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's.
SHORT, LONG = 10, 15  # Characters.

_LOOK_ALIKES = str.maketrans("OILU", "011V")
_GROUP, _CHECKS, _BITS = 5, 2, 5
_FIELD = 0b100101  # x^5 + x^2 + 1, modulo which the 32 characters form a field.
_STIRRING = 0x1_9E37_79B9_7F4A_7C15  # Any odd factor can be undone. Neighbours look unrelated.


def capacity(length: int) -> int:
    """How many numbers have a code of this length."""
    return 1 << _BITS * (length - _CHECKS)


def spelt(number: int, length: int) -> str:
    stirred = number * _STIRRING % capacity(length)
    digits = [(stirred >> _BITS * place) % len(ALPHABET) for place in range(length - _CHECKS)]
    text = "".join(ALPHABET[digit] for digit in (*digits, *_checks(digits)))
    return "-".join(text[start : start + _GROUP] for start in range(0, length, _GROUP))


def bare(written: str) -> str:
    """Its letters and digits alone, since a chat may change a dash or add quotes."""
    signs = unicodedata.normalize("NFKD", written).upper()
    return "".join(filter(str.isalnum, signs)).translate(_LOOK_ALIKES)


def read(written: str) -> tuple[int, int]:
    """The number, and the length of its code. Raises BadInputError."""
    text, quoted = bare(written), shown(written.strip())
    if foreign := next((sign for sign in text if sign not in ALPHABET), None):
        raise BadInputError(f"{quoted} is not a deal's code: none has the letter {foreign!a}")
    if len(text) not in (SHORT, LONG):
        raise BadInputError(
            f"{quoted} is not a deal's code: it has {counted(len(text), 'character')}, "
            f"and a code has {SHORT} or {LONG} letters and digits"
        )
    *digits, first, second = map(ALPHABET.index, text)
    if (first, second) != _checks(digits):
        raise BadInputError(f"the code {quoted} is mistyped: check each of its characters")
    stirred = sum(digit << _BITS * place for place, digit in enumerate(digits))
    size = capacity(len(text))
    return stirred * pow(_STIRRING, -1, size) % size, len(text)


def _checks(digits: Sequence[int]) -> tuple[int, int]:
    """Reed and Solomon's: any two codes of one length differ in at least three places."""
    weighted = 1  # So that a row of zeros is no code.
    for digit in digits:
        weighted = weighted << 1 ^ digit
        if weighted >= len(ALPHABET):
            weighted ^= _FIELD
    return reduce(xor, digits), weighted
