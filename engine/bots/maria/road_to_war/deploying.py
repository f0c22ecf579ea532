"""Marches before the war: judged as in the war, but for the magazines and for shared targets."""

from functools import lru_cache

from engine.bots.maria.advanced.campaign import Campaign, MarkerEvaluation
from engine.bots.maria.evaluation import Evaluation, Posted
from engine.bots.maria.road_to_war import weights
from engine.bots.maria.routes import Route
from engine.maria.edition import Piece
from engine.maria.road_to_war.magazines import card_for
from engine.maria.state import State

_A_HAIR = 1e-6


class _Readiness(MarkerEvaluation):
    def _prospects(self, forces: list[Posted], still_open: list[float]) -> float:
        """In the war a fortress counts for every force that is equally near. With nothing to
        conquer yet, generals would line up abreast for that, and then none would go first.
        """
        ranked = []
        for place, force in enumerate(forces):
            prospects = [each * (1 - _A_HAIR * place) for each in force.post.prospects]
            ranked.append(force._replace(post=force.post._replace(prospects=prospects)))
        return super()._prospects(ranked, still_open)


class _Deploying(Campaign):
    def _worth(self, piece: Piece, route: Route) -> float:
        start = (self.state.march or route).path[0]
        card = card_for(self.state, piece, route.end) if route.end != start else None
        return super()._worth(piece, route) + (weights.POINT * card.value if card else 0.0)


@lru_cache(maxsize=8)
def _readiness(in_the_war: Evaluation) -> Evaluation:
    return _Readiness(in_the_war.facts, farsighted=in_the_war.farsighted)


def deploying(state: State, in_the_war: Evaluation) -> Campaign:
    return _Deploying(state, _readiness(in_the_war))
