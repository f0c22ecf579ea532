"""Reading a position, from a save or as a person typed it."""

from collections.abc import Mapping
from typing import Any

from engine.core.fields import Fields
from engine.core.names import Names
from engine.core.words import counted, one
from engine.prelude.state import AT_WAR
from engine.ww2.board import Board
from engine.ww2.countries import (
    ARMY,
    COUNTRIES,
    COUNTRY_LOOKUP,
    COUNTRY_NAMES,
    GERMANY,
    NAVY,
    Country,
    Piece,
    Team,
    piece_in,
)
from engine.ww2.position.cards import CARD_KEYS, read_cards
from engine.ww2.spaces import SPACE_LOOKUP, the
from engine.ww2.state import Phase, State
from engine.ww2.turn import ROUNDS

_MOST_POINTS = 9999
_MOST_TENSION = 99
_TEAMS = [team.id for team in Team]
_PHASES = Names("phase", ((phase, [phase.value]) for phase in Phase))
_PIECE_KEYS: dict[str, Piece | None] = {"armies": ARMY, "navies": NAVY, "pieces": None}
_GAME_KEYS = (
    "phase",
    "round",
    "turn",
    "tension",
    "score",
    "tension_by_turn",
    "scores_by_round",
    "has_been_in",
    "shuffles",
)
_KEYS = Names(
    "key",
    [(key, [key]) for key in _GAME_KEYS]
    + [(country.seat, names) for country, names in COUNTRY_NAMES.items()],
)


def read(position: Mapping[str, Any], seed: int, *, with_prelude: bool, with_war: bool) -> State:
    """A state with nothing on its stack yet."""
    fields = Fields("position", position, _KEYS)
    state = State(seed)
    _read_time(state, fields, with_prelude=with_prelude, with_war=with_war)
    _read_score(state, fields)
    state.shuffles = fields.number("shuffles", 0, 0, 2**62)
    keys = (*_PIECE_KEYS, *CARD_KEYS, "has_battled")
    tables = [fields.table(country.seat, keys) for country in COUNTRIES]
    state.board = _read_board(tables)
    been = fields.table("has_been_in", _TEAMS)
    for team in Team:
        listed = sum({1 << space for space in been.all_of(team.id, SPACE_LOOKUP)})
        state.entered[team] |= state.board.held[team] | listed
    for country, table in zip(COUNTRIES, tables, strict=True):
        read_cards(state, country, table, with_prelude=with_prelude)
        for victim in table.all_of("has_battled", COUNTRY_LOOKUP):
            if victim.team is country.team:
                raise table.error("has_battled", f"{victim.the} is on the same team")
            state.battled |= {(country, victim)}
    return state


def _read_time(state: State, fields: Fields, *, with_prelude: bool, with_war: bool) -> None:
    usual = Phase.PRELUDE if with_prelude and "round" not in fields else Phase.WAR
    state.phase = phase = fields.one_of("phase", _PHASES, usual)
    if phase is Phase.WAR and not with_war:
        key = "phase" if "phase" in fields else "round"
        raise fields.error(key, "the scenario 'prelude' stops before the war; use 'ww2'")
    if phase is Phase.PRELUDE and not with_prelude:
        raise fields.error("phase", "this game has the option 'no-prelude'")
    if phase is not Phase.WAR and "round" in fields:
        raise fields.error("round", f"rounds are counted only in the war, not in the {phase}")
    turn = fields.one_of("turn", COUNTRY_LOOKUP, GERMANY)
    if phase is Phase.WAR:
        state.round, state.turn = fields.number("round", 1, 1, ROUNDS), turn
    elif phase is Phase.PRELUDE:
        state.prelude.turn = int(turn)
    highest = AT_WAR - 1 if phase is Phase.PRELUDE else _MOST_TENSION  # P33
    state.prelude.tension = fields.number("tension", 0, 0, highest)
    state.prelude.track = tuple(_series(fields, "tension_by_turn", 0, _MOST_TENSION))


def _read_score(state: State, fields: Fields) -> None:
    score = fields.table("score", _TEAMS)
    state.score = [score.number(team, 0, -_MOST_POINTS, _MOST_POINTS) for team in _TEAMS]
    by_round = fields.table("scores_by_round", _TEAMS)
    axis, allies = (_series(by_round, team, -_MOST_POINTS, _MOST_POINTS) for team in _TEAMS)
    if len(axis) != len(allies) or len(axis) > max(0, state.round - 1):
        raise by_round.error("", "each team needs one score for each finished round")
    state.scores_by_round = tuple(zip(axis, allies, strict=True))


def _series(fields: Fields, key: str, low: int, high: int) -> list[int]:
    numbers = fields.numbers(key)
    if not all(low <= number <= high for number in numbers):
        raise fields.error(key, f"expected whole numbers from {low} to {high}")
    return numbers


def _read_board(tables: list[Fields]) -> Board:
    board = Board((0,) * len(COUNTRIES))
    for country, table in zip(COUNTRIES, tables, strict=True):
        for key, kind in _PIECE_KEYS.items():
            board = _add_pieces(board, country, table, key, kind)
    for country, table in zip(COUNTRIES, tables, strict=True):
        as_at_set_up = "armies" not in table and "pieces" not in table
        if as_at_set_up and not board.home_occupied(country):
            board = board.with_piece(country, country.home)
    return board


def _add_pieces(
    board: Board, country: Country, table: Fields, key: str, kind: Piece | None
) -> Board:
    for space in table.all_of(key, SPACE_LOOKUP):
        piece = piece_in(space)
        if kind and piece is not kind:
            ground = "land" if piece is ARMY else "a sea"
            raise table.error(
                key, f"{the(space)} is {ground}, so {one(kind.noun)} cannot be there (B13)"
            )
        if board.has(country, space):
            raise table.error(
                key, f"{the(space)} is named twice; one piece is the most there (B13)"
            )
        if board.held[country.enemy] >> space & 1:
            enemy = board.countries_in(space)[0]
            cause = f"{one(enemy.adjective)} {piece.noun} is in {the(space)}"
            raise table.error(key, f"{cause}, and enemies never share a space (B13)")
        if not board.reserve(country, piece):
            limit = counted(country.limit(piece), piece.noun)
            raise table.error(key, f"{country.the} has only {limit} (B14)")
        board = board.with_piece(country, space)
    return board
