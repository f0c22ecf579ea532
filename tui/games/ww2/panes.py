"""The map and the panes beside it: the sheet of countries and the opening hand."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, packed, width, wrap
from tui.games.ww2.holdings import FACE_DOWN, Opening
from tui.games.ww2.map_facts import facts_for
from tui.games.ww2.map_fitting import fitted
from tui.games.ww2.map_legend import legend_height, legend_rows
from tui.games.ww2.sheet import Sheet
from tui.games.ww2.world_map import WorldScene, draw_map
from tui.widgets.cards import with_copies
from tui.widgets.pane import Pane


class MapPane(Pane[WorldScene]):
    """The world, in all the room that it is given, and its legend if there is a row to spare."""

    def __init__(self, click_place: Callable[[str], object]) -> None:
        super().__init__()
        self._click_place = click_place

    def paint(self, box: Box, shown: WorldScene) -> None:
        facts = facts_for(shown.view, shown.seat)
        below = legend_height(box.width, box.height + shown.covered) - shown.covered
        world, legend = box.split_top(box.height - max(0, below))
        draw_map(world, replace(shown, covered=max(0, -below)), self._click_place)
        if legend.height:
            legend = legend.part(shown.indent, 0).inset(1)
            drawing = fitted(world.width, world.height, facts.printed)
            legend.write_rows(legend_rows(shown, facts, drawing, legend))


class SheetPane(Pane[Sheet]):
    def __init__(self, open_details: Action) -> None:
        super().__init__()
        self._open_details = open_details

    def paint(self, box: Box, shown: Sheet) -> None:
        box.on_click(self._open_details)
        box = box.part(1, 0)
        heading, *rows = shown.rows(box.width, box.height)
        box.write(0, 0, [("─" * box.width, "line")])
        end = box.write(0, 0, [*heading, (" ", "")])
        legend: Row = [(f" {FACE_DOWN} face down ", "dim")]
        if end + width(legend) < box.width:
            box.write_right(0, legend, 1)
        box.write_rows(rows, 1)


class SetAside(NamedTuple):
    cards: Opening
    key: str  # The player's own for the details.


class OpeningHand(Pane[SetAside]):
    """With the text of each card if there are rows enough, and else by name."""

    def __init__(self, open_details: Action) -> None:
        super().__init__()
        self._open_details = open_details

    def paint(self, box: Box, shown: SetAside) -> None:
        box.on_click(self._open_details)
        box, lead = box.inset(1), [("Opening hand  ", "bold dim")]
        names: list[Row] = [[(with_copies(card.name, n), "text")] for card, n in shown.cards]
        basics, spelt = list[Row](), list[Row]()
        for name, (card, _) in zip(names, shown.cards, strict=True):
            if card.kind == "basic":
                basics.append(name)
            else:
                spelt.append([(name[0][0], "bold text"), (f"  {card.text}", "dim")])
        rows = packed(basics, box.width, " · ", lead, 2) if names else []
        rows += [line for row in spelt for line in wrap(row, box.width, 2)]
        for count in range(len(names), 0, -1):
            if len(rows) <= box.height:
                break
            more = f"{len(names) - count} more" + (f" ({shown.key})" if shown.key else "")
            parts = [*names[:count], [(more, "dim")]] if names[count:] else names
            rows = packed(parts, box.width, " · ", lead)
        box.write_rows(rows)
