"""The first wars that are played out after a practice round, in CPU time."""

from dataclasses import dataclass
from math import ceil
from statistics import mean
from time import process_time

from engine.scenarios import HUMAN, SCENARIOS, USUAL_BOT
from engine.table import Table
from engine.wars.war import Eve, WarTask
from tools.benchmarks.figures import Figure
from tools.benchmarks.speed import chess_plies, rates

_WARS = 10


def _eve(scenario, options, seed):
    """Each seed gives the next seat to the player, for whom a bot decides."""
    seats = SCENARIOS[scenario].game.seats
    seat = seats[seed % len(seats)]
    table = Table.new(scenario, {"all": USUAL_BOT, seat: HUMAN}, options=options, seed=seed)
    while table.to_act:
        table.choose(table.to_act[0], table.bot_task(table.to_act[0], level=USUAL_BOT).think())
    return Eve.of(table, table.people[0])


@dataclass(frozen=True)
class FirstWars:
    scenario: str
    options: tuple[str, ...] = ()
    at_most: float | None = None
    rounds: float = 1  # For each repeat.

    def measure(self, repeats):
        plies, costs = chess_plies(), []
        for seed in range(ceil(repeats * self.rounds)):
            eve, cost = _eve(self.scenario, self.options, seed), 0
            for number in range(1, _WARS + 1):
                began = process_time()
                WarTask(eve, number).think()
                cost += (process_time() - began) * rates([plies], 1)[0]
            costs.append(cost)
        what = f"{', '.join((self.scenario, *self.options))}: the first {_WARS} wars"
        yield Figure(f"{what}, mean of {len(costs)}", mean(costs), "plies", at_most=self.at_most)
        yield Figure(f"{what}, the slowest", max(costs), "plies")
