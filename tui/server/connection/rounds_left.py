"""The tables of practice rounds whose score their player did not wait for."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.core.errors import BadInputError
from engine.table import Table
from tui.server.state import ServerState
from tui.server.tables import places
from tui.server.tables.room import Room


def own_table(
    state: ServerState, player_id: str, code: str, then: Callable[[Table], object]
) -> None:
    """`then` is not called if it is gone, or no longer his."""

    def take(room: Room) -> None:
        if not room.closed:
            then(room.follower(player_id))

    async def find() -> None:
        with suppress(BadInputError):  # The host has been told.
            room = await state.tables.open(code)
            room.when_shown(partial(take, room))

    if (info := state.tables.get(code)) and places.playing(info, player_id):
        state.start(find())
