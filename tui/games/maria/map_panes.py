"""The map, and the overview that frames the part of the board which the map shows."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from engine.maria.queries.threats import enemy_forces
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.games.maria.map import MapScene, Viewport, draw_map, draw_overview
from tui.games.maria.map.legend import dangers_key
from tui.games.maria.map.painting import follow_scene
from tui.games.maria.map.signs import VERDICT_SIGNS
from tui.games.maria.names import NAMES
from tui.games.maria.overlays import OVERLAYS, Overlay
from tui.screens.app import PlayerApp
from tui.widgets.menu import stepped
from tui.widgets.pane import Pane

_KEY_FROM = 30  # Rows of the window. In a lower one only an overlay's key takes a row of the map.


class MapPicture(NamedTuple):
    scene: MapScene
    key: Row
    window: Hashable


class MapPane(Pane[MapPicture]):
    """It keeps the player's scale and overlay, and the window on the board."""

    app: PlayerApp

    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()
        self.overlay: Overlay | None = None

    def next_overlay(self) -> None:
        self.overlay = stepped((None, *OVERLAYS), self.overlay, 1)

    def follow(self, scene: MapScene, power: str, subject: Hashable = None) -> None:
        """Move the window at once, so that the overview can frame it.

        The overlay and the enemies are those of the power.
        """
        if scene.selected or scene.targets or scene.cursor or scene.overlay or scene.view.battle:
            self.viewport.watching = False
        elif _shows_anothers_move(scene):
            self.viewport.watching = True
        scene = replace(scene, enemies=enemy_forces(scene.view, power))
        key = self._key(scene) if self.app.size.height >= _KEY_FROM else []
        if overlay := self.overlay:
            painted = overlay.paint(scene.view, power)
            scene = replace(scene, overlay=painted or scene.overlay)
            key = _overlay_key(overlay, NAMES[power])
        self.viewport.turn_to(subject, scene.keep_in_view)
        if size := self.size:
            rows = size.height - 1 if key and size.height > 1 else size.height
            follow_scene(self.viewport, scene, (size.width, rows))
        self.show(MapPicture(scene, key, self.viewport.shown))

    def _key(self, scene: MapScene) -> Row:
        scale = [(self.app.key_for("z"), "bold text"), (f" {self.viewport.scale} scale", "dim")]
        return joined([scale, dangers_key(scene)], "   ")

    def on_resize(self) -> None:
        """The window, and the wording of the lines below the map, depend on its size."""
        self.app.do(lambda: None)

    def paint(self, box: Box, shown: MapPicture) -> None:
        if shown.key:
            key, box = box.split_top(1)
            key.fill("panel").write(1, 0, shown.key)
        draw_map(box, shown.scene, self.viewport)


def _shows_anothers_move(scene: MapScene) -> bool:
    view = scene.view
    force = view.forces.get(scene.route[-1]) if scene.route else None
    return force is not None and view.powers[view.pieces[force.pieces[0]].power].hand is None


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
