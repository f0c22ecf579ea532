"""What the shared screens need to know of Road to War."""

from __future__ import annotations

from engine.core.contract import CardInfo, Choice, Preview, Seat
from engine.maria.queries.prelude import card_outlook
from engine.maria.road_to_war.view import RoadView
from engine.maria.view import View
from tui.drawing.text import Row
from tui.games.maria.advanced.presenter import AdvancedPresenter
from tui.games.maria.road_to_war import powers, texts
from tui.play.drafts.cards import HeldCards


def road(view: View) -> RoadView:
    assert isinstance(view, RoadView)
    return view


class RoadPresenter(AdvancedPresenter):
    rule_pages = ("road-to-war", *AdvancedPresenter.rule_pages, "prelude")
    key_help = (*texts.KEYS, ("", ""), *AdvancedPresenter.key_help)

    def hand(self, view: View, seat: Seat) -> HeldCards:
        return HeldCards.in_prelude(road(view).prelude[seat])

    def consequences(self, view: View, seat: Seat, choice: Choice, preview: Preview[View]) -> Row:
        if view.stage != "prelude":
            return super().consequences(view, seat, choice, preview)
        if not (choice.card and choice.id.startswith("play ")):
            return []
        return texts.outlook_row(card_outlook(road(view), choice.card), road(view))

    def all_cards(self, view: View) -> list[Row]:
        return [*powers.prelude_page(road(view)), [], *super().all_cards(view)]

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return texts.help_rows(road(view), super().help(view, card))
