"""WW2's part in puzzles: the moral of a decision, and a position as one seat sees it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from engine.bots.analysis import Run
from engine.bots.ww2.glance import Care, Glance, Line
from engine.bots.ww2.hard import WW2Analyst
from engine.bots.ww2.net import shipped_net
from engine.core.contract import PASS, Game, Position, Seat
from engine.core.machine import MachineGame, subject
from engine.core.words import listed
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.prelude.state import AT_WAR
from engine.puzzles.themes import Moral, Theme
from engine.reasons.ww2.words import home_of, pieces_in, side, who, whose
from engine.ww2.board import Board
from engine.ww2.countries import BY_SEAT, MEMBERS, SEATS, Country, Team
from engine.ww2.play_step import REALLOCATE
from engine.ww2.reactions import React
from engine.ww2.state import Phase, State
from engine.ww2.tableau import on_table

ANALYST = WW2Analyst()
OBSCURE = (REALLOCATE,)  # Moves that no lesson teaches.
_CARE = Care(widths=(3, 2), nodes=30, digs=1)
_BY_TENSION = 0.3  # The share of the difference between two answers that makes it their theme.
_HELD, _EMPTY, _TAKEN = 1, 2, 3  # The danger to a home that the enemy can reach.
_HIDDEN = (
    *("hand", "deck", "discards", "responses", "armaments", "bolsters"),
    *("prelude_hand", "prelude_deck", "prelude_discards"),
)


def moral(game: Game[Any, Any], state: State, seat: Seat, run: Run, rivals: Sequence[Run]) -> Moral:
    """Supply and homes go by what the answer's own card does, the rest by its whole action."""
    decision, options = state.asked[seat]
    if DISCARD_TOP in options and (run[0] == DISCARD_TOP or not isinstance(decision, Play)):
        return Moral(Theme.DIGGING)
    if not (plays := [each for each in rivals if each[0] != DISCARD_TOP]):
        return Moral(Theme.DIGGING if rivals else Theme.OTHER)
    glance = Glance(game, shipped_net(), state, seat, _CARE)
    best, rival = glance.line_of(run), glance.line_of(plays[0])
    assert best.end and rival.end
    you, boards = BY_SEAT[seat], (state.board, rival.end.board)
    shown = _by_itself(game, state, seat, best).board
    if _cut_off(shown, you.enemy) > max(_cut_off(each, you.enemy) for each in boards):
        return Moral(Theme.SUPPLY, _of_supply(state.board, shown, you))
    if _danger(shown, you) < min(_danger(each, you) for each in boards):
        return Moral(Theme.HOME, _of_a_home(state.board, shown, you))
    goes_on = shown.pieces != best.end.board.pieces
    plays_more = state.phase is Phase.PRELUDE and _cards_used(best, seat) > _cards_used(rival, seat)
    if _cards_used(best, seat) > 1 and (goes_on or plays_more):
        return Moral(Theme.COMBINATION, _of_a_combination(state, you, best))
    if state.phase is Phase.PRELUDE:
        if _turns_on_tension(glance, best, rival):
            return Moral(Theme.TENSION, _of_tension(state, you, best, rival))
        if best.end.prelude.armaments[you] != state.prelude.armaments[you]:
            return Moral(Theme.ARMAMENTS)
    if best.end.board.pieces != state.board.pieces:
        return Moral(Theme.GROUND)
    return Moral(Theme.DIGGING if rivals[0][0] == DISCARD_TOP else Theme.OTHER)


def _by_itself(game: Game[Any, Any], state: State, seat: Seat, line: Line) -> State:
    """After the answer's own card, with all its choices. Nobody reacts, and no card follows."""
    assert isinstance(game, MachineGame)
    rest = [it for mover, it in line.moves if mover == seat and it != PASS][len(line.run) :]
    left = [*line.run, *takewhile(lambda it: not it.startswith("use "), rest)]
    trial, moves = game.copy(state), []
    while seats := game.to_act(trial):
        if left and seat in seats and left[0] in game.options(trial, seat):
            moves.append((seat, left.pop(0)))
        elif isinstance(trial.asked[seats[0]][0], React):
            moves.append((seats[0], PASS))
        else:
            break
        game.apply(trial, *moves[-1])
    # The game may have run on by itself, as far as an enemy's Supply step.
    shown: State = (game.unopposed(state, seat, moves, None) or (trial,))[0]
    return shown


def _cut_off(board: Board, team: Team) -> int:
    return sum(board.unsupplied(each).bit_count() for each in MEMBERS[team])


def _of_supply(before: Board, after: Board, you: Country) -> str:
    cut = {it: after.unsupplied(it) & ~before.unsupplied(it) for it in MEMBERS[you.enemy]}
    pieces = listed(f"{whose(it, you)} {pieces_in(some)}" for it, some in cut.items() if some)
    return f"{pieces} cannot act, and will be lost unless the line is mended"


def _danger(board: Board, you: Country) -> int:
    return sum(_danger_to(board, each) for each in MEMBERS[you.team])


def _danger_to(board: Board, country: Country) -> int:
    home = 1 << board.home(country)
    if board.home_occupied(country):
        return _TAKEN
    if not any(board.reach(enemy) & home for enemy in MEMBERS[country.enemy]):
        return 0
    return _HELD if board.held[country.team] & home else _EMPTY


def _of_a_home(before: Board, after: Board, you: Country) -> str:
    saved = max(MEMBERS[you.team], key=lambda it: _danger_to(before, it) - _danger_to(after, it))
    home, name = home_of(before, saved, you), who(saved, you)
    if _danger_to(before, saved) == _TAKEN:
        return f"{name} could score nothing while the enemy held {home}"
    stood = "stood empty in" if _danger_to(before, saved) == _EMPTY else "was in"
    return f"{home} {stood} the enemy's reach, and {name} would score nothing once it fell"


def _of_a_combination(state: State, you: Country, line: Line) -> str:
    """It names only a card that lay ready, since the line may have drawn invented ones."""
    ready = {it.id: it.name for it in on_table(state, you) if it.id not in _named(line)}
    used = (subject(it) for mover, it in line.moves if mover == you.seat and it.startswith("use "))
    return next((f"the point is to set off {ready[it]}" for it in used if it in ready), "")


def _named(line: Line) -> list[str]:
    return [subject(each) for each in line.run if each.startswith(("play ", "use "))]


def _of_tension(state: State, you: Country, best: Line, rival: Line) -> str:
    assert best.end and rival.end
    own, other = best.end.prelude.tension, rival.end.prelude.tension
    cards, was = state.edition.cards[you], state.prelude.tension
    that = next((cards[each].name for each in _named(rival)), "the next best")

    def effect(tension: int) -> str:
        verb = "leave it at" if tension == was else f"{'raise' if tension > was else 'lower'} it to"
        return "start the war" if tension >= AT_WAR else f"{verb} {tension}"

    suits = f"a {'shorter' if own > other else 'longer'} Prelude suits {side(you.team)} here"
    return f"{suits}. With this you {effect(own)}, while {that} would {effect(other)}"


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
