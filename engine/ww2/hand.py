"""Decisions that give up cards from the hand, one at a time."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import DONE, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Move
from engine.core.machine import Step, subject
from engine.core.piles import ids, in_id_order, with_id
from engine.core.words import counted
from engine.ww2.card import Card, Kind
from engine.ww2.countries import Country
from engine.ww2.parts import Use
from engine.ww2.piles import discard_from_hand, discard_pile, pay_in_points
from engine.ww2.state import CountryDecision, Pile, State

NOT_IN_HAND = "that card is not in your hand"
_KIND_ORDER = {kind: place for place, kind in enumerate(Kind)}


def in_kind_order(pile: Pile) -> list[Card]:
    """As a player would sort them. It says nothing of where they were."""
    return sorted(in_id_order(pile), key=lambda card: _KIND_ORDER[card.kind])


def literal(name: str) -> str:
    """A card's name, fit for the `wording` of a `Discard`."""
    return name.replace("{", "{{").replace("}", "}}")


def distinct(pile: Pile) -> list[Card]:
    return list(dict.fromkeys(pile))


def mark_prompt(
    text: str, options: tuple[Option, ...], pool: Pile, least: int, most: int, use: Use | None
) -> Prompt:
    choices = tuple(_mark_choice(option, pool) for option in options)
    card = use.card.id if use else None
    return Prompt(Asking.MARK, text, choices, card, pool=ids(pool), least=least, most=most)


_VERBS = {
    "discard": "Discard {}",
    "bottom": "Put {} under your deck",
    "top": "Put {} next",
    "take": "Take {}",
}


def _mark_choice(option: Option, pool: Pile) -> Choice:
    if not subject(option):
        return Choice(option, option.capitalize())
    card = with_id(pool, subject(option))
    return Choice(option, _VERBS[option.split()[0]].format(card.name), card=card.id)


@dataclass(frozen=True, slots=True)
class Discard(CountryDecision):
    """Discard `left` cards, or all that there are (B78). With no number, any or none (B60)."""

    move: Move
    wording: str  # The prompt; `{}` stands for the number of cards.
    rule: str
    left: int | None = None
    paying_for: Use | None = None

    secret = True

    def _allowed(self, state: State) -> list[Card]:
        hand, use = distinct(state.hands[self.country]), self.paying_for
        effect = use.card.effect if use else None
        if use is None or effect is None or not effect.draws_on_discards or self.left != 1:
            return hand
        # C11, C29: the last card paid must serve the effect, if no card in the pile does.
        if any(effect.can_draw_on(state, use, card) for card in discard_pile(state, self.country)):
            return hand
        return [card for card in hand if effect.can_draw_on(state, use, card)]

    def run(self, state: State) -> None:
        hand = state.hands[self.country]
        if self.left is None or self.left < len(hand):
            CountryDecision.run(self, state)
            return
        # Everyone can see that the whole hand must go, so not asking gives nothing away.
        for card in hand:
            discard_from_hand(state, card, self.move)

    def options(self, state: State) -> tuple[Option, ...]:
        options = [f"discard {card.id}" for card in self._allowed(state)]
        if options and self.left is None:
            options.append(DONE)
        return tuple(options)

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            return
        discard_from_hand(state, with_id(state.hands[self.country], subject(option)), self.move)
        # Asked again at once, not by the stack, so that several countries can do this together.
        if self.left is None:
            self.run(state)
        elif self.left > 1:
            replace(self, left=self.left - 1).run(state)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if not option.startswith("discard "):
            if self.left is None:
                return Refusal(self.rule, "you may only discard cards now, or be done")
            return Refusal(self.rule, f"{counted(self.left, 'more card')} must be discarded first")
        if self.paying_for and subject(option) in ids(state.hands[self.country]):
            card = self.paying_for.card
            return Refusal(card.id, f"{card.name} would find no card to use in your discard pile")
        return Refusal(self.rule, NOT_IN_HAND)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        hand = state.hands[self.country]
        most = len(hand) if self.left is None else min(self.left, len(hand))
        text = self.wording.format(counted(most, "card"))
        least = 0 if self.left is None else most
        return mark_prompt(text, options, hand, least, most, self.paying_for)


def pay_from_hand(state: State, country: Country, missing: int) -> None:
    """B75 as the FAQ has it: the hand stands in for the deck, and only then do points."""
    state.then(_CoverDeck(country, missing))


@dataclass(frozen=True, slots=True)
class _CoverDeck(Step[State]):
    country: Country
    missing: int

    def run(self, state: State) -> None:
        cards = min(self.missing, len(state.hands[self.country]))
        if cards < self.missing:
            pay_in_points(state, self.country, self.missing - cards)
        if cards:
            move = Move(Deed.LOSE_CARDS, "B75", "discards {} from hand, since its deck is empty")
            wording = "Your deck is empty. Discard {} instead."
            state.then(Discard(self.country, move, wording, "B75", cards))
