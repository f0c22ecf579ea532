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
    """For each answer. What the best shares with another must not pass for a difference."""
    best, *others = found
    texts = [{each.text for each in own} for own in found]

    def of_the_best(reason: Reason) -> Reason:
        if not others or reason.text not in texts[1]:
            return reason
        is_general = not reason.leads and all(reason.text in each for each in texts)
        start = "in any case, " if is_general and not reason.text.startswith("but ") else ""
        return reason._replace(weight=reason.weight / 2, text=start + reason.text)

    def of_another(reason: Reason) -> Reason:
        return reason._replace(weight=0) if reason.text in texts[0] else reason

    rest = [most_telling(map(of_another, own)) for own in others]
    return [most_telling(map(of_the_best, best)), *rest]


def most_telling(reasons: Iterable[Reason]) -> tuple[str, ...]:
    told: list[str] = []
    for weight, text, _ in sorted(reasons, key=lambda each: (not each.leads, -each.weight)):
        sentence = stopped(capital(text))
        fits = sum(map(len, (*told, sentence))) <= _ROOM and len(told) < MOST_REASONS
        if not told or (fits and weight >= _WORTH_ADDING and sentence not in told):
            told.append(sentence)
    return tuple(told)
