"""Air forces on the board: taking them off, and finding them a new host (T10, T22, T23)."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from engine.core.contract import SKIP, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.machine import Step, subject
from engine.ww2.board import Board
from engine.ww2.card import Card
from engine.ww2.countries import Country
from engine.ww2.events import Flew, PieceNews, Verb
from engine.ww2.places import place_choices
from engine.ww2.reactions import Open
from engine.ww2.spaces import IDS, SPACE, Space, Spaces, members, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Trigger, Window


def free_hosts(board: Board, country: Country) -> Spaces:
    """T13: its supplied armies and navies that have no air force."""
    return board.supplied(country) & ~board.air[country]


def exposed(state: State, country: Country) -> Spaces:
    """B43: its air forces that can be removed."""
    return state.board.air[country] & ~state.passing.shielded_air[country]


_LOST = Verb(Deed.LOSE_PIECE, "T22", "loses")


def take_off(
    state: State,
    country: Country,
    space: Space,
    verb: Verb,
    why: str = "",
    by: Country | None = None,
    cause: Card | None = None,
) -> None:
    """It opens no window."""
    state.board = state.board.with_air(country, state.board.air[country] & ~(1 << space))
    state.emit(PieceNews, country, verb, space, why, air=True, by=by, cause=cause)


def fly(state: State, country: Country, verb: Verb, space: Space, origin: Space | None) -> None:
    """With no origin it comes from the reserve."""
    others = state.board.air[country] & ~(0 if origin is None else 1 << origin)
    state.board = state.board.with_air(country, others | 1 << space)
    state.emit(Flew, country, verb, space, origin)


def rehouse(state: State, country: Country) -> None:
    """Ask next about any air force that has been left without a host."""
    if stranded := state.board.air[country] & ~state.board.pieces[country]:
        state.then(*[Reposition(country.controller, country, each) for each in members(stranded)])


@dataclass(frozen=True, slots=True)
class Reposition(CountryDecision):
    """T22"""

    owner: Country
    space: Space

    def options(self, state: State) -> tuple[Option, ...]:
        board = state.board
        hosts = free_hosts(board, self.owner) & board.next_to(1 << self.space, self.owner.team)
        return (*[f"space {IDS[host]}" for host in members(hosts)], SKIP)

    def choose(self, state: State, option: Option) -> None:
        if option == SKIP:
            take_off(state, self.owner, self.space, _LOST)
        else:
            fly(
                state,
                self.owner,
                Verb(Deed.MOVE, "T22", "moves"),
                SPACE[subject(option)],
                self.space,
            )

    def why_not(self, state: State, option: Option) -> Refusal | None:
        host = f"a supplied {self.owner.adjective} army or navy that has none"
        return Refusal("T22", f"the air force can only go next door, to {host}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        whose = "Your" if self.owner is self.country else f"The {self.owner.adjective}"
        text = f"{whose} air force in {the(self.space)} has no host. Move it where?"
        giving_up = Choice(SKIP, "Give it up", warning="the air force would leave the map")
        return Prompt(Asking.PLACE, text, (*place_choices(options[:-1]), giving_up))


@dataclass(frozen=True, slots=True)
class RemoveAir(Step[State]):
    """B42, for an air force that is eliminated."""

    country: Country
    space: Space
    cause: Country
    by_superiority: bool = False
    warned: bool = False
    card: Card | None = field(default=None, compare=False)  # Only for the log.

    def run(self, state: State) -> None:
        country, space = self.country, self.space
        if not exposed(state, country) >> space & 1:
            return
        window = Window.WAS_REMOVED if self.warned else Window.ABOUT_TO_BE_REMOVED
        trigger = Trigger(
            window, self.cause, space, country, by_battle=self.by_superiority, air=True
        )
        if self.warned:
            take_off(
                state, country, space, _LOST._replace(rule="B42"), by=self.cause, cause=self.card
            )
            state.then(Open(trigger))
        else:
            state.then(Open(trigger), replace(self, warned=True))
