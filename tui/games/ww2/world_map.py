"""The world map: what a scene puts in each space, and words about one space."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from engine.core.contract import Seat
from engine.core.words import listed
from engine.ww2.countries import BY_SEAT
from engine.ww2.queries import adjacent, printed_stars, share_a_border
from engine.ww2.spaces import (
    IDS,
    LAND,
    NAMES,
    SPACE,
    STRAITS,
    members,
    the,
)
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.games.ww2.map_fitting import fitted
from tui.games.ww2.map_painting import Standing, paint_row, shared_marks
from tui.games.ww2.names import AIR, PIECE_LETTERS, TEAM_NAMES, colour
from tui.play.drafts.placing import Target


@dataclass(frozen=True, slots=True)
class WorldScene:
    view: View
    seat: Seat | None = None  # Whose team's straits are open.
    changed: frozenset[str] = frozenset()
    cursor: str | None = None
    targets: tuple[Target, ...] = ()


def team_of(view: View, seat: Seat | None) -> str:
    """A spectator sees the straits as the Allies do."""
    return view.countries[seat].team if seat else "allies"


def _pieces(view: View) -> dict[str, tuple[Standing, ...]]:
    found: dict[str, tuple[Standing, ...]] = defaultdict(tuple)
    for owner, forces in view.forces.items():
        for space in forces.armies + forces.navies:
            supplied = space not in forces.unsupplied
            found[space] += (Standing(owner, supplied, space in forces.air_forces),)
    return found


def draw_map(
    box: Box, scene: WorldScene, click_place: Callable[[str], object] | None = None
) -> None:
    drawing = fitted(box.width, box.height, printed_stars(scene.view.edition))
    box = box.centred(drawing.width, drawing.height)
    view, team = scene.view, team_of(scene.view, scene.seat)
    pieces = _pieces(view)
    # A pointless target gets its letter only once a place is being picked.
    shown = [target for target in scene.targets if scene.cursor or not target.choice.warning]
    targets = {target.place: target for target in reversed(shown)}
    beside = adjacent(view, team, scene.cursor) if scene.cursor else ()
    marks = {}
    for space in IDS:
        target, holder = targets.get(space), view.straits.get(space)
        marks[space] = shared_marks(
            pieces.get(space, ()),
            target.letter if target else "",
            target is not None and not target.choice.warning,
            space == scene.cursor,
            space in beside,
            space in scene.changed,
            (holder, holder == team) if holder else None,
            space in view.supply_spaces,
        )
    for y, in_row in enumerate(drawing.in_row):
        box.blit(0, y, *paint_row(box.look, drawing, y, tuple([marks[space] for space in in_row])))

    def click(x: int, y: int) -> None:
        if click_place and (space := drawing.space_at(x, y)):
            click_place(space)

    box.on_click_at(click)


def space_name(space: str, view: View) -> str:
    """With its star, if cards have left it one."""
    return NAMES[SPACE[space]] + ("★" if space in view.supply_spaces else "")


def space_facts(view: View, space: str) -> str:
    """What it is and who stands there."""
    number, pieces = SPACE[space], _pieces(view)
    land = LAND >> number & 1
    facts = ["land" if land else "sea"]
    if space in view.supply_spaces:
        facts.append("a supply space")
    facts += [
        f"home of {BY_SEAT[owner].the}" for owner, each in view.forces.items() if each.home == space
    ]
    there = [
        f"{BY_SEAT[owner].adjective} {'army' if land else 'navy'}"
        + (" with an air force" if air else "")
        + ("" if supplied else " (out of supply)")
        for owner, supplied, air in pieces[space]
    ]
    sentences = [", ".join([*facts, listed(there) or "empty"])]
    for strait in STRAITS:
        if strait.anchor == number:
            seas = listed(map(the, members(strait.seas)))
            holder = TEAM_NAMES[view.straits[space]]
            sentences.append(f"Controls the {strait.name}, which joins {seas} for the {holder}")
    return f"{'. '.join(sentences)}."


def describe_space(view: View, seat: Seat | None, space: str) -> Row:
    number, pieces = SPACE[space], _pieces(view)
    by_passage = " through Turkey" if LAND >> number & 1 else " by strait"
    borders = [
        [
            (space_name(other, view), "text"),
            *(
                (f" {PIECE_LETTERS[owner]}{AIR if air else ''}", f"bold {colour(owner)}")
                for owner, _, air in pieces[other]
            ),
            ("" if share_a_border(view, space, other) else by_passage, "dim"),
        ]
        for other in adjacent(view, team_of(view, seat), space)
    ]
    words = f"  {space_facts(view, space)} Borders "
    return [(space_name(space, view), "bold lit"), (words, "dim"), *joined(borders, " · ")]
