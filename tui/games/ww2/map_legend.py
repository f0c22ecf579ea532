"""The rows under the world map: the signs that it shows now, in words, the weightiest first."""

from collections.abc import Iterable, Iterator

from engine.core.words import listed
from engine.ww2.countries import BY_SEAT
from engine.ww2.map_queries import Change
from engine.ww2.spaces import IDS, NAMES, SPACE
from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, joined, width
from tui.games.ww2.map_data import SIZES, Drawing, largest_that_fits
from tui.games.ww2.map_facts import (
    BARREN,
    CROSSING,
    HOME,
    REDRAWN,
    STAR,
    MapFacts,
    pieces_at,
)
from tui.games.ww2.map_painting import CHANGED, LOST, SIGN_STYLES, plate
from tui.games.ww2.names import AIR, CODES, SHORT_NAMES, colour
from tui.games.ww2.world_map import WorldScene, supply_on_show

_SPARE_FOR_EACH_ROW = 1, 5, 10
_GAP = "  "


def legend_height(columns: int, rows: int) -> int:
    """It never costs the map its drawing, and depends on nothing that changes in play."""
    spare = rows - SIZES[largest_that_fits(columns, rows)][1]
    return sum(spare >= needed for needed in _SPARE_FOR_EACH_ROW)


def legend_rows(scene: WorldScene, facts: MapFacts, drawing: Drawing, box: Box) -> list[Row]:
    """Facts that find no room are counted. What only explains a sign fills the room left."""
    told = [
        *_supply(scene, facts),
        *_losses(scene),
        *_stars(facts),
        *_cards(facts),
        *_borders(facts),
    ]
    told = [clip(each, box.width - len("  roam for 9 more")) for each in told]
    for count in range(len(told), -1, -1):
        more: list[Row] = [[(f"roam for {len(told) - count} more", "dim")]] if told[count:] else []
        if len(_packed(parts := told[:count] + more, box.width)) <= box.height:
            break
    for usual in (*_crowds(facts, drawing), *_usual(scene, facts)):
        if len(_packed([*parts, usual], box.width)) <= box.height:
            parts.append(usual)
    return _packed(parts, box.width)


def _packed(parts: list[Row], columns: int) -> list[Row]:
    rows: list[Row] = []
    for part in parts:
        if rows and width(rows[-1]) + len(_GAP) + width(part) <= columns:
            rows[-1] = joined([rows[-1], part], _GAP)
        else:
            rows.append(part)
    return rows


def _sign(sign: str, words: str, style: str = "text") -> Row:
    return [(sign, SIGN_STYLES.get(sign, "bold text")), (f" {words}", style)]


def _name(space: str) -> str:
    return NAMES[SPACE[space]]


def _names(spaces: Iterable[str]) -> str:
    return ", ".join(map(_name, spaces))


def _who(countries: Iterable[str]) -> str:
    return listed(SHORT_NAMES[each] for each in countries)


def _supply(scene: WorldScene, facts: MapFacts) -> Iterator[Row]:
    if supply := supply_on_show(scene, facts):
        owner, line = supply
        if line.path[1:]:
            words = f"from {_name(line.path[-1])}{STAR}"
            yield [(f"{CODES[owner]} supply", plate("line", sea=False)), (f" {words}", "text")]
        if line.cut_by:
            where = pieces_at(line.cut_by, owner, "or")
            yield [("cut by losing", plate("weak", sea=False)), (f" {where}", "text")]


def _losses(scene: WorldScene) -> Iterator[Row]:
    if scene.lost:
        who = "lost" if scene.pointed else "your side lost"
        yield _sign(LOST, f"{who}: {_names(each for each in IDS if each in scene.lost)}")


def _stars(facts: MapFacts) -> Iterator[Row]:
    if facts.seat and facts.view.countries[facts.seat].home_occupied:
        yield _sign(BARREN, "no star pays you: an enemy holds your home")
    elif barren := [space for space in IDS if facts.star(space) == BARREN]:
        yield _sign(BARREN, f"pays {'you ' if facts.seat else ''}nothing: {_names(barren)}")


def _cards(facts: MapFacts) -> Iterator[Row]:
    for owner, forces in facts.view.forces.items():
        if forces.home != IDS[BY_SEAT[owner].home]:
            yield _sign(HOME, f"{BY_SEAT[owner].adjective} home: {_name(forces.home)}")
    if crossings := [each.spaces for each in facts.changes if each.kind is Change.CROSSING]:
        pairs = ", ".join("–".join(map(_name, pair)) for pair in crossings)
        yield _sign(CROSSING, f"Axis may cross: {pairs}")
    for change in facts.changes:
        stars = [space for space in change.spaces if facts.star(space) == STAR]
        if stars and change.kind in (Change.NO_STAR, Change.NEW_STAR):
            pays = "nothing to" if change.kind is Change.NO_STAR else "only"
            yield _sign(STAR, f"{_names(stars)} pays {pays} {_who(change.countries)}")


def _borders(facts: MapFacts) -> Iterator[Row]:
    for words, wanted in (("also adjacent", True), ("not adjacent", False)):
        pairs = [
            f"{NAMES[a]}–{NAMES[b]}" for a, b, is_border in facts.redrawn if is_border is wanted
        ]
        if pairs:
            yield _sign(REDRAWN, f"{words}: {', '.join(pairs)}")


def _crowds(facts: MapFacts, drawing: Drawing) -> Iterator[Row]:
    """Where the map may have room only for initials."""
    for space, shape in drawing.shapes.items():
        codes = [
            (f" {CODES[it.country]}{it.flags}", colour(it.country)) for it in facts.pieces[space]
        ]
        if width(codes) - len(codes) > shape.tray_width:
            yield [(f"{_name(space)}:", "dim"), *codes]


def _usual(scene: WorldScene, facts: MapFacts) -> Iterator[Row]:
    pieces = [piece for there in facts.pieces.values() for piece in there]
    meanings = {
        "!": "out of supply" if not all(piece.supplied for piece in pieces) else "",
        AIR: "air force" if any(piece.air for piece in pieces) else "",
        CHANGED: "changed" if scene.changed else "",
        STAR: "supply, 2 points a round",
        "↔": "strait open to you" if facts.seat else "strait open to the Allies",
        "×": "strait closed",
    }
    return (_sign(sign, words, "dim") for sign, words in meanings.items() if words)
