"""B91: a Status with no cost applies by itself, until its owner wants to be asked first.

He says so by a free action, so a game in which nobody does has no more decisions for it.
"""

from engine.core.contract import ALWAYS_USE, ASK_FIRST, Option
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.piles import ids, with_id, without
from engine.ww2.card import Card
from engine.ww2.countries import Country
from engine.ww2.state import State


def optional_statuses(state: State, country: Country) -> list[Card]:
    if not state.edition.rulings.statuses_can_be_held_back:
        return []
    return [card for card in state.statuses[country] if card.automatic]


def why_not(state: State, country: Country, option: Option) -> Refusal | None:
    cards = optional_statuses(state, country)
    if subject(option) not in ids(cards):
        return Refusal("B91", "that is no Status of yours that can be held back")
    card = with_id(cards, subject(option))
    if option.startswith(ALWAYS_USE if card in state.asked_first else ASK_FIRST):
        return None
    return Refusal("B91", f"that is already the order for {card.name}")


def take(state: State, country: Country, option: Option) -> None:
    card, asked = with_id(state.statuses[country], subject(option)), state.asked_first
    state.asked_first = without(asked, card) if card in asked else (*asked, card)
