"""The answers to a decision of the Prelude that are worth playing out."""

from collections.abc import Iterator
from statistics import fmean

from engine.bots.analysis import Run
from engine.bots.maria.hard import trials
from engine.bots.maria.hard.judge import Judge, usual_move
from engine.bots.maria.hard.road_to_war.marches import Layout, as_run, ways
from engine.bots.maria.housekeeping import suit_uses
from engine.core.contract import DONE, PASS, SKIP
from engine.maria.politics.bidding import Bid, is_bid
from engine.maria.politics.picking import DISCARD, CarryOut, influence_of
from engine.maria.powers import Power
from engine.maria.road_to_war.card import Instructed
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.state import State

_BEST_MARCHES = 2
_BIDS_TRIED = 4


def candidates(judge: Judge) -> dict[Run, float]:
    """Each with what it seems at first to gain, in chance of winning."""
    match judge.decision:
        case ChooseMarcher():
            return _marches(judge)
        case Bid(power=power):
            return dict.fromkeys(_bids(judge.state, power), 0.0)
    return dict.fromkeys(_gestures(judge, judge.state, ()), 0.0)


def _marches(judge: Judge) -> dict[Run, float]:
    """The best for each card of the magazines, the next best, none, and that of `normal`."""
    state, found, by_suit = judge.state, dict[Run, float](), dict[str, Run]()
    for way in ways(state, judge.seat, Layout.of(state), trains=True):
        suit = state.board.suits[way.path[-1]] if way.piece.rank else ""
        is_wanted = len(found) < _BEST_MARCHES or (suit and suit not in by_suit)
        if is_wanted and (run := as_run(judge.game, state, judge.seat, way)):
            found[run] = way.gain
            by_suit.setdefault(suit, run)
    usual = trials.gesture(judge, (), usual_move)
    return {usual: fmean([0.0, *found.values()]), (DONE,): 0.0} | found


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


def _gestures(judge: Judge, state: State, begun: Run) -> Iterator[Run]:
    """Each option with each way of carrying it out. A card is not picked in order to waste it."""
    game, seat = judge.game, judge.seat
    for option in game.options(state, seat):
        if begun and option in (SKIP, DISCARD):
            continue
        after = state.copy()
        game.apply(after, seat, option)
        asked = after.asked[seat][0] if seat in after.asked else None
        if isinstance(asked, CarryOut | Instructed) and after.pile == state.pile:
            yield from _gestures(judge, after, (*begun, option))
        else:
            yield (*begun, option)
