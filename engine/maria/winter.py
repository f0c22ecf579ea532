"""Recruiting, and the return of eliminated generals (M13)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.bits import members
from engine.core.contract import DONE, PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import Step, subject
from engine.core.words import counted
from engine.maria.board import OFF_MAP
from engine.maria.cards import worth
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.events import on_behalf
from engine.maria.new_troops import ShareOut
from engine.maria.payment import Pay
from engine.maria.powers import AUSTRIA, BAVARIA, FRANCE, PRAGMATIC, PRUSSIA, SAXONY, Power
from engine.maria.reentry import ChooseSite, open_sites
from engine.maria.state import PowerDecision, State
from engine.maria.troops import room

WINTER_ORDER = (FRANCE, BAVARIA, PRUSSIA, SAXONY, PRAGMATIC, AUSTRIA)  # M13.2
TROOP_PRICE = 4  # M13.3


def _eliminated(state: State, power: Power) -> list[Piece]:
    return [each for each in state.edition.generals[power] if state.at[each.number] == OFF_MAP]


def _places_to_return(state: State, power: Power) -> int:
    """How many generals could come back."""
    if not (waiting := _eliminated(state, power)):
        return 0
    common = open_sites(state, waiting[0])
    places = sum(2 - len(state.forces.get(city, ())) for city in members(common))
    own_site = bool(open_sites(state, waiting[-1]) & ~common)  # A2.7
    return min(len(waiting), places + own_site)


def capacity(state: State, power: Power) -> int:
    """M13.6: the most troops that the power could place."""
    return room(state, power) + MOST_TROOPS * _places_to_return(state, power)


@dataclass(frozen=True, slots=True)
class Recruit(PowerDecision):
    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        hand, places = state.hands[self.power], capacity(state, self.power)
        if not (hand and places):
            return ()
        most = min(places, worth(hand) // TROOP_PRICE)
        return (*(f"recruit {troops}" for troops in range(1, most + 1)), PASS)

    def choose(self, state: State, option: Option) -> None:
        if option == PASS:
            return
        seat, power, troops = self.by, self.power, int(subject(option))
        text = f"recruits {counted(troops, 'troop')}{on_behalf(seat, power)}"
        state.emit(Did, seat, Deed.GAIN_TROOPS, "M13.3", text, Weight.ACTION, count=troops)
        purpose = f"for {counted(troops, f'{power.adjective} troop')}"
        state.then(Pay(seat, power, troops * TROOP_PRICE, purpose), Return(seat, power, troops))

    def why_not(self, state: State, option: Option) -> Refusal:
        verb, _, number = option.partition(" ")
        power = self.power
        if verb == "return":
            return Refusal("M13.4", "a general comes back only with a new troop: recruit first")
        if verb != "recruit" or number not in map(str, range(1, 100)):
            return Refusal("M13.3", f"say how many troops {power.noun} recruits, or pass")
        if int(number) > (most := capacity(state, power)):
            return Refusal("M13.6", f"{power.noun} can place only {counted(most, 'more troop')}")
        price, points = int(number) * TROOP_PRICE, worth(state.hands[power])
        return Refusal("M13.3", f"that costs {price} points, and {power.noun} holds {points}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = [
            Choice(option, f"{counted(troops, 'troop')} for {troops * TROOP_PRICE} points")
            for troops, option in enumerate(options[:-1], 1)
        ]
        text = f"Recruit {self.power.adjective} troops, at {TROOP_PRICE} points each?"
        choices.append(Choice(PASS, "Recruit none"))
        return Prompt(Asking.LIST, text, tuple(choices), owner=self.power.id)


@dataclass(frozen=True, slots=True)
class Return(PowerDecision):
    """M13.4: each general who comes back takes one of the new troops, and may then get more."""

    troops: int

    def options(self, state: State) -> tuple[Option, ...]:
        power = self.power
        able = _eliminated(state, power) if self.troops and _places_to_return(state, power) else []
        options = tuple(f"return {general.id}" for general in able if open_sites(state, general))
        return (*options, DONE) if self.troops <= room(state, power) or not options else options

    def choose(self, state: State, option: Option) -> None:
        seat, power = self.by, self.power
        if option == DONE:
            state.then(ShareOut(seat, power, min(self.troops, room(state, power)), "M13.4"))
        else:
            general = state.edition.by_id[subject(option)]
            state.then(ChooseSite(seat, general), _AfterReturn(self, general))

    def why_not(self, state: State, option: Option) -> Refusal:
        if option == DONE:
            return Refusal("M13.6", "the generals on the map cannot take all the new troops")
        return Refusal("M13.4", f"first choose which {self.power.adjective} general returns")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = [
            Choice(f"return {general.id}", f"Bring back {general.name}", piece=general.id)
            for general in _eliminated(state, self.power)
            if f"return {general.id}" in options
        ]
        if DONE in options:
            choices.append(Choice(DONE, "Bring back no more"))
        text = f"Bring back a general? He takes at least 1 of {counted(self.troops, 'new troop')}."
        return Prompt(Asking.LIST, text, tuple(choices), owner=self.power.id)


@dataclass(frozen=True, slots=True)
class _AfterReturn(Step[State]):
    """A general who was refused his only site (A3.3) has taken no troop."""

    asked: Return
    general: Piece

    def run(self, state: State) -> None:
        taken = state.troops[self.general.number]
        state.then(replace(self.asked, troops=self.asked.troops - taken))
