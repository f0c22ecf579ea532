"""Where a country may build, recruit and battle (B28 to B39).

Each rule has a plain form that explains a refusal, and a form that gives all legal spaces at once.
A test holds the two equal.
"""

from enum import StrEnum

from engine.core.errors import Refusal
from engine.core.words import one, plural
from engine.ww2.board import Board
from engine.ww2.countries import ARMY, Country, Piece
from engine.ww2.spaces import Space, Spaces, members, the


class Placing(StrEnum):
    """B32 keeps these apart."""

    BUILD = "build"
    RECRUIT = "recruit"


BUILD, RECRUIT = Placing


def why_not_new_piece(
    board: Board, how: Placing, country: Country, piece: Piece, space: Space
) -> Refusal | None:
    """B28, B29, B31: what forbids a new piece here, reserves aside."""
    rule = "B31" if how is RECRUIT else "B28" if piece is ARMY else "B29"
    if not piece.ground >> space & 1:
        return Refusal(rule, _wrong_ground(piece, space))
    if board.held[country.enemy] >> space & 1:
        enemy = board.countries_in(space)[0]
        return Refusal(rule, f"{one(enemy.adjective)} {piece.noun} is in {the(space)}")
    if not board.geography.atlas.limit(country, piece):
        return Refusal("B14", f"{country.the} has no {plural(piece.noun)}")
    if board.has(country, space):
        return Refusal(rule, f"{country.the} already has {one(piece.noun)} in {the(space)}")
    if how is RECRUIT:
        return None
    # Home needs no neighbour, or a country with no pieces could never return.
    if space != board.home(country) and not board.reach(country) >> space & 1:
        return Refusal(rule, _out_of_reach(country, space))
    if board.with_piece(country, space).supplied(country) >> space & 1:
        return None
    if piece is not ARMY and not board.ports(country.team) >> space & 1:
        return Refusal(
            rule, f"a navy in {the(space)} would have no port: no friendly army beside it"
        )
    return Refusal(rule, f"{one(piece.noun)} in {the(space)} would be out of supply")


def new_piece_spaces(board: Board, how: Placing, country: Country, piece: Piece) -> Spaces:
    team, own = country.team, board.pieces[country]
    free = piece.ground & ~(board.held[country.enemy] | own)
    if not board.geography.atlas.limit(country, piece):
        return 0
    if how is RECRUIT:
        return free
    geography = board.geography
    line, declared = board.supply_line(country), geography.declared[country]
    fed = board.next_to(line, team)
    is_plain = not (own & declared or geography.partners or geography.portless)
    reach = fed if is_plain else board.reach(country)
    if piece is not ARMY:
        return free & reach & (fed & board.ports(team) | declared)
    free &= reach | 1 << board.home(country)
    legal = free & (fed | geography.stars[country] | declared)
    # Such an army can still mend its own line, as a port or on the anchor of a strait.
    for space in members(free ^ legal):
        legal |= board.with_piece(country, space).supplied(country) & 1 << space
    return legal


def lifts_for(board: Board, how: Placing, country: Country, piece: Piece, space: Space) -> Spaces:
    """B34: the pieces that could be lifted to make this placement."""
    return sum(
        1 << lifted
        for lifted in members(board.pieces[country] & piece.ground)
        if new_piece_spaces(board.without_piece(country, lifted), how, country, piece) >> space & 1
    )


def vacant_targets(
    board: Board, how: Placing, country: Country, piece: Piece, allowed: Spaces
) -> Spaces:
    """The legal spaces where the country has no piece yet, with a lift if it needs one (B34)."""
    own = board.pieces[country]
    allowed &= piece.ground & ~own
    if not allowed:
        return 0
    legal = new_piece_spaces(board, how, country, piece) & allowed
    if not legal or how is RECRUIT or board.reserve(country, piece):
        return legal
    # Lifting a piece never makes a space legal, so the search can stop when all are found.
    found = 0
    for lifted in members(own & piece.ground):
        found |= new_piece_spaces(board.without_piece(country, lifted), how, country, piece) & legal
        if found == legal:
            break
    return found


def standing_targets(
    board: Board, how: Placing, country: Country, piece: Piece, allowed: Spaces
) -> Spaces:
    """B35: the spaces where the country may place a piece that is already there."""
    standing = board.pieces[country] & piece.ground & allowed
    if how is RECRUIT:
        return standing
    legal = standing & 1 << board.home(country) & board.geography.stars[country]
    for space in members(standing ^ legal):
        legal |= new_piece_spaces(board.without_piece(country, space), how, country, piece) & (
            1 << space
        )
    return legal


def why_not_place(
    board: Board, how: Placing, country: Country, piece: Piece, space: Space
) -> Refusal | None:
    """What forbids a build or recruit here, B34 and B35 included."""
    if board.has(country, space):
        return why_not_new_piece(board.without_piece(country, space), how, country, piece, space)
    if refusal := why_not_new_piece(board, how, country, piece, space):
        return refusal
    if board.reserve(country, piece) or lifts_for(board, how, country, piece, space):
        return None
    return Refusal(
        "B34",
        f"all {country.adjective} {plural(piece.noun)} are on the map, and none can be spared",
    )


def why_not_battle(board: Board, country: Country, target: Piece, space: Space) -> Refusal | None:
    """B36, B37"""
    if not target.ground >> space & 1:
        return Refusal("B37", _wrong_ground(target, space))
    if board.held[country.team] >> space & 1:
        return Refusal("B36", f"a friendly {target.noun} is in {the(space)}")
    if not board.reach(country) >> space & 1:
        return Refusal("B36", _out_of_reach(country, space))
    return None


def battle_targets(board: Board, country: Country, target: Piece) -> Spaces:
    return board.reach(country) & target.ground & ~board.held[country.team]


def _wrong_ground(piece: Piece, space: Space) -> str:
    return f"{the(space)} is a {'sea' if piece is ARMY else 'land'} space"


def _out_of_reach(country: Country, space: Space) -> str:
    return f"no supplied {country.adjective} piece is next to {the(space)}"
