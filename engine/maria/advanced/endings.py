"""The end of a stage, of a turn and of the game (A14.3 to A14.5)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did, Heading
from engine.core.machine import PartOfTurn, Step
from engine.core.words import listed
from engine.maria.advanced import pools
from engine.maria.advanced.election import Election
from engine.maria.advanced.peace import OfferPeace
from engine.maria.advanced.reduction import OfferReduction
from engine.maria.advanced.saxony import SettleSaxony
from engine.maria.edition import TURNS_IN_A_YEAR, winter_follows
from engine.maria.powers import FRANCE, MAJOR_POWERS, PRUSSIA
from engine.maria.stages import ACTION_STAGES, Stage
from engine.maria.state import State
from engine.maria.turn import Begin
from engine.maria.victory import tally


@dataclass(frozen=True, slots=True)
class EndStage(Step[State]):
    ends_preview = True

    def run(self, state: State) -> None:
        state.rules.after_news(state)
        state.then(OfferReduction(state.seat_of(FRANCE)), _CheckPools())
        if state.stage is Stage.PRUSSIA:
            state.then(OfferPeace(state.seat_of(PRUSSIA)))
        state.then(SettleSaxony())


@dataclass(frozen=True, slots=True)
class _CheckPools(Step[State]):
    ends_preview = True

    def run(self, state: State) -> None:
        if pools.emptied(state) is not None:
            _end_game(state)
        elif state.stage is not ACTION_STAGES[-1]:
            state.then(Begin(state.turn, ACTION_STAGES[ACTION_STAGES.index(state.stage) + 1]))
        elif state.politics.election_due:
            state.then(Election(), self)
        else:
            _end_turn(state)


@dataclass(frozen=True, slots=True)
class EndPolitics(PartOfTurn[State]):
    def run(self, state: State) -> None:
        checked = state.edition.rulings.pools_checked_after_politics
        if checked and pools.emptied(state) is not None:
            _end_game(state)
        else:
            state.then(Begin(state.turn, Stage.HUSSARS))


def _end_game(state: State) -> None:
    state.tallies += (tally(state, pools.placed),)
    state.emit(Heading, Deed.RESULT, "A14.1", pools.outcome(state).reason)


def _end_turn(state: State) -> None:
    state.tallies += (tally(state, pools.placed),)
    if state.turn % TURNS_IN_A_YEAR:
        state.then(Begin(state.turn + 1, Stage.POLITICS))
        return
    scores = tuple(pools.pool(state, power) for power in state.powers)
    state.standing = state.standing._replace(scores=(*state.standing.scores, scores))
    told = listed(f"{power.noun} {scores[power]}" for power in MAJOR_POWERS)
    text = f"The winter scores, the markers that each still needs, are {told}"
    brief = f"Winter scores (markers still needed): {told}"
    state.emit(Did, None, Deed.SCORE, "A14.5", text, brief=brief)
    if winter_follows(state.turn, state.edition.turns):
        state.then(Begin(state.turn, Stage.WINTER))
    else:
        state.emit(Heading, Deed.RESULT, "A14.5", pools.outcome(state).reason)
