"""The end of the political stage, when the boxes under the markers take effect (A6.3)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.machine import Step
from engine.maria.advanced.saxony import SettleSaxony
from engine.maria.politics import tracks
from engine.maria.politics.corps import SendCorps, box_of
from engine.maria.powers import AUSTRIA, FRANCE, PRUSSIA
from engine.maria.state import State

CORPS_ORDER = (PRUSSIA, FRANCE, AUSTRIA)


@dataclass(frozen=True, slots=True)
class SettleTracks(Step[State]):
    def run(self, state: State) -> None:
        state.then(SettleSaxony(), _SettleTheRest())


@dataclass(frozen=True, slots=True)
class _SettleTheRest(Step[State]):
    def run(self, state: State) -> None:
        before = state.standing.italy
        holder = tracks.italy_box(state, before)
        state.standing = state.standing._replace(italy=holder)
        changes = (before, Deed.LOSE_MARKERS, "loses"), (holder, Deed.GAIN_MARKERS, "gains")
        for power, kind, verb in changes:
            if power is not None and before is not holder:
                state.emit(Did, state.seat_of(power), kind, "A9.4", f"{verb} the Italy victory box")
        kept, state.kept = state.kept, tracks.held_boxes(state)
        calls = []
        for power in CORPS_ORDER:
            box, seat = box_of(state, power), state.seat_of(power)
            if state.kept >> box & 1 and box not in state.forces:
                calls.append(SendCorps(seat, power))
            elif (kept & ~state.kept) >> box & 1 and box in state.forces:
                town = state.board.towns[box]
                text = f"may bring {state.forces[box][0].name} back from {town.name}"
                state.emit(Did, seat, Deed.TRACK, "A8.5", text, place=town.id)
        state.then(*calls)
