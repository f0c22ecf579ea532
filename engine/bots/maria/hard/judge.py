"""One decision as `hard` sees it: who decides, with what effort, and what things are worth."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, TypeAlias

from engine.bots import Bot
from engine.bots.maria import BOTS
from engine.bots.maria.advanced.campaign import evaluation_of as advanced_evaluation
from engine.bots.maria.advanced.interests import interests_of
from engine.bots.maria.advanced.theatres import theatre
from engine.bots.maria.evaluation import Evaluation, evaluation_of
from engine.bots.maria.facts import Facts, facts_of
from engine.bots.maria.hard.assets import has_pools
from engine.bots.maria.road_to_war import BOTS as ADVANCED_BOTS
from engine.core.contract import Game, Option, Seat
from engine.maria.board import Cities
from engine.maria.state import State

Run: TypeAlias = tuple[Option, ...]
Worths: TypeAlias = dict[Run, float]
"""Answers to a decision, on the bots' scale. Of equals, the first is preferred."""


def guide_for(state: State) -> Bot:
    return (ADVANCED_BOTS if has_pools(state) else BOTS)["normal"]


@dataclass(frozen=True)
class Judge:
    game: Game[Any, Any]
    state: State
    seat: Seat
    rng: Random
    effort: float

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.player_at(self.state, self.seat)

    @property
    def options(self) -> tuple[Option, ...]:
        return self.state.asked[self.seat][1]

    def nodes(self, full: int, least: int = 1) -> int:
        return max(least, round(full * self.effort))

    def usual(self) -> Option:
        """What `normal` would do."""
        return guide_for(self.state)(self.game, self.state, self.seat, self.rng)

    def facts(self, seat: Seat, on: Cities) -> Facts:
        facts = facts_of(self.state, seat, self.seats)
        if has_pools(self.state):
            return theatre(self.state, facts, interests_of(self.state, self.seats), on)
        return facts

    def evaluation(self, seat: Seat, on: Cities) -> Evaluation:
        make = advanced_evaluation if has_pools(self.state) else evaluation_of
        return make(self.facts(seat, on), farsighted=True)
