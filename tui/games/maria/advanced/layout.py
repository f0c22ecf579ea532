"""The introductory game's panes, with the side column cut anew for politics and victory."""

from dataclasses import dataclass, fields

from tui.drawing.grid import Box
from tui.games.maria import layout
from tui.games.maria.advanced import tracks

_OVERVIEW_ROWS, _ARMY_ROWS = 9, 14


@dataclass(frozen=True, slots=True, kw_only=True)
class Panes(layout.Panes):
    politics: Box | None = None
    pieces: Box | None = None  # The army sheet.
    victory: Box | None = None


def lay_out(box: Box, work_rows: int) -> Panes:
    common = layout.lay_out(box, work_rows, tracks.COLUMNS)
    panes = {field.name: getattr(common, field.name) for field in fields(common)}
    if army := common.army:
        top = common.top.y + common.top.height
        column = Box(box.grid, army.x, top, army.width, common.prompt.y - top)
        panes |= {"overview": None, "army": None, "key": None, "victory": common.key}
        panes["politics"], column = column.split_top(tracks.ROWS)
        has_log = common.log is not None and common.log.y < common.prompt.y
        if column.height >= _OVERVIEW_ROWS + _ARMY_ROWS + 6 * has_log:
            panes["overview"], column = column.split_top(_OVERVIEW_ROWS)
        if has_log:
            column, panes["log"] = column.split_top(_ARMY_ROWS)
        panes["pieces"] = column
    return Panes(**panes)
