"""A player's own themes: small files that override a built-in one. See docs/settings.md."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import pick
from saves.files import parse_toml, printable, read_text
from saves.folders import themes_folder
from themes import DEFAULT_THEME, THEMES, Theme, built_in, load_theme

_BASIC = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_ANSI = (*_BASIC, *(f"bright_{name}" for name in _BASIC))


def _files() -> dict[str, Path]:
    with suppress(OSError):
        paths = sorted(themes_folder().glob("[!.]*.toml"))
        return {printable(path.stem): path for path in paths if not built_in(path.stem)}
    return {}


def theme_names() -> tuple[str, ...]:
    return (*THEMES, *_files())


def find_theme(name: str) -> tuple[Theme, list[str]]:
    """The theme, and a warning for each mistake in its file. Raises BadInputError if unknown."""
    if known := built_in(name):
        return load_theme(known), []
    files = _files()
    name = pick("theme", name, (*THEMES, *files))
    mistakes: list[str] = []
    theme = _read(name, files[name], mistakes)
    return theme, [printable(f"{files[name]}: {mistake}") for mistake in mistakes]


def _read(name: str, path: Path, mistakes: list[str]) -> Theme:
    base, written = load_theme(DEFAULT_THEME), dict[str, Any]()
    try:
        entries = parse_toml(read_text(path)).items()
    except BadInputError as error:
        mistakes.append(str(error))
        entries = {}.items()
    for key, value in entries:
        try:
            fields = Fields(
                "",
                {key.lower().replace("color", "colour"): value},
                ("base", "dark", "colours", "ansi"),
            )
            if "base" in fields:
                named = fields.text("base")
                with fields.blaming("base"):
                    base = load_theme(named)
            written |= {each: fields.flag(each) if each == "dark" else value for each in fields}
        except BadInputError as error:
            mistakes.append(str(error))
    colours = _roles("colours", written.get("colours", {}), base.colours, _rgb, mistakes)
    ansi = _roles("ansi", written.get("ansi", {}), base.colours, _one_of_16, mistakes)
    return base.overridden(name, colours, ansi, dark=written.get("dark", base.dark))


def _roles(
    section: str,
    table: object,
    roles: Iterable[str],
    read: Callable[[object], str],
    mistakes: list[str],
) -> dict[str, str]:
    if not isinstance(table, dict):
        mistakes.append(f"{section}: expected a table of roles and colours")
        return {}
    found = {}
    for role, value in table.items():
        try:
            found[pick("role", role, roles)] = read(value)
        except BadInputError as error:
            mistakes.append(f"{section}.{role[:30]}: {error}")
    return found


def _rgb(value: object) -> str:
    if not (isinstance(value, str) and re.fullmatch(r"#[0-9a-fA-F]{6}", value)):
        raise BadInputError(f'expected a colour like "#5ee8dc", not {repr(value)[:30]}')
    return value.lower()


def _one_of_16(value: object) -> str:
    return pick("colour", str(value), _ANSI)
