"""The signs that stand on a city: its suit, fortress, pieces, letter and marks."""

from functools import lru_cache
from typing import NamedTuple

from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import SUITS
from engine.maria.powers import ALL_POWERS
from engine.maria.view import PieceView, View
from tui.drawing.text import Row, Span, width
from tui.games.maria.map.places import TOWNS
from tui.games.maria.map.scene import Lit, MapScene

LETTERS = {power.id: power.letter for power in ALL_POWERS}
FORTRESS_SIGNS = {"minor": "▲", "major": "■"}
VERDICT_SIGNS = {"good": "✓", "warn": "!", "bad": "✗"}
ELECTOR, BOX = "★", "◊"
HUSSAR = "~H~", "bold text on raised"
QUESTION = "?", "bold ink on warn"
CONQUEST = "+1", "bold ink on good"
CUT_OFF = "!", "bold ink on bad"
CHANGED = "•", "bold ink on warn"
CHOSEN = "bold ink on lit"
CURSOR, FORTRESS, LIT, ORDINARY = range(4)  # How urgently a name is needed.


class Marks(NamedTuple):
    """All that is shown on one city."""

    pieces: tuple[Span, ...] = ()
    controller: str = ""
    marker: bool = False
    question: bool = False
    conquest: bool = False
    lit: Lit | None = None
    verdict: str = ""
    changed: bool = False
    cursor: bool = False
    elector: bool = False


class Sign(NamedTuple):
    """A city's marks as a run of cells. Without a ground in its style, a cell shows the map's."""

    text: str
    styles: tuple[str, ...]
    start: int  # Its first column, counted from the city's own.
    name_style: str
    urgency: int


def suit_span(suit: str) -> Span:
    if not suit:
        return BOX, "lit"
    return (SUITS[suit], suit) if suit in SUITS else ("R", "bold text")


def piece_chip(view: View, piece_id: str) -> Span:
    """Four cells for a general, and three for a train."""
    text, style = piece_span(view.pieces[piece_id])
    return (f" {text} " if view.pieces[piece_id].rank else text), style


def piece_span(piece: PieceView) -> Span:
    letter = LETTERS[piece.power]
    if not piece.rank:
        return f"[{letter}]", f"bold {piece.power} on bg"
    if piece.face_down:
        return f"{letter.lower()}{piece.rank}", f"bold {piece.power} on raised"
    return f"{letter}{piece.rank}", f"bold ink on {piece.power}"


def letter_span(lit: Lit) -> Span:
    letter = lit.letter or "*"
    return (f"{letter}»", "bold ink on forced") if lit.forced else (letter, "bold #ffffff on hint")


def plate(power: str, colour: bool = True) -> str:
    """Without colour a ground is reversed, which is kept for pieces and letters."""
    return f"bold onplate on plate_{power}" if colour else "bold text"


def _force(scene: MapScene, city: str, roomy: bool) -> tuple[Span, ...]:
    view, spans = scene.view, list[Span]()
    ids = view.forces[city].pieces
    generals = [view.pieces[each] for each in ids if view.pieces[each].rank]
    cut_off = any(general.supply is None for general in generals)
    for each in ids:
        text, style = piece_span(view.pieces[each])
        if each == scene.selected:
            text, style = f"►{text}◄", CHOSEN
        elif roomy and len(generals) == 1:
            text = f" {text}" if cut_off else f" {text} "
        spans.append((text, style))
    return (*spans, CUT_OFF) if cut_off else tuple(spans)


def marks_on(scene: MapScene, city: str, roomy: bool) -> Marks:
    view = scene.view
    pieces = _force(scene, city, roomy) if city in view.forces else ()
    fortress = view.fortresses.get(city)
    return Marks(
        (*pieces, HUSSAR) if city in view.hussars else pieces,
        fortress.controller if fortress else "",
        bool(fortress and fortress.marker),
        bool(fortress and fortress.question),
        city in scene.conquests,
        scene.targets.get(city),
        scene.overlay.get(city, ""),
        city in scene.changed,
        city == scene.cursor,
        isinstance(view, AdvancedView) and city in view.college.electors,
    )


def marked_cities(scene: MapScene) -> set[str]:
    view = scene.view
    return {
        *view.forces,
        *view.fortresses,
        *view.hussars,
        *scene.targets,
        *scene.overlay,
        *scene.changed,
        scene.cursor or "",
    }


def _fortress(city: str, marks: Marks, colour: bool) -> Row:
    if TOWNS[city].fortress == "none":
        return []
    style = plate(marks.controller, colour) if marks.controller else "bold text"
    return [
        (ELECTOR if marks.elector else FORTRESS_SIGNS[TOWNS[city].fortress], style),
        (LETTERS.get(marks.controller, ""), f"underline {style}" if marks.marker else style),
        *([QUESTION] if marks.question else []),
        *([CONQUEST] if marks.conquest else []),
    ]


def _name_style(marks: Marks, colour: bool) -> str:
    if marks.cursor:
        return CHOSEN
    if marks.controller:
        return plate(marks.controller, colour)
    if marks.lit:
        return "bold main_road" if marks.lit.forced else "bold lit"
    return marks.verdict or "town"


@lru_cache(maxsize=4096)
def sign_of(city: str, marks: Marks, colour: bool) -> Sign:
    """The marks run outward from the city, on the side that its name leaves free."""
    town = TOWNS[city]
    leftward = town.at[0] - town.badge == 2
    glyph, ink = suit_span(town.suit)
    fortress = _fortress(city, marks, colour)
    groups: list[Row] = [
        list(marks.pieces),
        [(glyph, f"bold {ink} on bg" if fortress or marks.pieces else f"bold {ink}")],
        fortress,
        [(VERDICT_SIGNS[marks.verdict], f"bold ink on {marks.verdict}")] if marks.verdict else [],
        [CHANGED] if marks.changed else [],
        [letter_span(marks.lit)] if marks.lit else [],
        [("►" if leftward else "◄", "bold lit on bg")] if marks.cursor else [],
    ]
    spans = [span for group in (groups[::-1] if leftward else groups) for span in group]
    behind = int(width(marks.pieces) > 2)  # Cells on the side of the name.
    busy = marks.lit or marks.pieces
    return Sign(
        "".join(text for text, _ in spans),
        tuple(style for text, style in spans for _ in text),
        behind + 1 - width(spans) if leftward else -behind,
        _name_style(marks, colour),
        CURSOR if marks.cursor else FORTRESS if fortress else LIT if busy else ORDINARY,
    )
