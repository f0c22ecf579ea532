"""The world map: what a scene puts in each space."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.contract import Seat
from engine.ww2.map_queries import SupplyLine
from engine.ww2.queries import adjacent
from engine.ww2.spaces import IDS
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.games.ww2.map_facts import MapFacts, facts_for
from tui.games.ww2.map_fitting import fitted
from tui.games.ww2.map_painting import paint_row, shared_marks
from tui.play.drafts.placing import Target


@dataclass(frozen=True, slots=True)
class WorldScene:
    view: View
    seat: Seat | None = None  # Whose team's straits are open, and for whom stars are struck.
    changed: frozenset[str] = frozenset()
    cursor: str | None = None
    targets: tuple[Target, ...] = ()
    lost: frozenset[str] = frozenset()
    pointed: tuple[str, ...] = ()  # The places of a hint or a moment, in place of a cursor.
    covered: int = 0  # The rows at its foot that lie beyond the box, under another pane.
    indent: int = 0  # The columns that its legend leaves to the code of the deal.


def supply_on_show(scene: WorldScene, facts: MapFacts) -> tuple[str, SupplyLine] | None:
    """With its owner."""
    return next(iter(facts.supply(scene.cursor).items()), None) if scene.cursor else None


def draw_map(
    box: Box, scene: WorldScene, click_place: Callable[[str], object] | None = None
) -> None:
    facts = facts_for(scene.view, scene.seat)
    drawing = fitted(box.width, box.height + scene.covered, facts.printed)
    box = box.centred(drawing.width, drawing.height - scene.covered)
    # A pointless target gets its letter only once a place is being picked.
    shown = [target for target in scene.targets if scene.cursor or not target.choice.warning]
    targets = {target.place: target for target in reversed(shown)}
    beside = adjacent(scene.view, facts.team, scene.cursor) if scene.cursor else ()
    links = {}
    if supply := supply_on_show(scene, facts):
        links = dict.fromkeys(supply[1].path, "line") | {at: "weak" for _, at in supply[1].cut_by}
    marks = {}
    for space in IDS:
        target, holder = targets.get(space), scene.view.straits.get(space)
        marks[space] = shared_marks(
            facts.pieces[space],
            (target.letter or "·") if target else "",
            target is not None and not target.choice.warning,
            space == scene.cursor or space in scene.pointed,
            space in beside,
            space in scene.changed,
            space in scene.lost,
            (holder, holder == facts.team) if holder else None,
            facts.star(space),
            facts.signs[space],
            links.get(space, ""),
        )
    for y, in_row in enumerate(drawing.in_row):
        box.blit(0, y, *paint_row(box.look, drawing, y, tuple([marks[space] for space in in_row])))

    def click(x: int, y: int) -> None:
        if click_place and (space := drawing.space_at(x, y)):
            click_place(space)

    box.on_click_at(click)
