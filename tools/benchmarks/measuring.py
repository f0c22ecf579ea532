"""Running the parts of one benchmark."""

import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from multiprocessing import get_context

from tools.benchmarks.figures import FAILED


def _measure_part(what, part, repeats):
    """One that fails has a row that says so, and stops no other."""
    rows, began = [], time.monotonic()
    try:
        for figure in part.measure(repeats):
            rows.append(figure.cells())
    except Exception:
        traceback.print_exc()
        rows.append((what, "", "", "", "", FAILED))
    print(f"{what}: {time.monotonic() - began:.0f} s", file=sys.stderr, flush=True)
    return rows


def measure(name, parts, repeats, *, two_at_once):
    names = [f"{name}, part {number + 1} of {len(parts)}" for number in range(len(parts))]
    work = partial(_measure_part, repeats=repeats)
    if not (two_at_once and parts[1:]):
        return list(chain(*map(work, names, parts)))
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        return list(chain(*pool.map(work, names, parts)))
