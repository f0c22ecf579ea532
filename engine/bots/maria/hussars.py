"""Where hussars cost the enemy most."""

from itertools import combinations
from typing import NamedTuple

from engine.bots.maria.interests import Interests
from engine.core.bits import members
from engine.core.contract import DONE, Option
from engine.maria.board import Board, Cities, City, set_of
from engine.maria.hussars import HUSSARS, hussar_cities
from engine.maria.income import income
from engine.maria.powers import AUSTRIA, Power
from engine.maria.state import State
from engine.maria.supply import SUPPLY_RANGE

_OVERPAID = 2  # The points that are lost on any bill, since cards give no change.
_CARD = 6  # The points of an average one.
_ANY_ENEMY = 0.1  # The least that his cards count, beside its own.
_STARVING = 8  # What it adds that the bill may be more than the hand.


class _Line(NamedTuple):
    """One general's supply."""

    power: Power
    price: int
    paths: list[Cities]  # The cities between him and his train, for each legal path.


def best_hussar(state: State, interests: Interests, *, in_pairs: bool) -> Option:
    """Unless it thinks `in_pairs`, it misses the lines that only both hussars can cut."""
    lines, useful = _lines(state), 0
    for line in lines:
        for path in line.paths:
            useful |= path
    cities = members(useful & hussar_cities(state))
    choices: list[tuple[City, ...]] = [(city,) for city in cities]
    if in_pairs and state.hussars.bit_count() + 2 <= HUSSARS:
        choices += combinations(cities, 2)

    def harm(choice: tuple[City, ...]) -> float:
        return _harm(state, interests, lines, state.hussars | set_of(choice))

    best = max([(), *choices], key=harm)
    return f"hussar {state.board.ids[best[0]]}" if best else DONE


def _harm(state: State, interests: Interests, lines: list[_Line], hussars: Cities) -> float:
    bills: dict[Power, int] = {}
    for power, price, paths in lines:
        for path in paths:
            if not path & hussars:
                break
        else:
            bills[power] = bills.get(power, 0) + price
    harm = 0.0
    for power, bill in bills.items():
        means = _CARD * (len(state.hands[power]) + income(state, power))
        points = min(bill + _OVERPAID, means) + (_STARVING if bill >= means else 0)
        harm += points * max(_ANY_ENEMY, -interests.strength[power])
    return harm


def _lines(state: State) -> list[_Line]:
    board, lines = state.board, []
    for power in state.sides.enemies[AUSTRIA]:
        trains = [state.at[train.number] for train in state.on_map(state.edition.trains[power])]
        for general in state.generals(power):
            city, barred = state.at[general.number], state.enemy_pieces(power)
            paths = [path for train in trains for path in _paths(board, city, train, barred)]
            if paths and not state.homes[power] >> city & 1:
                paths.sort(key=int.bit_count)
                lines.append(_Line(power, paths[0].bit_count() + 1, paths))
    return lines


def _paths(board: Board, start: City, train: City, barred: Cities) -> list[Cities]:
    to_train, found = board.distances(train), []
    frontier = [(start, 0)]
    for left in range(SUPPLY_RANGE, 0, -1):
        found += [passed for city, passed in frontier if to_train[city] == 1]
        frontier = [
            (city, passed | 1 << city)
            for last, passed in frontier
            if to_train[last] > 1
            for city in board.neighbours[last]
            if to_train[city] < left and city != start and not (passed | barred) >> city & 1
        ]
    return found
