"""Games on disk: opening, writing, renaming and deleting them."""

import errno
import json
import os
import re
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.core.errors import BadInputError
from engine.core.words import listed
from engine.record import Record
from engine.scenarios import HUMAN, USUAL_BOT
from engine.table import Table
from saves.assumed import assumed
from saves.files import blaming, cause, printable, read_text
from saves.folders import saves_folder
from saves.format import FORMAT, Contents, Summary, check, clean_name, dumps, loads
from saves.locks import locked
from saves.parsing import all_at_once, is_within_limits, parse_and_mend
from saves.rescue import copies_of, original_stem
from saves.writing import unused, write_text

_TEXT_OR_COMMENT = re.compile(r""""(?>(?:[^"\\\n]|\\.)*)"|'[^'\n]*+'|(#.*)""")


class ChangedElsewhereError(OSError):
    """The file holds another program's moves, so it was left alone."""


@dataclass
class OpenGame:
    table: Table
    path: Path
    name: str = ""
    on_disk: str = field(default="", repr=False, compare=False)
    """What the file held when this program last read or wrote it."""
    assumed: str = field(default="", compare=False)
    """For the keys that a typed position left out."""
    rescue: str = field(default="", compare=False)
    """What to tell the player, if it comes from a rescued copy."""

    def summary(self) -> Summary:
        table, result, race = self.table, self.table.result, self.table.race
        return Summary(
            table.scenario.name,
            self.name,
            table.progress,
            result is not None,
            *_sides(table),
            score=race.text if race else "",
            result=result.reason if result else "",
        )


def _sides(table: Table) -> tuple[str, str]:
    """Whom people play, and who plays against them."""
    game, people = table.game, table.people
    own = [seat for person in people for seat in person]
    allied = game.side_of(own)
    rivals = {holder for seat, holder in table.holders.items() if seat not in allied}
    levels = listed(level for level in table.scenario.levels if level in rivals)
    bots = f"{levels} bots" if levels else ""
    if len(people) > 1:
        return f"{len(people)} people", bots
    side = game.name_of(own)
    return f"{side} (left to a bot)" if table.stand_in else side, bots


def new_game(table: Table) -> OpenGame:
    return OpenGame(table, fresh_path(table.scenario.name))


def fresh_path(scenario: str) -> Path:
    when = time.strftime("%Y-%m-%d-%H%M%S")
    return saves_folder() / f"{scenario}-{when}-{secrets.token_hex(3)}.toml"


# Opening


def open_game(path: Path) -> OpenGame:
    """Raises BadInputError, which names the file and the cause."""
    return _open(path)[0]


def stored_record(path: Path) -> tuple[Record, str]:
    """With all its moves, even those that no longer play, and what was assumed for it.

    Raises BadInputError.
    """
    contents = _open(path)[1]
    return _with_start(contents.record), assumed(contents, seats="")


def resume_game(path: Path) -> OpenGame:
    """Open a game to play on. A typed file, or one that lost something, is left as it is.

    A rescued copy that has gone further is opened in its place.
    """
    game, contents = _open(path)
    table = game.table
    if not (contents.typed or table.notices) and (rescued := _recovered(game)):
        return rescued
    if not contents.names_seats and len(table.to_act) == 1 and not table.is_reaction:
        holders = dict.fromkeys(table.holders, USUAL_BOT) | {table.to_act[0]: HUMAN}
        game.table = Table(replace(_with_start(contents.record), holders=holders, people=()))
        you = table.game.seat_names[table.to_act[0]]
        game.assumed = assumed(contents, f"you play {you}, and {USUAL_BOT} bots the others")
    if contents.typed or table.notices:
        return replace(new_game(game.table), name=game.name, assumed=game.assumed)
    return game


def _recovered(game: OpenGame) -> OpenGame | None:
    """The game from its rescued copy, which goes back among the saves if they can be written."""
    if (name := original_stem(game.path)) is not None:
        rescued, home = game, saves_folder() / f"{name}.toml"
    elif later := [each for each in _sound(copies_of(game.path)) if _continues(each, game)]:
        rescued, home = max(later, key=lambda each: len(each.table.record().journal)), game.path
    else:
        return None
    older = next(iter(_sound([home])), None)
    if not (older and _continues(rescued, older)):
        older = OpenGame(rescued.table, unused(home))
    back = replace(older, table=rescued.table, name=rescued.name)
    try:
        write_game(back)
    except OSError:
        return replace(rescued, rescue="A save had failed. This is the rescued copy of your game.")
    with suppress(OSError):
        rescued.path.unlink()
    return replace(back, rescue="A save had failed. Your game is restored from its rescued copy.")


def _sound(paths: list[Path]) -> list[OpenGame]:
    """Those that are saves, and open whole."""
    games = []
    for path in paths:
        with suppress(BadInputError):
            game, contents = _open(path)
            if not (contents.typed or game.table.notices):
                games.append(game)
    return games


def _continues(later: OpenGame, earlier: OpenGame) -> bool:
    new, old = later.table.record(), earlier.table.record()
    so_far = new.scenario, new.seed, new.options, new.start, new.journal[: len(old.journal)]
    was = old.scenario, old.seed, old.options, old.start, old.journal
    return so_far == was and new.box == old.box


def _open(path: Path) -> tuple[OpenGame, Contents]:
    with blaming(path), all_at_once(text := read_text(path), check):
        contents = loads(text)
        table = Table(_with_start(contents.record))
    return OpenGame(table, path, contents.name, text, assumed(contents)), contents


def _with_start(record: Record) -> Record:
    """A position that no move led to was typed, so the journal must replay from there."""
    if record.position is None or record.included:
        return record
    unplayed = replace(record, position=None, journal=())
    if Table(unplayed).record().position == record.position:
        return replace(record, position=None)
    return replace(record, start=record.position, position=None)


# Writing


def write_game(game: OpenGame) -> None:
    """Raises OSError."""
    write_record(game, game.table.record(), game.summary())


def write_over(table: Table, path: Path) -> None:
    """It keeps the name and comments of a game that is there, and replaces no other file.

    Raises BadInputError or OSError.
    """
    game = OpenGame(table, path)
    with blaming(path):
        game.on_disk = read_text(path) if path.exists() else ""
        try:
            game.name = loads(game.on_disk).name if game.on_disk.strip() else ""
        except BadInputError as error:
            raise BadInputError(f"it holds no game that opens, so it is kept: {error}") from None
    write_game(game)


def write_record(game: OpenGame, record: Record, summary: Summary) -> None:
    """Write the game as it was when these were taken. It does not touch the table."""
    _write(game, _with_comments(dumps(record, summary), game.on_disk))


def comments_in(text: str) -> list[str]:
    return list(filter(None, _TEXT_OR_COMMENT.findall(text)))


def _with_comments(save: str, before: str) -> str:
    """What a player has noted in a save stays in it, below its first line."""
    if before.count("#") < 2:
        return save
    opening, _, rest = save.partition("\n")
    notes = [each for each in comments_in(before) if each != opening]
    text = "\n".join((opening, *notes, rest))
    if not is_within_limits(text):
        raise OSError(errno.EFBIG, "with its comments the game has outgrown the limits of a save")
    return text


def write_moves(game: OpenGame) -> bool:
    """Add the new moves to a typed file, and keep its text. False if that cannot be done.

    Raises OSError.
    """
    typed, journal = loads(game.on_disk), game.table.record().journal
    stored = typed.record.journal
    if journal[: len(stored)] != stored:
        return False
    moves = [f"{seat}: {option}" for seat, option in journal[len(stored) :]]
    wanted = replace(typed, record=replace(typed.record, journal=journal))
    text = _meaning(wanted, _with_moves(game.on_disk, moves))
    if text is not None:
        _write(game, text)
    return text is not None


def _with_moves(typed: str, moves: list[str]) -> Iterator[str]:
    """Attempts: in a new table at the end, or else in the list that is there."""
    listed_moves = json.dumps(moves, indent=4, ensure_ascii=False)
    yield f"{typed}\n[journal]\nformat = {FORMAT}\nmoves = {listed_moves}\n"
    yield f"{typed}\n[journal]\nmoves = {listed_moves}\n"  # It keeps the cards of its own format.
    from saves.editing import extended

    yield from extended(parse_and_mend(typed)[1], ("journal", "moves"), moves)


def _write(game: OpenGame, text: str) -> None:
    with locked(game.path) as scratch:
        if _changed_elsewhere(game):
            raise ChangedElsewhereError("another program has just changed it")
        write_text(game.path, text, scratch=scratch)
    game.on_disk = text


def _changed_elsewhere(game: OpenGame) -> bool:
    """By its text: a file's size and time can stay the same."""
    try:
        return game.path.exists() and read_text(game.path) != game.on_disk
    except BadInputError:
        return True


def move_game(game: OpenGame, record: Record, summary: Summary, path: Path) -> None:
    """Go on in a new file, and leave the old one as it is. Raises OSError."""
    copy = OpenGame(game.table, path)
    write_record(copy, record, summary)
    game.path, game.on_disk = copy.path, copy.on_disk


def rename_game(path: Path, name: str) -> None:
    """Raises BadInputError if the file cannot be read or written."""
    game, contents = _open(path)
    try:
        before = path.stat()
        if contents.typed:
            _write(game, _renamed(game.on_disk, replace(contents, name=clean_name(name))))
        else:
            # The stored record, not the table's: moves that no longer replay must stay in the file.
            write_record(game, contents.record, replace(game.summary(), name=clean_name(name)))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    except OSError as error:
        raise BadInputError(printable(f"cannot write {path} ({cause(error)})")) from None


def _renamed(typed: str, wanted: Contents) -> str:
    """Written as a save, it would lose its comments and be played in."""
    from saves.editing import edits

    data, text = parse_and_mend(typed)
    if (renamed := _meaning(wanted, edits(text, data, data | {"name": wanted.name}))) is None:
        raise BadInputError("this file was typed, and its name can only be changed in an editor")
    return renamed


def _meaning(wanted: Contents, attempts: Iterable[str]) -> str | None:
    for attempt in attempts:
        with suppress(BadInputError):
            if loads(attempt) == wanted:
                return attempt
    return None


def delete_game(path: Path) -> None:
    """Raises BadInputError if the file cannot be deleted."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(printable(f"cannot delete {path} ({cause(error)})")) from None
