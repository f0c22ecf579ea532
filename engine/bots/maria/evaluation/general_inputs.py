"""What bears on the troops and cards that each general will cost his power."""

from typing import Any

import numpy as np

from engine.bots.maria.beliefs import A_CARD
from engine.bots.maria.evaluation.arrays import REAL, Array, between
from engine.bots.maria.evaluation.forces import Forces
from engine.bots.maria.evaluation.promised import Freedom
from engine.bots.maria.evaluation.situation import Situation
from engine.bots.maria.evaluation.terrain import Terrain
from engine.maria.powers import AUSTRIA
from engine.maria.supply import SUPPLY_RANGE

_HUSSARS_COME = 8  # In roads from an Austrian general, who moves before they are placed.
_ATTACKER, _DEFENDER = 1, 0  # The axis to sum over, to get an entry for each of these.


def general_inputs(
    terrain: Terrain, now: Situation, forces: Forces, free: Freedom
) -> dict[str, Any]:
    power, at, leads = forces.power, forces.at, forces.leads
    beside = terrain.roads.take(at[:, None] * terrain.size + now.at) == 1
    exits = terrain.exits.take(at) - beside.sum(1)
    return {
        "always": 1,
        "pools": terrain.has_pools,
        "Austrian": (power == AUSTRIA)[:, None],
        "turns left": np.minimum(now.turns_left, 4) / 4,
        "wait": now.wait[power] / 2,
        "has drawn": now.draws[power] == 0,
        "battle markers": now.victories[power] / 2,
        "own troops": forces.own_troops / 8,
        "leads": leads,
        "troops": forces.troops * leads / 8,
        "frail": between(3 - forces.troops, 0, 2) / 2,
        "points in his suit": forces.points / 30,
        "few points": between(12 - forces.points, 0, 12) / 12,
        "doubt": forces.doubt / 10,
        "cards": now.cards[power] / 100,
        "cornered": exits <= 0,
        "one way out": exits == 1,
        **_supply(terrain, now, forces, free),
        **_battles(forces),
    }


def _supply(terrain: Terrain, now: Situation, forces: Forces, free: Freedom) -> dict[str, Any]:
    supply, power, at = forces.supply, forces.power, forces.at
    abroad, cut_off = supply.abroad, supply.cut_off
    path = np.where(abroad & ~cut_off, supply.roads, 0).astype(REAL) / SUPPLY_RANGE
    austrians = (forces.roads[power == AUSTRIA] <= _HUSSARS_COME).any(0)
    harried = austrians & (now.enemies[power] >> AUSTRIA & 1 > 0) & terrain.bohemia.take(at)
    harried &= free.allows(free.harry, terrain, np.array(AUSTRIA), power[:, None], at)
    means = now.cards[power] + A_CARD * now.draws[power]
    return {
        "face-down": forces.face_down,
        "abroad": abroad,
        "cut off": cut_off,
        "cut off again": cut_off & forces.face_down,
        "roads too many": cut_off * between(supply.roads - SUPPLY_RANGE, 0, 8) / 8,
        "no train": supply.train == terrain.nowhere,
        "path": path,
        "long path": path * path,
        "harried": (harried & (supply.roads > 1)) * path,
        "harried with few cards": harried * path * between(2 - means / 12, 0, 2),
        "train may fall": supply.raided,
        "train may fall abroad": supply.raided * abroad,
    }


def _battles(forces: Forces) -> dict[str, Any]:
    due, threat, odds = forces.due.astype(REAL), forces.open.astype(REAL), forces.odds
    ahead, behind = between(forces.lead, 0, 30) / 15, between(-forces.lead, 0, 30) / 15
    exchange, won_next, later = forces.exchange / 20, threat * odds, forces.nearness * odds
    inputs: dict[str, Array] = {}
    for role, axis in (("attacks", _ATTACKER), ("is attacked", _DEFENDER)):
        inputs |= {
            f"{role} now": due.sum(axis),
            f"{role} now: odds": (due * odds).sum(axis),
            f"{role} now: ahead": (due * ahead).sum(axis),
            f"{role} now: behind": (due * behind).sum(axis),
            f"{role} now: exchange": (due * exchange).sum(axis),
            f"{role} next": threat.max(axis),
            f"{role} next: best odds": won_next.max(axis),
            f"{role} next: all odds": won_next.sum(axis),
            f"{role} next: ahead": (threat * ahead).max(axis),
            f"{role} next: exchange": (won_next * exchange).max(axis),
            f"{role} later": later.sum(axis),
        }
    return inputs | {"enemies near": forces.nearness.sum(0)}
