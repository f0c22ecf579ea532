"""A server's tables, by code: finding, opening and removing them.

A table is in memory, as a `Room`, only while somebody looks at it or a bot thinks there.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, ValuesView
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from engine.core.errors import BadInputError
from engine.core.topics import MUTED_FOR_TURN, Order
from engine.shared_table import SharedTable
from saves.files import blaming, cause, read_text
from saves.server.damage import Damage, damage_of
from saves.server.folder import read_each
from saves.server.tables import Play, TableInfo, loads_info, loads_play
from saves.writing import unused, write_text
from tui.server import codes
from tui.server.limits import Limits
from tui.server.services import Services
from tui.server.tables import absence, invitations, places, wants
from tui.server.tables.room import Room
from tui.server.writer import CannotSaveError

_CORRECTED = (
    "A rule has been corrected since this game was saved. "
    "It may go on from an earlier move, or lack part of its log."
)
_UNREADABLE = "That table cannot be read: {}. Its file is kept. Please tell the host."
_FAULT = Damage("Casus met a fault in opening it")

Follower = Callable[[str, TableInfo | None], object]
"""Hears a table's code, and how it now stands on disk: None once it is removed."""

_digest_of_table = lru_cache(maxsize=Limits().tables)(codes.digest)


class Tables(Mapping[str, TableInfo]):
    """It maps the code of each table that is on disk to what the lobby knows of it."""

    def __init__(self, services: Services) -> None:
        self._services, self._limits = services, services.limits
        stored = read_each(services.folder.tables, loads_info, services.log)
        self._stored = {each.code: each for each in stored}
        unread = services.folder.table_codes() - self._stored.keys()
        self.damaged = {code: damage_of(services.folder.table(code)) for code in sorted(unread)}
        self._rooms: dict[str, Room] = {}
        self._followers: list[Follower] = []
        # Held while a table is opened or shut.
        self._doors: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    # Finding

    def __getitem__(self, code: str) -> TableInfo:
        return self._stored[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._stored)

    def __len__(self) -> int:
        return len(self._stored)

    def values(self) -> ValuesView[TableInfo]:
        return self._stored.values()

    def of(self, player_id: str) -> list[TableInfo]:
        return [info for info in self.values() if places.is_among_games(info, player_id)]

    def unread_of(self, player_id: str) -> list[str]:
        """The codes of his tables of which not even the lobby's part can be read."""
        player = self._services.roster.players.get(player_id)
        return [
            code
            for code, damage in self.damaged.items()
            if code not in self
            and player
            and (code in player.tables or player.id in damage.players)
        ]

    def with_code(self, written: str) -> str | None:
        known = ((_digest_of_table(code), code) for code in (*self._stored, *self.damaged))
        return codes.matching(written, known)

    def notices_for(self, player_id: str) -> dict[str, str]:
        own = ((info.code, places.place_of(info, player_id)) for info in self.of(player_id))
        return {code: place.notice for code, place in own if place and place.notice}

    def is_stored(self, code: str) -> bool:
        """Even if it is damaged."""
        return code in self._stored or code in self.damaged

    def exists(self, code: str) -> bool:
        """Even if it is yet to be written."""
        return code in self._stored or code in self._rooms

    @property
    def trouble(self) -> str:
        """Why some table cannot be saved."""
        return next(filter(None, (room.trouble for room in self._rooms.values())), "")

    def follow(self, follower: Follower) -> None:
        """It hears of every table now, and of each change from now on. No table is loaded."""
        self._followers.append(follower)
        for code, info in self._stored.items():
            follower(code, info)

    def _tell_followers(self, code: str) -> None:
        for follower in self._followers:
            follower(code, self.get(code))

    def written(self, info: TableInfo) -> None:
        before = self._stored.get(info.code)
        self._stored[info.code] = info
        for place in (*info.places, *(before.places if before else ())):
            is_his = places.is_among_games(info, place.player)
            self._services.roster.note_table(place.player, info.code, is_his=is_his)
        if info != before:
            self._tell_followers(info.code)
            self._services.lobby_changed()
        now = self._services.clock.running()
        for place in info.places:
            windows = self._services.windows_of(place.player)
            if windows and wants.begins(before, info, place.player, now):
                there = [each for each in windows if each.table_code == info.code]
                for connection in there or windows:
                    connection.call_to(info)

    # Opening

    def check_allowance(self, player_id: str, name: str = "") -> None:
        """With his `name`, the refusal is for somebody else's ears."""
        most = self._limits.tables_per_player
        unfinished = (info for info in self.of(player_id) if not info.outcome)
        if sum(not places.is_kept_for(info, player_id) for info in unfinished) >= most:
            own = f"You have {most} unfinished games. Finish or leave one first."
            raise BadInputError(f"{name} has {most} unfinished games already." if name else own)

    def new(self, info: TableInfo, table: SharedTable | None = None) -> Room:
        """It is in the lobby once it is on disk."""
        for code, room in self._rooms.items():
            if room.trouble and code not in self:  # An old table's trouble may be its file's alone.
                raise CannotSaveError(room.trouble)
        self.check_allowance(info.owner)
        finished = [each for each in self.of(info.owner) if each.outcome]
        finished.sort(key=lambda each: -each.changed)
        for old in finished[self._limits.finished_per_player :]:
            self._services.start(self._drop(old.code, info.owner))
        if len(self) >= self._limits.tables:
            raise BadInputError(f"This server is full: it has {self._limits.tables} tables.")
        started = table is not None and not places.expected(info)
        info = replace(info, code=codes.new_code(codes.TABLE_GROUPS), started=started)
        return self._begin_anew(info, table)

    def _begin_anew(self, info: TableInfo, table: SharedTable | None) -> Room:
        info = replace(info, invitation=invitations.mark_of(self._services.invitation))
        return self._begin(Room(self._services, self, info, Play(), table))

    async def adopt(self, info: TableInfo, table: SharedTable, news: str) -> None:
        """A table that the host has made from a save. It returns once that is on disk."""
        room, shown = self._begin_anew(info, table), asyncio.Event()
        room.say("", news)
        room.when_shown(shown.set)
        await shown.wait()

    async def open(self, code: str) -> Room:
        """Use it before awaiting anything else: it is closed again when it is idle."""
        async with self._doors[code]:
            return self._rooms.get(code) or self._begin(await self._load(code))

    def _begin(self, room: Room) -> Room:
        self._rooms[room.info.code] = room
        room.begin()
        return room

    async def _load(self, code: str) -> Room:
        """Only the host is told the error itself, since it may hold a path or a secret."""
        services, path = self._services, self._services.folder.table(code)
        if code not in self and code not in self.damaged:
            raise BadInputError("That table is no longer there.")
        try:
            info, play, table = await asyncio.to_thread(_read, path)
        except (BadInputError, OSError) as error:
            services.log(f"cannot open table {code}: {error}")
            raise self._unreadable(code, await asyncio.to_thread(damage_of, path)) from None
        except Exception as error:
            services.report(error, f"on opening {path}")
            raise self._unreadable(code, _FAULT) from None
        if self.damaged.pop(code, None):  # The host has put it right.
            self._stored[code] = info
            self._tell_followers(code)
            services.lobby_changed()
        if table and table.notices:
            services.log(f"table {code}: {' '.join(table.notices)}")
            table.notices = [_CORRECTED]
        return Room(services, self, self[code], play, table)

    def _unreadable(self, code: str, damage: Damage) -> BadInputError:
        self.damaged[code] = damage
        self._services.lobby_changed()
        return BadInputError(_UNREADABLE.format(damage.what))

    def wake(self, player_id: str) -> None:
        """Let the bots go on that a restart has cut short in his games."""

        async def wake(code: str) -> None:
            with suppress(BadInputError):  # The host has been told.
                await self.open(code)

        for info in self.of(player_id):
            if places.is_running(info) and not info.waiting:
                self._services.start(wake(info.code))

    async def mark_told(self, code: str, player_id: str) -> None:
        with suppress(BadInputError):  # Then he is told again.
            (await self.open(code)).change(partial(absence.told, player=player_id))

    # Closing

    def close_if_idle(self, room: Room) -> None:
        if room.idle and not room.closed:
            room.give_up()
            del self._rooms[room.info.code]

    async def shut(self, code: str, why: str) -> None:
        """Send everyone there to the lobby. The table opens again from its file."""
        async with self._doors[code]:
            await self._close(code, why)

    async def shut_all(self) -> None:
        while self._rooms:  # One may have been opening meanwhile.
            await asyncio.gather(*(self.shut(code, "") for code in list(self._rooms)))

    async def _close(self, code: str, why: str) -> None:
        if room := self._rooms.pop(code, None):
            await room.close(why)

    async def remove(self, code: str, why: str) -> None:
        async with self._doors[code]:
            await self._close(code, why)
            try:
                self._services.folder.table(code).unlink(missing_ok=True)
            except OSError as error:
                self._services.log(f"cannot remove table {code}: {cause(error)}")
                raise CannotSaveError(cause(error)) from None
            self._stored.pop(code, None)
            self._tell_followers(code)
            self.damaged.pop(code, None)
            for player_id in list(self._services.roster.players):
                self._services.roster.note_table(player_id, code, is_his=False)
            self._doors.pop(code, None)
        self._services.lobby_changed()

    async def leave(self, code: str, player_id: str) -> None:
        """For good. The last to leave a table takes it away."""
        room, shown = await self.open(code), asyncio.Event()
        news = f"{self._services.name_of(player_id)} has left."
        room.change(partial(places.left, player=player_id), news)
        if room.deserted:
            room.give_up()
            await self.remove(code, "The last player has left this table.")
            return
        room.when_shown(shown.set)
        await shown.wait()
        if room.why_closed:
            raise BadInputError(room.why_closed)

    async def leave_all(self, player_id: str) -> None:
        """Tables that cannot be opened are passed over. Raises CannotSaveError."""
        for info in self.of(player_id):
            try:
                await self.leave(info.code, player_id)
            except CannotSaveError:
                raise
            except BadInputError as error:
                self._services.log(f"table {info.code}: {error}")

    async def _drop(self, code: str, player_id: str) -> None:
        with suppress(BadInputError):  # It is tried again with his next table.
            await self.leave(code, player_id)


def _read(path: Path) -> tuple[TableInfo, Play, SharedTable | None]:
    with blaming(path):
        text = read_text(path)
        info, play = loads_info(path.stem, text), loads_play(text)
        if play.record is None:
            return info, play, None
        table = SharedTable(play.record)
    if len(table.record().journal) < len(play.record.journal):
        write_text(unused(path.with_suffix(".original")), text, mode=0o600)
    for seat, card in play.passing:
        table.give_order(seat, card, Order(MUTED_FOR_TURN))
    return info, play, table
