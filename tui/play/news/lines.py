"""What lines of the log have in common."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence

from engine.core.deeds import Deed
from engine.core.events import Line
from engine.core.words import counted

AIR_FORCE = "air force"
SETBACKS = (Deed.LOSE_CARDS, Deed.LOSE_POINTS, Deed.LOSE_MARKERS)
_UPHEAVALS = (Deed.ALLIANCE, Deed.GAIN_MARKERS, Deed.LOSE_MARKERS)


def is_upheaval(line: Line) -> bool:
    is_tally = line.kind in (Deed.VOTE, Deed.SCORE) and not (line.seat or line.points)
    return is_tally or line.kind in _UPHEAVALS


def same_piece(first: Line, second: Line) -> bool:
    return (first.seat, first.place, first.piece) == (second.seat, second.place, second.piece)


def places_of(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line.place for line in lines if line.place))


def grouped(lines: Iterable[Line], key: Callable[[Line], Hashable]) -> list[list[Line]]:
    groups: dict[Hashable, list[Line]] = {}
    for line in lines:
        groups.setdefault(key(line), []).append(line)
    return list(groups.values())


def troops_of(lines: Sequence[Line]) -> str:
    """Such as "2 Saxon troops", if all are of one kind."""
    kind, *others = {line.piece or "troop" for line in lines}
    return counted(sum(line.troops for line in lines), "troop" if others else kind)
