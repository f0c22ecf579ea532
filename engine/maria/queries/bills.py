"""What something would cost, before it is asked for."""

from engine.core.piles import ids
from engine.maria.cards import FACES
from engine.maria.payment import cheapest
from engine.maria.view import View
from engine.maria.winter import TROOP_PRICE


def cheapest_payment(view: View, power: str, troops: int) -> tuple[str, ...]:
    """The cards that the viewer's power would best give for so many recruits."""
    hand = tuple(FACES[card] for card in view.powers[power].hand or ())
    return ids(cheapest(hand, troops * TROOP_PRICE))
