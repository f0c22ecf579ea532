"""Each scenario's table screen. Only the one that is played gets imported."""

from pkgutil import resolve_name

from saves.store import OpenGame
from tui.screens.table import TableScreen

_TABLES = {
    "prelude": "tui.games.ww2.table:WW2Table",
    "ww2": "tui.games.ww2.table:WW2Table",
    "maria-intro": "tui.games.maria.table:MariaTable",
    "maria": "tui.games.maria.advanced.table:AdvancedTable",
    "road-to-war": "tui.games.maria.road_to_war.table:RoadTable",
    "maria-prelude": "tui.games.maria.road_to_war.table:RoadTable",
}


def table_screen(game: OpenGame) -> TableScreen:
    screen: TableScreen = resolve_name(_TABLES[game.table.scenario.name])(game)
    return screen
