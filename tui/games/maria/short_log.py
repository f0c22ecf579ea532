"""The log, cut for a small pane: a move with what it took, and every other deed by itself."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.core.contract import Seat
from engine.core.deeds import Deed
from engine.core.events import Line, Weight
from engine.maria.view import View
from tui.games.maria.names import NAMES
from tui.play.log_entries import Entry

_LATEST = 30


def last_move_mark(lines: Sequence[Line], seats: Collection[Seat], since: int) -> Line | None:
    """A heading numbered as the first line after their last turn's moves, if that is in sight."""
    later = (line for line in lines if line.number >= since)
    first = next((each for each in later if not (each.seat in seats and each.path)), None)
    if not (since and seats and first) or first is lines[0]:
        return None
    text = "── your last turn's moves ended here"
    return Line(None, Deed.PHASE, "", text, Weight.HEADING, number=first.number)


def marked_log(entries: Sequence[Entry], seats: Collection[Seat], since: int) -> list[Entry]:
    mark = last_move_mark([entry.action for entry in entries], seats, since)
    marks = [Entry(mark)] if mark else []
    return sorted([*marks, *entries], key=lambda entry: entry.action.number)


def short_log(view: View, log: Sequence[Entry]) -> list[Entry]:
    """The cards of a battle are left out once it is over."""
    entries: list[Entry] = []
    for entry in log[-_LATEST:]:
        action, fighting = entry.action, view.battle is not None and entry is log[-1]
        entries.append(Entry(action))
        for line in entry.effects:
            if line.seat == action.seat and line.place in action.path:
                entries[-1].effects.append(line)
            elif fighting or line.kind is not Deed.PLAY:
                entries.append(Entry(_with_power(view, line) if fighting else line))
    return entries


def _with_power(view: View, line: Line) -> Line:
    """A card from a minor power's hand says so."""
    assert view.battle
    for side in (view.battle.attacker, view.battle.defender):
        if line.card and view.powers[side.power].seat == line.seat != side.power:
            return replace(line, brief=f"{line.brief} for {NAMES[side.power]}")
    return line
