"""Colour themes: TOML files that give each role on the screen its colour."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from engine.core.names import Names

THEMES = ("dark", "light", "colour-blind")
DEFAULT_THEME = THEMES[0]

_LOOKUP = Names("theme", ((name, (name, name.replace("colour", "color"))) for name in THEMES))


@dataclass(frozen=True)
class Theme:
    name: str
    dark: bool
    colours: Mapping[str, str]  # Role to `#rrggbb`.
    xterm_256: Mapping[str, int]  # Roles whose colour is named outright on such terminals.


@cache
def load_theme(name: str) -> Theme:
    """Raises BadInputError, with the right names, for a theme that does not exist."""
    name = _LOOKUP.find(name)
    data = tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))
    return Theme(name, data["dark"], data["colours"], data.get("xterm_256", {}))
