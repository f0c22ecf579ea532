"""What markers, cards and troops are worth to a player now: the slopes of its chance of winning."""

from collections.abc import Collection
from functools import lru_cache
from math import exp
from typing import NamedTuple

from engine.bots.maria.hard import weights
from engine.bots.maria.hard.assets import Assets, has_pools, means_of
from engine.bots.maria.hard.chances import claims, majors_of
from engine.bots.maria.weights import FIELD, ROAD_OF_RETREAT
from engine.core.contract import Seat
from engine.maria.powers import Power
from engine.maria.state import State


class Prices(NamedTuple):
    """With an entry for each power. What helps another player is below zero."""

    marker: tuple[float, ...]
    point: tuple[float, ...]
    troop: tuple[float, ...]

    def defeat(self, power: Power, margin: int, troops: int, generals: int = 1) -> float:
        """What it is worth, either way, that such a force gives up so far behind."""
        lost = min(margin, troops)
        eliminated = max(0, lost - troops + generals)
        men = abs(self.troop[power]) * (lost + weights.GENERAL * eliminated)
        return men + FIELD + ROAD_OF_RETREAT * lost


def prices_of(state: State, seats: Collection[Seat], at_stake: int = 1) -> Prices:
    """A marker's is the average of the next `at_stake`."""
    means = tuple(means_of(state, seats).items())
    return _prices(means, majors_of(state, seats), state.sides.patron, has_pools(state), at_stake)


@lru_cache(maxsize=16)
def _prices(
    means: tuple[tuple[Power, Assets], ...],
    own: tuple[Power, ...],
    patrons: tuple[Power, ...],
    pools: bool,
    at_stake: int,
) -> Prices:
    everyone, style = dict(means), weights.style_of(own[0], pools=pools)
    before = claims(everyone, pools=pools)
    odds = {power: exp(weights.SURENESS * claim) for power, claim in before.items()}
    ours, best = sum(odds[power] for power in own), max(odds[power] for power in own)
    theirs = sum(each for power, each in odds.items() if power not in own)
    shares = {p: each * (1 if p in own else -ours / theirs) / best for p, each in odds.items()}

    def worth(power: Power, assets: Assets) -> float:
        after = claims(everyone | {power: assets}, pools=pools)
        return sum(shares[each] * (after[each] - before[each]) for each in shares) / weights.UNIT

    def markers(power: Power, count: int) -> float:
        to_go = max(1, everyone[power].to_go)
        count = min(count, int(to_go))
        start = worth(power, everyone[power]._replace(to_go=to_go))
        return (worth(power, everyone[power]._replace(to_go=to_go - count)) - start) / count

    turns = max(each.stages for each in everyone.values()) - 1
    use = min(1.0, weights.IN_THE_LAST_TURN + weights.EACH_TURN_MORE * turns)
    dearest_point = max(worth(p, everyone[p]._replace(points=everyone[p].points + 1)) for p in own)
    marker, point, troop = {}, {}, {}
    for power, assets in everyone.items():
        sign = 1 if power in own else -1
        dearest = max(sign * markers(power, at_stake), weights.LOOMING * sign * markers(power, 2))
        marker[power] = sign * round(style.tempo * _within(dearest, weights.MARKER_RANGE[sign > 0]))
        a_point = sign * worth(power, assets._replace(points=assets.points + 1))
        a_troop = sign * worth(power, assets._replace(troops=assets.troops + 1))
        a_point = _within(a_point, weights.POINT_RANGE)
        a_point = max(a_point, weights.IN_THE_WAY * dearest_point)
        a_troop = a_point * _within(a_troop / a_point, weights.TROOP_RANGE)
        point[power] = sign * a_point * use * (style.own_cards if sign > 0 else style.foe_cards)
        troop[power] = sign * round(a_troop, 1)
    return Prices(
        tuple([marker[patron] for patron in patrons]),
        tuple(
            [
                round(point[patron] * (1 if power is patron else weights.MINOR_CARDS), 2)
                for power, patron in zip(Power, patrons, strict=False)
            ]
        ),
        tuple([troop[patron] for patron in patrons]),
    )


def _within(value: float, bounds: tuple[float, float]) -> float:
    return max(bounds[0], min(bounds[1], value))
