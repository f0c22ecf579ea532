"""WW2's reasons: what an answer does for certain, and what tends to follow it."""

from engine.reasons.case import Case, most_telling
from engine.reasons.ww2 import decks, ground, hand, prelude, sequels, waiting
from engine.reasons.ww2.facts import traces
from engine.reasons.ww2.move import Move

_CERTAIN = ground.reasons, decks.reasons, waiting.reasons, hand.reasons, prelude.reasons


def explain(case: Case) -> list[tuple[str, ...]]:
    moves = [Move(case, answer) for answer in case.answers]
    played_out = [traces(move) for move in moves]
    told = []
    for place, move in enumerate(moves):
        other = case.rival_of(place)
        rival = None if other is None else (moves[other], played_out[other])
        reasons = [each for source in _CERTAIN for each in source(move)]
        reasons += sequels.reasons(move, played_out[place], rival)
        told.append(most_telling(reasons) if move.choices else ())
    return told
