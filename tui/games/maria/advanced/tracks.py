"""The three political tracks in words: what each marker does now, and one box further."""

from collections.abc import Collection, Iterable

from engine.core.words import listed
from engine.maria.advanced.view import AdvancedView
from engine.maria.queries.diplomacy import Marker
from engine.maria.queries.politics import Way
from tui.drawing.text import Row, first_that_fits, joined, width, wrap

NO_FURTHER = "cannot go"
_INDENT = 2


def _ends(marker: Marker, ways: Collection[Way]) -> list[int]:
    return [way.end for way in ways if way.track == marker.track and way.end != marker.at]


def _place(marker: Marker, ways: Collection[Way]) -> Row:
    name = marker.name, "bold lit" if _ends(marker, ways) else "bold text"
    return [name, (f" {marker.at}/{marker.boxes}", "dim")]


def _further(marker: Marker, ways: Collection[Way]) -> list[Row]:
    ends, steps = _ends(marker, ways), (("◄ ", marker.left, -1), ("► ", marker.right, 1))
    return [
        [(arrow, "lit"), (words or NO_FURTHER, "lit" if marker.at + step in ends else "dim")]
        for arrow, words, step in steps
    ]


def marker_rows(marker: Marker, ways: Collection[Way], room: int) -> list[Row]:
    """As few rows as will do. What the selected card would bring about is lit."""
    now: Row = [*_place(marker, ways), (f" {marker.now}", "text")]
    further = _further(marker, ways)
    if width(whole := joined([now, *further], " ")) <= room:
        return [whole]
    if width(both := joined(further)) <= room - _INDENT:
        further = [both]
    further = [[(" " * _INDENT, ""), *each] for each in further]
    return wrap(now, room, _INDENT) + [
        row for each in further for row in wrap(each, room, 2 * _INDENT)
    ]


def destinations(markers: Iterable[Marker], ways: Collection[Way]) -> Row:
    """Where the selected card could take the markers."""
    moved = ((each.name, ends) for each in markers if (ends := _ends(each, ways)))
    return joined([(f"{name} → {listed(map(str, ends), 'or')}", "lit")] for name, ends in moved)


def markers_line(markers: Collection[Marker], ways: Collection[Way], room: int) -> Row:
    bare = [_place(each, ways) for each in markers]
    told = [[*_place(each, ways), (f" {each.now}", "text")] for each in markers]
    return first_that_fits(room, joined(told), joined(told, " "), joined(bare))


def boxes_in_words(view: AdvancedView) -> list[Row]:
    rows: list[Row] = []
    for track in view.tracks.values():
        rows += [[], [(f"Every box of the {track.name} track", "bold lit")]]
        for number, box in enumerate(track.boxes, 1):
            here = number == track.at
            lead = f" [{number}] " if here else f"  {number}  "
            words = "; ".join(box.effects) or "No effect"
            rows.append([(lead + words, "bold text" if here else "dim")])
    return rows
