"""One decision as `hard` sees it: who decides, with what effort, and what things are worth."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from random import Random
from typing import Any, TypeAlias

from engine.bots import Bot
from engine.bots.maria import BOTS
from engine.bots.maria.advanced.interests import interests_of
from engine.bots.maria.advanced.stakes import MarkerStakes
from engine.bots.maria.advanced.theatres import map_at, theatre
from engine.bots.maria.duel import _points as points_of
from engine.bots.maria.evaluation import Evaluation
from engine.bots.maria.facts import Facts, Holding, facts_of
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.assets import has_pools
from engine.bots.maria.hard.battles import Outlook
from engine.bots.maria.hard.beliefs import Beliefs, Hand, beliefs_from, evidence_of, hand_of
from engine.bots.maria.hard.evaluation import evaluation_of
from engine.bots.maria.hard.prices import Prices, prices_of
from engine.bots.maria.hard.stakes import RaceStakes, at_war
from engine.bots.maria.road_to_war import BOTS as ADVANCED_BOTS
from engine.core.contract import Game, Option, Seat
from engine.maria.board import City
from engine.maria.cards import SUITS
from engine.maria.income import income
from engine.maria.state import State

_HANDS_TRIED = 36  # For each battle that a plan weighs.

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

    @cached_property
    def prices(self) -> Prices:
        at_stake = len(self.state.questions) if self.state.battle else 1
        return prices_of(self.state, self.seats, max(1, at_stake))

    @cached_property
    def beliefs(self) -> Beliefs:
        return beliefs_from(evidence_of(self.state, self.seats))

    def facts(self, seat: Seat, city: City) -> Facts:
        """Those of the map on which this city lies."""
        state = self.state
        facts = facts_of(state, seat, self.seats, by_suit=False)._replace(holdings=self._holdings)
        major = state.sides.patron[facts.powers[0]]
        if not has_pools(state):
            return facts._replace(
                stakes=RaceStakes(major, _t(weights.INTRO_TEMPERS[major]), self.prices)
            )
        facts = theatre(
            state, facts, at_war(interests_of(state, self.seats), self.prices), map_at(city)
        )
        assert isinstance(facts.stakes, MarkerStakes)
        return facts._replace(
            stakes=facts.stakes._replace(temper=_t(weights.ADVANCED_TEMPERS[major]))
        )

    def evaluation(self, seat: Seat, city: City) -> Evaluation:
        state = self.state
        outlook = Outlook(
            self.prices,
            self.beliefs,
            self._hands,
            tuple(map(len, state.hands)),
            tuple([income(state, power) for power in state.powers]),
            round(_HANDS_TRIED * sqrt(self.effort)) + 1,
        )
        return evaluation_of(self.facts(seat, city), outlook)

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
            tuple([Holding(points_of(list(hand))) for hand in hands])
            or self.beliefs.holdings(power)
            for power, hands in zip(self.state.powers, self._hands, strict=True)
        )


def _t(t):
    return t._replace(
        ambition=t.ambition * weights.AMBITION, vigilance=t.vigilance * weights.VIGILANCE
    )
