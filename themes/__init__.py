"""Colour themes: TOML files that give each role on the screen its colour.

The whole package is private and may change. What lasts is the roles: see docs/formats.md.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files

from engine.core.names import Names

__all__: list[str] = []

THEMES = ("dark", "light", "colour-blind", "high-contrast", "terminal")
DEFAULT_THEME = THEMES[0]

_LOOKUP = Names("theme", ((name, (name, name.replace("colour", "color"))) for name in THEMES))


@dataclass(frozen=True)
class Theme:
    name: str
    dark: bool
    colours: Mapping[str, str]  # Role to `#rrggbb`.
    xterm_256: Mapping[str, int]  # What is chosen for a role on a terminal of 256 colours,
    blends_256: Mapping[tuple[str, str], int]  # and for a role blended with another, or "deep".
    ansi: Mapping[str, str] = field(default_factory=dict)
    """If there are any, only these roles are coloured, each in one of the terminal's own 16."""

    def overridden(
        self, name: str, colours: Mapping[str, str], ansi: Mapping[str, str], *, dark: bool
    ) -> "Theme":
        """What was chosen for a colour goes when that colour does."""
        changed = {role for role in colours if colours[role] != self.colours[role]}
        kept = {role: number for role, number in self.xterm_256.items() if role not in changed}
        blends = {pair: each for pair, each in self.blends_256.items() if changed.isdisjoint(pair)}
        return Theme(name, dark, {**self.colours, **colours}, kept, blends, {**self.ansi, **ansi})


def built_in(name: str) -> str | None:
    return _LOOKUP.get(name)


@cache
def load_theme(name: str) -> Theme:
    """Raises BadInputError, with the right names, for a theme that does not exist."""
    name = _LOOKUP.find(name)
    data = tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))
    chosen = data.get("xterm_256", {})
    blends = {
        (first, second): number
        for first, seconds in data.get("blends_256", {}).items()
        for second, number in seconds.items()
    }
    if "base" not in data:
        return Theme(name, data["dark"], data["colours"], chosen, blends)
    base = load_theme(data["base"])
    theme = base.overridden(name, data.get("colours", {}), data.get("ansi", {}), dark=base.dark)
    return replace(
        theme, xterm_256={**theme.xterm_256, **chosen}, blends_256={**theme.blends_256, **blends}
    )
