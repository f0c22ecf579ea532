"""What the host asks of a server. It is left as a file, for whichever process holds the folder."""

import asyncio

from saves.files import cause
from tui.server.host_actions import HostAction
from tui.server.state import ServerState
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
            path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotSaveError(cause(error)) from None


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
