"""Picking a place: the lit ones, their letters, and an aim among them."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.core.contract import DECLINING, Choice, Option, Prompt
from engine.core.errors import Refusal
from saves.keymap import LETTERS
from tui.play.drafts.base import DraftContext, MoveDraft, verb_of
from tui.play.geometry import next_place

Rank = Callable[[MoveDraft, Choice], tuple[float, ...]]
"""Lowest for the place that comes first."""


@dataclass(frozen=True, slots=True)
class Target:
    """A lit place. Beyond the letters of the key scheme it has none."""

    letter: str
    choice: Choice
    place: str


def lettered(choices: Iterable[Choice]) -> list[Target]:
    return [
        Target(LETTERS[index : index + 1], choice, choice.place or "")
        for index, choice in enumerate(choices)
    ]


def _with_own_letters(choices: list[Choice], own: list[str]) -> list[Target]:
    """A letter that two places claim goes to neither, so that habit never takes the wrong one."""
    claims = Counter(own)
    spare = (letter for letter in LETTERS if letter not in claims)
    return [
        Target(letter if claims[letter] == 1 else next(spare, ""), choice, choice.place or "")
        for letter, choice in zip(own, choices, strict=True)
    ]


class PlaceDraft(MoveDraft):
    def __init__(
        self,
        context: DraftContext,
        prompt: Prompt,
        before: tuple[Option, ...] = (),
        rank: Rank = lambda draft, choice: (),
    ) -> None:
        super().__init__(context, prompt, before)
        choices = (choice for choice in prompt.choices if choice.place)
        ranked = sorted(choices, key=lambda choice: rank(self, choice))
        own = [context.places[choice.place or ""].letter for choice in ranked]
        self.targets = _with_own_letters(ranked, own) if any(own) else lettered(ranked)
        self.aimed = next(iter(self.targets), None)

    @property
    def aim(self) -> str | None:
        return self.aimed.place if self.aimed else None

    @property
    def cursor(self) -> str | None:
        return self.aim

    def target_at(self, place: str | None) -> Target | None:
        return next((each for each in self.targets if each.place == place), None)

    def aim_at(self, target: Target | None) -> None:
        self.aimed = target

    def point_at(self, place: str | None) -> bool:
        """Aim at a place. Says whether it was of any use."""
        if target := self.target_at(place):
            self.aim_at(target)
        return target is not None

    def step(self, by: int) -> None:
        if self.aimed:
            self.aim_at(self.targets[(self.targets.index(self.aimed) + by) % len(self.targets)])

    def aim_toward(self, direction: tuple[int, int]) -> bool:
        """Says whether a target lies that way."""
        if self.cursor is None:
            return False
        among = (target.place for target in self.targets)
        return self.point_at(next_place(self.context.places, self.cursor, direction, among))

    def why_not_place(self, place: str) -> Refusal | None:
        if self.target_at(place):
            return None
        choices = (each for each in self.prompt.choices if each.id not in DECLINING)
        verb = next((verb_of(each) for each in choices if each.card is None), "space")
        return self.why_not(f"{verb} {place}")

    def take(self) -> None:
        assert self.aimed
        self.send([self.aimed.choice.id])

    def finish(self, choice: Choice) -> None:
        """Take the option that names no place."""
        self.send([choice.id])
