"""The signs that stand on a city: its suit, fortress, pieces, letter and marks."""

from functools import lru_cache
from typing import NamedTuple

from engine.maria.advanced.view import AdvancedView
from engine.maria.atlas import Town
from engine.maria.cards import SUITS
from engine.maria.powers import ALL_POWERS
from engine.maria.view import ForceView, PieceView, View
from tui.drawing.text import Row, Span, width
from tui.games.maria.map.scene import Lit, MapScene
from tui.games.maria.map.sheet import Detail, Sheet

LETTERS = {power.id: power.letter for power in ALL_POWERS}
FORTRESS_SIGNS = {"minor": "▲", "major": "■"}
VERDICT_SIGNS = {"good": "✓", "warn": "!", "bad": "✗"}
ELECTOR, BOX = "★", "◊"
HUSSAR = "~H~", "bold text on raised"
QUESTION = "?", "bold ink on warn"
CONQUEST = "+1", "bold ink on good"
CUT_OFF = "!", "bold ink on bad"
CHANGED = "•", "bold warn"
LOST = "✗", "bold bad on bg"
THREAT = "×", "bold onplate on fight"
EXPOSED = "!", "bold ink on warn"
TARGET = "bold #ffffff on hint"
CHOSEN = "bold ink on lit"
CURSOR, GENERAL, FORTRESS, LIT, ORDINARY = range(5)  # How urgently room is needed.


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
    general: bool = False
    lost: bool = False
    exposed: bool = False
    on_route: bool = False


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
        return f"{letter.lower()}{piece.rank}", f"italic ink on {piece.power}"
    return f"{letter}{piece.rank}", f"bold ink on {piece.power}"


def strength(force: PieceView | ForceView) -> str:
    """The troops if they are known, and else their bounds."""
    return f"{force.least}-{force.most}" if force.troops is None else str(force.troops)


def tags(view: View, city: str) -> list[Span]:
    """Ways to name the generals in a city, with their troops. The longest comes first."""
    force = view.forces[city]
    pieces = [view.pieces[each] for each in force.pieces]
    if not pieces[0].rank:
        return []
    names = "+".join(each.name for each in pieces)
    return [(f"{names} {strength(force)}", f"bold ink on {pieces[0].power}")]


def letter_span(lit: Lit) -> Span:
    letter = lit.letter or "*"
    return (f"{letter}»", "bold ink on forced") if lit.forced else (letter, TARGET)


def letter_row(lit: Lit) -> Row:
    """On the map, where owners and pieces are letters too, only a target's stands in brackets."""
    opening, closing, ink = ("«", "»", "main_road") if lit.forced else ("(", ")", "town")
    return [(opening, ink), (lit.letter or "*", letter_span(lit)[1]), (closing, ink)]


def plate(power: str, colour: bool = True) -> str:
    """Without colour a ground is reversed, which is kept for pieces and letters."""
    return f"bold onplate on plate_{power}" if colour else "bold text"


def force_row(scene: MapScene, city: str, roomy: bool) -> Row:
    view, spans = scene.view, list[Span]()
    ids = view.forces[city].pieces
    generals = [view.pieces[each] for each in ids if view.pieces[each].rank]
    cut_off = any(general.supply is None for general in generals)
    threatens = not scene.threats.isdisjoint(ids)
    for each in ids:
        text, style = piece_span(view.pieces[each])
        if each == scene.selected:
            text, style = f"►{text}◄", CHOSEN
        elif roomy and len(generals) == 1 and not threatens:
            text = f" {text}" if cut_off else f" {text} "
        spans.append((text, style))
    if cut_off:
        spans.append(CUT_OFF)
    return [THREAT, *spans, THREAT] if threatens else spans


def marks_on(scene: MapScene, city: str, detail: Detail) -> Marks:
    view = scene.view
    force, fortress = view.forces.get(city), view.fortresses.get(city)
    pieces = force_row(scene, city, detail is Detail.ALL) if force else []
    verdict = scene.overlay.get(city, "")  # Its signs are those of a loss and of a danger.
    return Marks(
        (*pieces, HUSSAR) if city in view.hussars else tuple(pieces),
        fortress.controller if fortress else "",
        bool(fortress and fortress.marker),
        bool(fortress and fortress.question),
        city in scene.conquests,
        scene.targets.get(city),
        verdict,
        city in scene.changed,
        city == scene.cursor,
        isinstance(view, AdvancedView) and city in view.college.electors,
        bool(force and view.pieces[force.pieces[0]].rank),
        city in scene.lost and not verdict,
        city in scene.exposed and not verdict,
        city in scene.route,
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
        *scene.lost,
        *scene.route,
        scene.cursor or "",
    }


def _fortress(town: Town, marks: Marks, colour: bool, detail: Detail) -> Row:
    """On a crowded sheet only generals have a ground of their own."""
    if town.fortress == "none":
        return []
    style = f"bold {marks.controller or 'text'}"
    if marks.controller and detail is Detail.ALL:
        style = plate(marks.controller, colour)
    return [
        (ELECTOR if marks.elector else FORTRESS_SIGNS[town.fortress], style),
        (LETTERS.get(marks.controller, ""), f"underline {style}" if marks.marker else style),
        *([QUESTION] if marks.question else []),
        *([EXPOSED] if marks.exposed else []),
        *([CONQUEST] if marks.conquest else []),
    ]


def _name_style(marks: Marks) -> str:
    if marks.cursor:
        return CHOSEN
    if marks.controller:
        return f"bold {marks.controller}"
    if marks.lit:
        return "main_road" if marks.lit.forced else "lit"
    return marks.verdict or "town"


def _urgency(marks: Marks, fortress: Row) -> int:
    if marks.cursor:
        return CURSOR
    if marks.general or marks.lost:
        return GENERAL
    if fortress or marks.pieces or marks.on_route:
        return FORTRESS
    return LIT if marks.lit else ORDINARY


def _suit(suit: str, marks: Marks, beside: bool, detail: Detail) -> Row:
    """A crowded sheet drops it if it can. On the smallest it stands in for a target's letter."""
    glyph, ink = suit_span(suit)
    if detail is Detail.FORTRESSES and marks.lit and (marks.cursor or not beside):
        return [(glyph, letter_span(marks.lit)[1])]
    if detail < Detail.ALL and beside and not marks.general:
        return []
    return [(glyph, f"bold {ink} on bg" if beside else f"bold {ink}")]


@lru_cache(maxsize=4096)
def sign_of(sheet: Sheet, city: str, marks: Marks, colour: bool) -> Sign:
    """The marks run outward from the city, on the side that its name leaves free."""
    town, leftward, detail = sheet.towns[city], city in sheet.named_on_the_right, sheet.detail
    fortress = _fortress(town, marks, colour, detail)
    groups: list[Row] = [
        list(marks.pieces),
        _suit(town.suit, marks, bool(fortress or marks.pieces), detail),
        fortress,
        [(VERDICT_SIGNS[marks.verdict], f"bold ink on {marks.verdict}")] if marks.verdict else [],
        [LOST] if marks.lost else [CHANGED] if marks.changed else [],
        letter_row(marks.lit) if marks.lit and detail > Detail.FORTRESSES else [],
        [("►" if leftward else "◄", "bold lit on bg")] if marks.cursor else [],
    ]
    spans = [span for group in (groups[::-1] if leftward else groups) for span in group]
    behind = int(width(marks.pieces) > 2)  # Cells on the side of the name.
    start = behind + 1 - width(spans) if leftward else -behind
    return Sign(
        "".join(text for text, _ in spans),
        tuple(style for text, style in spans for _ in text),
        start if detail is Detail.ALL else -(width(spans) // 2),
        _name_style(marks),
        _urgency(marks, fortress),
    )
