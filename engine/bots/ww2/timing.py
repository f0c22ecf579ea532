"""How much of the game is left, and what that makes income and spare cards worth."""

from functools import cache
from math import exp, log1p

from engine.bots.ww2 import weights
from engine.prelude.state import AT_WAR, HAND_SIZE
from engine.ww2.countries import Country
from engine.ww2.state import Phase, State, TurnStep
from engine.ww2.turn import ROUNDS


def plays_left(state: State, country: Country) -> int:
    """Play steps that have not begun."""
    if state.phase is not Phase.WAR:
        return ROUNDS
    return ROUNDS - state.round + (country > state.turn)


def scorings_left(state: State, country: Country) -> int:
    scores_now = state.phase is Phase.WAR and state.turn is country
    scores_now = scores_now and state.step not in (TurnStep.DISCARD, TurnStep.DRAW)
    return plays_left(state, country) + scores_now


@cache
def annuity(turns: int) -> float:
    """What a point in each of these turns is worth. Far ones count less: much can happen first."""
    return (1 - weights.PATIENCE**turns) / (1 - weights.PATIENCE)


def freshness(plays: int) -> float:
    """From 1 down to 0, as the time in which to use a piece or a card runs out."""
    return min(1.0, plays / weights.WINDING_DOWN)


@cache
def stock(cards: int, plays: int, must_discard: bool) -> float:
    """What it is worth to have this many cards in hand and deck."""
    worth = weights.SPARE_CARD * cards - weights.NEEDED_CARD * _missing(cards, plays)
    if must_discard:  # T6
        worth -= weights.OWED_CARD * _missing(cards, 2 * plays)
    return freshness(plays) * worth


def _missing(cards: int, needed: int) -> float:
    shortage = (needed + weights.RESERVE - cards) / weights.RESERVE_SPREAD
    return weights.RESERVE_SPREAD * log1p(exp(shortage))


def card_price(state: State, country: Country) -> float:
    """What the country loses with any one card, whatever is on it."""
    cards, plays = len(state.hands[country]) + len(state.decks[country]), plays_left(state, country)
    must_discard = state.edition.total_war
    return stock(cards, plays, must_discard) - stock(cards - 1, plays, must_discard)


def spare_cards(state: State, country: Country) -> int:
    """Those beyond one for each play that is left."""
    return len(state.hands[country]) + len(state.decks[country]) - plays_left(state, country)


def prelude_cards_needed(state: State) -> int:
    """How many each country can expect to draw before the war."""
    return HAND_SIZE * int(max(0, AT_WAR - state.prelude.tension) / weights.TENSION_PER_ROUND)
