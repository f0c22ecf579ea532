"""A small net with named inputs and whole-number weights, for any game.

For one position every sum is exact, in whatever order it is added, so a seed repeats anywhere.
"""

from collections.abc import Mapping
from io import BytesIO
from itertools import repeat
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Vector: TypeAlias = NDArray[np.float64]
Matrix: TypeAlias = NDArray[np.float32]
Inputs: TypeAlias = Mapping[str, float]
"""Amounts by name. Each is a multiple of a quarter."""

SCALE = 2048  # A weight of 1, as it is stored.
_AT_ONCE = 96  # With more columns BLAS starts threads, which only spin.
_UNKNOWN = -1  # The row of zeros.


class Network:
    """Two hidden layers. Each input also has a weight straight to each output."""

    def __init__(self, stored: Mapping[str, NDArray[Any]]) -> None:
        names = stored["names"].tobytes().decode().split("\n")
        self._rows = {name: row for row, name in enumerate(names)}
        self._first, self._second, self._bias, self._last = (
            stored[layer].astype(np.float64) for layer in ("first", "second", "bias", "last")
        )
        self._first = np.pad(self._first, ((0, 1), (0, 0)))
        self._bias *= SCALE
        self._width = self._second.shape[1]
        self._layers: dict[tuple[str, ...], list[Matrix]] = {}
        self.head: list[float] = (stored["head"] / SCALE).tolist()
        """The weights by which a game turns the outputs into a chance."""

    @classmethod
    def from_bytes(cls, data: bytes) -> "Network":
        with np.load(BytesIO(data)) as stored:
            return cls(stored)

    def part(self, inputs: Inputs) -> Vector:
        """What these inputs add to the first layer. One that it never learned adds nothing."""
        weights = self._first.take(list(map(self._rows.get, inputs, repeat(_UNKNOWN))), axis=0)
        added: Vector = np.fromiter(inputs.values(), np.float64, len(inputs)).dot(weights)
        return added

    def outputs(self, parts: Vector) -> list[float]:
        """From the sum of all the parts of a position."""
        width = self._width
        hidden = self._second.dot(np.maximum(parts[:width], 0.0))
        hidden += self._bias
        deep, straight = self._last.dot(np.maximum(hidden, 0.0)).tolist(), parts[width:].tolist()
        return [(one / SCALE**2 + other) / SCALE for one, other in zip(deep, straight, strict=True)]

    def batch_outputs(self, names: tuple[str, ...], amounts: Matrix) -> Matrix:
        """A column for each column of amounts. It is quick, but its sums are not exact."""
        if names not in self._layers:
            rows = [self._rows.get(name, _UNKNOWN) for name in names]
            layers = self._first[rows].T, self._second, self._bias[:, None] / SCALE, self._last
            self._layers[names] = [np.array(each / SCALE, np.float32, order="C") for each in layers]
        first, second, bias, last = self._layers[names]
        outputs = np.empty((len(last), amounts.shape[1]), np.float32)
        for start in range(0, amounts.shape[1], _AT_ONCE):
            summed = first @ amounts[:, start : start + _AT_ONCE]
            hidden = np.maximum(second @ np.maximum(summed[: self._width], 0) + bias, 0)
            outputs[:, start : start + _AT_ONCE] = last @ hidden + summed[self._width :]
        return outputs
