"""Putting a table's decision to the analyst."""

import sys
from random import Random

from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.evaluation.net import shipped_net
from engine.bots.maria.evaluation.terrain import terrain_of
from engine.bots.maria.hard import ANALYST
from engine.bots.maria.skill import NORMAL
from engine.scenarios import find_scenario

EFFORT = 0.05


def choice(table, seat):
    return ANALYST.choose(
        table.game, table.bot_task(seat, level="normal").state, seat, Random(0), EFFORT
    )


def turn(table):
    """What `hard` chooses until another seat must decide."""
    seat, chosen = table.to_act[0], []
    while seat in table.to_act:
        chosen.append(choice(table, seat))
        table.choose(seat, chosen[-1])
    return chosen


def verdicts(table, seat, played=()):
    state = table.bot_task(seat, level="normal").state
    return ANALYST.weigh(table.game, state, seat, Random(0), EFFORT, played)


def chance(table, seat):
    return ANALYST.chance(table.game, table.bot_task(seat, level="normal").state, seat)


def forget():
    """Empty every cache of the bots."""
    for name, module in list(sys.modules.items()):
        if name.startswith("engine.bots.maria"):
            for each in vars(module).values():
                if hasattr(each, "cache_clear") and each not in (terrain_of, shipped_net):
                    each.cache_clear()


def interests(state, seat):
    game = find_scenario(state.edition.name).game
    return Deliberation(game, state, seat, Random(0), NORMAL).interests
