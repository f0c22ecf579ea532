"""The page of deals: those in force, the open offers, and what can be done about them.

All of it is public and it covers the table, so that whoever is present can answer an offer.
"""

from collections.abc import Callable
from functools import partial

from engine.core.contract import Option, Seat
from engine.core.errors import Refusal
from engine.maria.advanced.view import AdvancedView
from engine.maria.deals.offers import ACCEPT, REFUSE
from engine.maria.deals.view import DealView
from engine.maria.queries.deals import deal_form
from engine.maria.queries.politics import Way
from engine.scenarios import HUMAN
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.games.maria.advanced.proposing import Proposing
from tui.games.maria.names import power_span
from tui.page import Page, Shell
from tui.play.drafts.maria.deal import deal_actions
from tui.play.keys import BACK, Key, key
from tui.play.session import Session
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import refusal_row

_COLUMNS, _ROWS = 100, 30
ABOUT = (
    "A deal is made of subsidies of cards and of promises: to keep away, to vote for an Emperor, "
    "or to move a marker one way. Once both players agree, the game enforces it."
)
DEEDS = {
    "accept": "Accept offer",
    "refuse": "Refuse offer",
    "withdraw": "Withdraw offer",
    "end": "Offer to end deal",
}


def deal_rows(deal: DealView, noun: str) -> list[Row]:
    joint = " to " if noun == "Offer" else " and "
    about = f": to end deal {deal.ends}" if deal.ends else ""
    head: Row = [(f"{noun} {deal.number}  ", "bold lit"), power_span(deal.by), (joint, "text")]
    terms: list[Row] = [[(f"  {term.in_full}.", "text")] for term in deal.terms]
    return [[*head, power_span(deal.to), (about, "text")], *terms]


class DealsPage(Page):
    def __init__(
        self,
        shell: Shell,
        session: Session,
        send: Callable[[Seat, Option], object],
        way: Way | None,
    ) -> None:
        """`way` is what the seat has selected, if it is carrying out a card."""
        super().__init__(shell)
        self.table, self._send, self._way = session.table, send, way
        self._present = session.present
        self._seat = session.seat if session.viewer and session.seat in self._present else None
        self.form: Proposing | None = None
        self._refusal: Refusal | None = None
        self._top = 0
        self._look()
        if way and way.track and not self._view.two_player and self._count == 1:
            self._propose()  # There is nothing else to choose.

    def _look(self) -> None:
        self._seen = self.table.log_position
        self._view: AdvancedView = self.table.view()
        items = self._items()
        self._menu, self._count = Menu(lambda: items), len(items)

    def _items(self) -> list[Item]:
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
            bargain = self._way and self._way.track and not view.two_player
            label = "Bargain over the marker" if bargain else "Propose a deal"
            not_now = deal_form(view, self._seat).refusal
            items.insert(answers, Item(label, [("not now", "dim")] * bool(not_now), self._propose))
        return items

    def _propose(self) -> None:
        assert self._seat
        form = deal_form(self._view, self._seat)
        self._refusal = form.refusal
        if not self._refusal:
            self.form = Proposing(self.table, self._seat, form, self._way)

    def _act(self, seat: Seat, option: Option) -> None:
        self._refusal = self.table.why_not(seat, option)
        if self._refusal:
            return
        table = self.table
        before = {offer.number for offer in self._view.offers}
        after: AdvancedView = table.preview(seat, [option]).view
        made = [offer for offer in after.offers if offer.number not in before]
        self._send(seat, option)
        self.form = None
        if not any(table.holders[offer.to] == HUMAN for offer in made):
            self.shell.close_page()

    def _keep_up(self) -> None:
        """The other side may answer while the page is open."""
        if self._seen != self.table.log_position:
            self._look()
            self.shell.new_question()

    def _paragraphs(self) -> list[Row]:
        view = self._view
        rows = [row for offer in view.offers for row in deal_rows(offer, "Offer")]
        rows += [row for deal in view.deals for row in deal_rows(deal, "Deal")]
        rows += [[("No deal is in force.", "dim")]] * (not view.deals)
        return rows if view.offers or view.deals else [*rows, [], [(ABOUT, "text")]]

    def draw(self, box: Box) -> None:
        self._keep_up()
        outer = box.centred(_COLUMNS, _ROWS)
        if self.form:
            self.form.draw(outer)
            return
        count = self._count
        top, bottom = outer.split_top(outer.height - min(8, count) - 4)
        inside = top.frame("Deals", [(f"turn {self._view.turn}", "dim")])
        indent = 4 * bool(self._view.offers or self._view.deals)
        rows = [row for each in self._paragraphs() for row in wrap(each, inside.width, indent)]
        self._top = max(0, min(self._top, len(rows) - inside.height))
        inside.write_rows(rows[self._top :])
        if len(rows) > self._top + inside.height:
            top.caption(top.height - 1, [], [("Space for more", "warn")])
        inside = bottom.frame(style="lit")
        self._menu.draw(inside.part(0, 0, None, inside.height - 2))
        if self._refusal:
            words: Row = refusal_row(self._refusal)
            inside.write_rows(wrap(words, inside.width), inside.height - 2)

    def scroll(self, rows: int) -> None:
        self._top += rows

    def _leave_form(self) -> None:
        self.form = None

    def keys(self) -> list[Key]:
        self._keep_up()
        if form := self.form:
            assert self._seat
            propose = partial(self._act, self._seat, form.draft.option)
            return [
                key("enter", propose, "propose" * (not form.draft.refusal), commits=True),
                key((*BACK, "q"), self._leave_form, "back"),
                *form.keys(),
            ]
        steps = {"space": 5, "pagedown": 5, "pageup": -5}
        return [
            *self._menu.keys(),
            key((*BACK, "b", "q"), self.shell.close_page, "close"),
            Key(tuple(steps), lambda name: self.scroll(steps[name])),
        ]
