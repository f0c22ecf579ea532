"""Each power's chance of winning: a softmax of its assets, with weights fitted to self-play."""

from collections.abc import Collection, Mapping
from math import exp, log, log1p, sqrt

from engine.bots.maria.advanced.weights import FRONTS
from engine.bots.maria.hard import fitted
from engine.bots.maria.hard.assets import Assets, assets_of, has_pools
from engine.core.contract import Seat
from engine.maria.advanced.pools import WINTERS
from engine.maria.edition import TURNS_IN_A_YEAR
from engine.maria.powers import AUSTRIA, Power
from engine.maria.state import State

_FULL_HAND = 90  # In points. With so many, one more is worth half as much as with none.
_TIME_TO_USE = 3  # With fewer stages left, cards and troops count for less.
_POINTS_A_TROOP = 5
_SURE = 12.0  # In log odds.


def table_name(*, pools: bool) -> str:
    return "advanced" if pools else "introductory"


def _useful(points: float) -> float:
    return _FULL_HAND * log1p(points / _FULL_HAND)


def _might(assets: Assets) -> float:
    points = _useful(assets.points) + _useful(assets.minor_points) / 2
    return assets.troops + assets.generals + points / _POINTS_A_TROOP


def terms(power: Power, everyone: Mapping[Power, Assets], *, pools: bool) -> dict[str, float]:
    """The amounts whose weighted sum is the power's claim, in log odds."""
    own, name = everyone[power], power.id
    use, soon = min(1.0, (own.stages + 0.5) / _TIME_TO_USE), 1 / sqrt(own.stages + 1)
    cards, troops = use * _useful(own.points) / 30, use * own.troops / 6
    found = {
        name: 1.0,
        f"{name}_stages": own.stages / 6,
        "cards": cards,
        f"{name}_cards": cards / 2,
        "minor_cards": use * _useful(own.minor_points) / 30,
        "troops": troops,
        f"{name}_troops": troops / 2,
        "generals": use * own.generals,
        "starving": use * own.starving,
    }
    if not pools and power is AUSTRIA:
        return found
    to_go, moves = max(0.0, own.to_go), own.stages > 0
    near_the_end = min(1.0, (own.in_reach + own.contested / 2) / max(1.0, to_go))
    found |= {
        "to_go": to_go / 2,
        "to_go_late": to_go * soon,
        "to_go_few": log(to_go + 0.5),
        f"{name}_to_go": to_go / 4,
        "in_reach": own.in_reach if moves else 0,
        "contested": own.contested if moves else 0,
        "in_sight": own.in_sight if own.stages > 1 else 0,
        "exposed": own.exposed * use,
        "end_in_reach": near_the_end**2 if moves else 0.0,
    }
    if pools:
        to_come = min(WINTERS, own.stages // TURNS_IN_A_YEAR + 1)
        found["winter_sum"] = (own.winters + to_come * to_go) * soon**2
        foes = (share * _might(everyone[foe]) for foe, share in FRONTS[power].items())
        found["foes"] = use * sum(foes) / 12
    return found


def claims(everyone: Mapping[Power, Assets], *, pools: bool) -> dict[Power, float]:
    weights, found = fitted.tables()[table_name(pools=pools)], {}
    for power, own in everyone.items():
        amounts = terms(power, everyone, pools=pools).items()
        found[power] = sum([weights[name] * amount for name, amount in amounts])
        found[power] += certainty(power, own, pools=pools)
    return found


def certainty(power: Power, own: Assets, *, pools: bool) -> float:
    """What the rules themselves add to a claim: the markers are all placed, or time is up."""
    if not pools and power is AUSTRIA:
        return 0.0
    if own.to_go <= 0:
        return _SURE / 4  # The stage's battles may yet take one back.
    return -_SURE if not pools and not own.stages else 0.0


def log_odds(found: Mapping[Power, float], own: Collection[Power]) -> float:
    """That one of these powers wins."""
    ours = sum([exp(claim) for power, claim in found.items() if power in own])
    return log(ours / sum([exp(claim) for power, claim in found.items() if power not in own]))


def majors_of(state: State, seats: Collection[Seat]) -> tuple[Power, ...]:
    patrons = dict.fromkeys(state.sides.patron[power] for power in state.powers)
    return tuple([power for power in patrons if state.seat_of(power) in seats])


def standing(state: State, seats: Collection[Seat]) -> float:
    """The log odds that the player of these seats wins a game that is not over."""
    found = claims(assets_of(state, seats), pools=has_pools(state))
    return log_odds(found, majors_of(state, seats))


def as_chance(odds: float) -> float:
    return 1 / (1 + exp(-max(-_SURE, min(_SURE, odds))))
