"""What a player wants: the slopes of his chance of winning, for each power's markers and cards."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.bots.maria import worths
from engine.bots.maria.beliefs import A_CARD
from engine.bots.maria.evaluation.arrays import logistic
from engine.bots.maria.evaluation.changes import HANDS, add_points
from engine.bots.maria.evaluation.claims import markers_to_go
from engine.bots.maria.evaluation.net import Evaluation, Net
from engine.bots.maria.evaluation.outlook import NOW
from engine.bots.maria.knowledge import Known
from engine.core.contract import Seat
from engine.maria.powers import MAJOR_POWERS, Power

_CARDS_TRIED = 2
_MOST_CARDS_A_MARKER = 30  # Late in the game a card is worth next to nothing, and is no yardstick.
_DEAREST = 60.0


class _Slopes(NamedTuple):
    own: tuple[Power, ...]
    marker: tuple[float, ...]
    strength: tuple[float, ...]
    scale: float
    chance: float


class Interests(NamedTuple):
    own: tuple[Power, ...]  # His major powers.
    # These have an entry for each power.
    marker: tuple[float, ...]  # What it is worth that it places one more, on the scale of `worths`.
    strength: tuple[float, ...]  # What its cards and troops are worth, beside his own at 1.
    scale: float  # What one in log odds is worth, on the scale of `worths`.
    chance: float
    pools: tuple[int, ...]  # For each power.
    everyone: tuple[_Slopes, ...]

    def threatens(self, power: Power) -> bool:
        return power not in self.own and self.pools[power] <= worths.ABOUT_TO_WIN

    def behind(self, major: Power) -> "Interests":
        """Those of that power's player, as far as this one can tell."""
        theirs = next(each for each in self.everyone if major in each.own)
        return Interests(*theirs, self.pools, self.everyone)


@lru_cache(maxsize=8)
def interests_of(
    known: Known, players: tuple[tuple[Seat, ...], ...], net: Net, *, openly: bool = False
) -> Interests:
    judge = Evaluation(net, known.state, known.seats, openly=openly)
    patrons = known.state.sides.patron
    batch = judge.now.varied(1 + 2 * len(MAJOR_POWERS), "markers", *HANDS)
    for place, power in enumerate(MAJOR_POWERS):
        batch.markers[power, 1 + 2 * place] -= np.sign(batch.markers[power, 0])
        add_points(batch, 2 + 2 * place, power, _CARDS_TRIED * A_CARD, None)
    outlook = judge.outlook(batch)
    claims, everyone = judge.claims(batch, outlook), []
    for seats in players:
        own = tuple([power for power in MAJOR_POWERS if power.id in seats])
        odds = claims.log_odds(own)
        marker, card = odds[1::2] - odds[0], (odds[2::2] - odds[0]) / _CARDS_TRIED
        dearest = min(1.0, max(abs(marker))) / _MOST_CARDS_A_MARKER
        unit = max(1e-6, dearest, *(card[MAJOR_POWERS.index(power)] for power in own))
        marker = np.clip(worths.CARD * marker / unit, -_DEAREST, _DEAREST).round()
        places = [MAJOR_POWERS.index(patron) for patron in patrons]
        by_power = (tuple(each[places].tolist()) for each in (marker, (card / unit).round(1)))
        chance = float(logistic(odds[:1])[0])
        everyone.append(
            _Slopes(own, next(by_power), next(by_power), float(worths.CARD / unit), chance)
        )
    to_go = markers_to_go(judge.terrain, batch, outlook)[NOW, places, 0]
    anyone = Interests(*everyone[0], tuple(map(round, to_go.tolist())), tuple(everyone))
    return anyone.behind(judge.powers[0])
