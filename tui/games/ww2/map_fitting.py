"""Fitting the world to a box of any size.

The largest drawing that fits has whole rows and columns repeated, so the same spaces touch. The
room that this gains goes to target letters, then to fuller names, then to pieces.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from engine.ww2.spaces import NAMES, SPACE
from tui.games.ww2.map_data import SIZES, Cell, Drawing, Shape, largest_that_fits, load_drawing

_KEY_WIDTH = 3  # A letter with a cell on either side.
_WIDEST_TRAY = 14


@lru_cache(maxsize=8)
def fitted(columns: int, rows: int, stars: tuple[str, ...]) -> Drawing:
    """It is larger than the box only if the box is smaller than every drawing."""
    source = load_drawing(largest_that_fits(columns, rows))
    across, down = _copies(source.width, columns), _copies(source.height, rows)
    pixels = []
    for y, copies in enumerate(down):
        for row in source.pixels[2 * y : 2 * y + 2]:
            wide = [space for space, span in zip(row, across, strict=True) for _ in span]
            pixels += [wide] * len(copies)
    straits = {name: (across[x][0], down[y][0]) for name, (x, y) in source.straits.items()}
    page = _Page(pixels, straits.values())
    starred = set(filter(source.has_room_for_star, stars))  # Any other stands with the pieces.
    shapes = {
        space: _moved(replace(shape, starred=space in starred), across, down)
        for space, shape in source.shapes.items()
    }
    for shape in shapes.values():
        page.taken |= shape.cells()
    for improve in (page.widen_key, page.lengthen_name, page.widen_tray):
        for space, shape in shapes.items():
            page.taken -= shape.cells()
            shapes[space] = improve(space, shape)
            page.taken |= shapes[space].cells()
    return Drawing.of(pixels, shapes, straits)


def _copies(count: int, room: int) -> list[range]:
    """Where each of so many rows or columns goes."""
    room = max(count, room)
    edges = [(2 * index * room + count) // (2 * count) for index in range(count + 1)]
    return list(map(range, edges, edges[1:]))


def _moved(shape: Shape, across: list[range], down: list[range]) -> Shape:
    """Each text stays within the copies of its own cells, so none meets another."""
    top = min(shape.rows())

    def place(at: Cell, width: int) -> Cell:
        x, y = at
        return (across[x].start + across[x + width - 1].stop - width) // 2, (
            down[y][-1] if y == top else down[y][0]
        )

    label = []
    for number, (text, (x, y)) in enumerate(shape.label, 1):
        before = shape.key_width if number == 1 else 0
        after = 1 if shape.starred and number == len(shape.label) else 0
        x, y = place((x - before, y), before + len(text) + after)
        label.append((text, (x + before, y)))
    return replace(shape, label=tuple(label), tray=place(shape.tray, shape.tray_width))


class _Page:
    """The cells that have text in them, while one space after another asks for more."""

    def __init__(self, pixels: list[list[str | None]], taken: Iterable[Cell]) -> None:
        self.pixels, self.taken = pixels, set(taken)

    def _is_free(self, x: int, y: int) -> bool:
        return 0 <= x < len(self.pixels[0]) and (x, y) not in self.taken

    def _is_in(self, space: str, x: int, y: int) -> bool:
        return space in (self.pixels[2 * y][x], self.pixels[2 * y + 1][x])

    def _best(self, space: str, shapes: Iterable[Shape], astray: int) -> Shape | None:
        """The first that strays least from its space, and by no more cells than `astray`."""
        found: list[tuple[int, int, Shape]] = []
        for shape in shapes:
            cells = shape.cells()
            if len(cells) == shape.cell_count() and all(self._is_free(*at) for at in cells):
                found.append((self._astray(space, shape), len(found), shape))
        return min(found)[2] if found and min(found)[0] <= astray else None

    def _astray(self, space: str, shape: Shape) -> int:
        """A letter has a ground of its own, so its cells do not count."""
        x, y = shape.key
        key = {(x + by, y) for by in range(shape.key_width)}
        return sum(not self._is_in(space, *at) for at in shape.cells() - key)

    def widen_key(self, space: str, shape: Shape) -> Shape:
        """The name may move aside for it."""
        text, (x, y) = shape.label[0]
        tries = [_named(replace(shape, key_width=_KEY_WIDTH), text, x + by, y) for by in (0, 1, -1)]
        return self._best(space, tries, self._astray(space, shape)) or shape

    def lengthen_name(self, space: str, shape: Shape) -> Shape:
        if len(shape.label) > 1:
            return shape
        text, (x, y) = shape.label[0]
        for name in _names(space):
            if (more := len(name) - len(text)) <= 0:
                break
            starts = sorted(range(x - more, x + 1), key=lambda start: abs(start - x + more / 2))
            tries = [_named(shape, name, start, y) for start in starts]
            if found := self._best(space, tries, self._astray(space, shape)):
                return found
        return shape

    def widen_tray(self, space: str, shape: Shape) -> Shape:
        (start, y), own = shape.tray, shape.cells()
        end = start + shape.tray_width

        def is_spare(x: int) -> bool:
            return self._is_free(x, y) and (x, y) not in own and self._is_in(space, x, y)

        for _ in range((_WIDEST_TRAY - shape.tray_width) // 2):
            if is_spare(start - 1):
                start -= 1
            if is_spare(end):
                end += 1
        return replace(shape, tray=(start, y), tray_width=end - start)


def _named(shape: Shape, text: str, x: int, y: int) -> Shape:
    return replace(shape, label=((text, (x, y)), *shape.label[1:]))


def _names(space: str) -> list[str]:
    """Longest first."""
    labels = (load_drawing(size).shapes[space].label for size in SIZES if size != "large")
    names = {NAMES[SPACE[space]], *(" ".join(text for text, _ in label) for label in labels)}
    return sorted(names, key=lambda name: (-len(name), name))
