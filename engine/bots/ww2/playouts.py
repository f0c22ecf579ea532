"""Playing an answer out in one invented deal, through everyone's turn to the seat's next play."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any

from engine.bots.analysis import Playout, Run
from engine.bots.ww2.candidates import Breadth
from engine.bots.ww2.clock import clock_before_playing, clock_of
from engine.bots.ww2.glance import Care, Glance, Line, Moves
from engine.bots.ww2.net import Evaluation, Net, chance_of
from engine.bots.ww2.playing import Move, play_on
from engine.core.contract import DONE, Game, Seat
from engine.prelude.procedure import Play
from engine.ww2.countries import BY_SEAT, COUNTRIES
from engine.ww2.effects.deck import PickNextOnTop, PickStatus
from engine.ww2.effects.prelude import PickArmament
from engine.ww2.hand import Discard
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase, State
from engine.ww2.total_war.searching import PickFromDeck
from engine.ww2.total_war.steps import owes_a_discard
from engine.ww2.turn import outcome

HASTY = Care(widths=(1,), nodes=6, digs=0, breadth=Breadth.HASTY)
_FINDS = PickStatus, PickArmament, PickFromDeck, PickNextOnTop
_NODES_A_DEAL = 3  # What dealing costs, in states judged,
_MOVES_A_NODE = 2  # and how many moves cost as much as one.


def chance_at(net: Net, state: State, seat: Seat) -> float:
    """By the net alone."""
    country = BY_SEAT[seat]
    if state.phase is Phase.WAR and not state.asked:
        return float(outcome(state).winner == country.team.id)
    is_playing = any(isinstance(each, PlayStep | Play) for each, _ in state.asked.values())
    clock = clock_before_playing(state) if is_playing else clock_of(state, state.stack)
    return chance_of(Evaluation(net, state, country, clock).worth(state))


def keeps_all(state: State, seat: Seat) -> bool:
    """Whether a player who does not look after his hand has nothing to decide."""
    decision, options = state.asked[seat]
    return isinstance(decision, Discard) and DONE in options and not owes_a_discard(state)


class Deal:
    def __init__(
        self, game: Game[Any, Any], net: Net, state: State, seat: Seat, lines: Mapping[Run, Line]
    ) -> None:
        self.nodes = _NODES_A_DEAL
        self._game, self._net, self._start, self._seat, self._lines = game, net, state, seat, lines
        self._chosen: dict[Hashable, Moves] = {}

    def after(self, run: Run) -> Playout:
        state, seat, moves = self._start.copy(), self._seat, []
        last: list[Line] = []  # The seat's next play, whose glance gives the result.

        def plan_for(asked: Seat) -> Moves:
            if asked != seat:
                return self._plan_of_another(state, asked)
            line = self._best_line(state, seat)
            if not last and self._is_next_play(state):
                last.append(line)
            return line.moves

        for move in self._play(state, plan_for, self._lines[run].moves):
            moves.append((move.seat, move.option))
            if (last and move.ends_a_line) or self._is_far_enough(state):
                break
        self.nodes += len(moves) // _MOVES_A_NODE
        goes_on = last and state.asked
        chance = chance_of(last[0].worth) if goes_on else chance_at(self._net, state, seat)
        return Playout(self._start, tuple(moves), chance)

    def _play(self, state: State, plan_for: Callable[[Seat], Moves], plan: Moves) -> Iterator[Move]:
        """The plan was made in another deal, so it ends where the seat looks into a deck."""
        for move in play_on(self._game, state, plan_for, plan):
            yield move
            if self._seat in state.asked and isinstance(state.asked[self._seat][0], _FINDS):
                break
        yield from play_on(self._game, state, plan_for)

    def _is_next_play(self, state: State) -> bool:
        is_play = isinstance(state.asked[self._seat][0], PlayStep | Play)
        return is_play and _turns(state) > _turns(self._start)

    def _is_far_enough(self, state: State) -> bool:
        if self._start.phase is Phase.PRELUDE and state.phase is not Phase.PRELUDE:
            return True
        return _turns(state) > _turns(self._start) + len(COUNTRIES)

    def _plan_of_another(self, state: State, seat: Seat) -> Moves:
        """A country plays as it did after another answer, if nothing near it is different."""
        if keeps_all(state, seat):
            return ((seat, DONE),)
        country, board = BY_SEAT[seat], state.board
        near = board.within(1, board.pieces[country] | 1 << board.home(country), country.team)
        around = tuple([pieces & near for pieces in board.pieces + board.air])
        key = _turns(state), state.asked[seat], around, state.prelude.tension
        if key not in self._chosen:
            self._chosen[key] = self._best_line(state, seat).moves
        return self._chosen[key]

    def _best_line(self, state: State, seat: Seat) -> Line:
        glance = Glance(self._game, self._net, state, seat, HASTY)
        line = glance.lines()[0]
        self.nodes += glance.evaluation.nodes
        return line


def _turns(state: State) -> int:
    """A count that rises by one with each turn of this phase."""
    if state.phase is Phase.PRELUDE:
        return len(state.prelude.track)
    if state.phase is Phase.OPENING:
        return len(COUNTRIES) - 1
    return state.round * len(COUNTRIES) + state.turn
