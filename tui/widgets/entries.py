"""Cards and other answers as a list, in as many columns as it needs."""

from collections.abc import Callable, Sequence
from functools import partial

from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, width, wrap
from tui.widgets.cards import Face, key_chip
from tui.widgets.menu import first_visible

_NARROWEST = 20  # Of a column.
_SHORTEST_TEXT = 30  # Less of a card's text than this tells nothing.
_MOST_IN_A_ROW = 3
_FRAMED_FROM = 7  # Rows.
_GIST_INDENT = 5

Cell = Sequence[int]
"""The entries that share a row of a column."""


def _label(face: Face) -> Row:
    ink = "bold warn" if face.mark else "bold lit" if face.selected else "text"
    return [
        ("►" if face.selected else " ", "lit"),
        key_chip(face),
        (face.mark or " ", "bold warn"),
        (face.name, ink if face.usable else "dim"),
    ]


def _needed(face: Face, *, with_kind: bool = True) -> int:
    return width(_label(face)) + (len(face.kind) + 2 if with_kind and face.kind else 0)


def _columns(count: int, cards: int, rows: int) -> list[list[Cell]]:
    """The answers after the cards share rows sooner than begin another column."""
    others = range(cards, count)
    across = max(1, -(-(cards + -(-len(others) // _MOST_IN_A_ROW)) // rows))
    cells: list[Cell] = [[index] for index in range(cards)]
    if others:
        each = -(-len(others) // (across * rows - cards))
        cells += [others[start : start + each] for start in range(0, len(others), each)]
    return [cells[start : start + rows] for start in range(0, len(cells), rows)]


def _column_width(faces: Sequence[Face], cells: Sequence[Cell]) -> int:
    return 1 + max(
        sum(_needed(faces[index], with_kind=len(cell) == 1) for index in cell) for cell in cells
    )


def width_needed(faces: Sequence[Face], rows: int) -> int:
    """For the whole names of these cards, with a row left for other answers."""
    columns = _columns(len(faces), len(faces), max(1, rows - 1))
    return sum(_column_width(faces, cells) for cells in columns)


def _shared(needs: list[int], room: int) -> list[int]:
    """The widest give way first."""
    while sum(needs) > room:
        needs[needs.index(max(needs))] -= 1
    return needs


def _gist(face: Face, room: int, ink: str) -> Row:
    """Its last clause, which is the cost if it has one, is the last to be cut."""
    deed, joint, cost = face.gist.rpartition("; ")
    tail: Row = [(joint + cost, ink)]
    return clip([(deed, ink)], room - width(tail)) + tail if room > width(tail) else [(cost, ink)]


def _spelt_out(faces: Sequence[Face], columns: int) -> list[list[Row]]:
    return [
        wrap([*_label(face), (f"  {face.gist}", "dim")], columns - 1, _GIST_INDENT)
        for face in faces
    ]


def rows_needed(faces: Sequence[Face], columns: int) -> int:
    """In one column, with every gist whole."""
    return sum(map(len, _spelt_out(faces, columns)))


def _draw_entry(line: Box, face: Face, room: int) -> None:
    """Its name and kind have so much room, and the name is cut first. What it does comes after."""
    line = line.fill("raised") if face.selected else line
    kind = "" if face.gist else face.kind
    end = line.write(0, 0, clip(_label(face), room - (len(kind) + 1 if kind else 0)))
    ink = "text" if face.selected else "dim"
    if face.gist:
        line.write(end + 2, 0, _gist(face, line.width - end - 2, ink))
        return
    line.write(room - len(kind), 0, [(kind, "dim")])
    if line.width - room >= _SHORTEST_TEXT:
        line.write(room + 2, 0, [(face.text, ink)])


def _draw_spelt_out(box: Box, faces: Sequence[Face], click: Callable[[int], object]) -> bool:
    """With each gist below its name, if one is too long for a row and there are rows enough."""
    if all(width(_label(face)) + len(face.gist) + 2 <= box.width for face in faces if face.gist):
        return False
    blocks = _spelt_out(faces, box.width)
    if sum(map(len, blocks)) > box.height:
        return False
    for index, (face, rows) in enumerate(zip(faces, blocks, strict=True)):
        block, box = box.split_top(len(rows))
        (block.fill("raised") if face.selected else block).write_rows(rows)
        block.on_click(partial(click, index))
    return True


def draw_entries(
    box: Box, faces: Sequence[Face], cards: int, click: Callable[[int], object]
) -> Row:
    """The first so many faces are `cards`. If the list scrolls, returns words that say so."""
    if not faces or not box.height or _draw_spelt_out(box, faces, click):
        return []
    columns = _columns(len(faces), cards, box.height)
    fitting = max(1, box.width // _NARROWEST)
    selected = next((index for index, face in enumerate(faces) if face.selected), 0)
    first = first_visible(min(selected, cards) // box.height, len(columns), fitting)
    shown = columns[first : first + fitting]
    widths = _shared([_column_width(faces, cells) for cells in shown], box.width)
    spare, x = (box.width - sum(widths)) // len(shown), 0
    for cells, room in zip(shown, widths, strict=True):
        for y, cell in enumerate(cells):
            line = box.part(x, y, room + spare, 1)
            needs = [_needed(faces[index], with_kind=False) + 1 for index in cell]
            for index, own in zip(cell, _shared(needs, line.width + 1), strict=True):
                part, line = line.split_left(own if cell[1:] else line.width)
                _draw_entry(part, faces[index], own - 1 if cell[1:] else room - 1)
                part.on_click(partial(click, index))
        x += room + spare
    if len(shown) == len(columns):
        return []
    start, end = shown[0][0][0] + 1, shown[-1][-1][-1] + 1
    return [(f"{start}-{end} of {len(faces)}, arrows for more", "warn")]


def draw_list(
    box: Box,
    title: str,
    note: str,
    faces: Sequence[Face],
    click: Callable[[int], object],
    cards: int | None = None,
    *,
    framed: bool = True,
) -> None:
    """It gives up its frame, and then its title, where the entries need the rows."""
    cards = len(faces) if cards is None else cards

    def across(rows: int) -> int:
        return len(_columns(len(faces), cards, max(1, rows)))

    if framed and box.height >= _FRAMED_FROM:
        box.frame()
        inside = box.inset(1, 1)
    elif not framed and across(box.height - 1) > across(box.height) <= box.width // _NARROWEST:
        draw_entries(box, faces, cards, click)
        return
    else:
        box.write(0, 0, [("─" * box.width, "line")])
        inside = box.part(0, 1)
    more = draw_entries(inside, faces, cards, click)
    box.caption(0, [(f" {title} ", "bold text")], more or ([(note, "dim")] if note else ()))
