"""The net of `engine/bots/network.py` in floating point, with its gradients. It knows no game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.bots.network import SCALE

Floats = NDArray[np.float32]
_ALWAYS = "always"  # The input that every position has.
_MOMENTUM, _MEMORY = 0.9, 0.995  # Adam's two betas.


@dataclass(frozen=True)
class Recipe:
    outputs: int
    head: tuple[float, ...]  # Where the game's own weights start.
    guesses: Mapping[str, float]  # Where the straight weights to the first output start.
    width: int = 96
    second: int = 32
    spread: float = 0.004  # Of an input's weights at the start.
    rate: float = 2e-4
    head_rate: float = 1e-3
    decay: float = 0.4  # Of all weights, for each unit of `rate`.
    averaged: int = 1000  # The steps over which the weights that play are a moving average.


class Learner:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.steps = recipe, 0
        self.rows: dict[str, int] = {}
        self.rng = rng = np.random.default_rng(0)
        width, second = recipe.width, recipe.second
        start = {
            "first": np.zeros((0, width + recipe.outputs)),
            "offset": np.zeros(width + recipe.outputs),
            "second": rng.normal(0, (2 / width) ** 0.5, (second, width)),
            "bias": np.full(second, 0.1),
            "last": rng.normal(0, 0.03, (recipe.outputs, second)),
            "head": np.array(recipe.head),
        }
        self.weights = {name: each.astype(np.float32) for name, each in start.items()}
        self.average = {name: each.copy() for name, each in self.weights.items()}
        self._means = {name: np.zeros_like(each) for name, each in self.weights.items()}
        self._squares = {name: np.zeros_like(each) for name, each in self.weights.items()}
        # Inputs are taken from their means, or each step would mostly shift all outputs alike.
        self._usual = np.zeros(0, np.float32)
        rows = self.rows_of([_ALWAYS, *recipe.guesses])[1:]
        for table in (self.weights, self.average):
            table["first"][rows, width] = list(recipe.guesses.values())

    def rows_of(self, names: Sequence[str]) -> NDArray[np.int32]:
        """An input that is new gets a row."""
        rows = [self.rows.setdefault(name, len(self.rows)) for name in names]
        if count := len(self.rows) - len(self.weights["first"]):
            new = self.rng.normal(0, self.recipe.spread, (count, self.weights["first"].shape[1]))
            new[:, self.recipe.width :] = 0
            for table in (self.weights, self.average):
                table["first"] = np.vstack([table["first"], new], dtype=np.float32)
            self._usual = np.pad(self._usual, (0, count))
            for table, start in ((self._means, 0), (self._squares, 1e-8)):
                table["first"] = np.vstack([table["first"], 0 * new + start], dtype=np.float32)
        return np.array(rows, dtype=np.int32)

    def forward(
        self, positions: csr_array, parts: csr_array | Floats, *, averaged: bool = False
    ) -> tuple[Floats, Callable[[Floats], dict[str, Floats]]]:
        """The outputs, and what turns their slopes into those of the weights.

        `positions` says which parts each one has, and `parts` which inputs each of those has.
        """
        weights, width = self.average if averaged else self.weights, self.recipe.width
        summed = positions @ (parts @ weights["first"]) + self._offset(weights)
        first = np.maximum(summed[:, :width], 0)
        second = np.maximum(first @ weights["second"].T + weights["bias"], 0)

        def backward(slopes: Floats) -> dict[str, Floats]:
            at_second = slopes @ weights["last"] * (second > 0)
            at_sum = np.hstack([at_second @ weights["second"] * (first > 0), slopes])
            total = at_sum.sum(axis=0)
            at_first = parts.T @ (positions.T @ at_sum) - np.outer(self._usual, total)
            self._settle(parts.T @ positions.mean(axis=0))
            return {
                "first": at_first,
                "offset": total,
                "second": at_second.T @ first,
                "bias": at_second.sum(axis=0),
                "last": slopes.T @ second,
            }

        return second @ weights["last"].T + summed[:, width:], backward

    def _offset(self, weights: dict[str, Floats]) -> Floats:
        return weights["offset"] - self._usual @ weights["first"]

    def _settle(self, seen: Floats) -> None:
        """Move the means towards these, and leave what the net says as it is."""
        change = ((seen - self._usual) / min(self.steps + 1, 200)).astype(np.float32)
        self._usual += change
        for table in (self.weights, self.average):
            table["offset"] += change @ table["first"]

    def step(self, slopes: dict[str, Floats]) -> None:
        """AdamW."""
        self.steps += 1
        rate = self.recipe.rate * min(1, self.steps / 100)
        share = max(1 / self.recipe.averaged, 8 / (self.steps + 8))
        for name, slope in slopes.items():
            weights, mean, square = self.weights[name], self._means[name], self._squares[name]
            mean += (1 - _MOMENTUM) * (slope - mean)
            square += (1 - _MEMORY) * (slope * slope - square)
            if name in ("head", "offset"):  # Few, large, and not to be drawn towards 0.
                more = self.recipe.head_rate / self.recipe.rate
                weights -= more * rate * mean / np.sqrt(square + 1e-12)
            else:
                weights *= 1 - rate * self.recipe.decay
                weights -= rate * mean / np.sqrt(square + 1e-12)
            self.average[name] += share * (weights - self.average[name])

    def exported(self) -> bytes:
        """What `Network.from_bytes` reads."""
        weights = {name: each.copy() for name, each in self.average.items() if name != "offset"}
        weights["first"][self.rows[_ALWAYS]] += self._offset(self.average)
        stored: dict[str, Any] = {
            name: np.round(each * SCALE).clip(-(2**15), 2**15 - 1).astype("<i2")
            for name, each in weights.items()
        }
        stored["names"] = np.frombuffer("\n".join(self.rows).encode(), dtype=np.uint8)
        file = BytesIO()
        np.savez_compressed(file, **stored)
        return file.getvalue()
