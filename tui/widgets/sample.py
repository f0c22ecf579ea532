"""A piece of a game, to try a theme on."""

from functools import cache
from typing import Any

from engine.scenarios import SCENARIOS
from tui.drawing.grid import Box, Grid
from tui.widgets.presenter import Presenter, presenter_for

_COLUMNS, _ROWS = 78, 14  # The smallest world map.


@cache
def _opening() -> tuple[Presenter[Any], Any]:
    presenter = presenter_for(SCENARIOS["prelude"])
    return presenter, presenter.game.view(presenter.game.setup((), 0), ())


def draw_sample(box: Box) -> None:
    """As much of the map as fits."""
    presenter, view = _opening()
    whole = Grid(max(_COLUMNS, box.width), max(_ROWS, box.height), box.look)
    presenter.draw_board(whole.box, view, "germany", ())
    for y, (characters, styles) in enumerate(zip(whole.characters, whole.styles, strict=True)):
        box.blit(0, y, characters, styles)
