"""How the guide writes its figures."""

from collections.abc import Sequence

from engine.guide.ww2.figures import BANDS, Estimate

STAGES = "early", "midway", "late"  # Of BANDS.


def worth(value: float) -> str:
    return f"{value:+.1f}%" if round(value, 1) else "0%"


def with_error(estimate: Estimate) -> str:
    return f"{worth(estimate.value)} (give or take {estimate.error:.1f})"


def by_band(values: Sequence[float]) -> str:
    """`+3.0% at tension 0 to 3, +2.0% at 4 to 6, +1.0% at 7 to 9`."""
    spans = [f"{band[0]} to {band[-1]}" for band in BANDS]
    spans[0] = f"tension {spans[0]}"
    return ", ".join(f"{worth(each)} at {span}" for each, span in zip(values, spans, strict=True))
