"""Frames as the escape sequences that draw them on a remote terminal."""

from __future__ import annotations

import textwrap
from functools import cache, lru_cache

from rich.color import ColorSystem
from rich.style import Style

from themes import load_theme
from tui.drawing.changes import Run, alike, changes, segments
from tui.drawing.grid import Grid
from tui.drawing.look import Look
from tui.terminal.abilities import Abilities

# The other screen, no cursor, no wrapping, marked pastes, and clicks.
TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1006h"
# It is cleared first, as a terminal with only one screen would keep the game under its prompt.
GIVE_BACK = "\x1b[0m\x1b[2J\x1b[H\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
BELL = "\a"

_FRAME_BEGINS, _FRAME_ENDS, _CLEAR = "\x1b[?2026h", "\x1b[?2026l", "\x1b[0m\x1b[2J"
_ATTRIBUTES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4", "reverse": "7"}


def paragraphs(words: str) -> str:
    """For a terminal that shows no page."""
    wrapped = (textwrap.wrap(each, 78, break_on_hyphens=False) for each in words.split("\n"))
    return "".join(f"{line}\r\n" for lines in wrapped for line in lines)


@cache
def look_for(theme: str, terminal: Abilities, *, ascii_only: bool) -> Look:
    """Players with the same look share all that has been drawn in it."""
    return Look.of(load_theme(theme), terminal, ascii_only=ascii_only)


@lru_cache(maxsize=8192)
def _codes(style: Style, only_256: bool) -> str:
    """Rich keeps a style's codes for the first depth that it is asked for, so we make our own."""
    codes = ["0", *(code for name, code in _ATTRIBUTES.items() if getattr(style, name))]
    for colour, is_ink in ((style.color, True), (style.bgcolor, False)):
        if colour:
            colour = colour.downgrade(ColorSystem.EIGHT_BIT) if only_256 else colour
            codes += colour.get_ansi_codes(is_ink)
    return f"\x1b[{';'.join(codes)}m"


def paint(old: Grid | None, new: Grid) -> str:
    if old and alike(old, new):
        parts, runs = [], list(changes(old, new))
    else:
        parts, runs = [_CLEAR], [Run(y, 0, new.box.width) for y in range(new.box.height)]
    only_256 = new.look.only_256
    for run in runs:
        parts.append(f"\x1b[{run.y + 1};{run.x + 1}H")
        for text, style, _ in segments(new, run):
            parts += _codes(style, only_256), text
    return "".join([_FRAME_BEGINS, *parts, _FRAME_ENDS]) if parts else ""
