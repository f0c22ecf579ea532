"""The settings in config.toml. A mistake in it costs a warning, never the file or the game."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import Names, pick
from engine.scenarios import USUAL_BOT, find_scenario
from saves.files import cause, parse_toml, printable, read_text
from saves.folders import config_path
from saves.format import read_holders, read_people
from saves.keymap import read_keys
from saves.writing import write_text

PRACTICE = "prelude"
FASTEST_PACE = 4


@dataclass(frozen=True)
class NewGame:
    """The last set-up of the new-game screen."""

    scenario: str
    options: tuple[str, ...]
    holders: dict[str, str]
    people: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    ascii: bool = False
    pace: int = 2
    reduced_motion: bool = False
    bell: bool = True
    confirmations: bool = True
    keys: dict[str, str] = field(default_factory=dict)  # By action, where not the usual one.
    practice_seat: str = "germany"
    practice_bots: str = USUAL_BOT
    practice_total_war: bool = False
    practice_maria_seat: str = "prussia"
    new_game: NewGame | None = None


def _seat_in(scenario: str, fields: Fields, key: str) -> str:
    return fields.one_of(key, find_scenario(scenario).game.seat_lookup, "")


def _practice_bots(fields: Fields, key: str) -> str:
    level = fields.text(key)
    with fields.blaming(key):
        return pick("level", level, find_scenario(PRACTICE).levels)


def _new_game(outer: Fields, key: str) -> NewGame:
    fields = outer.table(key, ("scenario", "options", "seats", "people"))
    name, options = fields.text("scenario"), fields.texts("options")
    with fields.blaming(""):
        scenario = find_scenario(name)
        checked_options = tuple(sorted(scenario.checked_options(options)))
    holders = read_holders(fields, scenario)
    return NewGame(scenario.name, checked_options, holders, read_people(fields, scenario, holders))


_READERS: dict[str, Callable[[Fields, str], Any]] = {
    "theme": Fields.text,
    "ascii": Fields.flag,
    "reduced_motion": Fields.flag,
    "bell": Fields.flag,
    "confirmations": Fields.flag,
    "pace": lambda fields, key: fields.number(key, 0, 0, FASTEST_PACE),
    "practice_seat": partial(_seat_in, PRACTICE),
    "practice_maria_seat": partial(_seat_in, "maria-prelude"),
    "practice_total_war": Fields.flag,
    "practice_bots": _practice_bots,
    "new_game": _new_game,
}
_KEYS = Names("key", ((key, [key]) for key in (*_READERS, "keys")))


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, and a warning for each mistake. A key with a mistake takes its default."""
    path = config_path()
    try:
        settings, mistakes = read_settings(parse_toml(read_text(path)) if path.exists() else {})
    except OSError as error:
        settings, mistakes = Settings(), [f"the file cannot be read ({cause(error)})"]
    except BadInputError as error:
        settings, mistakes = Settings(), [str(error)]
    return settings, [printable(f"{path}: {mistake}") for mistake in mistakes]


def read_settings(data: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    values: dict[str, Any] = {}
    mistakes = []
    for written, value in data.items():
        try:
            fields = Fields("", {written: value}, _KEYS)
            if "keys" in fields:
                values["keys"], wrong = read_keys(value)
                mistakes += wrong
            else:
                values |= {key: _READERS[key](fields, key) for key in fields}
        except BadInputError as error:
            mistakes.append(str(error))
    return Settings(**values), mistakes


def settings_data(settings: Settings) -> dict[str, Any]:
    """Those that differ from the defaults."""
    usual = asdict(Settings())
    data = {key: value for key, value in asdict(settings).items() if value != usual[key]}
    if new_game := data.get("new_game"):
        new_game["seats"] = new_game.pop("holders")
    return data


def store_settings(settings: Settings) -> str | None:
    """Gives a warning if they could not be stored."""
    import tomli_w

    path = config_path()
    stored, mistakes = load_settings()
    if settings == stored:
        return None
    if mistakes:
        return f"Settings not saved until this is corrected: {mistakes[0]}"
    try:
        write_text(path, tomli_w.dumps(settings_data(settings)))
    except OSError as error:
        return printable(f"Settings not saved: cannot write {path} ({cause(error)})")
    return None
