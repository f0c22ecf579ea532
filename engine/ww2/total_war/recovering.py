"""Effects that get something back for a discarded card (W10, W16)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import DONE, SKIP, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Did, Move
from engine.core.machine import Step, subject
from engine.core.piles import in_id_order, with_id, without
from engine.core.words import between, counted, listed
from engine.ww2 import piles, unseen
from engine.ww2.card import Card
from engine.ww2.costs import PAID
from engine.ww2.countries import Country
from engine.ww2.effects.economy import Score
from engine.ww2.hand import Discard, literal, mark_prompt
from engine.ww2.parts import Effect, Use
from engine.ww2.state import CountryDecision, State

_RECOVERED = Move(Deed.ARRANGE, "B74", "puts {} from its discard pile on its deck")


@dataclass(frozen=True, slots=True)
class TakeBack(Effect):
    """Copies of one card go from the discard pile to the hand, shown."""

    card_id: str
    card_name: str
    most: int

    def text(self) -> str:
        cards = "card" if self.most == 1 else "cards"
        return f"take {between(1, self.most)} {self.card_name} {cards} from your discard pile"

    def copies(self, state: State, country: Country) -> list[Card]:
        pile = piles.discard_pile(state, country)
        return [card for card in pile if card.id == self.card_id][: self.most]

    def possible(self, state: State, use: Use) -> bool:
        return any(card.id == self.card_id for card in unseen.discards(state, use))

    def start(self, state: State, use: Use) -> None:
        state.then(PickHowMany(use.you, self, use))


@dataclass(frozen=True, slots=True)
class PickHowMany(CountryDecision):
    effect: TakeBack
    use: Use

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        most = len(self.effect.copies(state, self.country))
        return tuple(f"choose {number}" for number in range(most, 0, -1))

    def choose(self, state: State, option: Option) -> None:
        for card in self.effect.copies(state, self.country)[: int(subject(option))]:
            piles.take_from_discards(state, card)
            piles.take_into_hand_openly(state, card, piles.TAKEN_BACK)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(Choice(option, f"Take {subject(option)}") for option in options)
        text = f"Take back how many {self.effect.card_name} cards?"
        return Prompt(Asking.LIST, text, choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class BuyBack(Effect):
    """W10"""

    cards: int

    def text(self) -> str:
        return f"you may discard {self.cards} from hand to take this card back"

    def possible(self, state: State, use: Use) -> bool:
        return len(state.hands[use.you]) >= self.cards and use.card in state.played[use.you]

    def start(self, state: State, use: Use) -> None:
        if self.possible(state, use):
            state.then(MayBuyBack(use.you, self.cards, use))


@dataclass(frozen=True, slots=True)
class MayBuyBack(CountryDecision):
    cards: int
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        return "choose keep", "choose pay"

    def choose(self, state: State, option: Option) -> None:
        if option == "choose pay":
            wording = f"Pay {{}} for {literal(self.use.card.name)}."
            payment = Discard(self.country, PAID, wording, "B77", self.cards, self.use)
            state.then(payment, _ReturnToHand(self.use.card))

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        labels = "Leave it in the discard pile", f"Discard {self.cards} to take it back"
        choices = tuple(map(Choice, options, labels))
        return Prompt(Asking.LIST, f"Take {self.use.card.name} back?", choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class _ReturnToHand(Step[State]):
    card: Card

    def run(self, state: State) -> None:
        piles.take_from_discards(state, self.card)
        piles.take_into_hand_openly(state, self.card, piles.TAKEN_BACK)


@dataclass(frozen=True, slots=True)
class _Recover(Step[State]):
    """W10: at random, and seen by their owner alone."""

    country: Country
    cards: int

    secret = True

    def run(self, state: State) -> None:
        pile = in_id_order(piles.discard_pile(state, self.country))
        if taken := state.shuffle(pile)[: self.cards]:
            for card in reversed(taken):
                piles.take_from_discards_unseen(state, card)
                piles.put_on_deck_unseen(state, card)
            state.emit(CardsMoved, self.country.seat, _RECOVERED, taken)


@dataclass(frozen=True, slots=True)
class RecoverAtRandom(Effect):
    among: tuple[Country, ...]
    cards: int = 1

    def text(self) -> str:
        who = listed(country.short for country in self.among)
        cards = "a random discard" if self.cards == 1 else f"{self.cards} random discards"
        return f"{who} each put {cards} on top of their deck"

    def start(self, state: State, use: Use) -> None:
        state.then(*[_Recover(country, self.cards) for country in self.among])


@dataclass(frozen=True, slots=True)
class RecoverAtAllysCost(Effect):
    """W10"""

    ally: Country
    most: int

    def text(self) -> str:
        gain = "you may put as many random discards on top of your deck"
        return f"{self.ally.short} may discard up to {self.most} from hand; {gain}"

    def possible(self, state: State, use: Use) -> bool:
        return bool(state.hands[self.ally])

    def start(self, state: State, use: Use) -> None:
        state.then(DiscardForAlly(self.ally, self.most, use))


@dataclass(frozen=True, slots=True)
class DiscardForAlly(CountryDecision):
    most: int
    use: Use
    given: int = 0

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        hand = dict.fromkeys(state.hands[self.country] if self.given < self.most else ())
        return (*[f"discard {card.id}" for card in hand], DONE) if hand else ()

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            self.skip(state)
            return
        card = with_id(state.hands[self.country], subject(option))
        piles.discard_from_hand(state, card, Move(Deed.DISCARD, "B69", "discards {}"))
        state.then(replace(self, given=self.given + 1))

    def skip(self, state: State) -> None:
        if self.given:
            state.then(MayRecover(self.use.you, self.given, self.use))
        else:
            state.emit(Did, self.seat, Deed.NOTHING, "B69", "discards nothing")

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal(self.use.card.id, "discard a card from your hand, or be done")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        hand = state.hands[self.country]
        most = min(len(hand), self.most - self.given)
        text = f"Discard up to {most}, for {self.use.you.the} to get as many back."
        return mark_prompt(text, options, hand, 0, most, self.use)


@dataclass(frozen=True, slots=True)
class MayRecover(CountryDecision):
    cards: int
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        return "recover", SKIP

    def choose(self, state: State, option: Option) -> None:
        if option != SKIP:
            state.then(_Recover(self.country, self.cards))

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        text = f"Put {counted(self.cards, 'random discard')} on your deck"
        choices = Choice("recover", text), Choice(SKIP, "Take none")
        return Prompt(Asking.LIST, f"{text}?", choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class ScoreDiscarded(Effect):
    """W16: of the cards just discarded, those that score are shown."""

    card_id: str
    card_name: str
    amount: int = 1

    def text(self) -> str:
        return (
            f"show each {self.card_name} among those cards, and {Score(self.amount).text()} for it"
        )

    def _cards(self, state: State, use: Use) -> list[Card]:
        discarded = state.discards[use.you][-use.trigger.discarded :]
        return [card for card in discarded if card.id == self.card_id]

    def possible(self, state: State, use: Use) -> bool:
        return bool(self._cards(state, use))

    def start(self, state: State, use: Use) -> None:
        if cards := tuple(self._cards(state, use)):
            for card in cards:
                state.discards[use.you] = without(state.discards[use.you], card)
            state.played[use.you] += cards
            state.emit(
                CardsMoved, use.you.seat, Move(Deed.SHOW, "B69", "shows {}", openly=True), cards
            )
            Score(self.amount * len(cards)).start(state, use)
