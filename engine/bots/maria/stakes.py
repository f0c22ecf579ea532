"""What hangs on one battle: the chance of winning after each way in which it could end."""

from collections.abc import Iterable, Iterator
from math import exp, log
from typing import NamedTuple

import numpy as np

from engine.bots.maria.duels import Ending
from engine.bots.maria.evaluation.changes import HANDS, add_points, lose_troops
from engine.bots.maria.evaluation.net import Evaluation
from engine.bots.maria.evaluation.outlook import Outlook
from engine.bots.maria.evaluation.situation import Situation
from engine.core.bits import members
from engine.maria.advanced.battles import battle_value
from engine.maria.advanced.pools import BATTLE_BOXES
from engine.maria.board import OFF_MAP, City, set_of
from engine.maria.conquest import PROTECTION_RANGE

_MARGINS = 1, 2, 3, 4, 6, 9  # Those between are read off the line.
_ENDS_TRIED = 3
_SHARES_SPENT = 0.5, 1.0
_LEAST_PRICE = 0.001  # Of a point, in log odds, so that no card is thrown away.
_MOST_SPENT = 400
_CHANGED = "at", "troops", "engaged", "holder", "questioned", "markers", "victories", *HANDS


class Fighter(NamedTuple):
    city: City
    generals: tuple[int, ...]  # The commander first.
    troops: int


class Stakes:
    """Side 0 is the player's."""

    def __init__(
        self, judge: Evaluation, now: Situation, outlook: Outlook, sides: tuple[Fighter, Fighter]
    ) -> None:
        self._terrain = terrain = judge.terrain
        self._now, self._sides = now, sides
        self._powers = [int(terrain.power[side.generals[0]]) for side in sides]
        self._occupied = set_of(now.at[:, 0].tolist())
        defeats = [(loser, *each) for loser in (0, 1) for each in self._defeats(loser)]
        batch = now.varied(2 + len(defeats) + 2 * len(_SHARES_SPENT), *_CHANGED)
        for side in sides:
            batch.troops[[*side.generals], 1:] *= side.troops / now.troops[[*side.generals]].sum()
        for place, (loser, margin, end) in enumerate(defeats, 2):
            self._lose(batch, place, loser, margin, end)
        tie = [1, *range(2 + len(defeats), batch.width)]
        defender = sides[bool(now.attacking[self._powers[0], 0])]
        batch.engaged[np.ix_(defender.generals, tie)] = False
        spent = self._spend(batch, iter(tie[1:]))
        self._settle_questions(batch)
        cities = [side.city for side in sides]
        values = judge.log_odds(batch, judge.around(cities, batch, outlook)).tolist()

        found = {0: values[1]}
        for (loser, margin, _), value in zip(defeats, values[2:], strict=False):
            margin, chosen = (margin, max) if loser else (-margin, min)  # M11.3
            found[margin] = chosen(found.get(margin, value), value)
        margins = sorted(found)
        self._least = margins[0]
        line = np.interp(range(margins[0], margins[-1] + 1), margins, [found[m] for m in margins])
        # A greater victory is never worse, whatever the retreat.
        line[-self._least :] = np.maximum.accumulate(line[-self._least :])
        line[-self._least :: -1] = np.minimum.accumulate(line[-self._least :: -1])
        self._after: list[float] = line.tolist()
        self._prices = [
            _price_list(points, [sign * (values[1] - values[place]) for place in places])
            for sign, (points, places) in zip((1, -1), spent, strict=True)
        ]

    def log_odds(self, endings: Iterable[Ending], spent: tuple[int, int] = (0, 0)) -> float:
        """Over these equally likely endings, with what each side has played before them."""
        after, (own, theirs), won, lost = self._after, self._prices, 1e-30, 1e-30
        for margin, more, enemy_spent in endings:
            value = after[min(max(margin - self._least, 0), len(after) - 1)]
            odds = exp(value - own[spent[0] + more] + theirs[spent[1] + enemy_spent])
            won, lost = won + odds / (1 + odds), lost + 1 / (1 + odds)
        return log(won / lost)

    def _defeats(self, loser: int) -> Iterator[tuple[int, City]]:
        """M11: each margin with the ends of its retreat, or off the map."""
        board, (city, _, troops) = self._terrain.board, self._sides[loser]
        away = board.distances(self._sides[1 - loser].city)
        rings = board.rings(1 << city, _MARGINS[-1], self._occupied)
        for margin in (each for each in _MARGINS if each < troops):
            ends = members(rings[margin]) if margin < len(rings) else []
            furthest = max([away[end] for end in ends], default=0)
            ends = [end for end in ends if away[end] == furthest] or [OFF_MAP]
            yield from ((margin, end) for end in ends[:: -(-len(ends) // _ENDS_TRIED)])
        yield troops, OFF_MAP

    def _lose(self, batch: Situation, place: int, loser: int, margin: int, end: City) -> None:
        _, generals, troops = self._sides[loser]
        lost = troops if end == OFF_MAP else margin
        batch.at[[*generals], place] = end
        batch.engaged[[*generals], place] = False
        fallen = lose_troops(batch, place, generals, lost, self._terrain.nowhere)
        if self._terrain.has_pools and (value := battle_value(lost, eliminated=fallen > 0)):
            beaten, victor = self._now.patron[[self._powers[loser], self._powers[1 - loser]], 0]
            boxes = batch.victories[:, place]
            changes = -min(value, boxes[beaten]), min(value, BATTLE_BOXES - boxes[victor])  # A7.3
            boxes[[beaten, victor]] += changes
            batch.markers[[beaten, victor], place] -= changes

    def _spend(
        self, batch: Situation, places: Iterator[int]
    ) -> list[tuple[list[float], list[int]]]:
        spent = []
        for power, side in zip(self._powers, self._sides, strict=True):
            suit = int(self._terrain.suits[side.city])
            held = max(4.0, float(self._now.points[power, suit, 0]))
            tried = {share * held: next(places) for share in _SHARES_SPENT}
            for points, place in tried.items():
                add_points(batch, place, power, -points, suit)
            spent.append(([*tried], [*tried.values()]))
        return spent

    def _settle_questions(self, batch: Situation) -> None:
        """M12.6"""
        terrain, now = self._terrain, self._now
        terrain.prepare(batch.at)
        taker = self._powers[not now.attacking[self._powers[0], 0]]
        for fortress in np.flatnonzero(now.questioned):
            friends = now.partners[terrain.power, 0] >> now.holder[fortress, 0] & 1
            guards = batch.at[np.flatnonzero(friends * terrain.ranks)]
            near = terrain.roads[guards, terrain.fortresses[fortress]] <= PROTECTION_RANGE
            batch.holder[fortress, ~near.any(0)] = now.heir[taker, fortress, 0]
        batch.questioned[batch.holder != now.holder] = False


def _price_list(points: list[float], costs: list[float]) -> list[float]:
    """For each number of points spent. Beyond those that were tried, each costs the average."""
    rising = np.maximum.accumulate([0.0, *costs])
    far = rising[-1] * _MOST_SPENT / points[-1]
    spent = np.arange(_MOST_SPENT)
    line = np.interp(spent, [0, *points, _MOST_SPENT], [*rising, far]) + _LEAST_PRICE * spent
    prices: list[float] = line.tolist()
    return prices
