"""One frame of the map: the ground, then the roads that matter now, then signs and names."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from engine.core.words import counted
from engine.maria.atlas import Cell
from tui.drawing.grid import Box
from tui.drawing.text import Row, width
from tui.games.maria.map.ground import ground_of, on
from tui.games.maria.map.labels import (
    Room,
    Spot,
    bare_cities,
    captions_of,
    homes_of,
    name_of,
    sector_labels,
)
from tui.games.maria.map.roads import trace
from tui.games.maria.map.scene import MapScene
from tui.games.maria.map.sheet import Detail, Sheet
from tui.games.maria.map.signs import (
    GENERAL,
    ORDINARY,
    Marks,
    Sign,
    force_row,
    letter_row,
    marked_cities,
    marks_on,
    sign_of,
    tags,
)
from tui.games.maria.map.viewport import Viewport, Window

ROUTE, FIGHT = "bold onplate on route", "bold onplate on fight"
ROUTE_STROKE, FIGHT_SIGN = "o", "×"

_BARE = Marks()
_PIN = "bold text on raised"


def follow_scene(viewport: Viewport, scene: MapScene, room: Cell) -> tuple[Sheet, Window]:
    wanted = (*scene.keep_in_view[:1], scene.cursor, *scene.keep_in_view[1:])
    return viewport.follow(scene.view.edition.board, room, [city for city in wanted if city])


def draw_map(box: Box, scene: MapScene, viewport: Viewport) -> None:
    if not box.width or not box.height:
        return
    sheet, window = follow_scene(viewport, scene, (box.width, box.height))
    painter = _Painter(box, scene, sheet, window)
    painter.paint_roads()
    painter.paint_cities()
    box = box.centred(window.width, window.height)
    for y, cells in enumerate(zip(painter.characters, painter.styles, strict=True)):
        box.blit(0, y, *cells)
    box.on_click_at(painter.click)


@lru_cache(maxsize=256)
def _cells_shown(
    sheet: Sheet, window: Window, start: str, end: str, ascii_only: bool
) -> dict[Cell, str]:
    board, (a, b) = sheet.board, sorted(map(sheet.board.by_id.__getitem__, (start, end)))
    main = bool(board.next_by_main_road[b] >> a & 1)  # An off-map box comes last.
    cells = trace(sheet.at[start], sheet.at[end], main, ascii_only)
    return {at: glyph for at, glyph in cells.items() if window.holds(at)}


class _Painter:
    def __init__(self, box: Box, scene: MapScene, sheet: Sheet, window: Window) -> None:
        self.look, self.scene, self.sheet, self.window = box.look, scene, sheet, window
        self.ground = ground_of(sheet, box.look)
        rows = slice(window.top, window.top + window.height)
        columns = slice(window.left, window.left + window.width)
        self.characters = [row[columns] for row in self.ground.characters[rows]]
        self.styles = [row[columns] for row in self.ground.styles[rows]]
        self.room = Room(sheet, window)
        self.pins: dict[str, Spot] = {}
        self.tags: dict[str, Spot] = {}

    def click(self, x: int, y: int) -> None:
        """A near miss counts, except for the cursor's city, which a click would confirm."""
        x, y = x + self.window.left, y + self.window.top
        for spots in (self.room.signs, self.pins, self.room.names, self.tags):
            for city, spot in spots.items():
                if spot.y == y and 0 <= x - spot.x < spot.width:
                    self.scene.click_place(city)
                    return
        if (city := self.sheet.nearest(x, y, self.sheet.at)) != self.scene.cursor:
            self.scene.click_place(city)

    def _write(self, x: int, y: int, text: str, styles: Sequence[str]) -> None:
        start, row = x - self.window.left, y - self.window.top
        cells, grounds = slice(start, start + len(text)), self.ground.roles[y][x : x + len(text)]
        if self.look.only_256:  # Its tints are too strong to read words on.
            grounds = ["bg"] * len(text)
        self.characters[row][cells] = text
        self.styles[row][cells] = map(on, styles, grounds)

    def _write_row(self, spot: Spot, row: Row) -> None:
        styles = [style for text, style in row for _ in text]
        self._write(spot.x, spot.y, "".join(text for text, _ in row), styles)

    def _road(self, start: str, end: str) -> dict[Cell, str]:
        return _cells_shown(self.sheet, self.window, start, end, self.look.ascii)

    def _highlight(self, roads: Iterable[tuple[str, str]], style: str, stroke: str = "") -> None:
        left, top, roles = self.window.left, self.window.top, self.ground.roles
        for start, end in roads:
            for (x, y), glyph in self._road(start, end).items():
                self.styles[y - top][x - left] = on(style, roles[y][x])
                if stroke or self.sheet.detail < Detail.TOWNS:  # The ground may lack this road.
                    self.characters[y - top][x - left] = stroke or glyph

    def _fights(self) -> list[tuple[str, str]]:
        battle, fights = self.scene.view.battle, list(self.scene.fights)
        return [*fights, (battle.attacker.city, battle.defender.city)] if battle else fights

    def paint_roads(self) -> None:
        scene = self.scene
        if scene.selected and self.look.colour:
            reach = {city for city, lit in scene.targets.items() if not lit.forced}
            reach.add(scene.view.pieces[scene.selected].city or "")
            within = (road for road in self.sheet.roads if road.a in reach and road.b in reach)
            self._highlight(((road.a, road.b) for road in within if not road.main), "lit")
        self._highlight(pairwise(scene.route), ROUTE, ROUTE_STROKE if self.look.ascii else "")
        for start, end in pairwise(scene.route):
            for x, y in self._road(start, end):
                self.room.route[y] |= 1 << x
        self._highlight(self._fights(), FIGHT)

    def paint_cities(self) -> None:
        scene, room, colour, detail = self.scene, self.room, self.look.colour, self.sheet.detail
        marked, in_view = marked_cities(scene), list(room.cities())
        shown = marked.union(bare_cities(self.sheet, in_view))
        signs = {
            city: sign_of(
                self.sheet, city, marks_on(scene, city, detail) if city in marked else _BARE, colour
            )
            for city in in_view
            if city in shown
        }
        room.place_signs(signs)
        for city, (x, y, _) in room.signs.items():
            self._write(x, y, signs[city].text, signs[city].styles)
        self._paint_fight_signs()
        self._pin_enemies(in_view)
        self._pin_targets()
        if detail < Detail.TOWNS:  # Elsewhere each town shows its suit.
            self._paint_sector_suits()
        self._paint_names(signs)
        for text, spot in captions_of(self.sheet):
            if room.is_free(spot):
                self._write_row(spot, [(text, "italic dim")])

    def _paint_names(self, signs: dict[str, Sign]) -> None:
        """Those that matter most come first. At the close scale no tag takes a name's room."""
        room, rounds = self.room, [list[str]() for _ in range(ORDINARY + 1)]
        for city in room.signs:
            if city not in room.names:
                rounds[signs[city].urgency].append(city)
        tags_after = ORDINARY if self.sheet.is_full_size else GENERAL
        for urgency, cities in enumerate(rounds):
            room.place_names(cities, urgency, homes_of(self.sheet))
            if urgency == tags_after and self.sheet.detail > Detail.FORTRESSES:
                self._paint_tags()
        for city, spot in room.names.items():
            self._paint_name(city, spot, signs[city].name_style)

    def _paint_name(self, city: str, spot: Spot, style: str) -> None:
        """A name reaches across the gap to its sign."""
        (x, y, columns), sign, text = spot, self.room.signs[city], name_of(self.sheet.towns[city])
        if y == sign.y and x == sign.x + sign.width + 1:
            x, text = x - 1, f" {text}"
        elif y == sign.y and x + columns + 1 == sign.x:
            text += " "
        self._write(x, y, text, [style] * len(text))
        self.room.names[city] = Spot(x, y, len(text))

    def _paint_tags(self) -> None:
        for city in self.scene.view.forces:
            for tag in tags(self.scene.view, city) if city in self.room.signs else ():
                if spot := self.room.place_tag(city, len(tag[0])):
                    self.tags[city] = spot
                    self._write_row(spot, [tag])
                    break

    def _paint_sector_suits(self) -> None:
        for label, spots in sector_labels(self.sheet):
            if spot := next(filter(self.room.is_free, spots), None):
                self._write_row(self.room.take(spot), [label])

    def _paint_fight_signs(self) -> None:
        for start, end in self._fights():
            spots = [Spot(x, y, 1) for x, y in self._road(start, end)]
            if free := [spot for spot in spots if not self.room.is_taken(spot)]:
                x, y, _ = self.room.take(free[len(free) // 2])
                self._write(x, y, FIGHT_SIGN, [FIGHT])

    def _pin_enemies(self, in_view: Sequence[str]) -> None:
        """Those who could come into the window, with their distance from the city in focus."""
        scene = self.scene
        origin = scene.cursor or next(iter(scene.keep_in_view), "")
        for city, reach in scene.enemies.items():
            threatens = not scene.threats.isdisjoint(scene.view.forces[city].pieces)
            if city not in in_view and (threatens or not reach.cities.isdisjoint(in_view)):
                row = force_row(scene, city, roomy=False)
                if origin in reach.roads:
                    row.append((f" {counted(reach.roads[origin], 'road')} ", _PIN))
                self._pin(city, row)

    def _pin_targets(self) -> None:
        for city, lit in self.scene.targets.items():
            if lit.letter and not self.window.holds(self.sheet.at[city]):
                self._pin(city, letter_row(lit))

    def _pin(self, city: str, row: Row) -> None:
        """At the edge of the window, with an arrow to a city beyond it."""
        (x, y), (left, top, _, height) = self.sheet.at[city], self.window
        if 0 <= y - top < height:
            row = [("←", _PIN), *row] if x < left else [*row, ("→", _PIN)]
        else:
            row = [*row, ("↑" if y < top else "↓", _PIN)]
        if spot := self.room.place_pin((x, y), width(row)):
            self.pins[city] = spot
            self._write_row(spot, row)
