"""What a game's reasons are made from, and how the few that are told are picked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from engine.bots.analysis import Analyst, Playout
from engine.core.contract import Choice, Game, Preview, Prompt, Seat
from engine.core.words import capital, stopped

MOST_REASONS = 3
_ROOM = 270  # Characters, for all the sentences of one answer.
_SHARED = 0.6
_WORTH_ADDING = 1.0  # A lighter reason is told only for want of another.


@dataclass(frozen=True, slots=True)
class Answer:
    choices: tuple[Choice, ...]  # As far as they can be foreseen.
    preview: Preview[Any]
    playouts: tuple[Playout, ...] = ()


@dataclass(frozen=True, slots=True)
class Case:
    """A decision with its answers, the best first. The state has been redealt for the seat."""

    game: Game[Any, Any]
    analyst: Analyst
    state: Any
    seat: Seat
    prompt: Prompt
    answers: tuple[Answer, ...]

    def rivals_of(self, place: int) -> range:
        """An answer is compared with the best, and the best with the others."""
        return range(1) if place else range(1, len(self.answers))


Explainer: TypeAlias = Callable[[Case], list[tuple[str, ...]]]
"""The sentences for each answer."""


class Reason(NamedTuple):
    weight: float  # About 1 for a detail, 3 for a prize and 6 for what decides a game.
    text: str
    leads: bool = False  # It says what the move does, which other sentences may refer to.


def telling(found: Sequence[Sequence[Reason]]) -> list[tuple[str, ...]]:
    """For each answer. What holds of them all cannot tell them apart, so it counts less."""
    shared = set.intersection(*[{each.text for each in own} for own in found])

    def weighed(reason: Reason) -> Reason:
        is_shared = len(found) > 1 and reason.text in shared
        return reason._replace(weight=reason.weight * _SHARED) if is_shared else reason

    return [most_telling(map(weighed, own)) for own in found]


def most_telling(reasons: Iterable[Reason]) -> tuple[str, ...]:
    told: list[str] = []
    for weight, text, _ in sorted(reasons, key=lambda each: (not each.leads, -each.weight)):
        sentence = stopped(capital(text))
        fits = sum(map(len, (*told, sentence))) <= _ROOM and len(told) < MOST_REASONS
        if not told or (fits and weight >= _WORTH_ADDING and sentence not in told):
            told.append(sentence)
    return tuple(told)
