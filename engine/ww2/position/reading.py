"""Reading a position, from a save or as a person typed it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from engine.core.fields import EntryError, Fields
from engine.core.names import Names
from engine.core.positions import opened
from engine.core.words import counted, one, plural
from engine.prelude.position import TENSION_KEYS, read_tension
from engine.ww2.board import NOWHERE, Board, Geography
from engine.ww2.countries import (
    AIR_FORCE,
    ARMY,
    COUNTRIES,
    COUNTRY_LOOKUP,
    COUNTRY_NAMES,
    GERMANY,
    MINORS,
    NAVY,
    Country,
    Piece,
    Team,
    piece_in,
)
from engine.ww2.position.cards import CARD_KEYS, NEEDS_TOTAL_WAR, TOTAL_WAR_KEYS, read_cards
from engine.ww2.spaces import SPACE_LOOKUP, Space, the
from engine.ww2.state import Phase, State
from engine.ww2.turn import ROUNDS

_MOST_POINTS = 9999
_MOST_PRELUDE_TURNS = 99
_TEAMS = [team.id for team in Team]
_PHASES = Names("phase", ((phase, [phase.value]) for phase in Phase))
_PIECE_KEYS: dict[str, Piece | None] = {"armies": ARMY, "navies": NAVY, "pieces": None}
_GAME_KEYS = (
    *("phase", "round", "turn", "score", "scores_by_round", "has_been_in", "shuffles"),
    *TENSION_KEYS,
)
_FORCES_KEYS = (*_PIECE_KEYS, "air_forces", "has_battled")
_ANY_COUNTRY = Names("country", COUNTRY_NAMES.items())


@cache
def _keys(countries: tuple[Country, ...]) -> Names[str]:
    named = [(country.seat, COUNTRY_NAMES[country]) for country in countries]
    return Names("key", [(key, (key,)) for key in _GAME_KEYS] + named)


@cache
def _country_keys(*, has_cards: bool) -> Names[str]:
    keys = _FORCES_KEYS + CARD_KEYS if has_cards else _FORCES_KEYS
    return Names("key", ((key, (key, "Status") if key == "table" else (key,)) for key in keys))


def read(
    state: State, position: Mapping[str, Any], *, with_prelude: bool, with_war: bool
) -> tuple[Fields, dict[Country, Fields]]:
    """Fill in a new state, whose stack stays empty. Give the position, and each country's table."""
    countries = state.edition.countries
    for key in position if isinstance(position, Mapping) else ():
        if (minor := _ANY_COUNTRY.get(key)) in MINORS and minor not in countries:
            cause = f"{minor.adjective} pieces {NEEDS_TOTAL_WAR}"
            raise EntryError(f"position.{minor.seat}: {cause}", ("position", key))
    fields = opened(state, position, _keys(countries))
    _read_time(state, fields, with_prelude=with_prelude, with_war=with_war)
    _read_score(state, fields)
    tables = {
        country: fields.table(country.seat, _country_keys(has_cards=country in COUNTRIES))
        for country in countries
    }
    for table in () if state.edition.total_war else tables.values():
        for key in ("air_forces", *TOTAL_WAR_KEYS):
            if table.raw(key):
                raise table.error(key, f"these {NEEDS_TOTAL_WAR}")
    state.board = _read_board(state.edition.geography, tables)
    been = fields.table("has_been_in", _TEAMS)
    for team in Team:
        listed = sum({1 << space for space in been.all_of(team.id, SPACE_LOOKUP)})
        state.entered[team] |= state.board.held[team] | listed
    for country, table in tables.items():
        if country in COUNTRIES:
            read_cards(state, country, table, with_prelude=with_prelude)
        lookup = _ANY_COUNTRY if state.edition.total_war else COUNTRY_LOOKUP
        for place, victim in enumerate(table.all_of("has_battled", lookup)):
            if victim.team is country.team:
                raise table.error("has_battled", f"{victim.the} is on the same team", place)
            state.battled |= {(country, victim)}
    return fields, tables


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
    at_peace = phase is Phase.PRELUDE
    read_tension(state.prelude, fields, at_peace=at_peace, most_finished=_MOST_PRELUDE_TURNS)


def _read_score(state: State, fields: Fields) -> None:
    score = fields.table("score", _TEAMS)
    state.score = [score.number(team, 0, -_MOST_POINTS, _MOST_POINTS) for team in _TEAMS]
    by_round = fields.table("scores_by_round", _TEAMS)
    axis, allies = (by_round.numbers(team, -_MOST_POINTS, _MOST_POINTS) for team in _TEAMS)
    if len(axis) != len(allies) or len(axis) > max(0, state.round - 1):
        raise by_round.error("", "each team needs one score for each finished round")
    state.scores_by_round = tuple(zip(axis, allies, strict=True))


def _read_board(geography: Geography, tables: dict[Country, Fields]) -> Board:
    board = Board(NOWHERE, geography)
    for country, table in tables.items():
        for key, kind in _PIECE_KEYS.items():
            board = _add_pieces(board, country, table, key, kind)
    for country, table in tables.items():
        as_at_set_up = "armies" not in table and "pieces" not in table
        if as_at_set_up and not board.home_occupied(country):
            board = board.with_piece(country, country.home)
        board = _add_air_forces(board, country, table)
    return board


def _add_air_forces(board: Board, country: Country, table: Fields) -> Board:
    for place, space in enumerate(table.all_of("air_forces", SPACE_LOOKUP)):
        cause = ""
        if not board.has(country, space):
            host = one(f"{country.adjective} {piece_in(space).noun}")
            cause = f"an air force in {the(space)} needs {host} there as its host (T10)"
        elif board.has_air(country, space):
            cause = f"{the(space)} is named twice; one air force is the most there (T10)"
        elif not board.air_reserve(country):
            limit = board.geography.atlas.counts[country].air_forces
            cause = f"{country.the} has only {counted(limit, AIR_FORCE)} (B14)"
        if cause:
            raise table.error("air_forces", cause, place)
        board = board.with_air(country, board.air[country] | 1 << space)
    return board


def _add_pieces(
    board: Board, country: Country, table: Fields, key: str, kind: Piece | None
) -> Board:
    for place, space in enumerate(table.all_of(key, SPACE_LOOKUP)):
        if cause := _why_not_there(board, country, space, kind):
            raise table.error(key, cause, place)
        board = board.with_piece(country, space)
    return board


def _why_not_there(board: Board, country: Country, space: Space, kind: Piece | None) -> str:
    piece = piece_in(space)
    if kind and piece is not kind:
        ground = "land" if piece is ARMY else "a sea"
        return f"{the(space)} is {ground}, so {one(kind.noun)} cannot be there (B13)"
    if board.has(country, space):
        return f"{the(space)} is named twice; one piece is the most there (B13)"
    if board.held[country.enemy] >> space & 1:
        enemy = f"{one(board.countries_in(space)[0].adjective)} {piece.noun}"
        return f"{enemy} is in {the(space)}, and enemies never share a space (B13)"
    if not board.reserve(country, piece):
        limit = board.geography.atlas.limit(country, piece)
        most = f"only {counted(limit, piece.noun)}" if limit else f"no {plural(piece.noun)}"
        return f"{country.the} has {most} (B14)"
    return ""
