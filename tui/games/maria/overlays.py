"""What `v` paints over the map."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from engine.maria.queries import overlays
from engine.maria.queries.public import once
from engine.maria.queries.relations import enemies
from engine.maria.view import View

Verdict: TypeAlias = Literal["good", "warn", "bad"]


class Overlay(NamedTuple):
    title: str  # `{}` stands for the power.
    meanings: Mapping[Verdict, str]
    paint: Callable[[View, str], dict[str, Verdict]]


@once
def _supply(view: View, power: str) -> dict[str, Verdict]:
    prices = overlays.supply(view, power)
    return {city: "warn" if price else "good" for city, price in prices.items()}


@once
def _protection(view: View, power: str) -> dict[str, Verdict]:
    ours = overlays.protection(view, power)
    theirs = {city for enemy in enemies(view, power) for city in overlays.protection(view, enemy)}
    painted: dict[str, Verdict] = dict.fromkeys(ours, "good")
    return painted | {city: "warn" if city in ours else "bad" for city in theirs}


@once
def _reach(view: View, power: str) -> dict[str, Verdict]:
    threats = overlays.enemy_reach(view, power)
    return {
        city: "bad" if threat.enter else "warn"
        for city, threat in threats.items()
        if threat.enter or threat.attack
    }


OVERLAYS = (
    Overlay("Supply of {}", {"good": "free", "warn": "paid, past a hussar"}, _supply),
    Overlay("Protection", {"good": "by {}", "warn": "by both", "bad": "by the enemy"}, _protection),
    Overlay("Enemy reach", {"bad": "he can enter or attack", "warn": "he can attack"}, _reach),
)
