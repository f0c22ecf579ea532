"""What a player wants: whose markers and whose strength help or hurt it, and how much."""

from collections.abc import Collection
from functools import lru_cache
from math import exp
from typing import NamedTuple

from engine.bots.maria.advanced import weights
from engine.core.contract import Seat
from engine.maria.advanced import pools
from engine.maria.advanced.players import player_of
from engine.maria.powers import MAJOR_POWERS, Power
from engine.maria.state import State


class Interests(NamedTuple):
    """It rests on public facts, so it can be worked out for a rival too."""

    own: tuple[Power, ...]  # Its major powers.
    pools: tuple[int, ...]  # This and the rest have an entry for each power.
    marker: tuple[float, ...]  # What it is worth that the power places one more.
    strength: tuple[float, ...]  # What its cards and troops are worth, beside one's own at 1.

    def threatens(self, power: Power) -> bool:
        return power not in self.own and self.pools[power] <= weights.ABOUT_TO_WIN


def interests_of(state: State, seats: Collection[Seat], *, watchful: bool = True) -> Interests:
    """Unless it is `watchful`, it does not notice who is winning."""
    return _interests(
        tuple([power for power in MAJOR_POWERS if state.seat_of(power) in seats]),
        _pools(state),
        state.standing.scores,
        state.sides.patron,
        state.turn / state.edition.turns if watchful else None,
    )


def _pools(state: State) -> tuple[int, ...]:
    return tuple([pools.pool(state, each) if each in MAJOR_POWERS else 0 for each in state.powers])


def interests_behind(state: State, power: Power) -> Interests:
    return interests_of(state, player_of(state, power))


@lru_cache(maxsize=64)
def _interests(
    own: tuple[Power, ...],
    left: tuple[int, ...],
    scores: tuple[tuple[int, ...], ...],
    patrons: tuple[Power, ...],
    lateness: float | None,
) -> Interests:
    leads, marker = _winter_odds(left, scores), {}
    for power in MAJOR_POWERS:
        closing, leading = 0.0, 0.0
        if lateness is not None:
            closing = weights.CLOSING_IN / max(1, left[power])
            leading = weights.LEADING * lateness * leads[power]
        share = closing + leading + (1 if power in own else weights.RIVALRY[power])
        marker[power] = round(weights.MARKER * share) * (1 if power in own else -1)
    strength = {
        power: marker[power]
        - weights.HINDRANCE * sum(share * marker[foe] for foe, share in fronts.items())
        for power, fronts in weights.FRONTS.items()
    }
    unit = max(1.0, *(strength[power] for power in own))
    return Interests(
        own,
        left,
        tuple(marker[patron] for patron in patrons),
        tuple(round(strength[patron] / unit, 1) for patron in patrons),
    )


def _winter_odds(left: tuple[int, ...], scores: tuple[tuple[int, ...], ...]) -> dict[Power, float]:
    """A14.5: roughly, each power's odds of having the lowest sum."""
    to_come = max(1, pools.WINTERS - len(scores))
    claims = {
        power: exp(
            -(sum(winter[power] for winter in scores) / to_come + left[power])
            / weights.WINTER_DOUBT
        )
        for power in MAJOR_POWERS
    }
    return {power: claim / sum(claims.values()) for power, claim in claims.items()}
