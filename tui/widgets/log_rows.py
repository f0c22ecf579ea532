"""Parts of the log's rows that plain text needs too, so this imports no widget."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from engine.core.events import Line
from engine.core.words import signed
from tui.drawing.text import Row, Span

Letter: TypeAlias = Callable[[str], Span]
"""A seat's letter, in its colour."""


def tension_tag(change: int) -> Span:
    return signed(change), "bold bad" if change > 0 else "bold good" if change else "dim"


def effects_row(effects: Sequence[Line], subject: str | None, letter: Letter, style: str) -> Row:
    row: Row = []
    for line in effects:
        row += [("; ", style)] if row else []
        if line.seat and line.seat != subject:
            row += [letter(line.seat), (" ", style)]
        subject = line.seat
        row.append((line.brief or line.text, style))
    return row
