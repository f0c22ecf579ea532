"""What to expect of a battle that has not begun."""

from functools import lru_cache
from typing import NamedTuple

from engine.bots.maria import weights
from engine.bots.maria.facts import Holding

_SEPTILES = (-1.47, -0.79, -0.37, 0.0, 0.37, 0.79, 1.47)  # Of a normal distribution.
_TOSS_UP = 3  # With a smaller lead than this, doubt about troops leaves the battle open.


class Forecast(NamedTuple):
    odds: float  # Of winning.
    value: float
    risk: float  # The value, if the enemy fights only when it pays him. Never above zero.
    rout: float  # The part of that which is worse than a cheap defeat.


@lru_cache(maxsize=8192)
def forecast(troops: int, points: int, enemy_troops: int, enemy: Holding) -> Forecast:
    odds = value = risk = rout = 0.0
    for deviation in _SEPTILES:
        theirs = max(0.0, enemy.points + deviation * enemy.doubt)
        lead = troops + points - enemy_troops - theirs
        won = min(1.0, max(0.0, (lead + _TOSS_UP) / (2 * _TOSS_UP)))
        outcome = won * _spoils(troops, points, enemy_troops, theirs)
        outcome -= (1 - won) * _spoils(enemy_troops, theirs, troops, points)
        odds, value, risk = odds + won, value + outcome, risk + min(0.0, outcome)
        rout += min(0.0, outcome + weights.ROUT)
    return Forecast(*(each / len(_SEPTILES) for each in (odds, value, risk, rout)))


def _spoils(troops: int, points: float, loser_troops: int, loser_points: float) -> float:
    """What the winner gains."""
    edge = troops - loser_troops
    choice = min(1.0, loser_points / weights.CARDS_ENOUGH)
    usual = weights.DEAR_DEFEAT + choice * (weights.CHEAP_DEFEAT - weights.DEAR_DEFEAT)
    margin = max(1.0, min(edge + points - loser_points, max(usual, edge - loser_points)))
    loser_plays = min(loser_points, max(weights.COMMITTED * loser_points, edge - margin))
    winner_plays = min(points, max(0.0, loser_plays + margin - edge))
    return cost_of_defeat(margin, loser_troops) + weights.POINT * (loser_plays - winner_plays)


def cost_of_defeat(margin: float, troops: int) -> float:
    lost = min(margin, troops)
    cost = weights.FIELD + (weights.TROOP + weights.ROAD_OF_RETREAT) * lost
    return cost + weights.GENERAL if margin >= troops else cost
