"""A box: what an owner's copy of a game has that differs from the shipped one. See docs/boxes.md.

A game reads one like this, so that all mistakes are reported at once:

    with box.reading("ww2", ["rules", "cards"]) as fields:
        rulings = read_rulings(fields, HOUSE_RULES)
        with fields.forgiving():
            ...
"""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.core.errors import MistakesError
from engine.core.fields import MOST_MISTAKES, EntryError, Fields, Trail, shown
from engine.core.names import fold, names_of
from engine.core.shuffle import derived_seed
from engine.core.words import capital, listed

CACHED_BOXES = 16  # For each `lru_cache` of what is built from a box.
LONGEST_NAME = 48

Ruling: TypeAlias = bool | int | str
Statement: TypeAlias = tuple[str, str]
"""The numbers of the rules that state a value, with spaces between, and a sentence with it."""

_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


class BoxError(MistakesError):
    """All that is wrong with a box. Whoever has its file can find each entry's line."""

    def __init__(self, entries: Iterable[EntryError]) -> None:
        self.entries = tuple({str(each): each for each in entries}.values())[:MOST_MISTAKES]
        super().__init__([str(each) for each in self.entries])


class Box:
    """The parsed TOML, as a value. It is not checked until a game reads it."""

    __slots__ = ("_identity", "data")

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data: Mapping[str, Any] = deepcopy(dict(data))
        self._identity = repr(self.data)  # Order counts: it decides how a seed deals new cards.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __bool__(self) -> bool:
        return bool(self.data)

    def __repr__(self) -> str:
        return f"Box({self._identity})"

    @property
    def game(self) -> str:
        """`ww2` or `maria`, or empty if it does not say."""
        return fold(self._text("game"))

    @property
    def name(self) -> str:
        return self._text("name")

    @property
    def title(self) -> str:
        """What to call it on a screen."""
        name = " ".join("".join(filter(str.isprintable, self.name)).split())[:LONGEST_NAME]
        return name or ("House rules" if self else "")

    @property
    def digest(self) -> str:
        """The same for boxes that differ only in name, and empty for none."""
        content = {key: each for key, each in self.data.items() if fold(key) != "name"}
        return f"{derived_seed(0, repr(content)):032x}"[:12] if self else ""

    def _text(self, key: str) -> str:
        value = self.data.get(_key_like(key, self.data))
        return value if isinstance(value, str) else ""

    def over(self, base: Box) -> Box:
        """Both at once. Tables are merged; any other value of this box replaces the base's."""
        return Box(_merged(base.data, self.data))

    @contextmanager
    def reading(self, game: str, keys: Collection[str]) -> Iterator[Fields]:
        """Its top table, which may have `keys` too. Raises BoxError as the block ends."""
        mistakes = list(_unprintable(self.data, ()))
        if self and self.game != game:
            wrong = f"this box is for {shown(self._text('game'))}" if self.game else "it is missing"
            cause = f'game: {wrong}, and a box for this game has game = "{game}"'
            mistakes.append(EntryError(cause, (_key_like("game", self.data),)))
        if mistakes:
            raise BoxError(mistakes)
        try:
            fields = Fields("", self.data, ("game", "name", *keys), mistakes=mistakes)
            with fields.forgiving():
                read_name(fields, "name", "")
            yield fields
        except EntryError as error:
            mistakes.append(error)
        if mistakes:
            raise BoxError(mistakes)


NO_BOX = Box({})


def read_name(fields: Fields, key: str, default: str | None, longest: int = LONGEST_NAME) -> str:
    """A name that screens will show. With no default it must be given."""
    name = unicodedata.normalize("NFC", " ".join(fields.text(key, default).split()))
    if key in fields and not (fold(name) and len(name) <= longest):
        wanted = f"a name of 1 to {longest} characters, with a letter or digit"
        raise fields.error(key, f"expected {wanted}, not {shown(name)}")
    return name


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A key of `[rules]`. Its `words` say what holds if a switch is on, or what a value is of."""

    id: str
    words: str  # "an empty hand costs 1 point", or "cards paid to reallocate".
    default: Ruling
    allowed: Sequence[Ruling] = (False, True)  # Or a range, or a few words.
    rule: str = ""  # Its number on the rules pages.

    def read(self, rules: Fields) -> Ruling:
        if isinstance(self.default, bool):
            return rules.flag(self.id, self.default)
        if isinstance(self.default, str):
            return rules.one_of(self.id, names_of("value", map(str, self.allowed)), self.default)
        value = rules.number(self.id, self.default, int(self.allowed[0]), int(self.allowed[-1]))
        if value not in self.allowed:
            raise rules.error(self.id, f"expected {self.choices}, not {value}")
        return value

    @property
    def choices(self) -> str:
        if isinstance(self.allowed, range):
            return f"{self.allowed[0]} to {self.allowed[-1]}"
        return listed(map(_as_typed, self.allowed), "or")

    def change(self, value: Ruling) -> str:
        """The sentence for a value that is not the default."""
        rule = f" ({self.rule})" if self.rule else ""
        if isinstance(value, bool):
            return f"{capital(self.words)}: {'yes' if value else 'no'}{rule}."
        return f"{capital(self.words)}: {value} instead of {self.default}{rule}."

    def template(self) -> str:
        """Its lines in a new box, commented out."""
        rule = f" ({self.rule})" if self.rule else ""
        about = f"{capital(self.words)}{rule}: {self.choices}"
        return f"## {about}\n# {self.id} = {_as_typed(self.default)}\n"


def read_rulings(fields: Fields, house_rules: Sequence[HouseRule]) -> dict[str, Ruling]:
    """The value of every house rule, by id, from the `[rules]` of a box's top table."""
    rulings = {each.id: each.default for each in house_rules}
    with fields.forgiving():
        rules = fields.table("rules", list(rulings))
        for each in house_rules:
            with rules.forgiving():
                rulings[each.id] = each.read(rules)
    return rulings


def changed_rulings(box: Box, house_rules: Sequence[HouseRule]) -> dict[HouseRule, Ruling]:
    """The house rules to which a checked box gives another value than the default."""
    rulings = read_rulings(Fields("", box.data, ["rules"], mistakes=[]), house_rules)
    return {each: rulings[each.id] for each in house_rules if rulings[each.id] != each.default}


def differing(stated: Iterable[Statement], shipped: Iterable[Statement]) -> tuple[Statement, ...]:
    usual = set(shipped)
    return tuple(each for each in dict.fromkeys(stated) if each not in usual)


def card_table(card_id: str, keys: Mapping[str, object]) -> str:
    """As a box has it, or empty with no keys."""
    lines = [f"{key} = {_as_typed(value)}" for key, value in keys.items()]
    return "\n".join([f"[cards.{card_id}]", *lines]) if lines else ""


def _as_typed(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {each}' for key, each in value.items())} }}"
    return json.dumps(value, ensure_ascii=False)


def _key_like(key: str, table: Mapping[str, Any]) -> str:
    """The table's own spelling of a key. A number keeps its sign."""
    if key in table or not any(map(str.isalpha, key)):
        return key
    folded = fold(key)
    return next((each for each in table if fold(each) == folded), key)


def _merged(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    """In the base's order, with the top's spelling of keys, which its file's lines are found by."""
    spelling: dict[str, str] = {}
    for key in top:
        spelling.setdefault(_key_like(key, base), key)
    merged = {spelling.get(key, key): value for key, value in base.items()}
    for key, value in top.items():
        under = merged.get(key)
        are_tables = isinstance(under, Mapping) and isinstance(value, Mapping)
        merged[key] = _merged(merged[key], value) if are_tables else value
    return merged


def _unprintable(value: object, trail: Trail) -> Iterator[EntryError]:
    """No key or text may hold what a terminal would obey, so no screen has to guard against it."""
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _unprintable(key, (*trail, key))
            yield from _unprintable(inner, (*trail, key))
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            yield from _unprintable(inner, (*trail, place))
    elif isinstance(value, str) and not value.isprintable():
        signs = (sign for sign in value if unicodedata.category(sign) in _UNPRINTABLE)
        if sign := next(signs, None):
            entry = ".".join(step for step in trail if isinstance(step, str) and step.isprintable())
            cause = f"{shown(value)} has the control character U+{ord(sign):04X}"
            yield EntryError(f"{entry}: {cause}" if entry else cause, trail)
