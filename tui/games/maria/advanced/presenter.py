"""What the shared screens need to know of the advanced game."""

from __future__ import annotations

from engine.core.contract import CardInfo, Seat
from engine.maria.advanced.view import AdvancedView
from engine.maria.view import View
from tui.drawing.text import Row
from tui.games.maria.advanced import texts, victory
from tui.games.maria.intro_presenter import MariaPresenter
from tui.games.maria.names import pieces_named
from tui.widgets import manual


def advanced(view: View) -> AdvancedView:
    assert isinstance(view, AdvancedView)
    return view


class AdvancedPresenter(MariaPresenter):
    rule_pages = tuple(page for page in manual.pages() if page.startswith("maria"))
    key_help = (*texts.KEYS, ("", ""), *MariaPresenter.key_help)

    def describe_place(self, view: View, seat: Seat | None, place: str) -> Row:
        view = advanced(view)
        if not (town := self.board.town(place)).suit:
            force = view.forces.get(place)
            words = pieces_named(view, force.pieces) if force else "empty"
            if force and place in view.kept_boxes:
                words += ", who may not leave now"
            return [(town.name, "bold lit"), (f"  an off-map box: {words}.", "text")]
        vote = [(" An elector: 1 vote.", "text")] if place in view.college.electors else []
        return [*super().describe_place(view, seat, place), *vote]

    def all_cards(self, view: View) -> list[Row]:
        return [*victory.victory_page(advanced(view)), [], *super().all_cards(view)]

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return texts.help_rows(advanced(view), super().help(view, card))
