"""Playing the games of a measure that are not yet kept, and handing on whole deals in order."""

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cache

from joblib import delayed

from tools.arena.environments import ROOT
from tools.arena.keeping import Results, Row
from tools.arena.measure import Deal, Measure
from tools.parallel import parallel


def deals_of(
    measure: Measure,
    seeds: range,
    seatings: int,
    results: Results,
    jobs: int | None,
    dask: str | None,
) -> Iterator[Deal]:
    """In the order of their seeds, so that a test that stops early does not favour short games."""
    games = [(seed, seating) for seed in seeds for seating in range(seatings)]
    missing = [game for game in games if game not in results.rows]
    with ExitStack() as stack:
        played = None
        for seed in seeds:
            deal = [(seed, seating) for seating in range(seatings)]
            while not all(game in results.rows for game in deal):
                if played is None:
                    stack.enter_context(warnings.catch_warnings())
                    # Stopping early is meant, and joblib warns of the jobs that it drops.
                    warnings.filterwarnings("ignore", ".*adjusting the input task iterator")
                    run = stack.enter_context(parallel(jobs, dask, return_as="generator_unordered"))
                    rows = run(delayed(_play)(measure, *game) for game in missing)
                    played = stack.enter_context(closing(rows))
                results.add(next(played))
            yield [results.rows[game] for game in deal]


def _play(measure: Measure, seed: int, seating: int) -> Row:
    return {"seed": seed, "seating": seating, "engine": _engine(), **measure.play(seed, seating)}


@cache
def _engine() -> str:
    """A digest of the rules, the bots and their weights, to notice a run resumed after a change."""
    digest = hashlib.sha256()
    for file in sorted((ROOT / "engine").rglob("*")):
        if file.is_file() and "__pycache__" not in file.parts:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:8]
