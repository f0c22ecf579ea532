"""The doubtful rulings and house rules, which a box's `[rules]` can change."""

from typing import NamedTuple


class Rulings(NamedTuple):
    reallocation_cost: int = 4
    total_war_reallocation_cost: int = 3
