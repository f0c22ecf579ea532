"""What each fortress is worth to a seat, to take or to keep."""

from engine.bots.maria import weights
from engine.bots.maria.facts import Facts, Race
from engine.maria.board import City
from engine.maria.powers import AUSTRIA, PRUSSIA, Power


def is_defender(facts: Facts) -> bool:
    return not any(race.power in facts.powers for race in facts.races)


def temper_of(facts: Facts) -> weights.Temper:
    if facts.stakes:
        return facts.stakes.temper
    return weights.DEFENDER if is_defender(facts) else weights.ATTACKER


def worth_of(facts: Facts, fortress: City, holder: Power) -> float:
    """What hangs on whether this power of the attacking side has the fortress, or Austria does."""
    board = facts.edition.board
    scorer = PRUSSIA if board.territory["silesia"] >> fortress & 1 else facts.sides.patron[holder]
    for race in facts.races:
        if race.power is scorer and race.objectives >> fortress & 1:
            return _marker(facts, race)
    return weights.CAPITAL if board.towns[fortress].capital else weights.HOME_FORTRESS


def worth_between(facts: Facts, fortress: City, one: Power, other: Power) -> float:
    """For two enemies, whichever of them holds it."""
    if facts.stakes:
        return facts.stakes.fortress(fortress, one, other)
    return worth_of(facts, fortress, other if one is AUSTRIA else one)


def _marker(facts: Facts, race: Race) -> float:
    worth = weights.FORTRESS * (1 + weights.CLOSING_IN / max(1, race.missing))
    if is_defender(facts):
        turns_left = facts.edition.turns - facts.turn
        return worth * (weights.FORLORN if race.missing > weights.BRISK_PACE * turns_left else 1)
    if facts.sides.seat[race.power] not in facts.seats:
        return 0.0  # A rival's marker.
    return worth * (1 + weights.HASTE * (facts.turn - 1))
