"""The form for a deal. Its fields change the last term; the terms before it are settled."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from engine.core.contract import Option
from engine.core.words import counted, listed
from engine.maria.deals.view import TermView
from tui.drawing.text import Row
from tui.games.maria.advanced.deal_words import KINDS, counter_words
from tui.games.maria.names import NAMES, power_span
from tui.play.drafts.maria.deal import DealDraft
from tui.play.keys import BACK, Key, key
from tui.screens.base import BaseScreen
from tui.widgets.choices import Menu
from tui.widgets.menu import Item, stepped
from tui.widgets.notices import refusal_row
from tui.widgets.text import titled
from tui.widgets.text_view import TextView


def _detail(term: TermView) -> str:
    if term.kind == "subsidy":
        return counted(int(term.detail), "draw")
    if term.kind == "vote":
        return f"the candidate of {NAMES[term.detail]}"
    return term.detail.replace(":", " ").capitalize() or "everywhere"


class ProposalScreen(BaseScreen):
    AUTO_FOCUS = "Menu"

    def __init__(
        self, draft: DealDraft, bargain: str | None, propose: Callable[[Option], object]
    ) -> None:
        super().__init__()
        self.draft, self._bargain = draft.likeliest_opening(bargain), bargain
        self._send, self._paragraphs = propose, list[Row]()
        left = f"{counted(draft.form.proposals_left, 'proposal')} left this turn"
        self._menu = titled(Menu(self._items, digits=False), "Propose a deal", left)
        self._terms = titled(TextView(), "The deal").add_class("frame")
        self._terms.can_focus = False

    def compose_body(self) -> ComposeResult:
        yield self._menu
        yield self._terms

    def update_body(self) -> None:
        if self.draft.awaits_forecast:
            self.draft.sound_out(then=lambda: None)  # Any answer of a worker updates the screen.
        self._menu.update_items()
        if (paragraphs := self._deal_rows()) != self._paragraphs:
            self._paragraphs = paragraphs
            self._terms.show(paragraphs, at=-1)

    def _deal_rows(self) -> list[Row]:
        draft, refusal = self.draft, self.draft.refusal
        rows: list[Row] = [
            [(f"{number}. ", "lit"), (f"{term.drafted(draft.last_turn)}.", "text")]
            for number, term in enumerate(draft.terms, 1)
        ]
        if refusal:
            return [*rows, [], refusal_row(refusal)]
        rows += [[], [("✓ The rules allow this deal. Once agreed, it binds.", "good")]]
        rows += self._forecast_rows()
        if not draft.partner.own:
            rows.append([("Whoever refuses cannot be asked again in this phase.", "dim")])
        return rows

    def _propose(self) -> None:
        if not self.draft.refusal:
            self.close(then=partial(self._send, self.draft.option))

    def _take_counter(self) -> None:
        self.draft = self.draft.countered()

    def _forecast_rows(self) -> list[Row]:
        draft, name = self.draft, self.draft.table.game.seat_names[self.draft.partner.seat]
        if not (forecast := draft.forecast):
            return [[(f"Sounding out {name}...", "dim")]] if draft.awaits_forecast else []
        if forecast.accepts:
            rows: list[Row] = [[(f"{name} is likely to accept.", "bold good")]]
        else:
            rows = [
                [(f"{name} is likely to refuse: ", "bold warn"), (f'"{forecast.reason}"', "text")]
            ]
        if forecast.counter:
            lead = "A better price" if forecast.accepts else "What would win it over"
            rows.append([(f"{lead} (i takes it): ", "text"), (counter_words(draft), "bold text")])
        return rows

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
            key("enter", self._propose, "" if self.draft.refusal else "propose", commits=True),
            key((*BACK, "q"), self.close, "back"),
            *self._menu.keys(""),
            key("space", self._add, "add a term"),
            key("x", self._drop, "drop it" if len(self.draft.terms) > 1 else ""),
            key("i", self._take_counter, "price" if forecast and forecast.counter else ""),
        ]
