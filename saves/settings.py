"""The settings in config.toml. A mistake in it costs a warning, never the file or the game."""

from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from engine.core.box import Ruling
from engine.core.errors import BadInputError
from engine.core.fields import EntryError, Fields
from engine.core.names import names_of
from engine.scenarios import FAMILIES, USUAL_BOT, find_scenario
from saves.files import all_located, cause, passed_over, printable, read_small_file
from saves.folders import config_path, stem
from saves.keymap import read_keys
from saves.parsing import all_at_once, all_mistakes, parse_and_mend, parse_toml
from saves.set_up import read_holders, read_options, read_people, read_scenario
from saves.writing import write_text

PRACTICE = "prelude"
FASTEST_PACE = 4
BY_THE_DAY, ALWAYS, NEVER = _OFFERING = "by_the_day", "always", "never"


@dataclass(frozen=True)
class NewGame:
    """The last set-up of the new-game screen."""

    scenario: str
    options: tuple[str, ...]
    holders: dict[str, str]
    people: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class BoxChoice:
    """What the screens start a game with."""

    file: str = ""  # Its name in the folder of boxes.
    rules: dict[str, Ruling] = field(default_factory=dict)  # Ticked on top of it.


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    ascii: bool = False
    pace: int = 2
    reduced_motion: bool = False
    bell: bool = True
    confirmations: bool = True
    verdicts: bool = False
    offer_orders: str = BY_THE_DAY
    keys: dict[str, str] = field(default_factory=dict)  # By action, where not the usual one.
    practice_seat: str = "germany"
    practice_bots: str = USUAL_BOT
    practice_total_war: bool = False
    practice_maria_seat: str = "prussia"
    new_game: NewGame | None = None
    boxes: dict[str, BoxChoice] = field(default_factory=dict)  # By game.


def _seat_in(scenario: str, fields: Fields, key: str) -> str:
    return fields.named(key, find_scenario(scenario).game.seat_lookup)


def _practice_bots(fields: Fields, key: str) -> str:
    return fields.named(key, names_of("level", find_scenario(PRACTICE).levels))


def _new_game(outer: Fields, key: str) -> NewGame:
    fields = outer.table(key, ("scenario", "options", "seats", "people"), strict=True)
    scenario = read_scenario(fields)
    options, holders = read_options(fields, scenario), read_holders(fields, scenario)
    return NewGame(scenario.name, options, holders, read_people(fields, scenario, holders))


def _boxes(outer: Fields, key: str) -> dict[str, BoxChoice]:
    games, found = outer.table(key, names_of("game", FAMILIES)), {}
    for game in games:
        fields = games.table(game, ("file", "rules"))
        known = {rule.id: rule for rule in FAMILIES[game].game.house_rules}
        rules = fields.table("rules", known)
        ticked = {name: known[name].read(rules) for name in rules}
        found[game] = BoxChoice(stem(printable(fields.text("file", ""))).casefold(), ticked)
    return found


_READERS: dict[str, Callable[[Fields, str], Any]] = {
    "theme": Fields.text,
    "ascii": Fields.flag,
    "reduced_motion": Fields.flag,
    "bell": Fields.flag,
    "confirmations": Fields.flag,
    "verdicts": Fields.flag,
    "offer_orders": lambda fields, key: fields.named(key, names_of("choice", _OFFERING)),
    "pace": lambda fields, key: fields.number(key, 0, 0, FASTEST_PACE),
    "practice_seat": partial(_seat_in, PRACTICE),
    "practice_maria_seat": partial(_seat_in, "maria-prelude"),
    "practice_total_war": Fields.flag,
    "practice_bots": _practice_bots,
    "new_game": _new_game,
    "boxes": _boxes,
    "keys": read_keys,
}


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, and a warning for each mistake. A key with a mistake takes its default."""
    settings, _, warnings = _load(config_path())
    return settings, warnings


def _load(path: Path) -> tuple[Settings, str, list[str]]:
    try:
        with all_at_once(text := read_small_file(path), _check):
            data, text = parse_and_mend(text)
    except BadInputError as error:
        return Settings(), "", all_located(path, error)
    settings, mistakes = read_settings(data)
    told = all_mistakes(text, _check) if mistakes else []
    return settings, text, [printable(f"{path}: {each}") for each in told] + passed_over(path)


def _check(data: dict[str, Any]) -> None:
    fields = Fields("", data, tuple(_READERS))
    for name in fields:
        _READERS[name](fields, name)


def read_settings(table: object, key: str = "") -> tuple[Settings, list[EntryError]]:
    """`key` is the table's own, if it is part of a larger file."""
    values, mistakes = dict[str, Any](), list[EntryError]()
    try:
        fields = Fields(key, table, tuple(_READERS), mistakes=mistakes)
    except EntryError as error:
        return Settings(), [error]
    for name in fields:
        with fields.forgiving():
            values[name] = _READERS[name](fields, name)
    return Settings(**values), mistakes


def _complete(settings: Settings) -> dict[str, Any]:
    data = asdict(settings)
    if new_game := data.pop("new_game"):
        new_game["seats"] = new_game.pop("holders")
        data["new_game"] = new_game
    return data


def settings_data(settings: Settings) -> dict[str, Any]:
    """Those that differ from the defaults."""
    usual = _complete(Settings())
    return {key: value for key, value in _complete(settings).items() if value != usual.get(key)}


def store_settings(settings: Settings, only: Collection[str] = tuple(_READERS)) -> str | None:
    """Change these in the file, and leave all else as it was. Gives a warning on failure."""
    path = config_path()
    stored, text, mistakes = _load(path)
    wanted = replace(stored, **{name: getattr(settings, name) for name in only})
    if wanted == stored:
        return None
    if mistakes:
        return f"Settings not saved until this is corrected: {mistakes[0]}"
    from saves.editing import edits

    attempts = edits(text, _complete(stored), _complete(wanted))
    changed = next((each for each in attempts if _means(each, wanted)), None)
    if changed is None:
        return printable(f"Settings not saved: {path} cannot be changed without upsetting it")
    try:
        write_text(path, changed, mode=0o666)  # Settings are no secret.
    except OSError as error:
        return printable(f"Settings not saved: cannot write {path} ({cause(error)})")
    return None


def _means(text: str, settings: Settings) -> bool:
    try:
        return read_settings(parse_toml(text)) == (settings, [])
    except BadInputError:
        return False
