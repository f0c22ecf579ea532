"""The rest of a Prelude, played out on one invented deal."""

from random import Random

from engine.bots.analysis import Playout, Run
from engine.bots.maria.hard import trials
from engine.bots.maria.hard.judge import Judge, usual_move
from engine.bots.maria.hard.road_to_war.marches import Layout, as_run, ways
from engine.core.contract import DONE, Option, Seat
from engine.maria.cards import DECKS
from engine.maria.new_troops import ShareOut
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.stages import Stage
from engine.maria.state import State

_CARDS_A_TURN = 5


class RoadDeal:
    """Each turn has its own stretch of the pile and its own whims. So one card drawn more or less
    does not change all that follows, and answers differ by what they do rather than by luck.
    """

    def __init__(self, judge: Judge) -> None:
        self._judge, self.nodes = judge, 0
        world = self._world = judge.game.redeal(judge.state, judge.seats, judge.rng)
        self._seed = judge.rng.getrandbits(32)
        self._stock = world.pile + tuple(judge.rng.sample(DECKS[-1] * 4, 4 * len(DECKS[-1])))

    def after(self, run: Run) -> Playout:
        judge, state, moves = self._judge, self._world.copy(), list[tuple[Seat, Option]]()
        game, first_turn = judge.game, len(state.prelude.track)
        state.pile = self._stock

        def make(seat: Seat, options: Run) -> None:
            for option in options:
                game.apply(state, seat, option)
                moves.append((seat, option))

        make(judge.seat, run)
        layout, turn, rng = Layout.of(state), first_turn, Random(self._seed)
        while state.asked and state.stage is Stage.PRELUDE:
            if turn != (turn := len(state.prelude.track)):
                rng.seed(self._seed + turn)
                skipped = _CARDS_A_TURN * (turn - first_turn) % len(self._stock)
                state.pile = self._stock[skipped:]
            seat = game.to_act(state)[0]
            make(seat, self._answer(state, seat, layout, rng))
        self.nodes += len(moves)
        return Playout(self._world, tuple(moves), trials.chance(game, state, judge.seats), state)

    def _answer(self, state: State, seat: Seat, layout: Layout, rng: Random) -> Run:
        game, (decision, options) = self._judge.game, state.asked[seat]
        if isinstance(decision, ChooseMarcher):
            good = (way for way in ways(state, seat, layout, trains=False) if way.gain > 0)
            return next(filter(None, (as_run(game, state, seat, way) for way in good)), (DONE,))
        if isinstance(decision, ShareOut):  # The evaluation cannot tell one way from another.
            return options[:1]
        return (usual_move(game, state, seat, rng),)
