"""Boxes for tests: a few lines of TOML, and whole boards of any size."""

import tomllib
from itertools import product
from pathlib import Path

from engine.core.box import Box
from engine.maria.cards import SUITS
from tests.engine.maria.shipped import ADVANCED

SMALL_BOARD = Path(__file__).parents[3] / "examples" / "small-board.toml"

_EAST = "saxony", "prussia", "silesia", "austria", "bavaria"
_WEST = "netherlands", "austria", "france"


def box(text):
    return Box(tomllib.loads(f'game = "maria"\n{text}'))


def ruled(**rules):
    return Box({"game": "maria", "rules": rules})


def small_board():
    return Box(tomllib.loads(SMALL_BOARD.read_text(encoding="utf-8")))


def grid_board(columns, rows):
    """The text of a box with a town at each crossing. The sizes are multiples of 3, from 21."""
    west, lines = columns // 9 * 3, ['game = "maria"', 'redraw = ["bohemia", "flanders"]']
    crossings = list(product(range(columns), range(rows)))
    name = {(x, y): f"town{x}x{y}" for x, y in crossings}
    lines.append("[sectors]")
    for x, y in product(range(0, columns, 3), range(0, rows, 3)):
        on, suit = "flanders" if x < west else "bohemia", [*SUITS][(x // 3 + 2 * y // 3) % 4]
        corners = f"from=[{12 * x},{4 * y}], to=[{12 * x + 35},{4 * y + 12}]"
        lines.append(f's{x}x{y} = {{map="{on}", suit="{suit}", {corners}}}')
    lines.append("[towns]")
    free = {}
    for x, y in crossings:
        lands = _WEST if x < west else _EAST
        land, more = lands[y * len(lands) // rows], ""
        if (x, y) == (0, rows // 2):
            land, more = "empire", ', fortress="minor", elector=true, held_by="france"'
        elif land == "silesia" and (x, y) == (west, rows // 2):
            more = ', fortress="minor", held_by="austria"'
        elif land != "silesia" and (x + y) % 5 == 0:
            more = ', fortress="major"'
        free.setdefault((land, x < west), []).append((x, y))
        lines.append(f'{name[x, y]} = {{at=[{12 * x + 5},{4 * y + 2}], territory="{land}"{more}}}')
    lines.append("[roads]")
    for x, y in crossings:
        if x + 1 < columns:
            lines.append(f'{name[x, y]}-{name[x + 1, y]} = "{"minor" if y % 3 else "main"}"')
        if y + 1 < rows and (x + y) % 3:
            lines.append(f'{name[x, y]}-{name[x, y + 1]} = "minor"')

    def start(power, city):
        in_west = ADVANCED.board.towns[city].map == "flanders"
        land = {"pragmatic": "netherlands", "france": "france" if in_west else "bavaria"}
        return free[land.get(power, power), in_west].pop()

    lines.append("[generals]")
    for general in sum(ADVANCED.generals, ()):
        lines.append(f'{general.id}.at = "{name[start(general.power.id, general.start)]}"')
    lines.append("[powers]")
    for power, trains in zip(ADVANCED.powers, ADVANCED.trains, strict=True):
        towns = [name[start(power.id, each.start)] for each in trains if each.start >= 0]
        lines.append(f"{power.id}.trains = {towns}")
    lines.append("[off_map]")
    for power, city in ADVANCED.board.box_of.items():
        x, y = start(power, city)
        entry = f'entry="{name[x, y]}", at=[{12 * x + 2},{4 * y + 1}]'
        lines.append(f"{ADVANCED.board.ids[city]} = {{{entry}}}")
    return "\n".join([*lines, "[cards]", "palatine_weddings = false", ""])
