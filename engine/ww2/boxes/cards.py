"""One table under a box's `[cards]`: the changes to a card, or a new one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from engine.core.box import read_name
from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import Names, fold
from engine.core.words import listed
from engine.ww2.boxes import phrases
from engine.ww2.boxes.blanks import Blank, blanks, filled, within
from engine.ww2.card import ARMAMENT, BOLSTER, ECONOMIC, EVENT, HISTORY, RESPONSE, STATUS, Card
from engine.ww2.costs import FromDeck, FromHand, ThisCard
from engine.ww2.effects.control import ForEach, If, InOrder, one_of
from engine.ww2.effects.economy import ChangeDiscards, ForceDiscard, Mill, Score
from engine.ww2.effects.targeting import OnSpace
from engine.ww2.parts import Cost, Effect
from engine.ww2.total_war.costs import ShownFromHand
from engine.ww2.total_war.recovering import ScoreDiscarded
from engine.ww2.triggers import INSTEAD_OF_PLAYING, BattlesInFirstTurn

T = TypeVar("T")

MOST_COPIES = 4
MOST_TENSION = 5
MOST_PHRASES = 6
LONGEST_TITLE = 64

KINDS = Names(
    "kind",
    (
        (kind, (kind.value, kind.label))
        for kind in (EVENT, ECONOMIC, STATUS, RESPONSE, BOLSTER, HISTORY, ARMAMENT)
    ),
)
_REPLACED_BY = {
    "when": ("when",),
    "needs": ("only_if",),
    "pick": ("does", "does_one_of"),
    "effect": ("does", "does_one_of"),
    "bracket": ("does", "does_one_of"),
}
_WITHOUT_A_CHOICE = Score, Mill, ForceDiscard, ChangeDiscards, ScoreDiscarded, If, ForEach, InOrder
_PAID_FIRST = ThisCard, ShownFromHand, FromHand  # In this order, so that none spoils the next.


def keys(card: Card) -> list[str]:
    """Those that its table may have."""
    found = ["name", "copies", *blanks(card), "does", "does_one_of", "only_if"]
    if card.kind not in (EVENT, ECONOMIC):
        found.append("when")
    if card.kind is STATUS:
        found.append("once_a_turn")
    return [*found, "tension" if card.kind is HISTORY else "cost"]


def values(card: Card) -> dict[str, Any]:
    """The table that would leave it as it is, with the keys that its text has something for."""
    found: dict[str, Any] = {"name": card.name, "copies": card.copies}
    if card.kind is HISTORY:
        found["tension"] = card.tension
    if card.when:
        found["when"] = card.when.text()
    if card.needs:
        found["only_if"] = card.needs.text()
    found |= blanks(card)
    if card.costs:
        found["cost"] = [cost.text() for cost in card.costs]
    if card.kind is STATUS and card.when:
        found["once_a_turn"] = card.once_per_turn
    return found


def read_title(table: Fields, card: Card) -> Card:
    name = read_name(table, "name", card.name or None, LONGEST_TITLE)
    return card if name == card.name else replace(card, name=name, shipped_name=card.name)


class CardReader:
    """A key with a mistake is noted and left out, and `is_whole` is then false."""

    def __init__(
        self, table: Fields, card: Card, basics: Mapping[str, str], forms: Iterable[Card]
    ) -> None:
        """`forms` are the card in each edition. What is so of one of them changes neither."""
        self.is_whole = True
        self._table, self._shipped, self._basics = table, card, basics
        self._unchanged = {
            key
            for form in forms
            for key, value in values(form).items()
            if key in table and _is_same(table.raw(key), value)
        }

    def _gives(self, key: str) -> bool:
        return key in self._table and key not in self._unchanged

    def _or_else(self, read: Callable[[], T], otherwise: T) -> T:
        with self._table.forgiving():
            return read()
        self.is_whole = False
        return otherwise

    def read(self) -> Card:
        table, card = self._table, filled(self._shipped, self._fill)
        if "name" in table or not card.name:
            card = self._or_else(partial(read_title, table, card), card)
        readers: dict[str, Callable[[], dict[str, Any]]] = {
            "copies": lambda: {"copies": table.number("copies", 1, 0, MOST_COPIES)},
            "tension": lambda: {"tension": table.number("tension", 0, -MOST_TENSION, MOST_TENSION)},
            "once_a_turn": lambda: {"once_per_turn": table.flag("once_a_turn")},
            "when": lambda: {"when": self._one("when", phrases.moment)},
            "only_if": lambda: {"needs": self._one("only_if", phrases.condition)},
            "does": lambda: self._doing(phrases.in_order(self._effects("does"))),
            "does_one_of": lambda: self._doing(self._one_of()),
            "cost": lambda: {"costs": self._costs()},
        }
        for key in filter(self._gives, readers):
            changed: dict[str, Any] = self._or_else(readers[key], {})
            card = replace(card, **changed)
        lapses = card.when.attacker if isinstance(card.when, BattlesInFirstTurn) else None
        return replace(card, automatic=works_by_itself(card), lapses_after=lapses)

    def _fill(self, key: str, part: str, blank: Blank, value: Any) -> Any:
        def read() -> Any:
            for whole in filter(self._gives, _REPLACED_BY.get(part, ())):
                raise self._table.error(
                    key, f"{whole!r} replaces this part of the card, so say it there"
                )
            return blank.read(self._table, key, value)

        return self._or_else(read, value) if self._gives(key) else value

    def _one(self, key: str, read: Callable[[str], T]) -> T | None:
        """An empty text takes it away."""
        text = self._table.text(key)
        with self._table.blaming(key):
            return self._phrase(key, read, text) if text else None

    def _phrase(self, key: str, read: Callable[[str], T], text: str) -> T:
        """No phrase covers the wording of some cards, so a refusal names the keys that vary it."""
        try:
            return read(text)
        except BadInputError as error:
            parts = [part for part, wholes in _REPLACED_BY.items() if key in wholes]
            if not (own := listed(map(repr, blanks(self._shipped, parts)), "or")):
                raise
            cause = str(error) if str(error).endswith((".", "?")) else f"{error}."
            advice = f"To keep this card's own wording, leave out {key!r} and change {own}"
            raise BadInputError(f"{cause} {advice}") from None

    def _each(self, key: str, read: Callable[[str], T]) -> list[T]:
        table, found = self._table, []
        texts = table.texts(key)
        if len(texts) > MOST_PHRASES:
            raise table.error(key, f"expected at most {MOST_PHRASES} phrases, not {len(texts)}")
        for place, text in enumerate(texts):
            with table.forgiving(), table.blaming(key, place):
                found.append(self._phrase(key, read, text))
        self.is_whole &= len(found) == len(texts)
        return found

    def _effects(self, key: str) -> list[Effect]:
        if not self._table.texts(key):
            raise self._table.error(key, "expected at least one phrase, such as 'score 1 point'")
        return self._each(key, phrases.effect) or [Score(1)]  # Its mistakes have been noted.

    def _doing(self, effect: Effect) -> dict[str, Any]:
        return {"effect": effect, "pick": None, "bracket": None}

    def _one_of(self) -> Effect:
        key, table = "does_one_of", self._table
        if "does" in table:
            raise table.error(key, "a card has this or 'does', not both")
        sides = self._effects(key)
        if not all(isinstance(side, OnSpace | Score) for side in sides):
            raise table.error(key, "each must score, or act on one space")
        if len({side.name() for side in sides}) < len(sides):
            raise table.error(key, "two of them do the same: name all their spaces in one")
        return one_of(*sides)

    def _costs(self) -> tuple[Cost, ...]:
        shipped = {fold(cost.text()): cost for cost in self._shipped.costs}

        def read(text: str) -> Cost:
            own = shipped.get(fold(text))
            names_no_card = own and not isinstance(own, ThisCard | ShownFromHand)
            return own if own and names_no_card else phrases.cost(self._basics, text)

        costs = self._each("cost", read)
        paid = [each for cost in costs for each in _paid_with(cost)]
        if len(set(paid)) < len(paid):
            raise self._table.error("cost", "two of these are paid with the same thing")
        return tuple(sorted(costs, key=_place_among_costs))


def _is_same(written: Any, value: Any) -> bool:
    if isinstance(value, list) and isinstance(written, str):
        written = [written]
    return type(written) is type(value) and written == value


def _paid_with(cost: Cost) -> tuple[object, ...]:
    if isinstance(cost, ShownFromHand):
        return cost.names or (cost.kind,)
    return (cost.name,) if isinstance(cost, ThisCard) else (type(cost),)


def _place_among_costs(cost: Cost) -> tuple[bool, ...]:
    """An empty deck may take cards from the hand, so the deck comes last (B75)."""
    return isinstance(cost, FromDeck), *(not isinstance(cost, each) for each in _PAID_FIRST)


def works_by_itself(card: Card) -> bool:
    """B91, P28"""
    if card.kind is not STATUS or card.when is None:
        return card.stays_face_up
    effects = (each for each in within(card.effect) if isinstance(each, Effect))
    has_no_choice = all(isinstance(each, _WITHOUT_A_CHOICE) for each in effects)
    return has_no_choice and not card.costs and card.when is not INSTEAD_OF_PLAYING
