"""The whole ways to answer a decision: a card with its payment and its first place."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bots.analysis import Run
from engine.bots.lookahead import FUSS
from engine.bots.ww2.hard.instinct import Glance
from engine.core.contract import DECLINING, Option, Seat
from engine.ww2.costs import PAID
from engine.ww2.effects.control import PickSide
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.hand import Discard
from engine.ww2.pending import PickCountry
from engine.ww2.reallocation import Fetch
from engine.ww2.state import State


class Gesture(NamedTuple):
    run: Run
    gain: float  # In points, by the evaluation at the end of the action.


def gestures(search: Glance, state: State, seat: Seat, options: Sequence[Option]) -> list[Gesture]:
    """Those that begin with these options, the best first."""
    found = []
    unfinished: list[tuple[Run, State]] = [((option,), state) for option in options]
    while unfinished:
        run, here = unfinished.pop(0)
        if after := _goes_on(search, here, seat, run[-1]):
            unfinished += [((*run, each), after) for each in search.guide.candidates(after, seat)]
        else:
            found.append(_judged(search, state, here, seat, run))
    return sorted(found, key=lambda each: -each.gain)


def first_gesture(search: Glance, state: State, seat: Seat, played: Run) -> Gesture:
    """The one with which these options begin."""
    here, length = state, 1
    while length < len(played):
        after = _goes_on(search, here, seat, played[length - 1])
        if after is None or played[length] not in search.game.options(after, seat):
            break
        here, length = after, length + 1
    return _judged(search, state, here, seat, played[:length])


def _judged(search: Glance, start: State, here: State, seat: Seat, run: Run) -> Gesture:
    """`here` is the state before the last option."""
    guide, (gain,) = search.guide, search.gains(here, seat, run[-1:])
    if len(run) > 1:
        gain += guide.worth(here) - guide.worth(start) - guide.riddance(start, run[0])
    return Gesture(run, gain if run[-1] in DECLINING else gain - FUSS)


def _goes_on(search: Glance, state: State, seat: Seat, option: Option) -> State | None:
    """The state after the option, if the seat's next decision is part of the same gesture."""
    game = search.game
    if option in DECLINING or option.startswith("space "):
        return None
    if search.guide.guess(state, seat, option) is not None:
        return None
    decision = state.asked[seat][0]
    if option.startswith("discard ") and not _is_payment(decision):
        return None
    after = state.copy()
    game.apply(after, seat, option)
    while after.asked and seat not in after.asked and game.is_reaction(after):
        other = next(iter(after.asked))
        game.apply(after, other, game.options(after, other)[-1])
    if seat not in after.asked or _parts_of_turn(after) != _parts_of_turn(state):
        return None
    following = after.asked[seat][0]
    if isinstance(following, PickSpace | PickSide | PickCountry | Fetch) or _is_payment(following):
        return after
    return None


def _is_payment(decision: object) -> bool:
    return isinstance(decision, Discard) and decision.move is PAID


def _parts_of_turn(state: State) -> list[object]:
    return [state.turn, state.prelude.track, *[step for step in state.stack if step.ends_preview]]
