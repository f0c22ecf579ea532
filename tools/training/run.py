"""A run of training, kept in a folder: generations of games, and the net that learns from them.

A generation is played while the net learns from those before it, so no core waits.
"""

import pickle
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple, Self

from joblib import delayed
from threadpoolctl import threadpool_limits

from tools.parallel import parallel
from tools.training.learner import Learner, Recipe

_STATE = "run.pickle"

Learners = dict[str, Learner]
Batch = Any  # Some games, with the CPU time that they took as `seconds`.


class Plan(NamedTuple):
    batch: int = 10  # Games, played in one job and learned from in one step.
    generation: int = 8  # Batches.
    replays: int = 14  # How often a batch is learned from, on average.
    memory: int = 1600  # The most batches that are kept.


class Course(NamedTuple):
    """All that is particular to one game."""

    shipped: Path  # The folder of its nets,
    recipes: Mapping[str, Recipe]  # by the names of their files.
    plan: Plan
    play: Callable[[dict[str, bytes], range], Batch]
    learn: Callable[[Learners, Batch], None]
    take_in: Callable[[Learners, Sequence[Batch]], str]  # Once for each generation. It reports.
    adopted: Callable[[Learners, Batch], Batch] = lambda _, batch: batch


class Run:
    def __init__(self, folder: Path, course: Course) -> None:
        self.learners = {name: Learner(recipe) for name, recipe in course.recipes.items()}
        self.generations = 0
        self.seconds = 0.0  # Of CPU time.
        self._folder, self._course, self._plan = folder, course, course.plan
        self._batches = deque[Batch](maxlen=course.plan.memory)

    @classmethod
    def resumed(cls, folder: Path, course: Course) -> Self:
        run, plan = cls(folder, course), course.plan
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / _STATE).exists():
            vars(run).update(pickle.loads((folder / _STATE).read_bytes()))
        for number in range(run.generations)[-plan.memory // plan.generation :]:
            run._batches += run._adopted(pickle.loads(run._games(number).read_bytes()))
        return run

    def exported(self) -> dict[str, bytes]:
        return {name: learner.exported() for name, learner in self.learners.items()}

    def train(self, games: int, jobs: int | None, dask: str | None) -> None:
        size, count, play = self._plan.batch, self._plan.generation, delayed(self._course.play)
        with parallel(jobs, dask) as pool, threadpool_limits(1):
            while (first := self.generations * count * size) < games:
                began, weights = process_time(), self.exported()
                starts = range(first, first + count * size, size)
                playing = pool(play(weights, range(at, at + size)) for at in starts)
                if self._batches:
                    self._learn()
                self.seconds += process_time() - began
                self._take(list(playing), weights)

    def _adopted(self, played: list[Batch]) -> list[Batch]:
        return [self._course.adopted(self.learners, each) for each in played]

    def _learn(self) -> None:
        """Mostly from the later games, since the early ones were badly played."""
        batches, plan, rng = self._batches, self._plan, next(iter(self.learners.values())).rng
        window = min(len(batches), plan.generation * (2 + self.generations * 2 // 3))
        for _ in range(plan.generation * plan.replays):
            self._course.learn(self.learners, batches[-1 - int(window * rng.random() ** 1.3)])

    def _take(self, played: list[Batch], weights: dict[str, bytes]) -> None:
        new = self._adopted(played)
        report = self._course.take_in(self.learners, new)
        self._batches += new
        _write(self._games(self.generations), pickle.dumps(played))
        for name, data in weights.items():
            _write(self._folder / f"{name}-{self.generations}.npz", data)
        self.generations += 1
        self.seconds += sum(each.seconds for each in played)
        kept = {name: each for name, each in vars(self).items() if not name.startswith("_")}
        _write(self._folder / _STATE, pickle.dumps(kept))
        games = self.generations * self._plan.generation * self._plan.batch
        print(f"{games:,} games, {self.seconds / 3600:.2f} CPU-hours: {report}", flush=True)

    def _games(self, generation: int) -> Path:
        return self._folder / f"games-{generation}.pickle"


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, so that a run can be stopped at any time."""
    path.with_suffix(".part").write_bytes(data)
    path.with_suffix(".part").replace(path)
