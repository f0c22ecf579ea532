"""The levels: budgets and noise on the one search."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import Any

from engine.bots.ww2.candidates import Breadth
from engine.bots.ww2.glance import Care, Line
from engine.bots.ww2.net import Net, chance_of, shipped_net
from engine.bots.ww2.playouts import keeps_all
from engine.bots.ww2.search import Search
from engine.core.contract import DECLINING, DONE, Game, Option, Seat
from engine.prelude.procedure import Play
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.play_step import REALLOCATE, PlayStep
from engine.ww2.state import State

MOST_RIVALS = 5
_SHARES = {PlayStep: 1.0, Play: 1.0, PickSpace: 0.3}  # Of the budget, by the kind of decision,
_OTHER_SHARE = 0.12  # and for any other but a reaction, where a wait would give the card away.
_LEAST_NODES = 60  # About one deal for two answers.
_NODES_A_RIVAL = 200


@dataclass(frozen=True, slots=True)
class Level:
    care: Care
    nodes: float = 0  # For playouts.
    blur: float = 0.0  # Points: the noise on what a card or a place seems worth.
    tidy: bool = True  # Whether it thinks of reallocating, and of discarding dead cards.
    net: Callable[[], Net] = shipped_net

    def __call__(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random, effort: float = 1.0
    ) -> Option:
        decision, legal = state.asked[seat]
        if len(legal) == 1:
            return legal[0]
        if not self.tidy and keeps_all(state, seat):
            return DONE
        search = Search(game, self.net(), state, seat, rng, self.care)
        options = [each for each in search.glance.candidates() if self.tidy or each != REALLOCATE]
        nodes = effort * self.nodes * _SHARES.get(type(decision), _OTHER_SHARE)
        if nodes >= _LEAST_NODES and not decision.reaction:
            return _played_out(search, nodes)
        if len(options) == 1:
            return options[0]
        lines = search.glance.lines(options)
        if self.blur and type(decision) in _SHARES:
            return _blurred(lines, self.blur * search.glance.evaluation.per_point, rng)
        return lines[0].run[0]


def _played_out(search: Search, nodes: float) -> Option:
    """Each option enters with its best line. The rest of a gesture is chosen when it is asked."""
    lines: dict[Option, Line] = {}
    for line in search.different_lines():
        lines.setdefault(line.run[0], line)
    best, *rivals = lines.values()
    chance = chance_of(best.worth)
    nodes *= 4 * chance * (1 - chance)  # The less is in doubt, the less a better move can bring.
    if nodes < _LEAST_NODES:
        return best.run[0]
    contest = search.contest([best, *rivals[: ceil(nodes / _NODES_A_RIVAL)]][:MOST_RIVALS])
    contest.run(nodes, lambda running, _: len(running) == 1)
    return contest.ranked[0].run[0]


def _blurred(lines: list[Line], noise: float, rng: Random) -> Option:
    """It misjudges one useful move against another, but throws no card away by that."""
    idle = (each for each in lines if each.run[-1] in DECLINING or _is_a_discard(each))
    floor = next(idle, None)
    useful = lines[: lines.index(floor)] if floor else lines
    worths = {each.run[0]: each.worth for each in reversed(useful or lines[:1])}
    # Sums of `random` repeat on every machine, which `gauss` does not promise.
    return max(worths, key=lambda each: worths[each] + noise * 2 * (_three_draws(rng) - 1.5))


def _is_a_discard(line: Line) -> bool:
    return line.run[0].startswith("discard ")


def _three_draws(rng: Random) -> float:
    return rng.random() + rng.random() + rng.random()


EASY = Level(Care(widths=(1,), nodes=4, digs=0, breadth=Breadth.HASTY), blur=8.0, tidy=False)
NORMAL = Level(Care(widths=(1,), nodes=3, digs=1, breadth=Breadth.HASTY), blur=1.0)
HARD = Level(Care(widths=(4, 3, 2), nodes=80, digs=20, breadth=Breadth.THOROUGH), nodes=3800)
BOTS = {"easy": EASY, "normal": NORMAL}
