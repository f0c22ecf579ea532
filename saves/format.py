"""Format 1 of saves and position files. See docs/saves.md."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.core.contract import Option, Position, Seat
from engine.core.errors import BadInputError
from engine.core.fields import Fields, is_number
from engine.core.names import Names
from engine.core.shuffle import SEED_BITS
from engine.record import Record
from engine.scenarios import HUMAN, Scenario, find_scenario
from saves.files import parse_toml

FORMAT = 1
LONGEST_NAME = 60
LONGEST_JOURNAL = 30_000
TYPED_SEED = 0  # Fixed, so that a typed position is dealt the same every time.

# A file that has the first of these and lacks the second was cut short.
_OPENING = "# A saved game of Casus. It is whole if its last line is [end].\n"
_CLOSING = "\n[end]\n"
_CUT_SHORT = "the file is cut short: its last line, [end], is missing"

_KEYS = (
    *("format", "scenario", "options", "seed", "name", "progress", "finished", "taken_back"),
    *("hints", "people", "seats", "muted", "always_use", "start", "position", "journal", "end"),
)


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of games shows. None of it is secret."""

    scenario: str
    name: str
    progress: str
    finished: bool


@dataclass(frozen=True, slots=True)
class Contents:
    record: Record
    name: str
    typed: bool  # A person wrote it.
    names_seats: bool


def clean_name(name: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in name.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].rstrip()


def checked_seed(written: object) -> int:
    text = str(written).strip() if isinstance(written, str) or is_number(written) else ""
    if not re.fullmatch(r"-?[0-9]{1,39}", text) or int(text).bit_length() > SEED_BITS:
        wanted = f"a whole number of at most {SEED_BITS} bits"
        raise BadInputError(f"expected {wanted}, not {repr(written)[:60]}")
    return int(text)


# Writing


def dumps(record: Record, summary: Summary) -> str:
    import tomli_w

    name = clean_name(summary.name)
    if_any = {
        "people": [list(person) for person in record.people],
        "taken_back": record.taken_back,
        "hints": record.hints,
        "muted": {seat: list(cards) for seat, cards in record.muted.items()},
        "always_use": {seat: list(cards) for seat, cards in record.always_use.items()},
    }
    data = {
        "format": FORMAT,
        "scenario": record.scenario,
        **({"name": name} if name else {}),
        "progress": summary.progress,
        "finished": summary.finished,
        "options": sorted(record.options),
        "seed": str(record.seed),
        "seats": dict(record.holders),
        **{key: value for key, value in if_any.items() if value},
        **({} if record.start is None else {"start": record.start}),
        **({} if record.position is None else {"position": record.position}),
        "journal": {"included": record.included},
    }
    # A JSON list of printable texts is TOML too, and a long one is written ten times as fast.
    moves = [f"{seat}: {option}" for seat, option in record.journal]
    listed = json.dumps(moves, indent=4, ensure_ascii=False)
    return f"{_OPENING}{tomli_w.dumps(data)}moves = {listed}\n{_CLOSING}"


# Reading


def read_summary(text: str) -> Summary | None:
    """The summary of a whole save, from its first lines alone. None for any other file."""
    if not (text.startswith(_OPENING) and text.endswith(_CLOSING)):
        return None
    return _summary(_fields(parse_toml(text.partition("\n[")[0])))


def _summary(fields: Fields) -> Summary:
    return Summary(
        _scenario(fields).name,
        clean_name(fields.text("name", "")),
        clean_name(fields.text("progress", "")),
        fields.flag("finished"),
    )


def loads(text: str) -> Contents:
    if not text.strip():
        raise BadInputError("the file is empty")
    fields = _fields(_whole(text))
    scenario = _scenario(fields)
    options = fields.texts("options")
    with fields.blaming("options"):
        checked_options = scenario.checked_options(options)
    with fields.blaming("seed"):
        seed = checked_seed(fields.raw("seed", TYPED_SEED))
    holders = read_holders(fields, scenario)
    journal = fields.table("journal", ("included", "moves"))
    moves = _moves(journal, scenario)
    fields.table("end", ())
    record = Record(
        scenario.name,
        seed,
        holders,
        checked_options,
        read_people(fields, scenario, holders),
        start=_position(fields, "start"),
        position=_position(fields, "position"),
        journal=moves,
        included=journal.number("included", 0, 0, len(moves)),
        taken_back=fields.flag("taken_back"),
        hints=fields.flag("hints"),
        muted=_cards_by_seat(fields, "muted", scenario),
        always_use=_cards_by_seat(fields, "always_use", scenario),
    )
    name = _summary(fields).name
    typed = "end" not in fields or "journal" not in fields
    return Contents(record, name, typed, "seats" in fields)


def _cards_by_seat(fields: Fields, key: str, scenario: Scenario) -> dict[Seat, tuple[str, ...]]:
    cards = fields.table(key, scenario.game.seat_lookup)
    return {seat: tuple(cards.texts(seat)) for seat in cards}


def _whole(text: str) -> dict[str, Any]:
    if _OPENING.startswith(text[: len(_OPENING)]) and len(text) > 2 and "\n[end]" not in text:
        # A newer format may end otherwise, and its first lines say so.
        if newer := re.search(r"^format = ([0-9]{1,9})$", text, re.MULTILINE):
            _check_format(int(newer[1]), FORMAT)
        raise BadInputError(_CUT_SHORT)
    return parse_toml(text)


def _fields(data: dict[str, Any]) -> Fields:
    return versioned_fields(data, _KEYS, FORMAT)


def versioned_fields(data: dict[str, Any], keys: Iterable[str] | Names[str], latest: int) -> Fields:
    # The number comes first, since a newer format may well have keys that this one lacks.
    _check_format(next((data[key] for key in data if key.casefold() == "format"), latest), latest)
    return Fields("", data, keys)


def _check_format(number: Any, latest: int) -> None:
    if not is_number(number) or number < 1:
        raise BadInputError(f"format: expected {latest}, not {repr(number)[:60]}")
    if number > latest:
        raise BadInputError(
            f"it has the newer format {number}, and this Casus reads format {latest}. "
            "Upgrade Casus to open it"
        )


def _scenario(fields: Fields) -> Scenario:
    name = fields.text("scenario")
    with fields.blaming("scenario"):
        return find_scenario(name)


def _position(fields: Fields, key: str) -> Position | None:
    position: Position | None = fields.raw(key)
    if position is not None and not isinstance(position, dict):
        raise fields.error(key, "expected a table of keys and values")
    return position


def read_holders(fields: Fields, scenario: Scenario) -> dict[Seat, str]:
    seats = fields.raw("seats", {})
    with fields.blaming("seats"):
        if not isinstance(seats, dict) or not all(isinstance(who, str) for who in seats.values()):
            raise BadInputError(f'expected a table with lines like all = "{HUMAN}"')
        return scenario.holders(seats.items(), HUMAN)


def read_people(
    fields: Fields, scenario: Scenario, holders: Mapping[Seat, str]
) -> tuple[tuple[Seat, ...], ...]:
    written = fields.raw("people", [])
    with fields.blaming("people"):
        if not isinstance(written, list) or not all(
            isinstance(person, list) and all(isinstance(seat, str) for seat in person)
            for person in written
        ):
            raise BadInputError("expected a list of seats for each person")
        people = [list(map(scenario.game.seat_lookup.find, person)) for person in written]
        seated = [seat for person in people for seat in person]
        if len(set(seated)) < len(seated):
            raise BadInputError("a seat is named twice")
    # The seats rule, so that editing one line hands a seat to a bot or to a person.
    humans = [seat for seat in holders if holders[seat] == HUMAN]
    if people:
        people += [[seat] for seat in humans if seat not in seated]
    kept = (tuple(seat for seat in person if seat in humans) for person in people)
    return tuple(filter(None, kept))


def _moves(journal: Fields, scenario: Scenario) -> tuple[tuple[Seat, Option], ...]:
    written, game = journal.texts("moves"), scenario.game
    moves = []
    with journal.blaming("moves"):
        if len(written) > LONGEST_JOURNAL:
            raise BadInputError(f"there are too many: the limit is {LONGEST_JOURNAL:,}")
        for move in written:
            seat, _, option = move.partition(":")
            if not (option.strip() and move.isprintable()):
                raise BadInputError(f"expected 'SEAT: OPTION', not {move[:60]!r}")
            seat = seat if seat in game.seats else game.seat_lookup.find(seat)
            moves.append((seat, option.strip()))
    return tuple(moves)
