"""What a piece could achieve with its move: each thing once, with the best city for it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain

from engine.core.piles import ids
from engine.maria.combat import foes_of
from engine.maria.conquest import protectors
from engine.maria.queries.prelude import provision
from engine.maria.queries.public import public_state
from engine.maria.queries.routes import Route, state_after
from engine.maria.state import State
from engine.maria.supply import prices, supply_map
from engine.maria.view import View


class Purpose(Enum):
    """The most pressing comes first."""

    CONQUER = auto()
    TAKE_TRAIN = auto()
    PROVISION = auto()
    SUPPLY = auto()
    PROTECT = auto()
    ATTACK = auto()
    MARK = auto()


@dataclass(frozen=True, slots=True)
class Idea:
    city: str
    purpose: Purpose
    subjects: tuple[str, ...]  # Fortresses, pieces or a card.


def ideas(
    view: View, routes: Sequence[Route], exposed: Collection[str], loses: Callable[[Route], object]
) -> list[Idea]:
    """Each adds a subject to its purpose, and every purpose comes once before any comes again.

    `exposed` are the fortresses that want protection. Among routes that do as much, one that ends
    in supply is best, and then one that ends in a strong suit. A route that `loses` the game comes
    after all that do not.
    """
    if not routes:
        return []
    state = public_state(view)
    mover = state.edition.by_id[routes[0].piece]
    supply, totals = supply_map(state, mover.power), view.powers[mover.power.id].suit_totals or {}

    def comfort(route: Route) -> tuple[bool, int]:
        end = state.board.by_id[route.path[-1]]
        return supply.price(end) == 0, totals.get(state.board.suits[end], 0)

    ranked = sorted(routes, key=comfort, reverse=True) if mover.rank else routes
    by_city = {route.path[-1]: route for route in ranked}
    done = {city: _achieved(view, state, route, exposed) for city, route in by_city.items()}
    losing: set[str] = set()
    while True:  # `loses` is slow, so it is asked only of routes that would be named.
        found = _in_turn({city: done[city] for city in done if city not in losing}, [])
        if not (more := {idea.city for idea in found if loses(by_city[idea.city])}):
            return found + _in_turn({city: done[city] for city in done if city in losing}, found)
        losing |= more


def _in_turn(done: dict[str, dict[Purpose, tuple[str, ...]]], known: Sequence[Idea]) -> list[Idea]:
    covers = (enumerate(_covering(purpose, done, known)) for purpose in Purpose)
    return [idea for _, idea in sorted(chain(*covers), key=lambda pair: pair[0])]


def _achieved(
    view: View, before: State, route: Route, exposed: Collection[str]
) -> dict[Purpose, tuple[str, ...]]:
    state, cities = state_after(before, route), before.board.by_id
    mover = state.edition.by_id[route.piece]
    wanting = [each for each in state.generals(mover.power) if view.pieces[each.id].supply != 0]
    foes = foes_of(state, cities[route.path[-1]])
    return {
        Purpose.CONQUER: route.conquers,
        Purpose.TAKE_TRAIN: route.takes,
        Purpose.PROVISION: tuple(filter(None, [provision(view, route)])),
        Purpose.SUPPLY: tuple(each.id for each in wanting if prices(state, mover.power)[each] == 0),
        Purpose.PROTECT: tuple(city for city in exposed if protectors(state, cities[city])),
        Purpose.ATTACK: tuple(name for city in foes for name in ids(state.forces[city])),
        Purpose.MARK: route.marks,
    }


def _covering(
    purpose: Purpose, done: dict[str, dict[Purpose, tuple[str, ...]]], known: Sequence[Idea]
) -> Iterator[Idea]:
    left = {subject for each in done.values() for subject in each[purpose]}
    left.difference_update(*(idea.subjects for idea in known if idea.purpose is purpose))
    while left:
        city = max(done, key=lambda city: len(left.intersection(done[city][purpose])))
        yield Idea(city, purpose, done[city][purpose])
        left.difference_update(done[city][purpose])
