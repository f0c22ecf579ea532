"""The order of play: set-up, stages, phases and winters (M3.8, M4)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Heading
from engine.core.machine import PartOfTurn
from engine.maria import victory
from engine.maria.combat import ChooseBattle, battles_of
from engine.maria.conquest import SettleQuestions
from engine.maria.edition import winter_follows, year_of
from engine.maria.hussars import PlaceHussar
from engine.maria.income import Income
from engine.maria.movement import Movement
from engine.maria.new_troops import ShareOut
from engine.maria.powers import AUSTRIA
from engine.maria.stages import ACTION_STAGES, Phase, Stage
from engine.maria.state import State
from engine.maria.supply import CheckSupply
from engine.maria.troops import note_stack, split_of
from engine.maria.winter import WINTER_ORDER, Recruit

_PHASES = tuple(Phase)


@dataclass(frozen=True, slots=True)
class Begin(PartOfTurn[State]):
    """A stage begins. Only a typed position starts one at a later phase."""

    turn: int
    stage: Stage
    phase: Phase = Phase.CARDS

    def run(self, state: State) -> None:
        stage = self.stage
        state.turn, state.stage = self.turn, stage
        state.phase = self.phase if stage in ACTION_STAGES else None
        state.refused = ()
        state.rules.begin(state)
        state.checkpoint()
        if stage == state.rules.opening:
            state.emit(Heading, Deed.PHASE, "M4.3", f"Turn {self.turn}, {year_of(self.turn)}")
        if stage is Stage.SETUP:
            _share_out_troops(state)
        elif stage is Stage.POLITICS:
            state.then(*state.rules.politics(state))
        elif stage is Stage.HUSSARS:
            state.hussars = 0  # M6.3
            state.then(PlaceHussar(state.seat_of(AUSTRIA)), Begin(self.turn, ACTION_STAGES[0]))
        elif stage is Stage.WINTER:
            state.emit(Heading, Deed.PHASE, "M13.1", f"Winter {year_of(self.turn)}")
            state.then(Begin(self.turn + 1, Stage(state.rules.opening)))
            for power in reversed(WINTER_ORDER):
                if power in state.powers:
                    state.then(Recruit(state.seat_of(power), power))
                    if state.edition.rulings.winter_income:
                        state.then(Income(power))
        else:
            end = state.rules.end_of_stage() or _EndStage()
            state.then(*map(_BeginPhase, _PHASES[_PHASES.index(self.phase) :]), end)


def _share_out_troops(state: State) -> None:
    """M3.6, M3.8: all at once."""
    state.emit(Heading, Deed.PHASE, "M3.6", "Set-up")
    state.then(_EndSetUp())
    for power in state.powers:
        left = state.edition.troops[power] - sum(split_of(state, power))
        ShareOut(state.seat_of(power), power, left, "M3.6").run(state)


@dataclass(frozen=True, slots=True)
class _EndSetUp(PartOfTurn[State]):
    def run(self, state: State) -> None:
        for force in state.forces.values():
            note_stack(state, force)
        state.then(*state.rules.after_set_up(), Begin(1, Stage(state.rules.opening)))


@dataclass(frozen=True, slots=True)
class _BeginPhase(PartOfTurn[State]):
    phase: Phase

    def run(self, state: State) -> None:
        state.phase, state.moved, seat = self.phase, 0, state.stage.value
        state.haste = state.outset = None  # R13
        match self.phase:
            case Phase.CARDS:
                state.then(*map(Income, state.active()))
            case Phase.SUPPLY:
                state.then(*map(CheckSupply, state.active()))
            case Phase.MOVEMENT:
                state.goes = state.active_seats()
                state.then(Movement(state.goes[0]))
            case Phase.COMBAT:
                state.battles = battles_of(state, seat)
                state.then(*map(ChooseBattle, state.active_seats()))
            case Phase.CONQUEST:
                state.then(SettleQuestions())


@dataclass(frozen=True, slots=True)
class _EndStage(PartOfTurn[State]):
    def run(self, state: State) -> None:
        turn, won = state.turn, victory.conqueror(state) is not None
        if not won and state.stage is not ACTION_STAGES[-1]:
            state.then(Begin(turn, ACTION_STAGES[ACTION_STAGES.index(state.stage) + 1]))
            return
        state.tallies += (victory.tally(state),)
        if won or turn == state.edition.turns:  # M15.2, M15.3
            state.emit(
                Heading,
                Deed.RESULT,
                "M15.3" if victory.conqueror(state) is None else "M15.2",
                victory.outcome(state).reason,
            )
        elif winter_follows(turn, state.edition.turns):
            state.then(Begin(turn, Stage.WINTER))
        else:
            state.then(Begin(turn + 1, Stage.HUSSARS))
