"""Playing a gesture out, through a whole round of everyone's turns, in one invented deal."""

from collections.abc import Hashable
from typing import Any

from engine.bots.analysis import Playout, Run
from engine.bots.ww2.hard import chances
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.hard.instinct import hasty_glance, holdings_seen_by
from engine.bots.ww2.hard.weights import Weights
from engine.core.contract import Game, Option, Seat
from engine.ww2.countries import BY_SEAT, COUNTRIES
from engine.ww2.state import Phase, State

_NODES_A_DECISION = 2  # What it costs to get to one, beside judging a state.


class Deal:
    """Every gesture meets the same cards, so that luck cancels out of their differences."""

    def __init__(self, game: Game[Any, Any], weights: Weights, state: State, seat: Seat) -> None:
        self.nodes = 0
        self._game, self._start, self._seat = game, state, seat
        self._seen = {each: holdings_seen_by(weights, state, each) for each in game.seats}
        self._everything = Holdings(weights, state, COUNTRIES)
        self._chosen: dict[Hashable, Option] = {}

    def after(self, run: Run) -> Playout:
        moves = []
        game, state, script = self._game, self._start.copy(), list(run)
        while state.asked and not self._is_far_enough(state):
            seat = self._seat if self._seat in state.asked else next(iter(state.asked))
            if script and seat == self._seat and script[0] in game.options(state, seat):
                option = script.pop(0)
            else:
                if not game.is_reaction(state):  # An enemy has stopped the rest.
                    script.clear()
                option = self._choice(state, seat)
            self.nodes += _NODES_A_DECISION
            game.apply(state, seat, option)
            moves.append((seat, option))
        chance = chances.chance(self._everything, state, BY_SEAT[self._seat])
        return Playout(self._start, tuple(moves), chance)

    def _is_far_enough(self, state: State) -> bool:
        if self._start.phase is Phase.PRELUDE and state.phase is not Phase.PRELUDE:
            return True
        return _turns(state) > _turns(self._start) + len(COUNTRIES)

    def _choice(self, state: State, seat: Seat) -> Option:
        """A country chooses as it did after another gesture, if nothing near it is different."""
        decision, options = state.asked[seat]
        if len(options) == 1:
            return options[0]
        country, board = BY_SEAT[seat], state.board
        near = board.within(1, board.pieces[country] | 1 << board.home(country), country.team)
        around = tuple([pieces & near for pieces in board.pieces + board.air])
        key = _turns(state), decision, options, around
        if key not in self._chosen:
            glance = hasty_glance(self._game, self._seen[seat], state, seat)
            self._chosen[key] = glance.best(state, seat)
            self.nodes += glance.guide.nodes
        return self._chosen[key]


def _turns(state: State) -> int:
    """A count that rises by one with each turn of this phase."""
    if state.phase is Phase.PRELUDE:
        return len(state.prelude.track)
    if state.phase is Phase.OPENING:
        return len(COUNTRIES) - 1
    return state.round * len(COUNTRIES) + state.turn
