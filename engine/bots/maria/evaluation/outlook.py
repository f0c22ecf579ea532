"""What is likely to follow from a position: who will hold each fortress, and what each power
will lose. One small net judges every fortress and another every general, so any board fits."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engine.bots.maria.evaluation.arrays import REAL, Array, stacked
from engine.bots.maria.evaluation.forces import Forces
from engine.bots.maria.evaluation.fortress_inputs import Fronts
from engine.bots.maria.evaluation.general_inputs import general_inputs
from engine.bots.maria.evaluation.promised import FREE, Freedom
from engine.bots.maria.evaluation.situation import Situation
from engine.bots.maria.evaluation.terrain import FAR, Terrain
from engine.maria.powers import ALL_POWERS, AUSTRIA, MAJOR_POWERS
from engine.maria.supply import SUPPLY_RANGE

NOW, SOON, LATER = HORIZONS = range(3)  # When this stage ends, within a round, and in the long run.
IN_ALL = 1  # Of losses, beside those of this stage.
CHALLENGERS = 2
LOSS_UNITS = np.array([2, 12, 0.5], REAL)  # Of troops, points and battle markers, in the net.
MAJORS = np.array(MAJOR_POWERS, np.uint8)
_FACING, _BESIEGING = (
    5,
    2,
)  # The most roads from an enemy, or a fortress to take, that are not idle.
_RAID_COMES = 0.7  # The odds that a train is taken if it can be.
_NEVER = -30.0  # In log odds.


class Focus(NamedTuple):
    """The part of the map that is looked at."""

    generals: Array
    fortresses: Array


class Outlook(NamedTuple):
    """Sums over fortresses and generals, so that a change in one part of the map can be added."""

    markers: Array  # By horizon and major power.
    electors: Array  # The same, of those that count for the box,
    votes: Array  # of all,
    capitals: Array  # and of the minor powers' capitals.
    losses: Array  # At once and in all: the troops, points and battle markers of each power.
    habits: Array  # Its generals cut off, and their roads from the front and from their trains.


class Reading:
    """A batch of positions, as the inputs of the two nets."""

    def __init__(
        self, terrain: Terrain, now: Situation, focus: Focus | None = None, free: Freedom = FREE
    ) -> None:
        generals, fortresses = focus or (terrain.generals, np.arange(len(terrain.fortresses)))
        self._terrain, self._now, self._fortresses = terrain, now, fortresses
        self.count = count = now.width
        if now.at.shape[1] < count:
            now = now.varied(count, "at")
        terrain.prepare(now.at)
        forces = self.forces = Forces(terrain, now, generals, free)
        fronts = self.fronts = Fronts(terrain, now, forces, fortresses, free)
        named = {
            "fortresses": fronts.inputs(),
            "generals": general_inputs(terrain, now, forces, free) | fronts.duties(),
        }
        sizes = {"fortresses": len(fortresses), "generals": len(generals)}
        self.names = {net: tuple(inputs) for net, inputs in named.items()}
        self.inputs = {net: stacked(named[net], (sizes[net], count)) for net in named}
        self.armies = (forces.power == np.arange(len(ALL_POWERS))[:, None]).astype(REAL)

    def falls(self, outputs: Array) -> Array:
        """By horizon, challenger and fortress, the odds that he gets it."""
        fronts = self.fronts
        claims = outputs.reshape(len(HORIZONS), CHALLENGERS, -1, self.count)
        odds = np.exp(np.where(fronts.challenged, np.minimum(claims, -_NEVER), _NEVER))
        odds[NOW] *= fronts.questioned
        shares: Array = odds / (1 + odds.sum(1, keepdims=True))
        return shares

    def losses(self, outputs: Array) -> Array:
        """In `LOSS_UNITS`, at once and in all, by kind and general."""
        lost: Array = outputs.reshape(2, len(LOSS_UNITS), -1, self.count) * self.forces.on_map
        return lost

    def outlook(self, outputs: Mapping[str, Array]) -> Outlook:
        terrain, fronts, fortresses = self._terrain, self.fronts, self._fortresses
        falls, majors = self.falls(outputs["fortresses"]), MAJORS[:, None, None]
        held = (1 - falls.sum(1))[:, None] * (fronts.holder == majors)
        for challenger in range(CHALLENGERS):
            held += falls[:, challenger, None] * (fronts.heirs[challenger] == majors)
        kinds = np.array([terrain.box_electors, terrain.electors, terrain.capitals], REAL)
        counted = kinds[:, fortresses] @ held
        return Outlook(
            (held * self._now.scores[MAJORS][:, fortresses]).sum(2),
            counted[:, :, 0],
            counted[:, :, 1],
            counted[:, :, 2],
            self.armies @ self.losses(outputs["generals"]) * LOSS_UNITS[:, None, None],
            self.armies @ self._habits(),
        )

    def _habits(self) -> Array:
        forces, supply = self.forces, self.forces.supply
        to_a_foe = np.where(forces.enemies, forces.roads, FAR).min(1)
        to_a_target = self.fronts.to_a_target
        idle = np.minimum(to_a_foe.astype(REAL) - _FACING, to_a_target.astype(REAL) - _BESIEGING)
        invading = supply.abroad | (forces.power != AUSTRIA)[:, None]
        leash = np.minimum(supply.roads, 2 * SUPPLY_RANGE) * invading
        hunger = np.maximum(supply.cut_off, _RAID_COMES * supply.raided * supply.abroad)
        habits: Array = np.array([hunger, np.maximum(0, idle), leash], REAL) * forces.on_map
        return habits
