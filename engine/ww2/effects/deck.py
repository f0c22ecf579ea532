"""Effects on a country's own hand and deck."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import DONE, SKIP, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Did, Move, Weight
from engine.core.machine import Step, subject
from engine.core.piles import ids, with_id, without
from engine.core.words import between, counted
from engine.ww2 import piles, tableau, unseen
from engine.ww2.card import RESPONSE, STATUS, Card, Kind
from engine.ww2.hand import NOT_IN_HAND, distinct, mark_prompt
from engine.ww2.parts import Effect, Use
from engine.ww2.state import CountryDecision, Pile, State

_UNDER_DECK = Move(Deed.ARRANGE, "B74", "puts {} under its deck")


def lay_prompt(
    text: str, cards: list[Card], pool: Pile, use: Use, *, optional: bool = False
) -> Prompt:
    choices = tuple(Choice(f"lay {card.id}", f"Lay {card.name}", card.id) for card in cards)
    if optional:
        choices += (Choice(SKIP, "Lay none"),)
    return Prompt(Asking.CARD, text, choices, use.card.id, pool=ids(pool))


@dataclass(frozen=True, slots=True)
class Draw(Effect):
    cards: int
    optional: bool = False
    in_prelude: bool = False  # Where the text must say which deck it means.

    def text(self) -> str:
        return f"draw {counted(self.cards, 'regular card' if self.in_prelude else 'card')}"

    def possible(self, state: State, use: Use) -> bool:
        return bool(state.decks[use.you])

    def start(self, state: State, use: Use) -> None:
        if self.optional:
            MayDraw(use.you, self.cards, use).run(state)
        else:
            piles.draw(state, use.you, self.cards * use.times)


@dataclass(frozen=True, slots=True)
class MayDraw(CountryDecision):
    cards: int
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        return ("draw", SKIP) if state.decks[self.country] else ()

    def choose(self, state: State, option: Option) -> None:
        if option != SKIP:
            piles.draw(state, self.country, self.cards)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        draw = f"Draw {counted(self.cards, 'card')}"
        choices = Choice("draw", draw), Choice(SKIP, "Draw nothing")
        return Prompt(Asking.LIST, f"{draw}?", choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class DrawTo(Effect):
    hand_size: int

    def text(self) -> str:
        return f"draw until you hold {self.hand_size}"

    def possible(self, state: State, use: Use) -> bool:
        held = len(state.hands[use.you]) - use.card.hand_cost
        return held < self.hand_size and bool(state.decks[use.you])

    def start(self, state: State, use: Use) -> None:
        piles.draw(state, use.you, self.hand_size - len(state.hands[use.you]))


@dataclass(frozen=True, slots=True)
class PutUnderDeck(Effect):
    """Hand cards go under the deck, in the order picked. With no `most`, any number."""

    least: int = 0
    most: int | None = None
    and_redraw: bool = False

    def text(self) -> str:
        number = "any" if self.most is None else between(self.least, self.most)
        cards = f"{number} {'card' if self.most == self.least == 1 else 'cards'}"
        if self.and_redraw:  # It happens in the Prelude, where there are two hands.
            return f"put {cards} from your regular hand under its deck, then draw as many"
        return f"put {cards} from your hand under your deck"

    def possible(self, state: State, use: Use) -> bool:
        return len(state.hands[use.you]) > use.card.hand_cost

    def start(self, state: State, use: Use) -> None:
        state.then(PickForBottom(use.you, self, use))


@dataclass(frozen=True, slots=True)
class PickForBottom(CountryDecision):
    effect: PutUnderDeck
    use: Use
    moved: int = 0

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        hand = state.hands[self.country]
        if not hand or self.moved == self.effect.most:
            return ()
        options = tuple(f"bottom {card.id}" for card in distinct(hand))
        return options if self.moved < self.effect.least else (*options, DONE)

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            self.skip(state)
            return
        card = with_id(state.hands[self.country], subject(option))
        piles.take_from_hand(state, card, openly=False)
        piles.put_under_deck(state, card)
        state.emit(CardsMoved, self.seat, _UNDER_DECK, (card,))
        state.then(replace(self, moved=self.moved + 1))

    def skip(self, state: State) -> None:
        if self.effect.and_redraw:
            piles.draw(state, self.country, self.moved)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        card = self.use.card
        if option.startswith("bottom "):
            return Refusal(card.id, NOT_IN_HAND)
        return Refusal(card.id, f"{card.name} says to {self.effect.text()}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        hand, effect = state.hands[self.country], self.effect
        most = len(hand) if effect.most is None else min(len(hand), effect.most - self.moved)
        least = max(0, effect.least - self.moved)
        text = "Put which cards under your deck" + (" and redraw?" if effect.and_redraw else "?")
        return mark_prompt(text, options, hand, least, most, self.use)


@dataclass(frozen=True, slots=True)
class ReorderTop(Effect):
    cards: int

    def text(self) -> str:
        top = counted(self.cards, "card")
        return f"look at the top {top} of your deck and put them back in any order"

    def possible(self, state: State, use: Use) -> bool:
        return len(state.decks[use.you]) > 1

    def start(self, state: State, use: Use) -> None:
        top = piles.look_at_top(state, use.you, self.cards)
        piles.reorder_top(state, use.you, top)
        state.emit(
            Did,
            use.you.seat,
            Deed.ARRANGE,
            "B74",
            f"arranges the top {counted(len(top), 'card')} of its deck",
        )
        state.then(PickNextOnTop(use.you, len(top), use))


@dataclass(frozen=True, slots=True)
class PickNextOnTop(CountryDecision):
    seen: int
    use: Use
    settled: int = 0

    secret = True

    def _loose(self, state: State) -> Pile:
        return state.decks[self.country][self.settled : self.seen]

    def options(self, state: State) -> tuple[Option, ...]:
        loose = self._loose(state)
        return (*[f"top {card.id}" for card in distinct(loose)], DONE) if len(loose) > 1 else ()

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            return
        loose, settled = self._loose(state), state.decks[self.country][: self.settled]
        card = with_id(loose, subject(option))
        piles.reorder_top(state, self.country, (*settled, card, *without(loose, card)))
        state.then(replace(self, settled=self.settled + 1))

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        loose = self._loose(state)
        text = "Mark cards in the order in which you want to draw them."
        return mark_prompt(text, options, loose, 0, len(loose) - 1, self.use)


@dataclass(frozen=True, slots=True)
class StatusFromTop(Effect):
    cards: int

    def text(self) -> str:
        top = counted(self.cards, "card")
        return f"search the top {top} of your regular deck and lay a Status from them"

    def start(self, state: State, use: Use) -> None:
        piles.look_at_top(state, use.you, self.cards)
        state.then(PickStatus(use.you, self.cards, use), Shuffle(use))


@dataclass(frozen=True, slots=True)
class PickStatus(CountryDecision):
    depth: int
    use: Use

    secret = True

    def _statuses(self, state: State) -> list[Card]:
        return [card for card in state.decks[self.country][: self.depth] if card.kind is STATUS]

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"lay {card.id}" for card in self._statuses(state))

    def choose(self, state: State, option: Option) -> None:
        card = with_id(self._statuses(state), subject(option))
        state.decks[self.country] = without(state.decks[self.country], card)
        tableau.lay(state, card, Weight.EFFECT)

    def skip(self, state: State) -> None:
        state.emit(Did, self.seat, Deed.NOTHING, "B69", "finds no Status")

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal(self.use.card.id, f"lay a Status from among the top {self.depth} cards")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        top = state.decks[self.country][: self.depth]
        return lay_prompt("Lay which Status?", self._statuses(state), top, self.use)


@dataclass(frozen=True, slots=True)
class Shuffle(Step[State]):
    use: Use

    def run(self, state: State) -> None:
        piles.shuffle_deck(state, self.use.you)


@dataclass(frozen=True, slots=True)
class LayFromHand(Effect):
    """C39, W8. In the Prelude the hand is the opening hand."""

    if_laid: Effect | None = None
    kind: Kind = RESPONSE
    hand: str = "regular hand"  # A Prelude card must say which it means.

    def text(self) -> str:
        text = f"lay a {self.kind.label} from your {self.hand}"
        return f"{text}; if you do, {self.if_laid.text()}" if self.if_laid else text

    def possible(self, state: State, use: Use) -> bool:
        return unseen.spare_cards(state, use) > use.card.hand_cost and any(
            card.kind is self.kind and card is not use.card for card in unseen.hand(state, use)
        )

    def start(self, state: State, use: Use) -> None:
        state.then(PickToLay(use.you, self, use))


@dataclass(frozen=True, slots=True)
class PickToLay(CountryDecision):
    effect: LayFromHand
    use: Use

    secret = True

    def _cards(self, state: State) -> list[Card]:
        return [card for card in state.hands[self.country] if card.kind is self.effect.kind]

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"lay {card.id}" for card in self._cards(state))

    def choose(self, state: State, option: Option) -> None:
        card = with_id(self._cards(state), subject(option))
        piles.take_from_hand(state, card, openly=card.kind is STATUS)
        tableau.lay(state, card, Weight.EFFECT)
        if self.effect.if_laid:
            self.effect.if_laid.start(state, self.use)

    def skip(self, state: State) -> None:
        state.emit(Did, self.seat, Deed.NOTHING, "B69", f"has no {self.effect.kind.label} to lay")

    def why_not(self, state: State, option: Option) -> Refusal | None:
        kind, hand = self.effect.kind.label, self.effect.hand
        return Refusal(self.use.card.id, f"only a {kind} from your {hand} can be laid")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        text = f"Lay which {self.effect.kind.label}?"
        return lay_prompt(text, self._cards(state), state.hands[self.country], self.use)
