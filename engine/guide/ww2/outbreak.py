"""Whom the length of one Prelude suited."""

from statistics import fmean

from engine.guide.ww2.figures import figures_of
from engine.ww2.countries import COUNTRIES, Team

_NOTABLE = 3  # Turns more or fewer than usual.


def outbreak(turns: int, *, total_war: bool, as_shipped: bool) -> str:
    """What is usual was measured without a box."""
    axis = sum(COUNTRIES[turn % len(COUNTRIES)].team is Team.AXIS for turn in range(turns))
    shares = f"Each side had {axis}."
    if 2 * axis != turns:
        shares = f"The Axis had one more than the Allies, {axis} to {turns - axis}."
    if not as_shipped:
        return f"The war came after {turns} turns. {shares}"
    figures = figures_of(total_war=total_war)
    usual = round(sum(each.turns for each in figures.countries.values()))
    if abs(turns - usual) < _NOTABLE:
        return f"The war came after {turns} turns, about as between good bots. {shares}"
    is_early, axis_is_hasty = turns < usual, fmean(each.value for each in figures.tension) > 0
    suited = "Axis" if is_early == axis_is_hasty else "Allies"
    when = f"{'early' if is_early else 'late'}, which tends to suit the {suited}"
    return f"The war came {when}: after {turns} turns, where good bots take {usual}. {shares}"
