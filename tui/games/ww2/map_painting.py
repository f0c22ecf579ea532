"""Painting one row of the world map: in colour, in ASCII, or with no colour at all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from tui.drawing.look import Look
from tui.games.ww2.map_data import Cell, Drawing, Shape
from tui.games.ww2.names import AIR, PIECE_LETTERS, colour

Cells = tuple[list[str], list[str]]

_CAPS = {  # By whether shapes can be drawn, and whether the piece is a navy.
    (True, False): ("▟", "▙"),
    (True, True): ("▜", "▛"),
    (False, False): ("[", "]"),
    (False, True): ("<", ">"),
}


class Standing(NamedTuple):
    """An army or navy."""

    country: str
    supplied: bool
    air: bool  # An air force is with it.


@dataclass(frozen=True, slots=True, eq=False)
class Marks:
    """All that is shown in one space. Equal ones come from `shared_marks` as one object."""

    pieces: tuple[Standing, ...] = ()
    letter: str = ""
    lit: bool = False
    cursor: bool = False
    beside_cursor: bool = False
    changed: bool = False
    strait: tuple[str, bool] | None = None  # Who may pass, and whether that is the viewer's team.
    star: bool = False


shared_marks = lru_cache(maxsize=2048)(Marks)  # So rows are looked up by identity, which is quick.


def _fill(look: Look, shape: Shape, marks: Marks) -> str:
    if not look.colour:
        return "bg" if shape.is_sea else "text"
    if marks.cursor:
        return "cursor"
    if marks.lit:
        return look.mix("litsea" if shape.is_sea else "litland", shape.tone, 0.2)
    if marks.pieces and not shape.is_sea:
        return look.mix(
            colour(marks.pieces[0].country), shape.tone, 0.25 if look.theme.dark else 0.62
        )
    return shape.tone


@lru_cache(maxsize=2048)
def paint_row(look: Look, drawing: Drawing, y: int, marks: tuple[Marks, ...]) -> Cells:
    """`marks` are those of `drawing.in_row[y]`."""
    row = _Row(look, drawing, y, dict(zip(drawing.in_row[y], marks, strict=True)))
    for space in drawing.written_in_row[y]:
        row.write_space(space)
    return row.characters, row.styles


@lru_cache(maxsize=64)
def backdrop_row(look: Look, drawing: Drawing, y: int) -> Cells:
    """The bare map, faded almost away."""
    fills = {space: look.mix(shape.tone, "bg", 0.68) for space, shape in drawing.shapes.items()}
    return _ground(look, drawing, y, fills)


def _ground(look: Look, drawing: Drawing, y: int, fills: Mapping[str, str]) -> Cells:
    characters: list[str] = []
    styles: list[str] = []
    for upper, lower, length in drawing.runs[y]:
        top, bottom = fills[upper] if upper else "bg", fills[lower] if lower else "bg"
        whole = top == bottom or look.ascii
        characters += [" " if whole else "▀"] * length
        styles += [intern(f"text on {top}" if whole else f"{top} on {bottom}")] * length
    return characters, styles


def _ground_with_borders(drawing: Drawing, y: int) -> Cells:
    """Without colour, land is reversed and borders are drawn."""
    here = drawing.pixels[2 * y]
    below = drawing.pixels[min(2 * y + 2, len(drawing.pixels) - 1)]
    characters, styles = [], []
    for x, space in enumerate(here):
        sea = space is None or drawing.shapes[space].is_sea
        right, under = (
            bool(space and other and other != space and drawing.shapes[other].is_sea == sea)
            for other in (here[min(x + 1, len(here) - 1)], below[x])
        )
        characters.append(
            (":" if sea else "|") if right else ("." if sea else "_") if under else " "
        )
        styles.append("dim on bg" if sea else "ink on text")
    return characters, styles


class _Row:
    def __init__(self, look: Look, drawing: Drawing, y: int, marks: dict[str, Marks]) -> None:
        self.look, self.drawing, self.y, self.marks = look, drawing, y, marks
        self.fills = {space: _fill(look, drawing.shapes[space], marks[space]) for space in marks}
        self.characters, self.styles = (
            _ground(look, drawing, y, self.fills)
            if look.colour
            else _ground_with_borders(drawing, y)
        )

    def _under(self, x: int, space: str) -> str | None:
        """A cell under text takes the ground of the text's own space, if it has a pixel there."""
        upper, lower = self.drawing.pixels[2 * self.y][x], self.drawing.pixels[2 * self.y + 1][x]
        return space if space in (upper, lower) else upper

    def _put(self, at: Cell, text: str, space: str, style: str = "", ink: str = "") -> None:
        """Without a ground in its style, text stands on the map, in an ink that shows there."""
        if at[1] != self.y:
            return
        for x, character in enumerate(text[: self.drawing.width - at[0]], at[0]):
            self.characters[x] = character
            if " on " in style:
                self.styles[x] = style
                continue
            under = self._under(x, space)
            dark = under is None or (
                self.drawing.shapes[under].is_sea and not self.marks[under].cursor
            )
            shade = ink or ("onsea" if dark else "onland")
            self.styles[x] = intern(f"{style} {shade} on {self.fills[under] if under else 'bg'}")

    def write_space(self, space: str) -> None:
        shape, marks, coloured = self.drawing.shapes[space], self.marks[space], self.look.colour
        strong = marks.star or marks.lit or marks.cursor or marks.beside_cursor
        style = "bold " * bool(strong) + "italic " * (shape.is_sea and coloured)
        style += "underline" * (marks.beside_cursor if coloured else marks.lit)
        if marks.cursor and not coloured:
            style = "bold ink on text" if shape.is_sea else "bold text on bg"
        for text, at in shape.label:
            self._put(at, text, space, style)
        if marks.star:
            self._put(shape.star, "★", space, ink="star")
        self._write_hint(space, shape, marks)
        if marks.strait:
            team, passable = marks.strait
            self._put(
                self.drawing.straits[space], "↔" if passable else "×", space, f"bold {team} on bg"
            )
        if marks.pieces and shape.tray[1] == self.y:
            self._write_pieces(space, shape, marks)

    def _write_hint(self, space: str, shape: Shape, marks: Marks) -> None:
        standing_out = "bold ink on text" if shape.is_sea else "bold text on bg"
        beside_name = shape.hint[0] + shape.hint_width - 1, shape.hint[1]
        if marks.letter:
            style = "bold #ffffff on hint" if marks.lit else "text on raised"
            self._put(beside_name, marks.letter, space, style if self.look.colour else standing_out)
        elif marks.cursor:
            self._put(beside_name, "►", space, "bold")
        elif marks.changed:
            self._put(
                beside_name, "•", space, "bold ink on warn" if self.look.colour else standing_out
            )

    def _write_pieces(self, space: str, shape: Shape, marks: Marks) -> None:
        look, count = self.look, len(marks.pieces)
        size = max(1, min(3, shape.tray_width // count))
        squeezed_air = size == 1 and any(piece.air for piece in marks.pieces)
        x = shape.tray[0] + (shape.tray_width - size * count - squeezed_air) // 2
        drawn = look.colour and not look.ascii
        caps = _CAPS[drawn, shape.is_sea]
        for country, supplied, air in marks.pieces:
            shaded = look.theme.dark and not shape.is_sea
            body = look.mix(colour(country), "onland", 0.66) if shaded else colour(country)
            style = f"bold {'#ffffff' if shaded else 'ink'} on {body}"
            if not look.colour:
                style = f"bold ink on {colour(country)}" if look.tints else "bold"
            letter = PIECE_LETTERS[country] if supplied else PIECE_LETTERS[country].lower()
            left, right = caps if size == 3 else ("", " " * (size - 1))
            cap_style, cap_ink = ("", body) if drawn and size == 3 else (style, "")
            self._put((x, self.y), left, space, cap_style, cap_ink)
            self._put(
                (x + len(left), self.y), letter, space, "underline " * (air and size == 1) + style
            )
            end = x + size - 1, self.y
            if right and not supplied:
                self._put(end, AIR if air else "!", space, "bold ink on bad")
            elif right and air:
                self._put(end, AIR, space, style)
            else:
                self._put(end, right, space, cap_style, cap_ink)
            x += size
        if squeezed_air:
            self._put((x, self.y), AIR, space, "bold")
