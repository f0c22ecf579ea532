"""Random games of every scenario and option, stopped at each kind of decision."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from engine.scenarios import HUMAN, SCENARIOS
from engine.table import Table
from tests.engine.maria import games as introductory
from tests.engine.maria.advanced import games as advanced
from tests.positions import table_at

GAMES = [
    "+".join((name, *options))
    for name, scenario in SCENARIOS.items()
    for count in range(len(scenario.options) + 1)
    for options in combinations(sorted(scenario.options), count)
]

_LONGEST_GAME = 700  # Decisions. New kinds are rare by then.


def new_table(game, seed):
    """People hold every seat. From Maria's usual set-up, random moves seldom reach a battle."""
    scenario, *options = game.split("+")
    start = None
    if scenario == "maria-intro" and (seed + len(options)) % 2:
        start = introductory.crowded(seed) | {"stage": "prussia", "phase": "combat"}
    elif scenario == "maria" and (seed + len(options)) % 2 == 0:
        start = advanced.crowded(seed) | {"stage": "politics", "turn": 3 + seed % 4}
    if start:
        return table_at(scenario, options=options, seed=seed, **start)
    return Table.new(scenario, options=options, seed=seed)


@cache
def moments(game, seed):
    """The record at one decision of each kind, and last the record of the furthest point."""
    rng, table = Random(f"{game} {seed}"), new_table(game, seed)
    found, met = {}, {}
    for _ in range(_LONGEST_GAME):
        if table.result:
            break
        seat = table.to_act[0]
        options = table.option_ids(seat)
        kind = table.is_reaction, options[0].split()[0], options[-1].split()[0]
        met[kind] = met.get(kind, 0) + 1
        if rng.randrange(met[kind]) == 0:  # So each of its decisions is as likely to be kept.
            found[kind] = table.record()
        table.choose(seat, rng.choice(options))
    return (*found.values(), table.record())


def some_moments(game, seed, count):
    found = moments(game, seed)
    return Random(f"{game} {seed}").sample(found, min(count, len(found)))


def seated(record, rng, bots=("random",)):
    """The game with a person to act. Bots have the other sides, or people at the same keyboard."""
    table = Table(record)
    if rng.random() < 0.35:
        return table
    own = table.person_at((table.to_act or table.game.seats)[0])
    level = rng.choice(bots)
    holders = {seat: HUMAN if seat in own else level for seat in table.game.seats}
    return Table(replace(record, holders=holders, people=()))
