"""The log as Markdown, and the screen as SVG."""

import io
import re
from collections.abc import Collection, Sequence
from pathlib import Path

from textual.strip import Strip

from engine.core.contract import Seat
from engine.core.events import Weight
from engine.core.words import listed
from engine.table import Table
from saves.files import cause, printable
from saves.folders import exports_folder
from saves.writing import unused, write_text
from tui.play.boxes import changes


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|])", r"\\\1", text)


def markdown(table: Table, seats: Collection[Seat]) -> str:
    names = table.game.seat_names
    everyone = len(seats) == len(table.game.seats)
    seen_by = (
        "with all cards shown"
        if everyone
        else f"as {listed(names[s] for s in seats) or 'a spectator'} saw it"
    )
    rows = [f"# {table.scenario.title}", "", f"The log, {seen_by}.", ""]
    if table.box:
        changed = (f"- {_escaped(each)}" for each in changes(table.game))
        rows += [f"## Box: {_escaped(table.box.title)}", "", *changed, ""]
    nested = False
    for line in table.log(seats):
        text = _escaped(line.text)
        if line.weight is Weight.HEADING:
            if rows[-1]:
                rows.append("")
            rows += [f"## {text}", ""]
            nested = False
        else:
            indent = "  " if nested and line.weight is not Weight.ACTION else ""
            rows.append(
                f"{indent}- **{names[line.seat]}** {text}" if line.seat else f"{indent}- {text}"
            )
            nested |= line.weight is Weight.ACTION
    return "\n".join(rows).rstrip() + "\n"


def svg(lines: Sequence[Strip]) -> str:
    from rich.console import Console
    from rich.segment import Segment, Segments

    width = lines[0].cell_length
    console = Console(file=io.StringIO(), width=width, record=True, color_system="truecolor")
    for line in lines:
        console.print(Segments([*line, Segment.line()]), end="")
    return console.export_svg(title="Casus")


def export(name: str, text: str) -> str:
    """It overwrites nothing. Says where the file is, or why there is none."""
    path: Path = unused(exports_folder() / name)
    try:
        write_text(path, text)
    except OSError as error:
        return printable(f"Cannot write {path} ({cause(error)}).")
    return printable(f"Written to {path}")
