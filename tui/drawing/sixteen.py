"""Which of a terminal's own 16 colours stands for each role, where a theme's cannot be shown."""

from collections.abc import Mapping

from themes import Theme, load_theme

# These are pale on a light ground.
_ON_LIGHT = {"bright_blue": "blue", "bright_cyan": "cyan"}

# Green is left out: the Axis is warm and the Allies are cool, as in the theme itself.
_COLOUR_BLIND = {
    "yellow": "axis germany japan italy warn diamonds bavaria plate_bavaria main_road forced",
    "bright_blue": "allies uk ussr us french chinese good clubs"
    " prussia plate_prussia saxony plate_saxony",
    "cyan": "lit onsea route",
    "magenta": "hint",
    "red": "bad hearts france plate_france fight",
}


def tints(theme: Theme) -> Mapping[str, str]:
    if theme.ansi:
        return theme.ansi
    if theme.name == "colour-blind":
        return {role: tint for tint, roles in _COLOUR_BLIND.items() for role in roles.split()}
    usual = load_theme("terminal").ansi
    return usual if theme.dark else {role: _ON_LIGHT.get(c, c) for role, c in usual.items()}


def on_a_ground_of(tint: str) -> str:
    """A style that reads in any palette. It needs no bright ground, which some terminals lack."""
    hue = tint.removeprefix("bright_")
    if tint in ("bright_red", "bright_magenta"):  # These must differ from their darker kin.
        return f"{hue} on white"
    if hue in ("black", "red", "blue", "magenta"):
        return f"bold bright_white on {hue}"
    return f"black on {hue}"
