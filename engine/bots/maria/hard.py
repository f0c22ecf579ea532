"""Maria's `hard`, which also gives the hints and coaches."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine.bots.analysis import VERDICTS, Analyst, Run, Verdict
from engine.bots.maria import choices, fighting, trials, verdicts
from engine.bots.maria.choices import Level
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.marching import rivals
from engine.bots.maria.road_to_war import search as prelude
from engine.bots.maria.skill import HARD, Skill
from engine.core.contract import Game, Option, Seat
from engine.maria.combat import Duel
from engine.maria.movement import Movement, NextRoad
from engine.maria.state import State


class MariaAnalyst:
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
        best = trials.gesture(thought, (_own_choice(thought, state, seat, rng),), _own_choice)
        real, deals = trials.gesture(thought, played), rng.getstate()
        found = _verdicts(thought, best, ())[:VERDICTS]
        if not real or any(each.run == real for each in found):
            return found
        # It is weighed apart, on the same deals, so that it cannot shift the others.
        rng.setstate(deals)
        again = _verdicts(thought, best, real)
        own = next(each for each in again if each.run == real)
        chance = max(0.0, found[0].chance - (again[0].chance - own.chance))
        return sorted([*found, replace(own, chance=chance)], key=lambda each: -each.chance)


def _own_choice(thought: Deliberation, state: State, seat: Seat, rng: Random) -> Option:
    if seat not in state.asked:
        return Level(thought.skill)(thought.game, state, seat, rng)
    return choices.choice(replace(thought, state=state, rng=rng))


def _verdicts(thought: Deliberation, best: Run, real: Run) -> list[Verdict]:
    """The first is always for the `best`, which is the move of `hard`."""
    if isinstance(thought.decision, Movement | NextRoad):
        worths = rivals.moves(thought, best, real)
    elif isinstance(thought.decision, Duel):
        worths = fighting.plays(thought, real)
    else:
        worths = {}
    if worths:
        return verdicts.by_worth(thought, worths, best, real)
    return verdicts.by_trial(thought, best, real)


ANALYST: Analyst = MariaAnalyst()
