"""What the advanced game adds to the planning of moves: major victories, boxes and promises."""

from functools import lru_cache

from engine.bots.maria import weights as common
from engine.bots.maria.advanced import weights
from engine.bots.maria.advanced.stakes import MarkerStakes
from engine.bots.maria.evaluation import Evaluation, Layout
from engine.bots.maria.facts import Facts, Holding
from engine.bots.maria.planner import Planner
from engine.bots.maria.routes import Route, routes
from engine.bots.maria.survey import Post, Survey, Ward
from engine.core.bits import members
from engine.maria import marching
from engine.maria.advanced.battles import TROOPS_FOR_A_MARKER
from engine.maria.board import OFF_MAP, City, set_of
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.edition import Piece
from engine.maria.powers import PRUSSIA, Power
from engine.maria.stages import Stage
from engine.maria.state import March, State

_QUINTILES = (-1.28, -0.52, 0.0, 0.52, 1.28)  # Of a normal distribution.
_COVERED = 0.5  # The share left of a ward's loss while an ally protects it.


def _stakes(facts: Facts) -> MarkerStakes:
    assert isinstance(facts.stakes, MarkerStakes)
    return facts.stakes


@lru_cache(maxsize=8192)
def rout_odds(troops: int, points: int, enemy_troops: int, enemy: Holding) -> tuple[float, float]:
    """The odds of winning a major victory, and of suffering one (A7.2)."""
    hands = [max(0.0, enemy.points + deviation * enemy.doubt) for deviation in _QUINTILES]
    won = sum(_routs(troops, points, enemy_troops, theirs) for theirs in hands)
    lost = sum(_routs(enemy_troops, theirs, troops, points) for theirs in hands)
    return won / len(hands), lost / len(hands)


def _routs(troops: int, points: float, loser_troops: int, loser_points: float) -> float:
    needed, short = min(TROOPS_FOR_A_MARKER, loser_troops), troops - loser_troops - loser_points
    if short + points < needed:
        return 0.0
    if short >= needed or needed == 1:
        return 1.0
    choice = min(1.0, loser_points / common.CARDS_ENOUGH)
    return choice * weights.ROUTED_WITH_CARDS + (1 - choice) * weights.ROUTED_WITHOUT_CARDS


class MarkerSurvey(Survey):
    def _wards(self) -> list[Ward]:
        covered = 0
        for city in _stakes(self.facts).allies:
            covered |= self.board.within(city, PROTECTION_RANGE)
        return [
            ward._replace(loss=ward.loss * _COVERED) if covered >> ward.city & 1 else ward
            for ward in super()._wards()
        ]

    def _post(self, city: City, power: Power, troops: int) -> Post:
        post, facts, stakes = super()._post(city, power, troops), self.facts, _stakes(self.facts)
        points, around = facts.holding(power, city).points, self.board.next_to[city]

        def markers(enemy: Power, enemy_troops: int, holding: Holding) -> float:
            won, lost = rout_odds(troops, points, enemy_troops, holding)
            gain, loss = stakes.major_victory(enemy, power), stakes.major_victory(power, enemy)
            return won * gain - lost * loss

        glory = sum(markers(foe.power, foe.troops, facts.defence(foe)) for foe in post.foes)
        disgrace = 0.0
        for army, cities in self._reaches if self._wary else ():
            if cities & around and army not in post.foes:
                holding = self._best_suit(army, cities & around)
                disgrace = min(disgrace, markers(army.power, army.troops, holding))
        # An enemy who is holding back a rival's victory had better be left to it.
        strength = stakes.interests.strength
        needed = sum(max(0.0, strength[foe.power] - weights.USUAL_FOE) for foe in post.foes)
        gain = weights.GLORY * glory + weights.DISGRACE * disgrace - weights.NEEDED_FOE * needed
        return post._replace(risk=post.risk + gain)


class MarkerEvaluation(Evaluation):
    surveyor = MarkerSurvey

    def __init__(self, facts: Facts, *, farsighted: bool) -> None:
        super().__init__(facts, farsighted=farsighted)
        power = facts.powers[0]
        self._last_chance = self._last_chance and facts.sides.stage[power] == Stage.AUSTRIA
        self._aside = _stakes(facts).aside if power is PRUSSIA else 0.0

    def _value(self, layout: Layout) -> float:
        value = super()._value(layout)
        if self._aside:  # A12.4
            cities = (*layout.cities, *(each.city for each in layout.trains))
            abroad = set_of(city for city in cities if city != OFF_MAP) & ~self.facts.homes[PRUSSIA]
            if abroad:
                value -= self._aside
        return value


@lru_cache(maxsize=8)
def evaluation_of(facts: Facts, *, farsighted: bool) -> Evaluation:
    """Kept from one call of a bot to the next, since a move takes several."""
    return MarkerEvaluation(facts, farsighted=farsighted)


class Campaign(Planner):
    def _with(self, layout: Layout, piece: Piece, city: City) -> Layout:
        """A general who comes out of a box is taken to have started from its entry city."""
        return super()._with(layout, piece, self.state.board.entries.get(city, city))

    def _routes_of(self, state: State, march: March) -> list[Route]:
        ways, power = routes(state, march), march.piece.power
        if power is PRUSSIA and state.standing.set_aside[power]:
            # A12.4: a sortie would cost as much as a march, and the layout would not show it.
            abroad = ~state.homes[power]
            ways = [way for way in ways if abroad >> way.end & 1 or not set_of(way.path) & abroad]
        promises = (term for deal in state.dealings.deals for term in deal.terms)
        bound = any(term.by is power and term.kind in weights.PROMISES for term in promises)
        if not bound and state.stage is not Stage.PRELUDE:  # R10 binds a march as promises do.
            return ways
        hostile = members(state.enemy_fortresses(power))
        spared = set_of(city for city in hostile if state.rules.spares(state, power, city))
        return [
            route._replace(deeds=route.deeds & ~spared)
            for route in ways
            if route.path == march.path or _keeps_promises(state, march, route)
        ]


def _keeps_promises(state: State, march: March, route: Route) -> bool:
    state = state.copy()
    for city in route.path[1:]:
        if marching.why_not_step(state, march, city):
            return False
        march = marching.step(state, march, city)
    return not state.rules.why_not_stop(state, march)
