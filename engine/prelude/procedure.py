"""A Prelude turn and the two endings (P8 to P15, P33 to P37).

A host starts the Prelude with `state.then(Turn(first), what_comes_after)`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.core.contract import DECLINING, DONE, SKIP, Asking, Choice, Option, Prompt, Seat
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Heading, Move, Weight
from engine.core.machine import Decision, Step, subject
from engine.core.piles import ids, with_id
from engine.prelude.actions import DUG, discard_top, play, take_top
from engine.prelude.state import AT_WAR, HAND_SIZE, Host, PreludeCard

AnyHost: TypeAlias = Host[Any]

DISCARD_TOP: Option = "discard_top"
WAR_BY_TENSION = "P33"  # The rule.
OVER = "the Prelude is over"  # What follows `progress`.

_LEFT_OVER = Move(Deed.DISCARD, "P14", "discards {} from its Prelude hand", weight=Weight.ROUTINE)
_DRAWN = Move(Deed.DRAW, "P15", "draws {}", "Prelude card", Weight.ROUTINE)


@dataclass(frozen=True, slots=True)
class Turn(Step[AnyHost]):
    player: int

    def run(self, state: AnyHost) -> None:
        player, seat = self.player, state.seats[self.player]
        state.prelude.turn = player
        state.checkpoint()
        playing = Play(player, seat, optional=state.prelude.rules.passing)
        state.then(playing, _Dig(player, seat), _Refill(), _TestEndings())


@dataclass(frozen=True, slots=True)
class _PlayerDecision(Decision[AnyHost]):
    player: int
    who: Seat

    @property
    def seat(self) -> Seat:
        return self.who

    def dig(self, state: AnyHost) -> None:
        """P11: discard the top card, and ask again."""
        discard_top(state, self.player, 1, DUG)
        state.then(self)

    def dig_choice(self, state: AnyHost) -> Choice:
        top = state.prelude.decks[self.player][0]
        return Choice(DISCARD_TOP, f"Discard {top.name} from the top of your deck", card=top.id)


@dataclass(frozen=True, slots=True)
class Play(_PlayerDecision):
    """P10, P13: play one Prelude card. A card's effect may narrow where it comes from (P23)."""

    from_hand: bool = True
    from_deck: bool = True
    optional: bool = False
    because_of: PreludeCard | None = None

    secret = True

    def _playable(self, state: AnyHost) -> tuple[PreludeCard, ...]:
        prelude = state.prelude
        hand = prelude.hands[self.player] if self.from_hand else ()
        return hand + prelude.decks[self.player][:1] if self.from_deck else hand

    def options(self, state: AnyHost) -> tuple[Option, ...]:
        options = [f"play {card.id}" for card in self._playable(state)]
        prelude = state.prelude
        if self.from_deck and prelude.turn == self.player and prelude.decks[self.player]:
            options.append(DISCARD_TOP)
        if options and self.optional:
            options.append(SKIP)
        return tuple(options)

    def choose(self, state: AnyHost, option: Option) -> None:
        if option == DISCARD_TOP:
            self.dig(state)
        elif option != SKIP:
            play(state, self.player, with_id(self._playable(state), subject(option)))

    def why_not(self, state: AnyHost, option: Option) -> Refusal | None:
        if option == DISCARD_TOP:
            if state.prelude.turn != self.player:
                return Refusal("P11", "the top card can be discarded only in your own turn")
            return Refusal("P11", "your Prelude deck is empty")
        if not self.optional and (option in DECLINING or option.startswith("discard ")):
            return Refusal("P13", "a Prelude card must be played")
        if not option.startswith("play "):
            return None
        if not self.from_hand:
            return Refusal("P23", "only the top card of your Prelude deck can be played now")
        if not self.from_deck:
            return Refusal("P23", "only a card of your Prelude hand can be played now")
        return Refusal("P10", "that card is not in your Prelude hand or on top of its deck")

    def prompt(self, state: AnyHost, options: tuple[Option, ...]) -> Prompt:
        cards = self._playable(state)
        choices = [Choice(f"play {card.id}", f"Play {card.name}", card=card.id) for card in cards]
        if DISCARD_TOP in options:
            choices.append(self.dig_choice(state))
        if SKIP in options:
            choices.append(Choice(SKIP, "Play nothing"))
        if cause := self.because_of:
            what = "you may play a card from your hand" if self.optional else "play your top card"
            text = f"{cause.name}: {what}."
        elif not state.prelude.hands[self.player]:
            text = "Play the top card of your deck."
        elif state.prelude.decks[self.player]:
            text = "Play a card from your hand, or the top of your deck."
        else:
            text = "Play a card from your hand."
        brief = "" if cause else "Play a card."
        return Prompt(Asking.CARD, text, tuple(choices), pool=ids(cards), brief=brief)


@dataclass(frozen=True, slots=True)
class _Dig(_PlayerDecision):
    """P12: the Play step lasts until the player is done, so he can shape his next hand."""

    secret = True
    ends_preview = True

    def options(self, state: AnyHost) -> tuple[Option, ...]:
        prelude = state.prelude
        worthwhile = prelude.decks[self.player] and prelude.tension < AT_WAR
        return (DISCARD_TOP, DONE) if worthwhile and prelude.rules.discard_after_playing else ()

    def choose(self, state: AnyHost, option: Option) -> None:
        if option == DISCARD_TOP:
            self.dig(state)

    def why_not(self, state: AnyHost, option: Option) -> Refusal | None:
        if option.startswith("play "):
            return Refusal("P10", "you have already played this turn's card")
        return None

    def prompt(self, state: AnyHost, options: tuple[Option, ...]) -> Prompt:
        deck = state.prelude.decks[self.player]
        choices = (Choice(DONE, "Keep it and end your turn"), self.dig_choice(state))
        text = "Keep the top card for your next hand, or discard it?"
        return Prompt(Asking.CARD, text, choices, pool=(deck[0].id,))


@dataclass(frozen=True, slots=True)
class _Refill(Step[AnyHost]):
    """P14, P15"""

    ends_preview = True

    def run(self, state: AnyHost) -> None:
        prelude = state.prelude
        player = prelude.turn
        if left := prelude.hands[player]:
            prelude.discards[player] += left
            state.emit(CardsMoved, state.seats[player], _LEFT_OVER, left)
        prelude.hands[player] = drawn = take_top(state, player, HAND_SIZE)
        if drawn:
            state.emit(CardsMoved, state.seats[player], _DRAWN, drawn)
        state.before_endings()


@dataclass(frozen=True, slots=True)
class _TestEndings(Step[AnyHost]):
    """P33 to P37"""

    def run(self, state: AnyHost) -> None:
        prelude = state.prelude
        prelude.track += (prelude.tension,)
        if prelude.tension >= AT_WAR or prelude.out_of_cards:
            state.emit(
                Heading,
                Deed.PHASE,
                WAR_BY_TENSION if prelude.tension >= AT_WAR else "P34",
                ending(prelude.tension),
            )
            prelude.box_the_cards()
        else:
            state.then(Turn((prelude.turn + 1) % len(state.seats)))


def progress(state: AnyHost) -> str:
    return f"Prelude turn {len(state.prelude.track) + 1}, tension {state.prelude.tension}"


def ending(tension: int) -> str:
    """Why a Prelude that ended at this tension ended."""
    if tension >= AT_WAR:
        return f"At war: the tension has reached {tension}"
    return "The Prelude cards have run out"
