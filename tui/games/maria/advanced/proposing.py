"""The form for a deal. Its fields change the last term; the terms before it are settled."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from engine.core.contract import Option, Seat
from engine.core.errors import Refusal
from engine.core.words import counted, listed
from engine.maria.deals.view import TermView
from engine.maria.queries.deals import DealForm, Partner, proposal
from engine.maria.queries.politics import Way
from engine.maria.queries.sounding import DealForecast, Forecast
from engine.scenarios import HUMAN, RANDOM
from engine.table import Table
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.games.maria.names import NAMES, power_span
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
_FIELDS: tuple[Callable[[TermView], object], ...] = (
    lambda term: term.kind,
    lambda term: (term.by, term.to),
    lambda term: term.detail,
)


def _detail(term: TermView) -> str:
    if term.kind == "subsidy":
        return counted(int(term.detail), "draw")
    if term.kind == "vote":
        return f"the candidate of {NAMES[term.detail]}"
    return term.detail.replace(":", " ").capitalize() or "everywhere"


def sounding(table: Table, seat: Seat) -> DealForecast:
    """Nobody can speak for a person or a random bot."""

    def answer(state: Any, asked: Seat) -> Option:
        return table.scenario.bot(table.holders[asked])(table.game, state, asked, Random(0))

    bots = (each for each, holder in table.holders.items() if holder not in (HUMAN, RANDOM))
    return DealForecast(table.bot_task(seat).state, seat, dict.fromkeys(bots, answer))


class Proposing:
    def __init__(self, table: Table, seat: Seat, form: DealForm, way: Way | None) -> None:
        self._table, self._seat, self._form = table, seat, form
        self._wanted = ":".join(way.option.split()[1:]) if way and way.track else None
        self.last_turn = form.last_turns[0]
        self._menu = Menu(self._items, digits=False)
        self._sounding = sounding(table, seat)
        self._turn_to(min(form.partners, key=self._promise))

    def _promise(self, partner: Partner) -> tuple[bool, bool]:
        """Lowest for the one to ask first: in a bargain, a bot that wants the marker moved."""
        self._turn_to(partner)
        forecast = self._forecast if self._wanted else None
        return partner.refusal is not None, not (forecast and forecast.accepts)

    def _turn_to(self, partner: Partner) -> None:
        self.partner = partner
        bargains = (
            term for term in partner.terms if (term.by, term.detail) == (self._seat, self._wanted)
        )
        self.terms = [next(bargains, partner.terms[0])]

    @property
    def option(self) -> Option:
        return proposal(self.partner.seat, self.last_turn, (term.id for term in self.terms))

    @property
    def refusal(self) -> Refusal | None:
        return self._table.why_not(self._seat, self.option)

    @property
    def _forecast(self) -> Forecast | None:
        if self.refusal:
            return None
        return self._sounding.forecast(self.partner, self.last_turn, self.terms)

    def _add_price(self) -> None:
        if (forecast := self._forecast) and forecast.price:
            self.terms.append(forecast.price)

    def _forecast_rows(self) -> list[Row]:
        forecast, name = self._forecast, self._table.game.seat_names[self.partner.seat]
        if forecast is None:
            return []
        if forecast.accepts:
            words: Row = [(f"{name} is likely to accept", "bold good")]
            lead = ", even with this term (i adds it): "
        else:
            words = [(f"{name} is likely to refuse", "bold warn")]
            lead = ". This term would win it over (i adds it): "
        if forecast.price:
            words += [(lead, "text"), (f"{forecast.price.drafted(self.last_turn)}.", "bold text")]
        else:
            words += [("." if forecast.accepts else ", whatever one term you add.", "text")]
        return [words]

    def _change(self, field: int, step: int) -> None:
        """The fields above it stay as they are, and those below as far as they can."""
        now, value = self.terms[-1], _FIELDS[field]
        terms = [
            term
            for term in self.partner.terms
            if all(above(term) == above(now) for above in _FIELDS[:field])
        ]
        wanted = stepped(list(dict.fromkeys(map(value, terms))), value(now), step)
        self.terms[-1] = min(
            (term for term in terms if value(term) == wanted),
            key=lambda term: [each(term) != each(now) for each in _FIELDS],
        )

    def _change_partner(self, step: int) -> None:
        self._turn_to(stepped(self._form.partners, self.partner, step))

    def _change_turn(self, step: int) -> None:
        self.last_turn = stepped(self._form.last_turns, self.last_turn, step)

    def _add(self) -> None:
        """What the other side gives in return comes first."""
        fresh = [term for term in self.partner.terms if term not in self.terms]
        if fresh and len(self.terms) < self._form.most_terms:
            self.terms.append(min(fresh, key=lambda term: term.by != self.terms[-1].to))
            self._menu.selected = 2

    def _drop(self) -> None:
        del self.terms[max(1, len(self.terms) - 1) :]

    def _items(self) -> list[Item]:
        term, partner = self.terms[-1], self.partner
        name = "yourself" if partner.own else self._table.game.seat_names[partner.seat]
        powers = listed(NAMES[seat] for seat in partner.seats)
        who = name if name == powers else f"{name} ({powers})"
        parties: Row = [power_span(term.by), (" to ", "text"), power_span(term.to)]
        return [
            Item("With", [(who, f"bold {partner.seat}")], change=self._change_partner),
            Item(
                "Promises last",
                [(f"until turn {self.last_turn}", "text")],
                change=self._change_turn,
            ),
            Item(
                f"Term {len(self.terms)}",
                [(KINDS[term.kind], "text")],
                change=partial(self._change, 0),
            ),
            Item("  given by", parties, change=partial(self._change, 1)),
            Item("  in detail", [(_detail(term), "text")], change=partial(self._change, 2)),
        ]

    def keys(self) -> list[Key]:
        forecast = self._forecast
        return [
            *self._menu.keys(""),
            key("space", self._add, "add a term"),
            key("x", self._drop, "drop it" * (len(self.terms) > 1)),
            key("i", self._add_price, "price" * bool(forecast and forecast.price)),
        ]

    def draw(self, box: Box) -> None:
        fields, rest = box.split_top(len(self._items()) + 2)
        left = f"{counted(self._form.proposals_left, 'proposal')} left this turn"
        self._menu.draw(fields.frame("Propose a deal", [(left, "dim")], style="lit"))
        inside, refusal = rest.frame("The deal"), self.refusal
        verdict: Row = [("✓ The rules allow this deal. Once agreed, it binds.", "good")]
        if refusal:
            verdict = refusal_row(refusal)
        paragraphs: list[Row] = [
            [(f"{number}. ", "lit"), (f"{term.drafted(self.last_turn)}.", "text")]
            for number, term in enumerate(self.terms, 1)
        ]
        paragraphs += [[], verdict, *self._forecast_rows()]
        if not (refusal or self.partner.own):
            paragraphs.append([("Whoever refuses cannot be asked again in this phase.", "dim")])
        rows = [row for each in paragraphs for row in wrap(each, inside.width, 3)]
        inside.write_rows(rows[-inside.height :])
