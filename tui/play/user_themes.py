"""A player's own themes: small files that override a built-in one. See docs/settings.md."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.core.errors import BadInputError
from engine.core.fields import EntryError, Fields, shown
from engine.core.names import Names, fold, names_of, pick
from saves.files import LARGEST_SMALL_FILE, all_located, located, printable, read_text
from saves.folders import stem, themes_folder, toml_files
from saves.parsing import all_at_once, parse_toml
from themes import DEFAULT_THEME, THEMES, Theme, built_in, load_theme

_BASIC = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_ANSI = (*_BASIC, *(f"bright_{name}" for name in _BASIC))
_KEYS = Names(
    "key", ((key, (key, key.replace("our", "or"))) for key in ("base", "dark", "colours", "ansi"))
)


def _files() -> dict[str, list[Path]]:
    """Each theme's file, and then any others that would be called by the same name."""
    names: dict[str, str] = {}
    files: dict[str, list[Path]] = {}
    for path in sorted(map(Path, toml_files(themes_folder()))):
        name = built_in(stem(path.name)) or printable(stem(path.name))
        files.setdefault(names.setdefault(fold(name), name), []).append(path)
    return files


def theme_names() -> tuple[str, ...]:
    return tuple(dict.fromkeys((*THEMES, *_files())))


def find_theme(name: str) -> tuple[Theme, list[str]]:
    """The theme, and a warning for each mistake in its file. Raises BadInputError if unknown."""
    files = _files()
    name = built_in(name) or pick("theme", name, (*THEMES, *files))
    paths = files.get(name, [])
    theme, warnings = (load_theme(name), []) if name in THEMES else _read(name, paths.pop(0))
    taken = f"it is not read, since another theme is called {name!r}"
    return theme, warnings + [printable(f"{path}: {taken}") for path in paths]


def _read(name: str, path: Path) -> tuple[Theme, list[str]]:
    try:
        with all_at_once(text := read_text(path, LARGEST_SMALL_FILE), partial(_theme, name)):
            data = parse_toml(text)
    except BadInputError as error:
        return _theme(name, {}), all_located(path, error)
    mistakes: list[EntryError] = []
    return _theme(name, data, mistakes), [located(path, mistake) for mistake in mistakes]


def _theme(name: str, data: object, mistakes: list[EntryError] | None = None) -> Theme:
    base, fields = load_theme(DEFAULT_THEME), Fields("", data, _KEYS, mistakes=mistakes)
    with fields.forgiving():
        named = fields.text("base", DEFAULT_THEME)
        with fields.blaming("base"):
            base = load_theme(named)
    dark = base.dark
    with fields.forgiving():
        dark = fields.flag("dark", dark)
    roles = names_of("role", base.colours)
    colours = _roles(fields, "colours", roles, _rgb)
    return base.overridden(name, colours, _roles(fields, "ansi", roles, _one_of_16), dark=dark)


def _roles(
    fields: Fields, key: str, roles: Names[str], read: Callable[[object], str]
) -> dict[str, str]:
    found = {}
    with fields.forgiving():
        table = fields.table(key, roles)
        for role in table:
            with table.forgiving(), table.blaming(role):
                found[role] = read(table.raw(role))
    return found


def _rgb(value: object) -> str:
    if not (isinstance(value, str) and re.fullmatch(r"#[0-9a-fA-F]{6}", value.strip())):
        raise BadInputError(f'expected a colour like "#5ee8dc", not {shown(value)}')
    return value.strip().lower()


def _one_of_16(value: object) -> str:
    return pick("colour", str(value), _ANSI)
