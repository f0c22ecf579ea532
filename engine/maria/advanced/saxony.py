"""Saxony becomes neutral, and then Austria's ally (A11)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did, Weight
from engine.core.machine import Step
from engine.core.words import counted
from engine.maria.advanced.displacement import Displace
from engine.maria.advanced.pools import lift_markers
from engine.maria.advanced.sides import realign
from engine.maria.advanced_state import Allegiance
from engine.maria.deals.upkeep import drop_terms_of
from engine.maria.politics.tracks import saxony_track
from engine.maria.powers import SAXONY
from engine.maria.stacks import enter
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.winter import WINTER_ORDER


@dataclass(frozen=True, slots=True)
class SettleSaxony(Step[State]):
    """A11.3: its status follows the marker, one change at a time."""

    def run(self, state: State) -> None:
        status = state.standing.saxony
        if saxony_track(state).in_force(state).saxony is status:
            return
        if status is Allegiance.PRUSSIA:
            state.then(self)
            _become_neutral(state)
        else:
            _join_austria(state)


def _become_neutral(state: State) -> None:
    """A11.4, A11.5"""
    state.emit(Did, None, Deed.ALLIANCE, "A11.3", "Saxony becomes neutral", Weight.ACTION)
    state.standing = state.standing._replace(saxony=Allegiance.NEUTRAL)
    state.rules.after_news(state)
    realign(state)
    home = state.homes[SAXONY]
    if lifted := lift_markers(state, home, SAXONY):
        state.emit(
            Did,
            None,
            Deed.LOSE_MARKERS,
            "A11.4",
            f"Saxony is cleared of {counted(lifted, 'victory marker')}",
        )
    foreign = (power for power in WINTER_ORDER if power is not SAXONY)
    state.then(*(Displace(state.seat_of(power), power, home) for power in foreign), _GoHome())


@dataclass(frozen=True, slots=True)
class _GoHome(Step[State]):
    def run(self, state: State) -> None:
        pieces = state.on_map(state.edition.generals[SAXONY] + state.edition.trains[SAXONY])
        for piece in pieces:
            state.lift(piece)
        for piece in pieces:
            town = state.board.towns[piece.start]
            state.emit(
                Did,
                state.seat_of(SAXONY),
                Deed.PLACE,
                "A11.9",
                f"puts {piece.name} on {town.name}",
                place=town.id,
            )
            state.report(*enter(state, piece, piece.start))


def _join_austria(state: State) -> None:
    """A11.7"""
    text = "Saxony becomes Austria's ally, and passes to Austria's player"
    state.emit(Did, None, Deed.ALLIANCE, "A11.7", text, Weight.ACTION)
    state.standing = state.standing._replace(saxony=Allegiance.AUSTRIA)
    if state.stage is Stage.PRUSSIA:
        state.resting = (SAXONY,)  # A11.8
    drop_terms_of(state, SAXONY)
    realign(state)
