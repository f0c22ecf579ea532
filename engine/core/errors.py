"""Errors whose message is fit to show to a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.words import counted

__all__ = ["BadInputError", "IllegalOptionError"]


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why an option is not allowed. `rule` is a rule's number, a card's id, or empty."""

    rule: str
    short: str
    detail: str = ""

    @property
    def reason(self) -> str:
        return f"{self.short}: {self.detail}" if self.detail else self.short

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class BadInputError(ValueError):
    """A name, option or file that cannot be used."""


class MistakesError(BadInputError):
    """Several at once. Where there is room for only one, the message gives the first."""

    def __init__(self, each: Sequence[str]) -> None:
        more = f" (and {counted(len(each) - 1, 'more mistake')})" if each[1:] else ""
        super().__init__(each[0] + more)
        self.each = tuple(each)


def complaints(error: Exception) -> tuple[str, ...]:
    return error.each if isinstance(error, MistakesError) else (str(error),)


class IllegalOptionError(BadInputError):
    def __init__(self, option: str, refusal: Refusal, legal: tuple[str, ...]) -> None:
        hint = f" Legal options: {', '.join(legal)}." if legal else ""
        super().__init__(f"{option!r} is not allowed: {refusal}.{hint}")
        self.option = option
        self.refusal = refusal
        self.taken = 0  # How many options of its run came before it.
        self.interrupted = False  # It was refused because a reaction was being asked for.


class StaleChoiceError(BadInputError):
    """An answer to a decision that is no longer the one being asked."""
