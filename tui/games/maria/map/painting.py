"""One frame of the map: the ground, then the roads that matter now, then signs and names."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from engine.maria.atlas import Cell
from tui.drawing.grid import Box
from tui.games.maria.map.ground import ground_of, on
from tui.games.maria.map.labels import Room, Spot, captions_of, homes_of, name_of
from tui.games.maria.map.places import ROADS
from tui.games.maria.map.roads import trace
from tui.games.maria.map.scene import MapScene
from tui.games.maria.map.sheet import Sheet, maps_of
from tui.games.maria.map.signs import Marks, letter_span, marked_cities, marks_on, sign_of
from tui.games.maria.map.viewport import Viewport, Window

ROUTE, FIGHT = "bold onplate on route", "bold onplate on fight"
ROUTE_STROKE, FIGHT_SIGN = "o", "×"

_BARE = Marks()
_IS_MAIN = {ends: road.main for road in ROADS for ends in ((road.a, road.b), (road.b, road.a))}


def follow_scene(viewport: Viewport, scene: MapScene, room: Cell) -> tuple[Sheet, Window]:
    wanted = (*scene.keep_in_view[:1], scene.cursor, *scene.keep_in_view[1:])
    return viewport.follow(maps_of(scene.view.scenario), room, [city for city in wanted if city])


def draw_map(box: Box, scene: MapScene, viewport: Viewport) -> None:
    if not box.width or not box.height:
        return
    sheet, window = follow_scene(viewport, scene, (box.width, box.height))
    if box.look.ascii:  # Suits and owners are letters too, so a target's is set in brackets.
        lits = {
            city: replace(lit, letter=lit.letter and f"({lit.letter})")
            for city, lit in scene.targets.items()
        }
        scene = replace(scene, targets=lits)
    painter = _Painter(box, scene, sheet, window)
    painter.paint_roads()
    painter.paint_cities(roomy=viewport.zoom_name != "far")
    box = box.centred(window.width, window.height)
    for y, cells in enumerate(zip(painter.characters, painter.styles, strict=True)):
        box.blit(0, y, *cells)
    box.on_click_at(painter.click)


@lru_cache(maxsize=256)
def _cells_shown(
    sheet: Sheet, window: Window, start: str, end: str, ascii_only: bool
) -> tuple[Cell, ...]:
    cells = trace(sheet.at[start], sheet.at[end], _IS_MAIN.get((start, end), False), ascii_only)
    return tuple(filter(window.holds, cells))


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

    def click(self, x: int, y: int) -> None:
        """A near miss counts, except for the cursor's city, which a click would confirm."""
        x, y = x + self.window.left, y + self.window.top
        for spots in (self.room.signs, self.pins, self.room.names):
            for city, spot in spots.items():
                if spot.y == y and 0 <= x - spot.x < spot.width:
                    self.scene.click_place(city)
                    return
        if (city := self.sheet.nearest(x, y, self.sheet.at)) != self.scene.cursor:
            self.scene.click_place(city)

    def _write(self, x: int, y: int, text: str, styles: Sequence[str]) -> None:
        start, row = x - self.window.left, y - self.window.top
        cells, grounds = slice(start, start + len(text)), self.ground.roles[y][x : x + len(text)]
        self.characters[row][cells] = text
        self.styles[row][cells] = map(on, styles, grounds)

    def _road(self, start: str, end: str) -> tuple[Cell, ...]:
        return _cells_shown(self.sheet, self.window, start, end, self.look.ascii)

    def _highlight(self, roads: Iterable[tuple[str, str]], style: str, stroke: str = "") -> None:
        left, top, roles = self.window.left, self.window.top, self.ground.roles
        for start, end in roads:
            for x, y in self._road(start, end):
                self.styles[y - top][x - left] = on(style, roles[y][x])
                if stroke:
                    self.characters[y - top][x - left] = stroke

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

    def paint_cities(self, *, roomy: bool) -> None:
        scene, room, colour = self.scene, self.room, self.look.colour
        marked = marked_cities(scene)
        signs = {
            city: sign_of(city, marks_on(scene, city, roomy) if city in marked else _BARE, colour)
            for city in room.cities()
        }
        room.place_signs(signs)
        for city, (x, y, _) in room.signs.items():
            self._write(x, y, signs[city].text, signs[city].styles)
        self._paint_fight_signs()
        self._paint_pins()
        room.place_names(signs, homes_of(self.sheet))
        for city, spot in room.names.items():
            self._paint_name(city, spot, signs[city].name_style)
        for text, spot in captions_of(self.sheet):
            if room.is_free(spot):
                self._write(spot.x, spot.y, text, ["italic dim"] * len(text))

    def _paint_name(self, city: str, spot: Spot, style: str) -> None:
        """A name reaches across the gap to its sign."""
        (x, y, width), sign, text = spot, self.room.signs[city], name_of(self.sheet.towns[city])
        if y == sign.y and x == sign.x + sign.width + 1:
            x, text = x - 1, f" {text}"
        elif y == sign.y and x + width + 1 == sign.x:
            text += " "
        self._write(x, y, text, [style] * len(text))
        self.room.names[city] = Spot(x, y, len(text))

    def _paint_fight_signs(self) -> None:
        for start, end in self._fights():
            spots = [Spot(x, y, 1) for x, y in self._road(start, end)]
            if free := [spot for spot in spots if not self.room.is_taken(spot)]:
                x, y, _ = self.room.take(free[len(free) // 2])
                self._write(x, y, FIGHT_SIGN, [FIGHT])

    def _paint_pins(self) -> None:
        """A lettered target outside the window is pinned to the edge, with an arrow."""
        _, top, _, height = self.window
        for city, lit in self.scene.targets.items():
            if not lit.letter or city in self.room.signs:
                continue
            (x, y), (letter, style) = self.sheet.at[city], letter_span(lit)
            if 0 <= y - top < height:
                text = f"←{letter}" if x < self.window.left else f"{letter}→"
            else:
                text = letter + ("↑" if y < top else "↓")
            if spot := self.room.place_pin((x, y), len(text)):
                self.pins[city] = spot
                self._write(spot.x, spot.y, text, [style] * len(text))
