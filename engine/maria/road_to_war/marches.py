"""Marches before the war: ordinary moves that harm nobody (R10)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.bits import members
from engine.core.contract import DONE, Asking, Choice, Option, Prompt
from engine.core.errors import Refusal
from engine.core.machine import Step, subject
from engine.core.words import counted
from engine.maria import marching
from engine.maria.board import Cities, City
from engine.maria.edition import Piece
from engine.maria.events import named
from engine.maria.movement import FORCE_MARCH, MOVE, NextRoad, piece_choice, why_not_move
from engine.maria.places import held_by
from engine.maria.powers import BAVARIA, FRANCE, Power
from engine.maria.road_to_war.magazines import Provision
from engine.maria.state import March, PowerDecision, State

_NO_FORCE_MARCH = Refusal("R10", "nobody force marches before the war")


def marchers(state: State, power: Power) -> list[Piece]:
    powers = (power, BAVARIA) if power is FRANCE else (power,)
    return [piece for piece in state.edition.pieces if piece.power in powers]


def enemy_homes(state: State, power: Power) -> Cities:
    return sum([state.homes[enemy] for enemy in state.sides.enemies[power]])


def why_not_step(state: State, march: March, city: City) -> Refusal | None:
    """A step is also forbidden if no way of going on from it ends where a march may end."""
    power, name = march.piece.power, state.board.names[city]
    if march.forced:
        return _NO_FORCE_MARCH
    for enemy in state.sides.enemies[power]:
        if state.homes[enemy] >> city & 1:
            return Refusal("R10", f"{name} lies in the home country of {enemy.noun}")
    there = state.forces.get(city)
    if there and state.seat_of(there[0].power) != state.seat_of(power):
        return held_by(state, "R10", city, ", and before the war the armies keep apart")
    if refusal := why_not_end_on(state, power, city):
        after = state.copy()
        if not marching.can_surely_go_on(after, marching.step(after, march, city)):
            return refusal
    return None


def why_not_stop(state: State, march: March) -> Refusal | None:
    return why_not_end_on(state, march.piece.power, march.path[-1])


def why_not_end_on(state: State, power: Power, city: City) -> Refusal | None:
    for near in members(state.board.next_to[city] & state.enemy_pieces(power)):
        if (force := state.forces[near])[0].rank:
            fact = f"{state.board.names[city]} is next to {named(force)}"
            return Refusal("R10", f"{fact}, and no march ends beside an enemy general")
    return None


@dataclass(frozen=True, slots=True)
class ChooseMarcher(PowerDecision):
    left: int

    def options(self, state: State) -> tuple[Option, ...]:
        pieces = marchers(state, self.power) if self.left else ()
        moves = [f"{MOVE} {p.id}" for p in pieces if not why_not_move(state, p, forced=False)]
        return (*moves, DONE) if moves else ()

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            self.skip(state)
            return
        piece = state.edition.by_id[subject(option)]
        state.march = marching.setting_out(state, piece, forced=False)
        state.then(_NextRoad(self.by, ChooseMarcher(self.by, self.power, self.left - 1)))

    def skip(self, state: State) -> None:
        state.moved = 0

    def why_not(self, state: State, option: Option) -> Refusal | None:
        verb, piece = option.partition(" ")[0], state.edition.by_id.get(subject(option))
        if verb == FORCE_MARCH:
            return _NO_FORCE_MARCH
        if verb != MOVE or piece is None:
            return Refusal("R10", "pick a piece to march, or be done")
        if piece not in marchers(state, self.power):
            return Refusal("R10", f"{piece.name} does not march for {self.power.noun}")
        return why_not_move(state, piece, forced=False)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = [piece_choice(state, option) for option in options if option != DONE]
        return Prompt(
            Asking.PIECE,
            f"March {'up to ' if self.left > 1 else ''}{counted(self.left, 'piece')}, or be done.",
            (*choices, Choice(DONE, "March no more")),
            amount=self.left,
        )


@dataclass(frozen=True, slots=True)
class _NextRoad(NextRoad):
    rest: ChooseMarcher

    def sequel(self, state: State, march: March) -> Step[State]:
        return self.rest if march.path[0] == march.path[-1] else Provision(march.piece, self.rest)
