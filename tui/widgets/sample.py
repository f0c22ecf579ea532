"""A piece of a game, to try a theme on."""

from functools import cache
from typing import Any

from engine.scenarios import SCENARIOS
from tui.drawing.grid import Box, Grid
from tui.drawing.text import Row, chip, joined
from tui.widgets.pane import Pane
from tui.widgets.presenter import Presenter, presenter_for

_COLUMNS, _ROWS = 78, 14  # The smallest world map.


@cache
def _opening() -> tuple[Presenter[Any], Any]:
    presenter = presenter_for(SCENARIOS["prelude"])
    return presenter, presenter.game.view(presenter.game.setup((), 0), ())


class Sample(Pane[bool]):
    def __init__(self) -> None:
        super().__init__()
        self.showing = True

    def paint(self, box: Box, shown: bool) -> None:
        inside = box.frame("How it looks")
        inside.write(0, 0, _swatches())
        _draw_map(inside.part(0, 1))


def _swatches() -> Row:
    suits = [("♠", "spades"), ("♥", "hearts"), ("♣", "clubs"), ("♦", "diamonds")]
    verdicts = [("✓ good", "good"), ("! doubtful", "warn"), ("✗ bad", "bad"), ("dimmed", "dim")]
    seats = [chip(seat.title(), seat) for seat in ("prussia", "france", "japan")]
    return joined([[each] for each in (*seats, *suits, *verdicts)], " ")


def _draw_map(box: Box) -> None:
    """As much of the map as fits."""
    presenter, view = _opening()
    whole = Grid(max(_COLUMNS, box.width), max(_ROWS, box.height), box.look)
    presenter.draw_board(whole.box, view, "germany", ())
    for y, (characters, styles) in enumerate(zip(whole.characters, whole.styles, strict=True)):
        box.blit(0, y, characters, styles)
