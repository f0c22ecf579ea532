"""What a terminal can show, judged from TERM and its other variables, here or over SSH."""

from __future__ import annotations

import codecs
import locale
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace

_FULL_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot", "iterm")
_DEC = re.compile(r"vt\d")  # vt100, vt220 and their kin have neither colour nor UTF-8.
_COLOURLESS = re.compile(r"-(m|mono)$")
_NO_CURSOR = re.compile(r"(dumb|vt52)\b")
_ONE_BYTE_ENCODING = re.compile(r"\.(iso-?8859-?\d\d?|koi8-[ru]|cp125\d)\b")
_COERCED_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")

# All that `Abilities.of` reads. A server takes no others from its clients.
VARIABLES = ("LC_ALL", "LC_CTYPE", "LANG", "NO_COLOR", "COLORTERM", "TMUX")


@dataclass(frozen=True, slots=True)
class Abilities:
    colours: str  # `full`, `256`, `16` or `none`.
    unicode: bool
    console: bool = False  # Linux's own, with 256 glyphs and eight grounds.
    encoding: str = "utf-8"  # Of what is typed.

    @classmethod
    def of(cls, term: str, variables: Mapping[str, str]) -> Abilities:
        """Most SSH clients send no more than TERM."""
        term = term.lower()
        names = ("LC_ALL", "LC_CTYPE", "LANG")
        language = next(filter(None, map(variables.get, names)), "utf").lower()
        unicode = "utf" in language and not _DEC.match(term)
        return cls(_colours(term, variables), unicode, _is_console(term), _encoding(language))

    @classmethod
    def here(cls) -> Abilities:
        """Those of the terminal that this program was started in."""
        term, variables = os.environ.get("TERM", ""), dict(os.environ)
        if sys.platform == "win32":  # Its consoles set no TERM, and have no locale.
            return replace(cls.of(term or "truecolor", variables), unicode=True, encoding="utf-8")
        if sys.flags.utf8_mode and variables.get("LC_CTYPE") in _COERCED_LOCALES:
            del variables["LC_CTYPE"]  # Python has put it there, in place of the C locale.
        elif (encoding := locale.getencoding()) and codecs.lookup(encoding).name != "ascii":
            variables["LC_ALL"] = f".{encoding}"  # A locale's name need not tell its encoding.
        return cls.of(term, variables)


def moves_its_cursor(term: str) -> bool:
    """Any that is not known to be unable is taken to understand ANSI's sequences."""
    return not _NO_CURSOR.match(term.lower())


def _is_console(term: str) -> bool:
    return "linux" in re.split(r"[.-]", term)


def _colours(term: str, variables: Mapping[str, str]) -> str:
    if variables.get("NO_COLOR") or _DEC.match(term) or _COLOURLESS.search(term):
        return "none"
    if _is_console(term):
        return "16"
    if any(name in term for name in _FULL_COLOUR):
        return "full"
    # Here COLORTERM is the outer terminal's. Unless told otherwise tmux rounds full colour to 256,
    # which merges neighbouring seas, and screen drops it.
    if term.startswith(("tmux", "screen")):
        return "256" if "256" in term or "tmux" in term or variables.get("TMUX") else "16"
    if variables.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        return "full"
    return "256" if "256" in term else "16"


def _encoding(language: str) -> str:
    if named := _ONE_BYTE_ENCODING.search(language):
        try:
            return codecs.lookup(re.sub(r"iso-?8859-?", "iso8859-", named[1])).name
        except LookupError:
            pass
    return "utf-8"
