"""The rest of a Prelude, played out on one invented deal."""

from dataclasses import replace
from random import Random

from engine.bots.analysis import Playout, Run
from engine.bots.maria import trials
from engine.bots.maria.choices import usual_choice
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.marching.ways import as_run
from engine.bots.maria.road_to_war.marches import Layout, weighed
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

    def __init__(self, thought: Deliberation) -> None:
        self._thought, self.nodes = thought, 0
        world = self._world = thought.game.redeal(thought.state, thought.seats, thought.rng)
        self._seed = thought.rng.getrandbits(32)
        self._stock = world.pile + tuple(thought.rng.sample(DECKS[-1] * 4, 4 * len(DECKS[-1])))

    def after(self, run: Run) -> Playout:
        thought, state, moves = self._thought, self._world.copy(), list[tuple[Seat, Option]]()
        game, first_turn = thought.game, len(state.prelude.track)
        state.pile = self._stock

        def make(seat: Seat, options: Run) -> None:
            for option in options:
                game.apply(state, seat, option)
                moves.append((seat, option))

        make(thought.seat, run)
        layout, turn, rng = Layout.of(state), first_turn, Random(self._seed)
        while state.asked and state.stage is Stage.PRELUDE:
            if turn != (turn := len(state.prelude.track)):
                rng.seed(self._seed + turn)
                skipped = _CARDS_A_TURN * (turn - first_turn) % len(self._stock)
                state.pile = self._stock[skipped:]
            seat = game.to_act(state)[0]
            make(seat, self._answer(state, seat, layout, rng))
        self.nodes += len(moves)
        return Playout(self._world, tuple(moves), trials.chance_in(thought, state), state)

    def _answer(self, state: State, seat: Seat, layout: Layout, rng: Random) -> Run:
        game, (decision, options) = self._thought.game, state.asked[seat]
        if isinstance(decision, ChooseMarcher):
            imagined = replace(self._thought, state=state, seat=seat)
            good = (way for gain, way in weighed(imagined, layout) if gain > 0)
            return next(filter(None, (as_run(game, state, seat, way) for way in good)), (DONE,))
        if isinstance(decision, ShareOut):  # It matters little, and is asked often.
            return options[:1]
        return (usual_choice(self._thought, state, seat, rng),)
