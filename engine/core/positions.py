"""What the positions of all games have in common."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from engine.core.fields import Fields, Keys, is_number, shown
from engine.core.machine import Machine
from engine.core.words import listed

_MOST_SHUFFLES = 2**62


def opened(state: Machine, position: object, keys: Keys) -> Fields:
    """The position's top table, which has `shuffles` among its keys. That one is read here."""
    fields = Fields("position", position, keys)
    state.shuffles = fields.number("shuffles", 0, 0, _MOST_SHUFFLES)
    return fields


def pile(fields: Fields, key: str, most: int, usual: int = 0) -> Iterator[tuple[int, str | None]]:
    """Each card's place in the list, and its name. A number stands for so many cards of no name."""
    unknown = 0
    for place, item in enumerate(fields.items(key, usual)):
        if isinstance(item, str):
            yield place, item
        elif is_number(item) and 0 <= item <= most - unknown:
            unknown += item
            yield from [(place, None)] * item
        else:
            wanted = f"card names in quotes, or a number of unknown cards up to {most}"
            raise fields.error(key, f"expected {wanted}, not {shown(item)}", place)


def for_whom(assumed: Mapping[str, Iterable[str]]) -> list[str]:
    """What is assumed for each country or power, with each thing said once."""
    holders: dict[str, list[str]] = {}
    for who, things in assumed.items():
        for thing in things:
            holders.setdefault(thing, []).append(who)
    shared: dict[str, list[str]] = {}
    for thing, some in holders.items():
        shared.setdefault("all" if len(some) == len(assumed) else listed(some), []).append(thing)
    return [f"for {who}: {', '.join(things)}" for who, things in shared.items()]


def left_out(fields: Fields, **assumed: str) -> list[str]:
    """The words for those of these keys that the table lacks."""
    return [words for key, words in assumed.items() if words and key not in fields]


def if_any(**entries: Any) -> dict[str, Any]:
    """For writing: what is empty, zero or false is left out."""
    return {key: entry for key, entry in entries.items() if entry}
