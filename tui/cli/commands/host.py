"""`casus host`: the players and tables of a server, whether it is running or not."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import typer
from rich.cells import cell_len, set_cell_size

from engine.core.errors import BadInputError
from engine.core.names import fold, pick
from engine.core.words import listed
from saves.files import cause, printable
from saves.folders import server_folder
from saves.server.folder import ServerFolder, read_each
from saves.server.players import Player, read_players
from saves.server.tables import TableInfo, loads_info
from tui.cli.commands.host_saves import export_table, prepare_import
from tui.cli.commands.serve import take_folder
from tui.plain.console import FailureError, complain, say
from tui.server import codes
from tui.server.host_actions import HostAction
from tui.server.limits import Limits
from tui.server.requests import carry_out_requests
from tui.server.state import ServerState
from tui.server.tables import places
from tui.server.writer import CannotSaveError

_PATIENCE_SECONDS, _POLL_SECONDS = 30, 0.02


def run(written: str, what: str | None, more: Sequence[str]) -> None:
    action = HostAction(pick("action", written, list(HostAction)))
    given, needed = [] if what is None else [what, *more], action.takes.partition("[")[0].split()
    if len(given) < len(needed) or (len(given) > len(needed) and "[" not in action.takes):
        raise BadInputError(f"after 'host {action}', expected {action.takes or 'nothing more'}")
    folder = _folder()
    match action:
        case HostAction.PLAYERS:
            _list_players(folder)
        case HostAction.TABLES:
            _list_tables(folder)
        case HostAction.PERSONAL_CODE:
            _new_personal_code(folder, what or "")
        case HostAction.REMOVE_PLAYER:
            _remove_player(folder, what or "")
        case HostAction.REMOVE_TABLE:
            _remove_table(folder, what or "")
        case HostAction.NEW_CODE:
            _request(folder, action)
            say([f"Invitation code: {folder.secret('invitation', str).strip()}"])
        case HostAction.IMPORT:
            _import_save(folder, Path(given[0]), more)
        case HostAction.EXPORT:
            say(export_table(folder, _code(folder, given[0]), Path(given[1]), _players(folder)))


def _folder() -> ServerFolder:
    folder = ServerFolder(server_folder())
    if not folder.path.is_dir():
        raise FailureError(f"no server has run on {folder.path}. Start one with 'casus serve'.")
    return folder


def _players(folder: ServerFolder) -> list[Player]:
    return sorted(read_players(folder, complain), key=lambda one: fold(one.name))


def _tables(folder: ServerFolder) -> list[TableInfo]:
    return sorted(read_each(folder.tables, loads_info, complain), key=lambda one: -one.changed)


def _when(seconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _say_columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(cell_len, column)) + 2 for column in zip(*rows, strict=True)]
    say("".join(map(set_cell_size, row, widths)).rstrip() for row in rows)


def _list_players(folder: ServerFolder) -> None:
    tables = _tables(folder)
    rows = [("Name", "Last came", "Tables", "Keys")]
    for each in _players(folder):
        count = sum(places.is_among_games(info, each.id) for info in tables)
        rows.append((each.name, _when(each.seen), str(count), " ".join(each.keys) or "none"))
    _say_columns(rows)


def _people(info: TableInfo, names: Mapping[str, str]) -> str:
    return listed(names[place.player] for place in info.places if place.player in names)


def _state(info: TableInfo) -> str:
    return info.outcome or info.progress or "waiting for players"


def _list_tables(folder: ServerFolder) -> None:
    names = {player.id: player.name for player in _players(folder)}
    rows = [("Code", "Scenario", "Last move", "Players", "State")]
    for info in _tables(folder):
        people = _people(info, names)
        rows.append((info.code, info.scenario, _when(info.changed), people, _state(info)))
    _say_columns(rows)


def _player_called(folder: ServerFolder, name: str) -> Player:
    player = next((each for each in _players(folder) if fold(each.name) == fold(name)), None)
    if player is None:
        raise BadInputError(f"no player is called {name[:60]!r}. 'casus host players' lists them.")
    return player


def _new_personal_code(folder: ServerFolder, name: str) -> None:
    """The request holds only a hash, as his file does."""
    player, code = _player_called(folder, name), codes.new_code(codes.ENTRY_GROUPS)
    if player.code:
        _confirm(f"Replace {player.name}'s personal code with a new one?", "nothing was changed.")
    _request(folder, f"{HostAction.PERSONAL_CODE} {player.id} {codes.digest(code)}")
    say([f"Personal code for {player.name}: {code}"])
    say(["Send it privately. At the end of the ssh line, it lets that player in with a new key."])


def _remove_player(folder: ServerFolder, name: str) -> None:
    player = _player_called(folder, name)
    games = [info for info in _tables(folder) if places.is_running(info)]
    resigned = [info.code for info in games if places.playing(info, player.id)]
    cost = f", who then resigns at {listed(resigned)}" if resigned else ""
    _confirm(f"Remove {player.name} for good{cost}?")
    _request(folder, f"{HostAction.REMOVE_PLAYER} {player.id}")
    resigns = f", who resigns at {listed(resigned)}" if resigned else ""
    say([f"Removed {player.name}{resigns}."])
    say(["To keep out whoever knows the invitation code: casus host new-code"])


def _import_save(folder: ServerFolder, path: Path, seating: Sequence[str]) -> None:
    code, request, words = prepare_import(folder, path, seating, _players(folder))
    _request(folder, request)
    if not folder.table(code).exists():
        raise FailureError("the server has not made the table, and its log may say why.")
    say(words)


def _code(folder: ServerFolder, written: str) -> str:
    stored = (each for each in folder.table_codes() if folder.table(each).exists())
    code = codes.matching(written, ((codes.digest(each), each) for each in stored))
    if code is None:
        raise BadInputError(
            f"no table has the code {written[:60]!r}. 'casus host tables' lists them."
        )
    return code


def _remove_table(folder: ServerFolder, written: str) -> None:
    code, about = _code(folder, written), "its file is damaged"
    if info := next((each for each in _tables(folder) if each.code == code), None):
        names = {player.id: player.name for player in _players(folder)}
        about = "; ".join(filter(None, (info.scenario, _people(info, names), _state(info))))
    _confirm(f"Delete the table {code} ({about}) for good?")
    _request(folder, f"{HostAction.REMOVE_TABLE} {code}")
    say([f"Removed the table {code}."])


def _confirm(question: str, declined: str = "nothing was removed.") -> None:
    """A script has nobody to ask."""
    if not (sys.stdin and sys.stdin.isatty()):
        return
    with suppress(typer.Abort):
        if typer.confirm(printable(question), err=True):
            return
    raise FailureError(declined)


def _request(folder: ServerFolder, words: str) -> None:
    """A running server carries it out, so that only one program ever writes its files."""
    try:
        path = folder.request(words)
    except OSError as error:
        raise FailureError(f"cannot write in {folder.path} ({cause(error)})") from None
    deadline, told = time.monotonic() + _PATIENCE_SECONDS, None
    while path.exists():
        if take_folder(folder):
            try:
                asyncio.run(_without_a_server(folder))
            except CannotSaveError as error:
                raise FailureError(
                    f"cannot write in {folder.path} ({error.trouble}). "
                    "The request is kept, and the server will carry it out when it can."
                ) from None
            finally:
                folder.release()
        elif (server := folder.holder()) and server != told:
            with suppress(ProcessLookupError):  # It has just ended.
                os.kill(told := server, signal.SIGUSR1)
        elif time.monotonic() > deadline:
            raise FailureError(
                "the server has not done this yet, and its log may say why. "
                "The request is kept, and it will carry it out when it can."
            )
        else:
            time.sleep(_POLL_SECONDS)


async def _without_a_server(folder: ServerFolder) -> None:
    state = ServerState(folder, Limits())
    work = asyncio.create_task(carry_out_requests(state))
    try:
        while not work.done():
            if state.tables.trouble:  # A server would wait for the disk.
                raise CannotSaveError(state.tables.trouble)
            await asyncio.wait([work], timeout=_POLL_SECONDS)
        work.result()
    finally:
        work.cancel()
        await state.close()
