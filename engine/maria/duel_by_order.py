"""A duel that a standing order fights, up to its limit.

To others, running out of cards looks just like reaching the limit (M10.12). Nor does the card
that is played show which others its owner holds, since they do not know which he leads with.
"""

from collections.abc import Callable, Sequence

from engine.core.contract import PASS, Option
from engine.core.topics import Order
from engine.maria.cards import Card
from engine.maria.combat import must_play
from engine.maria.queries.battles import giving_up
from engine.maria.state import State
from engine.maria.view import View


def duel_move(state: State, order: Order, public: Callable[[], View]) -> Option | None:
    """None leaves it to the player."""
    battle = state.battle
    assert battle
    side = battle.sides[battle.right]
    suit = [card for card in state.hands[side.power] if card.suit == state.board.suits[side.city]]
    plans = _plans(suit, order.limit - sum(value for _, value in side.played))
    if enough := [total for total in plans if total >= battle.behind]:
        if order.highest_first:
            return _play(max(card for total in enough for card in plans[total]))
        return _play(min(plans[min(enough)]))
    if not order.gives_up:
        return None
    if must_play(battle.behind, bool(suit)):
        return _play(min(suit))
    if plans and battle.behind - max(plans) < side.troops:  # Each point then saves a troop.
        return _play(min(plans[max(plans)]))
    return None if _is_dire(public()) else PASS


def _plans(cards: Sequence[Card], most: int) -> dict[int, tuple[Card, ...]]:
    """For each total up to `most` that some of the cards make, the fewest that make it."""
    plans: dict[int, tuple[Card, ...]] = {}
    for card in cards:
        for total, plan in [(0, ()), *plans.items()]:
            reached, longer = total + card.value, (*plan, card)
            if reached <= most and len(longer) <= len(plans.get(reached, longer)):
                plans[reached] = longer
    return plans


def _play(card: Card) -> Option:
    return f"play {card.id}"


def _is_dire(view: View) -> bool:
    """Whether giving up would cost the whole force, or the game. Everyone can see that."""
    cost = giving_up(view)
    return cost is not None and (not cost.retreat or cost.wins == cost.victor)
