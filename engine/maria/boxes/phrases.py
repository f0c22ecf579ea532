"""What cards and tracks say in a box: short phrases, such as `move italy 1 left`."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from engine.core.errors import BadInputError
from engine.core.fields import shown

T = TypeVar("T")

Slots = Mapping[str, Callable[[str], Any]]
"""For each word in capitals, what reads the word that a phrase has in its place."""

_SAME = {"troop": "troops", "card": "cards", "piece": "pieces", "a": "1", "one": "1"}


class Phrase(NamedTuple, Generic[T]):
    form: str  # `N` stands for a number, and other capitals for what `Slots` reads.
    make: Callable[..., T]  # From what those stand for, in their order.
    most: int = 9


def _words(text: str) -> list[str]:
    return [_SAME.get(word, word) for word in text.split()]


def _number(word: str, most: int) -> int:
    if word not in map(str, range(1, most + 1)):
        raise BadInputError(f"expected a number from 1 to {most}, not {shown(word)}")
    return int(word)


def understood(text: str, phrases: tuple[Phrase[T], ...], slots: Slots, whose: str) -> T:
    """The first phrase that fits. `whose` is what can say them, as in "an Armament"."""
    words = _words(text.lower())
    for phrase in phrases:
        form = _words(phrase.form)
        pairs = list(zip(form, words, strict=False))
        if len(form) == len(words) and all(slot.isupper() or slot == word for slot, word in pairs):
            return phrase.make(
                *(
                    _number(word, phrase.most) if slot == "N" else slots[slot](word)
                    for slot, word in pairs
                    if slot.isupper()
                )
            )
    forms = "; ".join(phrase.form for phrase in phrases)
    raise BadInputError(f"{whose} cannot say {shown(text)}. It can say: {forms}.")
