"""WW2's `hard`, which also gives the hints and coaches."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine.bots.analysis import VERDICTS, Analyst, Verdict
from engine.bots.contest import Entrant
from engine.bots.ww2.levels import HARD, MOST_RIVALS, Level
from engine.bots.ww2.playouts import chance_at
from engine.bots.ww2.search import Search
from engine.core.contract import Game, Option, Seat
from engine.ww2.state import State

_DEALS_FOR_REASONS = 10  # Even a plain answer is played out so often.
# The factor on the net's log odds in the Prelude, and from a late round on. By 1,300 games.
_EARLY, _LATE, _LATE_ROUND = 1.2, 0.85, 10


class WW2Analyst:
    def __init__(self, level: Level = HARD) -> None:
        self._level = level

    def chance(self, game: Game[Any, Any], state: State, seat: Seat) -> float:
        return _calibrated(chance_at(self._level.net(), state, seat), state)

    def choose(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random, effort: float
    ) -> Option:
        return self._level(game, state, seat, rng, effort)

    def weigh(
        self,
        game: Game[Any, Any],
        state: State,
        seat: Seat,
        rng: Random,
        effort: float,
        played: Sequence[Option] = (),
    ) -> list[Verdict]:
        level = self._level
        search = Search(game, level.net(), state, seat, rng, level.care)
        lines = search.different_lines(VERDICTS)[:MOST_RIVALS]
        contest = search.contest(lines)

        def is_settled(running: list[Entrant], deals: int) -> bool:
            return len(lines) == 1 or (len(running) == 1 and deals >= _DEALS_FOR_REASONS * effort)

        contest.run(effort * level.nodes, is_settled, kept=VERDICTS)
        verdicts = [contest.verdict(each) for each in contest.ranked[:VERDICTS]]
        if not played:
            return _as_told(verdicts, state)
        line = search.glance.line_of(tuple(played))
        # A gesture that an enemy cut short stands for every way to finish it.
        marked = sorted(line.run)
        same = (each for each in contest.ranked if sorted(each.run[: len(marked)]) == marked)
        if (own := next(same, None)) is None:
            own = search.entrant(search.capped(line, lines[0]))
        if own not in contest.ranked[:VERDICTS]:
            contest.late_entry(own)
        verdicts = [each for each in verdicts if each.run != own.run]
        place = min(contest.ranked.index(own) if own in contest.ranked else VERDICTS, VERDICTS)
        verdicts.insert(place, replace(contest.verdict(own), run=line.run))
        return _as_told(verdicts, state)


def _calibrated(chance: float, state: State) -> float:
    """The net is too timid early in a game, and too sure late in it."""
    power = _EARLY + (_LATE - _EARLY) * min(1, state.round / _LATE_ROUND)
    wins, losses = (float(each**power) for each in (min(1, chance), max(0, 1 - chance)))
    return wins / (wins + losses)


def _as_told(verdicts: list[Verdict], state: State) -> list[Verdict]:
    told = []
    for each in sorted(verdicts, key=lambda each: -each.chance):
        chance, at_best = (_calibrated(each.chance + by, state) for by in (0, each.error))
        told.append(replace(each, chance=chance, error=at_best - chance))
    return told


ANALYST: Analyst = WW2Analyst()
