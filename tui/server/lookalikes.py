"""Whether two names could be taken for one another on a screen."""

import re
import unicodedata
from functools import lru_cache

from engine.core.names import fold
from tui.server.limits import Limits

# ruff: noqa: RUF001
# What passes for each Latin letter: digits and signs, Cyrillic, Greek, Armenian, Cherokee, Lisu.
_PASSES_FOR = {
    "a": "АаΑαᎪꓮɑ",
    "b": "ВвЬьΒβᏴᏏꓐ",
    "c": "СсϹϲᏟꓚ",
    "d": "ԁᎠᏧꓓꓒ",
    "e": "ЕеҽΕεᎬꓰ",
    "f": "Ϝꓝ",
    "g": "ԌցᏀᏳꓖ",
    "h": "НнҺһΗհᎻᏂꓧ",
    "i": "іιᎥɩ",
    "j": "ЈјͿϳᎫꓙ",
    "k": "КкΚκᏦꓗ",
    "l": "I1|ǀІӀӏΙԼᏞꓡꓲ",
    "m": "МмΜϺᎷꓟ",
    "n": "пΝηոռꓠ",
    "o": "0ОоΟοσՕօꓳ",
    "p": "РрΡρᏢꓑ",
    "q": "Ԛԛգզ",
    "r": "гᎡᏒꓣ",
    "s": "ЅѕՏᏕᏚꓢ",
    "t": "ТтΤτᎢꓔ",
    "u": "υՍսꓴ",
    "v": "ѴѵνᏙꓦ",
    "w": "ԜԝѡաᎳᏔꓪ",
    "x": "ХхΧχꓫ",
    "y": "УуҮүΥγᎩꓬ",
    "z": "ΖᏃꓜ",
}
_AS_LATIN = {ord(each): latin for latin, alike in _PASSES_FOR.items() for each in alike}
_LATIN_VARIANT = re.compile(r"LATIN .*LETTER (?:SMALL CAPITAL |SCRIPT |DOTLESS )?(\w)(?: WITH .*)?")


def _without_flourish(character: str) -> str:
    found = _LATIN_VARIANT.fullmatch(unicodedata.name(character, ""))
    return found[1] if found and not character.isascii() else character


def _shape(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.translate(_AS_LATIN)).translate(_AS_LATIN)
    return fold("".join(map(_without_flourish, letters)))


@lru_cache(maxsize=Limits().players)
def _readings(name: str) -> frozenset[str]:
    """`Ian` is `ian` in another case and `lan` in another letter, though those two differ."""
    return frozenset((fold(name), _shape(name), _shape(name.casefold())))


def look_alike(one: str, other: str) -> bool:
    return not _readings(one).isdisjoint(_readings(other))
