"""WW2's themes: each answer is followed to the end of its action, and the states are compared."""

from collections.abc import Sequence
from typing import Any

from engine.bots.analysis import Run
from engine.bots.ww2.glance import Care, Glance, Line
from engine.bots.ww2.net import shipped_net
from engine.core.contract import Game, Seat
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.prelude.state import AT_WAR
from engine.puzzles.themes import Theme
from engine.ww2.board import Board
from engine.ww2.countries import BY_SEAT, MEMBERS, Country, Team
from engine.ww2.state import Phase, State

_CARE = Care(widths=(3, 2), nodes=30, digs=1)
_BY_TENSION = 0.4  # The share of the difference between two answers that makes it their theme.


def theme(game: Game[Any, Any], state: State, seat: Seat, run: Run, rivals: Sequence[Run]) -> Theme:
    decision, options = state.asked[seat]
    if DISCARD_TOP in options and (run[0] == DISCARD_TOP or not isinstance(decision, Play)):
        return Theme.DIGGING
    if not (plays := [each for each in rivals if each[0] != DISCARD_TOP]):
        return Theme.DIGGING if rivals else Theme.OTHER
    glance = Glance(game, shipped_net(), state, seat, _CARE)
    best, rival = glance.line_of(run), glance.line_of(plays[0])
    assert best.end and rival.end
    country, boards = BY_SEAT[seat], (state.board, rival.end.board)
    after = best.end.board
    if _cut_off(after, country.enemy) > max(_cut_off(each, country.enemy) for each in boards):
        return Theme.SUPPLY
    if _danger(after, country) < min(_danger(each, country) for each in boards):
        return Theme.HOME
    if _cards_used(best, seat) > max(1, _cards_used(rival, seat)):
        return Theme.COMBINATION
    if state.phase is Phase.PRELUDE:
        if _turns_on_tension(glance, best, rival):
            return Theme.TENSION
        if rivals[0][0] == DISCARD_TOP:
            return Theme.DIGGING
        if best.end.prelude.armaments[country] != state.prelude.armaments[country]:
            return Theme.ARMAMENTS
    return Theme.OTHER if after.pieces == state.board.pieces else Theme.GROUND


def _cut_off(board: Board, team: Team) -> int:
    return sum(board.unsupplied(each).bit_count() for each in MEMBERS[team])


def _danger(board: Board, you: Country) -> int:
    """To its side's homes: most if one is taken, and much if one in reach stands empty."""
    team, reached, danger = you.team, 0, 0
    for enemy in MEMBERS[you.enemy]:
        reached |= board.reach(enemy)
    for country in MEMBERS[team]:
        home = 1 << board.home(country)
        if board.home_occupied(country):
            danger += 3
        elif reached & home:
            danger += 1 if board.held[team] & home else 2
    return danger


def _cards_used(line: Line, seat: Seat) -> int:
    return sum(mover == seat and each.startswith(("play ", "use ")) for mover, each in line.moves)


def _turns_on_tension(glance: Glance, best: Line, rival: Line) -> bool:
    """Whether just one of them starts the war, or the best owes much of its lead to the tension."""
    assert best.end and rival.end
    own, other = best.end.prelude.tension, rival.end.prelude.tension
    if max(own, other) >= AT_WAR:
        return min(own, other) < AT_WAR
    swapped = best.end.copy()
    swapped.prelude.tension = other
    owed = glance.evaluation.worth(best.end) - glance.evaluation.worth(swapped)
    return owed > _BY_TENSION * abs(best.worth - rival.worth)
