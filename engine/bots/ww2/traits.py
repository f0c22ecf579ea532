"""What a card's typed value does, as inputs. So the net can judge a card that it has never seen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from engine.ww2.card import Card
from engine.ww2.countries import Country
from engine.ww2.effects.fighting import Battle
from engine.ww2.effects.placing import Build
from engine.ww2.parts import Condition, Cost, Effect, Standing, When
from engine.ww2.selectors import Named
from engine.ww2.spaces import BOARD
from engine.ww2.triggers import Built, YouBattled

_MOST = 12  # A box's larger number counts as this.
_A_FEW_SPACES = 3


class Traits(NamedTuple):
    amounts: dict[str, float]
    fingerprint: str  # The same for cards that do the same, whatever they are called.
    follow_up: str  # What it adds to a build or a battle of its owner's, if anything.


@lru_cache(maxsize=1024)
def traits(card: Card) -> Traits:
    parts = card.effect, card.when, card.needs, card.pick, card.costs, card.standing
    facts = list(_facts(parts, ""))
    amounts = Counter[str]({card.kind: 4, "tension": card.tension})
    for subject, fact in facts:
        for trait, quarters in _coarse(fact, card.owner):
            amounts[f"{card.kind} {subject} {trait}"] += quarters
    spelt = " ".join(
        f"{subject}={fact.ids if isinstance(fact, Named) else getattr(fact, 'name', fact)}"
        for subject, fact in facts
    )
    return Traits(
        {trait: max(-_MOST, min(_MOST, count)) / 4 for trait, count in amounts.items() if count},
        f"{crc32(f'{card.kind} {card.tension} {spelt}'.encode()):08x}",
        _follow_up(card),
    )


def _follow_up(card: Card) -> str:
    if isinstance(card.when, YouBattled | Built) and isinstance(card.effect, Build | Battle):
        return f"{type(card.when).__name__} then {type(card.effect).__name__}"
    return ""


def _facts(value: object, subject: str, field: str = "") -> Iterator[tuple[str, object]]:
    """Every part, and each number, name and place, with the part that it belongs to."""
    if isinstance(value, Effect | When | Condition | Cost | Standing):
        subject = type(value).__name__
        yield subject, None
    if isinstance(value, Enum | Named):
        yield subject, value
    elif isinstance(value, int):
        yield f"{subject}.{field}", int(value)
    elif isinstance(value, tuple):
        for each in value:
            yield from _facts(each, subject, field)
    elif is_dataclass(value):
        for each in fields(value):
            yield from _facts(getattr(value, each.name), subject, each.name)


def _coarse(fact: object, owner: Country) -> Iterator[tuple[str, int]]:
    """In terms that many cards share, and in quarters."""
    if isinstance(fact, Country):
        yield "friend" if fact.team is owner.team else "foe", 1
    elif isinstance(fact, Named):
        yield "here" if len(fact.ids) <= _A_FEW_SPACES else "widely", 2
        if any(BOARD["spaces"][space].get("supply") for space in fact.ids):
            yield "star", 2
    elif isinstance(fact, Enum):
        yield fact.name, 2
    elif isinstance(fact, int):
        yield "amount", fact
    else:
        yield "", 2
