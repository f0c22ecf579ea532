"""Effects that play, use, cancel or move other cards."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import SKIP, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Did, Move, Weight
from engine.core.machine import subject
from engine.core.piles import ids, in_id_order, with_id
from engine.core.words import one
from engine.ww2 import pending, piles, playing, tableau, unseen
from engine.ww2.card import Card
from engine.ww2.countries import Country
from engine.ww2.events import Shown, Verb
from engine.ww2.hand import distinct
from engine.ww2.parts import Effect, Use
from engine.ww2.state import CountryDecision, Pile, State

_LOST_FACE_DOWN = Move(Deed.LOSE_CARDS, "B78", "loses {} from its table", "Response")


def _that_card(use: Use) -> Card:
    assert use.trigger.card is not None
    return use.trigger.card


@dataclass(frozen=True, slots=True)
class Cancel(Effect):
    """B90"""

    def text(self) -> str:
        return "that card has no effect"

    def possible(self, state: State, use: Use) -> bool:
        return pending.pending_use(state, _that_card(use)) is not None

    def start(self, state: State, use: Use) -> None:
        pending.cancel(state, _that_card(use))
        state.emit(
            Did, use.you.seat, Deed.CANCEL, _that_card(use).rule, f"cancels {_that_card(use).name}"
        )


@dataclass(frozen=True, slots=True)
class DiscardIt(Effect):
    """C13: the card that was used leaves the table."""

    def text(self) -> str:
        return "it is discarded"

    def possible(self, state: State, use: Use) -> bool:
        return tableau.lies_on_table(state, _that_card(use))

    def start(self, state: State, use: Use) -> None:
        if self.possible(state, use):
            tableau.discard_from_table(state, _that_card(use))
            state.emit(Shown, _that_card(use), Verb(Deed.LOSE_CARDS, "B78", "loses"), Weight.EFFECT)


@dataclass(frozen=True, slots=True)
class ReturnToDeck(Effect):
    """C12: the card just played leaves the discard pile. Its effect still happens."""

    on_top: bool

    def text(self) -> str:
        text = "put it on top of your deck" if self.on_top else "shuffle it back into your deck"
        return f"{text}; it still takes effect"

    def possible(self, state: State, use: Use) -> bool:
        return _that_card(use) in state.played[use.you]

    def start(self, state: State, use: Use) -> None:
        card = _that_card(use)
        piles.take_from_discards(state, card)
        piles.put_on_deck_openly(state, card)
        if not self.on_top:
            piles.shuffle_deck(state, use.you)
        where = "on top of" if self.on_top else "back into"
        state.emit(Did, use.you.seat, Deed.ARRANGE, "B74", f"puts {card.name} {where} its deck")


@dataclass(frozen=True, slots=True)
class DiscardRandomResponse(Effect):
    """B97, B98"""

    victim: Country

    def text(self) -> str:
        return f"discard {one(self.victim.adjective)} Response from the table, at random and unseen"

    def possible(self, state: State, use: Use) -> bool:
        return bool(state.responses[self.victim])

    def start(self, state: State, use: Use) -> None:
        if self.possible(state, use):
            card = state.shuffle(state.responses[self.victim])[0]
            tableau.discard_from_table(state, card, openly=False)
            state.emit(CardsMoved, self.victim.seat, _LOST_FACE_DOWN, (card,))


@dataclass(frozen=True, slots=True)
class PlayFromHand(Effect):
    """B73, C19"""

    def text(self) -> str:
        return "play a card from your hand"

    def possible(self, state: State, use: Use) -> bool:
        return bool(state.hands[use.you])

    def start(self, state: State, use: Use) -> None:
        state.then(PlayAnother(use.you, use, None))


@dataclass(frozen=True, slots=True)
class PlayFromDiscards(Effect):
    """B73, C11, C20: any other card, or only the one that is named."""

    named: str = ""

    draws_on_discards = True

    def text(self) -> str:
        return f"play {one(self.named) if self.named else 'another card'} from your discard pile"

    def can_draw_on(self, state: State, use: Use, card: Card) -> bool:
        if card is use.card or (self.named and card.name != self.named):
            return False
        return playing.playable(state, card)

    def possible(self, state: State, use: Use) -> bool:
        pile = unseen.discards(state, use)
        if use.card.hand_cost:
            pile += unseen.hand(state, use)
        return any(self.can_draw_on(state, use, card) for card in distinct(pile))

    def start(self, state: State, use: Use) -> None:
        if not self.named:
            state.then(PlayAnother(use.you, use, self))
            return
        for card in piles.discard_pile(state, use.you):
            if self.can_draw_on(state, use, card):
                piles.take_from_discards(state, card)
                playing.play(state, card)
                return


@dataclass(frozen=True, slots=True)
class PlayAnother(CountryDecision):
    use: Use
    from_discards: PlayFromDiscards | None

    secret = True

    def _pool(self, state: State) -> Pile:
        if self.from_discards is None:
            return state.hands[self.country]
        pile = distinct(piles.discard_pile(state, self.country))
        return tuple(card for card in in_id_order(pile) if card is not self.use.card)

    def _playable(self, state: State) -> list[Card]:
        return [card for card in distinct(self._pool(state)) if playing.playable(state, card)]

    def options(self, state: State) -> tuple[Option, ...]:
        if not self._pool(state):
            return ()
        return (*[f"play {card.id}" for card in self._playable(state)], SKIP)

    def choose(self, state: State, option: Option) -> None:
        if option == SKIP:
            return
        card = with_id(self._pool(state), subject(option))
        if self.from_discards is None:
            playing.play_from_hand(state, card)
        else:
            piles.take_from_discards(state, card)
            playing.play(state, card)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        pool = self._pool(state)
        if option.startswith("play ") and subject(option) in ids(pool):
            return playing.why_not_play(state, with_id(pool, subject(option)))
        return Refusal("B73", f"you may play a card from your {self._source}, or skip")

    @property
    def _source(self) -> str:
        return "discard pile" if self.from_discards else "hand"

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = [playing.play_choice(state, card) for card in self._playable(state)]
        return Prompt(
            Asking.CARD,
            f"You may play a card from your {self._source}.",
            (*choices, Choice(SKIP, "Play nothing")),
            self.use.card.id,
            pool=ids(self._pool(state)),
        )
