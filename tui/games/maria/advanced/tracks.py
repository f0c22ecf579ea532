"""The three political tracks: where each marker is, what each box does, and where a card leads."""

from collections.abc import Collection, Iterator

from engine.core.words import signed
from engine.maria.advanced.view import AdvancedView
from engine.maria.politics.view import BoxView, TrackView
from engine.maria.queries.politics import Way
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, clip, first_that_fits, joined, width
from tui.games.maria.map.signs import BOX, plate
from tui.games.maria.names import LETTERS, NAMES

ROWS = 8
VICTORY = "●"
_NAME, _STEP = 7, 4
_LEFT_FAVOURS = {"saxony": "prussia", "russia": "prussia", "italy": "france"}
_KEY = f" {BOX} corps away  +1 cards  {VICTORY} victory box "


def _marks(box: BoxView) -> list[Span]:
    marks = [(LETTERS[power] + signed(change), power) for power, change in box.income.items()]
    if box.corps:
        marks.insert(0, (LETTERS[box.corps] + BOX, box.corps))
    if box.dominates:
        marks.append((LETTERS[box.dominates] + VICTORY, box.dominates))
    return marks


def _own_mark(track: TrackView, place: int) -> Span:
    """What a box adds to its milder neighbour: the effects pile up towards each end."""
    marks = _marks(track.boxes[place])
    milder = min(map(_marks, track.boxes[max(0, place - 1) : place + 2]), key=len)
    return next((mark for mark in marks if mark not in milder), marks[-1] if marks else ("", ""))


def _under(track: TrackView) -> Row:
    row: Row = []
    for place, box in enumerate(track.boxes):
        mark = _own_mark(track, place)
        if box.saxony and (not place or box.saxony != track.boxes[place - 1].saxony):
            ally = box.saxony in NAMES
            mark = (f"{LETTERS[box.saxony]} ally", box.saxony) if ally else ("neutral", "dim")
        row += [(" " * (_NAME + place * _STEP - width(row)), ""), mark]
    return row


def _ground(name: str, track: TrackView, place: int, *, colour: bool) -> str:
    calm = [at for at, box in enumerate(track.boxes) if not box.effects or box.saxony == "neutral"]
    if place in calm or not colour:
        return "text on raised"
    return plate(_LEFT_FAVOURS[name] if place < calm[0] else "austria")


def _now(track: TrackView) -> Row:
    box = track.boxes[track.at - 1]
    if box.saxony:
        return [(f"{NAMES[box.saxony]}'s ally" if box.saxony in NAMES else "neutral", "text")]
    return joined(([mark] for mark in _marks(box)), " ")


def _boxes(name: str, track: TrackView, ways: Collection[Way], *, colour: bool) -> Iterator[Span]:
    for number in range(1, len(track.boxes) + 1):
        if number == track.at:
            yield f"[{number}]", "bold bg on text"
        elif any((way.track, way.end) == (name, number) for way in ways):
            yield f"►{number} " if number > track.at else f" {number}◄", "bold ink on lit"
        elif number < track.leftmost:
            yield " × ", "dim"
        else:
            yield f" {number} ", _ground(name, track, number - 1, colour=colour)


def tracks_strip(view: AdvancedView, ways: Collection[Way], room: int, *, colour: bool) -> Row:
    """Every box of the three tracks, on one line."""

    def strip(letters: int | None, *, tight: bool) -> Row:
        return joined(
            [(f"{track.name[:letters]} ", "bold text")]
            + [
                (f"{text.strip()} ".replace("] ", "]") if tight else text, style)
                for text, style in _boxes(name, track, ways, colour=colour)
            ]
            for name, track in view.tracks.items()
        )

    return first_that_fits(
        room, strip(None, tight=False), strip(None, tight=True), strip(3, tight=True)
    )


def track_rows(
    view: AdvancedView, room: int, ways: Collection[Way] = (), *, colour: bool = True
) -> list[Row]:
    rows = []
    for name, track in view.tracks.items():
        row: Row = [(track.name.ljust(_NAME), "bold text")]
        for box in _boxes(name, track, ways, colour=colour):
            row += [box, (" ", "")]
        rows += [first_that_fits(room, row + _now(track), row[:-1]), clip(_under(track), room)]
    return rows


def draw_politics(box: Box, view: AdvancedView, ways: Collection[Way]) -> None:
    inside = box.frame("Politics", [("effects add up outward", "dim")])
    inside = box.part(2, 1, inside.width + 1, inside.height)
    inside.write_rows(track_rows(view, inside.width, ways, colour=box.look.colour))
    box.caption(box.height - 1, [(_KEY, "dim")])


def tracks_line(view: AdvancedView, letters: int | None = None) -> Row:
    return joined(
        (
            [(f"{track.name[:letters]} ", "dim"), (str(track.at), "bold text")]
            for track in view.tracks.values()
        ),
        " ",
    )


def boxes_in_words(view: AdvancedView) -> list[Row]:
    rows: list[Row] = []
    for track in view.tracks.values():
        rows += [[], [(track.name, "bold lit")]]
        for number, box in enumerate(track.boxes, 1):
            here = number == track.at
            lead = f" [{number}] " if here else f"  {number}  "
            words = "; ".join(box.effects) or "No effect"
            rows.append([(lead + words, "bold text" if here else "dim")])
    return rows
