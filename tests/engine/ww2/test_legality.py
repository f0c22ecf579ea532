"""The forms that list legal spaces agree with the forms that explain a refusal."""

from functools import cache
from itertools import product
from random import Random

from engine.ww2 import legality
from engine.ww2.atlas import shipped_atlas
from engine.ww2.board import NOWHERE, Board, Geography, usual
from engine.ww2.countries import AXIS, COUNTRIES, JAPAN, UK, US, USSR, Piece, piece_in
from engine.ww2.rulings import Rulings
from engine.ww2.spaces import EVERYWHERE, LAND, SEA, members, spaces

SPACES, ATLAS = members(EVERYWHERE), shipped_atlas()


def random_board(rng, **more):
    """Mostly chains of pieces, with some strays, and the cards that bend supply."""
    stars, declared = list(usual(ATLAS, Rulings()).stars), list(NOWHERE)
    if rng.random() < 0.3:
        for country in AXIS:
            stars[country] &= ~spaces("ukraine")
    if rng.random() < 0.4:
        declared[USSR] = LAND
        declared[JAPAN] = spaces("central_pacific", "north_pacific", "sea_of_japan", "hawaii")
    board = Board(NOWHERE, Geography(ATLAS, tuple(stars), tuple(declared), **more))
    for _ in range(rng.randrange(10, 90)):
        country = rng.choice(COUNTRIES)
        near = board.next_to(board.pieces[country], country.team)
        space = rng.choice(members(EVERYWHERE if rng.random() < 0.15 else near or ATLAS.stars))
        if not board.held[country.enemy] >> space & 1 and board.reserve(country, piece_in(space)):
            board = board.with_piece(country, space)
    return board


@cache
def cases():
    rng = Random(0)
    return list(product([random_board(rng) for _ in range(60)], COUNTRIES, Piece))


@cache
def bent_cases():
    """Under SHAEF and the other readings of B22 and B25 too."""
    rng = Random(1)
    ways = product((False, True), repeat=4)
    boards = [
        random_board(rng, partners=(UK, US) if shaef else (), pooled=a, spreading=b, portless=c)
        for shaef, a, b, c in ways
    ]
    return cases() + list(product(boards, COUNTRIES, Piece))


def allowed(why_not, *arguments):
    return sum(1 << space for space in SPACES if why_not(*arguments, space) is None)


def test_the_spaces_for_a_new_piece_are_those_that_nothing_forbids():
    for (board, country, piece), how in product(bent_cases(), legality.Placing):
        about = board, how, country, piece

        assert legality.new_piece_spaces(*about) == allowed(legality.why_not_new_piece, *about)


def test_vacant_and_standing_targets_are_those_that_nothing_forbids():
    """B34, B35"""
    assert sum(not board.reserve(country, piece) for board, country, piece in cases()) > 50
    for (board, country, piece), how in product(bent_cases(), legality.Placing):
        about = board, how, country, piece
        vacant = legality.vacant_targets(*about, EVERYWHERE)
        standing = legality.standing_targets(*about, EVERYWHERE)

        assert vacant | standing == allowed(legality.why_not_place, *about)


def test_lifting_a_piece_never_makes_a_build_legal_elsewhere():
    """The search for a lift rests on this."""
    for board, country, piece in bent_cases():
        own = board.pieces[country]
        legal = legality.new_piece_spaces(board, legality.BUILD, country, piece)
        for lifted in members(own & piece.ground):
            lighter = board.without_piece(country, lifted)

            assert (
                not legality.new_piece_spaces(lighter, legality.BUILD, country, piece)
                & ~legal
                & ~own
            )


def test_battle_targets_are_those_that_nothing_forbids():
    for case in cases():
        assert legality.battle_targets(*case) == allowed(legality.why_not_battle, *case)


def test_supply_is_what_spreading_piece_by_piece_gives():
    """B19 to B22 and B25, as they are worded."""
    for board, country, _ in cases()[::2]:
        own, declared = (
            set(members(board.pieces[country])),
            set(members(board.geography.declared[country])),
        )
        armies = set(members(board.held[country.team] & LAND))
        line, grown = set(), own & set(members(board.geography.stars[country]))
        while grown:
            line |= grown
            grown = set()
            for space in own - line:
                beside = set(members(board.next_to(1 << space, country.team)))
                in_port = space not in members(SEA) or beside & armies or space in declared
                if in_port and beside & line:
                    grown.add(space)

        assert set(members(board.supplied(country))) == line | own & declared
