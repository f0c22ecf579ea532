"""How the bots play a Prelude as a whole: their digging, and what tension is worth to them."""

from collections.abc import Callable

import numpy as np

from engine.guide.ww2.figures import BANDS, GOOD, POOR, Estimate, Habit
from engine.ww2.countries import BY_SEAT, Team
from tools.guide.cards import best_dealt, games_of, share
from tools.guide.games import Row
from tools.guide.statistics import mean

_KINDS_OF_TURN: dict[str, Callable[[Row], bool]] = {
    "poor": lambda turn: best_dealt(turn) < POOR,
    "good": lambda turn: best_dealt(turn) >= GOOD,
    "early": lambda turn: turn["tension"] in BANDS[0],
    "late": lambda turn: turn["tension"] in BANDS[-1],
}


def _mean(of: Callable[[Row], float], turns: list[Row]) -> Estimate:
    return mean(np.array([of(turn) for turn in turns]), games_of(turns))


def _digging(turns: list[Row]) -> Habit:
    dug = [turn for turn in turns if turn["dug"]]
    gain = _mean(lambda turn: turn["worths"][turn["played"]] - best_dealt(turn), dug)
    return Habit(share(bool(turn["dug"]) for turn in turns), gain)


def _tenser_for_the_axis(turn: Row) -> float:
    return float(turn["tenser"] if BY_SEAT[turn["seat"]].team is Team.AXIS else -turn["tenser"])


def country_figures(turns: list[Row], preludes: int) -> Row:
    return {
        "turns": round(len(turns) / preludes, 1),
        "dealt": _mean(best_dealt, turns).value,
        "digging": _digging(turns),
        "tension": _mean(lambda turn: turn["tenser"], turns),
    }


def habits(turns: list[Row]) -> Row:
    tops = [(turn["worths"][top], kept) for turn in turns for top, kept in turn["tops"][:1]]
    bands = [[turn for turn in turns if turn["tension"] in band] for band in BANDS]
    return {
        "tops_thrown": share(not kept for _, kept in tops),
        "top_worths": [
            mean(np.array([worth for worth, kept in tops if kept is wanted])).value
            for wanted in (False, True)
        ],
        "tension": [_mean(_tenser_for_the_axis, band) for band in bands],
        "digging": {
            kind: _digging(list(filter(fits, turns))) for kind, fits in _KINDS_OF_TURN.items()
        },
    }
