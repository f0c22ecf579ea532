"""Painting one row of the world map: in colour, in ASCII, or with no colour at all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from tui.drawing.look import Look
from tui.games.ww2.map_data import Cell, Drawing, Shape
from tui.games.ww2.map_facts import BARREN, CROSSING, HOME, REDRAWN, STAR, Standing
from tui.games.ww2.names import AIR, CODES, PIECE_LETTERS, colour

Cells = tuple[list[str], list[str]]

LOST, CHANGED = "✗", "•"
SIGN_STYLES = {
    LOST: "bold onplate on fight",
    CHANGED: "bold warn on bg",
    BARREN: "bold text on bg",
    HOME: "bold text on bg",
    CROSSING: "bold axis on bg",
    REDRAWN: "bold warn on bg",
}
_CAPS = {  # By whether shapes can be drawn, and whether the piece is a navy.
    (True, False): ("▟", "▙"),
    (True, True): ("▜", "▛"),
    (False, False): ("[", "]"),
    (False, True): ("<", ">"),
}
_LONG_NAME = 5
_SPILL = 2  # The cells by which codes may outgrow a tray, where nothing else is written.


@dataclass(frozen=True, slots=True, eq=False)
class Marks:
    """All that is shown in one space. Equal ones come from `shared_marks` as one object."""

    pieces: tuple[Standing, ...]
    letter: str
    useful: bool  # As a target.
    cursor: bool
    beside_cursor: bool
    changed: bool
    lost: bool
    strait: tuple[str, bool] | None  # Who may pass, and whether that is the viewer's team.
    star: str
    signs: str  # Of what cards have made of it.
    link: str  # In the supply of the piece under the cursor: "line", or "weak" if its loss cuts it.


class _Text(NamedTuple):
    """Without a ground in its style, it stands on the map, in an ink that shows there."""

    text: str
    style: str = ""
    ink: str = ""


shared_marks = lru_cache(maxsize=2048)(Marks)  # So rows are looked up by identity, which is quick.


def plate(link: str, *, sea: bool) -> str:
    """The style of a name on a line of supply."""
    if link == "weak":
        return "bold warn on bg"
    return "bold text on litsea" if sea else "bold onland on litland"


def _fills(look: Look, shape: Shape, marks: Marks) -> tuple[str, str]:
    """Of the upper and lower half of a cell. Under the cursor, held land is striped."""
    if not look.colour:
        return ("bg", "bg") if shape.is_sea else ("text", "text")
    fill = "cursor" if marks.cursor else shape.tone
    if marks.pieces and not shape.is_sea:
        owner = colour(marks.pieces[0].country)
        fill = look.mix(owner, shape.tone, 0.36 if look.theme.dark else 0.62)
    return fill, "cursor" if marks.cursor else fill


@lru_cache(maxsize=4096)
def paint_row(look: Look, drawing: Drawing, y: int, marks: tuple[Marks, ...]) -> Cells:
    """`marks` are those of `drawing.in_row[y]`."""
    row = _Row(look, drawing, y, dict(zip(drawing.in_row[y], marks, strict=True)))
    for write in (row.write_name, row.part_key, row.write_tray):
        for space in drawing.written_in_row[y]:
            write(space, drawing.shapes[space], row.marks[space])
    return row.characters, row.styles


@lru_cache(maxsize=64)
def backdrop_row(look: Look, drawing: Drawing, y: int) -> Cells:
    """The bare map, faded almost away."""
    faded = {space: look.mix(shape.tone, "bg", 0.68) for space, shape in drawing.shapes.items()}
    return _ground(look, drawing, y, {space: (fill, fill) for space, fill in faded.items()})


def _ground(look: Look, drawing: Drawing, y: int, fills: Mapping[str, tuple[str, str]]) -> Cells:
    characters: list[str] = []
    styles: list[str] = []
    for upper, lower, length in drawing.runs[y]:
        top, bottom = fills[upper][0] if upper else "bg", fills[lower][1] if lower else "bg"
        blocks, inks = _run(top, top if look.ascii else bottom, length)
        characters += blocks
        styles += inks
    return characters, styles


@lru_cache(maxsize=2048)
def _run(top: str, bottom: str, length: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    character, style = (" ", f"text on {top}") if top == bottom else ("▀", f"{top} on {bottom}")
    return (character,) * length, (intern(style),) * length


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
        self.drawn = look.colour and not look.ascii  # Whether blocks can give things a shape.
        self.fills = {space: _fills(look, drawing.shapes[space], marks[space]) for space in marks}
        self.characters, self.styles = (
            _ground(look, drawing, y, self.fills)
            if look.colour
            else _ground_with_borders(drawing, y)
        )
        self.taken = {-1, drawing.width}
        for space in drawing.written_in_row[y]:
            if marks[space].pieces or marks[space].signs or marks[space].star:
                self.taken.update(drawing.shapes[space].columns(y))

    def _under(self, x: int, space: str) -> str | None:
        """A cell under text takes the ground of the text's own space, if it has a pixel there."""
        upper, lower = self.drawing.pixels[2 * self.y][x], self.drawing.pixels[2 * self.y + 1][x]
        return space if space in (upper, lower) else upper

    def _put(self, at: Cell, space: str, *texts: _Text) -> None:
        if at[1] != self.y:
            return
        start = at[0]
        for text, style, ink in texts:
            styles: dict[str | None, str] = {}  # By what is under it, which seldom changes.
            for x, character in zip(range(start, self.drawing.width), text, strict=False):
                if (under := self._under(x, space)) not in styles:
                    styles[under] = style if " on " in style else self._over(under, style, ink)
                self.characters[x], self.styles[x] = character, styles[under]
                self.taken.add(x)
            start += len(text)

    def _over(self, under: str | None, style: str, ink: str) -> str:
        dark = under is None or (self.drawing.shapes[under].is_sea and not self.marks[under].cursor)
        shade = "onsea" if dark and ink in ("", "star") else ink or "onland"
        return intern(f"{style} {shade} on {self.fills[under][0] if under else 'bg'}")

    def _standing_out(self, shape: Shape, style: str) -> str:
        """Without colour, it is the reverse of its ground."""
        if self.look.colour:
            return style
        return "bold ink on text" if shape.is_sea else "bold text on bg"

    def _sign(self, shape: Shape, sign: str) -> _Text:
        if sign == STAR:
            return _Text(sign, ink="star")
        return _Text(sign, self._standing_out(shape, SIGN_STYLES[sign]))

    def write_name(self, space: str, shape: Shape, marks: Marks) -> None:
        words = ["bold"] if marks.star or marks.useful or marks.beside_cursor else []
        if shape.is_sea and self.look.colour:
            words.append("italic")
        style = " ".join([*words, "underline"] if marks.beside_cursor else words)
        if marks.cursor:
            style = self._standing_out(shape, "bold onland on cursor")
        elif marks.link:
            style = self._standing_out(shape, plate(marks.link, sea=shape.is_sea))
        for text, at in shape.label:
            if at[1] == self.y:
                self._put(at, space, _Text(text, style))
        if marks.star and shape.star[1] == self.y and self.drawing.has_room_for_star(space):
            self._put(shape.star, space, self._sign(shape, marks.star))
        x, y = shape.key
        if marks.letter:
            self._put(shape.key, space, *self._key(shape, marks)[-shape.key_width :])
        elif marks.cursor:
            arrow = _Text("►" if marks.changed or marks.lost else " ►", style)
            self._put((x + shape.key_width - 2, y), space, arrow)
        if marks.changed or marks.lost:
            sign = self._sign(shape, LOST if marks.lost else CHANGED)
            self._put((x + shape.key_width - 1, y), space, sign)
        if marks.strait:
            team, passable = marks.strait
            sign = _Text("↔" if passable else "×", f"bold {team} on bg")
            self._put(self.drawing.straits[space], space, sign)

    def part_key(self, space: str, shape: Shape, marks: Marks) -> None:
        """A long name that runs up to a narrow key gives its last letter for the key's edge."""
        x, y = shape.key
        if marks.letter and y == self.y and shape.key_width < len(key := self._key(shape, marks)):
            before = "".join(self.characters[max(0, x - _LONG_NAME) : x]).replace(".", "x")
            if len(before) == _LONG_NAME and before.isalpha():
                self._put((x - 1, y), space, key[0])

    def _key(self, shape: Shape, marks: Marks) -> list[_Text]:
        """A key cap, whose edge parts it from the name."""
        ink, ground = "bold #ffffff", "hint"
        if not marks.useful:
            ink, ground = "#ffffff", "raised" if self.look.theme.dark else "dim"
        if self.drawn:
            letter = _Text(marks.letter, f"{ink} on {ground}")
            return [_Text("▐", ink=ground), letter, _Text("▌", ink=ground)]
        style = self._standing_out(shape, f"{ink} on {ground}")
        return [_Text(each, style) for each in ("(", marks.letter, ")")]

    def write_tray(self, space: str, shape: Shape, marks: Marks) -> None:
        """In the fullest form that fits. The legend tells any sign that is left out."""
        signs, (x, y) = marks.signs, shape.star
        if marks.star and not self.drawing.has_room_for_star(space):
            signs = marks.star + signs
        elif marks.star == BARREN and x + 1 not in self.taken and self.drawn:
            self._put((x + 1, y), space, _Text("0", SIGN_STYLES[BARREN]))
        (start, y), room = shape.tray, shape.tray_width
        if y != self.y or not (marks.pieces or signs):
            return None
        extras = [self._sign(shape, sign) for sign in signs]
        capped, spaced, coded, initials = self._forms(shape, marks.pieces)
        forms = [
            (capped + extras, 0),
            (spaced + extras, 0),
            (coded + extras, _SPILL),
            (coded, _SPILL),
            (initials, _SPILL),
        ]
        own = set(range(start, start + room))
        for texts, spill in forms:
            spare = room - (size := sum(len(each.text) for each in texts))
            starts = [start + spare // 2] if spare >= 0 else range(start + spare, start + 1)
            fitting = [x for x in starts if self.taken.isdisjoint({*range(x, x + size)} - own)]
            if fitting and -spare <= spill:
                x = min(fitting, key=lambda x: self._astray(space, x, size))
                return self._put((x, y), space, *texts)
        return self._put((start, y), space, *initials[:room])

    def _astray(self, space: str, start: int, size: int) -> int:
        return sum(self._under(x, space) != space for x in range(start, start + size))

    def _forms(self, shape: Shape, pieces: tuple[Standing, ...]) -> list[list[_Text]]:
        """Shaped like armies or navies; as bare codes, apart or close; and as initials."""
        look, (left, right) = self.look, _CAPS[self.drawn, shape.is_sea]
        capped, spaced, coded, initials = [], [], [], []
        for piece in pieces:
            body, ink = colour(piece.country), "ink"
            if look.theme.dark and not shape.is_sea:
                body, ink = look.deep(body), "#ffffff"
            style = f"bold {ink} on {body}"
            if not look.colour:
                style = f"bold ink on {colour(piece.country)}" if look.tints else "bold"
            code = [_Text(CODES[piece.country], style)]
            if piece.flags:
                code.append(_Text(piece.flags, style if piece.supplied else "bold ink on bad"))
            edge = ("", body) if self.drawn else (style, "")
            capped += [_Text(left, *edge), *code, _Text(right, *edge)]
            spaced += [_Text(" "), *code]
            coded += code
            initial = PIECE_LETTERS[piece.country]
            underline = "underline " if piece.air else ""
            initials.append(
                _Text(initial if piece.supplied else initial.lower(), underline + style)
            )
        if any(piece.air for piece in pieces):
            initials.append(_Text(AIR, "bold"))
        return [capped, spaced[1:], coded, initials]
