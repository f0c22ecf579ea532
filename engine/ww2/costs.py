"""What cards cost to use (B76, B77, P30)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import Asking, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Move, Weight
from engine.core.machine import subject
from engine.core.piles import ids, with_id
from engine.core.words import counted, one, stopped
from engine.ww2 import pieces, unseen
from engine.ww2.events import Verb
from engine.ww2.hand import Discard, literal
from engine.ww2.parts import Cost, Use
from engine.ww2.piles import PAID_FROM_DECK, discard_from_deck, discard_from_hand
from engine.ww2.places import lift_choices
from engine.ww2.spaces import IDS, LAND, SPACE, Space, members
from engine.ww2.state import CountryDecision, State

PAID = Move(Deed.PAY, "B77", "pays with {}", weight=Weight.ROUTINE)


@dataclass(frozen=True, slots=True)
class FromDeck(Cost):
    cards: int

    def text(self) -> str:
        return f"{counted(self.cards, 'card')} from your deck"

    def start(self, state: State, use: Use) -> None:
        discard_from_deck(state, use.you, self.cards, PAID_FROM_DECK)


@dataclass(frozen=True, slots=True)
class FromHand(Cost):
    cards: int

    @property
    def hand_cards(self) -> int:
        return self.cards

    def text(self) -> str:
        return f"{counted(self.cards, 'card')} from hand"

    def start(self, state: State, use: Use) -> None:
        wording = stopped(f"Pay {{}} for {literal(use.card.name)}")
        state.then(Discard(use.you, PAID, wording, "B77", self.cards, use))


@dataclass(frozen=True, slots=True)
class ThisCard(Cost):
    """One named card from the hand. It is shown (B97)."""

    card_id: str
    name: str

    secret = True
    hand_cards = 1

    def text(self) -> str:
        return one(self.name)

    def payable(self, state: State, use: Use) -> bool:
        return self.card_id in ids(unseen.hand(state, use))

    def start(self, state: State, use: Use) -> None:
        card = with_id(state.hands[use.you], self.card_id)
        discard_from_hand(state, card, PAID._replace(openly=True))


@dataclass(frozen=True, slots=True)
class AnArmy(Cost):
    """C30: an army from the board, and one that the card's effect can do without."""

    def text(self) -> str:
        return "an army from the map"

    def payable(self, state: State, use: Use) -> bool:
        return bool(_spare_armies(state, use))

    def start(self, state: State, use: Use) -> None:
        state.then(_GiveUpArmy(use.you, use))


def _spare_armies(state: State, use: Use) -> list[Space]:
    effect, trial = use.card.effect, state.copy()
    assert effect is not None
    spare = []
    for space in members(state.board.pieces[use.you] & LAND):
        trial.board = state.board.without_piece(use.you, space)
        if effect.has_target(trial, use):
            spare.append(space)
    return spare


@dataclass(frozen=True, slots=True)
class _GiveUpArmy(CountryDecision):
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"lift {IDS[space]}" for space in _spare_armies(state, self.use))

    def choose(self, state: State, option: Option) -> None:
        pieces.give_up(
            state, self.country, SPACE[subject(option)], Verb(Deed.LOSE_PIECE, "B77", "gives up")
        )

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal("C30", "give up one of your armies without which the build is still legal")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = lift_choices(state, self.country, options)
        return Prompt(Asking.PLACE, "Give up which army?", choices, self.use.card.id)
