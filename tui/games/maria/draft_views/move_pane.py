"""What a move would bring about, before it is made."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.core.words import capital
from engine.maria.queries.ideas import Idea, Purpose
from engine.maria.queries.relations import enemies
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined, width, wrap
from tui.games.maria.draft_views.placing import Aiming
from tui.games.maria.names import NAMES, card_span, pieces_named, town, towns
from tui.games.maria.option_rows import draw_numbered
from tui.games.maria.reports import (
    Point,
    attack_points,
    danger_points,
    gains,
    outlook_points,
    path_row,
    supply_points,
    threat_points,
    train_points,
)
from tui.play.drafts.maria.routing import RouteDraft

_ROUTES_SHOWN = 3
_IDEAS_SHOWN = 3  # At least, if there are so many.
_ROWS_OVER_THE_MAP = 3
_PURPOSES = {
    Purpose.CONQUER: ("✓ takes", "good"),
    Purpose.TAKE_TRAIN: ("✓ takes", "good"),
    Purpose.PROVISION: ("✓ takes", "good"),
    Purpose.SUPPLY: ("✓ supplies", "good"),
    Purpose.PROTECT: ("✓ protects", "good"),
    Purpose.ATTACK: ("attacks", "warn"),
    Purpose.MARK: ("? on", "warn"),
}


def _points(moving: RouteDraft, most: int | None = None) -> list[Point]:
    view, outlook = moving.view, moving.planned
    points, route = outlook_points(view, outlook), outlook.route
    piece, end = view.pieces[route.piece], route.path[-1]
    fortress = None if end in route.conquers else view.fortresses.get(end)
    if piece.rank and fortress and fortress.controller in enemies(view, piece.power):
        long = f"{town(moving.view, end)} can fall only when he leaves it"
        points.append(
            Point([(long, "dim")], [(f"{town(moving.view, end)} does not fall yet", "dim")])
        )
    return threat_points(moving, route) + points + danger_points(moving, outlook, most)


def _packed(parts: Iterable[Row], room: int) -> list[Row]:
    """A part begins a new row, unless it fits whole behind the one before."""
    groups: list[Row] = []
    for part in filter(None, parts):
        if groups and width(both := joined([groups[-1], part])) <= room:
            groups[-1] = both
        else:
            groups.append(part)
    return [row for group in groups for row in wrap(group, room, 2)]


def _ever_shorter(moving: RouteDraft, room: int, lead: Row) -> Iterator[list[Row]]:
    points = _points(moving)
    yield _packed([lead, *(point.long for point in points)], room)
    yield _packed([lead, *(point.short for point in points)], room)
    yield wrap(joined([lead, *(point.short for point in points)]), room)
    for most in range(len(moving.exposed_after(moving.planned.route)) or 1, 0, -1):
        shorts = [point.short for point in _points(moving, most)]
        yield wrap(joined(shorts), room)


def _fitted(moving: RouteDraft, room: int, height: int, lead: Row) -> list[Row]:
    """The fullest wording that fits, or else the shortest."""
    for rows in _ever_shorter(moving, room, lead):
        if len(rows) <= height:
            break
    return rows


def outlook_line(shown: Aiming[RouteDraft], room: int) -> Row:
    """Each of its rows is filled up with spaces, so that it wraps where it should."""
    moving = shown.draft
    if moving.piece is None:
        return joined(point.short for point in _left_behind(moving))
    if moving.aim:
        between = " › ".join(town(moving.view, each) for each in moving.planned.route.path[1:-1])
        via = [("via ", "dim"), (between, "text")] if between else []
        rows = _fitted(moving, room, _ROWS_OVER_THE_MAP, via)
    else:
        route = moving.planned.route
        points = outlook_points(moving.view, moving.planned)
        if attackers := moving.attackers_after(route):
            points += attack_points(moving.view, route.piece, attackers)
        points += train_points(moving, route)
        rows = _packed([[("If not moved:", "dim")], *(point.short for point in points)], room)
        rows.append(_tip(shown, room) if shown.page.gives_tips else [])
    return [span for row in rows if row for span in (*row, (" " * (room - width(row) or 1), ""))]


def _tip(shown: Aiming[RouteDraft], room: int) -> Row:
    """As many suggestions as fit one row."""
    best = [[*shown.target_row(city)[1:3], *note] for city, note in _prospects(shown.draft).items()]
    tips = ([("Try ", "dim"), *joined(best[:count])] for count in range(len(best), 0, -1))
    return first_that_fits(room, *tips) if best else []


def _left_behind(moving: RouteDraft) -> list[Point]:
    """What is to come, once nothing more can move."""
    view = moving.view
    warnings = ([(f"! {capital(each)}", "bold warn")] for each in moving.warnings)
    points = [Point(row, row) for row in warnings]
    for name, piece in view.pieces.items():
        if view.powers[piece.power].seat == moving.seat and piece.city and piece.supply:
            (point,) = supply_points(view, {name: piece.supply}, name)
            lead = (f"{piece.name} ", "text")
            points.append(Point([lead, *point.long], [lead, *point.short]))
    return points


def _elided(moving: RouteDraft, path: tuple[str, ...]) -> Iterator[Row]:
    """With ever more left out. The towns that fewest other routes pass are the last to go."""
    others = [each.path for each in moving.alternatives if each.path != path]
    between = sorted(range(1, len(path) - 1), key=lambda at: sum(path[at] in it for it in others))
    end = len(path) - 1
    needed = [*between[:1], end, *between[1:]] if others else [end, 0, *between]
    for count in range(len(needed), 0, -1):
        first = 1 if others else 0  # They all begin alike.
        names = (
            town(moving.view, path[at]) if at in needed[:count] else "…"
            for at in range(first, len(path))
        )
        yield [(" › ".join(name for name, _ in groupby(names)), "text")]


def _draw_routes(box: Box, moving: RouteDraft) -> int:
    """Says how many rows it has used."""
    every = [moving.outlook_of(route.path).route for route in moving.alternatives]
    if len(every) == 1:
        rows = wrap(path_row(moving.view, every[0]), box.width, 2)
        if len(rows) > box.height:
            rows = [first_that_fits(box.width, *_elided(moving, every[0].path))]
        box.write_rows(rows)
        return len(rows)

    def wordings(index: int) -> list[Row]:
        route = every[index]
        ways = path_row(moving.view, route), *_elided(moving, route.path)
        return [joined([way, gains(moving.view, route)]) for way in ways]

    draw_numbered(box, len(every), moving.alternative, wordings, moving.choose_route)
    return min(len(every), box.height)


def _subjects(moving: RouteDraft, idea: Idea) -> str:
    if idea.purpose is Purpose.PROVISION:
        return card_span(idea.subjects[0])[0]
    are_pieces = idea.subjects[0] in moving.view.pieces
    return (pieces_named if are_pieces else towns)(moving.view, idea.subjects)


def _prospects(moving: RouteDraft) -> dict[str, Row]:
    """A city for each different thing that the move could achieve."""
    notes: dict[str, Row] = {}
    for idea in moving.ideas:
        (verb, style), names = _PURPOSES[idea.purpose], _subjects(moving, idea)
        if idea.city not in notes and (threat := moving.threat_after(moving.routes[idea.city][0])):
            notes[idea.city] = [(f"! {NAMES[threat.power]} could win", "bold bad")]
        notes[idea.city] = joined([notes.get(idea.city, []), [(f"{verb} {names}", style)]])
    return notes


def draw(box: Box, shown: Aiming[RouteDraft]) -> None:
    moving = shown.draft
    if moving.piece is None:
        inside = box.frame("Move")
        done: Row = [("Every piece has moved. Battles and conquests come next.", "text")]
        inside.write_rows(
            _packed([done, *(each.long for each in _left_behind(moving))], inside.width)
        )
        return
    name = capital(pieces_named(moving.view, moving.movers))
    title = f"{name} to {town(moving.view, moving.aim)}" if moving.aim else f"{name}, if not moved"
    note = [("force march", "main_road")] if moving.forced else []
    inside = box.frame(title, note, style="lit" if moving.aim else "line")
    if moving.aim:
        rows = _fitted(moving, inside.width, inside.height - 1, [])
        spare = max(1, min(_ROUTES_SHOWN, inside.height - len(rows)))
        y = _draw_routes(inside.part(0, 0, None, spare), moving)
        inside.write_rows(rows, y + 1 if y + len(rows) < inside.height else y)
        return
    prospects = _prospects(moving)
    rows = _fitted(moving, inside.width, inside.height - 1 - min(len(prospects), _IDEAS_SHOWN), [])
    inside.write_rows(rows)
    below = inside.part(0, len(rows))
    words = "Worth a look:" if prospects else "Press the letter of a city to see its route."
    if 0 < below.height - 1 < len(prospects):
        words = f"Worth a look ({below.height - 1} of {len(prospects)}):"
    below.write(0, 0, [(words, "dim")])
    shown.draw_targets(below.part(0, 1), prospects)
