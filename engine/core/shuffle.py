"""Chance from a keyed hash of (seed, counter), so a seed repeats on every Python version."""

from collections.abc import Sequence
from hashlib import shake_256
from struct import unpack
from typing import TypeVar

T = TypeVar("T")

SEED_BITS = 128
PRACTICE_SEEDS = 2**24 - 2**16  # Few enough for a short code, with room for the daily deals.


def shuffled(items: Sequence[T], seed: int, counter: int) -> tuple[T, ...]:
    size = len(items)
    keys = unpack(f"<{size}Q", shake_256(f"{seed}:{counter}".encode()).digest(8 * size))
    return tuple([items[index] for index in sorted(range(size), key=keys.__getitem__)])


def derived_seed(seed: int, *labels: object) -> int:
    """A seed for something else, from which `seed` cannot be worked out."""
    key = ":".join(map(str, (seed, "derived", *labels)))
    return int.from_bytes(shake_256(key.encode()).digest(SEED_BITS // 8))
