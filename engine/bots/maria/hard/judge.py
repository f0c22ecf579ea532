"""One decision as `hard` sees it: who decides, with what effort, and what things are worth."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from random import Random
from typing import Any, TypeAlias

from engine.bots.analysis import Run
from engine.bots.maria import BOTS
from engine.bots.maria.advanced.interests import interests_of
from engine.bots.maria.advanced.stakes import MarkerStakes
from engine.bots.maria.advanced.theatres import theatre
from engine.bots.maria.duel import points_in
from engine.bots.maria.evaluation import Evaluation
from engine.bots.maria.facts import Facts, Holding, facts_of
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.assets import has_pools
from engine.bots.maria.hard.battles import Insight
from engine.bots.maria.hard.beliefs import Beliefs, Hand, beliefs_from, evidence_of, hand_of
from engine.bots.maria.hard.evaluation import evaluation_of
from engine.bots.maria.hard.prices import Prices, prices_of
from engine.bots.maria.hard.stakes import RaceStakes
from engine.bots.maria.road_to_war.player import RoadPlayer
from engine.core.contract import Game, Option, Seat
from engine.core.machine import Decision
from engine.maria.board import Cities
from engine.maria.cards import SUITS
from engine.maria.income import income
from engine.maria.state import State

_GUIDE = RoadPlayer(farsighted=True, shrewd=True)
_HANDS_TRIED = 36  # For each battle that a plan weighs.

Worths: TypeAlias = dict[Run, float]
"""Answers to a decision, on the bots' scale. Of equals, the first is preferred."""


def answer_to_offer(game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
    return _GUIDE(game, state, seat, rng)


def usual_move(game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
    """What `normal` would do. An offer waits while the seat has a decision to make."""
    if not has_pools(state):
        return BOTS["normal"](game, state, seat, rng)
    if seat not in state.asked:
        return answer_to_offer(game, state, seat, rng)
    options = state.asked[seat][1]
    return options[0] if len(options) == 1 else _GUIDE.deliberation(state, seat).choice(rng)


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
    def decision(self) -> Decision[State] | None:
        return self.state.asked[self.seat][0] if self.seat in self.state.asked else None

    @property
    def options(self) -> tuple[Option, ...]:
        return self.game.options(self.state, self.seat) or self.game.answers(self.state, self.seat)

    def nodes(self, full: int, least: int = 1) -> int:
        return max(least, round(full * self.effort))

    def usual(self) -> Option:
        return usual_move(self.game, self.state, self.seat, self.rng)

    @cached_property
    def prices(self) -> Prices:
        at_stake = len(self.state.questions) if self.state.battle else 1
        return prices_of(self.state, self.seats, max(1, at_stake))

    @cached_property
    def beliefs(self) -> Beliefs:
        return beliefs_from(evidence_of(self.state, self.seats))

    def facts(self, seat: Seat, on: Cities) -> Facts:
        """In the advanced game, those that bear on one map."""
        state = self.state
        facts = facts_of(state, seat, self.seats, by_suit=False)._replace(holdings=self._holdings)
        major = state.sides.patron[facts.powers[0]]
        temper = weights.style_of(major, pools=has_pools(state)).temper
        if not has_pools(state):
            return facts._replace(stakes=RaceStakes(self.state.board, major, temper, self.prices))
        interests = interests_of(state, self.seats)._replace(marker=self.prices.marker)
        facts = theatre(state, facts, interests, on)
        assert isinstance(facts.stakes, MarkerStakes)
        return facts._replace(stakes=facts.stakes._replace(temper=temper))

    def evaluation(self, seat: Seat, on: Cities) -> Evaluation:
        state = self.state
        insight = Insight(
            self.prices,
            self.beliefs,
            self._hands,
            tuple(map(len, state.hands)),
            tuple([income(state, power) for power in state.powers]),
            round(_HANDS_TRIED * sqrt(self.effort)) + 1,
        )
        return evaluation_of(self.facts(seat, on), insight)

    @cached_property
    def _hands(self) -> tuple[tuple[Hand, ...], ...]:
        """For each power that it can see, and each suit."""
        state = self.state
        return tuple(
            tuple([hand_of(hand, suit) for suit in SUITS if state.seat_of(power) in self.seats])
            for power, hand in zip(state.powers, state.hands, strict=True)
        )

    @cached_property
    def _holdings(self) -> tuple[tuple[Holding, ...], ...]:
        return tuple(
            tuple([Holding(points_in(hand)) for hand in hands]) or self.beliefs.holdings(power)
            for power, hands in zip(self.state.powers, self._hands, strict=True)
        )
