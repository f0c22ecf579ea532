"""Who is at war with whom."""

from engine.maria.powers import POWER_BY_ID
from engine.maria.queries.public import public_state
from engine.maria.view import View


def enemies(view: View, power: str) -> tuple[str, ...]:
    return tuple(enemy.id for enemy in public_state(view).sides.enemies[POWER_BY_ID[power]])
