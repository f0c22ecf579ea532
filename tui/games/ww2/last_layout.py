"""The layout that the debrief and the end screen share: two panes, the map, and one turn."""

from collections.abc import Callable

from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.games.ww2.map_data import SIZES, largest_that_fits
from tui.games.ww2.world_map import draw_map
from tui.screens.last_page import LastPage
from tui.widgets.presenter import Scene

_CHART_ROWS = 14
_TEXT_COLUMNS = 34


def draw_last_page(
    box: Box, page: LastPage[View], chart: Callable[[Box], None], summary: Callable[[Box], None]
) -> None:
    size = largest_that_fits(box.width - _TEXT_COLUMNS - 2, box.height - _CHART_ROWS - 2)
    map_width, map_height = SIZES[size]
    has_map = (
        box.height >= _CHART_ROWS + map_height + 2 and box.width >= map_width + 2 + _TEXT_COLUMNS
    )
    top, bottom = box.split_top(
        box.height - map_height - 2 if has_map else max(_CHART_ROWS, box.height * 3 // 5)
    )
    left, right = top.split_left(top.width * 4 // 7)
    chart(left)
    summary(right)
    if has_map:
        map_box, bottom = bottom.split_left(map_width + 2)
        view, changed = page.after_turn()
        map_box.frame(page.board_title())
        draw_map(map_box.inset(1, 1), Scene(view, next(iter(page.seats), None), changed=changed))
    page.draw_turn(bottom)
