"""The form for a deal. Its fields change the last term; the terms before it are settled."""

from dataclasses import replace
from functools import partial

from engine.core.contract import Seat
from engine.core.words import counted, listed
from engine.maria.deals.view import TermView
from engine.maria.queries.deals import DealForm
from engine.maria.queries.politics import Way
from engine.table import Table
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.games.maria.names import NAMES, power_span
from tui.play.drafts.maria.deal import DealDraft
from tui.play.keys import Key, key
from tui.widgets.menu import Item, Menu, stepped
from tui.widgets.notices import refusal_row

KINDS = {
    "subsidy": "a subsidy of one card a draw",
    "no_combat": "no combat",
    "spare_trains": "spare its trains",
    "no_conquest": "no conquest",
    "open_supply": "leave its supply open",
    "no_hussars": "no cost from hussars",
    "vote": "a vote for Emperor",
    "track": "the way a marker goes",
    "one_go": "move at one go",
}


def _detail(term: TermView) -> str:
    if term.kind == "subsidy":
        return counted(int(term.detail), "draw")
    if term.kind == "vote":
        return f"the candidate of {NAMES[term.detail]}"
    return term.detail.replace(":", " ").capitalize() or "everywhere"


class Proposing:
    def __init__(self, table: Table, seat: Seat, form: DealForm, way: Way | None) -> None:
        self._bargain = ":".join(way.option.split()[1:]) if way and way.track else None
        self._menu = Menu(self._items, digits=False)
        self.draft = DealDraft.begin(table, seat, form).likeliest_opening(self._bargain)

    def _add_price(self) -> None:
        if (forecast := self.draft.forecast) and forecast.price:
            self.draft = self.draft.with_term(forecast.price)

    def _forecast_rows(self) -> list[Row]:
        forecast, name = (
            self.draft.forecast,
            self.draft.table.game.seat_names[self.draft.partner.seat],
        )
        if forecast is None:
            return []
        if forecast.accepts:
            words: Row = [(f"{name} is likely to accept", "bold good")]
            lead = ", even with this term (i adds it): "
        else:
            words = [(f"{name} is likely to refuse", "bold warn")]
            lead = ". This term would win it over (i adds it): "
        if forecast.price:
            words += [
                (lead, "text"),
                (f"{forecast.price.drafted(self.draft.last_turn)}.", "bold text"),
            ]
        else:
            words += [("." if forecast.accepts else ", whatever one term you add.", "text")]
        return [words]

    def _change(self, field: int, step: int) -> None:
        self.draft = self.draft.with_field_stepped(field, step)

    def _change_partner(self, step: int) -> None:
        partner = stepped(self.draft.form.partners, self.draft.partner, step)
        self.draft = self.draft.opening_with(partner, self._bargain)

    def _change_turn(self, step: int) -> None:
        last_turn = stepped(self.draft.form.last_turns, self.draft.last_turn, step)
        self.draft = replace(self.draft, last_turn=last_turn)

    def _add(self) -> None:
        if self.draft.has_room:
            self.draft = self.draft.with_return()
            self._menu.selected = 2

    def _drop(self) -> None:
        self.draft = self.draft.without_last_term()

    def _items(self) -> list[Item]:
        term, partner = self.draft.terms[-1], self.draft.partner
        name = "yourself" if partner.own else self.draft.table.game.seat_names[partner.seat]
        powers = listed(NAMES[seat] for seat in partner.seats)
        who = name if name == powers else f"{name} ({powers})"
        parties: Row = [power_span(term.by), (" to ", "text"), power_span(term.to)]
        return [
            Item("With", [(who, f"bold {partner.seat}")], change=self._change_partner),
            Item(
                "Promises last",
                [(f"until turn {self.draft.last_turn}", "text")],
                change=self._change_turn,
            ),
            Item(
                f"Term {len(self.draft.terms)}",
                [(KINDS[term.kind], "text")],
                change=partial(self._change, 0),
            ),
            Item("  given by", parties, change=partial(self._change, 1)),
            Item("  in detail", [(_detail(term), "text")], change=partial(self._change, 2)),
        ]

    def keys(self) -> list[Key]:
        forecast = self.draft.forecast
        return [
            *self._menu.keys(""),
            key("space", self._add, "add a term"),
            key("x", self._drop, "drop it" * (len(self.draft.terms) > 1)),
            key("i", self._add_price, "price" * bool(forecast and forecast.price)),
        ]

    def draw(self, box: Box) -> None:
        fields, rest = box.split_top(len(self._items()) + 2)
        left = f"{counted(self.draft.form.proposals_left, 'proposal')} left this turn"
        self._menu.draw(fields.frame("Propose a deal", [(left, "dim")], style="lit"))
        inside, refusal = rest.frame("The deal"), self.draft.refusal
        verdict: Row = [("✓ The rules allow this deal. Once agreed, it binds.", "good")]
        if refusal:
            verdict = refusal_row(refusal)
        paragraphs: list[Row] = [
            [(f"{number}. ", "lit"), (f"{term.drafted(self.draft.last_turn)}.", "text")]
            for number, term in enumerate(self.draft.terms, 1)
        ]
        paragraphs += [[], verdict, *self._forecast_rows()]
        if not (refusal or self.draft.partner.own):
            paragraphs.append([("Whoever refuses cannot be asked again in this phase.", "dim")])
        rows = [row for each in paragraphs for row in wrap(each, inside.width, 3)]
        inside.write_rows(rows[-inside.height :])
