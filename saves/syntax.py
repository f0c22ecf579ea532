"""What the TOML parser does not offer: the line of an entry, and mending an editor's changes.

Nothing here runs for a small, correct file. It takes linear time on any text, valid or not.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.fields import Trail
from engine.core.names import fold

_BLANKS = r"\s\ufeff\u200b-\u200f\u2060"
_OPENERS = "“”„«»"
_SINGLES = "\u2018\u2019\u201a"
_TOKEN = rf"""(?x)
    (?P<gap> (?> (?: [{_BLANKS}]++ | \#[^\n]*+ )+ ) )
  | (?P<text> "{{3}} (?> (?: [^"\\]++ | \\[\s\S]? | "(?!"") )* ) (?: "{{3,5}} | \Z )
            | '{{3}} [\s\S]*? (?: '{{3,5}} | \Z )
            | " (?> (?: [^"\\\n]++ | \\. )* ) "
            | ' [^'\n]*+ ' )
  | (?P<curly> ["{_OPENERS}] [^"{_OPENERS}\n]*+ ["{_OPENERS}]
             | ['{_SINGLES}] [^'{_SINGLES}\n]*+ ['{_SINGLES}] )
  | (?P<unclosed> ["'] [^\n]*+ )
  | (?P<mark> [][{{}}=,.] )
  | (?P<word> (?> (?: \\.? | [^][{{}}=,."'\#{_BLANKS}] )+ ) )
"""


class _Token(NamedTuple):
    kind: str
    text: str
    line: int
    is_key: bool
    trail: Trail | None  # If an entry begins here.


@dataclass
class _Open:
    """A table or a list that has begun and not ended."""

    trail: Trail
    is_list: bool = False
    items: int = 0


@dataclass
class _Scanner:
    nest: list[_Open] = field(default_factory=lambda: [_Open(())])
    trail: Trail = ()  # Of the key or item at hand.
    wants_key: bool = True
    wants_item: bool = False
    heading: int = 0  # How many brackets have opened the [heading] at hand.
    repeated: Counter[Trail] = field(default_factory=Counter)  # Each [[heading]] so far.

    def take(self, kind: str, text: str) -> Trail | None:
        """The trail of the entry that begins with this token."""
        if kind == "gap":
            if "\n" in text and len(self.nest) == 1:
                self._next_entry()
            return None
        if kind == "mark" and text not in "[{":
            return self._punctuate(text)
        if self.wants_key:
            return self._key(kind, text)
        begun = self._item() if self.wants_item else None
        if kind == "mark":
            self.nest.append(_Open(self.trail, is_list=text == "["))
            self._next_entry()
        return begun

    def _next_entry(self) -> None:
        inside = self.nest[-1]
        self.trail, self.heading = inside.trail, 0
        self.wants_key, self.wants_item = not inside.is_list, inside.is_list

    def _key(self, kind: str, text: str) -> Trail | None:
        if kind == "mark":
            self.trail, self.heading = (), self.heading + 1
            return None
        if self.heading and self.repeated[self.trail]:
            self.trail += (self.repeated[self.trail] - 1,)
        self.trail += (text if kind == "word" else text[1:-1],)
        return self.trail

    def _item(self) -> Trail:
        inside = self.nest[-1]
        self.trail, self.wants_item = (*inside.trail, inside.items), False
        inside.items += 1
        return self.trail

    def _punctuate(self, mark: str) -> Trail | None:
        if mark == "]" and self.heading:
            return self._end_heading()
        if mark == ",":
            self._next_entry()
        elif mark != ".":
            self.wants_key = self.wants_item = False
            if mark != "=" and self.nest[1:]:
                self.nest.pop()
        return None

    def _end_heading(self) -> Trail | None:
        is_repeated, self.heading = self.heading > 1, 0
        if is_repeated:
            self.repeated[self.trail] += 1
            self.trail += (self.repeated[self.trail] - 1,)
        self.nest[0].trail = self.trail
        return self.trail if is_repeated else None


def _tokens(text: str) -> Iterator[_Token]:
    scanner, line = _Scanner(), 1
    for match in re.finditer(_TOKEN, text):
        kind, written = match.lastgroup or "", match[0]
        yield _Token(kind, written, line, scanner.wants_key, scanner.take(kind, written))
        line += written.count("\n")


def entries(text: str) -> Iterator[tuple[Trail, int]]:
    """Each key and each item of a list, with its line. Other tokens come with an empty trail."""
    return ((token.trail or (), token.line) for token in _tokens(text) if token.kind != "gap")


def line_of(text: str, trail: Trail) -> int | None:
    """The line of an entry or, if it is missing, of the table that lacks it."""
    exact = _follow(text, trail)
    if exact or not trail:
        return exact
    # The engine is handed a position without the spelling of its key.
    tops = (str(found[0]) for found, _ in entries(text) if len(found) == 1)
    top = next((each for each in tops if fold(each) == fold(str(trail[0]))), None)
    return None if top is None else _follow(text, (top, *trail[1:]))


def _follow(text: str, trail: Trail) -> int | None:
    reached, line, latest = 0, None, Trail()
    for token in _tokens(text):
        latest = token.trail or latest
        if not _leads_to(latest, trail):
            continue
        if len(latest) > reached:
            reached, line = len(latest), token.line
        if token.text.startswith("'''") and trail[len(latest) :]:  # A file within a file.
            inner = line_of(token.text[3:-3], trail[len(latest) :])
            return token.line + (inner or 1) - 1
        if reached == len(trail):
            break
    return line


def _leads_to(start: Trail, trail: Trail) -> bool:
    """The tables on the way may be in any case, since `join_headings` takes them as one."""
    tables = zip(start, trail[:-1], strict=False)
    return start[len(trail) - 1 :] in ((), trail[-1:]) and all(
        one == other or str(one).casefold() == str(other).casefold() for one, other in tables
    )


def mended(text: str) -> str:
    """The text without what word processors and habit put into it. Every line keeps its number."""
    return "".join(map(_mended, _tokens(text)))


def _mended(token: _Token) -> str:
    text = token.text
    if token.kind == "gap":
        return re.sub(rf"(#[^\n]*+)|(?![\n\t ])[{_BLANKS}]", lambda found: found[1] or " ", text)
    if token.kind == "curly":
        quote = "'" if text[0] in f"'{_SINGLES}" else '"'
        return f"{quote}{text[1:-1]}{quote}"
    if token.kind != "word":
        return text
    if token.is_key:
        return text if text.isascii() else f'"{text}"'
    return text.lower() if text.lower() in ("true", "false") else re.sub("[\u2212–]", "-", text)
