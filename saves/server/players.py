"""Format 1 of a player's file on a server. See docs/hosting.md."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import tomli_w

from engine.core.fields import EntryError, Fields
from engine.core.names import names_of
from saves.earlier_rounds import read_rounds
from saves.files import LARGEST_SMALL_FILE, located
from saves.format import clean_name, versioned_fields
from saves.parsing import parse_toml
from saves.server.folder import ServerFolder, read_each
from saves.settings import Settings, read_settings, settings_data

FORMAT = 1
AUTOMATIC = "automatic"
COLOURS = (AUTOMATIC, "full", "256", "16", "none")

_KEYS = (
    *("format", "name", "keys", "code", "table", "tables", "seen", "colours"),
    *("keys_used", "came_by", "messages"),
    *("lessons", "dailies", "rounds", "settings"),
)
_NOTICE_KEYS = ("contact", "noticed")
_RECORD_KEYS = ("counted", "results")


class DailyResult(NamedTuple):
    date: str
    score: int | None  # None until it is finished.
    aided: bool


class Tally(NamedTuple):
    game: str  # A family of scenarios.
    against: str  # `people`, `bots`, or one player's id.
    won: int = 0
    lost: int = 0
    neither: int = 0  # A third side beat him and that player.


class Contact(NamedTuple):
    channel: str
    address: str


class Noticed(NamedTuple):
    table: str
    since: int  # Which of its waits.
    stage: int  # 1 after the first notice, and 2 after the reminder.


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    keys: tuple[str, ...] = ()  # Fingerprints.
    code: str = ""  # A hash of his personal code.
    table: str = ""  # Where he was when his connection dropped.
    seen: int = 0  # When he last came, in Unix time.
    colours: str = AUTOMATIC
    settings: Settings = field(default_factory=Settings)
    rounds: tuple[dict[str, Any], ...] = ()  # From before he had a file of progress.
    tables: tuple[str, ...] = ()  # His games. A table's damaged file may no longer name him.
    lessons: tuple[str, ...] = ()  # Those that he has passed.
    dailies: tuple[DailyResult, ...] = ()  # His latest first attempts, for the table of the day.
    results: tuple[Tally, ...] = ()  # The one that changed last comes last.
    counted: tuple[str, ...] = ()  # Those of his tables that are in his results already.
    keys_used: tuple[int, ...] = ()  # When he last came with each key. It may be 0 or missing.
    came_by: str = ""  # The code of the table whose invitation let him in.
    messages: tuple[str, ...] = ()  # Of tables that are no longer his, for his next visit.
    contact: Contact | None = None  # Where his notices go. He has confirmed it.
    noticed: tuple[Noticed, ...] = ()


def dumps_player(player: Player) -> str:
    plain = {key: getattr(player, key) for key in _KEYS[1:-4]}
    if player.lessons:
        plain["lessons"] = player.lessons
    if player.dailies:
        results = (each._asdict().items() for each in player.dailies)
        plain["dailies"] = [{k: v for k, v in each if v is not None} for each in results]
    if player.results:
        plain |= {"counted": player.counted, "results": [each._asdict() for each in player.results]}
    if player.contact:
        plain["contact"] = player.contact._asdict()
        plain["noticed"] = [each._asdict() for each in player.noticed]
    plain["rounds"] = player.rounds
    return tomli_w.dumps({"format": FORMAT, **plain, "settings": settings_data(player.settings)})


def read_players(folder: ServerFolder, complain: Callable[[str], object]) -> Iterator[Player]:
    def read(player_id: str, text: str) -> Player:
        path = folder.player(player_id)
        return loads_player(player_id, text, lambda mistake: complain(located(path, mistake)))

    return read_each(folder.players, read, complain, LARGEST_SMALL_FILE)


def loads_player(
    player_id: str, text: str, note: Callable[[EntryError], object] = lambda _: None
) -> Player:
    """A setting that cannot be read is noted and takes its default, so it keeps nobody out."""
    fields = versioned_fields(parse_toml(text), (*_KEYS, *_RECORD_KEYS, *_NOTICE_KEYS), FORMAT)
    settings, mistakes = read_settings(fields.raw("settings", {}), "settings")
    for mistake in mistakes:
        note(mistake)
    return Player(
        player_id,
        clean_name(fields.text("name")),
        tuple(fields.texts("keys")),
        fields.text("code", ""),
        fields.text("table", "").lower(),
        fields.number("seen", 0, 0, 2**35),
        fields.one_of("colours", names_of("depth", COLOURS), AUTOMATIC),
        replace(settings, theme=settings.theme.lower()),  # A server has only the built-in ones.
        read_rounds(fields),
        tuple(code.lower() for code in fields.texts("tables")),
        tuple(each.strip().lower() for each in fields.texts("lessons")),
        tuple(map(_daily_result, fields.tables("dailies", DailyResult._fields))),
        contact=_contact(fields.table("contact", Contact._fields)) if "contact" in fields else None,
        noticed=tuple(map(_noticed, fields.tables("noticed", Noticed._fields))),
        results=tuple(map(_tally, fields.tables("results", Tally._fields))),
        counted=tuple(code.lower() for code in fields.texts("counted")),
        keys_used=tuple(fields.numbers("keys_used", 0, 2**35)),
        came_by=fields.text("came_by", "").lower(),
        messages=tuple(fields.texts("messages")),
    )


def _tally(fields: Fields) -> Tally:
    counts = (fields.number(key, 0, 0, 2**35) for key in ("won", "lost", "neither"))
    return Tally(fields.text("game").lower(), fields.text("against").lower(), *counts)


def _contact(fields: Fields) -> Contact:
    return Contact(fields.text("channel").lower(), fields.text("address"))


def _noticed(fields: Fields) -> Noticed:
    since, stage = fields.number("since", 0, 0, 2**35), fields.number("stage", 1, 1, 2)
    return Noticed(fields.text("table").lower(), since, stage)


def _daily_result(fields: Fields) -> DailyResult:
    score = fields.number("score", 0, 0, 100) if "score" in fields else None
    return DailyResult(fields.text("date"), score, fields.flag("aided"))
