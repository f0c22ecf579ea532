"""What a map is worth to each country, and what more with each kind of card. All is public."""

from functools import lru_cache
from typing import NamedTuple

from engine.bots.ww2.bounties import Bounty, bounties
from engine.bots.ww2.hard.weights import Weights
from engine.bots.ww2.outlook import rings_around
from engine.ww2.board import Board, Geography
from engine.ww2.countries import ALLIED, AXIS, COUNTRIES, EVERY_COUNTRY, MINORS, Country
from engine.ww2.spaces import LAND, SEA, Space, Spaces, members
from engine.ww2.state import Pile

_STAR_POINTS = 2
_FADING = 0.6  # What is left of a far prospect with each further card that it takes,
_SECOND_IN_LINE = 0.3  # when a teammate is as near,
_DOUBLY_HELD = 0.6  # and when two enemies hold the space.


class Front(NamedTuple):
    """One country's part. From `prospects` on, each counts as far as it has the means."""

    income: int
    stranded: int
    pieces: float
    prospects: float
    with_army: float
    with_navy: float
    with_land_battle: float
    with_sea_battle: float
    at_stake: int  # The points that occupying the space of a battle would win or stop,
    siege: float  # and those in all the enemy's supply spaces, by nearness.


class _Strike(NamedTuple):
    worth: float = 0.0
    at_stake: int = 0


@lru_cache(maxsize=2048)
def fronts(
    weights: Weights,
    pieces: tuple[Spaces, ...],
    air: tuple[Spaces, ...],
    geography: Geography,
    statuses: tuple[Pile, ...],
    mover: int,
    countries: tuple[Country, ...],
) -> tuple[Front, ...]:
    """`mover` is the country that plays next."""
    survey = _Survey(weights, Board(pieces, geography, air), statuses, mover, countries)
    return tuple([survey.front(country) for country in countries])


class _Survey:
    def __init__(
        self,
        weights: Weights,
        board: Board,
        statuses: tuple[Pile, ...],
        mover: int,
        countries: tuple[Country, ...],
    ) -> None:
        self._weights, self._board = weights, board
        atlas = board.geography.atlas
        self._neighbours = atlas.neighbours
        self._teams = AXIS, ALLIED[: len(countries) - len(AXIS)]
        self._wait = _waits(mover)
        self._paid = [bounties(pile) for pile in statuses] + [()] * len(MINORS)
        self._supplied = supplied = [
            board.pieces[each] and board.supplied(each) for each in EVERY_COUNTRY
        ]
        self._reach = [
            self._neighbours(supplied[each], board.open[each.team]) for each in countries
        ]
        self._homes = [board.home(each) for each in countries]
        self._earnings = [self._earned(board, supplied, each) for each in countries]
        self._home_of = {self._homes[each]: each for each in reversed(countries)}
        self._held, self._doubly_held, self._threatened = [0, 0], [0, 0], [0, 0]
        for each in countries:
            self._doubly_held[each.team] |= self._held[each.team] & supplied[each]
            self._held[each.team] |= supplied[each]
            self._threatened[each.enemy] |= self._reach[each]
        self._ports = [board.ports(team[0].team) for team in self._teams]
        self._rings = [
            rings_around(
                atlas,
                supplied[each],
                1 << self._homes[each],
                self._held[each.enemy],
                self._ports[each.team],
                board.open[each.team],
            )
            for each in countries
        ]

    def _earned(self, board: Board, supplied: list[Spaces], country: Country) -> int:
        points = board.star_points(country)
        for bounty in self._paid[country]:
            points += bounty.pays(supplied)
        return points

    def front(self, country: Country) -> Front:
        board, terms = self._board, self._weights.terms[country]
        own, reach, rings = self._supplied[country], self._reach[country], self._rings[country]
        hostile, earnings = self._held[country.enemy], self._earnings[country]
        wanted = board.geography.stars[country] & ~board.held[country.team]

        pieces = _pieces(self._weights, country, own, board.geography.atlas.counts[country].armies)
        if occupied := board.home_occupied(country):
            pieces += terms.suspended_income * earnings
        elif not board.held[country.team] >> self._homes[country] & 1:
            pieces += terms.home_left_empty
        if not reach & LAND & ~own:
            pieces += terms.hemmed_in

        prospects, siege = self._prospects(country, wanted)
        for bounty in self._paid[country]:
            prospects += self._bounty_prospect(country, bounty)
        with_army = with_navy = 0.0
        if rings[0] & wanted:
            with_army += self._taking(country, rings[0] & wanted)
        elif rings[1] & wanted & ~hostile:
            with_army += terms.march
        if own & LAND & self._threatened[country.team]:
            with_army += terms.rebuild
        if self._neighbours(rings[0] & SEA, board.open[country.team]) & (wanted | hostile) & ~reach:
            with_navy += terms.sail

        on_land = at_sea = _Strike()
        if targets := reach & hostile:
            prospects += terms.in_reach * targets.bit_count()
            on_land = self._best_strike(country, targets & LAND)
            at_sea = self._best_strike(country, targets & SEA)
        return Front(
            0 if occupied else earnings,
            (board.pieces[country] ^ own).bit_count(),
            pieces,
            prospects,
            with_army,
            with_navy,
            on_land.worth,
            at_sea.worth,
            on_land.at_stake,
            siege,
        )

    def _hanging_on(self, space: Space, taker: Country) -> int:
        """The income that taking this space would stop, or set going again."""
        owner = self._home_of.get(space)
        if owner is None or (owner.team is taker.team and not self._board.home_occupied(owner)):
            return 0
        return max(_STAR_POINTS, self._earnings[owner])  # The home itself would pay that.

    def _prospects(self, country: Country, wanted: Spaces) -> tuple[float, float]:
        """Their worth, and the points at stake in those that an enemy holds, by nearness."""
        terms, hostile = self._weights.terms[country], self._held[country.enemy]
        free, held, homes, siege = [0.0] * 3, [0.0] * 3, [0.0] * 3, 0.0
        for distance, ring in enumerate(self._rings[country]):
            if not (ring := ring & wanted):
                continue
            band, fading = min(2, distance), _FADING ** max(0, distance - 2)
            claimed = self._claimed(country, distance)
            for space in members(ring):
                share = fading * _SECOND_IN_LINE if claimed >> space & 1 else fading
                hanging = self._hanging_on(space, country)
                if hostile >> space & 1:
                    if self._doubly_held[country.enemy] >> space & 1:
                        share *= _DOUBLY_HELD
                    held[band] += share
                    siege += share * (_STAR_POINTS + hanging) / band
                else:
                    free[band] += share
                homes[band] += share * hanging
        worth = terms.free_near * free[0] + terms.free_next * free[1] + terms.free_far * free[2]
        worth += terms.held_next * held[1] + terms.held_far * held[2]
        worth += terms.home_near * homes[0] + terms.home_next * homes[1] + terms.home_far * homes[2]
        return worth, siege

    def _claimed(self, country: Country, distance: int) -> Spaces:
        """Where a teammate with a hand is nearer, or as near and earlier in the order of play."""
        claimed = 0
        for other in self._teams[country.team][:3]:
            if other is not country:
                for ring in self._rings[other][: distance + (other < country)]:
                    claimed |= ring
        return claimed

    def _bounty_prospect(self, country: Country, bounty: Bounty) -> float:
        terms = self._weights.terms[country]
        unmet = (self._supplied[country] & bounty.area).bit_count() < bounty.at_least
        if country in bounty.owners and (bounty.for_each or unmet):
            for distance, ring in enumerate(self._rings[country]):
                if ring & bounty.area:
                    far = terms.bounty_far * _FADING ** (distance - 1)
                    return bounty.points * (far if distance else terms.bounty_near)
        return 0.0

    def _taking(self, country: Country, stars: Spaces) -> float:
        terms, contested = self._weights.terms[country], 0
        for enemy in self._teams[country.enemy]:
            if self._wait[enemy] < self._wait[country]:
                contested |= self._rings[enemy][0]
        points, first = max(
            (_STAR_POINTS + self._hanging_on(space, country), not contested >> space & 1)
            for space in members(stars)
        )
        return terms.take * points + terms.take_first * (points * first)

    def _best_strike(self, country: Country, targets: Spaces) -> _Strike:
        best, at_stake = None, 0
        for victim in self._teams[country.enemy]:
            exposed = targets & self._supplied[victim] & ~self._board.air[victim]
            for space in members(exposed):
                points, cut, for_good = self._loss(victim, space)
                first = self._wait[country] < self._wait[victim]
                strike = 2 * points + cut + for_good + first, points, cut, first, for_good
                best = strike if best is None else max(best, strike)
                if points and not self._doubly_held[victim.team] >> space & 1:
                    at_stake = max(at_stake, points + self._hanging_on(space, country))
        if best is None:
            return _Strike()
        terms, (_, points, cut, first, for_good) = self._weights.terms[country], best
        worth = terms.strike + terms.strike_points * points + terms.strike_cut * cut
        worth += terms.strike_first * (first * (1 + points))
        return _Strike(worth + terms.strike_for_good * (for_good * (1 + points)), at_stake)

    def _loss(self, victim: Country, space: Space) -> tuple[int, int, bool]:
        """The income and the other pieces lost with this one, and whether it is beyond reach."""
        board, supplied = self._board.without_piece(victim, space), self._supplied[:]
        supplied[victim] = left = board.supplied(victim)
        reach = self._neighbours(left, board.open[victim.team]) | 1 << self._homes[victim]
        return (
            self._earnings[victim] - self._earned(board, supplied, victim),
            (self._supplied[victim] ^ left).bit_count() - 1,
            not reach >> space & 1,
        )


@lru_cache(maxsize=len(COUNTRIES))
def _waits(mover: int) -> tuple[int, ...]:
    """How many turns pass before each country's."""
    return tuple((each.controller - mover) % len(COUNTRIES) for each in EVERY_COUNTRY)


@lru_cache(maxsize=2048)
def _pieces(weights: Weights, country: Country, own: Spaces, limit: int) -> float:
    terms, armies = weights.terms[country], (own & LAND).bit_count()
    worth = terms.army * armies + terms.navy * (own & SEA).bit_count()
    worth += terms.no_army_to_spare * (armies == limit)
    return worth + sum([weights.space(country, space) for space in members(own)])
