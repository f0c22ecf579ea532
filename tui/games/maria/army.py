"""The army sheet: one's own troops exactly, and the others' as far as anyone can know them."""

from collections.abc import Callable
from functools import partial

from engine.core.words import capital
from engine.maria.edition import MOST_TROOPS
from engine.maria.view import PieceView, View
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, clip, joined, width
from tui.games.maria.map import piece_chip
from tui.games.maria.map.signs import piece_span
from tui.games.maria.names import in_play, letter, strength, suit_at, town

_NAME = 12
_WIDE = 48


def _state(view: View, piece: PieceView, *, wide: bool) -> Span:
    if piece.city is None:
        return "", "dim"
    if piece.supply is None:
        return "cut off" if wide else "!", "bold bad"
    if piece.supply:
        return f"pays {piece.supply}" if wide else f"~{piece.supply}", "warn"
    if piece.face_down:
        return "down" if wide else "▼", "warn"
    if piece.moved and view.phase == "movement":
        return "moved" if wide else "✓", "dim"
    return "", "dim"


def _where(piece: PieceView) -> Row:
    if piece.city is None:
        return [("eliminated", "dim")]
    return [suit_at(piece.city), (f" {town(piece.city)}", "text")]


def _pips(piece: PieceView) -> Row:
    sure, most = (piece.least, piece.most) if piece.troops is None else (piece.troops,) * 2
    rest = "□" * (most - sure) + "·" * (MOST_TROOPS - most)
    return [("■" * sure, piece.power), (f"{rest} ", "dim")]


def general_row(view: View, name: str, room: int) -> Row:
    piece, wide = view.pieces[name], room >= _WIDE
    troops = strength(piece) if piece.city else ""
    row: Row = [piece_chip(view, name), (f" {piece.name:<{_NAME}}", "text")]
    row += [(f"{troops:>{4 if wide else 2}} ", "bold text"), *(_pips(piece) if wide else [])]
    state = _state(view, piece, wide=wide)
    row = clip(row + _where(piece), room - len(state[0]) - 1 if state[0] else room)
    return [*row, (" " * (room - width(row) - len(state[0])), ""), state]


def train_row(view: View, name: str) -> Row:
    piece = view.pieces[name]
    moved = piece.moved and view.phase == "movement"
    where = (town(piece.city), "dim" if moved else "text") if piece.city else ("lost", "bad")
    return [piece_chip(view, name), (" ", ""), where, ("✓" if moved else "", "dim")]


def _brief_row(view: View, name: str, room: int) -> Row:
    piece = view.pieces[name]
    troops = f" {strength(piece) if piece.city else '✗'}"
    lead = clip([piece_span(piece), (f" {piece.name}", "dim")], room - len(troops))
    return [*lead, (" " * (room - width(lead) - len(troops)), ""), (troops, "text")]


def totals(view: View, figure: Callable[[str], int]) -> Row:
    return joined([letter(power), (f" {figure(power)}", "text")] for power in view.powers)


def draw_army(
    box: Box, view: View, seat: str | None, selected: str | None, click: Callable[[str], object]
) -> None:
    box.frame("Army sheet", [("o for all", "dim")])
    inside = box.inset(1, 1)
    own = [name for name, each in view.pieces.items() if view.powers[each.power].seat == seat]
    others = [name for name, each in view.pieces.items() if each.rank and name not in own]
    trains = [name for name in own if not view.pieces[name].rank]
    room, half, y = inside.width - 2, inside.width // 2, 0

    def put(cell: Box, name: str, row: Row) -> None:
        cell = cell.fill("raised" if name == selected else "bg")
        cell.write(0, 0, [("►" if name == selected else " ", "lit"), *row])
        cell.on_click(partial(click, name))

    def put_rows(names: list[str]) -> int:
        for place, name in enumerate(names):
            put(inside.row(y + place), name, general_row(view, name, room))
        return len(names)

    def put_pairs(names: list[str], row: Callable[[str], Row]) -> int:
        rows = -(-len(names) // 2)
        for place, name in enumerate(names):
            put(inside.part(place // rows * half, y + place % rows, half, 1), name, row(name))
        return rows

    y += put_rows([name for name in own if name not in trains])
    y += put_pairs(trains, partial(train_row, view))
    if room >= _WIDE and y + len(others) <= inside.height:
        y += put_rows(others)
    else:
        y += put_pairs(others, lambda name: _brief_row(view, name, half - 2))
    troops = totals(view, lambda power: view.powers[power].troops)
    box.caption(box.height - 1, [(" troops ", "dim"), *troops, (" ", "")])


def army_rows(view: View, power: str) -> list[Row]:
    """One power's pieces, for a page of text."""
    rows: list[Row] = []
    for name, piece in in_play(view).items():
        if piece.power == power and piece.rank:
            rows.append([(" ", ""), *general_row(view, name, 60)])
        elif piece.power == power:
            words = f" {capital(piece.name):<26}"
            rows.append([(" ", ""), piece_chip(view, name), (words, "text"), *_where(piece)])
    return rows
