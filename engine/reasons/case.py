"""What a game's reasons are made from, and how the few that are told are picked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from engine.bots.analysis import Analyst, Playout
from engine.core.contract import Choice, Game, Preview, Prompt, Seat
from engine.core.words import capital, stopped

MOST_REASONS = 3
_ROOM = 270  # Characters, for all the sentences of one answer.
_WORTH_ADDING = 1.0  # A lighter reason is told only for want of another.


@dataclass(frozen=True, slots=True)
class Answer:
    choices: tuple[Choice, ...]  # As far as they can be foreseen.
    preview: Preview[Any]
    playouts: tuple[Playout, ...] = ()
    chance: float = 0.5
    is_close: bool = False  # Whether its loss lies within its error.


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
    """For each answer. What holds of the best too is left out, or it would seem a difference."""
    best, *others = found
    shared = {each.text for each in best}
    rivals = {each.text for each in others[0]} if others else set()
    best = [it._replace(weight=it.weight / 2) if it.text in rivals else it for it in best]
    own = ([it._replace(weight=0) if it.text in shared else it for it in each] for each in others)
    return [most_telling(each) for each in (best, *own)]


def most_telling(reasons: Iterable[Reason]) -> tuple[str, ...]:
    told: list[str] = []
    for weight, text, _ in sorted(reasons, key=lambda each: (not each.leads, -each.weight)):
        sentence = stopped(capital(text))
        fits = sum(map(len, (*told, sentence))) <= _ROOM and len(told) < MOST_REASONS
        if not told or (fits and weight >= _WORTH_ADDING and sentence not in told):
            told.append(sentence)
    return tuple(told)
