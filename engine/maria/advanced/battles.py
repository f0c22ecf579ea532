"""What a battle is worth: trump, major victories and the Saxony marker (A5.3, A7, A11.2)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.machine import Step
from engine.core.words import counted
from engine.maria.advanced.pools import BATTLE_BOXES
from engine.maria.advanced_state import Allegiance
from engine.maria.battle import Side
from engine.maria.board import OFF_MAP
from engine.maria.politics.markers import move_marker
from engine.maria.politics.tracks import saxony_track, shifted
from engine.maria.powers import PRUSSIA, Power
from engine.maria.state import State

TROOPS_FOR_A_MARKER = 3


def battle_value(troops_lost: int, *, eliminated: bool) -> int:
    """A7.2"""
    return max(troops_lost // TROOPS_FOR_A_MARKER, int(eliminated))


def move_battle_markers(state: State, winner: Power, loser: Power, value: int) -> tuple[int, int]:
    """A7.2, A7.3. Say how many the winner has placed, and how many the loser has taken back."""
    boxes = list(state.standing.victories)
    gained, given_up = min(value, BATTLE_BOXES - boxes[winner]), min(value, boxes[loser])
    boxes[winner] += gained
    boxes[loser] -= given_up
    state.standing = state.standing._replace(victories=tuple(boxes))
    return gained, given_up


@dataclass(frozen=True, slots=True)
class ScoreBattle(Step[State]):
    winner: Side
    loser: Side

    def run(self, state: State) -> None:
        force, patron = self.loser.force, state.sides.patron
        winner, loser = patron[self.winner.power], patron[self.loser.power]
        state.politics = state.politics._replace(victor=winner)
        lost = self.loser.troops - sum(state.troops[general.number] for general in force)
        eliminated = any(state.at[general.number] == OFF_MAP for general in force)
        if not (value := battle_value(lost, eliminated=eliminated)):
            return
        gained, given_up = move_battle_markers(state, winner, loser, value)
        then = f"places {counted(gained, 'marker')}" if gained else "has no empty battle box"
        brief = f"major victory, {counted(gained, 'marker') if gained else 'no marker'}"
        if gained < value:
            then += ": its battle boxes are full" if gained else ""
            brief += f" (limit of {BATTLE_BOXES})"
        state.emit(
            Did,
            state.seat_of(winner),
            Deed.GAIN_MARKERS,
            "A7.2",
            f"wins a major victory of value {value}, and {then}",
            brief=brief,
        )
        if given_up:
            brief = f"takes {counted(given_up, 'battle marker')} back"
            text = f"takes {counted(given_up, 'marker')} back from the battle boxes"
            state.emit(Did, state.seat_of(loser), Deed.LOSE_MARKERS, "A7.3", text, brief=brief)
        moves = state.edition.rulings.battles_move_saxony and PRUSSIA in (winner, loser)
        if moves and state.standing.saxony is not Allegiance.AUSTRIA:
            steps = value if loser is PRUSSIA else -value
            move_marker(state, saxony_track(state), shifted(state, saxony_track(state), steps))
