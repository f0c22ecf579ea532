"""The name in large letters, over a faded map."""

from tui.drawing.grid import Box
from tui.games.ww2.map_data import largest_that_fits, load_drawing
from tui.games.ww2.map_painting import backdrop_row
from tui.widgets.pane import Pane

_LETTERS = {
    "C": (" #####", "##    ", "##    ", "##    ", " #####"),
    "A": (" #### ", "##  ##", "######", "##  ##", "##  ##"),
    "S": (" #####", "##    ", " #### ", "    ##", "##### "),
    "U": ("##  ##", "##  ##", "##  ##", "##  ##", " #### "),
}
# From this many rows on: the width of a pixel, and the height of each row of pixels.
_FORMS = ((38, (3, (2, 3, 2, 3, 2))), (20, (2, (1, 2, 1, 2, 1))), (0, (2, (1, 1, 1, 1, 1))))
_MOTTO = "Board games of war, and of the years that led to it"


class Logo(Pane[bool]):
    def __init__(self) -> None:
        super().__init__()
        self.showing = True

    def paint(self, box: Box, shown: bool) -> None:
        draw_logo(box)


def draw_logo(box: Box) -> None:
    look = box.look
    if look.colour:
        drawing = load_drawing(largest_that_fits(box.width, box.height))
        ground = box.centred(drawing.width, drawing.height)
        for y in range(drawing.height):
            ground.blit(0, y, *backdrop_row(look, drawing, y))
    wide, heights = next(form for least, form in _FORMS if min(box.height, box.width // 3) >= least)
    rows = [
        " ".join(_LETTERS[letter][y] for letter in "CASUS")
        for y, height in enumerate(heights)
        for _ in range(height)
    ]
    sign = box.centred(len(rows[0]) * wide, len(rows) + 2)
    for y, row in enumerate(rows):
        start = "#ffe9a8" if look.theme.dark else "warn"
        colour = look.mix(start, "japan", y / (len(rows) - 1))
        for x, pixel in enumerate(row):
            if pixel == "#":
                sign.write(x * wide, y, [(" " * wide, f"ink on {colour}")])
    sign.write_centred(len(rows) + 1, [(f" {_MOTTO} ", "text")])
