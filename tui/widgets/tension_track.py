"""The tension track, with a preview of where a card would take it."""

from typing import NamedTuple

from engine.prelude.state import AT_WAR
from tui.drawing.grid import Box
from tui.drawing.look import Look
from tui.drawing.text import Row
from tui.widgets.pane import Pane


def heat(look: Look, level: int) -> str:
    half = AT_WAR // 2
    if level <= half:
        return look.mix("good", "warn", level / half)
    return look.mix("warn", "bad", min(1, (level - half) / half))


def _track(look: Look, tension: int, after: int, *, gap: int) -> Row:
    row: Row = []
    for level in range(AT_WAR + 1):
        label = f"{max(level, tension)} At War!" if level == AT_WAR else str(level)
        if not level and tension < 0:  # A house rule allows it (P22).
            label = str(tension)
        if level == max(0, min(tension, AT_WAR)):
            row.append((f"[{label}]", f"bold ink on {heat(look, level)}"))
        elif tension < level <= after:
            row.append((f"►{label} ", "bold lit on raised"))
        elif after <= level < tension:
            row.append((f" {label}◄", "bold lit on raised"))
        elif level < tension:
            row.append((f" {label} ", f"ink on {heat(look, level)}"))
        else:
            row.append((f" {label} ", "bold bad on panel" if level == AT_WAR else "dim on panel"))
        row.append((" " * gap, ""))
    return row[:-1]


def tension_line(look: Look, tension: int, after: int) -> Row:
    """For a window with no room for the pane."""
    return [("Tension ", "bold text"), *_track(look, tension, after, gap=0)]


def draw_tension(box: Box, tension: int, after: int, lead: str = "") -> None:
    """`after` is what the selected card would bring. `lead` opens the note if that is no change."""
    note: Row = [(f"{lead}war at {AT_WAR}", "dim")]
    if after != tension:
        note = [(str(tension), "bold text"), (" → ", "dim"), (str(after), "bold lit")]
        note.append((" with this card", "dim"))
    box.frame("Tension", note).write(0, 0, _track(box.look, tension, after, gap=1))


class Tension(NamedTuple):
    now: int
    after: int
    lead: str = ""


class TensionTrack(Pane[Tension]):
    def paint(self, box: Box, shown: Tension) -> None:
        draw_tension(box, *shown)
