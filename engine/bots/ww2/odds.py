"""Rough odds that what a card waits for will come about, judged by distance on the map."""

from functools import lru_cache

from engine.bots.ww2 import weights
from engine.ww2 import triggers
from engine.ww2.atlas import Atlas
from engine.ww2.countries import ARMY, Country
from engine.ww2.parts import Condition, Party, Use, When
from engine.ww2.selectors import HERE, Has, Near, Pieces, Where
from engine.ww2.spaces import EVERYWHERE, Spaces
from engine.ww2.state import State
from engine.ww2.total_war.selectors import Both
from engine.ww2.total_war.triggers import Deployed, ShotDown


def area(state: State, use: Use, where: Where) -> Spaces:
    """Where a card could act. Until its trigger comes, "there" could be anywhere."""
    if where is HERE or (isinstance(where, Near) and where.centre is HERE):
        return EVERYWHERE
    return where.spaces(state, use)


def area_of(state: State, use: Use, pieces: Pieces) -> Spaces:
    return area(state, use, pieces.where) & (pieces.kind.ground if pieces.kind else EVERYWHERE)


def held_by(state: State, use: Use, owners: tuple[Party, ...]) -> Spaces:
    held = 0
    for owner in owners:
        held |= state.board.pieces[owner if isinstance(owner, Country) else use.you]
    return held


@lru_cache(maxsize=4096)
def nearness(atlas: Atlas, start: Spaces, goal: Spaces) -> float:
    for odds in weights.NEARNESS:
        if start & goal:
            return odds
        start |= atlas.neighbours(start, 0)
    return weights.REMOTE


def presence(state: State, use: Use, pieces: Pieces) -> float:
    """The odds that there will be such a piece."""
    return nearness(
        state.edition.atlas, held_by(state, use, pieces.owners), area_of(state, use, pieces)
    )


def condition_odds(state: State, use: Use, condition: Condition | None) -> float:
    if condition is None:
        return 1.0
    if isinstance(condition, Both):
        first, second = condition.first, condition.second
        return condition_odds(state, use, first) * condition_odds(state, use, second)
    if not isinstance(condition, Has):
        return 1.0 if condition.holds(state, use) else weights.REMOTE
    pieces = condition.pieces
    held, goal = held_by(state, use, pieces.owners), area_of(state, use, pieces)
    if (held & goal).bit_count() >= condition.at_least:
        return 1.0
    return weights.UNMET * nearness(state.edition.atlas, held, goal & ~held)


def trigger_odds(state: State, use: Use, when: When) -> float:
    board, you, atlas = state.board, use.you, state.edition.atlas
    match when:
        case triggers.InOwnTurn():
            return 1.0
        case triggers.Built(pieces):
            held, goal = held_by(state, use, pieces.owners), area_of(state, use, pieces)
            if when.first_time:
                goal &= ~state.entered[you.enemy]
            if pieces.yours:
                return weights.LIKELY
            return nearness(atlas, held, goal & ~held)
        case (
            triggers.Battled(pieces) | triggers.AboutToBeRemoved(pieces) | triggers.Removed(pieces)
        ):
            held, goal = held_by(state, use, pieces.owners), area_of(state, use, pieces)
            attacker = when.by if isinstance(when, triggers.Battled) else None
            attackers = board.held[you.enemy] if attacker is None else board.pieces[attacker]
            return nearness(atlas, held, goal) * _contact(atlas, attackers, held & goal or goal)
        case triggers.YouBattled(target, where):
            ground = target.ground if target else EVERYWHERE
            goal = area(state, use, where) & ground
            if goal != ground:
                return weights.LIKELY * nearness(atlas, board.pieces[you], goal)
            prey = board.held[you.enemy] & goal
            odds = max(weights.UNLIKELY, _contact(atlas, board.pieces[you], prey))
            return odds * (weights.LIKELY if target is ARMY else weights.LIKELY**2)
        case Deployed():
            return weights.LIKELY
        case triggers.BattlesInFirstTurn() | ShotDown():
            return weights.REMOTE
    return weights.UNLIKELY


def _contact(atlas: Atlas, attackers: Spaces, prey: Spaces) -> float:
    return nearness(atlas, atlas.neighbours(attackers, 0), prey)
