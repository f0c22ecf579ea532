"""The map of Maria: a window on the board that follows the play, and an overview."""

from tui.maria.map.legend import legend
from tui.maria.map.overview import draw_overview
from tui.maria.map.painting import draw_map
from tui.maria.map.scene import Lit, MapScene
from tui.maria.map.sheet import city_points
from tui.maria.map.signs import piece_chip, suit_span
from tui.maria.map.viewport import Viewport

__all__ = [
    "Lit",
    "MapScene",
    "Viewport",
    "city_points",
    "draw_map",
    "draw_overview",
    "legend",
    "piece_chip",
    "suit_span",
]
