"""WW2's reasons: what an answer does for certain, and what tends to follow it."""

from engine.reasons.case import Case
from engine.reasons.shape import Account, Point, Rank, Rival, tell
from engine.reasons.ww2 import decks, ground, hand, prelude, sequels
from engine.reasons.ww2.effects import USEFUL
from engine.reasons.ww2.facts import Traces, traces
from engine.reasons.ww2.move import Move
from engine.reasons.ww2.words import title


def explain(case: Case) -> list[tuple[str, ...]]:
    """The best answer is told beside the runner-up, and every other beside the best."""
    moves = [Move(case, answer) for answer in case.answers]
    played_out = [traces(move) for move in moves]
    accounts = list(map(_account, moves, played_out))

    def told(own: int, other: int) -> tuple[str, ...]:
        if other == len(moves):
            return tell(accounts[own], None)
        move, rival = moves[own], moves[other]
        rank = Rank.WORSE if own else Rank.BETTER
        edges = list(sequels.edges(move, played_out[own], rival, played_out[other], False))
        pairs = zip(moves[1:], played_out[1:], strict=True) if move.is_best else ()
        threats = [it for pair in pairs for it in sequels.edges(move, played_out[0], *pair, True)]
        ours = accounts[own]._replace(savings=_savings(move, rival), edges=edges, threats=threats)
        theirs = accounts[other]._replace(savings=_savings(rival, move))
        is_close = case.answers[max(own, other)].is_close
        return tell(ours, Rival(title(rival, move), theirs, Rank.EQUAL if is_close else rank))

    return [told(at, 0 if at else 1) if move.choices else () for at, move in enumerate(moves)]


def _account(move: Move, played_out: Traces) -> Account:
    """A point with a negative weight is a price."""
    if not move.choices:
        return Account()
    deed, found = "", hand.points(move) + prelude.points(move) + decks.spent(move)
    if not move.only_pays:
        deed = ground.deed(move)
        found += [*ground.meanings(move), *decks.changes(move)]
        found += sequels.follow_up(move, played_out)
    if not (deed or move.only_pays) and all(each.weight < USEFUL for each in found):
        found += hand.by_itself(move)
    return Account(
        deed,
        [each for each in found if each.weight > 0],
        [each._replace(weight=-each.weight) for each in found if each.weight < 0],
        excuse=hand.excuse(move),
        warnings=[*sequels.warnings(move, played_out), *hand.warnings(move), *decks.decided(move)],
    )


def _savings(move: Move, rival: Move) -> list[Point]:
    return [*hand.savings(move, rival), *ground.savings(move, rival), *prelude.savings(move, rival)]
