"""Putting pieces on the board, battling them and taking them off (B34 to B44)."""

from __future__ import annotations

from dataclasses import dataclass, field

from engine.core.contract import SKIP, Asking, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.machine import Step, subject
from engine.core.words import phrase, plural
from engine.ww2 import air
from engine.ww2.card import Card
from engine.ww2.countries import Country, piece_in
from engine.ww2.events import Attacked, PieceNews, Placed, Verb
from engine.ww2.legality import BUILD, Placing, lifts_for
from engine.ww2.parts import Use
from engine.ww2.places import lift_choices
from engine.ww2.reactions import Open
from engine.ww2.spaces import IDS, SPACE, Space, members, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Trigger, Window

_LIFTS = Verb(Deed.LIFT, "B34", "lifts")
_REMOVED = Verb(Deed.LOSE_PIECE, "B42", "loses")
_STARVED = Verb(Deed.LOSE_PIECE, "B53", "loses")


def place(state: State, how: Placing, country: Country, space: Space, use: Use) -> None:
    """Carry out a legal build or recruit, asking for a lift if the reserve is empty."""
    board = state.board
    already_there = board.has(country, space)  # B35
    if not (already_there or board.reserve(country, piece_in(space))):
        # T33, W1: who plays a card that names France or China chooses for it.
        named = country.controller is not country and country is not use.picked
        state.then(LiftToPlace(use.you if named else country.controller, country, how, space, use))
        return
    state.board = board.with_piece(country, space)
    first_time = not state.entered[country.team] >> space & 1
    state.entered[country.team] |= 1 << space
    reinforces = bool(board.held[country.team] >> space & 1)
    state.emit(Placed, country, how, space, already_there, reinforces)
    window = Window.WAS_BUILT if how is BUILD else Window.WAS_RECRUITED
    state.then(Open(Trigger(window, country, space, country, first_time=first_time)))
    air.rehouse(state, country)  # T23: after a lift, unless the host came down where it was.


def give_up(state: State, country: Country, space: Space, verb: Verb) -> None:
    lift(state, country, space, verb)
    air.rehouse(state, country)


def lift(state: State, country: Country, space: Space, verb: Verb = _LIFTS) -> None:
    """B42: a piece that its owner takes off opens no window. It is about to be placed again."""
    state.board = state.board.without_piece(country, space)
    state.shielded[country] &= ~(1 << space)
    state.emit(PieceNews, country, verb, space)


@dataclass(frozen=True, slots=True)
class LiftToPlace(CountryDecision):
    """B34. When the card is another country's, the owner of the pieces may refuse (B72)."""

    owner: Country
    how: Placing
    space: Space
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        lifts = lifts_for(state.board, self.how, self.owner, piece_in(self.space), self.space)
        if self.use.trigger.window is Window.ABOUT_TO_BE_REMOVED:  # W11: it cannot escape so.
            lifts &= ~(1 << self.use.trigger.space)
        options = tuple(f"lift {IDS[space]}" for space in members(lifts))
        return options if self.country is self.use.you else (*options, SKIP)

    def choose(self, state: State, option: Option) -> None:
        if option != SKIP:
            lift(state, self.owner, SPACE[subject(option)])
            place(state, self.how, self.owner, self.space, self.use)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        noun = plural(piece_in(self.space).noun)
        return Refusal(
            "B34", f"lift one of your {noun} without which the {self.how} is still legal"
        )

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        whose = self.owner.adjective if self.owner != self.country else ""
        noun = phrase(whose, piece_in(self.space).noun)
        text = f"No {noun} in reserve for {the(self.space)}. Lift which?"
        choices = lift_choices(state, self.owner, options)
        return Prompt(Asking.PLACE, text, choices, self.use.card.id, IDS[self.space])


def can_be_removed(state: State, country: Country, space: Space) -> bool:
    """B43"""
    return bool((state.board.pieces[country] & ~state.shielded[country]) >> space & 1)


@dataclass(frozen=True, slots=True)
class Remove(Step[State]):
    """B42: removal by battle, elimination or lack of supply."""

    country: Country
    space: Space
    cause: Country
    by_battle: bool = False
    in_supply_step: bool = False
    warned: bool = False  # Its "about to be removed" window has been opened.
    card: Card | None = field(default=None, compare=False)  # Only for the log.

    def run(self, state: State) -> None:
        country, space, cause, by_battle = self.country, self.space, self.cause, self.by_battle
        if not can_be_removed(state, country, space):
            return
        if not self.warned:
            warning = Trigger(Window.ABOUT_TO_BE_REMOVED, cause, space, country)
            again = Remove(country, space, cause, by_battle, self.in_supply_step, True, self.card)
            state.then(Open(warning), again)
            return
        supplied = bool(state.board.supplied(country) >> space & 1)
        state.board = state.board.without_piece(country, space)
        verb, why = (_STARVED, ", out of supply") if self.in_supply_step else (_REMOVED, "")
        by = None if self.in_supply_step else cause
        state.emit(PieceNews, country, verb, space, why, by=by, cause=self.card)
        state.then(
            Open(Trigger(Window.WAS_REMOVED, cause, space, country, None, supplied, by_battle))
        )
        if self.in_supply_step and state.board.has_air(country, space):  # T23
            air.take_off(state, country, space, verb, why)
        air.rehouse(state, country)


def battle(
    state: State, attacker: Country, space: Space, victim: Country | None, card: Card
) -> None:
    """B40"""
    state.emit(Attacked, attacker, space, victim)
    state.then(Open(Trigger(Window.HAS_BATTLED, attacker, space, victim)))
    if victim is not None:
        if (attacker, victim) not in state.battled:
            state.battled |= {(attacker, victim)}
        battled = Open(Trigger(Window.BATTLED, attacker, space, victim))
        state.then(battled, Remove(victim, space, attacker, by_battle=True, card=card))
    state.then(Open(Trigger(Window.BATTLE_NAMED, attacker, space, victim)))
