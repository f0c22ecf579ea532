"""Putting a table's decision to the analyst."""

from random import Random

from engine.bots.maria.hard import ANALYST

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
