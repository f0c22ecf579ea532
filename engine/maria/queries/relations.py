"""Who is at war with whom."""

from engine.maria.powers import POWER_BY_ID
from engine.maria.queries.public import map_of
from engine.maria.view import View


def enemies(view: View, power: str) -> tuple[str, ...]:
    return tuple(enemy.id for enemy in map_of(view).sides.enemies[POWER_BY_ID[power]])
