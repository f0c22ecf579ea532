"""What a perfect memory knows of one power's troops (M14): every split that is still possible.

A split gives 0 to 8 troops to each general, so it is a number in base 9 with one digit, or slot,
for each. The set of them is one bit set, and a loss or a recruit is a mask and a shift.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TypeAlias

from engine.maria.edition import MOST_TROOPS

Split: TypeAlias = tuple[int, ...]
Slots: TypeAlias = tuple[int, ...]

_BASE = MOST_TROOPS + 1
_HASHED_BITS = 8192


def _offset(slots: Iterable[int], troops: Iterable[int]) -> int:
    return sum([count * _BASE**slot for slot, count in zip(slots, troops, strict=True)])


@cache
def _having(size: int, slot: int, troops: int) -> int:
    run: int = _BASE**slot
    if troops:
        return _having(size, slot, 0) << run * troops
    return int(("0" * run * MOST_TROOPS + "1" * run) * _BASE ** (size - slot - 1), 2)


@cache
def _with_room(size: int, slot: int) -> int:
    """Those in which this general is in play, and can take a troop."""
    return sum(_having(size, slot, troops) for troops in range(1, MOST_TROOPS))


@lru_cache(maxsize=512)
def _summing(size: int, slots: Slots, total: int) -> int:
    if not 0 <= total <= MOST_TROOPS * len(slots):
        return 0
    if len(slots) == 1:
        return _having(size, slots[0], total)
    splits = 0
    for troops in range(_BASE):
        splits |= _having(size, slots[0], troops) & _summing(size, slots[1:], total - troops)
    return splits


@dataclass(frozen=True, slots=True)
class Memory:
    size: int  # How many generals the power has.
    splits: int = field(repr=False)

    def __hash__(self) -> int:
        """Of the top bits alone: Austria's set has half a million, and every view looks it up."""
        length = self.splits.bit_length()
        return hash((length, self.splits >> max(0, length - _HASHED_BITS)))

    @classmethod
    def exactly(cls, troops: Sequence[int]) -> Memory:
        return cls(len(troops), 1 << _offset(range(len(troops)), troops))

    @classmethod
    def of_total(cls, troops: Sequence[int]) -> Memory:
        """Nothing is known but the total, and who is eliminated."""
        return _of_total(sum(troops), tuple(map(bool, troops)))

    def allows(self, troops: Sequence[int]) -> bool:
        return bool(self.splits & Memory.exactly(troops).splits)

    def possible(self) -> tuple[Split, ...]:
        return _listed(self)

    def pick(self, number: int) -> Split:
        """`possible()[number]`, counting round and round, without listing them all."""
        bits, place = self.splits, 0
        number %= bits.bit_count()
        while bits > 1:
            half = bits.bit_length() // 2
            lower = bits & (1 << half) - 1
            if number < (count := lower.bit_count()):
                bits = lower
            else:
                bits, place, number = bits >> half, place + half, number - count
        return tuple([place // _BASE**slot % _BASE for slot in range(self.size)])

    def bounds(self, slots: Slots) -> tuple[int, int]:
        """The fewest and the most troops that these generals can have together."""
        return _bounds(self, slots)

    def within(self, slots: Slots, least: int, most: int) -> Memory:
        mask = 0
        for total in range(least, most + 1):
            mask |= _summing(self.size, slots, total)
        return Memory(self.size, self.splits & mask)

    def without(self, other: Memory) -> Memory:
        return Memory(self.size, self.splits & ~other.splits)

    def with_one_more(self, slots: Slots) -> Memory:
        """M13.5: a troop went to one of these generals."""
        size, splits = self.size, 0
        for slot in slots:
            splits |= (self.splits & _with_room(size, slot)) << _BASE**slot
        return Memory(size, splits)

    def changed(self, slots: Slots, change: Callable[[Split], Split | None]) -> Memory:
        """These generals' troops changed so. None rules out what they had."""
        splits = 0
        for troops, rest in self._parts(slots):
            if (after := change(troops)) is not None:
                splits |= rest << _offset(slots, after)
        return Memory(self.size, splits)

    def pooled(self, slots: Slots) -> Memory:
        """M9.3: these two may have made any transfer."""
        return _pooled(self, slots)

    def _parts(self, slots: Slots) -> list[tuple[Split, int]]:
        """What these generals may have, each with the splits that go with it, their slots at 0."""
        parts: list[tuple[Split, int]] = [((), self.splits)]
        for slot in slots:
            parts = [
                ((*troops, count), part >> count * _BASE**slot)
                for troops, rest in parts
                for count in range(_BASE)
                if (part := rest & _having(self.size, slot, count))
            ]
        return parts


@lru_cache(maxsize=32)
def _of_total(total: int, in_play: tuple[bool, ...]) -> Memory:
    """Built up one general at a time, while the sets are still short."""
    by_total = {0: 1}
    for slot, present in enumerate(in_play):
        before, by_total = by_total, {}
        still_to_come = MOST_TROOPS * sum(in_play[slot + 1 :])
        for so_far, splits in before.items():
            for troops in range(1, _BASE) if present else (0,):
                if total - still_to_come <= (now := so_far + troops) <= total:
                    by_total[now] = by_total.get(now, 0) | splits << troops * _BASE**slot
    return Memory(len(in_play), by_total[total])


@lru_cache(maxsize=16)  # Every set-up pools the same stacks, while the sets are at their longest.
def _pooled(memory: Memory, slots: Slots) -> Memory:
    by_total: dict[int, int] = {}
    for troops, rest in memory._parts(slots):
        by_total[sum(troops)] = by_total.get(sum(troops), 0) | rest
    splits = 0
    for total, rest in by_total.items():
        for first in range(max(1, total - MOST_TROOPS), min(MOST_TROOPS, total - 1) + 1):
            splits |= rest << _offset(slots, (first, total - first))
    return Memory(memory.size, splits)


@lru_cache(maxsize=256)
def _bounds(memory: Memory, slots: Slots) -> tuple[int, int]:
    least, most = 0, MOST_TROOPS
    if len(slots) > 1:  # The bounds of its parts leave few totals to try.
        least, most = map(
            sum, zip(_bounds(memory, slots[:1]), _bounds(memory, slots[1:]), strict=True)
        )
    while least < most and not memory.splits & _summing(memory.size, slots, least):
        least += 1
    while least < most and not memory.splits & _summing(memory.size, slots, most):
        most -= 1
    return least, most


@lru_cache(maxsize=16)
def _listed(memory: Memory) -> tuple[Split, ...]:
    places = [_BASE**slot for slot in range(memory.size)]
    numbers = (bit.start() for bit in re.finditer("1", f"{memory.splits:b}"[::-1]))
    return tuple(tuple([number // place % _BASE for place in places]) for number in numbers)
