"""Ersatz Goods fits no pattern: it uses a Status from the discard pile (C29)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.core.contract import Asking, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Weight
from engine.core.machine import subject
from engine.core.piles import ids, in_id_order, with_id
from engine.core.words import listed
from engine.ww2 import pending, piles, reactions, unseen
from engine.ww2.card import STATUS, Card
from engine.ww2.events import Shown, Verb
from engine.ww2.parts import Cost, Effect, Use, When
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Window


def _borrowing(use: Use, status: Card) -> Use | None:
    """The use of this Status in the present window, if it has one there."""
    if status.kind is not STATUS or status.when is None:
        return None
    trigger = use.trigger
    if trigger.window is Window.VICTORY_START:
        trigger = trigger._replace(window=Window.SCORING)
    if trigger.window not in status.when.windows:
        return None
    return Use(status, use.you, trigger, lucky=use.lucky)


@dataclass(frozen=True, slots=True)
class WhenAStatusCould(When):
    moments: tuple[Window, ...] = (
        Window.TURN_START,
        Window.INSTEAD_OF_PLAYING,
        Window.VICTORY_START,
        Window.WAS_BUILT,
        Window.BATTLED,
        Window.HAS_BATTLED,
        Window.CARD_PLAYED,
    )

    answers_others = False

    @property
    def windows(self) -> tuple[Window, ...]:
        return self.moments

    def text(self) -> str:
        return "when a Status in your discard pile could be used"

    def fits(self, state: State, use: Use) -> bool:
        # Every Status that is not on the table: where it really lies is a secret.
        you = use.you
        for card in state.hands[you] + state.decks[you] + piles.discard_pile(state, you):
            if (
                card.kind is STATUS
                and card.when
                and (borrowed := _borrowing(use, card))
                and card.when.fits(state, borrowed)
            ):
                return True
        return False


def following(cards: Iterable[Card]) -> WhenAStatusCould:
    """Its trigger in a deck whose Statuses a box may have given other moments."""
    whens = (card.when for card in cards if card.kind is STATUS and card.when)
    windows = {window for when in whens for window in when.windows}
    return WhenAStatusCould(tuple(sorted(windows - {Window.SCORING} | {Window.VICTORY_START})))


@dataclass(frozen=True, slots=True)
class UseDiscardedStatus(Effect):
    draws_on_discards = True

    def text(self) -> str:
        return "use that Status once, even if you have only just paid it"

    def can_draw_on(self, state: State, use: Use, card: Card) -> bool:
        borrowed = _borrowing(use, card)
        return borrowed is not None and reactions.obstacle(state, borrowed) is None

    def _within_reach(self, state: State, use: Use) -> Iterator[Card]:
        pile = unseen.hand(state, use) + unseen.discards(state, use)
        return (card for card in pile if self.can_draw_on(state, use, card))

    def gist(self, state: State, use: Use) -> str:
        names = sorted(card.name for card in self._within_reach(state, use))
        return f"use {listed(names, 'or')} once"

    def possible(self, state: State, use: Use) -> bool:
        return any(self._within_reach(state, use))

    def start(self, state: State, use: Use) -> None:
        status = use.borrowed
        if status and status.effect and (borrowed := _borrowing(use, status)):
            state.then(*reactions.taking_effect(borrowed))


@dataclass(frozen=True, slots=True)
class ThatStatusCost(Cost):
    def text(self) -> str:
        return "what the Status costs"

    def start(self, state: State, use: Use) -> None:
        state.then(NameStatus(use.you, use))


@dataclass(frozen=True, slots=True)
class NameStatus(CountryDecision):
    use: Use

    secret = True

    def _statuses(self, state: State) -> list[Card]:
        pile = in_id_order(piles.discard_pile(state, self.country))
        return [card for card in pile if UseDiscardedStatus().can_draw_on(state, self.use, card)]

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"use {card.id}" for card in self._statuses(state))

    def choose(self, state: State, option: Option) -> None:
        status = with_id(self._statuses(state), subject(option))
        piles.take_from_discards(state, status)
        state.played[self.country] += (status,)
        state.emit(Shown, status, Verb(Deed.USE, "B69", "borrows"), Weight.EFFECT)
        pending.amend(state, self.use._replace(borrowed=status))
        state.then(*[reactions.Pay(cost, self.use) for cost in status.costs])

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal("C29", "name a Status in your discard pile that could be used now")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        statuses = self._statuses(state)
        choices = tuple(reactions.use_choice(state, card, self.use.trigger) for card in statuses)
        return Prompt(
            Asking.CARD, "Use which Status?", choices, self.use.card.id, pool=ids(statuses)
        )
