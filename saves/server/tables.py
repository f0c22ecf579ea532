"""Format 1 of a table's file on a server. See docs/hosting.md.

Seats, chat and game are one file, so that they are always written together. What the lobby needs
comes first, and can be read without the rest.
"""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

import tomli_w

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import Names
from engine.record import Record
from engine.scenarios import SCENARIOS, find_scenario
from saves.files import parse_toml
from saves.format import Summary, dumps, loads, versioned_fields

FORMAT = 1

_BODY = "\n[play]\n"
_LARGEST = 2**35


def _keys(*keys: str) -> Names[str]:
    return Names("key", ((key, [key]) for key in keys))


_HEAD_KEYS = _keys(
    *("format", "scenario", "options", "owner", "listed", "discreet", "started", "progress"),
    *("outcome", "waiting", "secret_wait", "offered", "changed", "said", "bots", "sequels"),
    *("hints", "places", "play"),
)
_PLACE_KEYS = _keys("seats", "player", "stand_in", "resigned", "left", "read")


@dataclass(frozen=True, slots=True)
class Place:
    """The seats of one person."""

    seats: tuple[Seat, ...]
    player: str = ""  # His id. Nobody has taken the place yet if it is empty.
    stand_in: str = ""  # The level of a bot that plays for him.
    resigned: bool = False
    left: bool = False  # The table is no longer among his games.
    read: int = 0  # How many lines of the chat he has seen.


@dataclass(frozen=True, slots=True)
class TableInfo:
    code: str
    scenario: str
    options: tuple[str, ...]
    bots: Mapping[Seat, str]
    places: tuple[Place, ...]
    owner: str
    listed: bool = False
    discreet: bool = False
    started: bool = False
    progress: str = ""
    outcome: str = ""  # How it ended.
    waiting: tuple[Seat, ...] = ()  # The people who must decide,
    secret_wait: bool = False  # which only they may know.
    offered: tuple[Seat, ...] = ()  # The people who could answer an offer.
    changed: int = 0  # In Unix time.
    said: int = 0  # How many lines the chat has ever had.
    sequels: Mapping[str, str] = field(default_factory=dict)  # The next table, by scenario.
    hints: bool = False


class Said(NamedTuple):
    name: str  # Empty for the table's own news.
    text: str


@dataclass(frozen=True, slots=True)
class Play:
    chat: tuple[Said, ...] = ()
    record: Record | None = None  # Once the game has started.
    held: int = 0  # How many of its last events wait behind a discreet stop.
    passing: tuple[tuple[Seat, str], ...] = ()  # Cards muted for this turn; no card is all.


def dumps_table(info: TableInfo, play: Play) -> str:
    head: dict[str, Any] = {"format": FORMAT, **asdict(info)}
    del head["code"]
    rest = tomli_w.dumps({"held": play.held, "passing": play.passing, "chat": play.chat})
    if play.record:
        summary = Summary(info.scenario, "", info.progress, bool(info.outcome))
        rest += f"game = '''\n{dumps(play.record, summary)}'''\n"
    return f"{tomli_w.dumps(head)}{_BODY}{rest}"


def loads_info(code: str, text: str) -> TableInfo:
    fields = versioned_fields(parse_toml(text.partition(_BODY)[0]), _HEAD_KEYS, FORMAT)
    if _BODY not in text:
        raise BadInputError("the file is cut short: [play] is missing")
    name = fields.text("scenario")
    return TableInfo(
        code,
        name if name in SCENARIOS else find_scenario(name).name,
        tuple(fields.texts("options")),
        _texts_by_key(fields, "bots"),
        tuple(_places(fields)),
        fields.text("owner"),
        fields.flag("listed"),
        fields.flag("discreet"),
        fields.flag("started"),
        fields.text("progress", ""),
        fields.text("outcome", ""),
        tuple(fields.texts("waiting")),
        fields.flag("secret_wait"),
        tuple(fields.texts("offered")),
        fields.number("changed", 0, 0, _LARGEST),
        fields.number("said", 0, 0, _LARGEST),
        _texts_by_key(fields, "sequels"),
        fields.flag("hints"),
    )


def _texts_by_key(fields: Fields, key: str) -> dict[str, str]:
    table = fields.raw(key, {})
    if not isinstance(table, dict) or not all(isinstance(each, str) for each in table.values()):
        raise fields.error(key, "expected a table of names in quotes")
    return table


def _places(fields: Fields) -> Iterator[Place]:
    written = fields.raw("places", [])
    if not isinstance(written, list) or not written:
        raise fields.error("places", "expected a table for each person")
    for each in written:
        place = Fields("places", each, _PLACE_KEYS)
        yield Place(
            tuple(place.texts("seats")),
            place.text("player", ""),
            place.text("stand_in", ""),
            place.flag("resigned"),
            place.flag("left"),
            place.number("read", 0, 0, _LARGEST),
        )


def loads_play(text: str) -> Play:
    outer = versioned_fields(parse_toml(text), _HEAD_KEYS, FORMAT)
    fields = outer.table("play", ("held", "passing", "chat", "game"))
    record = None
    if outer.flag("started"):
        game = fields.text("game")
        with fields.blaming("game"):
            record = loads(game).record
    chat = tuple(Said(*line) for line in _pairs(fields, "chat"))
    return Play(chat, record, fields.number("held", 0, 0, _LARGEST), _pairs(fields, "passing"))


def _pairs(fields: Fields, key: str) -> tuple[tuple[str, str], ...]:
    pairs = fields.raw(key, [])
    if not isinstance(pairs, list) or not all(
        isinstance(pair, list) and list(map(type, pair)) == [str, str] for pair in pairs
    ):
        raise fields.error(key, "expected a list of pairs of texts")
    return tuple((first, second) for first, second in pairs)
