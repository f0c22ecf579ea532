"""One decision of one seat: who decides, how well, and what things are worth to him."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from engine.bots.maria.evaluation.net import Evaluation
from engine.bots.maria.interests import Interests, interests_of
from engine.bots.maria.knowledge import known_to
from engine.bots.maria.skill import Skill
from engine.core.contract import Game, Option, Seat
from engine.core.machine import Decision
from engine.maria.powers import POWER_BY_ID
from engine.maria.state import State


@dataclass(frozen=True)
class Deliberation:
    game: Game[Any, Any]
    state: State
    seat: Seat
    rng: Random
    skill: Skill
    settled: Interests | None = None  # In a playout: those of whoever imagines it.

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.player_at(self.state, self.seat)

    @property
    def decision(self) -> Decision[State] | None:
        return self.state.asked[self.seat][0] if self.seat in self.state.asked else None

    @property
    def options(self) -> tuple[Option, ...]:
        return self.game.options(self.state, self.seat) or self.game.answers(self.state, self.seat)

    @cached_property
    def evaluation(self) -> Evaluation:
        return Evaluation(self.skill.net(), self.state, self.seats)

    @cached_property
    def interests(self) -> Interests:
        if self.settled:
            return self.settled.behind(POWER_BY_ID[self.seat])
        players = self.game.players(self.state)
        return interests_of(known_to(self.state, self.seats), players, self.skill.net())

    def best(self, worths: dict[Any, float]) -> Any:
        """Of answers that are rated in log odds, as its noise lets it see them."""
        blur = self.skill.blur
        return max(worths, key=lambda each: worths[each] + blur * (2 * self.rng.random() - 1))
