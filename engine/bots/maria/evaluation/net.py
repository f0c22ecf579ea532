"""The learned weights, and the evaluation that one player makes with them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Self

import numpy as np

from engine.bots.maria.evaluation import temper
from engine.bots.maria.evaluation.arrays import REAL, Array
from engine.bots.maria.evaluation.claims import SHAPE, Claims
from engine.bots.maria.evaluation.outlook import Focus, Outlook, Reading
from engine.bots.maria.evaluation.promised import FREE, freedom_under
from engine.bots.maria.evaluation.situation import Situation, situation_of
from engine.bots.maria.evaluation.terrain import terrain_of
from engine.bots.network import Network
from engine.core.contract import Seat
from engine.core.data import read_bytes
from engine.maria.powers import MAJOR_POWERS, Power
from engine.maria.state import State

NETS = "fortresses", "generals"
_NEAREST_GENERALS, _NEAREST_FORTRESSES = 12, 22


class Net:
    def __init__(self, networks: Mapping[str, Network]) -> None:
        self._networks = networks
        self.claims = np.array(networks["fortresses"].head, REAL).reshape(SHAPE)
        self.tempers = np.exp(networks["generals"].head).reshape(temper.SHAPE) * temper.GUESS

    @classmethod
    def from_bytes(cls, files: Mapping[str, bytes]) -> Self:
        return cls({name: Network.from_bytes(files[name]) for name in NETS})

    def outputs(self, reading: Reading) -> dict[str, Array]:
        return {
            name: network.batch_outputs(reading.names[name], reading.inputs[name])
            for name, network in self._networks.items()
        }


@cache
def shipped_net() -> Net:
    return Net.from_bytes({name: read_bytes(__package__, f"{name}.npz") for name in NETS})


def role_of(state: State, powers: Sequence[Power]) -> Power:
    """Of a player's major powers, the one whose stage it is, or whose battle."""
    fighting = [side.power for side in state.battle.sides] if state.battle else []
    concerned = (state.sides.patron[each] for each in (*fighting, *state.active()))
    return next((each for each in concerned if each in powers), powers[0])


class Evaluation:
    """Of a state as these seats know it, and of positions that could come of it."""

    def __init__(
        self,
        net: Net,
        state: State,
        seats: Collection[Seat],
        *,
        moved: bool = False,
        openly: bool = False,
    ) -> None:
        """`openly` leaves out their own secrets too."""
        self.net, self.terrain = net, terrain_of(state.edition)
        self.now = situation_of(state, () if openly else seats, moved=moved)
        self.powers = tuple([each for each in MAJOR_POWERS if each.id in seats])
        role = MAJOR_POWERS.index(role_of(state, self.powers))
        self._temper = temper.Temper(*net.tempers[int(self.terrain.has_pools), role].tolist())
        self._own = np.isin(self.now.patron, self.powers)
        self._free = FREE
        if deals := state.dealings.deals:
            self._free = freedom_under(deals, state.edition.turns + 1 - self.now.moves_left[:, 0])

    def reading(self, batch: Situation, focus: Focus | None = None) -> Reading:
        return Reading(self.terrain, batch, focus, self._free)

    def outlook(self, batch: Situation, focus: Focus | None = None) -> Outlook:
        reading = self.reading(batch, focus)
        return reading.outlook(self.net.outputs(reading))

    def around(self, cities: Collection[int], batch: Situation, first: Outlook) -> Outlook:
        """For positions that differ only near these cities. `first` is that of the first."""
        terrain, posts = self.terrain, np.array([*cities])
        terrain.prepare(posts)
        roads = terrain.roads[posts].min(0)
        generals = np.argsort(roads[batch.at[terrain.generals, 0]], kind="stable")
        fortresses = np.argsort(roads[terrain.fortresses], kind="stable")[:_NEAREST_FORTRESSES]
        near = self.outlook(
            batch, Focus(terrain.generals[generals[:_NEAREST_GENERALS]], fortresses)
        )
        return Outlook._make(
            whole + (part - part[..., :1]) for whole, part in zip(first, near, strict=True)
        )

    def standing(self) -> float:
        """The log odds that the player wins."""
        claims = Claims(self.terrain, self.now, self.outlook(self.now), self.net.claims)
        return float(claims.log_odds(self.powers)[0])

    def claims(self, batch: Situation, outlook: Outlook | None = None) -> Claims:
        """As his temper sees them."""
        outlook = self._temper.applied(
            self.terrain, self.now, self._own, batch, outlook or self.outlook(batch)
        )
        return Claims(self.terrain, batch, outlook, self.net.claims)

    def log_odds(self, batch: Situation, outlook: Outlook | None = None) -> Array:
        """That he wins, as his temper sees it."""
        return self.claims(batch, outlook).log_odds(self.powers)
