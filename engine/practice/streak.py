"""For how many days running a player has finished the daily deal, whatever his clock did."""

from collections.abc import Sequence
from typing import NamedTuple

DAY = 24 * 60 * 60

_WIDEST = 2  # Days by which the dates of two time zones can differ.


class Visit(NamedTuple):
    """A daily deal as it was begun, or the present."""

    day: int  # From 1 January 1970.
    when: int  # In Unix time.
    zone: int | None  # Seconds east of UTC. A server does not know its player's.
    finished: bool = False


def streak(visits: Sequence[Visit], now: Visit) -> int:
    """`visits` are in the order in which they were made, which no clock can upset."""
    # A round that is under way holds the streak, and adds to it once it is finished.
    path = [*(each for each in visits[:-1] if each.finished), *visits[-1:], now]
    present = len(path) - 1
    runs: list[tuple[int, int, int]] = []  # The places of its first and last visit, and its days.
    for place in sorted(range(present), key=lambda each: path[each].day):
        bridged = _bridged(path, runs[-1][1], place) if runs else None
        first, _, days = (place, place, 0) if bridged is None else runs.pop()
        runs.append((first, place, days + (bridged or 0) + int(path[place].finished)))

    def length(first: int, last: int, days: int) -> int:
        if path[first].day > now.day + _WIDEST:  # The clock was wrong then, or is now.
            return days if path[first].day <= path[present - 1].day <= path[last].day else 0
        bridged = _bridged(path, last, present)
        return 0 if bridged is None else days + bridged

    return max((length(*run) for run in runs), default=0)


def _bridged(path: Sequence[Visit], first: int, second: int) -> int | None:
    """The days between two visits that he played under a wrong date. None if he missed one."""
    earlier, later = path[first], path[second]
    missing = later.day - earlier.day - 1
    if missing < 1 or _is_next_day_for_him(earlier, later):
        return 0
    if missing >= second - first:
        return None
    between = path[first + 1 : second]
    strays = sum(each.finished and not earlier.day <= each.day <= later.day for each in between)
    return missing if strays >= missing else None


def _is_next_day_for_him(earlier: Visit, later: Visit) -> bool:
    gap = later.day - earlier.day
    if gap > 1 + _WIDEST:
        return False
    if earlier.zone is None or later.zone is None:
        return gap == 2 and later.when - earlier.when < 2 * DAY  # So it is, in some zone.
    if later.zone <= earlier.zone:
        return False
    skipped_a_date = gap == 2 and later.zone - earlier.zone >= DAY // 2
    return skipped_a_date or any(
        (later.when + zone) // DAY - (earlier.when + zone) // DAY < 2
        for zone in (earlier.zone, later.zone)
    )
