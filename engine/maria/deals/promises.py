"""What promises forbid on the map (A15.3, A15.4). Each refusal names its deal."""

from engine.core.bits import members
from engine.core.errors import Refusal
from engine.maria import marching
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.board import OFF_MAP, Cities, City
from engine.maria.deals.terms import broken, promised
from engine.maria.events import TrainTaken
from engine.maria.powers import AUSTRIA, PRAGMATIC, Power
from engine.maria.state import March, State
from engine.maria.supply import prices


def _binding(state: State, kind: Kind, power: Power) -> list[tuple[Deal, Term]]:
    """Between powers that are not at war these promises have nothing to forbid."""
    enemies = state.sides.enemies[power]
    return [(deal, term) for deal, term in promised(state, kind, power) if term.to in enemies]


def _covers(state: State, term: Term, city: City) -> bool:
    return term.detail in ("", state.board.towns[city].map)


def spares(state: State, power: Power, fortress: City) -> bool:
    if not (terms := _binding(state, Kind.NO_CONQUEST, power)):
        return False
    holders = {state.controller(fortress)}
    joint = state.edition.rulings.joint_electors and state.board.rhine >> fortress & 1
    if joint and PRAGMATIC in holders:  # A9.2
        holders.add(AUSTRIA)
    return any(term.to in holders and _covers(state, term, fortress) for _, term in terms)


def takes_turns(state: State) -> bool:
    return not any(promised(state, Kind.ONE_GO, power) for power in (AUSTRIA, PRAGMATIC))


def why_not_step(state: State, march: March, city: City) -> Refusal | None:
    """A step is also forbidden if no way of going on from it ends where a move may end."""
    power = march.piece.power
    for deal, term in _binding(state, Kind.SPARE_TRAINS, power):
        if state.held[term.to] >> city & 1 and _covers(state, term, city):
            return broken(deal, term)
    if not (_binding(state, Kind.NO_COMBAT, power) or _binding(state, Kind.OPEN_SUPPLY, power)):
        return None
    after = state.copy()
    longer = marching.step(after, march, city)
    refusal = why_not_stop(after, longer)
    return refusal if refusal and not marching.can_surely_go_on(after, longer) else None


def why_not_stop(state: State, march: March) -> Refusal | None:
    piece, end = march.piece, march.path[-1]
    if piece.rank and end != march.path[0]:  # To come back is to stay put.
        for deal, term in _binding(state, Kind.NO_COMBAT, piece.power):
            near = members(state.board.next_to[end] & state.held[term.to])
            if _covers(state, term, end) and any(state.forces[city][0].rank for city in near):
                return broken(deal, term)
    for deal, term in _binding(state, Kind.OPEN_SUPPLY, piece.power):
        cut_off = [
            general
            for general, price in prices(state, term.to).items()
            if price is None and _covers(state, term, state.at[general.number])
        ]
        if cut_off:
            before = prices(_before(state, march), term.to)
            if any(before[general] is not None for general in cut_off):
                return broken(deal, term)
    return None


def _before(state: State, march: March) -> State:
    """The pieces as they stood when this move began."""
    before = state.copy()
    before.lift(march.piece)
    before.place(march.piece, march.path[0])
    for event in march.news:
        if isinstance(event, TrainTaken) and before.at[event.train.number] == OFF_MAP:
            before.place(event.train, state.board.by_id[event.town.id])
    return before


def barred_to_hussars(state: State, cities: Cities) -> dict[City, Refusal]:
    barred: dict[City, Refusal] = {}
    for deal, term in _binding(state, Kind.NO_HUSSARS, AUSTRIA):
        free = [general for general, price in prices(state, term.to).items() if price == 0]
        trial = state.copy()
        for city in members(cities):
            trial.hussars = state.hussars | 1 << city
            then = prices(trial, term.to)
            if any(then[general] for general in free):
                barred.setdefault(city, broken(deal, term))
    return barred
