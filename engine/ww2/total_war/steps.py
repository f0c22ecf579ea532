"""The steps that Total War adds to a turn, or changes (T5 to T7, T12)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import DONE, PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import PartOfTurn, Step
from engine.core.piles import ids
from engine.core.words import counted
from engine.ww2 import playing, reactions, turn
from engine.ww2.card import Card
from engine.ww2.countries import CONTROLLED, Country
from engine.ww2.events import Scored
from engine.ww2.hand import Discard
from engine.ww2.parts import Use
from engine.ww2.state import CountryDecision, State, TurnStep
from engine.ww2.total_war.flying import note_flown
from engine.ww2.windows import Trigger, Window

AIR_POWER_ID, MARSHAL_ID = "air_power", "marshal"
PLAY_AIR_POWER: Option = f"play {AIR_POWER_ID}"
MARSHAL: Option = f"use {MARSHAL_ID}"
NOT_DISCARDING = 1  # T6: what it costs, in points.

_MAY_ACT = "go on without Air Power, which deploys or attacks, or Marshal, which moves"
_MUST_PASS = "you have no Air Power. You are asked so that others cannot tell"


@dataclass(frozen=True, slots=True)
class AirStep(CountryDecision):
    """T12. It is asked whenever, for all that others know, there could be something to do."""

    secret = True

    def _card(self, state: State, card_id: str) -> Card:
        return state.edition.cards[self.country][card_id]

    @property
    def _trigger(self) -> Trigger:
        return Trigger(Window.AIR_ACTION, self.country)

    def _air_power_has_target(self, state: State) -> bool:
        card = self._card(state, AIR_POWER_ID)
        assert card.effect is not None
        return card.effect.has_target(state, Use(card, self.country, self._trigger))

    def options(self, state: State) -> tuple[Option, ...]:
        country, card = self.country, self._card(state, AIR_POWER_ID)
        if not state.hands[country]:
            return ()
        options = []
        could_hold = state.played[country].count(card) < card.copies
        could = (
            could_hold and country not in state.passing.flown and self._air_power_has_target(state)
        )
        if could and card in state.hands[country]:
            options.append(PLAY_AIR_POWER)
        marshal = Use(self._card(state, MARSHAL_ID), country, self._trigger)
        if reactions.obstacle(state, marshal) is None:
            options.append(MARSHAL)
        return (*options, PASS) if options or could else ()

    def _may_act_twice(self, state: State) -> bool:
        """T34"""
        minors = CONTROLLED[self.country][1:]
        apart = state.edition.rulings.minors_marshal_apart
        return apart and not state.passing.flown and any(state.board.air[each] for each in minors)

    def choose(self, state: State, option: Option) -> None:
        if option != PASS and self._may_act_twice(state):
            state.then(self)
        if option == PLAY_AIR_POWER:
            note_flown(state, self.country)
            playing.play_from_hand(state, self._card(state, AIR_POWER_ID))
        elif option == MARSHAL:
            reactions.use_card(state, self._card(state, MARSHAL_ID), self._trigger)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if option == MARSHAL:
            return Refusal("T16", "you have no supplied air force to marshal")
        if option != PLAY_AIR_POWER:
            return Refusal("T12", "in the Air step you may only play Air Power, marshal or pass")
        if self.country in state.passing.flown:
            return Refusal("T12", "you have had your own action of this Air step")
        if AIR_POWER_ID not in ids(state.hands[self.country]):
            return Refusal("T12", "you hold no Air Power card")
        return Refusal("T13", "you have no free host in supply, and no enemy air force in reach")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        known = {
            PLAY_AIR_POWER: Choice(
                PLAY_AIR_POWER, f"Play {self._card(state, AIR_POWER_ID).name}", AIR_POWER_ID
            ),
            MARSHAL: Choice(
                MARSHAL, "Marshal", MARSHAL_ID, detail="move an air force; costs 1 card"
            ),
            PASS: Choice(PASS, "No air action", detail=_MAY_ACT if options[:-1] else _MUST_PASS),
        }
        lead = "Air step: act or pass." if options[:-1] else "Air step: you can only pass."
        if self.country in state.passing.flown:
            lead = f"Air step: marshal for {CONTROLLED[self.country][1].the} too, or pass."
        return Prompt(
            Asking.CARD,
            lead,
            tuple(known[option] for option in options),
            pool=ids(state.hands[self.country]),
            suggested=(PASS,),
        )


@dataclass(frozen=True, slots=True)
class _DiscardOrPay(PartOfTurn[State]):
    """T6, T7"""

    def run(self, state: State) -> None:
        country = state.turn
        state.then(AfterDiscarding(len(state.discards[country])))
        _OwedDiscard(country, turn.DISCARDED, "Discard any more cards.", "T6").run(state)


@dataclass(frozen=True, slots=True)
class _OwedDiscard(Discard):
    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        prompt = Discard.prompt(self, state, options)
        if not owes_a_discard(state):
            return prompt
        cost = counted(NOT_DISCARDING, "point")
        discards, done = prompt.choices[:-1], Choice(DONE, "Keep all", detail=f"lose {cost}")
        if state.decks[self.country]:  # With no deck, a card may well be worth the point.
            done = replace(done, warning=f"keeping all your cards costs {cost}")
        return replace(
            prompt, lead=f"Discard 1 or more, or lose {cost}.", choices=(*discards, done)
        )


@dataclass(frozen=True, slots=True)
class AfterDiscarding(PartOfTurn[State]):
    before: int  # How many unseen discards there were.

    def run(self, state: State) -> None:
        country = state.turn
        if discarded := len(state.discards[country]) - self.before:
            reactions.Open(Trigger(Window.DISCARDED, country, discarded=discarded)).run(state)
        else:
            state.emit(Did, country.seat, Deed.NOTHING, "T6", "discards nothing", Weight.ACTION)
            state.score[country.team] -= NOT_DISCARDING
            state.emit(Scored, country, "T6", -NOT_DISCARDING, " for that")


def owes_a_discard(state: State) -> bool:
    """Whether ending the Discard step now would cost its point."""
    waiting = state.stack[-1] if state.stack else None
    return waiting == AfterDiscarding(len(state.discards[state.turn]))


def steps_of(country: Country) -> tuple[Step[State], ...]:
    return turn.steps_of(
        country,
        after_the_play=(turn.begin(country, TurnStep.AIR, Window.AIR_START), AirStep(country)),
        minors=CONTROLLED[country][1:],
        discarding=_DiscardOrPay(),
    )
