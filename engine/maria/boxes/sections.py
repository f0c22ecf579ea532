"""The sections of a box: the keys of their entries, and what each key may hold."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from engine.core.box import read_name
from engine.core.fields import Fields, is_number, shown
from engine.core.names import Names, names_of
from engine.maria.atlas import MAPS, SEA, TERRITORIES
from engine.maria.boxes.contents import NOBODY
from engine.maria.cards import SUITS
from engine.maria.edition import FIRST_YEAR, MOST_TROOPS, TRAINS
from engine.maria.politics.vocabulary import CRISIS, POLITICAL
from engine.maria.powers import ALL_POWERS, MAJOR_POWERS, ids_lookup
from engine.maria.road_to_war.vocabulary import ARMAMENT, HISTORY

Reader: TypeAlias = Callable[[Fields, str], Any]

LAST_CELL = (1300, 300)
MOST_GENERALS = 6  # Of one power: `memory.py` needs nine times the room for each more.
LONGEST_TRACK = 11
MOST_INSTRUCTIONS = 3
MOST_SCENERY = 3000  # Spots in one list.
_LONGEST_NAME = 32  # Of what the map shows.

KEYS_OF_KIND = {  # Besides `name`, `kind`, `does` and `copies`. The first must be given.
    POLITICAL: ("year", "open_to"),
    CRISIS: ("kind", "open_to"),
    HISTORY: ("power", "tension"),
    ARMAMENT: ("power", "cost"),
}


class Section(NamedTuple):
    noun: str
    keys: Mapping[str, Reader]
    needed: tuple[str, ...] = ()  # By a new entry. With none, none is added or removed.
    most: int = 0


def _number(low: int, high: int) -> Reader:
    return lambda entry, key: entry.number(key, low, low, high)


def _one_of(names: Names[str]) -> Reader:
    return lambda entry, key: entry.named(key, names)


def _word(kind: str, words: Iterable[str]) -> Reader:
    return _one_of(names_of(kind, words))


def _some(read: Callable[[Fields, str], list[Any]], least: int, most: int) -> Reader:
    def reader(entry: Fields, key: str) -> list[Any]:
        if not least <= len(entry.items(key)) <= most:
            raise entry.error(key, f"expected a list of {least} to {most}")
        return read(entry, key)

    return reader


def _name(entry: Fields, key: str) -> str:
    return read_name(entry, key, None)


def _fits_the_map(text: str) -> bool:
    """Each of its characters takes one cell."""
    odd = (
        unicodedata.east_asian_width(c) in "WF" or unicodedata.category(c)[0] == "M" for c in text
    )
    return text.isascii() or not any(odd)


def _map_name(entry: Fields, key: str) -> str:
    if not _fits_the_map(name := read_name(entry, key, None, _LONGEST_NAME)):
        raise entry.error(key, f"the map has no room for the wide letters of {shown(name)}")
    return name


def _as_cell(entry: Fields, key: str, value: object, *further: int) -> list[int]:
    if isinstance(value, list) and len(value) == len(LAST_CELL):
        pairs = zip(value, LAST_CELL, strict=True)
        if all(is_number(each) and 0 <= each <= last for each, last in pairs):
            return value
    cause = f"expected [column, row], from [0, 0] to {list(LAST_CELL)}, not {shown(value)}"
    raise entry.error(key, cause, *further)


def _cell(entry: Fields, key: str) -> list[int]:
    return _as_cell(entry, key, entry.raw(key))


def _all_cells(entry: Fields, key: str) -> list[list[int]]:
    return [_as_cell(entry, key, value, place) for place, value in enumerate(entry.items(key))]


_cells = _some(_all_cells, 0, MOST_SCENERY)


def _captions(entry: Fields, key: str) -> dict[str, list[int]]:
    table = entry.table(key, str, strict=True)
    for text in table:
        if not (0 < len(text) <= _LONGEST_NAME and _fits_the_map(text)):
            raise table.error(text, f"expected a caption of 1 to {_LONGEST_NAME} narrow letters")
    return {text: _cell(table, text) for text in table}


def _ground(entry: Fields, key: str) -> dict[str, list[list[int]]]:
    table = entry.table(key, (*TERRITORIES, SEA), strict=True)
    return {land: _cells(table, land) for land in table}


def sections(towns: Callable[[], Names[str]]) -> dict[str, Section]:
    """In the order of reading. `towns` are those that the box has come to by then."""

    def town(entry: Fields, key: str) -> str:
        return entry.named(key, towns())

    majors, holders = ids_lookup(MAJOR_POWERS), (*(power.id for power in MAJOR_POWERS), NOBODY)
    troops, track_box = _number(1, MOST_GENERALS * MOST_TROOPS), _number(1, LONGEST_TRACK)
    effects = _some(Fields.texts, 0, 4)
    return {
        "sectors": Section(
            "sector",
            {"map": _word("map", MAPS), "suit": _word("suit", SUITS), "from": _cell, "to": _cell},
            ("map", "suit", "from", "to"),
            500,
        ),
        "towns": Section(
            "town",
            {
                "name": _map_name,
                "short": _map_name,
                "at": _cell,
                "territory": _word("territory", TERRITORIES),
                "fortress": _word("fortress", ("none", "minor", "major")),
                "elector": Fields.flag,
                "capital": Fields.flag,
                "held_by": _word("holder", holders),
            },
            ("at", "territory"),
            5000,
        ),
        "off_map": Section(
            "off-map box", {"name": _map_name, "power": _one_of(majors), "entry": town, "at": _cell}
        ),
        "scenery": Section("map", {"hills": _cells, "captions": _captions, "ground": _ground}),
        "powers": Section(
            "power",
            {
                "troops": troops,
                "intro_troops": troops,
                "hand": _number(0, 60),
                "income": _number(0, 9),
                "pool": _number(1, 30),
                "target": _number(1, 99),
                "trains": _some(lambda entry, key: entry.all_of(key, towns()), 1, len(TRAINS)),
            },
        ),
        "generals": Section(
            "general",
            {
                "name": _map_name,
                "short": _map_name,
                "power": _one_of(ids_lookup(ALL_POWERS)),
                "rank": _number(1, 9),
                "least": _number(1, MOST_TROOPS),
                "at": town,
            },
            ("power", "rank", "at"),
            MOST_GENERALS * len(ALL_POWERS),
        ),
        "tracks": Section(
            "track",
            {"boxes": _number(3, LONGEST_TRACK), "start": track_box}
            | {str(place + 1): effects for place in range(LONGEST_TRACK)},
        ),
        "cards": Section(
            "card",
            {
                "name": _name,
                "kind": _word("kind", KEYS_OF_KIND),
                "does": _some(Fields.texts, 1, MOST_INSTRUCTIONS),
                "copies": _number(0, 4),
                "year": _number(FIRST_YEAR, FIRST_YEAR + 3),
                "open_to": _some(
                    lambda entry, key: entry.all_of(key, majors), 1, len(MAJOR_POWERS)
                ),
                "power": _one_of(majors),
                "tension": _number(-5, 5),
                "cost": _number(0, 3),
            },
            ("kind",),
            200,
        ),
    }
