"""WW2's part in puzzles: the theme of a decision, and a position as one seat sees it."""

from collections.abc import Sequence
from typing import Any

from engine.bots.analysis import Run
from engine.bots.ww2.glance import Care, Glance, Line
from engine.bots.ww2.net import shipped_net
from engine.core.contract import Game, Position, Seat
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.prelude.state import AT_WAR
from engine.puzzles.themes import Theme
from engine.ww2.board import Board
from engine.ww2.countries import BY_SEAT, MEMBERS, SEATS, Country, Team
from engine.ww2.state import Phase, State

_CARE = Care(widths=(3, 2), nodes=30, digs=1)
_BY_TENSION = 0.3  # The share of the difference between two answers that makes it their theme.
_HIDDEN = (
    *("hand", "deck", "discards", "responses", "armaments", "bolsters"),
    *("prelude_hand", "prelude_deck", "prelude_discards"),
)


def theme(game: Game[Any, Any], state: State, seat: Seat, run: Run, rivals: Sequence[Run]) -> Theme:
    """Each answer is followed to the end of its action, and the states are compared."""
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
        if best.end.prelude.armaments[country] != state.prelude.armaments[country]:
            return Theme.ARMAMENTS
    if after.pieces != state.board.pieces:
        return Theme.GROUND
    return Theme.DIGGING if rivals[0][0] == DISCARD_TOP else Theme.OTHER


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


def as_seen(position: Position, seat: Seat) -> Position:
    """With a count in place of all the cards that the seat cannot name."""
    seen = {key: value for key, value in position.items() if key != "shuffles"}
    for each in SEATS:
        seen[each] = piles = dict(position[each])
        shown = piles.get("seen_on_top" if each == seat else "shown_on_top", 0)
        if each == seat:
            named = {"deck": shown, "prelude_deck": 1}
            if piles.get("seen_at_bottom"):
                del named["deck"]
        else:
            named = dict.fromkeys(_HIDDEN, 0) | {"deck": shown}
            piles.pop("ask_first", None)
            if held := piles.get("shown_in_hand"):
                piles["hand"] = [*held, *piles["hand"][len(held) :]]
                named["hand"] = len(held)
        for key, count in named.items():
            if rest := len(piles.get(key, ())[count:]):
                piles[key] = [*piles[key][:count], rest] if count else rest
    return seen
