"""Commands that need no terminal. Each answers and ends, and leaves the player's windows alone."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from engine.core.errors import BadInputError
from saves.server.players import Player
from tui.server import codes
from tui.server.connection.arrival import TOO_MANY_CODES, WRONG_CODE
from tui.server.connection.channel import Caller
from tui.server.connection.export import export
from tui.server.connection.status import status
from tui.server.state import ServerState

Command = Callable[[ServerState, Player, Sequence[str]], Awaitable[str]]
"""From the words after its name to its whole output. It refuses by raising BadInputError."""

COMMANDS: dict[str, Command] = {"export": export, "status": status}

_STRANGER = (
    "This server does not know you yet. Connect once with ssh -t and no command, "
    "or put your personal code before the command."
)


def _apart(words: Sequence[str]) -> tuple[str, list[str]]:
    """The personal code among them, if any, and the others."""
    given = [word for word in words if codes.looks_like_code(word, codes.ENTRY_GROUPS)]
    return given[-1] if given else "", [word for word in words if word not in given]


def is_command(words: Sequence[str]) -> bool:
    _, others = _apart(words)
    return bool(others) and others[0].lower() in COMMANDS


async def answer(state: ServerState, caller: Caller, words: Sequence[str]) -> str:
    """Raises BadInputError."""
    code, (name, *rest) = _apart(words)
    player = await _holder_of(state, caller, code) if code else None
    player = player or state.roster.with_key(caller.key)
    if player is None:
        raise BadInputError(_STRANGER)
    return await COMMANDS[name.lower()](state, player, rest)


async def _holder_of(state: ServerState, caller: Caller, code: str) -> Player | None:
    """The invitation is nobody's, but may have stayed in the line that he was sent."""
    player = state.roster.with_code(code)
    right = bool(player or codes.matching(code, [(codes.digest(state.invitation), True)]))
    if not right:
        state.log(f"a wrong code from {caller.address}")
    wait = state.throttle.wait(caller.address, right=right)
    if wait is None:
        raise BadInputError(TOO_MANY_CODES)
    await asyncio.sleep(wait)
    if not right:
        raise BadInputError(WRONG_CODE)
    return player
