"""`ssh HOST export CODE`: a finished game as a save, for its players, once its cards lie open."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from engine.core.errors import BadInputError
from engine.core.words import counted, listed
from saves.files import read_text
from saves.format import dumps
from saves.server.players import Player
from saves.server.tables import TableInfo, loads_play
from tui.server import codes
from tui.server.limits import Allowance
from tui.server.state import ServerState
from tui.server.tables import exporting, open_cards, places

# A stranger's table gets the words of one that is not there, so that no code can be tried out.
_NOT_HIS = "You have played at no table with that code."


def why_no_export(state: ServerState, info: TableInfo, player: str) -> str:
    """Somebody who played alone needs nobody's leave."""
    if not places.place_of(info, player):
        return _NOT_HIS
    if not info.outcome:
        return "That game is not over, and a save would show every hidden card."
    if info.cards_open or len(info.places) == 1:
        return ""
    missing = open_cards.missing(info, state.roster.players)
    names = listed("you" if each == player else state.name_of(each) for each in missing)
    return (
        "A save shows every card, so first the players must lay them open: at the table, press A, "
        f"or type reveal in plain text.{f' Yet to agree: {names}.' if names else ''}"
    )


async def export(state: ServerState, player: Player, words: Sequence[str]) -> str:
    if len(words) != 1 or not codes.looks_like_code(words[0], codes.TABLE_GROUPS):
        raise BadInputError("After 'export', give the code of one of your finished tables.")
    info = state.tables.get(state.tables.with_code(words[0]) or "")
    if info is None:
        raise BadInputError(_NOT_HIS)
    if why_not := why_no_export(state, info, player.id):
        raise BadInputError(why_not)
    most = state.limits.exports_per_minute
    if not state.exports.setdefault(player.id, Allowance(most / 60, 60)).spend():
        raise BadInputError(
            f"You can export {counted(most, 'game')} a minute. Please wait a moment."
        )
    try:
        return await asyncio.to_thread(_save_text, state, info, state.folder.table(info.code))
    except (BadInputError, OSError) as error:  # Its words may hold a path.
        state.log(f"cannot export table {info.code}: {error}")
        raise BadInputError("That table cannot be read. Please tell the host.") from None


def _save_text(state: ServerState, info: TableInfo, path: Path) -> str:
    game = exporting.as_save(info, loads_play(read_text(path)), state.name_of)
    return dumps(game.table.record(), game.summary())
