"""How much the fuzz tests try. `CASUS_FUZZ` multiplies it, and `CASUS_FUZZ_SEED` moves the seeds.

CASUS_FUZZ=50 CASUS_FUZZ_SEED=1 python -m pytest tests/fuzz
"""

import os

_FACTOR = float(os.environ.get("CASUS_FUZZ") or 1)
_FIRST_SEED = int(os.environ.get("CASUS_FUZZ_SEED") or 0) * 1_000_000


def scaled(count: int) -> int:
    return max(1, round(count * _FACTOR))


def seeds(count: int) -> range:
    """The quick form tries `count` seeds. A longer one begins with the same."""
    return range(_FIRST_SEED, _FIRST_SEED + scaled(count))
