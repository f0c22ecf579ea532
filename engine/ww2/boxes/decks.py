"""A box's `[cards]`: which cards its tables are about, and whether the decks still deal."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.core.errors import BadInputError
from engine.core.fields import Fields, shown
from engine.core.names import Names, fold
from engine.core.words import counted
from engine.prelude.state import DISCARDED_AT_SET_UP, HAND_SIZE
from engine.ww2.boxes import checks
from engine.ww2.boxes.blanks import renamed
from engine.ww2.boxes.cards import KINDS, CardReader, keys, read_title
from engine.ww2.card import ARMAMENT, BASIC, BOLSTER, Card
from engine.ww2.cards import SHIPPED
from engine.ww2.costs import FromHand
from engine.ww2.countries import COUNTRIES, COUNTRY_LOOKUP, Country
from engine.ww2.edition import OPENING_HAND
from engine.ww2.id_words import ID_WORDS
from engine.ww2.state import Pile
from engine.ww2.total_war import edition as total_war
from engine.ww2.total_war.cards import ADDED
from engine.ww2.total_war.steps import AIR_POWER_ID

MOST_BASICS = 20
MOST_NEW_CARDS = 100
LARGEST_DECK = 99

_NEW_KEYS = "country", "kind", "total_war"
_ID = re.compile(r"[a-z][a-z0-9_]{0,47}")


@cache
def shipped_ids() -> Names[str]:
    """An id wins over a name, since a Status and an Armament are both named Westwall."""
    cards = [card for pile in SHIPPED + ADDED for card in pile]
    by_id = [(card.id, (card.id,)) for card in cards]
    return Names("card", by_id + [(card.id, (card.id, card.name)) for card in cards])


class _Place(NamedTuple):
    country: Country
    is_added: bool  # By Total War.


def read_decks(
    fields: Fields, cards: tuple[Pile, ...], added: tuple[Pile, ...]
) -> tuple[tuple[Pile, ...], tuple[Pile, ...]]:
    decks = _Decks(cards, added)
    with fields.forgiving():
        if "cards" in fields:
            decks.read(fields.table("cards", lambda written: _id_of(fields.raw("cards"), written)))
    return decks.piles(is_added=False), decks.piles(is_added=True)


def is_new(table: object) -> bool:
    return isinstance(table, dict) and any(fold(key) in ("kind", "country") for key in table)


def _id_of(tables: dict[str, object], written: str) -> str:
    if not is_new(tables[written]):
        try:
            return shipped_ids().find(written)
        except BadInputError as error:
            raise BadInputError(f"{error} A new card needs 'country' and 'kind'.") from None
    if not _ID.fullmatch(written):
        raise BadInputError(f"a new card's id is like 'my_card', not {shown(written)}")
    rules = (card.id for card in total_war.rules_of(COUNTRIES[0]))
    if shipped_ids().get(written) or written in (*ID_WORDS, *rules):
        cause = "leave out 'country' and 'kind' to change that card, or choose another id"
        raise BadInputError(f"the id {shown(written)} is taken: {cause}")
    return written


class _Decks:
    def __init__(self, cards: tuple[Pile, ...], added: tuple[Pile, ...]) -> None:
        self._cards = {
            _Place(country, is_added): {card.id: card for card in piles[country]}
            for is_added, piles in ((False, cards), (True, added))
            for country in COUNTRIES
        }
        self._tables: dict[str, Fields] = {}

    def piles(self, *, is_added: bool) -> tuple[Pile, ...]:
        return tuple(tuple(self._cards[_Place(each, is_added)].values()) for each in COUNTRIES)

    def _forms(self, card_id: str) -> dict[_Place, Card]:
        return {place: own[card_id] for place, own in self._cards.items() if card_id in own}

    def _basics(self) -> dict[str, str]:
        own = self._cards[_Place(COUNTRIES[0], False)].values()
        return {card.id: card.name for card in own if card.kind is BASIC}

    def read(self, tables: Fields) -> None:
        before = self._basics()
        common = [each for each in tables if each in (*before, AIR_POWER_ID)]
        for card_id in common:
            with tables.forgiving():
                self._read_common(tables, card_id)
        new = [each for each in tables if is_new(tables.raw(each))]
        if len(new) > MOST_NEW_CARDS:
            raise tables.error(new[MOST_NEW_CARDS], f"a box adds at most {MOST_NEW_CARDS} cards")
        self._follow_names(before)
        for card_id in (each for each in tables if each not in common):
            with tables.forgiving():
                (self._add if card_id in new else self._change)(tables, card_id)
        for with_total_war in (False, True):
            decks = [self._deck(country, with_total_war) for country in COUNTRIES]
            for card_id, key, cause in self._faults(decks, with_total_war):
                with tables.forgiving():
                    table = self._tables[card_id]
                    raise table.error(key if key in table else "", cause)

    def _read_common(self, tables: Fields, card_id: str) -> None:
        """A card that every deck has several of."""
        is_basic = card_id in self._basics()
        more = ["added_by_total_war"] if is_basic else []
        table = self._tables[card_id] = tables.table(card_id, ["name", "copies", *more])
        forms = self._forms(card_id)
        card = next(iter(forms.values()))
        with table.forgiving():
            card = read_title(table, card)
        for is_added in (False, True) if is_basic else (True,):
            key = "added_by_total_war" if is_basic and is_added else "copies"
            counts = _copies(table, key)
            for place in (_Place(country, is_added) for country in COUNTRIES):
                shipped = forms[place].copies if place in forms else 0
                self._cards[place][card_id] = replace(
                    card, copies=counts.get(place.country, shipped)
                )

    def _follow_names(self, before: dict[str, str]) -> None:
        """Cards that mention a basic card call it by its new name."""
        names = {
            before[each]: name for each, name in self._basics().items() if name != before[each]
        }
        for own in self._cards.values() if names else ():
            for card_id, card in own.items():
                parts = {
                    part: renamed(getattr(card, part), names)
                    for part in ("when", "effect", "costs")
                }
                own[card_id] = replace(card, **parts)

    def _change(self, tables: Fields, card_id: str) -> None:
        forms = self._forms(card_id)
        table = tables.table(card_id, keys(next(iter(forms.values()))))
        for place, card in forms.items():
            self._put(table, place, card, forms.values())

    def _add(self, tables: Fields, card_id: str) -> None:
        what = tables.table(card_id, lambda written: written.casefold())
        country, kind = what.named("country", COUNTRY_LOOKUP), what.named("kind", KINDS)
        card = Card(card_id, "", kind, costs=(FromHand(1),) if kind is ARMAMENT else ())  # P30
        table = tables.table(card_id, [*_NEW_KEYS, *keys(card)])
        is_added = table.flag("total_war", kind is BOLSTER)
        if kind is BOLSTER and not is_added:
            raise table.error("total_war", "Bolsters belong to Total War (T1)")
        self._put(table, _Place(country, is_added), card, ())

    def _put(self, table: Fields, place: _Place, shipped: Card, forms: Iterable[Card]) -> None:
        reader = CardReader(table, shipped, self._basics(), forms)
        card = reader.read()
        faults = list(checks.faults(card, total_war=place.is_added)) if reader.is_whole else []
        for key, cause in faults:
            with table.forgiving():
                raise table.error(key if key in table else "", cause)
        if reader.is_whole and not faults:
            self._cards[place][card.id], self._tables[card.id] = card, table

    def _deck(self, country: Country, with_total_war: bool) -> Pile:
        own, added = (tuple(self._cards[_Place(country, each)].values()) for each in (False, True))
        return total_war.merged(own, added) if with_total_war else own

    def _faults(self, decks: list[Pile], with_total_war: bool) -> Iterator[tuple[str, str, str]]:
        """Of one edition's decks: the card to blame, its key, and the cause."""
        for country, cards in zip(COUNTRIES, decks, strict=True):
            yield from self._sizes(country, cards, with_total_war)
            yield from self._clashes(cards)
        owned = [(country, card) for country in COUNTRIES for card in decks[country]]
        for card in checks.endless(owned):
            if card.id in self._tables:
                cause = "this would never end: the card could set itself off again and again"
                yield card.id, "once_a_turn", f"{cause}. Give it once_a_turn = true"
        taken = {card.id for _, card in owned}
        for _, card in owned:
            for copy in card.each_copy()[1:]:
                if copy.id in taken:
                    yield card.id, "copies", f"a copy would have the id {copy.id!r}, which is taken"

    def _sizes(
        self, country: Country, cards: Pile, with_total_war: bool
    ) -> Iterator[tuple[str, str, str]]:
        hand = total_war.OPENING_HAND if with_total_war else OPENING_HAND
        for is_prelude, least in ((False, hand), (True, DISCARDED_AT_SET_UP + HAND_SIZE)):
            deck = [card for card in cards if card.is_prelude == is_prelude]
            size, own = sum(card.copies for card in deck), {card.id for card in deck}
            if not least <= size <= LARGEST_DECK:
                changed = [each for each in self._tables if each in own]
                blamed = [each for each in changed if "copies" in self._tables[each]] or changed
                what = "Prelude deck" if is_prelude else "deck"
                what += " for Total War" if with_total_war and not is_prelude else ""
                limit = f"dealing takes {least}" if size < least else f"the most is {LARGEST_DECK}"
                cause = f"the {country.adjective} {what} has {counted(size, 'card')}, and {limit}"
                yield blamed[-1], "copies", cause

    def _clashes(self, cards: Pile) -> Iterator[tuple[str, str, str]]:
        """A position names a card by its id or its name, so each must mean one card."""
        by_word: dict[str, list[Card]] = {}
        for card in cards:
            for word in {fold(card.name), *(fold(each.id) for each in card.each_copy())}:
                by_word.setdefault(word, []).append(card)
        for word, found in by_word.items():
            for pair in combinations(found, 2):
                for card, other in (pair[::-1], pair):
                    is_renamed = card.shipped_name and fold(card.name) == word
                    if is_renamed or not shipped_ids().get(card.id):
                        yield card.id, "name", f"it could be taken for the card {other.id!r}"
                        break


def _copies(table: Fields, key: str) -> dict[Country, int]:
    """One number for all the decks, or a table by country."""
    counts = {}
    with table.forgiving():
        if key in table and not isinstance(table.raw(key), dict):
            return dict.fromkeys(COUNTRIES, table.number(key, 0, 0, MOST_BASICS))
        by_seat = table.table(key, lambda written: COUNTRY_LOOKUP.find(written).seat)
        for country in (each for each in COUNTRIES if each.seat in by_seat):
            with by_seat.forgiving():
                counts[country] = by_seat.number(country.seat, 0, 0, MOST_BASICS)
    return counts
