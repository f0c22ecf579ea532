"""Deals in words, for the screen and for plain text."""

from engine.core.words import listed
from engine.maria.deals.view import DealView
from tui.drawing.text import Row
from tui.games.maria.names import power_span
from tui.play.drafts.maria.deal import DealDraft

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


def deal_rows(deal: DealView, noun: str) -> list[Row]:
    joint = " to " if noun == "Offer" else " and "
    about = f": to end deal {deal.ends}" if deal.ends else ""
    head: Row = [(f"{noun} {deal.number}  ", "bold lit"), power_span(deal.by), (joint, "text")]
    terms: list[Row] = [[(f"  {term.in_full}.", "text")] for term in deal.terms]
    said: list[Row] = [[(f'  "{deal.remark}"', "bold text")]] if deal.remark else []
    return [[*head, power_span(deal.to), (about, "text")], *said, *terms]


def counter_words(draft: DealDraft) -> str:
    """How the deal that the bot would take differs from the one that is drawn up."""
    other = draft.countered()
    changes = [term.drafted(other.last_turn) for term in other.terms if term not in draft.terms]
    if other.last_turn != draft.last_turn:
        changes.insert(0, f"Promises last only until turn {other.last_turn}")
    if dropped := [str(n) for n, term in enumerate(draft.terms, 1) if term not in other.terms]:
        changes.append(f"No term {listed(dropped, 'or')}")
    return " ".join(f"{change}." for change in changes)
