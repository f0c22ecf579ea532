"""Maria's reasons: the battle, the suit, the threat or the supply that sets an answer apart."""

from functools import partial

from engine.maria.combat import Duel
from engine.maria.hussars import PlaceHussar
from engine.maria.movement import Movement, NextRoad
from engine.maria.politics.bidding import Bid
from engine.maria.politics.picking import Pick
from engine.maria.reentry import ChooseSite
from engine.maria.retreat import Retreat
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.reasons import road_to_war
from engine.reasons.case import Case
from engine.reasons.maria import purposes
from engine.reasons.maria.bids import Bids, Picks
from engine.reasons.maria.duel import Duels
from engine.reasons.maria.marches import Marches
from engine.reasons.maria.teller import Teller
from engine.reasons.shape import Rank, Rival, tell


def explain(case: Case) -> list[tuple[str, ...]]:
    """The best answer is told beside the runner-up, and every other beside the best."""
    state: State = case.state
    if state.stage is Stage.PRELUDE:
        return road_to_war.explain(case, partial(purposes.told, case))
    if not (teller := _teller(case)):
        return [purposes.reasons(case, answer) for answer in case.answers]

    def told(own: int, other: int) -> tuple[str, ...]:
        if other == len(case.answers) or not case.answers[other].choices:
            return tell(teller.account(own, own), None)
        rank = Rank.WORSE if own else Rank.BETTER
        rank = Rank.EQUAL if case.answers[max(own, other)].is_close else rank
        rival = Rival(teller.title(other, own), teller.account(other, own), rank)
        return tell(teller.account(own, other), rival)

    return [told(at, 0 if at else 1) if it.choices else () for at, it in enumerate(case.answers)]


def _teller(case: Case) -> Teller | None:
    state: State = case.state
    match state.asked[case.seat][0] if case.seat in state.asked else None:
        case Movement() | NextRoad() | Retreat() | ChooseSite() | PlaceHussar():
            return Marches(case)
        case Duel():
            return Duels(case)
        case Bid():
            return Bids(case)
        case Pick():
            return Picks(case)
    return None
