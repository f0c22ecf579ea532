"""Marches before the war, at first sight: by where they end, and by the card that they bring."""

from functools import lru_cache
from typing import Any, NamedTuple

from engine.bots.analysis import Run
from engine.bots.maria.hard import trials
from engine.bots.maria.routes import routes
from engine.core.contract import Game, Seat
from engine.core.piles import with_entry
from engine.maria.advanced.players import player_of
from engine.maria.board import OFF_MAP, City
from engine.maria.cards import FACES
from engine.maria.edition import Edition, Piece
from engine.maria.marching import setting_out
from engine.maria.movement import MOVE, STOP
from engine.maria.piles import add_to_hand
from engine.maria.powers import Power
from engine.maria.road_to_war.game import Practice
from engine.maria.road_to_war.magazines import on_top
from engine.maria.road_to_war.marches import enemy_homes, marchers, why_not_end_on
from engine.maria.stages import Stage
from engine.maria.state import State

_A_CARD = FACES["6h"]


class Layout(NamedTuple):
    edition: Edition
    two_player: bool
    cities: tuple[City, ...]  # Of each piece.

    @classmethod
    def of(cls, state: State) -> "Layout":
        return cls(state.edition, state.two_player, tuple(state.at))

    def with_piece(self, piece: Piece, city: City) -> "Layout":
        return self._replace(cities=with_entry(self.cities, piece.number, city))


@lru_cache(maxsize=4)
def _any_deal(edition: Edition) -> tuple[Practice, State]:
    game = Practice(edition)
    return game, game.from_position((), 0, {"stage": Stage.PRELUDE.value})


def _set_up(layout: Layout) -> State:
    state = _any_deal(layout.edition)[1].copy()
    state.two_player = layout.two_player
    moved = [p for p in layout.edition.pieces if state.at[p.number] != layout.cities[p.number]]
    for piece in state.on_map(tuple(moved)):
        state.lift(piece)
    for piece in moved:
        if (city := layout.cities[piece.number]) != OFF_MAP:
            state.place(piece, city)
    return state


class Way(NamedTuple):
    gain: float  # In chance of winning, if nobody else marched.
    piece: Piece
    path: tuple[City, ...]


@lru_cache(maxsize=16)
def _a_point(edition: Edition, power: Power, seats: tuple[Seat, ...]) -> float:
    game, before = _any_deal(edition)
    add_to_hand(after := before.copy(), power, (_A_CARD,))
    return (trials.chance(game, after, seats) - trials.chance(game, before, seats)) / _A_CARD.value


@lru_cache(maxsize=2048)
def _best_ways(layout: Layout, piece: Piece) -> dict[str, Way]:
    """For each suit, and of equals the shortest. They rest on nothing hidden, so they are kept."""
    game, state, power = _any_deal(layout.edition)[0], _set_up(layout), piece.power
    seats, found = player_of(state, power), dict[str, Way]()
    before, start = trials.chance(game, state, seats), state.at[piece.number]
    barred = state.copy()
    barred.closed = with_entry(state.closed, power, state.closed[power] | enemy_homes(state, power))
    paths: dict[City, tuple[City, ...]] = {}
    for route in routes(barred, setting_out(state, piece, forced=False)):
        paths.setdefault(route.end, route.path)
    for end, path in paths.items():
        if end != start and not why_not_end_on(barred, power, end):
            state.lift(piece)
            state.place(piece, end)
            way = Way(trials.chance(game, state, seats) - before, piece, path)
            suit = state.board.suits[end]
            if suit not in found or way.gain > found[suit].gain:
                found[suit] = way
    return found


def ways(state: State, seat: Seat, layout: Layout, *, trains: bool) -> list[Way]:
    """Of the pieces that the seat is offered, the best first. The others stand as in `layout`."""
    options, cards, found = state.asked[seat][1], on_top(state), []
    major = state.powers_of(seat)[0]
    point = _a_point(state.edition, major, player_of(state, major))
    for piece in marchers(state, major):
        if (piece.rank or trains) and f"{MOVE} {piece.id}" in options:
            here = layout.with_piece(piece, state.at[piece.number])
            for suit, way in _best_ways(here, piece).items():
                points = cards[suit].value if piece.rank and suit in cards else 0
                found.append(Way(way.gain + point * points, piece, way.path))
    return sorted(found, key=lambda way: -way.gain)


def as_run(game: Game[Any, Any], state: State, seat: Seat, way: Way) -> Run:
    """Empty if the rules forbid it."""
    state = state.copy()
    run = (f"{MOVE} {way.piece.id}", *(f"to {state.board.ids[city]}" for city in way.path[1:]))
    for option in run:
        if option not in game.options(state, seat):
            return ()
        game.apply(state, seat, option)
    if not state.march:
        return run
    return (*run, STOP) if STOP in game.options(state, seat) else ()
