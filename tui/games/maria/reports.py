"""Places and the outlook of a move, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.core.words import counted
from engine.maria.atlas import TERRITORIES, TOWNS
from engine.maria.queries.overlays import Threat
from engine.maria.queries.progress import falling
from engine.maria.queries.routes import Fight, Outlook, Route
from engine.maria.view import View
from tui.drawing.text import Row, joined
from tui.games.maria.map import suit_span
from tui.games.maria.names import NAMES, pieces_named, strength, suit_at, town, towns


class Point(NamedTuple):
    """One thing that a move would bring about."""

    long: Row
    short: Row


def _point(style: str, long: str, short: str = "") -> Point:
    return Point([(long, style)], [(short or long, style)])


def describe_city(view: View, city: str) -> Row:
    here, facts = TOWNS[city], []
    if force := view.forces.get(city):
        troops = f" ({strength(force)})" if view.pieces[force.pieces[0]].rank else ""
        facts.append(pieces_named(view, force.pieces) + troops)
    if city in view.hussars:
        facts.append("a hussar")
    land = f"in {TERRITORIES[here.territory].name}"
    if fortress := view.fortresses.get(city):
        guards = pieces_named(view, fortress.protectors)
        held = f"{here.fortress} fortress {land}, held by {NAMES[fortress.controller]}"
        facts.append(f"{held}, {f'protected by {guards}' if guards else 'unprotected'}")
        if fortress.question:
            facts.append(f"question mark of {NAMES[fortress.question]}")
    else:
        facts.append(f"{'town' if here.fortress == 'none' else 'neutral fortress'} {land}")
    return [(f"{here.name} ", "bold lit"), suit_at(city), (f"  {'; '.join(facts)}.", "text")]


def path_row(route: Route) -> Row:
    return joined(([(town(city), "text")] for city in route.path), " › ")


def gains(route: Route) -> Row:
    """What sets one route apart from another."""
    parts = [
        [(f"✓ takes {towns(route.conquers)}", "good")] if route.conquers else [],
        [(f"✓ takes {counted(len(route.takes), 'train')}", "good")] if route.takes else [],
        [(f"? {towns(route.marks)} (protected)", "warn")] if route.marks else [],
        [(f"clears {counted(len(route.clears), 'hussar')}", "text")] if route.clears else [],
    ]
    return joined(parts)


def _fight(view: View, fight: Fight) -> Point:
    names, troops = pieces_named(view, fight.generals), strength(view.forces[fight.city])
    points = (view.powers[fight.own_power].suit_totals or {}).get(fight.own_suit, "")
    ours, theirs = [suit_span(fight.own_suit), (str(points), "text")], suit_span(fight.their_suit)
    men = f"{troops} troop{'s' * (troops != '1')}"
    long: Row = [(f"! must attack {names} ({men}): ", "warn"), ("your ", "text"), *ours]
    short: Row = [(f"! attacks {view.pieces[fight.generals[0]].name} ({men}): ", "warn")]
    short += [("your ", "text"), *ours]
    return Point([*long, (" against ", "text"), theirs], [*short, (" against ", "text"), theirs])


def _remedy(view: View, general: str, mover: str | None) -> str:
    power = view.pieces[general].power
    trains = (each for name, each in view.pieces.items() if not each.rank and name != mover)
    may_follow = any(each.power == power and each.city and not each.moved for each in trains)
    return ", unless a train comes nearer" if may_follow else ""


def supply_points(view: View, prices: Mapping[str, int | None], mover: str | None) -> list[Point]:
    """The mover's supply, and every other general's that would change."""
    points = []
    for general, price in prices.items():
        if general != mover and price == view.pieces[general].supply:
            continue
        who = "" if general == mover else f"{view.pieces[general].name} "
        if price is None:
            short = f"! {who}out of supply"
            points.append(_point("bold bad", short + _remedy(view, general, mover), short))
        elif price:
            long = f"! {who}supplied past a hussar, for {counted(price, 'point')}"
            points.append(_point("warn", long, f"! {who}supply costs {price}"))
        else:
            points.append(_point("good", f"✓ {who}in supply"))
    return points


def outlook_points(view: View, outlook: Outlook) -> list[Point]:
    route, points = outlook.route, supply_points(view, outlook.supply, outlook.route.piece)
    if not view.pieces[route.piece].rank:
        cut_off = [name for name, price in outlook.supply.items() if price is None]
        if still := [name for name in cut_off if view.pieces[name].supply is None]:
            points.append(_point("bold bad", f"! {pieces_named(view, still)} out of supply"))
        points = points or [_point("dim", "supply is unchanged")]
    if route.conquers:
        points.append(_point("bold good", f"✓ conquers {towns(route.conquers)}"))
    if route.takes:
        trains = pieces_named(view, route.takes)
        points.append(_point("bold good", f"✓ eliminates {trains}", "✓ takes a train"))
    for city in route.marks:
        guards = pieces_named(view, view.fortresses[city].protectors)
        short = f"? {town(city)} is protected"
        points.append(_point("warn", f"{short} by {guards}", short))
    points += [_fight(view, fight) for fight in outlook.fights]
    if route.clears:
        long = f"clears the hussar from {towns(route.clears)}"
        points.append(_point("text", long, "clears a hussar"))
    if outlook.joins and route.run:
        name = view.pieces[outlook.joins].name
        points.append(_point("text", f"joins {name}, and neither moves again", f"joins {name}"))
    return points


def supply_changes(view: View, after: View, seat: str) -> Row:
    """Whose supply a choice would change, for better or worse as this seat sees it."""
    parts: list[Row] = []
    for name, piece in after.pieces.items():
        before = view.pieces[name]
        if piece.supply == before.supply or not piece.city:
            continue
        state = "is cut off" if piece.supply is None else "is in supply"
        words = f"{piece.name} {f'pays {piece.supply}' if piece.supply else state}"
        welcome = (piece.supply == 0) == (view.powers[piece.power].seat == seat)
        parts.append([(f"✓ {words}", "good") if welcome else (f"! {words}", "warn")])
    return joined(parts)


def protected_by(view: View, general: str) -> list[str]:
    return [city for city, each in view.fortresses.items() if general in each.protectors]


def protection_changes(view: View, after: View) -> Row:
    """Which question marks would become conquests, and what a general who is put down protects."""
    parts: list[Row] = [[(f"✓ {town(city)} falls", "bold good")] for city in falling(view, after)]
    for name, piece in after.pieces.items():
        if piece.rank and piece.city and piece.city != view.pieces[name].city:
            guarded = towns(protected_by(after, name)) or "nothing"
            words = f"{piece.name} protects {guarded}", "dim"
            if view.battle and protected_by(after, name):  # The winner is choosing.
                words = f"! {words[0]} against you", "warn"
            return joined([*parts, [words]])
    return joined(parts)


def guard_points(
    view: View, after: View, route: Route, threats: Mapping[str, Threat]
) -> list[Point]:
    """What a general would protect or lay open, or who could reach a train."""

    def raiders(city: str) -> tuple[str, ...]:
        return threats[city].enter if city in threats else ()

    if not view.pieces[route.piece].rank:
        names = pieces_named(view, raiders(route.path[-1]))
        return [_point("warn", f"! within reach of {names}")] if names else []
    guarded, points = protected_by(after, route.piece), []
    left = (city for city in protected_by(view, route.piece) if raiders(city))
    if bare := towns(city for city in left if not after.fortresses[city].protectors):
        long = f"! leaves {bare} unprotected, within the enemy's reach"
        points.append(_point("warn", long, f"! leaves {bare} open"))
    if guarded:
        points.append(Point([(f"protects {towns(guarded)}", "dim")], []))
    return points
