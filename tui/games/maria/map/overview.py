"""The whole board, small: territories, forces, and the part that the map shows."""

from collections.abc import Iterator
from functools import lru_cache

from engine.maria.atlas import Cell
from tui.drawing.grid import Box
from tui.drawing.look import Look
from tui.drawing.text import Span
from tui.games.maria.map.ground import FRONTIER, on
from tui.games.maria.map.scene import MapScene
from tui.games.maria.map.sheet import Sheet, full_size, sheet_of
from tui.games.maria.map.signs import CHOSEN, FORTRESS_SIGNS, piece_span
from tui.games.maria.map.viewport import Viewport

_TRAIN = "○"
_MOST_STRETCH = 1.35
_ROOMY = 56  # From this width, pieces show their ranks and minor fortresses are shown.
_BESIDE = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (2, 0), (-2, 0), (1, 1), (-1, -1), (-1, 1))


def draw_overview(box: Box, scene: MapScene, viewport: Viewport) -> None:
    """Draw the map first, for the frame is that of the last map drawn."""
    board = scene.view.edition.board
    shape = full_size(board)[0] / full_size(board)[1]
    width = min(box.width, round(box.height * shape * _MOST_STRETCH))
    height = min(box.height, round(box.width / shape * _MOST_STRETCH))
    if not width or not height:
        return
    box, sheet = box.centred(width, height), sheet_of(board, (width, height))
    characters, styles, grounds = _ground(sheet, box.look)
    for y, cells in enumerate(zip(characters, styles, strict=True)):
        box.blit(0, y, *cells)
    for (x, y), (text, style) in (
        *_frame(sheet, viewport),
        *_fortresses(sheet, scene),
        *_pieces(sheet, scene),
    ):
        box.blit(x, y, text, [on(style, grounds[y][x])] * len(text))

    def click(x: int, y: int) -> None:
        """A click on the cursor's city would confirm it, which is too much for so rough an aim."""
        if (city := sheet.nearest(x, y, sheet.at)) != scene.cursor:
            scene.click_place(city)

    box.on_click_at(click)


def _tint(look: Look, territory: str | None) -> str:
    """Stronger than on the map, where names must be read on it."""
    if not territory or not look.colour:
        return "bg"
    role = f"ground_{territory}"
    if look.only_256 or f"plate_{territory}" not in look.theme.colours:
        return role
    return look.mix(role, f"plate_{territory}", 0.22)


@lru_cache(maxsize=4)
def _ground(sheet: Sheet, look: Look) -> tuple[list[str], list[list[str]], list[list[str]]]:
    """Characters, styles and grounds. A cell holds two samples, one above the other."""
    fine = Sheet(sheet.board, (sheet.width, 2 * sheet.height))
    samples = [fine.territories(y) for y in range(fine.height)]
    tints = {each: _tint(look, each) for row in samples for each in set(row)}
    characters, styles, grounds = [], [], []
    for y in range(sheet.height):
        upper, lower, below = samples[2 * y], samples[2 * y + 1], samples[2 * y + 2 :][:1]
        grounds.append([tints[each] for each in upper])
        if not look.colour:
            around = zip(upper, [*upper[1:], upper[-1]], below[0] if below else upper, strict=True)
            cells = [(FRONTIER if len(set(each)) > 1 else " ", "line on bg") for each in around]
        else:
            cells = [
                (" ", on("lit", tints[top]))
                if top == bottom or look.ascii
                else ("▀", on(tints[top], tints[bottom]))
                for top, bottom in zip(upper, lower, strict=True)
            ]
        characters.append("".join(glyph for glyph, _ in cells))
        styles.append([style for _, style in cells])
    return characters, styles, grounds


def _frame(sheet: Sheet, viewport: Viewport) -> Iterator[tuple[Cell, Span]]:
    if viewport.shown is None:
        return
    large, window = viewport.shown
    left, right = (
        x * sheet.width // large.width for x in (window.left, window.left + window.width - 1)
    )
    top, bottom = (
        y * sheet.height // large.height for y in (window.top, window.top + window.height - 1)
    )
    for y in range(top, bottom + 1):
        ends = "[]" if top == bottom else "╭╮" if y == top else "╰╯" if y == bottom else "││"
        if y in (top, bottom):
            yield from (((x, y), ("─", "lit")) for x in range(left + 1, right))
        yield from (((left, y), (ends[0], "lit")), ((right, y), (ends[1], "lit")))


def _fortresses(sheet: Sheet, scene: MapScene) -> Iterator[tuple[Cell, Span]]:
    for city, fortress in scene.view.fortresses.items():
        kind = sheet.towns[city].fortress
        if kind == "major" or sheet.width >= _ROOMY:
            yield sheet.at[city], (FORTRESS_SIGNS[kind], fortress.controller)


def _pieces(sheet: Sheet, scene: MapScene) -> Iterator[tuple[Cell, Span]]:
    """One sign for each force, generals first. It steps aside if another has its cell."""
    view, taken = scene.view, set[Cell]()
    for city, force in sorted(view.forces.items(), key=lambda each: not each[1].most):
        chosen = [each for each in force.pieces if each == scene.selected]
        piece = view.pieces[(chosen or force.pieces)[0]]
        text, style = piece_span(piece)
        if sheet.width < _ROOMY:
            text, style = (text[0], style) if piece.rank else (_TRAIN, f"bold {piece.power}")
        for across, down in _BESIDE:
            x, y = sheet.at[city][0] + across, sheet.at[city][1] + down
            cells = {(x + step, y) for step in range(len(text))}
            if 0 <= x <= sheet.width - len(text) and 0 <= y < sheet.height and not cells & taken:
                taken |= cells
                yield (x, y), (text, CHOSEN if chosen else style)
                break
