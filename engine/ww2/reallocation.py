"""Reallocate Resources (B51, B52, T8, T9, W18)."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Move, Weight
from engine.core.machine import subject
from engine.core.piles import ids, with_id, without
from engine.core.words import counted
from engine.ww2 import piles
from engine.ww2.card import AIR_POWER, BASIC, Card, Kind
from engine.ww2.costs import PAID
from engine.ww2.countries import Country
from engine.ww2.hand import Discard, in_kind_order
from engine.ww2.parts import Reallocation
from engine.ww2.state import CountryDecision, Pile, State

_BASIC, _OR_AIR_POWER = frozenset((BASIC,)), frozenset((BASIC, AIR_POWER))
_FETCHED = Move(Deed.TAKE, "B51", "takes {} from its deck", openly=True)
_DECK, _DISCARDS = "choose deck", "choose discards"


def terms(state: State, country: Country) -> Reallocation:
    found = state.edition.reallocation
    for card in state.statuses[country]:
        if card.standing:
            found = card.standing.alter_reallocation(found)
    return found


def _fetchable(state: State) -> frozenset[Kind]:
    edition = state.edition
    return (
        _OR_AIR_POWER
        if edition.total_war and edition.rulings.reallocation_fetches_air_power
        else _BASIC
    )


def _wanted(state: State) -> str:
    return "basic or Air Power card" if AIR_POWER in _fetchable(state) else "basic card"


def _has_one(state: State, pile: Pile) -> bool:
    return not _fetchable(state).isdisjoint(map(attrgetter("kind"), pile))


def text(state: State, country: Country) -> str:
    cost, from_discards = terms(state, country)
    source = "your deck or discard pile" if from_discards else "your deck"
    return f"discard {counted(cost, 'card')} to take any {_wanted(state)} from {source}"


def why_not(state: State, country: Country) -> Refusal | None:
    cost, from_discards = terms(state, country)
    if len(state.hands[country]) < cost:
        return Refusal("B52", f"reallocating costs {counted(cost, 'card')} from your hand")
    if _has_one(state, state.decks[country]):
        return None
    if from_discards and _has_one(state, piles.discard_pile(state, country)):
        return None
    return Refusal("B52", f"your deck has no {_wanted(state)} left to fetch")


def begin(state: State, country: Country) -> None:
    cost, from_discards = terms(state, country)
    state.emit(Did, country.seat, Deed.REALLOCATE, "B51", "reallocates resources", Weight.ACTION)
    payment = Discard(country, PAID, "Pay {} to reallocate.", "B51", cost)
    state.then(payment, PickPile(country) if from_discards else Fetch(country))


@dataclass(frozen=True, slots=True)
class PickPile(CountryDecision):
    """W18"""

    secret = True

    def _offers(self, state: State) -> dict[Option, list[Card]]:
        return {
            option: cards
            for option in (_DECK, _DISCARDS)
            if (cards := Fetch(self.country, option == _DISCARDS).cards(state))
        }

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(self._offers(state))

    def choose(self, state: State, option: Option) -> None:
        state.then(Fetch(self.country, option == _DISCARDS))

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        names = {_DECK: "Your deck", _DISCARDS: "Your discard pile"}
        choices = tuple(
            Choice(option, names[option], detail=", ".join(card.name for card in cards))
            for option, cards in self._offers(state).items()
        )
        return Prompt(Asking.LIST, "Take a card from which pile?", choices)


@dataclass(frozen=True, slots=True)
class Fetch(CountryDecision):
    from_discards: bool = False

    secret = True

    @property
    def _source(self) -> str:
        return "discard pile" if self.from_discards else "deck"

    def cards(self, state: State) -> list[Card]:
        country = self.country
        pile = piles.discard_pile(state, country) if self.from_discards else state.decks[country]
        kinds = _fetchable(state)
        return in_kind_order(tuple({card for card in pile if card.kind in kinds}))

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"take {card.id}" for card in self.cards(state))

    def choose(self, state: State, option: Option) -> None:
        country, card = self.country, with_id(self.cards(state), subject(option))
        if self.from_discards:
            piles.take_from_discards(state, card)
            piles.take_into_hand_openly(state, card, piles.TAKEN_BACK)
        else:
            state.decks[country] = without(state.decks[country], card)
            piles.take_into_hand_openly(state, card, _FETCHED)
            piles.shuffle_deck(state, country)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal(
            "B51", f"only a {_wanted(state)} that is in your {self._source} can be taken"
        )

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = self.cards(state)
        choices = tuple(Choice(f"take {card.id}", f"Take {card.name}", card.id) for card in cards)
        text = f"Take which card from your {self._source}?"
        return Prompt(Asking.CARD, text, choices, pool=ids(cards))
