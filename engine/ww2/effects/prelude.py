"""Effects on Prelude cards."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from engine.core.contract import DONE, SKIP, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Did
from engine.core.machine import subject
from engine.core.piles import in_id_order, with_id, without
from engine.core.words import counted, listed
from engine.prelude import actions
from engine.prelude.procedure import Play
from engine.ww2.card import Card
from engine.ww2.countries import ALLIES, AXIS, Country
from engine.ww2.effects.deck import lay_prompt
from engine.ww2.effects.placing import Build
from engine.ww2.parts import YOU, Effect, Party, Use
from engine.ww2.pending import Do
from engine.ww2.selectors import adjective
from engine.ww2.spaces import Space
from engine.ww2.state import CountryDecision, Pile, State

GIVE_UP: Option = "give_up_top"


@dataclass(frozen=True, slots=True)
class MillPrelude(Effect):
    """P24, P25"""

    among: tuple[Party, ...]
    cards: int

    def text(self) -> str:
        if self.among == (YOU,):
            return f"discard {self.cards} from your Prelude deck"
        if self.among in (AXIS, ALLIES):
            who = f"each {adjective(self.among)} country"
            return f"{who} discards {self.cards} from its Prelude deck"
        who = listed(party.short for party in self.among)
        if len(self.among) > 1:
            return f"{who} each discard {self.cards} from their Prelude decks"
        return f"{who} discards {self.cards} from its Prelude deck"

    def start(self, state: State, use: Use) -> None:
        for party in self.among:
            actions.discard_top(state, use.country(party), self.cards * use.times, actions.LOST)


@dataclass(frozen=True, slots=True)
class BuildForPreludeCard(Build):
    """C31: the card is paid only if the piece is built."""

    cards: int = field(default=1, kw_only=True)

    def text(self) -> str:
        return f"discard {self.cards} from your Prelude deck to {Build.text(self)}"

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        actions.discard_top(state, use.you, self.cards, actions.SPENT)
        Build.hit(self, state, use, space, country)


@dataclass(frozen=True, slots=True)
class GiveUpPreludeCards(Effect):
    """The owner sees each card before he decides. They never come from the regular deck (P25)."""

    most: int
    for_each: Effect

    def text(self) -> str:
        return f"discard up to {self.most} from your Prelude deck; for each, {self.for_each.text()}"

    def start(self, state: State, use: Use) -> None:
        state.then(GiveUpTop(use.you, self, use))


@dataclass(frozen=True, slots=True)
class GiveUpTop(CountryDecision):
    effect: GiveUpPreludeCards
    use: Use
    given: int = 0

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        more = self.given < self.effect.most and state.prelude.decks[self.country]
        return (GIVE_UP, DONE) if more else ()

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            self.skip(state)
            return
        actions.discard_top(state, self.country, 1, actions.SPENT)
        state.then(replace(self, given=self.given + 1))

    def skip(self, state: State) -> None:
        if self.given:
            state.then(Do(self.effect.for_each, self.use._replace(times=self.given)))

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        top = state.prelude.decks[self.country][0]
        text = f"Discard the top card too? {self.given} of {self.effect.most} so far."
        if not self.given:
            text = f"Discard the top card for it? Up to {self.effect.most}."
        choices = (
            Choice(DONE, "Discard no more"),
            Choice(GIVE_UP, f"Discard {top.name}", top.id, detail=self.effect.for_each.text()),
        )
        return Prompt(Asking.CARD, text, choices, self.use.card.id, pool=(top.id,))


@dataclass(frozen=True, slots=True)
class PlayPreludeTop(Effect):
    """P23, C33: each is played in full before the next is touched."""

    cards: int = 1

    def text(self) -> str:
        which = "card" if self.cards == 1 else f"{self.cards} cards"
        return f"play the top {which} of your Prelude deck"

    def start(self, state: State, use: Use) -> None:
        state.then(
            *[Play(use.you, use.you.seat, from_hand=False, because_of=use.card)] * self.cards
        )


@dataclass(frozen=True, slots=True)
class PlayPreludeHand(Effect):
    """P23"""

    def text(self) -> str:
        return "play a card from your Prelude hand"

    def start(self, state: State, use: Use) -> None:
        state.then(Play(use.you, use.you.seat, from_deck=False, optional=True, because_of=use.card))


@dataclass(frozen=True, slots=True)
class Arm(Effect):
    """Lay Armaments from a Prelude pile. A deck that was searched is shuffled (C32)."""

    cards: int
    from_deck: bool = False
    optional: bool = False

    def text(self) -> str:
        number = "an Armament" if self.cards == 1 else counted(self.cards, "Armament")
        if self.from_deck:
            return f"search your Prelude deck and lay {number} from it"
        return f"lay {number} from your Prelude discard pile"

    def start(self, state: State, use: Use) -> None:
        state.then(PickArmament(use.you, self, use, self.cards))


@dataclass(frozen=True, slots=True)
class PickArmament(CountryDecision):
    effect: Arm
    use: Use
    left: int

    secret = True

    def _piles(self, state: State) -> list[Pile]:
        return state.prelude.decks if self.effect.from_deck else state.prelude.discards

    def _armaments(self, state: State) -> list[Card]:
        return in_id_order(card for card in self._piles(state)[self.country] if card.is_armament)

    def options(self, state: State) -> tuple[Option, ...]:
        options = tuple(f"lay {card.id}" for card in self._armaments(state))
        # Asked even with nothing to lay, or others would learn that from the silence.
        return (*options, SKIP) if self.effect.optional else options

    def choose(self, state: State, option: Option) -> None:
        if option == SKIP:
            self.skip(state)
            return
        country, piles = self.country, self._piles(state)
        card = with_id(piles[country], subject(option))
        piles[country] = without(piles[country], card)
        state.prelude.armaments[country] += (card,)
        state.emit(CardsMoved, self.seat, actions.ARMED, (card,))
        if self.left > 1:
            state.then(replace(self, left=self.left - 1))
        else:
            self._finish(state)

    def skip(self, state: State) -> None:
        if self.left == self.effect.cards:
            state.emit(Did, self.seat, Deed.NOTHING, "P29", "lays no Armament")
        self._finish(state)

    def _finish(self, state: State) -> None:
        if self.effect.from_deck:
            decks = state.prelude.decks
            decks[self.country] = state.shuffle(decks[self.country])

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal(self.use.card.id, f"{self.use.card.name} says to {self.effect.text()}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = self._armaments(state)
        more = f" {self.left} to go." if self.left > 1 else ""
        text = f"Lay which Armament?{more}" if cards else "You have no discarded Armament to lay."
        return lay_prompt(text, cards, tuple(cards), self.use, optional=self.effect.optional)
