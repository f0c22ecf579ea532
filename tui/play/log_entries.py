"""The log as one entry for each action, with what came of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from engine.core.events import Line, Weight
from engine.core.words import counted


@dataclass(slots=True)
class Entry:
    action: Line
    effects: list[Line] = field(default_factory=list)

    @property
    def number(self) -> int:
        return (self.effects or [self.action])[-1].number


def log_entries(lines: Iterable[Line]) -> list[Entry]:
    entries: list[Entry] = []
    for line in lines:
        if line.weight is Weight.ROUTINE:
            continue
        if line.weight is not Weight.EFFECT or not entries or entries[-1].action.seat is None:
            entries.append(Entry(line))
            continue
        effects = entries[-1].effects
        if effects and line.points > 0 < effects[-1].points and line.seat == effects[-1].seat:
            points = effects.pop().points + line.points
            text = f"scores {counted(points, 'point')}"
            line = replace(line, points=points, text=text, brief=f"scores {points}")
        effects.append(line)
    return entries
