"""What a map promises each side: income, prospects of more, and pieces. All of it is public."""

from functools import lru_cache
from typing import NamedTuple

from engine.bots.ww2 import weights
from engine.bots.ww2.bounties import Bounty, bounties
from engine.ww2.atlas import Atlas
from engine.ww2.board import Board, Geography
from engine.ww2.countries import ALLIED, AXIS, COUNTRIES, EVERY_COUNTRY, MINORS, Country
from engine.ww2.spaces import LAND, SEA, Spaces, members
from engine.ww2.state import Pile

_STAR_POINTS = 2


class Outlook(NamedTuple):
    """Single numbers are the Axis's less the Allies'."""

    incomes: tuple[int, ...]  # Of each country, once its unsupplied pieces are gone.
    prospects: float  # Income that is still to be won, times the odds of winning it.
    supplied: int
    in_reach: int  # Enemy pieces that could be battled.
    hemmed_in: int  # Countries that can reach no land but their own.
    stranded: tuple[int, ...]  # Of each country.


def outlook(board: Board, statuses: tuple[Pile, ...], vigour: tuple[float, ...]) -> Outlook:
    """`vigour` is the ability to act at all, from 0 to 1, of each country that is in the game."""
    return _outlook(board.pieces, board.geography, statuses, vigour)


@lru_cache(maxsize=2048)
def _outlook(
    pieces: tuple[Spaces, ...],
    geography: Geography,
    statuses: tuple[Pile, ...],
    vigour: tuple[float, ...],
) -> Outlook:
    board, countries = Board(pieces, geography), EVERY_COUNTRY[: len(vigour)]
    atlas = geography.atlas
    supplied = [pieces[country] and board.supplied(country) for country in EVERY_COUNTRY]
    paid = [bounties(pile) for pile in statuses] + [()] * len(MINORS)
    earnings = [board.star_points(country) for country in countries]
    homes = [board.home(country) for country in countries]
    home_of = dict(zip(reversed(homes), reversed(countries), strict=True))
    for country in COUNTRIES:
        for bounty in paid[country]:
            earnings[country] += bounty.pays(supplied)
    prospects, count, in_reach, hemmed_in = 0.0, 0, 0, 0
    for sign, team, enemies in (
        (1, AXIS, ALLIED),
        (-1, ALLIED[: len(countries) - len(AXIS)], AXIS),
    ):
        side, hostile, doubly_held = team[0].team, 0, 0
        for enemy in enemies:
            doubly_held |= hostile & supplied[enemy]
            hostile |= supplied[enemy]
        ports, straits = board.ports(side), board.open[side]
        wanted = ~board.held[side]
        chances: dict[int, float] = {}
        for country in team:
            own, drive = supplied[country], vigour[country]
            count += sign * own.bit_count()
            if not drive:
                continue
            if country.controller is country:
                reach = atlas.neighbours(own, straits)
                in_reach += sign * (reach & hostile).bit_count()
                if not reach & LAND & ~own:
                    hemmed_in += sign
            if (own & LAND).bit_count() == atlas.counts[country].armies:
                drive *= weights.NO_ARMY_TO_SPARE
            rings = rings_around(atlas, own, 1 << homes[country], hostile, ports, straits)
            _add_chances(chances, rings, wanted & geography.stars[country], drive)
            for bounty in paid[country]:
                prospects += sign * drive * _bounty_prospect(bounty, supplied, country, rings)
        for space, chance in chances.items():
            prize: float = _STAR_POINTS
            owner = home_of.get(space)
            if owner is not None and owner.team is not side:
                prize += weights.DENIAL * earnings[owner]
            elif hostile >> space & 1:
                prize += weights.DENIAL * _STAR_POINTS + (0 if owner is None else earnings[owner])
            if doubly_held >> space & 1:
                prize *= weights.DOUBLY_HELD
            prospects += sign * chance * prize
    return Outlook(
        tuple(
            [
                0 if board.held[each.enemy] >> homes[each] & 1 else earnings[each]
                for each in countries
            ]
        ),
        prospects,
        count,
        in_reach,
        hemmed_in,
        tuple([(pieces[each] ^ supplied[each]).bit_count() for each in countries]),
    )


@lru_cache(maxsize=4096)
def rings_around(
    atlas: Atlas, own: Spaces, home: Spaces, hostile: Spaces, ports: Spaces, straits: Spaces
) -> tuple[Spaces, ...]:
    """The spaces that take 1, 2, 3... cards to occupy. A battle or a port is a card more."""
    rings, seen, frontier, delayed = [], own, own, 0
    for _ in weights.ODDS:
        by_land = atlas.neighbours(frontier & LAND, 0)
        near = (by_land | atlas.neighbours(frontier & SEA, straits) | home) & ~seen
        seen |= near
        slow = near & (hostile | SEA & ~(ports | by_land))
        frontier, delayed = near ^ slow | delayed, slow
        rings.append(frontier)
    return tuple(rings)


def _add_chances(
    chances: dict[int, float], rings: tuple[Spaces, ...], wanted: Spaces, drive: float
) -> None:
    for ring, odds in zip(rings, weights.ODDS, strict=True):
        if not ring & wanted:
            continue
        for space in members(ring & wanted):
            mine, theirs = odds * drive, chances.get(space, 0.0)
            if mine < theirs:
                mine, theirs = theirs, mine
            chances[space] = mine + weights.SECOND_IN_LINE * theirs


def _bounty_prospect(
    bounty: Bounty, supplied: list[Spaces], country: Country, rings: tuple[Spaces, ...]
) -> float:
    unmet = (supplied[country] & bounty.area).bit_count() < bounty.at_least
    if country in bounty.owners and (bounty.for_each or unmet):
        for ring, odds in zip(rings, weights.ODDS, strict=True):
            if ring & bounty.area:
                return odds * bounty.points
    return 0.0
