"""The presenter for each of Maria's games. Only the one that is played gets imported."""

from typing import Any

from engine.core.contract import Game
from engine.maria.game import Maria
from tui.games.maria.intro_presenter import MariaPresenter


def _presenter(game: Game[Any, Any]) -> MariaPresenter:
    if isinstance(game, Maria) and game.edition.rules.has_prelude:
        from tui.games.maria.road_to_war.presenter import RoadPresenter

        return RoadPresenter(game)
    if "pragmatic" in game.seats:
        from tui.games.maria.advanced.presenter import AdvancedPresenter

        return AdvancedPresenter(game)
    return MariaPresenter(game)


PRESENTER = _presenter
