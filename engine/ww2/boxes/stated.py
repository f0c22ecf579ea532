"""The values that the numbered rules state and a box can change."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.core.box import CACHED_BOXES, NO_BOX, Box, Statement, differing
from engine.core.data import read_toml
from engine.core.words import counted, listed
from engine.ww2.boxes.reading import read
from engine.ww2.boxes.telling import card_changes
from engine.ww2.card import AIR_POWER, ARMAMENT, BASIC, HISTORY
from engine.ww2.contents import Contents
from engine.ww2.countries import AIR_FORCE, ARMY, COUNTRIES, EVERY_COUNTRY, NAVY
from engine.ww2.spaces import members, the
from engine.ww2.total_war.edition import merged

RULES_NAMING: Mapping[str, str] = read_toml("engine.ww2", "boxes/rules_naming.toml")

_COMMON = BASIC, AIR_POWER  # Their copies matter only to the size of a deck.


@lru_cache(maxsize=CACHED_BOXES)
def changed_values(box: Box) -> tuple[Statement, ...]:
    of_cards = (
        (RULES_NAMING[card.id], sentence)
        for card, sentence in card_changes(box)
        if card.id in RULES_NAMING and card.kind not in _COMMON
    )
    return differing([*_stated(read(box)), *of_cards], _stated(read(NO_BOX)))


def _stated(contents: Contents) -> Iterator[Statement]:
    stars = [the(space) for space in members(contents.atlas.stars)]
    yield "B11", f"The {len(stars)} supply spaces are {listed(stars)}."
    cost = counted(contents.rulings.reallocation_cost, "card")
    yield "B52 T8", f"Without Total War, reallocating costs {cost}."
    for country in EVERY_COUNTRY:
        armies, navies, air_forces = contents.atlas.counts[country]
        pieces = f"{counted(armies, ARMY.noun)} and {counted(navies, NAVY.noun)}"
        yield "B14" if country in COUNTRIES else "T27", f"{country.the} has {pieces}."
        yield "T10", f"{country.the} has {counted(air_forces, AIR_FORCE)}."
    yield from _decks(contents)


def _decks(contents: Contents) -> Iterator[Statement]:
    regular = prelude = bracketed = 0
    for country, own, added in zip(COUNTRIES, contents.cards, contents.added, strict=True):
        size = sum(card.copies for card in own if not card.is_prelude)
        yield "B8", f"{country.the} has {size} cards."
        expanded = sum(card.copies for card in merged(own, added) if not card.is_prelude)
        yield "T1", f"The {country.adjective} deck holds {expanded}."
        kinds = Counter(card.kind for card in own for _ in range(card.copies))
        history, arms = (
            counted(kinds[HISTORY], "History card"),
            counted(kinds[ARMAMENT], "Armament"),
        )
        yield "P1", f"{country.the} has {history} and {arms}."
        regular, prelude = regular + size, prelude + kinds[HISTORY] + kinds[ARMAMENT]
        bracketed += sum(card.copies for card in own if card.bracket)
        for card in (*own, *added):
            if card.kind in _COMMON and card.shipped_name:
                yield RULES_NAMING[card.id], f"{card.shipped_name} is named {card.name}."
    yield "B8", f"That makes {regular}."
    yield "P1", f"That makes {prelude}."
    yield "P4", f"Cards with such a part: {bracketed}."
