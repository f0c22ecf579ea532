"""Maria's part in puzzles: how their answers are weighed, and the moral of a decision."""

from collections.abc import Sequence
from typing import Any

from engine.bots.analysis import Run
from engine.bots.maria import verdicts
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.hard import MariaAnalyst
from engine.bots.maria.marching.rivals import after
from engine.bots.maria.marching.ways import way_in
from engine.core.contract import Game, Seat
from engine.core.words import listed
from engine.maria.combat import Duel
from engine.maria.movement import Movement
from engine.maria.politics.bidding import Bid
from engine.maria.politics.picking import Pick
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.puzzles.themes import Moral, Theme
from engine.reasons.maria.facts import Kind, Layout

OBSCURE = ()

# What a move may achieve, by bringing a good thing about or by ending a danger.
_MORALS = {
    Kind.CAPTURES: (Theme.TRAINS, "{} stood within a general's reach"),
    Kind.STARVES: (Theme.TRAINS, "the way from {} to a train could be closed"),
    Kind.CUT_OFF: (Theme.TRAINS, "{} would have been out of supply"),
    Kind.MARKS: (Theme.PROTECTION, "a protector who is driven off no longer saves {}"),
    Kind.TAKES: (Theme.PROTECTION, "no enemy general stood within 3 roads of {}"),
    Kind.OPEN: (Theme.PROTECTION, "{} lay unprotected in the enemy's reach"),
    Kind.RAIDED: (Theme.TRAINS, "{} stood in the enemy's reach"),
}


class _PuzzleAnalyst(MariaAnalyst):
    """Only one piece may move, and the whole field of answers is rated."""

    most_verdicts = None

    def scales(self, thought: Deliberation) -> verdicts.Scales:
        match thought.decision:
            case Movement():
                return verdicts.AsLastMove(thought)
            case Duel():
                return verdicts.ByBattle(thought, None)
        return super().scales(thought)


ANALYST = _PuzzleAnalyst()


def moral(game: Game[Any, Any], state: State, seat: Seat, run: Run, rivals: Sequence[Run]) -> Moral:
    match state.asked[seat][0] if seat in state.asked else None:
        case Duel():
            return Moral(Theme.DUEL)
        case Bid() | Pick():
            return Moral(Theme.BID)
        case Movement() if state.stage is not Stage.PRELUDE and rivals:
            return _of_a_move(*[layout_after(game, state, seat, it) for it in (run, (), rivals[0])])
    return Moral(Theme.OTHER)


def layout_after(game: Game[Any, Any], state: State, seat: Seat, run: Run) -> Layout:
    way = way_in(state, run)
    return Layout(state, after(state, [way] if way else []), seat, game.player_at(state, seat))


def _of_a_move(best: Layout, before: Layout, rival: Layout) -> Moral:
    """By the chief thing that it achieves and its rival does not."""
    for kind, (theme, text) in _MORALS.items():
        own, *others = ([s for k, s in each.facts if k is kind] for each in (best, before, rival))
        if kind.weight > 0:
            found = [each for each in own if all(each not in it for it in others)]
        else:
            found = [each for each in others[0] if each in others[1] and each not in own]
        if found:
            return Moral(theme, text.format(listed(found)))
    return Moral(Theme.OTHER)
