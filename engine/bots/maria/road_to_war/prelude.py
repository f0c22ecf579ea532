"""A Prelude turn: which card to play, and when to throw the top card away."""

from functools import partial
from random import Random
from statistics import fmean

from engine.bots.maria.advanced.interests import Interests
from engine.bots.maria.advanced.politics import tension_worth
from engine.bots.maria.road_to_war import weights
from engine.bots.maria.road_to_war.appraisal import card_worth
from engine.core.contract import DONE, Option
from engine.core.machine import subject
from engine.maria.powers import PRELUDE_ORDER
from engine.maria.road_to_war.card import PreludeCard
from engine.maria.state import State
from engine.prelude.procedure import DISCARD_TOP
from engine.prelude.state import AT_WAR, HAND_SIZE


def plain_turn(state: State, interests: Interests, options: tuple[Option, ...]) -> Option:
    """The card that does most, whatever its tension. It never throws one away."""
    plays = [option for option in options if subject(option)]
    return max(
        plays,
        key=lambda o: card_worth(state, interests, state.edition.prelude_cards[subject(o)]),
        default=DONE,
    )


def worth_of(state: State, interests: Interests, card: PreludeCard) -> float:
    """With its tension, to the power whose turn it is."""
    prelude = state.prelude
    rise = prelude.tension_after(card.tension) - prelude.tension
    each_level = tension_worth(state, PRELUDE_ORDER[prelude.turn])
    return card_worth(state, interests, card) + rise * each_level


def turn(state: State, interests: Interests, options: tuple[Option, ...], rng: Random) -> Option:
    prelude = state.prelude
    deck, worth = prelude.decks[prelude.turn], partial(worth_of, state, interests)
    plays = {
        option: worth(state.edition.prelude_cards[subject(option)]) + weights.WHIM * rng.random()
        for option in options
        if subject(option)
    }
    turns_to_come = int((AT_WAR - prelude.tension) / weights.PACE + 0.5)
    if len(deck) > max(1, HAND_SIZE * turns_to_come):  # It would never draw them all.
        best_seen = max(map(worth, deck[:1] + (prelude.hands[prelude.turn] if plays else ())))
        if DISCARD_TOP in options and best_seen < fmean(map(worth, deck[1:])) - weights.DIG_MARGIN:
            return DISCARD_TOP
    return max(plays, key=plays.__getitem__, default=DONE)
