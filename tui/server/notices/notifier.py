"""When a notice goes out: one as a table begins to wait for somebody who is away, and a reminder.

Each wait has at most one deadline on the server's clock, and no table is loaded for it.
"""

from collections import Counter
from dataclasses import replace
from functools import partial

from engine.core.words import counted
from saves.server.players import Contact, Noticed
from saves.server.tables import TableInfo
from tui.server.notices import words
from tui.server.notices.channels import Channels, Notice
from tui.server.notices.contacts import AWAY_AFTER, RETRY_AFTER, TRIES, Contacts
from tui.server.notices.news import News
from tui.server.notices.quota import Quota
from tui.server.services import Services
from tui.server.tables import places, timing, waits, wants
from tui.server.tables.directory import Tables
from tui.server.tables.waits import HOUR, Wait

_FIRST, _REMINDER = 1, 2


class Notifier:
    def __init__(self, services: Services, tables: Tables, channels: Channels) -> None:
        self._services, self._tables, self._clock = services, tables, services.clock
        self._hourly = Quota(services.limits.notices_per_hour, HOUR)
        self._last_key: dict[str, int] = {}  # By player.
        self._sending: set[tuple[str, str]] = set()  # Each a table and a player.
        self._failures: Counter[tuple[str, str]] = Counter()
        self.contacts = Contacts(services, channels, self._plan_for_player)
        if channels:
            tables.follow(self._table_changed)
            tables.follow(News(services, tables, self.contacts, self._last_key_of).table_changed)

    def hear_from(self, player_id: str) -> None:
        self._last_key[player_id] = self._clock.running()

    def _last_key_of(self, player_id: str) -> int:
        return self._last_key.get(player_id, 0)

    def _table_changed(self, code: str, info: TableInfo | None) -> None:
        for wait in waits.every(info) if info else ():
            self._plan(code, wait.player)

    def _plan_for_player(self, player_id: str) -> None:
        for info in self._tables.of(player_id):
            self._plan(info.code, player_id)

    def _plan(self, code: str, player_id: str, when: int = 0) -> None:
        if self.contacts.of(player_id):
            action = partial(self._consider, code, player_id)
            self._clock.at((self, code, player_id), when or self._clock.running(), action)

    def _wait(self, code: str, player_id: str) -> Wait | None:
        """A game against bots alone can wait."""
        info = self._tables.get(code)
        return waits.own(info, player_id) if info and timing.is_timed(info) else None

    def _consider(self, code: str, player_id: str) -> None:
        """It goes by how things stand now, so a deadline that is out of date does no harm."""
        wait, contact = self._wait(code, player_id), self.contacts.usable(player_id)
        if (code, player_id) in self._sending:
            return
        if not (wait and contact):
            self._failures.pop((code, player_id), None)
            return
        now, done = self._clock.running(), self._done(code, wait)
        if done == _REMINDER:
            return
        stage = _REMINDER if done or now >= _reminder_time(wait) else _FIRST
        if now < (due := max(self._due(wait, stage), now + self._hourly.wait(player_id, now))):
            self._plan(code, player_id, due)
        elif stage == _FIRST and self._last_key_of(player_id) > wait.since:  # He knows.
            self._mark(code, wait, stage)
        else:
            self._hourly.spend(player_id, now)
            self._sending.add((code, player_id))
            self._services.start(self._send(code, wait, contact, stage))

    def _due(self, wait: Wait, stage: int) -> int:
        last_key, patience = self._last_key_of(wait.player), (wait.until - wait.since) // 5
        patience = min(patience, AWAY_AFTER)
        is_connected = wait.player in self._services.connections
        if stage == _REMINDER:
            return max(_reminder_time(wait), last_key + patience if is_connected else 0)
        if last_key > wait.since:  # If he answers meanwhile, nothing need be written.
            return wait.since + patience
        return last_key + patience if is_connected else wait.since

    async def _send(self, code: str, wait: Wait, contact: Contact, stage: int) -> None:
        key = code, wait.player
        try:
            info = self._tables.get(code)
            sent = not info or await self.contacts.tell(contact, self._notice(info, wait, stage))
        finally:
            self._sending.remove(key)
        self._failures[key] += 1
        if sent or self._failures[key] >= TRIES:
            del self._failures[key]
            self._mark(code, wait, stage)
        else:
            self._plan(code, wait.player, self._clock.running() + RETRY_AFTER)

    def _notice(self, info: TableInfo, wait: Wait, stage: int) -> Notice:
        now, game = self._clock.running(), words.game(info, wait.player, self._services.name_of)
        notice = words.your_turn(game)
        if stage == _REMINDER:
            notice = words.reminder(game, wait.left(now))
        elif places.is_kept_for(info, wait.player):
            notice = words.news(wants.PLACE, game)
        if self._hourly.wait(wait.player, now):
            most = counted(self._hourly.most, "notice")
            return words.with_lines(notice, f"That is {most} in an hour. The next will be late.")
        return notice

    # What has been sent is in the player's file, so that a restart repeats nothing.

    def _done(self, code: str, wait: Wait) -> int:
        noticed = self._services.roster.players[wait.player].noticed
        return next((each.stage for each in noticed if each[:2] == (code, wait.since)), 0)

    def _mark(self, code: str, wait: Wait, stage: int) -> None:
        roster = self._services.roster
        if player := roster.players.get(wait.player):
            others = (each for each in player.noticed if each.table != code)
            kept = [each for each in others if self._wait(each.table, player.id)]
            roster.store(replace(player, noticed=(*kept, Noticed(code, wait.since, stage))))
            self._plan(code, player.id)


def _reminder_time(wait: Wait) -> int:
    return wait.until - (wait.until - wait.since) // 3
