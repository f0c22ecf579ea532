"""The two editions. Total War is imported on first use, so the base game starts no later for it."""

from engine.ww2.cards import PRELUDE_DECKS, REGULAR_DECKS
from engine.ww2.countries import COUNTRIES
from engine.ww2.edition import Edition
from engine.ww2.parts import Reallocation
from engine.ww2.turn import steps_of

BASE = Edition(
    total_war=False,
    opening_hand=10,  # B9
    opening_discard=3,
    reallocation=Reallocation(cost=4),  # B51
    countries=COUNTRIES,
    regular_decks=REGULAR_DECKS,
    prelude_decks=PRELUDE_DECKS,
    turns=tuple(steps_of(country) for country in COUNTRIES),
)


def edition(total_war: bool) -> Edition:
    if not total_war:
        return BASE
    from engine.ww2.total_war.edition import EXPANDED

    return EXPANDED
