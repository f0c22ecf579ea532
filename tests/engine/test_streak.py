"""A streak of daily deals, under clocks and time zones that change."""

import pytest

from engine.practice.streak import DAY, Visit, streak

HOUR = 3600
START = 20_000


def at(day, hour=12, zone=0, *, finished=True):
    """By the player's own clock. On a server the zone is None, and the clock the server's."""
    when = (START + day) * DAY + int((hour - (zone or 0)) * HOUR)
    return Visit(START + day, when, None if zone is None else zone * HOUR, finished)


def days(*numbers):
    return [at(each) for each in numbers]


CASES = {
    "none yet": ([], at(1), 0),
    "today's is played": (days(1, 2, 3), at(3), 3),
    "today's is still to play": (days(1, 2, 3), at(4, 23.9), 3),
    "a day was missed": (days(1, 2, 3), at(5, 0.1), 0),
    "it begins again": (days(1, 2, 3, 5), at(5), 1),
    "a day was missed in under two days": ([at(1, 23), at(3, 1)], at(3), 1),
    "late one day and early the next": ([at(1, 0.1), at(2, 23.9), at(3, 0.1)], at(3), 3),
    "begun before midnight": ([at(1), at(2, 23.9, finished=False)], at(3, 0.1), 1),
    "and finished after it": ([at(1), at(2, 23.9)], at(3, 0.1), 2),
    "begun and left": ([at(1), at(2, finished=False), at(3)], at(3), 1),
    "east over the date line": ([at(1, 3, -8), at(3, 23, 11)], at(3, 23, 11), 2),
    "just landed there": ([at(0, 9, -8), at(1, 9, -8)], at(3, 8, 11), 2),
    "east by night": ([at(1, 22, -5), at(3, 2, 1)], at(3, 2, 1), 2),
    "east, and a day missed too": ([at(1, 9, -5), at(3, 20, 1)], at(3, 20, 1), 1),
    "west into yesterday": ([at(2, 9, 11), at(3, 7, 11)], at(2, 14, -8), 2),
    "west, and on": ([at(2, 9, 11), at(3, 7, 11), at(4, 20, -8)], at(4, 20, -8), 3),
    "there and back": ([at(1, 9, -8), at(3, 7, 11), at(2, 20, -8), at(4, 9, -8)], at(4), 4),
    "summer time": ([at(1, 0.5, 1), at(2, 23.5, 2), at(3, 0.5, 1)], at(3, 12, 1), 3),
    "summer time excuses no day": ([at(1, 12, 1), at(3, 12, 2)], at(3, 12, 2), 1),
    "a clock that ran ahead, put right": (days(1, 2, 900), at(3), 2),
    "and played on": (days(1, 2, 900, 3), at(3), 3),
    "a day played by that clock": (days(1, 2, 900, 4), at(4), 4),
    "one such round excuses one day": (days(1, 2, 900, 5), at(5), 1),
    "a day played by a clock that was behind": (days(1, 2, -900), at(4), 3),
    "a clock that is behind now": (days(1, 2, 3), at(-900), 3),
    "the future keeps no streak alive": (days(900, 1), at(5), 0),
    "a server whose midnight is his noon": ([at(1, 23, None), at(3, 1, None)], at(3, 2, None), 2),
    "a day missed on a server": ([at(1, 12, None), at(3, 12, None)], at(3, 12, None), 1),
}


@pytest.mark.parametrize("case", CASES)
def test_the_streak(case):
    visits, now, expected = CASES[case]
    assert streak(visits, now) == expected
