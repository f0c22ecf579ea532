"""The guide's claims against wars that were played to the end.

Where each card is drawn by lot from those dealt, what sets it apart from them is pure chance. So
the slope of the result on the sum of those differences is a true effect.
"""

from collections.abc import Callable, Mapping
from functools import partial
from statistics import fmean

import numpy as np

from engine.bots.analysis import Z_95
from engine.bots.ww2.clock import SIGNS
from engine.guide.ww2.figures import Check, Estimate, Use
from engine.ww2.card import Card
from tools.guide.cards import use_of
from tools.guide.games import HEAD_START, Row
from tools.guide.statistics import Column, mean, slopes

_RANKING = 10  # The points by the guide for which the wars' answer is given.


class _Lots:
    def __init__(self, wars: list[Row], cards: Mapping[str, Card]) -> None:
        self._wars, self._cards = wars, cards

    def result(self, key: str) -> Column:
        """The Axis's, in percent."""
        return 100 * np.array([war[key] for war in self._wars])

    def lead(self, measure: Callable[[Card], float]) -> Column:
        """In each war, how much more of this the lots gave the Axis than the Allies."""
        of = {card_id: SIGNS[card.owner] * measure(card) for card_id, card in self._cards.items()}
        return np.array(
            [
                sum(of[played] - fmean(map(of.__getitem__, dealt)) for _, played, dealt, _ in plays)
                for plays in (war["plays"] for war in self._wars)
            ]
        )

    def slope(self, values: Column, cause: Column) -> Estimate:
        known, wars = np.ones((len(values), 1)), np.arange(len(values))
        [change], [error] = slopes(values, cause[:, None], known, wars)
        return Estimate(round(float(change), 1), round(float(Z_95 * error), 1))


def _is_for(use: Use, card: Card) -> float:
    return float(use_of(card) is use)


def _misjudgement(lots: _Lots, cards: Mapping[str, Card], worths: Mapping[str, float]) -> float:
    """How far the cards' effects early in the war scatter about the guide, beyond chance."""
    expected = lots.lead(lambda card: worths[card.id])
    each_card = np.column_stack([lots.lead(partial(_is, card)) for card in cards.values()])
    known = np.column_stack([np.ones(len(expected)), expected])
    misses, errors = slopes(lots.result("later"), each_card, known, np.arange(len(expected)))
    return round(float(Z_95 * np.sqrt(max(0, np.mean(misses**2 - errors**2)))), 1)


def _is(one: Card, other: Card) -> float:
    return float(one is other)


def _paired(wars: list[Row], steps: int) -> Check:
    """What each step between the two games of a deal gave the Axis: by the net, and in the end."""
    pairs = list(zip(wars[::2], wars[1::2], strict=False))
    before, won = (
        mean(np.array([100 * (first[key] - second[key]) / steps for first, second in pairs]))
        for key in ("before", "won")
    )
    return Check(before.value, won)


def trials(
    games: Mapping[str, list[Row]], cards: Mapping[str, Card], worths: Mapping[str, float]
) -> Row:
    lots = _Lots(games["random"], cards)
    won, expected = lots.result("won"), lots.lead(lambda card: worths[card.id])
    checks = {
        "ranking": Check(_RANKING, lots.slope(won, expected / _RANKING)),
        "digging": _paired(games["digging"], 2),  # The Allies stop digging, and the Axis starts.
        "tension": _paired(games["tension"], HEAD_START),
    }
    for use in Use:
        cause = lots.lead(partial(_is_for, use))
        checks[use.value] = Check(lots.slope(expected, cause).value, lots.slope(won, cause))
    return {
        "wars": sum(len(games[kind]) for kind in ("random", "digging", "tension")),
        "misjudgement": _misjudgement(lots, cards, worths),
        "checks": checks,
    }
