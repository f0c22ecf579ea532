"""The forces of a batch of positions, and the odds of each battle that they could fight."""

import numpy as np

from engine.bots.maria.duels import A_CARD_IN_A_SUIT
from engine.bots.maria.evaluation.arrays import REAL, Array, between, logistic, pick
from engine.bots.maria.evaluation.promised import Freedom
from engine.bots.maria.evaluation.situation import Situation
from engine.bots.maria.evaluation.supply import supply_of
from engine.bots.maria.evaluation.terrain import ATTACKS, SUIT_BITS, Terrain, nearness
from engine.maria.cards import SUITS
from engine.maria.edition import MOST_TROOPS

_CHOICE_OF_SUIT = 0.45  # Standard deviations that an attacker gains by each further suit on offer.
_JOINING = 0.5  # The share that counts of the troops that could come to stack with him.
_CHOICES = np.arange(SUIT_BITS + 1)[:, None] >> np.arange(len(SUITS)) & 1
_ON_OFFER = np.where(_CHOICES, 0, -1000).astype(REAL)[..., None]
_FURTHER_SUITS = (_CHOICE_OF_SUIT * np.maximum(0, _CHOICES.sum(1) - 1)).astype(REAL)[:, None]


class Forces:
    """Arrays have an entry for each of `generals`, or for each attacker and defender among them.

    A stack counts as its commander.
    """

    def __init__(self, terrain: Terrain, now: Situation, generals: Array, free: Freedom) -> None:
        self.generals, self.power = generals, terrain.power[generals]
        at = self.at = now.at[generals]
        power, pairs = self.power, at[:, None] * terrain.size + at
        roads = self.roads = terrain.roads.take(pairs)
        self.on_map = at != terrain.nowhere
        self.own_troops = np.where(self.on_map, now.troops[generals], 0)
        together = roads == 0
        seniority = terrain.ranks[generals] * len(terrain.ranks) + generals
        outranked = together & (seniority[:, None] < seniority)[..., None]
        self.leads = self.on_map & ~outranked.any(0)
        self.stacked = together.sum(0) > 1
        troops = self.troops = (together * self.own_troops[:, None]).sum(0)
        self.face_down = now.face_down[generals]
        self.supply = supply_of(terrain, now, generals, free)

        self.enemies = now.enemies[power][:, None] >> power[:, None] & 1 > 0
        hostile = self.enemies & self.leads[:, None] & self.leads
        access, engaged = terrain.access.take(pairs), now.engaged[generals]
        attackers = engaged & (now.attacking[power] > 0)
        self.due = hostile & (roads == 1) & attackers[:, None] & engaged  # In this stage.
        can_move = now.moves_left[power] > 0
        allowed = free.allows(free.attack, terrain, power[:, None, None], power[:, None], at)
        self.open = hostile & (access & ATTACKS > 0) & can_move[:, None] & allowed & ~self.due
        self.nearness = nearness(roads, 0.8) * hostile

        flat, doubt = now.points.reshape(-1, now.points.shape[-1]), now.doubt.mean(1)
        points = self.points = pick(flat, power[:, None] * len(SUITS) + terrain.suits.take(at))
        best = np.maximum(0, (now.points[:, None] + _ON_OFFER).max(2))
        best = best + _FURTHER_SUITS * doubt[:, None] + A_CARD_IN_A_SUIT * now.draws[:, None]
        rows = power[:, None, None].astype(int) * len(_CHOICES) + (access & SUIT_BITS)
        attack = np.where(self.due, points[:, None], pick(best.reshape(-1, best.shape[-1]), rows))
        coming = self.open * troops[:, None]
        help_ = between(coming.sum(0) - coming, 0, MOST_TROOPS) * (
            self.open & ~self.stacked[:, None]
        )
        self.lead = troops[:, None] + _JOINING * help_ + attack - (troops + points)
        self.exchange = np.minimum(attack, points)
        self.doubt = doubt[power]
        spread = np.sqrt(self.doubt[:, None] ** 2 + self.doubt**2 + 16) / 1.7
        self.odds = logistic(self.lead / spread)
