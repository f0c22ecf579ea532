"""Whom a table waits for, and since when, from what the lobby knows of it. All is pure."""

from dataclasses import dataclass

from engine.core.contract import Seat
from saves.server.tables import Place, TableInfo
from tui.server.tables import places

MINUTE, HOUR, DAY = 60, 3600, 86_400


@dataclass(frozen=True, slots=True)
class Wait:
    player: str
    seats: tuple[Seat, ...]  # Those that are to decide. None, for a place that is kept.
    since: int  # In the clock's running time, as is `until`.
    until: int  # Then a bot may step in.
    secret: bool  # It is for a reaction, and only that player may know of it.

    def waited(self, now: int) -> int:
        return max(0, now - self.since)

    def left(self, now: int) -> int:
        return max(0, self.until - max(now, self.since))


def usual_limit(*, evening: bool) -> int:
    return 10 * MINUTE if evening else 3 * DAY


def limit_seconds(info: TableInfo) -> int:
    return info.limit or usual_limit(evening=info.evening)


def every(info: TableInfo) -> list[Wait]:
    """The secret ones too. An open offer holds nobody up, and so is no wait."""

    def wait(place: Place) -> Wait:
        seats = tuple(seat for seat in place.seats if seat in info.waiting)
        until = place.waited_since + limit_seconds(info)
        return Wait(place.player, seats, place.waited_since, until, info.secret_wait)

    return [] if info.outcome else [wait(place) for place in info.places if place.waited_since]


def public(info: TableInfo) -> list[Wait]:
    """What anybody may be told. B99: who is asked for a reaction is a secret."""
    return [wait for wait in every(info) if not wait.secret]


def own(info: TableInfo, player: str) -> Wait | None:
    """What only this player may be told."""
    is_his = places.is_among_games(info, player)
    return next((wait for wait in every(info) if wait.player == player and is_his), None)
