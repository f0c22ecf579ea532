"""Effects that pick a card out of a deck or a discard pile (W8, W9)."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from engine.core.contract import DONE, SKIP, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Did, Move, Weight
from engine.core.machine import subject
from engine.core.piles import in_id_order, with_id, without
from engine.core.words import between
from engine.ww2 import piles, tableau, unseen
from engine.ww2.card import RESPONSE, STATUS, Card
from engine.ww2.effects.deck import Shuffle, lay_prompt
from engine.ww2.hand import Discard, in_kind_order, mark_prompt
from engine.ww2.parts import Effect, Use
from engine.ww2.state import CountryDecision, State

_SEARCHED = Move(Deed.TAKE, "B74", "takes {} from its deck")


@dataclass(frozen=True, slots=True)
class PickFromPile(CountryDecision):
    """Lay a Status from the deck, or a Response from the discard pile."""

    use: Use
    from_deck: bool
    optional: bool

    secret = True

    @property
    def _wanted(self) -> str:
        return "Status from your deck" if self.from_deck else "Response from your discard pile"

    def cards(self, state: State) -> list[Card]:
        if self.from_deck:
            return in_id_order(card for card in state.decks[self.country] if card.kind is STATUS)
        pile = piles.discard_pile(state, self.country)
        return in_id_order(card for card in pile if card.kind is RESPONSE)

    def options(self, state: State) -> tuple[Option, ...]:
        options = tuple(f"lay {card.id}" for card in self.cards(state))
        # Asked even with nothing to lay, or others would learn that from the silence.
        return (*options, SKIP) if self.optional else options

    def choose(self, state: State, option: Option) -> None:
        if option == SKIP:
            state.emit(Did, self.seat, Deed.NOTHING, "B69", "lays nothing")
            return
        card = with_id(self.cards(state), subject(option))
        if self.from_deck:
            state.decks[self.country] = without(state.decks[self.country], card)
        else:
            piles.take_from_discards_unseen(state, card, RESPONSE)
        tableau.lay(state, card, Weight.EFFECT)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal(self.use.card.id, f"only a {self._wanted} can be laid")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = self.cards(state)
        text = f"Lay which {self._wanted}?" if cards else f"You have no {self._wanted} to lay."
        return lay_prompt(text, cards, tuple(cards), self.use, optional=self.optional)


@dataclass(frozen=True, slots=True)
class StatusFromDeck(Effect):
    def text(self) -> str:
        return "search your deck and lay a Status from it"

    def possible(self, state: State, use: Use) -> bool:
        return any(card.kind is STATUS for card in state.decks[use.you])

    def start(self, state: State, use: Use) -> None:
        state.then(PickFromPile(use.you, use, from_deck=True, optional=True), Shuffle(use))


@dataclass(frozen=True, slots=True)
class ResponseFromDiscards(Effect):
    def text(self) -> str:
        return "lay a Response from your discard pile"

    def _decision(self, use: Use) -> PickFromPile:
        return PickFromPile(use.you, use, from_deck=False, optional=use.you is not use.card.owner)

    def possible(self, state: State, use: Use) -> bool:
        if use.you is not use.card.owner:  # W8: the offer must tell nothing of a teammate's pile.
            return bool(piles.discard_pile(state, use.you))
        return any(card.kind is RESPONSE for card in unseen.discards(state, use))

    def start(self, state: State, use: Use) -> None:
        state.then(self._decision(use))


@dataclass(frozen=True, slots=True)
class SearchDeck(Effect):
    """W9"""

    most: int
    discards: int = 1

    def text(self) -> str:
        cards = "card" if self.most == 1 else "cards"
        taking = f"take {between(1, self.most)} {cards} of your choice from your deck"
        return f"{taking}, then discard {self.discards} from hand"

    def possible(self, state: State, use: Use) -> bool:
        return bool(state.decks[use.you])

    def start(self, state: State, use: Use) -> None:
        discard = Discard(
            use.you,
            Move(Deed.DISCARD, "W9", "discards {}"),
            "Now discard {}.",
            "W9",
            self.discards,
            use,
        )
        state.then(PickFromDeck(use.you, use, self.most), Shuffle(use), discard)


@dataclass(frozen=True, slots=True)
class PickFromDeck(CountryDecision):
    use: Use
    left: int
    begun: bool = False

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        cards = in_id_order(set(state.decks[self.country])) if self.left else []
        takes = tuple(f"take {card.id}" for card in cards)
        return (*takes, DONE) if self.begun and takes else takes

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            return
        country = self.country
        card = with_id(state.decks[country], subject(option))
        state.decks[country] = without(state.decks[country], card)
        piles.forget_deck(state, country)
        state.hands[country] += (card,)
        state.emit(CardsMoved, self.seat, _SEARCHED, (card,))
        state.then(PickFromDeck(country, self.use, self.left - 1, begun=True))

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal("W9", "take a card that is in your deck")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        copies = Counter(in_kind_order(state.decks[self.country]))
        pool = tuple(card for card, count in copies.items() for _ in range(min(count, self.left)))
        most, text = min(self.left, len(pool)), "Take which cards from your deck?"
        return mark_prompt(text, options, pool, int(not self.begun), most, self.use)
