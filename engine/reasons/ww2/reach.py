"""What is worth taking on the map, and who can get at it."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_

from engine.core.words import counted
from engine.ww2 import playing
from engine.ww2.board import Board, Geography
from engine.ww2.card import Card
from engine.ww2.countries import ARMY, EVERY_COUNTRY, MEMBERS, NAVY, Country, Team
from engine.ww2.legality import BUILD, vacant_targets
from engine.ww2.parts import Use
from engine.ww2.spaces import EVERYWHERE, Space, Spaces, members
from engine.ww2.state import State
from engine.ww2.triggers import InOwnTurn
from engine.ww2.turn import income
from engine.ww2.windows import Trigger

FAR, BLOCKED = 4, 5  # In place of a number of builds: more than 3, and a battle before one.


def team(side: Team) -> list[Country]:
    return [each for each in EVERY_COUNTRY if each.team is side]


def settled(state: State, side: Team) -> State:
    """Without that side's pieces that lack supply, since they go before their country scores."""
    board = state.board
    if stranded := [(each, at) for each in team(side) for at in members(board.unsupplied(each))]:
        state = state.copy()
        for country, space in stranded:
            state.board = state.board.without_piece(country, space)
    return state


def team_income(state: State, side: Team) -> int:
    state = settled(state, side)
    return sum(income(state, each) for each in state.edition.countries if each.team is side)


def homes(board: Board, side: Team) -> Spaces:
    return sum({1 << board.home(each) for each in MEMBERS[side]})


def prizes(board: Board, country: Country) -> Spaces:
    """The stars and enemy homes on which its side does not stand."""
    found = board.geography.stars[country] | homes(board, country.enemy)
    return found & ~board.held[country.team]


def possessions(board: Board, side: Team) -> Spaces:
    """A side's homes, and the stars that pay it."""
    stars = (board.pieces[each] & board.geography.stars[each] for each in team(side))
    return reduce(or_, stars, homes(board, side) & ~board.held[1 - side])


def reach_of(board: Board, side: Team) -> Spaces:
    return reduce(or_, map(board.reach, team(side)))


def free(board: Board, you: Country, lifting: bool = False) -> Spaces:
    kinds = (each for each in (ARMY, NAVY) if lifting or board.reserve(you, each))
    return sum(vacant_targets(board, BUILD, you, each, EVERYWHERE) for each in kinds)


def chains(
    board: Board, you: Country, most: int, lifting: bool = False, known: Spaces = 0
) -> Iterator[tuple[tuple[Space, ...], Board]]:
    """Legal builds, each made possible by the one before, with the map that they leave."""
    near = free(board, you, lifting) if most else 0
    for first in members(near & ~known):
        yield (first,), (built := board.with_piece(you, first))
        for path, end in chains(built, you, most - 1, lifting, near):
            yield (first, *path), end


def with_rule(board: Board, card: Card) -> Board:
    rule = card.standing
    return Board(board.pieces, rule.alter_map(board.geography), board.air) if rule else board


def after_builds(board: Board, country: Country, builds: int, to_build: bool = False) -> Spaces:
    """Where it could battle, or else build, after so many builds and no battle."""
    return _after(board.pieces, board.geography, country, builds, to_build)


@lru_cache(maxsize=1024)
def _after(pieces: tuple[int, ...], rules: Geography, you: Country, most: int, build: bool) -> int:
    ends = (board := Board(pieces, rules)), *(it for _, it in chains(board, you, most, True))
    return reduce(or_, (free(it, you, lifting=True) if build else it.reach(you) for it in ends))


def nearest(
    board: Board, enemies: list[tuple[Country, Spaces]], to_build: bool = False
) -> tuple[int, Country, Spaces]:
    """The fewest builds that let a country get at its spaces, with those that it finds."""
    for builds in (0, 1, 2, BLOCKED, 3):
        for enemy, some in enemies:
            prey = members(board.reach(enemy) & board.held[enemy.enemy])
            beaten = (board.without_piece(board.countries_in(at)[0], at) for at in prey)
            starts, steps = ([board], builds) if builds < FAR else (beaten, 1)
            found = (after_builds(each, enemy, steps, to_build) for each in starts)
            if near := some & reduce(or_, found, 0):
                return builds, enemy, near
    return FAR, *enemies[0]


def away(builds: int, enemy: Country) -> str:
    way = "a battle and a build" if builds == BLOCKED else counted(builds, "build")
    return "no enemy is within 3 builds" if builds == FAR else f"{enemy.short} is still {way} away"


def own_use(card: Card) -> Use | None:
    """For a card that its owner sets off himself, in his own turn."""
    if card.effect and isinstance(card.when, InOwnTurn):
        return Use(card, card.owner, Trigger(card.when.windows[-1], card.owner))
    return playing.use_of(card) if card.effect and not card.when else None


def points_of(state: State, card: Card) -> int:
    use = own_use(card)
    if not (use and card.effect) or card.pick or (card.needs and not card.needs.holds(state, use)):
        return 0
    return card.effect.points(state, use)
