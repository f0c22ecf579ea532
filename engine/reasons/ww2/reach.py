"""What is worth taking on the map, and who can get at it."""

from functools import reduce
from operator import or_

from engine.core.words import counted
from engine.ww2 import playing, reactions
from engine.ww2.board import Board
from engine.ww2.card import Card
from engine.ww2.countries import ARMY, EVERY_COUNTRY, MEMBERS, NAVY, Country, Team
from engine.ww2.legality import BUILD, vacant_targets
from engine.ww2.parts import Use
from engine.ww2.spaces import EVERYWHERE, LAND, Spaces, members
from engine.ww2.state import State
from engine.ww2.triggers import InOwnTurn
from engine.ww2.turn import income
from engine.ww2.windows import Trigger

FAR, BLOCKED = 4, 5  # In place of a number of builds.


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


def free(board: Board, you: Country) -> Spaces:
    kinds = (each for each in (ARMY, NAVY) if board.reserve(you, each))
    return sum(vacant_targets(board, BUILD, you, each, EVERYWHERE) for each in kinds)


def with_rule(board: Board, card: Card) -> Board:
    rule = card.standing
    return Board(board.pieces, rule.alter_map(board.geography), board.air) if rule else board


def opened(board: Board, country: Country, space: int) -> Spaces:
    """What a piece there would bring within reach."""
    return board.with_piece(country, space).reach(country) & ~board.reach(country)


def after_builds(board: Board, country: Country, builds: int) -> Spaces:
    """What it could get next to with so many builds and no battle."""
    own, side = board.supplied(country), country.team
    for _ in range(builds):
        ground = LAND | board.ports(side) | board.next_to(own & LAND, side)
        own |= board.next_to(own, side) & ground & ~board.held[country.enemy]
    return board.within(1, own, side)


def nearest(board: Board, enemies: list[tuple[Country, Spaces]]) -> tuple[int, Country, Spaces]:
    """The fewest builds that bring a country next to its spaces, with those that it finds."""
    for builds in range(FAR):
        for enemy, some in enemies:
            if near := some & after_builds(board, enemy, builds):
                return builds, enemy, near
        for enemy, some in enemies if builds == 1 else ():
            blockers = board.reach(enemy) & board.held[enemy.enemy]
            if near := some & board.next_to(blockers, enemy.team):
                return BLOCKED, enemy, near
    return FAR, *enemies[0]


def away(builds: int, enemy: Country) -> str:
    if builds == FAR:
        return "no enemy is near"
    if builds == BLOCKED:
        return f"{enemy.short} must first win a battle on the way"
    return f"{enemy.short} is still {counted(builds, 'build')} away"


def own_use(card: Card) -> Use | None:
    """For a card that its owner sets off himself, in his own turn."""
    if card.effect is None:
        return None
    if card.when is None:
        return playing.use_of(card)
    if isinstance(card.when, InOwnTurn):
        return Use(card, card.owner, Trigger(card.when.windows[-1], card.owner))
    return None


def could_act(state: State, card: Card) -> bool | None:
    """Whether it would do anything on this map, whatever it costs. None if it waits for others."""
    if (use := own_use(card)) is None:
        return None
    return (not card.needs or card.needs.holds(state, use)) and not reactions.is_futile(state, use)


def points_of(state: State, card: Card) -> int:
    use = own_use(card)
    if use is None or card.effect is None or card.pick or not could_act(state, card):
        return 0
    return card.effect.points(state, use)
