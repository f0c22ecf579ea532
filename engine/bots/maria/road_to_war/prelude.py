"""A Prelude turn: which card to play. Neither level throws the top card away."""

from random import Random

from engine.bots.maria.interests import Interests
from engine.bots.maria.politics import tension_worth
from engine.bots.maria.road_to_war.appraisal import card_worth
from engine.core.contract import DONE, Option
from engine.core.machine import subject
from engine.maria.state import State


def turn(
    state: State, interests: Interests, options: tuple[Option, ...], rng: Random, whim: float
) -> Option:
    """The card that does most, give or take a `whim`."""

    def worth(option: Option) -> float:
        card, prelude = state.edition.prelude_cards[subject(option)], state.prelude
        rise = prelude.tension_after(card.tension) - prelude.tension
        tension = rise * tension_worth(state, card.owner)
        return card_worth(state, interests, card) + tension + whim * rng.random()

    return max(filter(subject, options), key=worth, default=DONE)
