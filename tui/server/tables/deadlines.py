"""What the server does by itself as a table's time runs out. Until then no table is loaded."""

import asyncio
from contextlib import suppress
from functools import partial

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from saves.server.tables import TableInfo
from tui.server.services import Services
from tui.server.tables import absence, places, timing, waits
from tui.server.tables.directory import Tables
from tui.server.tables.room import Room
from tui.server.tables.waits import HOUR, MINUTE, Wait


class Deadlines:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services, self._clock, self._tables = services, services.clock, tables
        self._loading = asyncio.Lock()  # Many may fall due at once.
        self._warned_until: dict[str, int] = {}  # By table.
        tables.follow(self._plan)
        for code in [code for code, info in tables.items() if _was_cut_short(info)]:
            self._clock.at((self, code), 0, partial(self._visit_soon, code))

    def _plan(self, code: str, info: TableInfo | None) -> None:
        """A table has one deadline: the next warning, or the moment for a bot."""
        now, moments = self._clock.running(), []
        if info and info.started and timing.is_timed(info):
            warnings = (_warning_at(info, wait) for wait in waits.every(info))
            moments = [when for when in warnings if when > self._warned_until.get(code, now)]
            moments += [wait.until for wait in absence.ended_by_a_bot(info)]
        if moments:
            self._warned_until.setdefault(code, now)
            self._clock.at((self, code), min(moments), partial(self._ring, code))
        else:
            self._warned_until.pop(code, None)
            self._clock.cancel((self, code))

    def _ring(self, code: str) -> None:
        info, now = self._tables[code], self._clock.running()
        before, self._warned_until[code] = self._warned_until[code], now
        for wait in waits.every(info):
            if before < _warning_at(info, wait) <= now < wait.until:
                self._warn(info, wait)
        if any(wait.until <= now for wait in absence.ended_by_a_bot(info)):
            self._visit_soon(code)  # Its file is then written, which plans what comes next.
        else:
            self._plan(code, info)

    def _warn(self, info: TableInfo, wait: Wait) -> None:
        left = timing.span_words(wait.left(self._clock.running()))
        then = timing.ending_words(steps_in=wait in absence.ended_by_a_bot(info))
        words = f"You have {left} left in {SCENARIOS[info.scenario].title}, then {then}."
        for connection in self._services.windows_of(wait.player):
            connection.do(partial(connection.hurry, words))

    def _visit_soon(self, code: str) -> None:
        self._services.start(self._visit(code))

    async def _visit(self, code: str) -> None:
        async with self._loading:
            with suppress(BadInputError):  # The host has been told, or the table is gone.
                self._step_in(await self._tables.open(code))

    def _step_in(self, room: Room) -> None:
        """Judged by the table in memory: a move that is still being written came in time."""
        for wait in absence.ended_by_a_bot(room.latest):
            if wait.until <= self._clock.running() and wait in absence.ended_by_a_bot(room.latest):
                name = self._services.name_of(wait.player)
                news = "" if wait.secret else f"{name} is out of time, and a bot has stepped in."
                notice = absence.notice(room.latest, "", reactions_only=wait.secret)
                room.change(partial(absence.stepped_in, wait=wait, notice=notice), news)
                tell_absent(self._services, room, wait.player, notice)


def tell_absent(services: Services, room: Room, player: str, notice: str) -> None:
    """He may not be at his keyboard, so the notice also stays for his next visit."""

    def tell() -> None:
        for connection in [] if room.closed else services.windows_of(player):
            connection.do(partial(connection.notify, notice))

    room.when_shown(tell)


def _warning_at(info: TableInfo, wait: Wait) -> int:
    return wait.until - min(MINUTE if info.evening else HOUR, waits.limit_seconds(info) // 4)


def _was_cut_short(info: TableInfo) -> bool:
    """The server stopped while its bots thought. Until they finish, nobody's clock runs."""
    attended = not all(place.stand_in for place in info.places)
    return places.is_running(info) and timing.is_timed(info) and attended and not info.waiting
