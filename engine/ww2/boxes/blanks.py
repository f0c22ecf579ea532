"""The numbers, spaces and countries on a card, each under the key by which a box changes it.

A key that a card has twice is numbered from the second on, as in `points` and `points_2`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

from engine.core.fields import Fields
from engine.core.names import Names
from engine.ww2 import brackets, selectors, triggers
from engine.ww2.card import Card
from engine.ww2.countries import (
    ALLIED,
    ALLIES,
    AXIS,
    COUNTRY_NAMES,
    MINORS,
    Country,
    Piece,
    piece_in,
)
from engine.ww2.effects import (
    control,
    deck,
    economy,
    fighting,
    other_cards,
    placing,
    prelude,
    supply,
)
from engine.ww2.parts import Pick
from engine.ww2.selectors import Named, as_tuple
from engine.ww2.spaces import IDS, PASSAGES, SPACE_LOOKUP, the
from engine.ww2.total_war import effects, either, flying, recovering, searching, standing

T = TypeVar("T")

MOST = 20
MOST_TIMES = 5
FURTHEST = 6

WHO = Names(
    "country",
    [
        *(((country,), names) for country, names in COUNTRY_NAMES.items()),
        (AXIS, ("axis",)),
        (ALLIES, ("allies", "Allied")),
    ],
)
_PASSAGES = Names("strait", ((each, (each.name,)) for each in PASSAGES))
PARTS = "standing", "when", "needs", "pick", "effect", "bracket"  # In the order of a card's text.


class Blank:
    """How one fact of a card is written in a box."""

    key: str

    def is_there(self, value: Any) -> bool:
        return True

    def written(self, value: Any) -> Any:
        raise NotImplementedError

    def read(self, table: Fields, key: str, shipped: Any) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class _Number(Blank):
    key: str
    least: int = 1
    most: int = MOST

    def is_there(self, value: int | None) -> bool:
        return bool(value)

    def written(self, value: int) -> int:
        return abs(value)

    def read(self, table: Fields, key: str, shipped: int) -> int:
        number = table.number(key, 0, self.least, self.most)
        return number if shipped > 0 else -number


class _Times(Blank):
    key = "times"

    def is_there(self, value: tuple[object, ...]) -> bool:
        return len(set(value)) == 1

    def written(self, value: tuple[object, ...]) -> int:
        return len(value)

    def read(self, table: Fields, key: str, shipped: tuple[object, ...]) -> tuple[object, ...]:
        return shipped[:1] * table.number(key, 0, 1, MOST_TIMES)


def _some(table: Fields, key: str, names: Names[T]) -> list[T]:
    if not (found := list(dict.fromkeys(table.all_of(key, names)))):
        raise table.error(key, "expected at least one name")
    return found


class _Spaces(Blank):
    key = "spaces"

    def written(self, value: Named) -> list[str]:
        return list(value.ids)

    def read(self, table: Fields, key: str, shipped: Named) -> Named:
        return Named(tuple(IDS[space] for space in _some(table, key, SPACE_LOOKUP)))


@dataclass(frozen=True)
class _OneSpace(Blank):
    of: Piece
    key: str = "spaces"

    def written(self, value: int) -> list[str]:
        return [IDS[value]]

    def read(self, table: Fields, key: str, shipped: int) -> int:
        space, *more = _some(table, key, SPACE_LOOKUP)
        if more:
            raise table.error(key, "this card names just one space here")
        if piece_in(space) is not self.of:
            raise table.error(key, f"no {self.of.noun} can be in {the(space)}")
        return space


class _Straits(Blank):
    key = "straits"

    def written(self, value: tuple[Any, ...]) -> list[str]:
        return [each.name for each in value]

    def read(self, table: Fields, key: str, shipped: object) -> tuple[Any, ...]:
        return tuple(_some(table, key, _PASSAGES))


class _Countries(Blank):
    key = "countries"

    def __init__(self, *, many: bool, with_cards: bool = False, of_pieces: bool = False) -> None:
        self._many, self._with_cards, self._of_pieces = many, with_cards, of_pieces

    def is_there(self, value: Any) -> bool:
        """Not where the card says "you" or "the attacker"."""
        return all(isinstance(each, Country) for each in as_tuple(value) or [None])

    def written(self, value: Country | tuple[Country, ...]) -> list[str]:
        countries = value if isinstance(value, tuple) else (value,)
        if countries == ALLIES or (countries == ALLIED and self._of_pieces):
            return ["allies"]
        return ["axis"] if countries == AXIS else [each.seat for each in countries]

    def read(self, table: Fields, key: str, shipped: Any) -> Any:
        countries = in_team_order(each for some in _some(table, key, WHO) for each in some)
        takes_minors = not self._with_cards or shipped == ALLIED
        for minor in () if takes_minors else set(MINORS) & set(countries):
            raise table.error(key, f"{minor.the} has no cards and no turn (T27)")
        if self._many:
            return as_tuple(countries) if self._of_pieces else countries
        if countries[1:]:
            raise table.error(key, "this card names just one country here")
        return countries[0]


def in_team_order(countries: Iterator[Country]) -> tuple[Country, ...]:
    """A whole team is known as one, however it was listed."""
    found = tuple(dict.fromkeys(countries))
    return next((team for team in (AXIS, ALLIES, ALLIED) if set(team) == set(found)), found)


_POINTS, _DISCARDS, _CARDS = _Number("points"), _Number("discards"), _Number("cards")
_WITHIN = _Number("within", most=FURTHEST)
_ONE, _SOME = _Countries(many=False), _Countries(many=True)
_PLAYER = _Countries(many=False, with_cards=True)
_PLAYERS = _Countries(many=True, with_cards=True)
_OWNERS = _Countries(many=True, of_pieces=True)
_LAND, _SEA = map(_OneSpace, Piece)
_SPACES = _Spaces()

_BLANKS: dict[type, dict[str, Blank]] = {
    brackets.AlsoFor: {"country": _ONE},
    control.AnyOrder: {"parts": _Times()},
    control.Let: {"party": _PLAYER},
    deck.Draw: {"cards": _CARDS},
    deck.DrawTo: {"hand_size": _CARDS},
    deck.PutUnderDeck: {"most": _CARDS},
    deck.ReorderTop: {"cards": _CARDS},
    deck.StatusFromTop: {"cards": _CARDS},
    economy.ChangeDiscards: {"by": _DISCARDS},
    economy.ForceDiscard: {"victim": _PLAYER, "cards": _DISCARDS},
    economy.Mill: {"victim": _PLAYER, "cards": _DISCARDS},
    economy.MillOrLoseNavy: {"among": _PLAYERS, "cards": _DISCARDS, "sea": _SEA},
    economy.Score: {"amount": _POINTS},
    effects.Escort: {"steps": _WITHIN, "cards": _DISCARDS},
    effects.MillOrLosePiece: {"among": _PLAYERS, "cards": _DISCARDS},
    effects.RecruitElsewhere: {"owners": _SOME},
    effects.SaveUnlessPaid: {"cards": _DISCARDS},
    either.Sortie: {"country": _ONE},
    fighting.Battle: {"by": _ONE},
    flying.Deploy: {"owners": _SOME},
    other_cards.DiscardRandomResponse: {"victim": _PLAYER},
    Pick: {"among": _PLAYERS},
    placing.Build: {"owners": _SOME},
    placing.Recruit: {"owners": _SOME},
    prelude.Arm: {"cards": _CARDS},
    prelude.BuildForPreludeCard: {"cards": _DISCARDS},
    prelude.GiveUpPreludeCards: {"most": _DISCARDS},
    prelude.MillPrelude: {"among": _PLAYERS, "cards": _DISCARDS},
    prelude.PlayPreludeTop: {"cards": _CARDS},
    recovering.BuyBack: {"cards": _DISCARDS},
    recovering.RecoverAtAllysCost: {"ally": _PLAYER, "most": _DISCARDS},
    recovering.RecoverAtRandom: {"among": _PLAYERS, "cards": _CARDS},
    recovering.ScoreDiscarded: {"amount": _POINTS},
    recovering.TakeBack: {"most": _CARDS},
    searching.SearchDeck: {"most": _CARDS, "discards": _DISCARDS},
    selectors.Front: {"enemy": _ONE},
    selectors.Has: {"at_least": _Number("at_least")},
    selectors.Near: {"steps": _Number("within", 0, FURTHEST)},
    selectors.NeverBattled: {"enemy": _ONE},
    selectors.Pieces: {"owners": _OWNERS},
    standing.Evacuate: {"country": _ONE, "to": _LAND},
    standing.OpenToTheAxis: {"passages": _Straits()},
    standing.ReallocateFor: {"cards": _CARDS},
    standing.Refuge: {"country": _ONE, "refuge": _LAND},
    standing.SharedSupply: {"partners": _SOME},
    supply.AlwaysSupplied: {"owners": _SOME},
    supply.StrikeOff: {"countries": _SOME},
    triggers.Battled: {"by": _ONE},
    triggers.BattlesInFirstTurn: {"attacker": _PLAYER},
    triggers.CardUsed: {"owners": _PLAYERS},
    triggers.EconomicWarfareBy: {"players": _PLAYERS},
    triggers.YouBattled: {"by": _SOME},
}


def _blank_of(part: object, name: str) -> Blank | None:
    """None where the card's text shows no number: "next to", and "you have an army"."""
    if isinstance(part, selectors.Near) and part.steps == 1 and not part.with_centre:
        return None
    if isinstance(part, selectors.Has) and part.at_least == 1:
        return None
    if isinstance(part, selectors.Near) and name == "steps" and not part.with_centre:
        return _WITHIN
    blank = _BLANKS.get(type(part), {}).get(name)
    return blank if blank and blank.is_there(getattr(part, name)) else None


Fill = Callable[[str, str, Blank, Any], Any]
"""From a key, the part of the card that it is in, its blank and its value, to its new value."""


def filled(card: Card, fill: Fill) -> Card:
    filler = _Filler(fill)
    return replace(card, **{part: filler.part(card, part) for part in PARTS})


def blanks(card: Card, parts: Collection[str] = PARTS) -> dict[str, Any]:
    """Each key of these parts, with its value as a box would write it."""
    found = {}

    def note(key: str, part: str, blank: Blank, value: Any) -> Any:
        if part in parts:
            found[key] = blank.written(value)
        return value

    filled(card, note)
    return found


class _Filler:
    def __init__(self, fill: Fill) -> None:
        self._fill, self._part = fill, ""
        self._counts: Counter[str] = Counter()
        self._done: dict[int, Any] = {}  # What a card holds twice is said once, and has one key.

    def part(self, card: Card, part: str) -> Any:
        self._part = part
        return self._visit(getattr(card, part))

    def _ask(self, blank: Blank, value: Any) -> Any:
        self._counts[blank.key] += 1
        count = self._counts[blank.key]
        key = blank.key if count == 1 else f"{blank.key}_{count}"
        return self._fill(key, self._part, blank, value)

    def _visit(self, value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(self._visit, value))
        if not is_dataclass(value):
            return value
        if id(value) not in self._done:
            is_named = isinstance(value, Named)
            self._done[id(value)] = self._ask(_SPACES, value) if is_named else self._rebuilt(value)
        return self._done[id(value)]

    def _rebuilt(self, part: Any) -> Any:
        if isinstance(part, either.Sortie):
            blank = _blank_of(part, "country")
            return either.sortie(self._ask(blank, part.country)) if blank else part
        values = {}
        for name in (each.name for each in fields(part)):
            value, blank = self._visit(getattr(part, name)), _blank_of(part, name)
            values[name] = self._ask(blank, value) if blank else value
        rebuilt = replace(part, **values)
        if isinstance(rebuilt, control.AnyOrder) and len(rebuilt.parts) == 1:
            return rebuilt.parts[0]
        return part if rebuilt == part else rebuilt


def within(value: Any) -> Iterator[Any]:
    """A part of a card, and all that it is built from."""
    if type(value) is tuple:
        inner = list(value)
    else:
        yield value
        inner = [getattr(value, each.name) for each in fields(value)] if is_dataclass(value) else []
    for each in inner:
        yield from within(each)


def renamed(value: Any, names: dict[str, str]) -> Any:
    """A part of a card, with the new names of the cards that it mentions."""
    if isinstance(value, str):
        return names.get(value, value)
    if type(value) is tuple:
        return tuple(renamed(each, names) for each in value)
    if not any(isinstance(each, str) and each in names for each in within(value)):
        return value
    return replace(
        value, **{each.name: renamed(getattr(value, each.name), names) for each in fields(value)}
    )
