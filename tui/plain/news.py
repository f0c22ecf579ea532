"""The log as sentences: one for each action, with what came of it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from engine.core.contract import Seat
from engine.core.events import Line, Weight
from tui.plain.speech import sentence
from tui.play.news.items import Item

_MOST_IN_SHORT = 6


def worth_hearing(lines: Iterable[Line], own: Collection[Seat]) -> list[Line]:
    """That others draw and pay is left to the log."""
    return [line for line in lines if line.weight is not Weight.ROUTINE or line.seat in own]


def told(lines: Iterable[Line], names: Mapping[Seat, str]) -> list[str]:
    said: list[str] = []
    subject = None
    for line in lines:
        if line.seat and line.seat == subject and line.weight is not Weight.ACTION:
            said[-1] += f"; {line.text}"
        else:
            said.append(f"{names[line.seat]} {line.text}" if line.seat else line.text)
        subject = line.seat
    return [sentence(each) for each in said]


def in_short(items: Sequence[Item]) -> list[str]:
    """The worst of the news, to be heard before a decision."""
    said = [sentence(item.text) for item in items[:_MOST_IN_SHORT]]
    if more := len(items) - len(said):
        said.append(f"Type news for {more} more.")
    return ["Since your turn:", *said] if said else []
