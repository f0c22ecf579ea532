"""The format of a table's file on a server. See docs/hosting.md.

Seats, chat and game are one file, so that they are always written together. What the lobby needs
comes first, and can be read without the rest.
"""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

import tomli_w

from engine.core.box import NO_BOX, Box
from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import names_of
from engine.record import Record
from engine.scenarios import HUMAN, SCENARIOS, Scenario
from saves.boxes import check_stored_box, dumps_box, stored_box
from saves.format import Summary, dumps, loads, versioned_fields
from saves.parsing import parse_toml
from saves.server.heads import parse_head
from saves.set_up import read_options, read_scenario, read_seat, seats_of

FORMAT = 2

_BODY = "\n[play]\n"
_BODY_AS_SAVED = re.compile(r"\n[^\S\n]*+\[[^\S\n]*+play[^\S\n]*+\]", re.IGNORECASE)
_LARGEST = 2**35
_LONGEST_LIMIT = 365 * 86_400

_HEAD_KEYS = (
    *("format", "scenario", "options", "owner", "listed", "discreet", "started", "progress"),
    *("outcome", "waiting", "secret_wait", "offered", "changed", "said", "bots", "sequels"),
    *("hints", "evening", "places", "box", "play"),
    *("limit", "steps_in"),
    *("proposals", "winners", "cards_open", "imported"),
    *("invitation", "first_round"),
)
_PLAY_KEYS = ("held", "passing", "chat", "times", "asides", "game")
_PLACE_KEYS = (
    *("seats", "player", "stand_in", "resigned", "left", "read"),
    *("waited_since", "bot_reacts", "notice", "kept"),
    *("friend", "timed_out", "former", "hears_watchers", "gave_up"),
)


@dataclass(frozen=True, slots=True)
class Place:
    """The seats of one person."""

    seats: tuple[Seat, ...]
    player: str = ""  # His id. Nobody has taken the place yet if it is empty.
    stand_in: str = ""  # The level of a bot that plays for him.
    resigned: bool = False
    left: bool = False  # The table is no longer among his games.
    read: int = 0  # How many lines of the chat he has seen.
    waited_since: int = 0  # In running time, while he must decide. It is as secret as the wait.
    bot_reacts: bool = False  # A bot answers his reactions, which only he may know.
    notice: str = ""  # What he is told when he next logs in.
    kept: bool = False  # It is his from the game before or as a `friend`, and yet to be taken.
    friend: str = ""  # The name for which the owner keeps it, which may be no player's yet.
    timed_out: bool = False  # The bot plays for him because he did not move, and not by choice.
    former: tuple[str, ...] = ()  # The players who held it before, and so have seen its cards.
    hears_watchers: bool = False
    gave_up: tuple[str, ...] = ()  # Those of the `former` who had resigned, and so have lost.

    @property
    def is_carried_over(self) -> bool:
        """It is kept from the game before, so its cards are dealt already."""
        return self.kept and not self.friend


@dataclass(frozen=True, slots=True)
class Proposal:
    """Something that is done only once the players agree. A table has one of each kind."""

    kind: str
    by: str  # The id of who asked, who may be a watcher.
    seats: tuple[Seat, ...] = ()  # The place that it is about, if any.
    agreed: tuple[str, ...] = ()  # Players' ids.
    since: int = 0  # In running time.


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
    evening: bool = False  # It waits minutes for a player, and not days.
    box: Box = NO_BOX
    proposals: tuple[Proposal, ...] = ()
    winners: tuple[Seat, ...] = ()  # None in a game that counts for nobody.
    cards_open: bool = False  # It is over, and the players have agreed to show every card.
    imported: bool = False  # The host made it from a save, so it has a game before it starts.
    limit: int = 0  # Seconds for a decision. Without one, the usual for its kind of table.
    steps_in: bool = False  # Past the limit a bot takes the seat by itself.
    invitation: str = ""  # Tells the server's invitation under which it was opened.
    first_round: bool = False  # So it can still be called off.


class Said(NamedTuple):
    name: str  # Empty for the table's own news.
    text: str
    when: int = 0  # In Unix time. Lines of older files have none.
    aside: bool = False  # A watcher's, while the game ran.


@dataclass(frozen=True, slots=True)
class Play:
    chat: tuple[Said, ...] = ()
    record: Record | None = None  # Once the game has started, or while its places are kept.
    held: int = 0  # How many of its last events wait behind a discreet stop.
    passing: tuple[tuple[Seat, str], ...] = ()  # Cards muted for this turn; no card is all.


def dumps_table(info: TableInfo, play: Play) -> str:
    head: dict[str, Any] = {"format": FORMAT, **asdict(replace(info, box=NO_BOX))}
    del head["code"], head["box"]
    rest = tomli_w.dumps({"held": play.held, "passing": play.passing, **_chat_data(play.chat)})
    if play.record:
        summary = Summary(info.scenario, "", info.progress, bool(info.outcome))
        rest += f"game = '''\n{dumps(play.record, summary)}'''\n"
    return f"{tomli_w.dumps(head)}{dumps_box(info.box)}{_BODY}{rest}"


def _chat_data(chat: tuple[Said, ...]) -> dict[str, Any]:
    return {
        "chat": [(line.name, line.text) for line in chat],
        "times": [line.when for line in chat],
        "asides": [number for number, line in enumerate(chat) if line.aside],
    }


def loads_info(code: str, text: str) -> TableInfo:
    body = _BODY_AS_SAVED.search(text)
    head = text[: body.start()] if body else text
    fields = versioned_fields(parse_head(head), _HEAD_KEYS, FORMAT)
    if not body:
        raise BadInputError("the file is cut short: [play] is missing")
    return _info(code, fields)


def _info(code: str, fields: Fields) -> TableInfo:
    scenario = read_scenario(fields)
    levels = names_of("level", scenario.levels)
    bots = fields.table("bots", lambda name: read_seat(name, scenario))
    places = tuple(_place(each, scenario) for each in fields.tables("places", _PLACE_KEYS))
    held = [*bots, *(seat for place in places for seat in place.seats)]
    if not places or sorted(held) != sorted(seats_of(scenario)):
        raise fields.error("places", "expected a table for each person, and each seat once")
    sequels = fields.table("sequels", names_of("scenario", SCENARIOS))
    is_dealt = fields.flag("started") or fields.flag("imported")
    is_dealt |= any(place.is_carried_over for place in places)
    return TableInfo(
        code,
        scenario.name,
        read_options(fields, scenario),
        {seat: bots.named(seat, levels) for seat in bots},
        places,
        fields.text("owner").lower(),
        fields.flag("listed"),
        fields.flag("discreet"),
        fields.flag("started"),
        fields.text("progress", ""),
        fields.text("outcome", ""),
        _seats(fields, "waiting", scenario),
        fields.flag("secret_wait"),
        _seats(fields, "offered", scenario),
        fields.number("changed", 0, 0, _LARGEST),
        fields.number("said", 0, 0, _LARGEST),
        {name: sequels.text(name).lower() for name in sequels},
        fields.flag("hints"),
        fields.flag("evening"),
        stored_box(fields, scenario, fields.raw("format", 1) if is_dealt else None),
        proposals=_proposals(fields, scenario),
        winners=_seats(fields, "winners", scenario),
        cards_open=fields.flag("cards_open"),
        imported=fields.flag("imported"),
        limit=fields.number("limit", 0, 0, _LONGEST_LIMIT),
        steps_in=fields.flag("steps_in"),
        invitation=fields.text("invitation", "").lower(),
        first_round=fields.flag("first_round"),
    )


def _seats(fields: Fields, key: str, scenario: Scenario) -> tuple[Seat, ...]:
    names = fields.texts(key)
    with fields.blaming(key):
        return tuple(read_seat(name, scenario) for name in names)


def _proposals(fields: Fields, scenario: Scenario) -> tuple[Proposal, ...]:
    return tuple(
        Proposal(
            each.text("kind").lower(),
            each.text("by").lower(),
            _seats(each, "seats", scenario),
            tuple(player.lower() for player in each.texts("agreed")),
            each.number("since", 0, 0, _LARGEST),
        )
        for each in fields.tables("proposals", ("kind", "by", "seats", "agreed", "since"))
    )


def _place(fields: Fields, scenario: Scenario) -> Place:
    seats, stand_in = _seats(fields, "seats", scenario), fields.text("stand_in", "")
    if not seats:
        raise fields.error("seats", "a place has at least one seat")
    return Place(
        seats,
        fields.text("player", "").lower(),
        stand_in and fields.named("stand_in", names_of("level", scenario.levels)),
        fields.flag("resigned"),
        fields.flag("left"),
        fields.number("read", 0, 0, _LARGEST),
        fields.number("waited_since", 0, 0, _LARGEST),
        fields.flag("bot_reacts"),
        fields.text("notice", ""),
        fields.flag("kept"),
        friend=fields.text("friend", ""),
        timed_out=fields.flag("timed_out"),
        former=tuple(player.lower() for player in fields.texts("former")),
        hears_watchers=fields.flag("hears_watchers"),
        gave_up=tuple(player.lower() for player in fields.texts("gave_up")),
    )


def loads_play(text: str) -> Play:
    outer = versioned_fields(parse_toml(text), _HEAD_KEYS, FORMAT)
    info, fields = _info("", outer), outer.table("play", _PLAY_KEYS)
    check_stored_box(outer, SCENARIOS[info.scenario], info.box)
    is_dealt = info.imported or any(place.is_carried_over for place in info.places)
    record = _record(fields, info) if info.started or is_dealt else None
    chat = _chat(fields)
    pairs, scenario = _pairs(fields, "passing"), SCENARIOS[info.scenario]
    with fields.blaming("passing"):
        passing = tuple((read_seat(seat, scenario), card.lower()) for seat, card in pairs)
    return Play(chat, record, fields.number("held", 0, 0, _LARGEST), passing)


def _chat(fields: Fields) -> tuple[Said, ...]:
    lines = _pairs(fields, "chat")
    times = fields.numbers("times", 0, _LARGEST) or [0] * len(lines)
    if len(times) != len(lines):
        raise fields.error("times", "expected one for each line of the chat")
    asides = set(fields.numbers("asides", 0, len(lines) - 1))
    return tuple(Said(*line, times[number], number in asides) for number, line in enumerate(lines))


def _record(fields: Fields, info: TableInfo) -> Record:
    game = fields.text("game")
    with fields.blaming("game"):
        record = loads(game).record
        bots = {seat for seat, holder in record.holders.items() if holder != HUMAN}
        if (record.scenario, bots) != (info.scenario, set(info.bots)):
            raise BadInputError("its scenario or its seats are not those of the table")
        if record.box != info.box:
            raise BadInputError("its box is not that of the table")
    return record


def _pairs(fields: Fields, key: str) -> tuple[tuple[str, str], ...]:
    pairs = fields.items(key)
    for place, pair in enumerate(pairs):
        if not (isinstance(pair, list) and list(map(type, pair)) == [str, str]):
            raise fields.error(key, "expected a list of pairs of texts", place)
    return tuple((first, second) for first, second in pairs)
