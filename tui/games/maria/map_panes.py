"""The map, and the overview that frames the part of the board which the map shows."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.games.maria.map import MapScene, Viewport, draw_map, draw_overview
from tui.games.maria.map.painting import follow_scene
from tui.games.maria.map.signs import VERDICT_SIGNS
from tui.games.maria.names import NAMES
from tui.games.maria.overlays import OVERLAYS, Overlay
from tui.widgets.menu import stepped
from tui.widgets.pane import Pane


class MapPicture(NamedTuple):
    scene: MapScene
    key: Row  # To the overlay.
    window: Hashable


class MapPane(Pane[MapPicture]):
    """It keeps the player's zoom and overlay, and the window on the board."""

    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()
        self.overlay: Overlay | None = None
        self._overlaid: tuple[tuple[View, str, Overlay], Mapping[str, str]] | None = None

    def next_overlay(self) -> None:
        self.overlay = stepped((None, *OVERLAYS), self.overlay, 1)

    def follow(self, scene: MapScene, power: str, subject: Hashable = None) -> None:
        """Move the window at once, so that the overview can frame it. The overlay is a power's."""
        key: Row = []
        if overlay := self.overlay:
            asked = scene.view, power, overlay
            if not (self._overlaid and self._overlaid[0] == asked):
                self._overlaid = asked, overlay.paint(scene.view, power)
            scene = replace(scene, overlay=self._overlaid[1] or scene.overlay)
            key = _overlay_key(overlay, NAMES[power])
        self.viewport.turn_to(subject, scene.keep_in_view)
        if size := self.size:
            follow_scene(self.viewport, scene, size)
        self.show(MapPicture(scene, key, (self.viewport.zoom_name, self.viewport.shown)))

    def on_resize(self) -> None:
        """The window, and the wording of the lines below the map, depend on its size."""
        self.app.do(lambda: None)

    def paint(self, box: Box, shown: MapPicture) -> None:
        draw_map(box, shown.scene, self.viewport)
        if shown.key:
            box.row(0).fill("raised").write(1, 0, shown.key)


def _overlay_key(overlay: Overlay, power: str) -> Row:
    meanings = (
        [(VERDICT_SIGNS[role], f"bold ink on {role}"), (f" {words.format(power)}", "text")]
        for role, words in overlay.meanings.items()
    )
    return joined([[(overlay.title.format(power), "bold text")], *meanings], "   ")


class Survey(NamedTuple):
    scene: MapScene
    window: Hashable
    note: str = "z zoom  v overlay"


class Overview(Pane[Survey]):
    def __init__(self, viewport: Viewport) -> None:
        super().__init__()
        self._viewport = viewport

    def paint(self, box: Box, shown: Survey) -> None:
        box.frame("Overview", [(shown.note, "dim")])
        draw_overview(box.inset(1, 1), shown.scene, self._viewport)
