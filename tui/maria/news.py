"""The log, cut for a small pane: a move with what it took, and every other deed by itself."""

from collections.abc import Sequence

from engine.maria.view import View
from tui.widgets.log import Entry

_LATEST = 30


def short_log(view: View, log: Sequence[Entry]) -> list[Entry]:
    """The cards of a battle are left out once it is over."""
    entries: list[Entry] = []
    for entry in log[-_LATEST:]:
        action, fighting = entry.action, view.battle is not None and entry is log[-1]
        entries.append(Entry(action))
        for line in entry.effects:
            if line.seat == action.seat and line.place in action.path:
                entries[-1].effects.append(line)
            elif fighting or not line.text.startswith("plays "):
                entries.append(Entry(line))
    return entries
