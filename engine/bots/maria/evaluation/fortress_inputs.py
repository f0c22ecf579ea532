"""What bears on whether each fortress changes hands: who is near, and who could beat whom."""

from typing import Any

import numpy as np

from engine.bots.maria.evaluation.arrays import REAL, Array, between, pick
from engine.bots.maria.evaluation.forces import Forces
from engine.bots.maria.evaluation.promised import Freedom
from engine.bots.maria.evaluation.situation import Situation
from engine.bots.maria.evaluation.supply import is_home
from engine.bots.maria.evaluation.terrain import COVERS, FAR, TAKES, Terrain, nearness
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.powers import AUSTRIA
from engine.maria.supply import SUPPLY_RANGE

# The odds that a defeat takes a protector out of range, by his roads from the fortress.
_DRIVEN_OFF = np.array([0.25, 0.55, 0.8, 0.95, *[1] * (FAR - PROTECTION_RANGE)], REAL)


class Fronts:
    """Arrays have an entry for each of `fortresses`, or for each general and each of those.

    A fortress has up to two challengers: the nearest enemy, and the nearest of another major power.
    """

    def __init__(
        self, terrain: Terrain, now: Situation, forces: Forces, fortresses: Array, free: Freedom
    ) -> None:
        self._terrain, self._now, self._forces, self._fortresses = terrain, now, forces, fortresses
        power, holder = forces.power, now.holder[fortresses]
        cities = self._cities = terrain.fortresses[fortresses][:, None]
        self.holder, pairs = holder, forces.at[:, None] * terrain.size + cities
        roads, access = terrain.roads.take(pairs), terrain.access.take(pairs)
        self._roads, leads = roads, forces.leads[:, None]
        targets = (now.enemies[power][:, None] >> holder & 1 > 0) & ~now.barred[:, fortresses][
            power
        ]
        self.to_a_target = np.where(targets, roads, FAR).min(1)
        hostile = self._hostile = targets & leads
        friendly = self._friendly = (now.partners[power][:, None] >> holder & 1 > 0) & leads
        self._protects = friendly & (roads <= PROTECTION_RANGE)
        self._covers = friendly & (access & COVERS > 0)
        able = ~forces.supply.cut_off & (now.moves_left[power] > 0)
        allowed = free.allows(free.conquer, terrain, power[:, None, None], holder, cities)
        self._takes = hostile & (access & TAKES > 0) & able[:, None] & allowed
        self._near = nearness(roads, 0.8)

        count = len(power)
        order = np.arange(count, dtype=np.int32)[:, None, None]
        waits = now.wait[power].astype(np.int32)[:, None]
        delay = np.where(self._takes, 0, 9) + 3 * roads.astype(np.int32) + waits
        never = 4 * FAR * count
        ranked = np.where(hostile, delay * count + order, never)
        first = ranked.min(0)
        self._first, patrons = first % count, now.patron[power]
        challenger = pick(patrons, self._first)
        self._others = hostile & (patrons[:, None] != challenger)
        second = np.where(self._others, ranked, never).min(0)
        self._second = second % count
        self._guard = (
            np.where(friendly, roads.astype(np.int32) * count + order, never).min(0) % count
        )
        self.challenged = np.stack([first < never, second < never])
        self._challengers = np.stack([challenger, pick(patrons, self._second)])
        self.heirs = self._of_fortress(now.heir, self._challengers)

        beaten_now = 1 - (1 - forces.due * forces.odds).prod(0)
        self._beaten_now, self._beaten_next = beaten_now, (forces.open * forces.odds).max(0)
        self._repulsed = 1 - (1 - forces.due * (1 - forces.odds)).prod(1)
        unattacked = self._protects & ~forces.due.any(0)[:, None]
        self.questioned = now.questioned[fortresses] & ~unattacked.any(0)

    def _of_fortress(self, table: Array, powers: Array) -> Array:
        rows = powers.astype(int) * table.shape[1] + self._fortresses[:, None]
        return pick(table.reshape(-1, table.shape[-1]), rows)

    def _of_pair(self, table: Array, generals: Array) -> Array:
        """From a table by general and fortress."""
        rows = generals * table.shape[1] + np.arange(table.shape[1])[:, None]
        return pick(table.reshape(-1, table.shape[-1]), rows)

    def duties(self) -> dict[str, Array]:
        """What each general has to protect and to take."""
        protects = self._protects
        return {
            "wards": protects.sum(1, dtype=REAL) / 4,
            "wards questioned": (protects & self.questioned).sum(1, dtype=REAL),
            "wards in reach": (protects & self._takes.any(0)).sum(1, dtype=REAL) / 2,
            "targets in reach": self._takes.sum(1, dtype=REAL) / 2,
        }

    def inputs(self) -> dict[str, Any]:
        terrain, now, fortresses = self._terrain, self._now, self._fortresses
        holder, forces = self.holder, self._forces
        attackers, defenders = self._challengers[0], holder
        return {
            "always": 1,
            "pools": terrain.has_pools,
            "turns left": now.turns_left / 9,
            "last turns": between(3 - now.turns_left, 0, 3) / 3,
            "major": terrain.major[fortresses, None],
            "elector": terrain.electors[fortresses, None],
            "capital": terrain.capitals[fortresses, None],
            "scores for the holder": self._of_fortress(now.scores, holder),
            "scores for the challenger": self._of_fortress(now.scores, self.heirs[0]),
            "held by Austria": holder == AUSTRIA,
            "occupied by the holder": (self._friendly & (self._roads == 0)).any(0),
            "questioned": self.questioned,
            "challenger's cards": pick(now.cards, attackers) / 100,
            "holder's cards": pick(now.cards, defenders) / 100,
            "challenger's wait": pick(now.wait, attackers) / 2,
            "challenger moves first": pick(now.wait, attackers) < pick(now.wait, defenders),
            "challenger's moves": np.minimum(pick(now.moves_left, attackers), 3) / 3,
            **self._attack(forces),
            **self._defence(forces),
        }

    def _attack(self, forces: Forces) -> dict[str, Any]:
        terrain, now, first, supply = self._terrain, self._now, self._first, forces.supply
        roads, is_there = self._of_pair(self._roads, first), self.challenged[0]
        roads = np.where(is_there, roads, FAR)
        pull = self._near * self._hostile
        load = pick(pull.sum(1), first)
        pressure, rivalry = pull * forces.troops[:, None] / 8, self.challenged[1]
        behind = terrain.roads.take(pick(supply.train, first) * terrain.size + self._cities)
        behind = behind - pick(now.train_slack[forces.power], first)
        at_home = is_home(terrain, now, forces.generals.take(first), self._cities)
        behind = np.where(at_home, 0, behind)
        waits = pick(now.wait, self._challengers)
        return {
            "on it": roads == 0,
            "can take": self._of_pair(self._takes, first),
            "takers": np.minimum(self._takes.sum(0), 3) / 2,
            "very near": nearness(roads, 0.6),
            "near": nearness(roads, 0.8),
            "in sight": nearness(roads, 0.92),
            "his other targets": load / 4,
            "its share of him": nearness(roads, 0.8) / (load + 0.2),
            "his troops": pick(forces.troops, first) / 8,
            "he is face-down": pick(forces.face_down, first),
            "he is cut off": pick(supply.cut_off, first),
            "his train may fall": pick(supply.raided * supply.abroad, first),
            "his train's roads": between(behind, 0, 16) / 8,
            "beyond his train": between(behind - SUPPLY_RANGE, 0, 4) / 4,
            "he is repulsed now": pick(1 - (1 - self._repulsed) * (1 - self._beaten_now), first),
            "he is beaten next": pick(self._beaten_next, first),
            "attackers": pull.sum(0),
            "attacking troops": pressure.sum(0),
            "rival's troops": (pressure * self._others).sum(0),
            "rival can take": (self._takes & self._others).any(0),
            "rival is near": self._of_pair(self._near, self._second) * rivalry,
            "rival moves first": rivalry & (waits[1] < waits[0]),
        }

    def _defence(self, forces: Forces) -> dict[str, Any]:
        guard, protects, count = self._guard, self._protects, len(forces.power)
        roads = np.where(self._friendly.any(0), self._of_pair(self._roads, guard), FAR)
        driven_off, pull = _DRIVEN_OFF.take(self._roads), self._near * self._friendly
        duel, is_protected = self._first * count + guard, protects.any(0)

        def uncovered(beaten: Array) -> Array:
            odds: Array = np.where(protects, beaten[:, None] * driven_off, 1).prod(0) * is_protected
            return odds

        def in_their_battle(table: Array) -> Array:
            return pick(table.reshape(-1, table.shape[-1]), duel)

        threats = (self._near * self._hostile).max(0)
        attackable = forces.open.any(0).astype(REAL)
        return {
            "protected": is_protected,
            "protected twice": protects.sum(0) > 1,
            "protected closely": roads < PROTECTION_RANGE,
            "can be covered": self._covers.any(0),
            "coverers": np.minimum(self._covers.sum(0), 3) / 2,
            "guard is very near": nearness(roads, 0.6),
            "guard is near": nearness(roads, 0.8),
            "guard is in sight": nearness(roads, 0.92),
            "guard's troops": pick(forces.troops, guard) / 8,
            "guard's other cares": pick((pull * threats).sum(1), guard) / 2,
            "guard is cut off": pick(forces.supply.cut_off, guard),
            "guard is repulsed now": pick(self._repulsed, guard),
            "uncovered now": uncovered(self._beaten_now),
            "uncovered next": uncovered(self._beaten_next),
            "can be uncovered next": uncovered(attackable),
            "odds against the guard": in_their_battle(forces.odds),
            "lead over the guard": between(in_their_battle(forces.lead), -30, 30) / 20,
            "defenders": pull.sum(0),
            "defending troops": (pull * forces.troops[:, None]).sum(0) / 8,
        }
