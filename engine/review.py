"""A finished game, gone through again as one of its players knew it: the coach's material."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import Any

from engine.core.contract import Game, Option, Seat
from engine.core.events import Checkpoint
from engine.core.shuffle import derived_seed
from engine.history import History
from engine.record import Record
from engine.scenarios import find_scenario
from engine.study import Study

_DEALS_FOR_A_CHANCE = 4
_LONGEST_GESTURE = 60


@dataclass(frozen=True, slots=True)
class PastDecision:
    move: int  # Its place in the journal.
    turn: int  # Among the table's `past_turns`.
    progress: str
    view: Any
    study: Study


@dataclass(frozen=True, slots=True)
class Course:
    chances: tuple[float, ...]  # As each turn began, and last at the end.
    decisions: tuple[PastDecision, ...]


@dataclass(frozen=True, slots=True)
class Review:
    """It can be sent to another process. The search is given nothing but redealt states."""

    record: Record
    seats: tuple[Seat, ...]

    def think(self) -> Course:
        record = self.record
        game = find_scenario(record.scenario).game_with(record.box, record.options)
        history = History(game, record, record.start)
        chances: list[float] = []
        decisions, counted = [], 0
        for move, (seat, option) in enumerate(record.journal):
            turns = sum(isinstance(event, Checkpoint) for event in history.events[counted:])
            chances += [self._chance(game, history.state)] * turns if turns else []
            counted, state = len(history.events), history.state
            if game.why_not(state, seat, option):  # A rule has been corrected since.
                break
            options = game.options(state, seat)
            if seat in self.seats and option in options and len(options) > 1:
                known = game.player_at(state, seat)
                study = replace(Study.at(record, history, seat), played=played_at(record, move))
                turn, view = max(0, len(chances) - 1), game.view(state, known)
                decisions.append(PastDecision(move, turn, game.progress(state), view, study))
            history.play(seat, option)
        return Course((*chances, self._chance(game, history.state)), tuple(decisions))

    def _chance(self, game: Game[Any, Any], state: Any) -> float:
        return chances_in(self.record, game, state, self.seats, self.seats[:1])[0]


def chances_in(
    record: Record, game: Game[Any, Any], state: Any, eyes: Iterable[Seat], of: Iterable[Seat]
) -> list[float]:
    """Of each of these seats, from what the `eyes` know."""
    analyst = find_scenario(record.scenario).load_analyst()
    rng = Random(derived_seed(record.seed, "coach"))
    known = {each for own in eyes for each in game.player_at(state, own)}
    deals = [game.redeal(state, known, rng) for _ in range(_DEALS_FOR_A_CHANCE)]
    return [fmean(analyst.chance(game, deal, seat) for deal in deals) for seat in of]


def played_at(record: Record, move: int) -> tuple[Option, ...]:
    """What its seat chose from this move on, up to somebody else's."""
    moves = record.journal[move : move + _LONGEST_GESTURE]
    others = (place for place, (seat, _) in enumerate(moves) if seat != moves[0][0])
    return tuple(option for _, option in moves[: next(others, len(moves))])
