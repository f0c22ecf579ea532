"""`casus new` and `casus step`: write a save, apply options to it, and print the next decision."""

import os
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError, IllegalOptionError
from engine.core.events import Line
from engine.core.positions import if_any
from engine.practice.deal import code_of
from engine.scenarios import HUMAN
from engine.table import Table
from saves.files import cause
from saves.format import loads
from saves.store import ChangedElsewhereError, OpenGame, open_game, write_game, write_moves
from saves.writing import unused, write_bytes
from tui.cli.commands.refusals import explained
from tui.plain.console import FailureError, Flags, complain, say, say_json
from tui.plain.crash_recorder import REPORT, InputLog
from tui.play.seating import with_partners

_RECENT_LINES = 10


def run(
    path: Path, options: list[Option], seat_name: str | None, flags: Flags, *, as_json: bool
) -> None:
    game = open_game(path)
    command = ["step", REPORT, *options, *(["--as", seat_name] if seat_name else [])]
    if as_json:
        command.append("--json")
    with InputLog(command, game.table.record()).reporting():
        _step(game, options, seat_name, flags, as_json)


def _step(
    game: OpenGame, options: list[Option], seat_name: str | None, flags: Flags, as_json: bool
) -> None:
    table, path = game.table, game.path
    seat = None if seat_name is None else table.game.seat_lookup.find(seat_name)
    for notice in table.notices:
        complain(f"{path}: {notice}")
    restored, seen = len(table.record().journal), table.log_position
    let_bots_play(table)
    if options:
        _apply(table, options, seat)
        stored = loads(game.on_disk)
        if table.notices and restored < len(stored.record.journal):
            _keep_original(path, "the moves that were dropped are")
            save(game)
        else:
            save(game, _write_typed if stored.typed else write_game)
    if as_json:
        say_json(_report(table, seat) | if_any(assumed=game.assumed))
    else:
        if game.assumed:
            say([game.assumed, ""], ascii_only=flags.ascii)
        say(_lines(table, seat, seen if options else None), ascii_only=flags.ascii)


def write_new(table: Table, path: Path, flags: Flags) -> None:
    if os.path.lexists(path):
        raise BadInputError(f"{path}: this exists already, and a new game would overwrite it")
    let_bots_play(table)
    save(OpenGame(table, path))
    say([f"Wrote {path}"], ascii_only=flags.ascii)


def let_bots_play(table: Table) -> None:
    """Run on to a person's decision. With no person at all, whoever steps decides for the bots."""
    if HUMAN in table.holders.values():
        while bots := [s for s in (*table.to_answer, *table.to_act) if table.holders[s] != HUMAN]:
            table.choose(bots[0], table.bot_task(bots[0]).think())


def save(game: OpenGame, write: Callable[[OpenGame], None] = write_game) -> None:
    try:
        write(game)
    except ChangedElsewhereError as error:
        raise FailureError(f"{game.path}: {error}; nothing was saved") from None
    except OSError as error:
        raise FailureError(f"cannot write {game.path} ({cause(error)})") from None


def _apply(table: Table, options: list[Option], seat: Seat | None) -> None:
    for index, option in enumerate(options):
        mover = _mover(table, seat, option)
        try:
            table.choose(mover, option)
        except IllegalOptionError as error:
            which = f"option {index + 1} of {len(options)}: " if len(options) > 1 else ""
            joined = " ".join(options[index : index + 2])
            hint = f" Put an id in quotes: '{joined}'." if joined in table.option_ids(mover) else ""
            why = explained(table, mover, own_seats(table, seat) or _stepped_seats(table), error)
            raise BadInputError(f"{which}{why}{hint} Nothing was changed.") from None
        let_bots_play(table)


def _stepped_seats(table: Table) -> tuple[Seat, ...]:
    """Those that options are taken for when no seat is named."""
    return tuple(seat for person in table.people for seat in person) or table.game.seats


def own_seats(table: Table, seat: Seat | None) -> tuple[Seat, ...]:
    """This seat first, and then any other that the rules give to the same player."""
    if seat is None:
        return ()
    return tuple(dict.fromkeys((seat, *with_partners(table.scenario, table.options, [seat]))))


def deciding(table: Table, seat: Seat | None) -> Seat | None:
    """Which of the player's seats has a decision to make."""
    return next((each for each in own_seats(table, seat) if each in table.to_act), None)


def _mover(table: Table, seat: Seat | None, option: Option) -> Seat:
    if seat is None:
        return (table.to_act or table.game.seats)[0]
    able = (each for each in own_seats(table, seat) if table.why_not(each, option) is None)
    return next(able, deciding(table, seat) or seat)


def _write_typed(game: OpenGame) -> None:
    if not write_moves(game):
        _keep_original(game.path, "the file becomes a save, and what you typed is")
        write_game(game)


def _keep_original(path: Path, what: str) -> None:
    copy = unused(path.with_stem(f"{path.stem}-original"))
    try:
        write_bytes(copy, path.read_bytes())
    except OSError as error:
        raise FailureError(f"cannot write {copy} ({cause(error)})") from None
    complain(f"{what} kept in {copy}")


def _asked(table: Table, seat: Seat | None) -> Seat | None:
    """Who must decide, as far as this seat may know."""
    if own := deciding(table, seat):
        return own
    return None if seat and table.is_reaction else next(iter(table.to_act), None)


def _told(table: Table, line: Line) -> str:
    return f"{table.game.seat_names[line.seat]} {line.text}" if line.seat else line.text


def _report(table: Table, seat: Seat | None) -> dict[str, Any]:
    asked = _asked(table, seat)
    seats = own_seats(table, seat or asked)
    prompt = table.prompt(asked) if asked and asked in seats else None
    choices = prompt.choices if prompt else ()
    result = table.result
    return {
        "seat": asked,
        "prompt": prompt.text if prompt else None,
        "options": [{"id": choice.id, "label": choice.label} for choice in choices],
        "view": asdict(table.view(seats)),
        "log": [_told(table, line) for line in table.log(seats)],
        "result": {"winner": result.winner, "reason": result.reason} if result else None,
        "deal": code_of(table),
    }


def _lines(table: Table, seat: Seat | None, since: int | None) -> Iterator[str]:
    asked, names = _asked(table, seat), table.game.seat_names
    seats = own_seats(table, seat or asked)
    log = table.log(seats)[-_RECENT_LINES:] if since is None else table.log(seats, since)
    yield from (_told(table, line) for line in log)
    if log:
        yield ""
    if table.result:
        yield f"The game is over. {table.result.reason}."
        return
    yield f"{table.scenario.title}: {table.progress}"
    if asked and asked in seats and (prompt := table.prompt(asked)):
        yield f"{names[asked]}: {prompt.text}"
        width = max(len(choice.id) for choice in prompt.choices)
        for choice in prompt.choices:
            warning = f" ({choice.warning})" if choice.warning else ""
            yield f"  {choice.id:{width}}  {choice.label}{warning}"
    else:
        yield f"Waiting for {names[asked] if asked else 'another seat'}."
