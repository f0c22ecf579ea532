"""Where the panes go. It depends on the window alone, so nothing jumps between decisions."""

from dataclasses import dataclass

from tui.drawing.grid import Box
from tui.widgets.presenter import Areas

_WIDE, _WIDER = 112, 170
_TALL, _TALLER = 31, 46
_BAND = 10
_HAND_ROWS = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Panes(Areas):
    top: Box
    map: Box
    line: Box  # Above the prompt: the place under the cursor, or what a move would bring.
    work: Box | None  # For the decision at hand, the battle, or what the bots do.
    roomy: bool  # The work pane has a place of its own, and is always there.
    overview: Box | None = None
    army: Box | None = None
    log: Box | None = None
    key: Box | None = None


def lay_out(box: Box, work_rows: int, side: int = 40) -> Panes:
    """A small window has no work pane; `work_rows` are then taken from the foot of the map."""
    wide, wider, tall = box.width >= _WIDE, box.width >= _WIDER, box.height >= _TALL
    top, rest = box.split_top(3 if tall and box.width >= 118 else 1)
    below = (_BAND if tall else 0) + (0 if tall and wide else 2)
    middle, rest = rest.split_top(rest.height - below - 1)
    prompt, rest = rest.split_top(1)

    overview = army = log = key = None
    work: Box | None = None
    if wide:
        middle, army = middle.split_left(middle.width - (54 if wider else side))
        if army.height >= 20:
            overview, army = army.split_top(14 if army.height >= 38 else 9)
        if box.height >= _TALLER:
            army, log = army.split_top(min(16, army.height - 6))
    board, line = middle.split_top(middle.height - 1)

    if tall and wide:
        work, hand = rest.split_left(min(76, rest.width // 2))
        if wider and log:
            hand, key = hand.split_left(hand.width - 54)
        elif log is None:
            hand, log = hand.split_top(_HAND_ROWS)
    elif tall:
        work, hand = rest.split_top(_BAND)
    else:
        hand = rest
        if work_rows:
            board, work = board.split_top(board.height - work_rows - 2)
    return Panes(
        prompt,
        hand,
        top=top,
        map=board,
        line=line,
        work=work,
        roomy=tall,
        overview=overview,
        army=army,
        log=log,
        key=key,
    )
