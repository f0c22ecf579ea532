"""`casus host import` and `export`: a save becomes a table, and a table a save."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.names import fold
from engine.core.words import listed
from engine.scenarios import HUMAN, USUAL_BOT
from engine.table import Table
from saves.files import blaming, cause, read_bytes, read_text
from saves.format import dumps
from saves.server.folder import ServerFolder
from saves.server.players import Player
from saves.server.tables import loads_info, loads_play
from saves.store import open_game, write_game
from tui.plain.console import FailureError
from tui.server import codes
from tui.server.limits import LARGEST_IMPORT, Limits
from tui.server.requests import import_request
from tui.server.tables import exporting, importing


def _kept_for(
    table: Table, seating: Sequence[str], players: Sequence[Player]
) -> dict[Seat, Player]:
    """By the first seat of each place that is named."""
    kept: dict[Seat, Player] = {}
    choices = f"Its people have: {'; '.join(map(', '.join, table.people))}."
    for written in seating:
        seat, _, name = written.partition("=")
        if not (seat and name):
            raise BadInputError(f"expected SEAT=NAME, not {written[:60]!r}. {choices}")
        named = table.scenario.holders([(seat, HUMAN)], USUAL_BOT)
        found = [each for each in table.people if any(named[own] == HUMAN for own in each)]
        if len(found) != 1:
            raise BadInputError(f"{seat[:60]!r} is not one person's in that game. {choices}")
        player = next((each for each in players if fold(each.name) == fold(name)), None)
        if player is None:
            raise BadInputError(
                f"no player is called {name[:60]!r}. 'casus host players' lists them. "
                "For a newcomer, leave the place open."
            )
        if found[0][0] in kept or player in kept.values():
            raise BadInputError(f"{written[:60]!r} names a place or a player for the second time.")
        kept[found[0][0]] = player
    return kept


def prepare_import(
    folder: ServerFolder, path: Path, seating: Sequence[str], players: Sequence[Player]
) -> tuple[str, str, list[str]]:
    """The new table's code, the request that makes it, and what to say then. It writes nothing."""
    with blaming(path):
        read_bytes(path, LARGEST_IMPORT)
    game = open_game(path)
    table = game.table
    importing.as_table(table, {}, 0)
    kept = _kept_for(table, seating, players)
    if len(folder.table_codes()) >= Limits().tables:
        raise FailureError(f"this server is full: it has {Limits().tables} tables.")
    code = codes.new_code(codes.TABLE_GROUPS)
    save = dumps(replace(table.record(), stand_in=""), game.summary())
    words = [game.assumed, *table.notices]
    words.append(f"Made the table {code}: {table.scenario.title}, {table.progress}.")
    for seats in table.people:
        whose = f"kept for {kept[seats[0]].name}" if seats[0] in kept else "open"
        words.append(f"  {listed(table.game.seat_names[seat] for seat in seats)}: {whose}")
    words.append(f"Players sit down with {code} at the end of their ssh -t line.")
    ids = {seat: player.id for seat, player in kept.items()}
    return code, import_request(code, ids, save), list(filter(None, words))


def export_table(
    folder: ServerFolder, code: str, path: Path, players: Sequence[Player]
) -> list[str]:
    """A server replaces a table's file whole, so it can be read at any time."""
    if os.path.lexists(path):
        raise BadInputError(f"{path} exists already, and is kept. Give another name.")
    names = {player.id: player.name for player in players}
    with blaming(source := folder.table(code)):
        text = read_text(source)
        info = loads_info(code, text)
        game = exporting.as_save(
            info, loads_play(text), lambda id: names.get(id, "a former player")
        )
    try:
        write_game(replace(game, path=path))
    except OSError as error:
        raise FailureError(f"cannot write {path} ({cause(error)})") from None
    words = [*game.table.notices, f"Wrote {path}."]
    if not info.outcome:
        words.append(
            "That game is not over, and the file shows every hidden card. "
            f"The table goes on until: casus host remove-table {code}"
        )
    elif not info.cards_open and len(info.places) > 1:
        words.append("Its players have not laid the cards open, and the file shows them all.")
    return words
