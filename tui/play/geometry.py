"""Distances on a map, and moving a cursor over it with the arrow keys."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

_CELL_HEIGHT = 2  # A cell is about twice as tall as it is wide.


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    x: float  # In cells of the map, for the arrow keys.
    y: float
    aliases: tuple[str, ...] = ()
    badge: str = ""  # It follows the name of a target.
    letter: str = ""  # Its own as a target, if it has one.
    short: str = ""  # As on the map, if that is not its name.

    @property
    def at(self) -> tuple[float, float]:
        return self.x, self.y


def distance(one: tuple[float, float], other: tuple[float, float]) -> float:
    """Between two cells, as the eye sees it."""
    return math.hypot(one[0] - other[0], _CELL_HEIGHT * (one[1] - other[1]))


def next_place(
    places: Mapping[str, Place], start: str, direction: tuple[int, int], among: Iterable[str]
) -> str | None:
    """The nearest of these places in that direction, favouring those straight ahead."""
    here, (across, down) = places[start], direction

    def cost(place_id: str) -> float | None:
        dx, dy = places[place_id].x - here.x, (places[place_id].y - here.y) * _CELL_HEIGHT
        ahead, aside = dx * across + dy * down, abs(dx * down + dy * across)
        return ahead + 2.5 * aside if ahead > 0 else None

    costs = [(found, place_id) for place_id in among if (found := cost(place_id)) is not None]
    return min(costs)[1] if costs else None
