"""A pyte screen as a picture. Blocks and box lines are drawn as shapes, so that they join."""

import unicodedata
from functools import cache

from PIL import Image, ImageDraw, ImageFont

_WIDTH, _HEIGHT, _BASELINE, _FONT_SIZE = 12, 24, 19, 20
_MARGIN = 12
_SMOOTHING = 4  # Round corners are drawn this many times as large.

# Rectangles as left, top, right and bottom, in eighths of a cell.
_UPPER, _LOWER, _LEFT, _RIGHT = (0, 0, 8, 4), (0, 4, 8, 8), (0, 0, 4, 8), (4, 0, 8, 8)
_BLOCKS = {
    "▀": [_UPPER],
    "▙": [_LOWER, _LEFT],
    "▟": [_LOWER, _RIGHT],
    "▛": [_UPPER, _LEFT],
    "▜": [_UPPER, _RIGHT],
    **{block: [(0, 7 - index, 8, 8)] for index, block in enumerate("▁▂▃▄▅▆▇█")},
}
_LINES = "─│├┤└┘━┃┏┓┗┛"
_DOTS = (0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)
_CORNERS = {"╭": (1, 1), "╮": (-1, 1), "╰": (1, -1), "╯": (-1, -1)}


@cache
def _font(bold):
    try:
        return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", _FONT_SIZE)
    except OSError:
        raise SystemExit("The pictures need the font DejaVu Sans Mono.") from None


def _draw_line(draw, character):
    name = unicodedata.name(character).replace("HORIZONTAL", "LEFT RIGHT")
    words = name.replace("VERTICAL", "UP DOWN").split()
    half, x, y = 2 if "HEAVY" in words else 1, _WIDTH // 2, _HEIGHT // 2
    middle = x - half, y - half, x + half - 1, y + half - 1
    for side, (word, edge) in enumerate(
        (("LEFT", 0), ("UP", 0), ("RIGHT", _WIDTH), ("DOWN", _HEIGHT))
    ):
        if word in words:
            draw.rectangle([*middle[:side], edge, *middle[side + 1 :]], fill=255)


def _draw_braille(draw, dots):
    for bit, (column, row) in enumerate(_DOTS):
        if dots >> bit & 1:
            x, y = (2 * column + 1) * _WIDTH // 4, (2 * row + 1) * _HEIGHT // 8
            draw.rectangle((x - 1, y - 1, x + 1, y + 1), fill=255)


def _corner(across, down):
    """One corner of a rounded frame that runs out of the cell in these directions."""
    width, height, line = _WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING, 2 * _SMOOTHING
    left, right = sorted((width // 2 - across * line // 2, width // 2 + across * 2 * width))
    top, bottom = sorted((height // 2 - down * line // 2, height // 2 + down * 2 * height))
    large = Image.new("L", (width, height))
    frame = left, top, right - 1, bottom - 1
    ImageDraw.Draw(large).rounded_rectangle(frame, width // 2, outline=255, width=line)
    return large.reduce(_SMOOTHING)


@cache
def _shape(character, bold, underlined, struck):
    if character in _CORNERS:
        return _corner(*_CORNERS[character])
    mask = Image.new("L", (_WIDTH, _HEIGHT))
    draw = ImageDraw.Draw(mask)
    if character in _BLOCKS:
        for left, top, right, bottom in _BLOCKS[character]:
            x, y = _WIDTH / 8, _HEIGHT / 8
            draw.rectangle((left * x, top * y, right * x - 1, bottom * y - 1), fill=255)
    elif "\u2800" <= character <= "\u28ff":
        _draw_braille(draw, ord(character) - 0x2800)
    elif character and character in _LINES:
        _draw_line(draw, character)
    else:
        draw.text((0, _BASELINE), character, fill=255, font=_font(bold), anchor="ls")
    if underlined:
        draw.line((0, _BASELINE + 2, _WIDTH, _BASELINE + 2), fill=255)
    if struck:
        draw.line((0, _HEIGHT // 2, _WIDTH, _HEIGHT // 2), fill=255, width=2)
    return mask.point(lambda grey: round(grey / 51) * 51)  # Six shades make a smaller file.


def render(screen, ground):
    """Colours must be given in full or as one of 256, not by name."""
    size = screen.columns * _WIDTH + 2 * _MARGIN, screen.lines * _HEIGHT + 2 * _MARGIN
    picture = Image.new("RGB", size, ground)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = (cell.bg, cell.fg) if cell.reverse else (cell.fg, cell.bg)
            left, top = _MARGIN + x * _WIDTH, _MARGIN + y * _HEIGHT
            box = left, top, left + _WIDTH, top + _HEIGHT
            picture.paste(ground if paper == "default" else f"#{paper}", box)
            if ink != "default":  # A blank cell is sent without ink.
                shape = _shape(cell.data, cell.bold, cell.underscore, cell.strikethrough)
                picture.paste(f"#{ink}", box, shape)
    return picture
