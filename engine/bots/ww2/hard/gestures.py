"""The whole ways to answer a decision: a card with its payment and its first place."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bots.lookahead import FUSS, LookAhead
from engine.core.contract import DECLINING, Option, Seat
from engine.ww2.costs import PAID
from engine.ww2.effects.control import PickSide
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.hand import Discard
from engine.ww2.pending import PickCountry
from engine.ww2.reallocation import Fetch
from engine.ww2.state import State

Run = tuple[Option, ...]


class Gesture(NamedTuple):
    run: Run
    gain: float  # In points, by the evaluation at the end of the action.


def gestures(
    search: LookAhead[State], state: State, seat: Seat, options: Sequence[Option]
) -> list[Gesture]:
    """Those that begin with these options, the best first."""
    found, before = [], search.guide.worth(state)
    unfinished: list[tuple[Run, State, Option]] = [((), state, option) for option in options]
    while unfinished:
        run, here, option = unfinished.pop(0)
        if after := _goes_on(search, here, seat, option):
            following = search.guide.candidates(after, seat)
            unfinished += [((*run, option), after, each) for each in following]
        else:
            gain = search.guide.worth(here) - before + search.gains(here, seat, [option])[0]
            found.append(Gesture((*run, option), gain - FUSS * (option not in DECLINING)))
    return sorted(found, key=lambda each: -each.gain)


def first_gesture(search: LookAhead[State], state: State, seat: Seat, played: Run) -> Gesture:
    """The one with which these options begin."""
    here, length = state, 1
    while length < len(played):
        after = _goes_on(search, here, seat, played[length - 1])
        if after is None or played[length] not in search.game.options(after, seat):
            break
        here, length = after, length + 1
    gain = search.gains(here, seat, [played[length - 1]])[0]
    return Gesture(played[:length], search.guide.worth(here) - search.guide.worth(state) + gain)


def _goes_on(search: LookAhead[State], state: State, seat: Seat, option: Option) -> State | None:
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
