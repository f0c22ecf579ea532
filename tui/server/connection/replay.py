"""A finished table once more, move by move, as this player could see it."""

from collections.abc import Callable
from dataclasses import replace

from engine.replay import Replay
from tui.play.replay import replayed
from tui.play.session import Replayed
from tui.server.connection.base import Connection


def open_replay(connection: Connection, show: Callable[[Replayed], object]) -> None:
    room = connection.room
    assert room
    table = room.follower(connection.player_id)
    record = table.record()
    if table.stop:  # It was resigned at a stop, and what came of that move was never shown.
        record = replace(record, journal=record.journal[:-1])

    path = connection.state.folder.table(room.info.code)
    connection.prepare(lambda: replayed(Replay(record), path), show)
