"""The deals and open offers of a position. Terms are written as in `propose`."""

from typing import Any

from engine.core.fields import Fields
from engine.maria.advanced_state import Deal, Dealings, Kind, Term
from engine.maria.deals import terms
from engine.maria.deals.offers import MOST_TERMS
from engine.maria.powers import MAJOR_POWERS, seat_lookup
from engine.maria.state import State

DEAL_KEYS = ("deals", "offers", "offers_made", "proposed")

_KEYS = ("number", "by", "to", "last_turn", "terms", "ends")
_SEATS = seat_lookup(power.id for power in MAJOR_POWERS)
_MOST_OFFERS = 9999
_MOST_AT_ONCE = 200  # A whole game has no more proposals (A15.3).


def read_deals(state: State, fields: Fields) -> None:
    state.dealings = Dealings(proposed=tuple(fields.all_of("proposed", _SEATS)))
    for key in ("deals", "offers"):
        for count, table in enumerate(fields.tables(key, _KEYS)):
            if count >= _MOST_AT_ONCE:
                raise table.error("", f"there are too many: the limit is {_MOST_AT_ONCE}")
            deal, dealings = _read(state, table, in_force=key == "deals"), state.dealings
            if key == "deals":
                dealings = dealings._replace(deals=(*dealings.deals, deal))
            else:
                dealings = dealings._replace(offers=(*dealings.offers, deal))
            state.dealings = dealings._replace(numbered=max(dealings.numbered, deal.number))
    least = state.dealings.numbered
    made = fields.number("offers_made", least, least, _MOST_OFFERS)
    state.dealings = state.dealings._replace(numbered=made)


def _read(state: State, table: Fields, *, in_force: bool) -> Deal:
    dealings, found = state.dealings, list[Term]()
    for place, written in enumerate(table.texts("terms")):
        term = terms.parsed("".join(written.split()).lower())
        if not isinstance(term, Term):
            raise table.error("terms", str(term), place)
        if place >= MOST_TERMS:
            raise table.error("terms", f"a deal has at most {MOST_TERMS} terms (A15.3)", place)
        found.append(term)
    ends = table.number("ends", 0, 0, 0 if in_force else _MOST_OFFERS)
    if bool(found) == bool(ends):
        raise table.error("terms", "expected terms or, in an offer, the deal that it `ends`")
    if ends and all(deal.number != ends for deal in dealings.deals):
        raise table.error("ends", "no deal with that number is in force")
    if not found and not ("by" in table and "to" in table):
        raise table.error("", "say `by` whom and `to` whom the offer is made")
    by, to = (state.seat_of(power) for power in found[0][1:3]) if found else ("", "")
    number = table.number("number", dealings.numbered + 1, 1, _MOST_OFFERS)
    if any(deal.number == number for deal in dealings.deals + dealings.offers):
        raise table.error("number", "another deal or offer has this number")
    last_turn = table.number("last_turn", state.turn, 1, state.edition.turns)
    by, to = table.one_of("by", _SEATS, by), table.one_of("to", _SEATS, to)
    deal = Deal(number, by, to, last_turn, tuple(found), ends)
    # A contract may outlast the last turn of its deal.
    only_subsidies = all(term.kind is Kind.SUBSIDY for term in found)
    checked = deal._replace(last_turn=state.turn) if only_subsidies else deal
    if refusal := terms.why_not_deal(state, checked):
        raise table.error("terms", str(refusal))
    return deal


def _written(deal: Deal) -> dict[str, Any]:
    what = {"ends": deal.ends} if deal.ends else {"terms": list(map(terms.written, deal.terms))}
    return {"number": deal.number, "by": deal.by, "to": deal.to, "last_turn": deal.last_turn} | what


def write_deals(state: State) -> dict[str, Any]:
    dealings = state.dealings
    return {
        "deals": list(map(_written, dealings.deals)),
        "offers": list(map(_written, dealings.offers)),
        "offers_made": dealings.numbered,
        "proposed": list(dealings.proposed),
    }
