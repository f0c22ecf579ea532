"""Frames as escape sequences. Only what differs from the frame before is sent.

Textual's own updates repeat each changed widget from its left edge, and the whole screen for a
dialog, which is slow on a distant terminal.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, count, pairwise
from operator import itemgetter, ne

from rich.cells import cached_cell_len
from rich.color import ColorSystem
from rich.segment import Segment
from textual.strip import Strip

CLEAR = "\x1b[0m\x1b[2J"
_text = itemgetter(0)


def patch(old: Sequence[Strip], new: Sequence[Strip]) -> str:
    """With no old frame, the terminal is cleared first."""
    if not old:
        return CLEAR + patch([Strip([])] * len(new), new) if new else ""
    parts: list[str] = []
    for y, (was, now) in enumerate(zip(old, new, strict=True)):
        if was is not now:
            parts += _patch_line(y, was, now)
    return "".join(parts)


def _patch_line(y: int, was: Strip, now: Strip) -> Iterator[str]:
    old, new = was._segments, now._segments
    # Most of a line is as it was, and comparing is quicker than placing.
    start = _alike(old, new)
    left = sum(map(cached_cell_len, map(_text, new[:start])))
    old, new = old[start:], new[start:]
    if was.cell_length == now.cell_length and (same := _alike(old[::-1], new[::-1])):
        old, new = old[:-same], new[:-same]
    kept, cursor = dict(zip(_edges(old, left), old, strict=False)), -1
    for (x, end), segment in zip(pairwise(_edges(new, left)), new, strict=True):
        if end > x and kept.get(x) != segment:
            if x != cursor:
                yield f"\x1b[{y + 1};{x + 1}H"
            # Colours are already those of this terminal, so none is rounded here.
            codes = segment.style and Strip.render_ansi(segment.style, ColorSystem.TRUECOLOR)
            yield f"\x1b[0;{codes}m{segment.text}" if codes else f"\x1b[0m{segment.text}"
            cursor = end


def _alike(old: Sequence[Segment], new: Sequence[Segment]) -> int:
    """How many segments they begin with in common."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _edges(segments: Sequence[Segment], left: int) -> Iterator[int]:
    return accumulate(map(cached_cell_len, map(_text, segments)), initial=left)
