"""A table's clock: the limits to choose from, their words, and changing it. All is pure."""

from dataclasses import replace
from math import ceil

from engine.core.errors import BadInputError
from engine.core.words import counted
from saves.server.tables import TableInfo
from tui.server.tables import agreements, places
from tui.server.tables.waits import DAY, HOUR, MINUTE, limit_seconds

_EVENING = {
    2 * MINUTE: "two minutes",
    5 * MINUTE: "five minutes",
    10 * MINUTE: "ten minutes",
    30 * MINUTE: "half an hour",
}
_BY_THE_DAY = {12 * HOUR: "twelve hours", DAY: "one day", 3 * DAY: "three days", 7 * DAY: "a week"}
LIMITS = _EVENING | _BY_THE_DAY

KIND = "other clock"  # Of proposal.
_LAST_SECONDS = 10  # The steps in which the last minute is counted.


def limits(*, evening: bool) -> list[int]:
    return list(_EVENING if evening else _BY_THE_DAY)


def with_limit(info: TableInfo, seconds: int) -> TableInfo:
    return replace(info, evening=seconds in _EVENING, limit=seconds)


def is_timed(info: TableInfo) -> bool:
    """Somebody alone with bots keeps nobody waiting."""
    return not info.outcome and sum(not place.resigned for place in info.places) > 1


# Words


def span_words(seconds: int) -> str:
    """Roughly, but never as nothing."""
    if seconds <= MINUTE - _LAST_SECONDS:
        return counted(_LAST_SECONDS * ceil(seconds / _LAST_SECONDS), "second")
    if seconds <= 2 * HOUR:
        return counted(ceil(seconds / MINUTE), "minute")
    if seconds <= 3 * DAY:
        return counted(ceil((seconds - HOUR // 2) / HOUR), "hour")
    return counted(ceil((seconds - DAY // 2) / DAY), "day")


def past_words(seconds: int) -> str:
    """Of time that has gone by, which is rounded down."""
    if seconds < MINUTE:
        return "under a minute"
    return span_words(seconds - seconds % MINUTE)


def words_last(seconds: int) -> int:
    """For how long `span_words` is sure to stay the same, as these seconds run out."""
    step = _LAST_SECONDS if seconds <= MINUTE else MINUTE if seconds <= 2 * HOUR else HOUR // 2
    return seconds % step or step


def limit_words(seconds: int) -> str:
    """Exactly, even for one that a host has typed into a file."""
    units = {DAY: "day", HOUR: "hour", MINUTE: "minute", 1: "second"}
    unit = next(unit for unit in units if seconds % unit == 0)
    return LIMITS.get(seconds) or counted(seconds // unit, units[unit])


def limit_of(info: TableInfo) -> str:
    return limit_words(limit_seconds(info))


def kind_of_table(*, evening: bool) -> str:
    return "an evening's game" if evening else "a game by the day"


def ending_words(*, steps_in: bool) -> str:
    return "a bot steps in" if steps_in else "the others may call a bot"


def terms(info: TableInfo) -> str:
    return f"{limit_of(info)} a move, then {ending_words(steps_in=info.steps_in)}"


def rule_words(info: TableInfo) -> str:
    return f"It is {kind_of_table(evening=info.evening)}: {terms(info)}."


# From an evening to days, or back, once all agree


def other_clock(info: TableInfo) -> TableInfo:
    return replace(info, evening=not info.evening, limit=0)


def is_change_asked(info: TableInfo) -> bool:
    return agreements.pending(info, KIND) is not None


def yet_to_agree(info: TableInfo) -> list[str]:
    """Nobody for whom a bot plays is asked."""
    playing = (place.player for place in info.places if not place.stand_in)
    return agreements.missing(info, KIND, playing)


def change_agreed(info: TableInfo, player: str, *, evening: bool) -> TableInfo:
    """With the last yes every wait starts again, so that a shorter limit catches nobody out."""
    if not (places.playing(info, player) and info.started and is_timed(info)):
        raise BadInputError("Only the players of a running game with a clock can change it.")
    if info.evening == evening:
        raise BadInputError(f"It is {kind_of_table(evening=evening)} already.")
    info = agreements.agreed(info, KIND, player)
    if yet_to_agree(info):
        return info
    afresh = tuple(replace(place, waited_since=0) for place in info.places)
    return replace(other_clock(agreements.dropped(info, KIND)), places=afresh)


def change_refused(info: TableInfo, player: str) -> TableInfo:
    if not (places.playing(info, player) and is_change_asked(info)):
        raise BadInputError("Nobody has asked you to change the clock.")
    return agreements.dropped(info, KIND)
