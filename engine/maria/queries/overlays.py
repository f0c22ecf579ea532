"""What can be painted over the map: supply, protection and the enemy's reach."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from engine.core.bits import members
from engine.maria.board import City, set_of
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.powers import POWER_BY_ID
from engine.maria.queries.public import public_state
from engine.maria.queries.routes import moves
from engine.maria.supply import SUPPLY_RANGE, prices, supply_map
from engine.maria.view import View


@dataclass(frozen=True, slots=True)
class Threat:
    """The enemy generals who, in their next move and as things stand, could do this to a city."""

    enter: tuple[str, ...]  # By a normal move, which would take a train there.
    attack: tuple[str, ...]  # End a normal move next to it, or stay next to it.


def supply(view: View, power: str) -> dict[str, int]:
    """Each city where a general of the power would be in supply, with the price; 0 is free."""
    state, own = public_state(view), POWER_BY_ID[power]
    reach = supply_map(state, own)
    found = {city: reach.price(city) for city in members(reach.free | sum(reach.paths))}
    # By entering these cities he would remove what is there (M6.4, M8.4).
    trains = [each for enemy in state.sides.enemies[own] for each in state.edition.trains[enemy]]
    for train in state.on_map(tuple(trains)):
        taken, city = state.copy(), state.at[train.number]
        taken.lift(train)
        found[city] = supply_map(taken, own).price(city)
    for city in members(state.hussars):
        cleared = state.copy()
        cleared.hussars &= ~(1 << city)
        found[city] = supply_map(cleared, own).price(city)
    return {state.board.ids[city]: price for city, price in found.items() if price is not None}


def protection(view: View, power: str) -> dict[str, tuple[str, ...]]:
    """Each city where a fortress of the power would be protected, and by whom."""
    state, found = public_state(view), dict[str, tuple[str, ...]]()
    for partner in state.sides.partners[POWER_BY_ID[power]]:
        for general in state.generals(partner):
            near = state.board.within(state.at[general.number], PROTECTION_RANGE)
            for city in state.board.ids_of(near):
                found[city] = (*found.get(city, ()), general.id)
    return found


def enemy_reach(view: View, power: str) -> dict[str, Threat]:
    state = public_state(view)
    board, state.march = state.board, None
    enter: dict[City, tuple[str, ...]] = {}
    attack: dict[City, tuple[str, ...]] = {}
    for enemy in state.sides.enemies[POWER_BY_ID[power]]:
        for general in state.generals(enemy):
            entered = {march.path[-1] for _, march in moves(state, general)}
            stands = entered | {state.at[general.number]}
            attacked = {city for each in stands for city in members(board.next_to[each])}
            for by_whom, cities in ((enter, entered), (attack, attacked)):
                for city in cities:
                    by_whom[city] = (*by_whom.get(city, ()), general.id)
    return {
        board.ids[city]: Threat(enter.get(city, ()), attack.get(city, ()))
        for city in sorted(enter.keys() | attack.keys())
    }


def with_hussar(view: View, city: str) -> dict[str, int]:
    """The generals who would pay for supply, and how much, with one more hussar on this city."""
    state = public_state(view)
    state.hussars |= 1 << state.board.by_id[city]
    return {
        general.id: price
        for power in state.powers
        for general, price in prices(state, power).items()
        if price
    }


def hussar_pairs(view: View, cities: Iterable[str]) -> dict[str, str]:
    """Each of these cities where a hussar costs somebody only with a second, and where that is."""
    state, found = public_state(view), dict[str, str]()
    board, placed = state.board, state.hussars
    allowed = set_of(board.by_id[city] for city in cities)
    for power in state.powers:
        paths = supply_map(state, power).paths
        for general in state.generals(power):
            at = state.at[general.number]
            if view.pieces[general.id].supply != 0 or state.homes[power] >> at & 1:
                continue
            on_the_way = sum(
                ring & board.within(at, SUPPLY_RANGE - roads) for roads, ring in enumerate(paths)
            )
            spare = []
            for city in members(on_the_way & allowed):
                state.hussars = placed | 1 << city
                if not prices(state, power)[general]:
                    spare.append(city)
            for a, b in combinations(spare, 2):
                state.hussars = placed | 1 << a | 1 << b
                if prices(state, power)[general]:
                    found.setdefault(board.ids[a], board.ids[b])
                    found.setdefault(board.ids[b], board.ids[a])
    return found
