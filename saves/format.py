"""The format of saves and position files. See docs/formats.md."""

import errno
import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.core.contract import Game, Option, Position, Seat
from engine.core.errors import BadInputError
from engine.core.fields import EntryError, Fields, Keys, is_number, shown
from engine.core.names import fold, names_of
from engine.core.positions import if_any
from engine.core.shuffle import SEED_BITS
from engine.record import LONGEST_JOURNAL, Record
from engine.scenarios import SCENARIOS, Scenario
from saves.boxes import check_stored_box, dumps_box, stored_box
from saves.orders import orders_data, read_orders
from saves.parsing import is_within_limits, join_headings, parse_toml
from saves.set_up import read_holders, read_options, read_people, read_scenario

FORMAT = 2
LONGEST_NAME = 60
LONGEST_MOVE = 1000  # Characters. A deal with the most terms has half as many.
TYPED_SEED = 0  # Fixed, so that a typed position is dealt the same every time.

# A file that has the first of these and lacks the second was cut short.
_OPENING = "# A saved game of Casus. It is whole if its last line is [end].\n"
_CLOSING = "\n[end]\n"
_CUT_SHORT = "the file is cut short: its last line, [end], is missing"
_OPENED = re.compile(r"\s*+#\s*+A\s+saved\s+game\s+of\s+Casus\b", re.IGNORECASE)
_CLOSED = re.compile(r"\n[^\S\n]*+\[[^\S\n]*+end[^\S\n]*+\]", re.IGNORECASE)
_HEADING = re.compile(r"\n[^\S\n]*+\[[^\S\n]*+\w")

_ABOUT = ("side", "opponents", "score", "result")
_LONGEST_ABOUT = 120
_KEYS = (
    *("format", "scenario", "options", "seed", "name", "progress", "finished", "taken_back"),
    *("aided", "quick", "held", "resigned", "stand_in", "box", *_ABOUT),
    *("hints", "people", "seats", "muted", "always_use", "orders"),
    *("start", "position", "journal", "end"),
)


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of games shows. None of it is secret."""

    scenario: str
    name: str
    progress: str
    finished: bool
    # Words for a person. A save that was written without them has none.
    side: str = ""
    opponents: str = ""
    score: str = ""
    result: str = ""


@dataclass(frozen=True, slots=True)
class Contents:
    record: Record
    name: str
    typed: bool  # A person wrote it.
    names_seats: bool
    left_out: tuple[str, ...] = ()  # Of `options` and `seed`.


def clean_name(name: str, longest: int = LONGEST_NAME) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in name[: 100 * LONGEST_NAME].split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))[:longest].rstrip()


def checked_seed(written: object) -> int:
    text = str(written).strip() if isinstance(written, str) or is_number(written) else ""
    if not re.fullmatch(r"-?[0-9]{1,39}", text) or int(text).bit_length() > SEED_BITS:
        wanted = f"a whole number of at most {SEED_BITS} bits"
        raise BadInputError(f"expected {wanted}, not {shown(written)}")
    return int(text)


# Writing


def dumps(record: Record, summary: Summary) -> str:
    """Raises OSError rather than give a text that `loads` would refuse."""
    import tomli_w

    name = clean_name(summary.name)
    optional = if_any(
        people=[list(person) for person in record.people],
        taken_back=record.taken_back,
        aided=record.aided,
        hints=record.hints,
        quick=record.quick,
        held=record.held,
        resigned=list(record.resigned),
        stand_in=record.stand_in,
    )
    data = {
        "format": FORMAT,
        "scenario": record.scenario,
        **({"name": name} if name else {}),
        "progress": summary.progress,
        "finished": summary.finished,
        **if_any(**{key: getattr(summary, key) for key in _ABOUT}),
        "options": sorted(record.options),
        "seed": str(record.seed),
        "seats": dict(record.holders),
        **optional,
        **orders_data(record.orders),
    }
    play = {
        **({} if record.start is None else {"start": record.start}),
        **({} if record.position is None else {"position": record.position}),
        "journal": {"included": record.included},
    }
    # A JSON list of printable texts is TOML too, and a long one is written ten times as fast.
    moves = [f"{seat}: {option}" for seat, option in record.journal]
    listed = json.dumps(moves, indent=4, ensure_ascii=False)
    text = f"{_OPENING}{tomli_w.dumps(data)}{dumps_box(record.box)}\n"
    text += f"{tomli_w.dumps(play)}moves = {listed}\n{_CLOSING}"
    if len(moves) > LONGEST_JOURNAL or not is_within_limits(text):
        raise OSError(errno.EFBIG, "the game has outgrown the limits of a save")
    return text


# Reading


def read_summary(head: str, tail: str) -> Summary | None:
    """The summary of a whole save, from its first and last lines. None if those do not tell."""
    heading = _HEADING.search(head)
    if heading and _OPENED.match(head) and _CLOSED.search(tail):
        with suppress(BadInputError):
            fields = _fields(parse_toml(head[: heading.start()]))
            return _summary(fields) if "progress" in fields and "finished" in fields else None
    return None


def _summary(fields: Fields) -> Summary:
    return Summary(
        read_scenario(fields).name,
        clean_name(fields.text("name", "")),
        clean_name(fields.text("progress", "")),
        fields.flag("finished"),
        *(clean_name(fields.text(key, ""), _LONGEST_ABOUT) for key in _ABOUT),
    )


def loads(text: str) -> Contents:
    if not text.strip():
        raise BadInputError("the file is empty")
    return contents_of(_whole(text))


def check(data: dict[str, Any]) -> None:
    """Raise the first complaint about a file's data, its position included."""
    record = contents_of(data).record
    if record.position is not None:
        game = SCENARIOS[record.scenario].game_with(record.box)
        game.from_position(record.options, record.seed, record.position)


def contents_of(data: dict[str, Any]) -> Contents:
    fields = _fields(data)
    scenario = read_scenario(fields)
    options = frozenset(read_options(fields, scenario))
    with fields.blaming("seed"):
        seed = checked_seed(fields.raw("seed", TYPED_SEED))
    holders = read_holders(fields, scenario)
    journal = fields.table("journal", ("format", "included", "moves"))
    # Moves were made under the rules of their day. A position alone gets the corrected ones.
    since = _format_of(fields, journal)
    is_bound = "journal" in fields or since < scenario.redesigned_in
    box = stored_box(fields, scenario, since if is_bound else None)
    check_stored_box(fields, scenario, box)
    game = scenario.game_with(box)
    moves = _moves(journal, scenario)
    fields.table("end", ())
    levels = names_of("level", scenario.levels)
    record = Record(
        scenario.name,
        seed,
        holders,
        options,
        read_people(fields, scenario, holders),
        start=_start(fields, game, options, seed),
        position=_position(fields, "position"),
        journal=moves,
        included=journal.number("included", 0, 0, len(moves)),
        taken_back=fields.flag("taken_back"),
        aided=fields.flag("aided"),
        hints=fields.flag("hints"),
        quick=fields.flag("quick"),
        held=fields.number("held", 0, 0, LONGEST_JOURNAL),
        resigned=tuple(dict.fromkeys(fields.each("resigned", scenario.game.seat_lookup.find))),
        stand_in=fields.named("stand_in", levels) if "stand_in" in fields else "",
        orders=read_orders(fields, game, options),
        box=box,
    )
    if record.resigned and (scenario.leads_to or not scenario.game.sides):
        raise fields.error("resigned", "a practice round cannot be resigned")
    name = _summary(fields).name
    typed = "end" not in fields or "journal" not in fields
    left_out = tuple(key for key in ("options", "seed") if key not in fields)
    return Contents(record, name, typed, "seats" in fields, left_out)


def _format_of(fields: Fields, journal: Fields) -> int:
    """That of its moves. A file that does not say has the first format that knew its keys."""
    return journal.number("format", fields.raw("format", 2 if "box" in fields else 1), 1, FORMAT)


def heading_of(scenario: Scenario) -> dict[str, Any]:
    """What a new position file says, so that it has today's cards."""
    return if_any(format=scenario.redesigned_in, scenario=scenario.name)


def _whole(text: str) -> dict[str, Any]:
    opened = _OPENED.match(text) or (len(text) > 2 and _OPENING.startswith(text))
    if opened and not _CLOSED.search(text):
        # A newer format may end otherwise, and its first lines say so.
        if newer := re.search(r"^format = ([0-9]{1,9})$", text, re.MULTILINE):
            _check_format("format", int(newer[1]), FORMAT)
        raise BadInputError(_CUT_SHORT)
    return parse_toml(text)


def _fields(data: dict[str, Any]) -> Fields:
    return versioned_fields(join_headings(data), _top_key, FORMAT)


def _top_key(written: str) -> str:
    """A key that is like none of ours has most likely lost its heading."""
    if written in _KEYS:
        return written
    keys = names_of("key", _KEYS)
    if not (keys.get(written) or keys.near(written)):
        raise BadInputError(
            f"unknown key {shown(written)}. If it is part of a position, it goes under [position], "
            "or under a heading like [position.NAME]"
        )
    return keys.find(written)


def versioned_fields(data: dict[str, Any], keys: Keys, latest: int) -> Fields:
    # The number comes first, since a newer format may well have keys that this one lacks.
    key = "format" if "format" in data else next((k for k in data if fold(k) == "format"), None)
    if key:
        _check_format(key, data[key], latest)
    return Fields("", data, keys)


def _check_format(key: str, number: Any, latest: int) -> None:
    if not is_number(number) or number < 1:
        raise EntryError(f"format: expected {latest}, not {shown(number)}", (key,))
    if number > latest:
        raise BadInputError(
            f"it has the newer format {number}, and this Casus reads format {latest}. "
            "Upgrade Casus to open it"
        )


def _position(fields: Fields, key: str) -> Position | None:
    position: Position | None = fields.raw(key)
    if position is not None and not isinstance(position, dict):
        raise fields.error(key, "expected a table of keys and values")
    return position


def _start(
    fields: Fields, game: Game[Any, Any], options: frozenset[str], seed: int
) -> Position | None:
    """It is tried here, since the engine would blame `position` for a mistake in it."""
    start = _position(fields, "start")
    if start is not None:
        try:
            game.from_position(options, seed, start)
        except EntryError as error:
            message = f"start{str(error).removeprefix('position')}"
            raise EntryError(
                message, (fields.written("start"), *error.trail[1:]), error.guess
            ) from None
    return start


def _moves(journal: Fields, scenario: Scenario) -> tuple[tuple[Seat, Option], ...]:
    written, game = journal.texts("moves"), scenario.game
    if len(written) > LONGEST_JOURNAL:
        raise journal.error("moves", f"there are too many: the limit is {LONGEST_JOURNAL:,}")
    moves: list[tuple[Seat, Option]] = []
    try:
        for move in written:
            seat, _, option = move.partition(":")
            option = " ".join(option.split()).lower()
            if not (0 < len(option) <= LONGEST_MOVE and option.isprintable()):
                raise BadInputError(f"expected 'SEAT: OPTION', not {shown(move)}")
            moves.append((seat if seat in game.seats else game.seat_lookup.find(seat), option))
    except BadInputError as error:
        raise journal.error("moves", str(error), len(moves)) from None
    return tuple(moves)
