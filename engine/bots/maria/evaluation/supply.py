"""How each general of a batch of positions stands for supply."""

from typing import NamedTuple

import numpy as np

from engine.bots.maria.evaluation.arrays import REAL, Array, pick
from engine.bots.maria.evaluation.promised import Freedom
from engine.bots.maria.evaluation.situation import Situation
from engine.bots.maria.evaluation.terrain import ENTERS, FAR, Terrain
from engine.maria.marching import GENERAL_PACE
from engine.maria.powers import PRUSSIA
from engine.maria.supply import SUPPLY_RANGE


class Supply(NamedTuple):
    abroad: Array
    train: Array  # The city of his nearest.
    roads: Array  # Of the path to it, round the enemy.
    raided: Array  # The odds that an enemy's next move could take it.

    @property
    def cut_off(self) -> Array:
        lacking: Array = self.abroad & (self.roads > SUPPLY_RANGE)
        return lacking


def is_home(terrain: Terrain, now: Situation, pieces: Array, cities: Array) -> Array:
    """M7.1, A12.3"""
    home: Array = terrain.at_home.take(pieces * terrain.size + cities)
    if now.annexed.any():
        prussian = terrain.power.take(pieces) == PRUSSIA
        home = home | (prussian & terrain.silesia.take(cities) & (now.annexed > 0))
    return home


def supply_of(terrain: Terrain, now: Situation, generals: Array, free: Freedom) -> Supply:
    size, trains, count = terrain.size, terrain.trains, now.at.shape[1]
    at, posts, power = now.at[generals], now.at[trains], terrain.power[generals]
    serving = terrain.serves[generals][:, terrain.power[trains], None]
    roads = np.where(serving, terrain.roads.take(at[:, None] * size + posts), FAR)
    abroad = ~is_home(terrain, now, generals[:, None], at) & (at != terrain.nowhere)
    hostile = np.broadcast_to(now.enemies, (len(now.enemies), count))
    who, which, when = np.nonzero(abroad[:, None] & (roads <= SUPPLY_RANGE) & (roads > 1))
    in_the_way = hostile[power[who], when] >> terrain.power[:, None] & 1
    blockers = np.where(in_the_way, now.at[:, when], terrain.nowhere)
    paths = terrain.detours(at[who, when], posts[which, when], blockers, SUPPLY_RANGE)
    roads[who, which, when] = paths
    code = (roads.astype(int) * len(trains) + np.arange(len(trains))[:, None]).min(1)
    roads, nearest = np.divmod(code, len(trains))
    train = np.where(roads < FAR, pick(posts, nearest), terrain.nowhere)
    slack = now.train_slack[power]
    roads = np.maximum(0, roads - slack.astype(int))

    owners = terrain.power[trains]
    raids = (terrain.access.take(at[:, None] * size + posts) & ENTERS) > 0
    raids &= hostile[power][:, None] >> owners[:, None] & 1 > 0
    raids &= free.allows(free.raid, terrain, power[:, None, None], owners[:, None], posts)
    who, which, when = np.nonzero(raids)
    starts, ends, shields = at[who, when], posts[which, when], at[:, when]
    shields = np.where(shields == starts, terrain.nowhere, shields)
    way = terrain.detours(starts, ends, shields, GENERAL_PACE + 1)
    is_open = way <= np.maximum(GENERAL_PACE, terrain.roads.take(starts * size + ends))
    raided = np.zeros(posts.shape, REAL)
    raided[which[is_open], when[is_open]] = 1
    return Supply(abroad, train, roads, np.where(slack > 0, 0.25, 1) * pick(raided, nearest))
