"""Where a game stands in time, at the end of an action."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from math import sqrt
from typing import Any

from engine.core.machine import Step
from engine.ww2.countries import COUNTRIES, EVERY_COUNTRY, GERMANY, Country, Team
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase, State, TurnStep
from engine.ww2.turn import ROUNDS

PATIENCE = 0.993  # What is left of a point's worth with each turn that it lies ahead.
SIGNS = tuple(1 if each.team is Team.AXIS else -1 for each in EVERY_COUNTRY)  # For the Axis.
_TURNS = len(COUNTRIES)
_SOON = 2 * _TURNS  # A threat that is further off than so many turns is no threat.


class Stage(IntEnum):
    BEFORE_PRELUDE_PLAY = 0
    AFTER_PRELUDE_PLAY = 1
    OPENING = 2
    BEFORE_PLAY = 3
    BEFORE_AIR = 4
    BEFORE_SCORING = 5
    BEFORE_DRAW = 6


class Clock:
    """Tuples go by country. There is one object for each moment, so it is quick to hash."""

    def __init__(self, stage: Stage, mover: Country, round: int) -> None:
        self.stage, self.mover, self.round = stage, mover, round
        self.in_prelude, at_war = stage < Stage.OPENING, stage > Stage.OPENING
        now = mover if at_war else GERMANY
        player, scorer = now + (stage > Stage.BEFORE_PLAY), now + (stage is Stage.BEFORE_DRAW)
        self.drawing = mover if at_war else None
        self.waits = tuple((country - player) % _TURNS for country in COUNTRIES)
        self.plays = tuple(ROUNDS - round + (country >= player) for country in COUNTRIES)
        self.turns_left = (ROUNDS - round + 1) * _TURNS - scorer
        self.yet_to_score = tuple(int(country >= scorer) for country in COUNTRIES)
        self.annuities = tuple(
            _annuity(range((country - scorer) % _TURNS, self.turns_left, _TURNS))
            for country in COUNTRIES
        )
        """What a point of income is worth."""
        self.season = _annuity(range(self.turns_left)) / _annuity(range(ROUNDS * _TURNS))
        self.soon = min(1.0, self.turns_left / _SOON)
        self.late = 1 / sqrt(self.turns_left / _TURNS + 0.25)


def _annuity(turns: range) -> float:
    return round(sum(PATIENCE**turn for turn in turns), 6)


clock_at = cache(Clock)


def clock_of(state: State, ahead: Sequence[Step[Any]]) -> Clock:
    """The moment at which only these steps will be left of the stack."""
    if state.phase is Phase.PRELUDE:
        return clock_at(Stage.AFTER_PRELUDE_PLAY, COUNTRIES[state.prelude.turn], 1)
    if state.phase is Phase.OPENING:
        return clock_at(Stage.OPENING, GERMANY, 1)
    if state.step in (TurnStep.DISCARD, TurnStep.DRAW):
        stage = Stage.BEFORE_DRAW
    elif state.step is not TurnStep.PLAY:
        stage = Stage.BEFORE_SCORING
    elif PlayStep in map(type, ahead):
        stage = Stage.BEFORE_PLAY
    else:
        stage = Stage.BEFORE_AIR if state.edition.total_war else Stage.BEFORE_SCORING
    return clock_at(stage, state.turn, state.round)


def clock_before_playing(state: State) -> Clock:
    if state.phase is Phase.PRELUDE:
        return clock_at(Stage.BEFORE_PRELUDE_PLAY, COUNTRIES[state.prelude.turn], 1)
    return clock_at(Stage.BEFORE_PLAY, state.turn, state.round)
