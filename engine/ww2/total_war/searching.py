"""Effects that take cards out of a deck or a discard pile (W8 to W10)."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from engine.core.contract import DONE, SKIP, Asking, Choice, Option, Prompt
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Move, Weight
from engine.core.machine import Step, subject
from engine.core.piles import in_id_order, with_id, without
from engine.core.words import counted, listed
from engine.ww2 import piles, tableau
from engine.ww2.card import RESPONSE, STATUS, Card, Effect, Use
from engine.ww2.costs import PAID
from engine.ww2.countries import Country
from engine.ww2.effects.deck import Shuffle, lay_prompt
from engine.ww2.effects.economy import Score
from engine.ww2.events import Did
from engine.ww2.hand import Discard, in_kind_order, mark_prompt
from engine.ww2.state import CountryDecision, State

_SEARCHED = Move("takes {} from its deck")
_RECOVERED = Move("puts {} from its discard pile on its deck")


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
            state.emit(Did, self.country, "lays nothing")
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
        prompt = lay_prompt(text, cards, tuple(cards), self.use)
        return replace(prompt, choices=prompt.choices + (Choice(SKIP, "Lay none"),) * self.optional)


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
        return bool(self._decision(use).cards(state))

    def start(self, state: State, use: Use) -> None:
        state.then(self._decision(use))


@dataclass(frozen=True, slots=True)
class SearchDeck(Effect):
    """W9"""

    most: int

    def text(self) -> str:
        return (
            f"take 1 or {self.most} cards of your choice from your deck, then discard 1 from hand"
        )

    def possible(self, state: State, use: Use) -> bool:
        return bool(state.decks[use.you])

    def start(self, state: State, use: Use) -> None:
        discard = Discard(use.you, Move("discards {}"), "Now discard {}.", "W9", 1, use)
        state.then(PickFromDeck(use.you, use, self.most), Shuffle(use), discard)


@dataclass(frozen=True, slots=True)
class PickFromDeck(CountryDecision):
    use: Use
    left: int
    begun: bool = False

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        cards = in_id_order(set(state.decks[self.country])) if self.left else []
        return tuple(f"take {card.id}" for card in cards) + (DONE,) * (self.begun and bool(cards))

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


@dataclass(frozen=True, slots=True)
class TakeBack(Effect):
    """Copies of one card go from the discard pile to the hand, shown."""

    card_id: str
    card_name: str
    most: int

    def text(self) -> str:
        return f"take 1 or {self.most} {self.card_name} cards from your discard pile"

    def copies(self, state: State, country: Country) -> list[Card]:
        pile = piles.discard_pile(state, country)
        return [card for card in pile if card.id == self.card_id][: self.most]

    def possible(self, state: State, use: Use) -> bool:
        return bool(self.copies(state, use.you))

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
            wording = f"Pay {{}} for {self.use.card.name}."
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

    def text(self) -> str:
        who = listed(country.short for country in self.among)
        return f"{who} each put a random discard on top of their deck"

    def start(self, state: State, use: Use) -> None:
        state.then(*[_Recover(country, 1) for country in self.among])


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
        piles.discard_from_hand(state, card, Move("discards {}"))
        state.then(replace(self, given=self.given + 1))

    def skip(self, state: State) -> None:
        if self.given:
            state.then(MayRecover(self.use.you, self.given, self.use))
        else:
            state.emit(Did, self.country, "discards nothing")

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

    def text(self) -> str:
        return f"show each {self.card_name} among those cards, and score 1 point for it"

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
            state.emit(CardsMoved, use.you.seat, Move("shows {}", openly=True), cards)
            Score(len(cards)).start(state, use)
