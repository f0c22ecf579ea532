"""A Prelude turn: which card to play. Neither level throws the top card away."""

from random import Random

from engine.bots.maria.advanced.interests import Interests
from engine.bots.maria.advanced.politics import tension_worth
from engine.bots.maria.road_to_war import weights
from engine.bots.maria.road_to_war.appraisal import card_worth
from engine.core.contract import DONE, Option
from engine.core.machine import subject
from engine.maria.state import State


def turn(
    state: State, interests: Interests, options: tuple[Option, ...], rng: Random, *, shrewd: bool
) -> Option:
    """The card that does most. Unless it is `shrewd`, whatever its tension."""

    def worth(option: Option) -> float:
        card, prelude = state.edition.prelude_cards[subject(option)], state.prelude
        if not shrewd:
            return card_worth(state, interests, card)
        rise = prelude.tension_after(card.tension) - prelude.tension
        whim = weights.WHIM * rng.random()
        return card_worth(state, interests, card) + rise * tension_worth(state, card.owner) + whim

    return max(filter(subject, options), key=worth, default=DONE)
