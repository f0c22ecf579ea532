"""Who reads which line of a table's chat, and when it was said. Every function is pure.

While a game runs, its watchers talk among themselves, so that they advise no player unasked.
"""

import time
from collections.abc import Iterable, Iterator

from saves.server.tables import Said, TableInfo
from tui.server.limits import CHAT_LINES_KEPT
from tui.server.tables import places


def speaks_aside(info: TableInfo, player: str) -> bool:
    return places.is_running(info) and not places.place_of(info, player)


def hears_asides(info: TableInfo, player: str) -> bool:
    place = places.playing(info, player)
    return not (place and places.is_running(info)) or place.hears_watchers


def heard_by(info: TableInfo, player: str, lines: Iterable[Said]) -> tuple[Said, ...]:
    hears_all = hears_asides(info, player)
    return tuple(line for line in lines if hears_all or not line.aside)


def hearing(info: TableInfo, player: str, *, wanted: bool) -> TableInfo:
    return places.changed(info, places.own(info, player), hears_watchers=wanted)


def with_line(chat: tuple[Said, ...], line: Said) -> tuple[Said, ...]:
    """Each kind is cut by itself, so that watchers cannot push out what the players said."""
    alike = [number for number, each in enumerate(chat) if each.aside == line.aside]
    too_old = set(alike[: 1 - CHAT_LINES_KEPT])
    return (*(each for number, each in enumerate(chat) if number not in too_old), line)


def unread(info: TableInfo, player: str, chat: Iterable[Said]) -> list[Said]:
    """What people have said to the whole table since he last read the chat."""
    place = places.place_of(info, player)
    missed = info.said - place.read if place else 0
    lines = [line for line in chat if not line.aside][-missed:] if missed else []
    return [line for line in lines if line.name]


def dated(lines: Iterable[Said]) -> Iterator[tuple[str, str, Said]]:
    """Each with its day, if that is a new one, and its time. They are in the server's zone."""
    before = ""
    for line in lines:
        if not line.when:
            yield "", "", line
            continue
        when = time.localtime(line.when)
        day = time.strftime(f"%A {when.tm_mday} %B, times in %Z", when)
        yield "" if day == before else day, time.strftime("%H:%M", when), line
        before = day
