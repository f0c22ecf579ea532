"""What Status cards pay in the Victory step, in a form that is quick to count and to aim for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.ww2.card import Card
from engine.ww2.countries import Country
from engine.ww2.effects.control import ForEach, If, InOrder
from engine.ww2.effects.economy import Score
from engine.ww2.parts import Effect
from engine.ww2.selectors import Has, HasNo, Named, Pieces
from engine.ww2.spaces import EVERYWHERE, Spaces
from engine.ww2.windows import Window


class Bounty(NamedTuple):
    """Points for these countries' pieces in an area."""

    owners: tuple[Country, ...]
    area: Spaces
    points: int
    for_each: bool = False
    for_absence: bool = False
    at_least: int = 1

    def pays(self, pieces: Sequence[Spaces]) -> int:
        count = 0
        for owner in self.owners:
            count += (pieces[owner] & self.area).bit_count()
        return self.points * (
            count if self.for_each else (count >= self.at_least) != self.for_absence
        )


def scores_each_turn(card: Card) -> bool:
    return card.when is not None and Window.SCORING in card.when.windows


@lru_cache(maxsize=512)
def bounties(statuses: tuple[Card, ...]) -> tuple[Bounty, ...]:
    return tuple(
        bounty
        for card in statuses
        if scores_each_turn(card)
        for bounty in _read(card.effect, card.owner)
    )


def _read(effect: Effect | None, you: Country) -> list[Bounty]:
    match effect:
        case InOrder(parts):
            return [bounty for part in parts for bounty in _read(part, you)]
        case ForEach(pieces, Score(points)):
            return [_bounty(pieces, points, you)._replace(for_each=True)]
        case If(Has(pieces, at_least), Score(points)):
            return [_bounty(pieces, points, you)._replace(at_least=at_least)]
        case If(HasNo(pieces), Score(points)):
            return [_bounty(pieces, points, you)._replace(for_absence=True)]
    return []


def _bounty(pieces: Pieces, points: int, you: Country) -> Bounty:
    owners = tuple(owner if isinstance(owner, Country) else you for owner in pieces.owners)
    area = pieces.where.fixed if isinstance(pieces.where, Named) else EVERYWHERE
    return Bounty(owners, area & pieces.kind.ground if pieces.kind else area, points)
