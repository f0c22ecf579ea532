"""Maria's `hard`, which also gives the hints and coaches."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.bots.analysis import VERDICTS, Analyst, Verdict
from engine.bots.maria import trials, verdicts
from engine.bots.maria.choices import Level, choice, has_held_out
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.marching.moving import movers
from engine.bots.maria.road_to_war import search as prelude
from engine.bots.maria.skill import HARD, Skill
from engine.core.contract import Game, Option, Seat
from engine.maria.combat import Duel
from engine.maria.movement import Movement, NextRoad
from engine.maria.stages import Stage
from engine.maria.state import State


class MariaAnalyst:
    most_verdicts: int | None = VERDICTS

    def __init__(self, skill: Skill = HARD) -> None:
        self._skill = skill

    def chance(self, game: Game[Any, Any], state: State, seat: Seat) -> float:
        return trials.chance(self._skill.net(), game, state, game.player_at(state, seat))

    def choose(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random, effort: float
    ) -> Option:
        thought = Deliberation(game, state, seat, rng, self._skill.at(effort))
        if len(thought.options) > 1 and prelude.is_searched(thought):
            return prelude.choice(thought)
        return Level(thought.skill)(game, state, seat, rng)

    def weigh(
        self,
        game: Game[Any, Any],
        state: State,
        seat: Seat,
        rng: Random,
        effort: float,
        played: Sequence[Option] = (),
    ) -> list[Verdict]:
        thought = Deliberation(game, state, seat, rng, self._skill.at(effort))
        if prelude.is_searched(thought):
            return prelude.verdicts(thought, played)
        scales, real = self.scales(thought), trials.gesture(thought, played)
        found = scales.found[: self.most_verdicts]
        if real and all(each.run != real for each in found):
            known = (each for each in scales.found if each.run == real)
            found.append(next(known, None) or scales.weigh(real))
        return sorted(found, key=lambda each: -each.chance)

    def scales(self, thought: Deliberation) -> verdicts.Scales:
        game, state, seat = thought.game, thought.state, thought.seat
        # A hint answers the decision, where `hard` might first propose a deal.
        first = (
            choice(thought)
            if thought.decision
            else Level(thought.skill)(game, state, seat, thought.rng)
        )
        is_moving = isinstance(thought.decision, Movement | NextRoad) and movers(state, seat)
        if is_moving and state.stage is not Stage.PRELUDE and not has_held_out(state):
            return verdicts.ByPlan(thought, first)
        best = trials.gesture(thought, (first,), verdicts.own_choice)
        if isinstance(thought.decision, Duel):
            return verdicts.ByBattle(thought, best)
        return verdicts.scales_for_the_rest(thought, best)


ANALYST: Analyst = MariaAnalyst()
