"""The Play step, with reallocation and withdrawal (B34, B49 to B52)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import DECLINING, PASS, Asking, Choice, Option, Prompt
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Move, Weight
from engine.core.machine import subject
from engine.core.piles import ids, in_id_order, with_id, without
from engine.ww2 import pieces, piles, playing, reactions, tableau
from engine.ww2.card import BASIC, Card, Trigger, Window
from engine.ww2.costs import PAID
from engine.ww2.countries import COUNTRIES
from engine.ww2.events import Did
from engine.ww2.hand import NOT_IN_HAND, Discard, distinct
from engine.ww2.spaces import IDS, SPACE, members, the
from engine.ww2.state import CountryDecision, State

REALLOCATE: Option = "reallocate"
WITHDRAW: Option = "withdraw"
REALLOCATION_COST = 4

_INSTEAD = tuple(Trigger(Window.INSTEAD_OF_PLAYING, country) for country in COUNTRIES)
_AS_THE_PLAY = Move("discards {} instead of playing", weight=Weight.ACTION)
_FETCHED = Move("takes {} from its deck", openly=True)

_ONCE_ONLY = Refusal("B51", "you may reallocate only once in a turn")
_TOO_FEW = Refusal("B52", f"reallocating costs {REALLOCATION_COST} cards from your hand")
_NONE_TO_FETCH = Refusal("B52", "your deck has no basic card left to fetch")


@dataclass(frozen=True, slots=True)
class PlayStep(CountryDecision):
    reallocated: bool = False

    secret = True

    def _why_not_reallocate(self, state: State) -> Refusal | None:
        if self.reallocated:
            return _ONCE_ONLY
        if len(state.hands[self.country]) < REALLOCATION_COST:
            return _TOO_FEW
        for card in state.decks[self.country]:
            if card.kind is BASIC:
                return None
        return _NONE_TO_FETCH

    def options(self, state: State) -> tuple[Option, ...]:
        country = self.country
        hand = distinct(state.hands[country])
        options = [f"play {card.id}" for card in hand if playing.playable(state, card)]
        options += [f"use {card.id}" for card in reactions.usable(state, _INSTEAD[country])]
        options += [f"discard {card.id}" for card in hand]
        if self._why_not_reallocate(state) is None:
            options.append(REALLOCATE)
        if state.board.pieces[country]:
            options.append(WITHDRAW)
        if options and not hand:  # B50
            options.append(PASS)
        return tuple(options)

    def choose(self, state: State, option: Option) -> None:
        country = self.country
        match option.split():
            case ["play", card_id]:
                card = with_id(state.hands[country], card_id)
                playing.play_from_hand(state, card, play_step_card=True)
            case ["discard", card_id]:
                piles.discard_from_hand(state, with_id(state.hands[country], card_id), _AS_THE_PLAY)
            case ["use", card_id]:
                card = with_id(tableau.on_table(state, country), card_id)
                reactions.use_card(state, card, _INSTEAD[country])
            case ["reallocate"]:
                state.emit(Did, country, "reallocates resources", Weight.ACTION)
                payment = Discard(country, PAID, "Pay {} to reallocate.", "B51", REALLOCATION_COST)
                state.then(payment, Fetch(country), PlayStep(country, reallocated=True))
            case ["withdraw"]:
                state.then(Withdraw(country), self)
            case _:
                self.skip(state)

    def skip(self, state: State) -> None:
        state.emit(Did, self.country, "has no card to play", Weight.ACTION)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        country, hand = self.country, state.hands[self.country]
        match option.split(" "):
            case ["play", card_id] if card_id in ids(hand):
                return playing.no_target(with_id(hand, card_id))
            case ["play" | "discard", _]:
                return Refusal("B49", NOT_IN_HAND)
            case ["use", card_id]:
                return reactions.why_not_use(state, country, card_id, _INSTEAD[country])
            case ["reallocate"]:
                return self._why_not_reallocate(state)
            case ["withdraw"]:
                return Refusal("B34", "you have no piece on the map")
            case [verb] if verb in DECLINING:
                return Refusal("B49", "while you hold a card, you must play or discard one")
        return Refusal("B49", "this is the Play step: play a card, or discard one")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        hand = state.hands[self.country]
        choices = tuple(self._choice(state, option) for option in options)
        text = "Play a card, or discard one." if hand else "You have no card to play."
        return Prompt(Asking.CARD, text, choices, pool=ids(hand))

    def _choice(self, state: State, option: Option) -> Choice:
        hand = state.hands[self.country]
        match option.split():
            case ["play", card_id]:
                return playing.play_choice(state, with_id(hand, card_id))
            case ["discard", card_id]:
                return Choice(
                    option, f"Discard {with_id(hand, card_id).name} as your play", card_id
                )
            case ["use", card_id]:
                card = with_id(tableau.on_table(state, self.country), card_id)
                return reactions.use_choice(state, card, _INSTEAD[self.country])
            case ["reallocate"]:
                cost = f"discard {REALLOCATION_COST} cards"
                return Choice(option, f"Reallocate: {cost} to take any basic card from your deck")
            case ["withdraw"]:
                return Choice(option, "Withdraw a piece: take it off the map, then play as usual")
        return Choice(option, "Play nothing")


@dataclass(frozen=True, slots=True)
class Fetch(CountryDecision):
    """B51, B52"""

    secret = True

    def _basics(self, state: State) -> list[Card]:
        return in_id_order({card for card in state.decks[self.country] if card.kind is BASIC})

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"take {card.id}" for card in self._basics(state))

    def choose(self, state: State, option: Option) -> None:
        country = self.country
        card = with_id(state.decks[country], subject(option))
        state.decks[country] = without(state.decks[country], card)
        state.hands[country] += (card,)
        piles.show_in_hand(state, country, (card,))
        state.emit(CardsMoved, country.seat, _FETCHED, (card,))
        piles.shuffle_deck(state, country)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        return Refusal("B51", "only a basic card that is in your deck can be taken")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = self._basics(state)
        choices = tuple(Choice(f"take {card.id}", f"Take {card.name}", card.id) for card in cards)
        return Prompt(Asking.CARD, "Take which card from your deck?", choices, pool=ids(cards))


@dataclass(frozen=True, slots=True)
class Withdraw(CountryDecision):
    """B33, B34"""

    always_asked = True

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"lift {IDS[space]}" for space in members(state.board.pieces[self.country]))

    def choose(self, state: State, option: Option) -> None:
        pieces.lift(state, self.country, SPACE[subject(option)], "withdraws")

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if not option.startswith("lift ") or (space := SPACE.get(subject(option))) is None:
            return None
        return Refusal("B33", f"you have no piece in {the(space)}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = pieces.lift_choices(self.country, options)
        return Prompt(Asking.PLACE, "Withdraw which piece?", choices)
