"""Marches before the war, at first sight: by where they end, and by the card that they bring."""

from functools import lru_cache
from typing import NamedTuple

from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.evaluation.changes import HANDS, add_points
from engine.bots.maria.evaluation.net import Evaluation
from engine.bots.maria.marching.moving import planner_of
from engine.bots.maria.marching.ways import Way
from engine.bots.maria.skill import Skill
from engine.core.machine import subject
from engine.core.piles import with_entry
from engine.maria.advanced.players import player_of
from engine.maria.board import OFF_MAP, City
from engine.maria.edition import Edition, Piece
from engine.maria.movement import moves_a_piece
from engine.maria.powers import Power
from engine.maria.road_to_war.game import Practice
from engine.maria.road_to_war.magazines import card_for
from engine.maria.road_to_war.marches import enemy_homes
from engine.maria.stages import Stage
from engine.maria.state import State

_POINTS_TRIED = 7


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
def _any_deal(edition: Edition) -> State:
    return Practice(edition).from_position((), 0, {"stage": Stage.PRELUDE.value})


def _set_up(layout: Layout) -> State:
    state = _any_deal(layout.edition).copy()
    state.two_player = layout.two_player
    moved = [p for p in layout.edition.pieces if state.at[p.number] != layout.cities[p.number]]
    for piece in state.on_map(tuple(moved)):
        state.lift(piece)
    for piece in moved:
        if (city := layout.cities[piece.number]) != OFF_MAP:
            state.place(piece, city)
    return state


def _best_ways(state: State, piece: Piece, skill: Skill) -> list[tuple[float, Way]]:
    """For each suit, with what it gains in log odds."""
    power, state, found = piece.power, state.copy(), dict[str, tuple[float, Way]]()
    state.closed = with_entry(state.closed, power, state.closed[power] | enemy_homes(state, power))
    start = state.march.path[0] if state.march else state.at[piece.number]

    def is_new(way: Way) -> bool:
        return way.route.end != start and state.board.suits[way.route.end] not in found

    for gain, way in planner_of(state, player_of(state, power), [piece], skill).alone(
        piece, is_new
    ):
        found[state.board.suits[way.route.end]] = gain, way
    return [*found.values()]


@lru_cache(maxsize=2048)
def _usual_ways(layout: Layout, piece: Piece, skill: Skill) -> list[tuple[float, Way]]:
    """They rest on nothing hidden, so they are kept."""
    return _best_ways(_set_up(layout), piece, skill)


@lru_cache(maxsize=16)
def _a_point(edition: Edition, power: Power, skill: Skill) -> float:
    state = _any_deal(edition)
    judge = Evaluation(skill.net(), state, player_of(state, power))
    batch = judge.now.varied(2, *HANDS)
    add_points(batch, 1, power, _POINTS_TRIED, None)
    before, after = judge.log_odds(batch)
    return max(0.0, float(after - before) / _POINTS_TRIED)


def weighed(thought: Deliberation, like: Layout | None = None) -> list[tuple[float, Way]]:
    """Each with what it gains in log odds, the best first.

    In a playout only generals march, and the other pieces are taken to stand as in `like`.
    """
    state, found = thought.state, []
    pieces = [state.edition.by_id[subject(each)] for each in thought.options if moves_a_piece(each)]
    for piece in [state.march.piece] if state.march else pieces:
        if like is None:
            ways = _best_ways(state, piece, thought.skill)
        elif piece.rank:
            ways = _usual_ways(like.with_piece(piece, state.at[piece.number]), piece, thought.skill)
        else:
            continue
        point = _a_point(state.edition, state.sides.patron[piece.power], thought.skill)
        for gain, way in ways:
            card = card_for(state, piece, way.route.end)
            found.append((gain + (point * card.value if card else 0), way))
    return sorted(found, key=lambda each: -each[0])
