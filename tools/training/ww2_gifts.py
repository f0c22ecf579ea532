"""Changes to a position that we take to do a country no harm. Games alone teach them too slowly."""

from random import Random

from engine.bots.ww2.survey import AIR_POWER, COVER, OPENINGS, survey
from engine.core.piles import without
from engine.ww2.card import RESPONSE, STATUS
from engine.ww2.countries import Country
from engine.ww2.spaces import members
from engine.ww2.state import State

_CARDS, _COVER = 0.08, 0.5  # How often each is given, where it can be.


def with_a_gift(state: State, country: Country, rng: Random) -> State | None:
    draw = rng.random()
    if draw < _CARDS:
        return _with_a_card_laid(state, country, rng)
    return _with_air_cover(state, country, rng) if draw < _CARDS + _COVER else None


def _with_a_card_laid(state: State, country: Country, rng: Random) -> State | None:
    twin = state.copy()
    tables = {STATUS: twin.statuses, RESPONSE: twin.responses}
    if not (cards := [each for each in state.decks[country] if each.kind in tables]):
        return None
    card = rng.choice(cards)
    tables[card.kind][country] += (card,)
    return twin


def _with_air_cover(state: State, country: Country, rng: Random) -> State | None:
    """Over a weak spot that the enemy can attack, for an Air Power of its hand."""
    card = state.edition.cards[country].get(AIR_POWER)
    if card not in state.hands[country]:
        return None
    if not (spots := survey(state).places[country][OPENINGS.index(COVER)]):
        return None
    twin, board = state.copy(), state.board
    twin.board = board.with_air(country, board.air[country] | 1 << rng.choice(members(spots)))
    twin.hands[country] = without(state.hands[country], card)
    twin.played[country] += (card,)
    return twin
