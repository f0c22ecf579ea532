"""What never changes on a sheet: territories, sector lines, hills and roads."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from engine.maria.atlas import Cell
from tui.drawing.look import Look
from tui.games.maria.map.roads import merged, trace
from tui.games.maria.map.sheet import Detail, Sheet

FRONTIER, HILL, JOIN = "░", "∧", "┃"


@cache
def on(ink: str, ground: str) -> str:
    """The style on this ground, unless it has its own."""
    return ink if " on " in ink else f"{ink} on {ground}"


def ground_role(look: Look, territory: str | None) -> str:
    return f"ground_{territory}" if territory and look.colour else "bg"


class Ground:
    """Rows of cells. A blank has the style of a road, so that a row is a few long runs."""

    def __init__(self, sheet: Sheet, look: Look) -> None:
        self._sheet, self._look = sheet, look
        territories = [sheet.territories(y) for y in range(sheet.height)]
        roles = {each: ground_role(look, each) for row in territories for each in set(row)}
        road = "road" if look.colour else "text"
        blanks = {role: on(road, role) for role in roles.values()}
        self.roles = [[roles[each] for each in row] for row in territories]
        self.styles = [[blanks[role] for role in row] for row in self.roles]
        self.characters = [[" "] * sheet.width for _ in territories]
        if look.colour and sheet.is_full_size and not look.ascii:
            self._draw_faintly(self._hills(), 0.2)
        if look.only_256 or not look.colour:
            self._draw_faintly(_frontiers(territories, look), 0.34)
        if look.colour and sheet.detail >= Detail.TOWNS:
            self._shade_sector_lines()
        self._draw_faintly(self._sector_lines(), 0.3 if sheet.detail is Detail.FORTRESSES else 0.5)
        self._draw_faintly(self._join(), 0.7)
        self._draw_roads(road)

    def _draw_faintly(self, cells: Iterator[tuple[Cell, str]], strength: float) -> None:
        inks: dict[str, str] = {}
        for (x, y), glyph in cells:
            role = self.roles[y][x]
            if role not in inks:
                inks[role] = self._look.mix(role, "text", strength) if self._look.colour else "line"
            self.characters[y][x], self.styles[y][x] = glyph, on(inks[role], role)

    def _shade_sector_lines(self) -> None:
        """A band shows the border even where roads and names cover its line."""
        look = self._look
        paler = ("text", 0.08) if look.theme.dark else ("#ffffff", 0.6)
        for x, y in {at for at, _ in self._sector_lines()}:
            self.roles[y][x] = "raised" if look.only_256 else look.mix(self.roles[y][x], *paler)

    def _join(self) -> Iterator[tuple[Cell, str]]:
        """The edge of each map that has another to its left."""
        for rect in self._sheet.maps.values():
            x = self._sheet.cell(rect[:2])[0]
            yield from (
                ((x, y), JOIN) for y in range(self._sheet.height) if rect[0] > self._sheet.corner[0]
            )

    def _hills(self) -> Iterator[tuple[Cell, str]]:
        for name in self._sheet.maps:
            for at in self._sheet.board.scenery[name].hills:
                yield self._sheet.cell(at), HILL

    def _sector_lines(self) -> Iterator[tuple[Cell, str]]:
        """Each sector draws its top and left, unless that is the edge of its map."""
        across, down = ("_", ":") if self._look.ascii else ("─", "│")
        for sector, (left, top, right, bottom) in self._sheet.sectors():
            edges = self._sheet.maps[sector.map]
            has_top = sector.rect[1] > edges[1]
            if has_top:
                yield from (((x, top), across) for x in range(left, right + 1))
            if sector.rect[0] > edges[0]:
                rows = self._sheet.rows_at(left)
                first = top + 1 if has_top else top
                yield from (((left, y), down) for y in range(first, bottom + 1) if y in rows)

    def _draw_roads(self, ink: str) -> None:
        sheet, drawn = self._sheet, dict[Cell, str]()
        main_ink = "main_road" if self._look.colour else "bold"
        for road in sorted(sheet.roads, key=lambda road: road.main):
            doubled = road.main and sheet.detail >= Detail.TOWNS
            cells = trace(sheet.at[road.a], sheet.at[road.b], doubled, self._look.ascii)
            for at, glyph in cells.items():
                x, y = at
                self.characters[y][x] = drawn[at] = merged(drawn.get(at, " "), glyph)
                self.styles[y][x] = on(main_ink if road.main else ink, self.roles[y][x])


def _frontiers(territories: list[list[str | None]], look: Look) -> Iterator[tuple[Cell, str]]:
    """They stand in for the tints where there is no colour, or too little."""

    def needs_one(here: str | None, there: str | None) -> bool:
        return here != there and look.merges(ground_role(look, here), ground_role(look, there))

    for y, (row, below) in enumerate(pairwise(territories)):
        for x, (here, right, under) in enumerate(zip(row, row[1:], below, strict=False)):
            if needs_one(here, right) or (x % 2 and needs_one(here, under)):
                yield (x, y), FRONTIER


@lru_cache(maxsize=8)
def ground_of(sheet: Sheet, look: Look) -> Ground:
    return Ground(sheet, look)
