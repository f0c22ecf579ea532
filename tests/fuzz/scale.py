"""How much the fuzz tests try. `CASUS_FUZZ` multiplies it, and `CASUS_FUZZ_SEED` moves the seeds.

CASUS_FUZZ=50 CASUS_FUZZ_SEED=1 python -m pytest tests/fuzz
"""

import os

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

# Hypothesis would parse all our modules and mix in their constants, so examples would follow them.
providers._get_local_constants = providers.Constants

_FACTOR = float(os.environ.get("CASUS_FUZZ") or 1)
_FIRST_SEED = int(os.environ.get("CASUS_FUZZ_SEED") or 0) * 1_000_000


def scaled(count: int) -> int:
    return max(1, round(count * _FACTOR))


def seeds(count: int) -> range:
    """The quick form tries `count` seeds. A longer one begins with the same."""
    return range(_FIRST_SEED, _FIRST_SEED + scaled(count))


def fuzz(count, case="", **strategies):
    """`given`, with the same `count` examples in every run. Each `case` gets others."""
    chosen = settings(
        max_examples=scaled(count),
        derandomize=True,
        database=None,
        deadline=None,
        phases=(Phase.generate, Phase.shrink),
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )

    def decorate(test):
        test = chosen(given(**strategies)(test))
        return seed(f"{_FIRST_SEED} {case}")(test) if _FIRST_SEED or case else test

    return decorate


ROLLS = st.binary(min_size=3, max_size=3).map(int.from_bytes)


def any_of(items):
    """All are equally likely. In a long list, `sampled_from` favours the first."""
    return ROLLS.map(lambda roll: items[roll % len(items)])
