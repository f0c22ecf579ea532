"""The wars so far, summed up: the share won, what each card did, and which war is typical."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import median_low

from engine.wars.ledger import Fate, Firing, Gain, Hindrance, Laid
from engine.wars.war import War

_ERRORS = 1.96  # Standard errors, for 95%.
_ROUNDS_A_CARD = 4  # A war so much off the usual length is as odd as one with an odd card.


def interval(won: int, wars: int) -> tuple[float, float]:
    """Wilson's, which holds for few wars and for shares near the ends."""
    if not wars:
        return 0.0, 1.0
    square = _ERRORS**2
    middle = (won + square / 2) / (wars + square)
    half = _ERRORS * sqrt(won * (wars - won) / wars + square / 4) / (wars + square)
    return max(0.0, middle - half), min(1.0, middle + half)


@dataclass(frozen=True, slots=True)
class CardTally:
    laid: Laid
    fates: Sequence[Fate]  # One for each war.

    @property
    def first_rounds(self) -> list[int]:
        """One for each war in which it was used."""
        return [fate.firings[0].round for fate in self.fates if fate.firings]

    @property
    def share(self) -> float:
        return len(self.first_rounds) / len(self.fates) if self.fates else 0.0

    @property
    def firings(self) -> list[Firing]:
        return [each for fate in self.fates for each in fate.firings]

    @property
    def hindrances(self) -> Counter[Hindrance]:
        """Of the wars in which it was not used."""
        return Counter(fate.hindrance for fate in self.fates if not fate.firings)


def mean_gains(firings: Sequence[Firing]) -> dict[Gain, float]:
    return {gain: sum(each.gains[gain] for each in firings) / len(firings) for gain in Gain}


def usual_place(firings: Sequence[Firing]) -> str | None:
    """That of most of the uses."""
    place, uses = Counter(each.place for each in firings).most_common(1)[0]
    return place if 2 * uses > len(firings) else None


def card_tallies(cards: Sequence[Laid], wars: Sequence[War]) -> list[CardTally]:
    return [CardTally(laid, [war.fates[laid] for war in wars]) for laid in cards]


def typical(wars: Sequence[War]) -> War:
    """It ends as most do, the usual cards are used in it, and it lasts about as long as others."""
    won = 2 * sum(war.won for war in wars) >= len(wars)
    alike = [war for war in wars if war.won == won]
    rounds = median_low(war.rounds for war in alike)
    shares = {card.laid: card.share for card in card_tallies(list(wars[0].fates), wars)}

    def oddness(war: War) -> float:
        cards = (1 - share if war.fates[laid].firings else share for laid, share in shares.items())
        return sum(cards) + abs(war.rounds - rounds) / _ROUNDS_A_CARD

    return min(alike, key=oddness)
