"""The deals in force, the open offers, and what can be done about them.

All of it is public and it hides the table, so that whoever is present can answer an offer.
"""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from engine.core.contract import Option, Seat
from engine.core.errors import Refusal
from engine.maria.advanced.view import AdvancedView
from engine.maria.deals.offers import ACCEPT, REFUSE
from engine.maria.queries.deals import deal_form
from engine.maria.queries.politics import Way
from engine.scenarios import HUMAN
from tui.drawing.text import Row
from tui.games.maria.advanced.deal_words import ABOUT, DEEDS, deal_rows
from tui.games.maria.advanced.proposing import ProposalScreen
from tui.play.drafts.maria.deal import DealDraft, deal_actions
from tui.play.keys import BACK, Key, key
from tui.play.session import Session
from tui.screens.base import BaseScreen
from tui.widgets.choices import Menu
from tui.widgets.menu import Item
from tui.widgets.notices import refusal_row
from tui.widgets.text import Text, titled
from tui.widgets.text_view import TextView


class DealsScreen(BaseScreen):
    AUTO_FOCUS = "Menu"

    def __init__(
        self, session: Session, send: Callable[[Seat, Option], object], way: Way | None
    ) -> None:
        """`way` is what the seat has selected, if it is carrying out a card."""
        super().__init__()
        self.table, self._send, self._present = session.table, send, session.present
        self._seat = session.seat if session.viewer and session.seat in self._present else None
        self._view: AdvancedView = self.table.view()
        self._bargain = None  # The way of a marker that the seat could promise.
        if way and way.track and not self._view.two_player:
            self._bargain = ":".join(way.option.split()[1:])
        self._refusal: Refusal | None = None
        self._deals, self._menu = TextView().add_class("frame"), Menu(lambda: self._items)
        self._deals.can_focus = False
        self._why_not = Text()
        self._look()
        self._opens_with_form = self._bargain is not None and len(self._items) == 1

    def compose_body(self) -> ComposeResult:
        yield self._deals
        yield Vertical(self._menu, self._why_not)

    def shown(self) -> None:
        if self._opens_with_form:
            self._opens_with_form = False
            self._propose()

    def update_body(self) -> None:
        if self._seen != self.table.log_position:  # The other side has answered.
            self._look()
            self.app.new_question()
        self._menu.update_items()
        self._why_not.show(*([refusal_row(self._refusal)] if self._refusal else []))

    def _look(self) -> None:
        self._seen, self._view = self.table.log_position, self.table.view()
        self._items, self._menu.selected = self._actions(), 0
        titled(self._deals, "Deals", f"turn {self._view.turn}").show(_paragraphs(self._view))

    def _actions(self) -> list[Item]:
        table, view, items, answers = self.table, self._view, [], 0
        own = table.person_at(self._seat) if self._seat else ()
        for seat, option in deal_actions(view, own, self._present):
            verb, number = option.split()
            if verb in (ACCEPT, REFUSE):
                answers += 1
            who: Row = [("for ", "dim"), (table.game.seat_names[seat], f"bold {seat}")]
            act = partial(self._act, seat, option)
            items.append(Item(f"{DEEDS[verb]} {number}", who if len(table.people) > 1 else [], act))
        if self._seat:
            label = "Bargain over the marker" if self._bargain else "Propose a deal"
            not_now: Row = [("not now", "dim")] if deal_form(view, self._seat).refusal else []
            items.insert(answers, Item(label, not_now, self._propose))
        return items

    def _propose(self) -> None:
        assert self._seat
        form = deal_form(self._view, self._seat)
        self._refusal = form.refusal
        if not self._refusal:
            draft = DealDraft.begin(self.table, self._seat, form, self.app.studies)
            self.app.open(ProposalScreen(draft, self._bargain, partial(self._act, self._seat)))

    def _act(self, seat: Seat, option: Option) -> None:
        """It stays open if a person is to answer."""
        table = self.table
        self._refusal = table.why_not(seat, option)
        if self._refusal:
            return
        before = {offer.number for offer in table.view().offers}
        after: AdvancedView = table.preview(seat, [option]).view
        made = [offer for offer in after.offers if offer.number not in before]
        self._send(seat, option)
        if not any(table.holders[offer.to] == HUMAN for offer in made):
            self.close()

    def keys(self) -> list[Key]:
        return [
            *self._menu.keys(),
            key((*BACK, "b", "q"), self.close, "close"),
            key("space", self._deals.scroll_page_down, "more" if self._deals.max_scroll_y else ""),
            key("pagedown", self._deals.scroll_page_down),
            key("pageup", self._deals.scroll_page_up),
        ]


def _paragraphs(view: AdvancedView) -> list[Row]:
    rows = [row for offer in view.offers for row in deal_rows(offer, "Offer")]
    rows += [row for deal in view.deals for row in deal_rows(deal, "Deal")]
    if not view.deals:
        rows.append([("No deal is in force.", "dim")])
    return rows if view.offers or view.deals else [*rows, [], [(ABOUT, "text")]]
