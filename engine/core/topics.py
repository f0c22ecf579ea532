"""What a standing order can be about, and what it can say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

ASK = "ask"
MUTED_FOR_TURN, OWN_TURNS, USE, MUTED = "turn", "own_turns", "use", "always"
YES, NO, FIGHT = "yes", "no", "fight"

ALL = ""
"""The topic of all of a seat's reactions. An order on it lasts for a turn."""
HAND = "hand"
"""The topic of all reaction cards in a hand that have no order of their own."""

REACTION_ANSWERS = {
    ASK: "ask me",
    MUTED_FOR_TURN: "not in this turn",
    OWN_TURNS: "ask only in my turns",
    USE: "always use it",
    MUTED: "never use it",
}
USUAL_LIMIT, HIGHEST_LIMIT = 15, 60


@dataclass(frozen=True, slots=True)
class Order:
    does: str = ASK
    # With USE. Where they do not hold the card is passed, since a question would give it away.
    places: tuple[str, ...] = ()
    against: str = ""
    # With FIGHT.
    limit: int = USUAL_LIMIT  # Of the points on the cards that it plays in one battle.
    highest_first: bool = False
    gives_up: bool = False  # At the limit. Otherwise its owner is asked.
    during: str = ""  # The only battle that it is for.

    @property
    def is_conditional(self) -> bool:
        return bool(self.places or self.against)


@dataclass(frozen=True, slots=True)
class Topic:
    """A reaction card, or a kind of question."""

    id: str
    name: str
    text: str
    answers: Mapping[str, str]  # What an order can do, with its words.
    suggested: Order | None = None  # With none, no order is offered unasked.
    places: tuple[str, ...] = ()  # Those to which a use can be limited,
    enemies: tuple[str, ...] = ()  # and the seats.
    during: str = ""  # An order on it lapses when this changes.


class Occasion(NamedTuple):
    """What a reaction would answer, as far as orders tell one from another."""

    place: str | None = None
    enemy: str | None = None
    in_hand: tuple[str, ...] = ()  # The cards that fall under HAND.
