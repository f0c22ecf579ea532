"""Styled text as plain values. Nothing here is ever read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len, set_cell_size

Span: TypeAlias = tuple[str, str]
"""Text and its style."""
Row: TypeAlias = list[Span]


def width(row: Iterable[Span]) -> int:
    return sum([len(text) if text.isascii() else cell_len(text) for text, _ in row])


def harmless(text: str) -> str:
    """Text from a user or a file, without anything that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def clip(row: Sequence[Span], room: int) -> Row:
    """The row, cut to fit with an ellipsis."""
    if width(row) <= room:
        return list(row)
    clipped: Row = []
    for text, style in row:
        if cell_len(text) >= room:
            return [*clipped, (set_cell_size(text, room - 1) + "…", style)] if room > 0 else clipped
        clipped.append((text, style))
        room -= cell_len(text)
    return clipped


def joined(rows: Iterable[Sequence[Span]], between: str = "  ", style: str = "dim") -> Row:
    whole: Row = []
    for row in rows:
        whole += [(between, style), *row] if whole and row else row
    return whole


def packed(
    parts: Iterable[Row], room: int, between: str, lead: Sequence[Span] = (), indent: int = 0
) -> list[Row]:
    """Like `joined`, in rows that break only between the parts."""
    rows: list[Row] = []
    row, gap = list(lead), ""
    for part in parts:
        if width(row) + len(gap) + width(part) > room and width(row) > indent:
            rows.append(row)
            row, gap = [(" " * indent, "")], ""
        row += [(gap, "dim"), *part]
        gap = between
    return [*rows, row] if row else rows


def first_that_fits(room: int, *rows: Row) -> Row:
    return next((row for row in rows if width(row) <= room), clip(rows[-1], room))


def wrap(row: Sequence[Span], room: int, indent: int = 0) -> list[Row]:
    """Break at spaces. Rows after the first are indented."""
    return [list(line) for line in _wrapped(tuple(row), max(room, indent + 1), indent)]


@lru_cache(maxsize=1024)
def _wrapped(row: tuple[Span, ...], room: int, indent: int) -> list[Row]:
    lines: list[Row] = [[]]
    used = 0
    for text, style in row:
        longest = max(1, (room - indent) // (2 if cell_len(text) > len(text) else 1))
        warning = rf"[!?] \S{{0,{max(0, longest - 2)}}} *"  # Its sign stays with its first word.
        for word in re.findall(rf"{warning}|\S{{1,{longest}}} *| +", text):
            if used + cell_len(word.rstrip()) > room and used > indent:
                lines.append([(" " * indent, "")])
                used = indent
            line = lines[-1]
            if line and line[-1][1] == style:
                line[-1] = line[-1][0] + word, style
            else:
                line.append((word, style))
            used += cell_len(word)
    for line in lines:
        if line and " on " not in line[-1][1]:
            line[-1] = line[-1][0].rstrip(), line[-1][1]
    return lines


def chip(text: str, ground: str) -> Span:
    return f" {text} ", f"bold ink on {ground}"
