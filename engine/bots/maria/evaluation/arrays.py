"""Arrays whose last axis is a batch of positions, or has length 1 for what they all share."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.maria.board import Cities

Array: TypeAlias = NDArray[Any]
REAL = np.float32


def pick(table: Array, rows: Array) -> Array:
    """`table[rows[..., b], b]` for each position b."""
    count = table.shape[-1]
    picked: Array = table.take(rows if count == 1 else rows * np.intp(count) + np.arange(count))
    return picked


def stacked(inputs: dict[str, Any], shape: tuple[int, ...]) -> Array:
    """A row for each input, and a column for each thing in each position."""
    rows = np.empty((len(inputs), *shape), REAL)
    for row, amounts in zip(rows, inputs.values(), strict=True):
        row[...] = amounts
    return rows.reshape(len(inputs), -1)


def as_flags(cities: Cities, count: int) -> Array:
    packed = np.frombuffer(cities.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(bool)


def logistic(log_odds: Array) -> Array:
    half: Array = np.tanh(log_odds / 2) / 2
    return half + 0.5


def between(amounts: Array, least: float, most: float) -> Array:
    """As `clip`, which is slow on small arrays."""
    bounded: Array = np.minimum(np.maximum(amounts, least), most)
    return bounded
