"""What a move would bring about, before it is made."""

from functools import partial

from engine.core.words import capital
from engine.maria.queries.relations import enemies
from engine.maria.queries.routes import Route
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined, width, wrap
from tui.games.maria.draft_views.placing import Aiming
from tui.games.maria.names import pieces_named, town
from tui.games.maria.reports import (
    Point,
    gains,
    guard_points,
    outlook_points,
    path_row,
    supply_points,
)
from tui.play.drafts.maria.routing import RouteDraft
from tui.widgets.menu import first_visible, number_chip

_ROUTES_SHOWN = 3


def _points(moving: RouteDraft) -> list[Point]:
    view, outlook = moving.view, moving.planned
    points, end = outlook_points(view, outlook), outlook.route.path[-1]
    after = moving.view_after(outlook.route.run)
    points += guard_points(view, after, outlook.route, moving.threats)
    piece, fortress = view.pieces[outlook.route.piece], after.fortresses.get(end)
    if piece.rank and fortress and fortress.controller in enemies(view, piece.power):
        words = f"{town(end)} can fall only when he leaves it"
        points.append(Point([(words, "dim")], [(words, "dim")] if len(points) < 3 else []))
    return points


def outlook_line(shown: Aiming[RouteDraft], room: int) -> Row:
    """It may be longer than the room, but only when the short wording is."""
    moving = shown.draft
    if moving.piece is None:
        return joined(point.short for point in _left_behind(moving))
    points, lead = _points(moving), [] if moving.aim else [("If it stays:", "dim")]
    if lead and moving.view.pieces[moving.piece].rank:
        lead = [("If he stays:", "dim")]
    if between := moving.planned.route.path[1:-1]:
        lead = [("via ", "dim"), (" › ".join(map(town, between)), "text")]
    tips = _tips(shown) if moving.aim is None and shown.page.gives_tips else [[]]
    long = joined([lead, *(point.long for point in points)])
    short = joined([lead, *(point.short for point in points)])
    wordings = [joined([words, tip]) for tip in tips for words in (long, short)]
    return next((each for each in wordings if width(each) <= room), wordings[-1])


def _tips(shown: Aiming[RouteDraft]) -> list[Row]:
    """The best two suggestions, and the best one alone."""
    best = [
        [*shown.target_row(city)[1:3], *note]
        for city, note in list(_prospects(shown.draft).items())[:2]
    ]
    return [[("Try ", "dim"), *joined(best[:count])] if best else [] for count in (2, 1)]


def _left_behind(moving: RouteDraft) -> list[Point]:
    """The supply of each general, once nothing more can move."""
    view, points = moving.view, []
    for name, piece in view.pieces.items():
        if view.powers[piece.power].seat == moving.seat and piece.city and piece.supply != 0:
            (point,) = supply_points(view, {name: piece.supply}, name)
            lead = (f"{piece.name} ", "text")
            points.append(Point([lead, *point.long], [lead, *point.short]))
    return points


def _draw_routes(box: Box, moving: RouteDraft) -> int:
    every = [moving.outlook_of(route.path).route for route in moving.alternatives]
    if len(every) == 1:
        rows = wrap(path_row(every[0]), box.width, 2)
        box.write_rows(rows)
        return len(rows)
    first = first_visible(moving.alternative, len(every), _ROUTES_SHOWN)
    for y, route in enumerate(every[first : first + _ROUTES_SHOWN]):
        here = first + y == moving.alternative
        line = box.row(y).fill("raised" if here else "bg")
        x = line.write(0, 0, [("►" if here else " ", "lit"), number_chip(first + y), (" ", "")])
        via = [(" › ".join(map(town, route.path[1:])), "text")]
        wordings = joined([path_row(route), gains(route)]), joined([via, gains(route)]), via
        line.write(x, 0, first_that_fits(line.width - x, *wordings))
        line.on_click(partial(moving.choose_route, first + y))
    return min(len(every), _ROUTES_SHOWN)


def _resupplied(moving: RouteDraft, route: Route) -> list[str]:
    prices, pieces = moving.outlook_of(route.path).supply, moving.view.pieces
    return [name for name, price in prices.items() if price == 0 != pieces[name].supply]


def _prospects(moving: RouteDraft) -> dict[str, Row]:
    """The cities in reach whose route wins something, the richest first."""
    best = {each.place: moving.routes[each.place][0] for each in moving.targets}
    pieces = moving.view.pieces
    if moving.piece and not pieces[moving.piece].rank:
        helped = {city: _resupplied(moving, route) for city, route in best.items()}
        return {
            city: [(f"✓ supplies {pieces_named(moving.view, helped[city])}", "good")]
            for city in sorted(filter(helped.get, helped), key=lambda city: -len(helped[city]))
        }
    ranked = sorted(best, key=lambda city: -len(best[city].conquers + best[city].takes))
    return {city: row for city in ranked if (row := gains(best[city]))}


def draw(box: Box, shown: Aiming[RouteDraft]) -> None:
    moving = shown.draft
    if moving.piece is None:
        inside = box.frame("Move")
        done: Row = [("Every piece has moved. Battles and conquests come next.", "text")]
        inside.write_rows([done, *(point.long for point in _left_behind(moving))])
        return
    name = capital(moving.view.pieces[moving.piece].name)
    title = f"{name} to {town(moving.aim)}" if moving.aim else f"{name}, if not moved"
    note = [("force march", "main_road")] if moving.forced else []
    inside = box.frame(title, note, style="lit" if moving.aim else "line")
    y = _draw_routes(inside, moving) if moving.aim else 0
    rows = [row for point in _points(moving) for row in wrap(point.long, inside.width, 2)]
    if moving.aim and y + len(rows) < inside.height:
        y += 1
    inside.write_rows(rows, y)
    if moving.aim is None:
        below = inside.part(0, len(rows) + 1)
        prospects = _prospects(moving)
        words = "Worth a look:" if prospects else "Press the letter of a city to see its route."
        below.write(0, 0, [(words, "dim")])
        shown.draw_targets(below.part(0, 1), prospects)
