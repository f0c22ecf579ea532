"""The answers to a decision of the Prelude that are worth playing out."""

from collections.abc import Iterator

from engine.bots.analysis import Run
from engine.bots.maria import trials
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.housekeeping import suit_uses
from engine.bots.maria.marching.ways import as_run
from engine.bots.maria.road_to_war.marches import weighed
from engine.core.contract import DONE, PASS, SKIP
from engine.maria.politics.bidding import Bid, is_bid
from engine.maria.politics.picking import DISCARD, CarryOut, influence_of
from engine.maria.powers import Power
from engine.maria.road_to_war.card import Instructed
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.state import State

_BEST_MARCHES = 2
_BIDS_TRIED = 4


def candidates(thought: Deliberation) -> dict[Run, float]:
    """Each with what it seems at first to gain, in chance of winning."""
    match thought.decision:
        case ChooseMarcher():
            return _marches(thought)
        case Bid(power=power):
            return dict.fromkeys(_bids(thought.state, power), 0.0)
    return dict.fromkeys(_gestures(thought, thought.state, ()), 0.0)


def _marches(thought: Deliberation) -> dict[Run, float]:
    """The best for each card of the magazines, the next best, and none."""
    state, found, by_suit = thought.state, dict[Run, float](), dict[str, Run]()
    now = trials.chance_in(thought, state)
    for gain, way in weighed(thought):
        suit = state.board.suits[way.route.end] if way.piece.rank else ""
        is_wanted = len(found) < _BEST_MARCHES or (suit and suit not in by_suit)
        if is_wanted and (run := as_run(thought.game, state, thought.seat, way)):
            found[run] = gain * now * (1 - now)
            by_suit.setdefault(suit, run)
    return {(DONE,): 0.0} | found


def _bids(state: State, power: Power) -> list[Run]:
    """No card, and bids from the lowest to the highest, each in the suit that is missed least."""
    uses = suit_uses(state, power)
    cards = [card for card in state.hands[power] if is_bid(card, state.politics.trump)]
    cards.sort(key=lambda card: -uses[card.suit])
    by_influence = {influence_of(state.edition, [card]): card for card in cards}
    ranked = [by_influence[each] for each in sorted(by_influence)]
    places = range(_BIDS_TRIED) if ranked else ()
    spread = (ranked[round(each * (len(ranked) - 1) / (_BIDS_TRIED - 1))] for each in places)
    return [(PASS,), *((f"bid {card.id}",) for card in spread)]


def _gestures(thought: Deliberation, state: State, begun: Run) -> Iterator[Run]:
    """Each option with each way of carrying it out. A card is not picked in order to waste it."""
    game, seat = thought.game, thought.seat
    for option in game.options(state, seat):
        if begun and option in (SKIP, DISCARD):
            continue
        after = state.copy()
        game.apply(after, seat, option)
        asked = after.asked[seat][0] if seat in after.asked else None
        if isinstance(asked, CarryOut | Instructed) and after.pile == state.pile:
            yield from _gestures(thought, after, (*begun, option))
        else:
            yield (*begun, option)
