"""WW2's reasons: what an answer does for certain, and what tends to follow it."""

from engine.reasons.case import Case, telling
from engine.reasons.ww2 import decks, drawing, ground, hand, prelude, sequels, waiting
from engine.reasons.ww2.facts import traces
from engine.reasons.ww2.move import Move

_CERTAIN = ground, decks, waiting, drawing, hand, prelude


def explain(case: Case) -> list[tuple[str, ...]]:
    moves = [Move(case, answer) for answer in case.answers]
    played_out = [traces(move) for move in moves]
    found = []
    for place, move in enumerate(moves):
        rivals = [(moves[other], played_out[other]) for other in case.rivals_of(place)]
        reasons = [each for source in _CERTAIN for each in source.reasons(move)]
        found.append(reasons + sequels.reasons(move, played_out[place], rivals))
    return [told if move.choices else () for move, told in zip(moves, telling(found), strict=True)]
