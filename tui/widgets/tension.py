"""The tension track, with a preview of where a card would take it."""

from engine.prelude.state import AT_WAR
from tui.drawing.look import Look
from tui.drawing.text import Row


def heat(look: Look, level: int) -> str:
    half = AT_WAR // 2
    if level <= half:
        return look.mix("good", "warn", level / half)
    return look.mix("warn", "bad", min(1, (level - half) / half))


def tension_track(look: Look, tension: int, after: int, *, gap: int) -> Row:
    row: Row = []
    for level in range(AT_WAR + 1):
        label = f"{max(level, tension)} At War!" if level == AT_WAR else str(level)
        if level == min(tension, AT_WAR):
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


def tension_note(tension: int, after: int, suffix: str = "") -> Row:
    if after == tension:
        return []
    return [(str(tension), "bold text"), (" → ", "dim"), (str(after), "bold lit"), (suffix, "dim")]
