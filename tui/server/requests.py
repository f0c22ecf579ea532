"""What the host asks of a server. It is left as a file, for whichever process holds the folder."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.shared_table import SharedTable
from saves.files import cause
from saves.format import loads
from tui.server import codes
from tui.server.host_actions import HostAction
from tui.server.state import ServerState
from tui.server.tables import importing
from tui.server.writer import RETRY_SECONDS, CannotSaveError


async def carry_out_requests(state: ServerState) -> None:
    """Each can be done twice, so its file stays until it is done. Raises CannotSaveError."""
    for path, words in state.folder.requests():
        verb, _, what = words.partition(" ")
        try:
            if verb == HostAction.REMOVE_PLAYER and what.isalnum():
                await state.remove_player(what)
            elif verb == HostAction.REMOVE_TABLE and what in (*state.tables, *state.tables.damaged):
                await state.tables.remove(what, "The host has removed this table.")
            elif verb == HostAction.PERSONAL_CODE:
                player_id, _, digest = what.partition(" ")
                await state.roster.set_code(player_id, digest.strip())
            elif verb == HostAction.NEW_CODE:
                state.renew_invitation()
            elif verb == HostAction.IMPORT:
                await _import(state, what)
            path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotSaveError(cause(error)) from None


def import_request(code: str, kept_for: Mapping[Seat, str], save: str) -> str:
    seating = (f"{seat}={player}" for seat, player in kept_for.items())
    return f"{' '.join((HostAction.IMPORT, code, *seating))}\n{save}"


async def _import(state: ServerState, request: str) -> None:
    head, _, save = request.partition("\n")
    code, *seating = head.split(" ")
    if state.tables.is_stored(code) or state.tables.exists(code):
        return
    kept_for = {seat: player for seat, _, player in (each.partition("=") for each in seating)}
    try:
        if not (
            codes.looks_like_code(code, codes.TABLE_GROUPS) and code.replace("-", "").isalnum()
        ):
            raise BadInputError("the request names no table")
        if len(state.tables) >= state.limits.tables:
            raise BadInputError(f"this server has {state.limits.tables} tables")
        table = await asyncio.to_thread(lambda: SharedTable(loads(save).record))
        info = importing.as_table(table, kept_for, state.clock.running())
    except BadInputError as error:
        state.log(f"a save was not imported: {error}")
    else:
        await state.tables.adopt(replace(info, code=code), table, importing.news(table))


class Requests:
    """A running server's. What the disk refuses is tried again."""

    def __init__(self, state: ServerState) -> None:
        self._state = state
        self._work: asyncio.Task[None] | None = None
        self._asked = False

    def take(self) -> asyncio.Task[None]:
        self._asked = True
        if self._work is None or self._work.done():
            self._work = self._state.start(self._take())
        return self._work

    def stop(self) -> None:
        """One that is half done stays for the next start."""
        if self._work:
            self._work.cancel()

    async def _take(self) -> None:
        logged = ""
        while self._asked:
            self._asked = False
            try:
                await carry_out_requests(self._state)
            except CannotSaveError as error:
                if error.trouble != logged:
                    self._state.log(f"a request of the host's waits: {error.trouble}")
                self._asked, logged = True, error.trouble
                await asyncio.sleep(RETRY_SECONDS)
