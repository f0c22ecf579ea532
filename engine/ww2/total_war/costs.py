"""What Total War's cards cost (B77, B97)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Weight
from engine.core.machine import subject
from engine.core.piles import ids, with_id
from engine.core.words import listed, one
from engine.ww2 import tableau, unseen
from engine.ww2.card import Card, Kind
from engine.ww2.costs import PAID
from engine.ww2.events import Shown, Verb
from engine.ww2.hand import distinct, mark_prompt
from engine.ww2.parts import Cost, Use
from engine.ww2.piles import discard_from_hand
from engine.ww2.state import CountryDecision, State
from engine.ww2.total_war.air_cover import SpendAirForce


@dataclass(frozen=True, slots=True)
class ShownFromHand(Cost):
    """One card of a kind, or one with any of these names."""

    kind: Kind | None = None
    names: tuple[str, ...] = ()

    secret = True
    hand_cards = 1

    def text(self) -> str:
        return (
            f"{one(self.kind.label)} card from hand" if self.kind else one(listed(self.names, "or"))
        )

    def cards(self, state: State, use: Use) -> list[Card]:
        hand = [card for card in distinct(unseen.hand(state, use)) if card is not use.card]
        return [card for card in hand if card.kind is self.kind or card.name in self.names]

    def payable(self, state: State, use: Use) -> bool:
        return bool(self.cards(state, use))

    def start(self, state: State, use: Use) -> None:
        state.then(PayShown(use.you, self, use))


@dataclass(frozen=True, slots=True)
class PayShown(CountryDecision):
    cost: ShownFromHand
    use: Use

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"discard {card.id}" for card in self.cost.cards(state, self.use))

    def choose(self, state: State, option: Option) -> None:
        card = with_id(state.hands[self.country], subject(option))
        discard_from_hand(state, card, PAID._replace(openly=True))

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal("B77", f"{self.use.card.name} costs {self.cost.text()}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        text = f"Pay {self.cost.text()}. It is shown."
        return mark_prompt(text, options, state.hands[self.country], 1, 1, self.use)


@dataclass(frozen=True, slots=True)
class AStatus(Cost):
    def text(self) -> str:
        return "a Status from your table"

    def payable(self, state: State, use: Use) -> bool:
        return bool(state.statuses[use.you])

    def start(self, state: State, use: Use) -> None:
        state.then(GiveUpStatus(use.you, use))


@dataclass(frozen=True, slots=True)
class GiveUpStatus(CountryDecision):
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"give_up {card.id}" for card in state.statuses[self.country])

    def choose(self, state: State, option: Option) -> None:
        card = with_id(state.statuses[self.country], subject(option))
        tableau.discard_from_table(state, card)
        state.emit(Shown, card, Verb(Deed.LOSE_CARDS, "B77", "gives up"), Weight.EFFECT)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal(self.use.card.id, "give up one of the Statuses on your table")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = state.statuses[self.country]
        choices = tuple(
            Choice(f"give_up {card.id}", f"Give up {card.name}", card.id) for card in cards
        )
        return Prompt(
            Asking.CARD, "Give up which Status?", choices, self.use.card.id, pool=ids(cards)
        )


@dataclass(frozen=True, slots=True)
class AnAirForce(Cost):
    def text(self) -> str:
        return "an air force from the map"

    def payable(self, state: State, use: Use) -> bool:
        return bool(state.board.air[use.you])

    def start(self, state: State, use: Use) -> None:
        state.then(SpendAirForce(use.you, use.you, state.board.air[use.you], use))
