"""Games of Maria, kept as the positions that they passed and what came of each."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from engine.bots.maria.evaluation.arrays import Array
from engine.bots.maria.evaluation.situation import STAGES, Situation, joined, situation_of
from engine.core.contract import DONE, Game, Option, Seat
from engine.maria.cards import worth
from engine.maria.edition import Edition
from engine.maria.movement import Movement
from engine.maria.powers import ALL_POWERS, MAJOR_POWERS
from engine.maria.stages import ACTION_STAGES
from engine.maria.state import State
from engine.maria.troops import split_of

MOVERS_SHARE = 0.7  # How often a layout is seen by whoever has made it.


class Batch(NamedTuple):
    """Games of one edition. Arrays have an entry for each position, in the order of play."""

    edition: Edition
    positions: Situation
    next_holders: Array  # By fortress: when the stage ends, and the first other within a round.
    losses: Array  # By kind and power, until the next position.
    winner: Array  # By major power.
    last: Array
    tally: Counter[str]
    seconds: float = 0.0
    tempers: Array | float = 0.0  # How far each was off, times how much more it won than its share.


class Record:
    """It has each movement phase as it begins and as it ends."""

    def __init__(self, game: Game[Any, Any], state: State, rng: Random) -> None:
        self._game, self.state, self._rng = game, state, rng
        self.positions: list[Situation] = []
        self._losses: list[Array] = []  # From each position to the next.
        self._phase: object = None

    def apply(self, seat: Seat, option: Option) -> None:
        game, state, rng = self._game, self.state, self._rng
        if seat in state.asked and isinstance(state.asked[seat][0], Movement):
            if self._phase != (state.turn, state.stage):
                self._phase = state.turn, state.stage
                self._note(rng.choice(game.players(state)), moved=False)
            if option == DONE and len(state.goes) == 1:
                seer = rng.choice(
                    state.active_seats() if rng.random() < MOVERS_SHARE else game.seats
                )
                self._note(game.player_at(state, seer), moved=True)
        hands, troops, boxes = state.hands[:], state.troops[:], state.standing.victories
        at_war = state.stage in ACTION_STAGES
        before = [sum(split_of(state, power)) for power in state.powers]
        game.apply(state, seat, option)
        if not self._losses or (hands == state.hands and troops == state.troops):
            return
        for power in state.powers:
            spent = worth((Counter(hands[power]) - Counter(state.hands[power])).elements())
            self._losses[-1][:, power] += (
                max(0, before[power] - sum(split_of(state, power))),
                spent if at_war or state.stage in ACTION_STAGES else 0,
                0,
            )
        self._losses[-1][2] += np.subtract(boxes, state.standing.victories)

    def _note(self, seats: Sequence[Seat], *, moved: bool) -> None:
        self.positions.append(situation_of(self.state, seats, moved=moved))
        self._losses.append(np.zeros((3, len(ALL_POWERS)), np.float32))

    def outcomes(self) -> list[tuple[Array, ...]]:
        """For each position, the arrays of a `Batch`."""
        state = self.state
        winner = np.array([each.id == self._game.result(state).winner for each in MAJOR_POWERS])
        ends = [situation_of(state, ()).holder[:, 0]]  # Of the stages to come, the last first.
        found = []
        for position, lost in zip(self.positions[::-1], self._losses[::-1], strict=True):
            first_other = now = position.holder[:, 0]
            for end in ends[-STAGES - position.attacking.any() :]:
                first_other = np.where(end != now, end, first_other)
            found.append((np.stack([ends[-1], first_other]), lost, winner, not found))
            if not position.attacking.any():
                ends.append(now)
        return found[::-1]


def batch_of(records: Sequence[Record], tally: Counter[str]) -> Batch:
    rows = [row for record in records for row in record.outcomes()]
    outcomes = (np.stack(each, -1) for each in zip(*rows, strict=True))
    positions = joined([each for record in records for each in record.positions])
    edition = records[0].state.edition
    return Batch(edition, positions, *outcomes, tally)
