"""The map and the panes beside it: countries, cards on the table and the opening hand."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.contract import Seat
from engine.ww2.view import View
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, joined
from tui.games.ww2.holdings import FACE_DOWN, BySeat, Cards, Opening, countries_rows, table_rows
from tui.games.ww2.world_map import WorldScene, draw_map
from tui.widgets.cards import with_copies
from tui.widgets.pane import Pane


class MapPane(Pane[WorldScene]):
    """The world, in all the room that it is given."""

    def __init__(self, click_place: Callable[[str], object]) -> None:
        super().__init__()
        self._click_place = click_place

    def paint(self, box: Box, shown: WorldScene) -> None:
        draw_map(box, shown, self._click_place)


class Countries(Pane[View]):
    def paint(self, box: Box, shown: View) -> None:
        box.frame("Countries").write_rows(countries_rows(shown))
        legend = "spare: armies, navies, air" if shown.total_war else "spare: armies, navies"
        box.caption(box.height - 1, [], [(legend, "dim")])


class Laid(NamedTuple):
    countries: BySeat
    seat: Seat | None  # Whose face-down cards are named.


class CardsOnTable(Pane[Laid]):
    def __init__(self, cards: Cards, open_details: Action, *, joined: bool = False) -> None:
        """If it is `joined`, the pane below draws the border between them."""
        super().__init__()
        self._cards, self._open_details, self._joined = cards, open_details, joined

    def paint(self, box: Box, shown: Laid) -> None:
        box.on_click(self._open_details)
        bolsters = any(country.bolsters for _, country in shown.countries)
        kinds = ("Arm.", "Resp.", "Bolster") if bolsters else ("Armament", "Response")
        legend = " ".join(f"{FACE_DOWN}{kind[0].lower()} {kind}" for kind in kinds)
        inside = box.frame("Table", [(legend, "dim")])
        if self._joined:
            box.write(0, box.height - 1, [(f"│{'│':>{box.width - 1}}", "line")])
            inside = box.part(2, 1, inside.width)
        rows = table_rows(shown.countries, shown.seat, self._cards, inside.width, inside.height)
        inside.write_rows(rows or [[("No card has been laid yet.", "dim")]])


class OpeningHand(Pane[Opening]):
    def __init__(self, open_details: Action) -> None:
        super().__init__()
        self._open_details = open_details

    def paint(self, box: Box, shown: Opening) -> None:
        box.on_click(self._open_details)
        inside = box.frame("Opening hand", [("set aside for the war; o for all of it", "dim")])
        basics: list[Row] = []
        others: list[Row] = []
        for card, copies in shown:
            name = with_copies(card.name, copies), "bold text"
            if card.kind == "basic":
                basics.append([name])
            else:
                others.append([name, (f"  {card.text}", "dim")])
        inside.write_rows([joined(basics, " · "), *others] if basics else others)
