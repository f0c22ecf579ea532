"""A box in words: what it changes, a card's keys, and the start of a new one."""

from collections.abc import Iterator
from typing import Any

from engine.core.box import Box, card_table
from engine.core.names import fold
from engine.core.words import capital, counted, signed
from engine.ww2.atlas import Atlas, redrawn, shipped_atlas
from engine.ww2.boxes.cards import values
from engine.ww2.boxes.decks import is_new, shipped_ids
from engine.ww2.boxes.reading import as_ruled, read
from engine.ww2.card import AIR_POWER, BASIC, HISTORY, Card
from engine.ww2.cards import SHIPPED
from engine.ww2.countries import AIR_FORCE, ARMY, COUNTRIES, EVERY_COUNTRY, NAVY, Country
from engine.ww2.spaces import members, the
from engine.ww2.state import Pile
from engine.ww2.total_war.edition import with_bracket

TEMPLATE = """\
## To change a card, give its id and what differs. 'casus cards ww2 --keys' shows every key.
# [cards.long_march]
# name = "Mao's Long March"
# tension = 1

## Take a card out, or give one deck more of a basic card.
# [cards.blitzkrieg]
# copies = 0
# [cards.build_army]
# copies = { italy = 5 }

## A new card is worded as Casus words the others.
# [cards.folgore]
# country = "Italy"
# kind = "event"
# name = "Folgore"
# does = ["recruit an army in North Africa", "score 1 point"]

## Stars and borders.
# [spaces.hawaii]
# star = true
# [spaces.balkans]
# add_borders = ["Middle East"]
# remove_borders = ["Ukraine"]

## Counts of pieces: armies, navies and air_forces.
# [pieces.italy]
# armies = 5
"""


def changes(box: Box) -> list[str]:
    found = [*_of_the_map(shipped_atlas(), read(box).atlas)]
    found += [sentence for _, sentence in card_changes(box)]
    return [capital(each) for each in dict.fromkeys(found)]


def card_changes(box: Box) -> Iterator[tuple[Card, str]]:
    contents = read(box)
    editions = (
        (SHIPPED, contents.cards, ""),
        (as_ruled(contents.rulings), contents.added, "Total War"),
    )
    for card_id in _tables(box):
        for shipped, boxed, added_by in editions:
            for country in COUNTRIES:
                if new := _find(boxed[country], card_id):
                    old = _find(shipped[country], card_id)
                    yield from ((new, each) for each in _of_a_card(country, old, new, added_by))


def _tables(box: Box) -> dict[str, dict[str, Any]]:
    """Those of a checked box's cards, by id."""
    tables: dict[str, Any] = next(
        (each for key, each in box.data.items() if fold(key) == "cards"), {}
    )
    return {key if is_new(each) else shipped_ids().find(key): each for key, each in tables.items()}


def _find(pile: Pile, card_id: str) -> Card | None:
    return next((card for card in pile if card.id == card_id), None)


def _of_the_map(old: Atlas, new: Atlas) -> Iterator[str]:
    for space in members(old.stars ^ new.stars):
        yield f"{the(space)} has {'a' if new.stars >> space & 1 else 'no'} star."
    for space, other, is_border in redrawn(new):
        yield f"{the(space)} {'borders' if is_border else 'does not border'} {the(other)}."
    for country in EVERY_COUNTRY:
        nouns = ARMY.noun, NAVY.noun, AIR_FORCE
        for noun, was, count in zip(nouns, old.counts[country], new.counts[country], strict=True):
            if count != was:
                yield f"{country.the} has {counted(count, noun)} instead of {was}."


def _of_a_card(country: Country, old: Card | None, new: Card, added_by: str) -> Iterator[str]:
    if old and new.name != old.name:
        yield f"{old.name} is named {new.name}."
    was = old.copies if old else 0
    if new.kind in (BASIC, AIR_POWER):
        if new.copies != was:
            has = f"gets from {added_by}" if added_by else "has"
            copies = counted(new.copies, "copy")
            yield f"{country.the} {has} {copies} of {new.name} instead of {was}."
    elif old is None:
        facts = [f"{country.adjective} {new.kind.label}"]
        facts += [f"tension {signed(new.tension)}"] if new.kind is HISTORY else []
        facts += [counted(new.copies, "copy")] if new.copies != 1 else []
        facts += [f"with {added_by}"] if added_by else []
        yield f"{new.name} is new ({', '.join(facts)}): {new.text()}"
    else:
        yield from _of_a_changed_card(country, old, new, added_by)


def _of_a_changed_card(country: Country, old: Card, new: Card, added_by: str) -> Iterator[str]:
    name = f"{new.name} ({added_by})" if added_by else new.name
    if new.copies != old.copies:
        yield f"{name} has {new.copies} copies." if new.copies else f"{name} is taken out."
    if new.tension != old.tension:
        yield f"{name} has tension {signed(new.tension)} instead of {signed(old.tension)}."
    if new.text() != old.text():
        yield f"{name} reads: {new.text()}"
    elif (text := with_bracket(new, country).text()) != with_bracket(old, country).text():
        yield f"With Total War, {name} reads: {text}"


def entry(box: Box, card_id: str) -> str:
    """Empty for a second copy, which the first one's table changes."""
    contents, table = read(box), _tables(box).get(card_id, {})
    shipped = SHIPPED + as_ruled(contents.rulings)
    card = next(filter(None, (_find(pile, card_id) for pile in shipped)), None)
    if card is None:
        keys = table
    elif card.kind in (BASIC, AIR_POWER):
        now = next(filter(None, (_find(pile, card_id) for pile in contents.cards + contents.added)))
        counts = _counts(contents.cards, card_id), _counts(contents.added, card_id)
        keys = {"name": now.name, "copies": counts[0 if card.kind is BASIC else 1]}
        keys |= {"added_by_total_war": counts[1]} if card.kind is BASIC else {}
    else:
        given = {fold(key) for key in table}
        keys = {key: each for key, each in values(card).items() if fold(key) not in given} | table
    return card_table(card_id, keys)


def _counts(piles: tuple[Pile, ...], card_id: str) -> dict[str, int]:
    cards = {country.seat: _find(piles[country], card_id) for country in COUNTRIES}
    return {seat: card.copies if card else 0 for seat, card in cards.items()}
