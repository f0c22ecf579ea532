"""A box's tables, laid over what is shipped."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from engine.core.box import CACHED_BOXES, Box, read_rulings
from engine.core.piles import with_entry
from engine.ww2.boxes.board import read_atlas
from engine.ww2.boxes.decks import read_decks
from engine.ww2.card import Card
from engine.ww2.cards import SHIPPED
from engine.ww2.cards.ersatz_goods import WhenAStatusCould, following
from engine.ww2.contents import Contents
from engine.ww2.countries import GERMANY, ITALY
from engine.ww2.rulings import HOUSE_RULES, Rulings
from engine.ww2.state import Pile
from engine.ww2.total_war.cards import ADDED
from engine.ww2.total_war.selectors import air_forces
from engine.ww2.total_war.standing import SharedSupply
from engine.ww2.total_war.triggers import ShotDown


@lru_cache(maxsize=CACHED_BOXES)
def read(box: Box) -> Contents:
    """Raises BoxError."""
    with box.reading("ww2", ["rules", "cards", "spaces", "pieces"]) as fields:
        values: dict[str, Any] = read_rulings(fields, HOUSE_RULES)
        rulings = Rulings(**values)
        atlas = read_atlas(fields)
        cards, added = read_decks(fields, SHIPPED, as_ruled(rulings))
    german = cards[GERMANY] + added[GERMANY]
    own = tuple(
        replace(card, when=following(german)) if isinstance(card.when, WhenAStatusCould) else card
        for card in cards[GERMANY]
    )
    return Contents(atlas, rulings, with_entry(cards, GERMANY, own), added)


def as_ruled(rulings: Rulings) -> tuple[Pile, ...]:
    """Total War's cards, under the house rules that are about one of them."""

    def ruled(card: Card) -> Card:
        if card.id == "flakzwilling_40" and rulings.flakzwilling_italian_only:
            return replace(card, when=ShotDown(air_forces(ITALY)))
        if isinstance(card.standing, SharedSupply):
            return replace(card, standing=replace(card.standing, pooled=rulings.shaef_shares_stars))
        return card

    return tuple(tuple(map(ruled, pile)) for pile in ADDED)
