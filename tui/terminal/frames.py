"""Frames as escape sequences. Only what differs from the frame before is sent.

Textual's own updates repeat each changed widget from its left edge, and the whole screen for a
dialog, which is slow on a distant terminal.
"""

from collections.abc import Iterator, Sequence

from rich.cells import cached_cell_len
from rich.color import ColorSystem
from rich.segment import Segment
from textual.strip import Strip

CLEAR = "\x1b[0m\x1b[2J"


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
    kept, cursor = {x: segment for x, _, segment in _placed(was)}, -1
    for x, end, segment in _placed(now):
        if kept.get(x) != segment:
            if x != cursor:
                yield f"\x1b[{y + 1};{x + 1}H"
            # Colours are already those of this terminal, so none is rounded here.
            codes = segment.style and Strip.render_ansi(segment.style, ColorSystem.TRUECOLOR)
            yield f"\x1b[0;{codes}m{segment.text}" if codes else f"\x1b[0m{segment.text}"
            cursor = end


def _placed(line: Strip) -> Iterator[tuple[int, int, Segment]]:
    x = 0
    for segment in line:
        text = segment.text
        if end := len(text) if text.isascii() else cached_cell_len(text):
            yield x, x + end, segment
            x += end
