"""The Play step, with withdrawal (B34, B49, B50)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import DECLINING, PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Move, Weight
from engine.core.machine import subject
from engine.core.piles import ids, with_id
from engine.core.words import counted
from engine.ww2 import pieces, piles, playing, reactions, reallocation, tableau
from engine.ww2.countries import COUNTRIES
from engine.ww2.events import Scored, Verb
from engine.ww2.hand import NOT_IN_HAND, distinct
from engine.ww2.places import lift_choices
from engine.ww2.spaces import IDS, SPACE, members, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Trigger, Window

REALLOCATE: Option = "reallocate"
WITHDRAW: Option = "withdraw"

_INSTEAD = tuple(Trigger(Window.INSTEAD_OF_PLAYING, country) for country in COUNTRIES)
_AS_THE_PLAY = Move(Deed.DISCARD, "B49", "discards {} instead of playing", weight=Weight.ACTION)

_ONCE_ONLY = Refusal("B51", "you may reallocate only once in a turn")


@dataclass(frozen=True, slots=True)
class PlayStep(CountryDecision):
    reallocated: bool = False

    secret = True

    def _why_not_reallocate(self, state: State) -> Refusal | None:
        return _ONCE_ONLY if self.reallocated else reallocation.why_not(state, self.country)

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
                state.then(PlayStep(country, reallocated=True))
                reallocation.begin(state, country)
            case ["withdraw"]:
                state.then(Withdraw(country), self)
            case _:
                self.skip(state)

    def skip(self, state: State) -> None:
        state.emit(Did, self.seat, Deed.NOTHING, "B50", "has no card to play", Weight.ACTION)
        if cost := state.edition.rulings.empty_hand_cost:
            state.score[self.country.team] -= cost
            state.emit(Scored, self.country, "B50", -cost, " for that")

    def why_not(self, state: State, option: Option) -> Refusal | None:
        country, hand = self.country, state.hands[self.country]
        match option.split(" "):
            case ["play", card_id] if card_id in ids(hand):
                return playing.why_not_play(state, with_id(hand, card_id))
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
        return Refusal("B49", "this is the Play step", "play a card, or discard one")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        hand = state.hands[self.country]
        choices = tuple(self._choice(state, option) for option in options)
        text = "Play a card, or discard one." if hand else "You have no card to play."
        return Prompt(
            Asking.CARD, text, choices, pool=ids(hand), brief="Play a card." if hand else ""
        )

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
                return Choice(option, "Reallocate", detail=reallocation.text(state, self.country))
            case ["withdraw"]:
                detail = "take it off the map, then play as usual"
                return Choice(option, "Withdraw a piece", detail=detail)
        cost = state.edition.rulings.empty_hand_cost
        return Choice(
            option, "Play nothing", detail=f"lose {counted(cost, 'point')}" if cost else ""
        )


@dataclass(frozen=True, slots=True)
class Withdraw(CountryDecision):
    """B33, B34"""

    always_asked = True

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"lift {IDS[space]}" for space in members(state.board.pieces[self.country]))

    def choose(self, state: State, option: Option) -> None:
        pieces.give_up(
            state, self.country, SPACE[subject(option)], Verb(Deed.LIFT, "B34", "withdraws")
        )

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if not option.startswith("lift ") or (space := SPACE.get(subject(option))) is None:
            return None
        return Refusal("B33", f"you have no piece in {the(space)}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = lift_choices(state, self.country, options)
        return Prompt(Asking.PLACE, "Withdraw which piece?", choices)
