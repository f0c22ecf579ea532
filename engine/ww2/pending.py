"""Cards that have been played or announced, and whose effect is still waiting on the stack.

A reaction cancels or changes such a card by rewriting its waiting step.
"""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import Step, subject
from engine.ww2.card import Card
from engine.ww2.countries import BY_SEAT, Country
from engine.ww2.parts import Effect, Use
from engine.ww2.state import CountryDecision, State


@dataclass(frozen=True, slots=True)
class Do(Step[State]):
    """One part of a card's effect."""

    effect: Effect
    use: Use

    def run(self, state: State) -> None:
        self.effect.start(state, self.use)


@dataclass(frozen=True, slots=True)
class Resolve(Step[State]):
    """A card's whole effect, and then the steps that follow only if it was not cancelled."""

    use: Use
    afterwards: tuple[Step[State], ...] = ()

    def run(self, state: State) -> None:
        use, card = self.use, self.use.card
        assert card.effect is not None
        state.note_carried_out(card)
        state.then(*self.afterwards)
        if card.pick is None or use.picked is not None:  # C1
            card.effect.start(state, use)


def _find(state: State, card: Card) -> tuple[int, Resolve] | None:
    for depth in range(len(state.stack) - 1, -1, -1):
        step = state.stack[depth]
        if isinstance(step, Resolve) and step.use.card is card:
            return depth, step
    return None


def pending_use(state: State, card: Card | None) -> Use | None:
    found = _find(state, card) if card else None
    return found[1].use if found else None


def amend(state: State, use: Use) -> None:
    if found := _find(state, use.card):
        state.stack[found[0]] = Resolve(use, found[1].afterwards)


def cancel(state: State, card: Card) -> None:
    if found := _find(state, card):
        del state.stack[found[0]]


def pending_victims(state: State, card: Card | None) -> tuple[Country, ...]:
    """C1: the targets of an Economic Warfare card that is waiting."""
    use = pending_use(state, card)
    if use is None or use.card.effect is None or (use.card.pick and use.picked is None):
        return ()
    return use.card.effect.victims(state, use)


@dataclass(frozen=True, slots=True)
class PickCountry(CountryDecision):
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        assert self.use.card.pick is not None
        candidates = self.use.card.pick.candidates(state, self.use)
        return tuple(f"country {country.seat}" for country in candidates)

    def choose(self, state: State, option: Option) -> None:
        picked = BY_SEAT[subject(option)]
        state.emit(Did, self.seat, Deed.PICK, "B69", f"picks {picked.the}", Weight.ROUTINE)
        amend(state, self.use._replace(picked=picked))

    def why_not(self, state: State, option: Option) -> Refusal | None:
        card = self.use.card
        assert card.pick is not None
        return Refusal(card.id, f"{card.name} says to {card.pick.text()}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(Choice(option, BY_SEAT[subject(option)].title) for option in options)
        return Prompt(Asking.LIST, "Pick which country?", choices, card=self.use.card.id)
