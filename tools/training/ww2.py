"""The course of WW2's net."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from engine.bots.ww2 import net
from tools.training.run import Course, Learners, Plan
from tools.training.ww2_games import Batch, play_batch
from tools.training.ww2_lessons import RECIPE, errors, lesson

NET = Path(net.WEIGHTS).stem


def _play(weights: dict[str, bytes], seeds: range) -> Batch:
    return play_batch(weights[NET], seeds)


def adopted(learners: Learners, batch: Batch) -> Batch:
    """With the net's own rows in place of its names."""
    rows, parts = learners[NET].rows_of(batch.names), batch.parts
    return batch._replace(
        names=[], parts=csr_array((parts.data, rows[parts.indices], parts.indptr))
    )


def _learn(learners: Learners, batch: Batch) -> None:
    learners[NET].step(lesson(learners[NET], batch))


def _report(learners: Learners, batches: Sequence[Batch]) -> str:
    log_loss, points = np.mean([errors(learners[NET], each) for each in batches], axis=0)
    won = np.concatenate([each.facts["axis_won"][each.facts["last"] > 0] for each in batches])
    return f"log loss {log_loss:.3f}, {points:.1f} points off; the Axis won {won.mean():.0%}"


COURSE = Course(Path(net.__file__).parent, {NET: RECIPE}, Plan(), _play, _learn, _report, adopted)
