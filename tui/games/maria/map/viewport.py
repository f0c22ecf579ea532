"""Which part of the board is on screen, and how large."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.maria.atlas import Cell
from engine.maria.board import Board
from tui.games.maria.map.sheet import Sheet, full_size, sheet_of

# The least share of the full width and height. A larger window is filled.
SCALES = {"close": (1, 1), "campaign": (3 / 4, 7 / 12), "theatre": (0, 0)}

_BREATHING_ROOM = 3, 0  # Around the cities that are shown besides the first.


class Window(NamedTuple):
    """A rectangle of a sheet."""

    left: int
    top: int
    width: int
    height: int

    def holds(self, at: Cell) -> bool:
        return 0 <= at[0] - self.left < self.width and 0 <= at[1] - self.top < self.height


class Viewport:
    """It has one scale for playing, and another for watching others move."""

    def __init__(self, scale: str = "campaign") -> None:
        self.watching = False
        self.shown: tuple[Sheet, Window] | None = None  # In the last frame.
        self._scales = {False: scale, True: "theatre"}
        self._subject: Hashable = None

    @property
    def scale(self) -> str:
        return self._scales[self.watching]

    def next_scale(self) -> None:
        names = list(SCALES)
        self._scales[self.watching] = names[(names.index(self.scale) + 1) % len(names)]

    def turn_to(self, subject: Hashable, cities: Sequence[str]) -> None:
        """For a new subject, the window is chosen afresh unless it shows all of its cities."""
        if subject != self._subject and self.shown:
            sheet, window = self.shown
            if not all(window.holds(sheet.at[city]) for city in cities):
                self.shown = None
        self._subject = subject

    def follow(self, board: Board, room: Cell, cities: Sequence[str]) -> tuple[Sheet, Window]:
        """Stay put until the first city nears the edge; then show as many of the rest as fit."""
        sheet = sheet_of(board, self._sheet_size(board, room))
        size = min(room[0], sheet.width), min(room[1], sheet.height)
        points = [sheet.at[city] for city in dict.fromkeys(cities)]
        if self.shown and self.shown[0].size == sheet.size and self.shown[1][2:] == size:
            window = self.shown[1]
            if points and not _corners_showing(sheet, size, points[0]).holds(window[:2]):
                window = _window_on(sheet, size, points)
        else:
            window = _window_on(sheet, size, points or [self._centre(sheet)])
        self.shown = sheet, window
        return self.shown

    def _sheet_size(self, board: Board, room: Cell) -> Cell:
        width, height = (
            min(whole, max(round(whole * share), free))
            for whole, share, free in zip(full_size(board), SCALES[self.scale], room, strict=True)
        )
        return width, height

    def _centre(self, sheet: Sheet) -> Cell:
        """The cell of this sheet that was in the middle of the last frame."""
        old, window = self.shown or (sheet, Window(0, 0, *sheet.size))
        return (
            (window.left + window.width // 2) * sheet.width // old.width,
            (window.top + window.height // 2) * sheet.height // old.height,
        )


def _corners_showing(sheet: Sheet, size: Cell, at: Cell, margin: Cell | None = None) -> Window:
    """The top left corners of all windows that show a cell, with a margin if there is room."""
    margin = margin or (size[0] // 7, min(4, size[1] // 6))
    rows = sheet.rows_at(at[0])
    top, bottom = (rows.start, rows.stop) if len(rows) >= size[1] else (0, sheet.height)
    least, most = (0, top), (sheet.width - size[0], bottom - size[1])
    first, last = (
        [min(max(least[axis], corner), most[axis]) for axis, corner in enumerate(corners)]
        for corners in (
            [at[axis] + margin[axis] - size[axis] + 1 for axis in (0, 1)],
            [at[axis] - margin[axis] for axis in (0, 1)],
        )
    )
    return Window(first[0], first[1], last[0] - first[0] + 1, last[1] - first[1] + 1)


def _overlap(one: Window, other: Window) -> Window | None:
    left, top = max(one.left, other.left), max(one.top, other.top)
    width = min(one.left + one.width, other.left + other.width) - left
    height = min(one.top + one.height, other.top + other.height) - top
    return Window(left, top, width, height) if width > 0 and height > 0 else None


def _window_on(sheet: Sheet, size: Cell, points: Sequence[Cell]) -> Window:
    """The first point is kept well inside, so that the next step need not scroll again."""
    corners, shown = _corners_showing(sheet, size, points[0]), [points[0]]
    wishes = [(point, _BREATHING_ROOM) for point in points[1:]]
    wishes.insert(1, (points[0], (size[0] // 4, size[1] // 3)))
    for point, margin in wishes:
        if both := _overlap(corners, _corners_showing(sheet, size, point, margin)):
            corners = both
            shown.append(point)
    left, top = (
        min(max(first, (min(along) + max(along) + 1 - extent) // 2), first + choices - 1)
        for along, extent, first, choices in zip(
            zip(*shown, strict=True), size, corners[:2], corners[2:], strict=True
        )
    )
    return Window(left, top, *size)
