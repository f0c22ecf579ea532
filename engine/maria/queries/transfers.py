"""The troop transfers that a player could make (M9.3)."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.contract import Option
from engine.core.errors import Refusal
from engine.maria.edition import MOST_TROOPS
from engine.maria.transfers import TRANSFER
from engine.maria.view import View


@dataclass(frozen=True, slots=True)
class Transfer:
    city: str
    generals: tuple[str, str]
    splits: dict[tuple[int, int], Option | None]  # How to get each; None for the present one.


def transfers(view: View) -> tuple[Transfer, ...]:
    """One for each of the viewer's stacks of one power. `why_not` says if now is a time for it."""
    found = []
    for city, force in view.forces.items():
        if len(force.pieces) < 2 or force.troops is None:
            continue
        first, second = force.pieces
        power, has, total = view.pieces[first].power, view.pieces[first].troops, force.troops
        if has is None or power != view.pieces[second].power or view.powers[power].hand is None:
            continue
        splits: dict[tuple[int, int], Option | None] = {}
        for wanted in range(max(1, total - MOST_TROOPS), min(MOST_TROOPS, total - 1) + 1):
            giver, taker = (first, second) if wanted < has else (second, first)
            option = f"{TRANSFER}{giver} {taker} {abs(wanted - has)}"
            splits[wanted, total - wanted] = None if wanted == has else option
        found.append(Transfer(city, (first, second), splits))
    return tuple(found)


def open_transfers(
    view: View, why_not: Callable[[Option], Refusal | None]
) -> list[Transfer] | Refusal:
    """The stacks within which a seat can transfer now, by its `why_not`, or why there is none."""
    stacks, reason = [], Refusal("M9.3", "you have no stack of one power with troops to spare")
    for stack in transfers(view):
        if option := next(filter(None, stack.splits.values()), None):
            if refusal := why_not(option):
                reason = refusal
            else:
                stacks.append(stack)
    return stacks or reason
