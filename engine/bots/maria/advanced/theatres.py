"""The war is planned one map at a time, which is far quicker than both at once."""

from collections.abc import Collection
from functools import lru_cache

from engine.bots.maria.advanced import weights
from engine.bots.maria.advanced.interests import Interests
from engine.bots.maria.advanced.stakes import MarkerStakes
from engine.bots.maria.facts import Facts, Race
from engine.maria.advanced import pools
from engine.maria.advanced.peace import second_train
from engine.maria.board import OFF_MAP, Board, Cities, City, set_of
from engine.maria.edition import Piece
from engine.maria.powers import AUSTRIA, PRUSSIA, Power
from engine.maria.state import State

_ACROSS_THE_JOIN = 4  # It sees so many roads into the other map.


@lru_cache(maxsize=8)
def _in_sight(board: Board, on: Cities) -> Cities:
    return sum(board.rings(on, _ACROSS_THE_JOIN))


def map_at(board: Board, city: City) -> Cities:
    return board.flanders if board.flanders >> board.entries.get(city, city) & 1 else board.bohemia


def map_with(state: State, piece: Piece) -> Cities:
    """Where its move began. A lost train belongs where it was set up."""
    march, city = state.march, state.at[piece.number]
    if march and march.piece == piece:
        city = march.path[0]
    if city == OFF_MAP:
        city = piece.start
    return state.board.bohemia if city == OFF_MAP else map_at(state.board, city)


def theatre(state: State, whole: Facts, interests: Interests, on: Cities) -> Facts:
    """The part of a seat's facts that bears on one map."""
    sight, sides, major = (
        _in_sight(state.board, on),
        state.sides,
        state.sides.patron[whole.powers[0]],
    )
    powers = tuple(power for power in sides.partners[major] if power in whole.powers)
    generals = tuple(
        each
        for each in whole.generals
        if each.power in powers
        and sight >> state.at[each.number] & 1
        and map_with(state, each) == on
    )
    trains = tuple(
        each
        for each in whole.trains
        if each.power in powers
        and map_with(state, each) == on
        and (state.standing.peace or each != second_train(state))
    )
    own = set_of(city for each in generals + trains if (city := state.at[each.number]) != OFF_MAP)
    others = [power for power in sides.partners[major] if power not in powers]
    control = [cities & sight for cities in state.control]
    for partner in others:  # M12.3: it protects them as its own.
        control[major] |= control[partner]
    stakes = MarkerStakes(
        state.board,
        major,
        weights.TEMPERS[major],
        interests,
        sides,
        state.standing,
        tuple(state.control),
        _aside(state, major, interests),
        _generals_on(state, others, sight),
    )
    return whole._replace(
        powers=powers,
        generals=generals,
        troops=tuple(state.troops[each.number] for each in generals),
        armies=tuple(army for army in whole.armies if sight >> army.city & 1),
        enemy_trains=tuple(each for each in whole.enemy_trains if sight >> each[0] & 1),
        rivals=tuple(city for city in whole.rivals if on >> city & 1),
        strangers=state.occupied() & sight & ~own | state.closed[major],
        control=tuple(control),
        races=(Race(major, scoring_cities(state, major), interests.pools[major]),),
        trains=trains,
        stakes=stakes,
    )


def _generals_on(state: State, powers: Collection[Power], cities: Cities) -> tuple[City, ...]:
    posts = (state.at[each.number] for power in powers for each in state.generals(power))
    return tuple(city for city in posts if cities >> city & 1)


def scoring_cities(state: State, power: Power) -> Cities:
    """M12.5: where a conquest places one of this power's markers."""
    homes = sum(state.board.home[enemy] for enemy in state.sides.enemies[power])
    return homes | state.board.territory["silesia"] if power in (PRUSSIA, AUSTRIA) else homes


def _aside(state: State, power: Power, interests: Interests) -> float:
    """A power that leads on winter scores sits on them. One that is behind must move on."""
    if not (markers := state.standing.set_aside[power]):
        return 0.0
    share = 1.0 if pools.leader(state) is power else weights.MARCHING_OUT / markers
    return share * markers * interests.marker[power]
