"""One notice of what has no clock: a request, an offer, a kept place, a bot, the game's end.

Another player can cause these at will, so they have their own limit and delay no notice of a turn.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from saves.server.players import Contact
from saves.server.tables import TableInfo
from tui.server.notices import words
from tui.server.notices.contacts import AWAY_AFTER, RETRY_AFTER, TRIES, Contacts
from tui.server.notices.quota import Quota
from tui.server.services import Services
from tui.server.tables import places, waits, wants
from tui.server.tables.directory import Tables


class _Item(NamedTuple):
    code: str
    player: str
    topic: str  # One of `words.NEWS`.


def _topics(info: TableInfo, player: str, now: int) -> set[str]:
    found = {*wants.of(info, player, now)} - {wants.MOVE}
    if waits.own(info, player):  # A place that is kept with a clock is told as a wait.
        found.discard(wants.PLACE)
    if info.outcome and places.playing(info, player):
        found.add(words.OVER)
    return set() if places.is_solitary(info) else found


class News:
    def __init__(
        self,
        services: Services,
        tables: Tables,
        contacts: Contacts,
        last_key: Callable[[str], int],
    ) -> None:
        self._services, self._tables, self._clock = services, tables, services.clock
        self._contacts, self._last_key = contacts, last_key
        self._hourly = Quota(services.limits.news_per_hour, waits.HOUR)
        self._before: dict[str, TableInfo] = {}  # By code.

    def table_changed(self, code: str, info: TableInfo | None) -> None:
        """Only a change is news, so a restart repeats nothing."""
        before, now = self._before.pop(code, None), self._clock.running()
        if info:
            self._before[code] = info
        if not (before and info):
            return
        for player in filter(self._contacts.of, (place.player for place in info.places)):
            windows = self._services.windows_of(player)
            due = self._last_key(player) + AWAY_AFTER if windows else now
            if due > now and any(each.table_code == code for each in windows):  # He sees it.
                continue
            for topic in _topics(info, player, now) - _topics(before, player, now):
                self._plan(_Item(code, player, topic), due, since=now, tries=0)

    def _plan(self, item: _Item, due: int, *, since: int, tries: int) -> None:
        self._clock.at((self, item), due, partial(self._consider, item, since, tries))

    def _consider(self, item: _Item, since: int, tries: int) -> None:
        code, player, topic = item
        info, now = self._tables.get(code), self._clock.running()
        contact = self._contacts.usable(player)
        if not (info and contact and topic in _topics(info, player, now)):
            return
        if self._last_key(player) > since:  # He knows.
            return
        if not tries:
            if self._hourly.wait(player, now):
                return
            self._hourly.spend(player, now)
        self._services.start(self._send(item, info, contact, since, tries + 1))

    async def _send(
        self, item: _Item, info: TableInfo, contact: Contact, since: int, tries: int
    ) -> None:
        game = words.game(info, item.player, self._services.name_of)
        if not await self._contacts.tell(contact, words.news(item.topic, game)) and tries < TRIES:
            self._plan(item, self._clock.running() + RETRY_AFTER, since=since, tries=tries)
