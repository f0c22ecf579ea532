"""The scale and the bars of a chart from 0 to 100. Its axis is `levels` rows below its top."""

from tui.drawing.grid import Box

AXIS = 5  # Columns.

_MANY_LEVELS = 12
_RULES = {0: "─", 0.5: "╌"}


def draw_scale(box: Box, levels: int, unit: str = "") -> None:
    box.write_rows([[(" " * (AXIS - 1) + "│", "line")]] * levels)
    for share in (0, 0.5, 1) if levels % 4 or levels < _MANY_LEVELS else (0, 0.25, 0.5, 0.75, 1):
        rule = ("┤" if share else "└") + _RULES.get(share, "") * (box.width - AXIS)
        label = f"{100 * share:.0f}{unit}".rjust(AXIS - 1)
        box.write(0, levels - round(share * levels), [(label, "dim"), (rule, "line")])


def draw_bar(box: Box, levels: int, share: float, style: str, fill: str = "█") -> None:
    for height, block in enumerate(blocks(share, levels).replace("█", fill)):
        box.write(0, levels - height, [(block * box.width, style)])


def draw_score(box: Box, levels: int, score: float, style: str, *, aided: bool) -> None:
    """An aided one is hatched, and has a star in case it is too low for that."""
    draw_bar(box, levels, score / 100, style, "░" if aided else "█")
    if aided:
        box.write_centred(levels, [("*", style)])


def blocks(share: float, levels: int) -> str:
    """From the bottom. A bar starts at the axis, in the middle of its row."""
    whole, half = divmod(round(2 * share * levels) - 1, 2)
    return "" if whole < 0 else "▀" + "█" * whole + "▄" * half
