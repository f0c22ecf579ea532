"""A run of training, kept in a folder: generations of games, and the net that learns from them.

A generation is played while the net learns from those before it, so no core waits.
"""

import pickle
from collections import deque
from pathlib import Path
from time import process_time
from typing import NamedTuple, Self

import numpy as np
from joblib import delayed
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from tools.parallel import parallel
from tools.training.learner import Learner
from tools.training.ww2_games import Batch, play_batch
from tools.training.ww2_lessons import RECIPE, errors, lesson

_STATE = "run.pickle"


class Plan(NamedTuple):
    batch: int = 10  # Games, played in one job and learned from in one step.
    generation: int = 8  # Batches.
    replays: int = 14  # How often a batch is learned from, on average.
    memory: int = 1600  # The most batches that are kept.


class Run:
    def __init__(self, folder: Path, plan: Plan) -> None:
        self.learner = Learner(RECIPE)
        self.generations = 0
        self.seconds = 0.0  # Of CPU time.
        self._folder, self._plan = folder, plan
        self._batches = deque[Batch](maxlen=plan.memory)

    @classmethod
    def resumed(cls, folder: Path, plan: Plan) -> Self:
        run = cls(folder, plan)
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / _STATE).exists():
            vars(run).update(pickle.loads((folder / _STATE).read_bytes()))
        for number in range(run.generations)[-plan.memory // plan.generation :]:
            run._batches += map(run.adopted, pickle.loads(run._games(number).read_bytes()))
        return run

    def adopted(self, batch: Batch) -> Batch:
        """With the net's own rows in place of its names."""
        rows, parts = self.learner.rows_of(batch.names), batch.parts
        parts = csr_array((parts.data, rows[parts.indices], parts.indptr))
        return batch._replace(names=[], parts=parts)

    def train(self, games: int, jobs: int | None, dask: str | None) -> None:
        size, count = self._plan.batch, self._plan.generation
        with parallel(jobs, dask) as pool, threadpool_limits(1):
            while (first := self.generations * count * size) < games:
                began, weights = process_time(), self.learner.exported()
                starts = range(first, first + count * size, size)
                playing = pool(delayed(play_batch)(weights, range(at, at + size)) for at in starts)
                if self._batches:
                    self._learn()
                self.seconds += process_time() - began
                self._take(list(playing), weights)

    def _learn(self) -> None:
        """Mostly from the later games, since the early ones were badly played."""
        learner, batches, plan = self.learner, self._batches, self._plan
        window = min(len(batches), plan.generation * (2 + self.generations * 2 // 3))
        for _ in range(plan.generation * plan.replays):
            learner.step(lesson(learner, batches[-1 - int(window * learner.rng.random() ** 1.3)]))

    def _take(self, played: list[Batch], weights: bytes) -> None:
        new = list(map(self.adopted, played))
        log_loss, points = np.mean([errors(self.learner, each) for each in new], axis=0)
        self._batches += new
        _write(self._games(self.generations), pickle.dumps(played))
        _write(self._folder / f"net-{self.generations}.npz", weights)
        self.generations += 1
        self.seconds += sum(each.seconds for each in played)
        kept = {name: each for name, each in vars(self).items() if not name.startswith("_")}
        _write(self._folder / _STATE, pickle.dumps(kept))
        won = np.concatenate([each.facts["axis_won"][each.facts["last"] > 0] for each in new])
        print(
            f"{self.generations * len(won):,} games, {self.seconds / 3600:.2f} CPU-hours: log loss "
            f"{log_loss:.3f}, {points:.1f} points off; the Axis won {won.mean():.0%}",
            flush=True,
        )

    def _games(self, generation: int) -> Path:
        return self._folder / f"games-{generation}.pickle"


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, so that a run can be stopped at any time."""
    path.with_suffix(".part").write_bytes(data)
    path.with_suffix(".part").replace(path)
