"""What everyone remembers of a power's troops, as a position has it.

`known` gives bounds for generals, alone or together: `"karl+traun" = [9, 9]`. `ruled_out` lists
the few splits that fit those and are impossible all the same, with a digit for each general.
`troops` is the total, which generals without a number of their own share.
"""

import re
from functools import lru_cache
from itertools import combinations
from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import Fields, is_number
from engine.core.positions import if_any
from engine.maria.edition import MOST_TROOPS
from engine.maria.memory import Memory, Slots, Split
from engine.maria.new_troops import evenly
from engine.maria.position.pieces import general_entries, general_names
from engine.maria.powers import Power
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.troops import note_stack, slots_of, split_of

KNOWN_KEYS = ("troops", "known", "ruled_out")


def read_known(state: State, power: Power, table: Fields) -> None:
    troops = split_of(state, power)
    if state.stage is Stage.SETUP:
        for key in KNOWN_KEYS:
            if key in table:
                raise table.error(key, "at set-up troops are not yet given")
        state.memory[power] = Memory.exactly(troops)
        return
    known = table.table("known", lambda group: _key(state, power, _slots(state, power, group)))
    troops, possible = _splits(state, power, table)
    memory = Memory.of_total(troops)
    for group in known:
        slots = _slots(state, power, group)
        with known.blaming(group):
            bounds = _bounds(known.raw(group), *possible.bounds(slots))
        memory, possible = memory.within(slots, *bounds), possible.within(slots, *bounds)
        if not possible.splits:
            raise known.error(group, "no split of the troops fits these bounds")
    for place, digits in enumerate(table.texts("ruled_out")):
        if not re.fullmatch(f"[0-{MOST_TROOPS}]{{{len(troops)}}}", digits):
            cause = f"expected {len(troops)} digits, one for each general"
            raise table.error("ruled_out", cause, place)
        split = Memory.exactly([int(digit) for digit in digits])
        memory, possible = memory.without(split), possible.without(split)
    if not possible.splits:
        raise table.error("ruled_out", "it rules out the troops that the generals have")
    troops = troops if possible.allows(troops) else possible.pick(0)
    for general, count in zip(state.edition.generals[power], troops, strict=True):
        state.troops[general.number] = count
    state.memory[power] = memory
    for force in state.forces.values():
        if force[0].power is power:
            note_stack(state, force)


def _splits(state: State, power: Power, table: Fields) -> tuple[Split, Memory]:
    """The most even split that fits the numbers given, and all that do."""
    troops = list(split_of(state, power))
    if "troops" not in table:
        return tuple(troops), Memory.exactly(troops)
    entries = general_entries(state, power, table)
    generals = enumerate(state.edition.generals[power])
    fixed = [
        slot for slot, each in generals if not troops[slot] or "troops" in entries.get(each, ())
    ]
    free = [slot for slot in range(len(troops)) if slot not in fixed]
    given = sum(troops[slot] for slot in fixed)
    total = table.number("troops", 0, given + len(free), given + MOST_TROOPS * len(free))
    takers = evenly([0] * len(free), total - given)
    for place, slot in enumerate(free):
        troops[slot] = takers.count(place)
    possible = Memory.of_total(troops)
    for slot in fixed:
        possible = possible.within((slot,), troops[slot], troops[slot])
    return tuple(troops), possible


def _slots(state: State, power: Power, group: str) -> Slots:
    names = general_names(state, power)
    generals = {state.edition.by_id[names.find(name)] for name in group.split("+")}
    return slots_of(state, sorted(generals))


def _key(state: State, power: Power, slots: Slots) -> str:
    return "+".join(state.edition.generals[power][slot].id for slot in slots)


def _bounds(bounds: object, least: int, most: int) -> tuple[int, int]:
    if not isinstance(bounds, list) or len(bounds) != 2 or not all(map(is_number, bounds)):
        raise BadInputError("expected the fewest and the most troops, as in [3, 8]")
    if not (0 <= bounds[0] <= min(most, bounds[1]) and least <= bounds[1] < 100):
        troops = least if least == most else f"{least} to {most}"
        raise BadInputError(f"these are not bounds on {troops} troops")
    return bounds[0], bounds[1]


def write_known(state: State, power: Power) -> dict[str, Any]:
    if state.stage is Stage.SETUP:
        return {}
    bounds, ruled_out = _described(state.memory[power], Memory.of_total(split_of(state, power)))
    return if_any(
        known={_key(state, power, slots): [*each] for slots, each in bounds},
        ruled_out=["".join(map(str, split)) for split in ruled_out],
    )


@lru_cache(maxsize=16)
def _described(
    memory: Memory, told: Memory
) -> tuple[tuple[tuple[Slots, tuple[int, int]], ...], tuple[Split, ...]]:
    """What must be added to `told` to make it `memory`."""
    added: list[tuple[Slots, tuple[int, int]]] = []
    for size in range(1, memory.size // 2 + 1):  # The total gives the larger groups.
        for slots in combinations(range(memory.size), size):
            if told == memory:
                return tuple(added), ()
            if (bounds := memory.bounds(slots)) != told.bounds(slots):
                added.append((slots, bounds))
                told = told.within(slots, *bounds)
    return tuple(added), told.without(memory).possible()
