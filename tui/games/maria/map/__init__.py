"""The map of Maria: a window on the board that follows the play, and an overview."""

from tui.games.maria.map.legend import legend
from tui.games.maria.map.overview import draw_overview
from tui.games.maria.map.painting import draw_map
from tui.games.maria.map.scene import Lit, MapScene
from tui.games.maria.map.sheet import city_points
from tui.games.maria.map.signs import piece_chip, suit_span
from tui.games.maria.map.viewport import Viewport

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
