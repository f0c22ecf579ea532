"""A number that stands for a game's cards and rules, whatever their wording."""

import json
from collections.abc import Iterable, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from typing import Any

from engine.core.box import CACHED_BOXES, Box
from engine.core.shuffle import derived_seed
from engine.scenarios import SCENARIOS

_NO_RULE = frozenset(
    ("name", "full_name", "short", "shipped_name", "card_name", "wording", "called", "joint")
) | {"rule", "source", "at"}
"""Fields that word a thing, cite its rule, lead back to its edition or place it on the screen."""


@lru_cache(maxsize=CACHED_BOXES)
def fingerprint(scenario: str, options: frozenset[str], box: Box) -> int:
    """The same on every machine and Python version. Raises BoxError."""
    values = SCENARIOS[scenario].game_with(box, options).values()
    return derived_seed(0, json.dumps(_plain(values)))


def _plain(value: Any) -> object:
    """Order counts, since it decides what a seed deals."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, int | float | str):
        return value
    if is_dataclass(value):
        return _part(value, (each.name for each in fields(value) if each.init))
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return _part(value, value._fields)
    if isinstance(value, Mapping):
        return [[_plain(key), _plain(each)] for key, each in value.items()]
    if isinstance(value, Set):
        return sorted(json.dumps(_plain(each)) for each in value)
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    raise TypeError(f"a {type(value).__name__} is not a value")


def _part(value: object, names: Iterable[str]) -> object:
    """Empty fields are left out, so that a new one changes no card that does without it."""
    facts = ((name, _plain(getattr(value, name))) for name in sorted(names) if name not in _NO_RULE)
    return [type(value).__name__, {name: fact for name, fact in facts if fact}]
