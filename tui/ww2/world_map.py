"""The world map: what a scene puts in each space, and words about one space."""

from collections import defaultdict

from engine.core.contract import Seat
from engine.core.words import listed
from engine.ww2.countries import COUNTRIES
from engine.ww2.spaces import (
    BORDERS,
    IDS,
    LAND,
    NAMES,
    SPACE,
    STARS,
    STRAITS,
    members,
    neighbours,
    space_ids,
    spaces,
    the,
)
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.presenter import Scene
from tui.ww2.map_data import largest_that_fits, load_drawing
from tui.ww2.map_painting import Marks, paint_row
from tui.ww2.names import LETTERS, TEAM_NAMES


def team_of(view: View, seat: Seat | None) -> str:
    """A spectator sees the straits as the Allies do."""
    return view.countries[seat].team if seat else "allies"


def _pieces(view: View) -> dict[str, tuple[tuple[Seat, bool], ...]]:
    found: dict[str, tuple[tuple[Seat, bool], ...]] = defaultdict(tuple)
    for seat, country in view.countries.items():
        for space in country.armies + country.navies:
            found[space] += ((seat, space not in country.unsupplied),)
    return found


def _adjacent(view: View, team: str, space: str) -> tuple[str, ...]:
    passable = spaces(*(anchor for anchor, holder in view.straits.items() if holder == team))
    return space_ids(neighbours(spaces(space), passable))


def draw_map(box: Box, scene: Scene[View]) -> None:
    drawing = load_drawing(largest_that_fits(box.width, box.height))
    box = box.centred(drawing.width, drawing.height)
    view, team = scene.view, team_of(scene.view, scene.seat)
    pieces = _pieces(view)
    # A pointless target gets its letter only once a place is being picked.
    shown = [target for target in scene.targets if scene.cursor or not target.choice.warning]
    targets = {target.place: target for target in reversed(shown)}
    beside = _adjacent(view, team, scene.cursor) if scene.cursor else ()
    marks = {}
    for space in IDS:
        target, holder = targets.get(space), view.straits.get(space)
        marks[space] = Marks(
            pieces.get(space, ()),
            target.letter if target else "",
            target is not None and not target.choice.warning,
            space == scene.cursor,
            space in beside,
            space in scene.changed,
            (holder, holder == team) if holder else None,
        )
    for y, in_row in enumerate(drawing.in_row):
        box.blit(0, y, *paint_row(box.look, drawing, y, tuple([marks[space] for space in in_row])))

    def click(x: int, y: int) -> None:
        if space := drawing.space_at(x, y):
            scene.click_place(space)

    box.on_click_at(click)


def space_name(space: str) -> str:
    return NAMES[SPACE[space]] + "★" * (STARS >> SPACE[space] & 1)


def describe_space(view: View, seat: Seat | None, space: str) -> Row:
    number, pieces = SPACE[space], _pieces(view)
    land = LAND >> number & 1
    facts = ["land" if land else "sea"]
    facts += ["a supply space"] * (STARS >> number & 1)
    facts += [f"home of {each.the}" for each in COUNTRIES if each.home == number]
    adjectives = {each.seat: each.adjective for each in COUNTRIES}
    there = [
        f"{adjectives[owner]} {'army' if land else 'navy'}" + " (out of supply)" * (not supplied)
        for owner, supplied in pieces[space]
    ]
    sentences = [", ".join([*facts, listed(there) or "empty"])]
    for strait in STRAITS:
        if strait.anchor == number:
            seas = listed(map(the, members(strait.seas)))
            holder = TEAM_NAMES[view.straits[space]]
            sentences.append(f"Controls the {strait.name}, which joins {seas} for the {holder}")
    borders = [
        [
            (space_name(other), "text"),
            *((f" {LETTERS[owner]}", f"bold {owner}") for owner, _ in pieces[other]),
            (" by strait" * (not BORDERS[number] >> SPACE[other] & 1), "dim"),
        ]
        for other in _adjacent(view, team_of(view, seat), space)
    ]
    words = f"  {'. '.join(sentences)}. Borders "
    return [(space_name(space), "bold lit"), (words, "dim"), *joined(borders, " · ")]
