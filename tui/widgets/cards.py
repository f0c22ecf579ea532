"""Cards on screen: as boxes, alone or side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, clip, width, wrap
from tui.play.keys import DIGITS
from tui.widgets.log_rows import tension_tag

_NARROWEST = 12
_FRAME = 4  # Columns.
_EMPTY_SLOT = 4
_TALL_ENOUGH = 7  # Below this a card's name moves into its border, to leave room for the text.


@dataclass(frozen=True, slots=True)
class Face:
    """A card, or another option, as it is shown."""

    name: str
    text: str = ""
    kind: str = ""
    tension: int | None = None
    digit: str = ""
    footer: str = ""
    usable: bool = True
    selected: bool = False
    mark: str = ""
    gist: str = ""  # What it does, for a list that has no room for the card itself.
    note: Sequence[Span] = ()  # What it would do now.


def digit_of(index: int) -> str:
    return DIGITS[index] if index < len(DIGITS) else ""


def with_copies(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def key_chip(face: Face) -> Span:
    if face.usable and face.digit:
        return f" {face.digit} ", "bold ink on lit"
    return f" {face.digit or ' '} ", "dim"


def _body(face: Face, columns: int, *, named: bool) -> list[Row]:
    ink = "text" if face.usable or face.selected else "dim"
    name = wrap([(face.name, f"bold {ink}")], columns) if named else []
    return name + (wrap([(face.text, ink)], columns) if face.text else [])


def _for_whole_words(face: Face) -> int:
    return max(map(len, face.name.split()), default=0) + _FRAME


def _for_the_title(face: Face) -> int:
    """The columns of a card that has its whole name in its border."""
    return len(face.name) + _FRAME + (3 if face.digit else 0) + (0 if face.tension is None else 4)


def _is_named_inside(face: Face, columns: int, height: int) -> bool:
    """A low card too, if its border would cut the name, and the text has or needs no room."""
    if height >= _TALL_ENOUGH:
        return True
    if not _for_whole_words(face) <= columns < _for_the_title(face):
        return False
    whole, text = (len(_body(face, columns - _FRAME, named=it)) for it in (True, False))
    return whole <= height - 2 or (not face.selected and whole - text <= height - 2 < text)


def draw_card(box: Box, face: Face) -> None:
    tall = _is_named_inside(face, box.width, box.height)
    lead: Row = [key_chip(face)] if face.digit else []
    tag = [] if face.tension is None else [tension_tag(face.tension)]
    title = face.kind if tall else face.name
    style = "dim" if tall or not (face.usable or face.selected) else "bold text"
    if title:
        lead += [
            *clip([(f" {title}", style)], box.width - 3 - width(lead) - (4 if tag else 0)),
            (" ", ""),
        ]
    inside = box.frame(
        lead,
        tag,
        style="lit" if face.selected else "dim" if face.usable else "line",
        heavy=face.selected,
        ground="raised" if face.selected else "panel" if face.usable else "bg",
    )
    kind: Row = [(f" {face.kind} ", "dim")] if face.kind and not tall else []
    footer = (
        [(f"{face.mark.rstrip('.')} marked", "bold warn")] if face.mark else [(face.footer, "dim")]
    )
    if width(kind) + width(footer) + 4 > box.width:
        kind = []
    box.caption(box.height - 1, kind, footer if width(footer) else ())
    rows = _body(face, inside.width, named=tall)
    notes = wrap(face.note, inside.width) if face.note else []
    if len(rows) + len(notes) > inside.height:
        notes = []
    if tall and face.text and len(rows) + len(notes) < inside.height:
        rows.insert(len(wrap([(face.name, "")], inside.width)), [])
    if len(rows) > inside.height > 0:
        last = inside.height - 1
        rows[last] = clip(
            [*rows[last], (" ", ""), *rows[last + 1], (" " * inside.width, "")], inside.width
        )
    inside.write_rows(rows)
    inside.write_rows(notes, inside.height - len(notes))


def _widths(faces: Sequence[Face | None], box: Box) -> list[int]:
    """Equal widths, unless a card needs more for its text. The selected card's text comes first."""

    def needed(face: Face, *, named: bool) -> int:
        widest = box.width - _NARROWEST * (len(faces) - 1)
        for columns in range(max(_NARROWEST + 6, _for_whole_words(face)), widest):
            inside = _is_named_inside(face, columns, box.height)
            fits = len(_body(face, columns - _FRAME, named=inside)) <= box.height - 2
            if fits and (inside or not named or columns >= _for_the_title(face)):
                return columns
        return widest

    needs = [needed(face, named=True) if face else _EMPTY_SLOT for face in faces]
    least = [max(_NARROWEST, _for_whole_words(face)) if face else _EMPTY_SLOT for face in faces]
    widths = [(box.width + place) // len(faces) for place in range(len(faces))]
    for taker in sorted(
        range(len(faces)), key=lambda i: not ((face := faces[i]) and face.selected)
    ):
        face = faces[taker]
        pressing = needed(face, named=False) if face and face.selected else 0
        while widths[taker] < needs[taker]:
            others = [place for place in range(len(faces)) if place != taker]
            giver = max(others, key=lambda place: widths[place] - needs[place], default=taker)
            if widths[giver] <= needs[giver]:
                able = (place for place in others if widths[place] > least[place])
                giver = max(able, key=widths.__getitem__, default=taker)
                if widths[taker] >= pressing or giver == taker:
                    break
            widths[giver] -= 1
            widths[taker] += 1
    return widths


def draw_card_row(box: Box, faces: Sequence[Face | None], click: Callable[[int], object]) -> None:
    x = 0
    for index, (face, columns) in enumerate(zip(faces, _widths(faces, box), strict=True)):
        slot = box.part(x, 0, columns)
        x += columns
        if face is None:
            slot.frame(style="panel")
        else:
            draw_card(slot, face)
            slot.on_click(partial(click, index))
