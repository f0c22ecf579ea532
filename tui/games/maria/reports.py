"""Places and the outlook of a move, in words."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.core.words import capital, counted, listed
from engine.maria.atlas import TERRITORIES
from engine.maria.queries.prelude import provision
from engine.maria.queries.progress import falling
from engine.maria.queries.routes import Fight, Outlook, Route
from engine.maria.queries.threats import Attacker, is_war
from engine.maria.view import ForceView, View
from tui.drawing.text import Row, joined
from tui.games.maria.map import suit_span
from tui.games.maria.names import NAMES, card_span, pieces_named, strength, suit_at, town, towns
from tui.play.drafts.maria.routing import RouteDraft
from tui.play.drafts.maria.warnings import threat_words


class Point(NamedTuple):
    """One thing that a move would bring about."""

    long: Row
    short: Row


def _point(style: str, long: str, short: str = "") -> Point:
    return Point([(long, style)], [(short or long, style)])


def describe_city(view: View, city: str) -> Row:
    here, facts = view.edition.board.town(city), []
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
    return [(f"{here.name} ", "bold lit"), suit_at(view, city), (f"  {'; '.join(facts)}.", "text")]


def path_row(view: View, route: Route) -> Row:
    return joined(([(town(view, city), "text")] for city in route.path), " › ")


def gains(view: View, route: Route) -> Row:
    """What sets one route apart from another."""
    parts = [
        [(f"✓ takes {towns(view, route.conquers)}", "good")] if route.conquers else [],
        [(f"✓ takes {counted(len(route.takes), 'train')}", "good")] if route.takes else [],
        [(f"? {towns(view, route.marks)} (protected)", "warn")] if route.marks else [],
        [(f"clears {counted(len(route.clears), 'hussar')}", "text")] if route.clears else [],
    ]
    return joined(parts)


def _own_suit(view: View, outlook: Outlook) -> Row:
    """With the total that the commanding power holds in it."""
    total = (view.powers[outlook.commanding].suit_totals or {}).get(outlook.suit, "")
    return [suit_span(outlook.suit), (str(total), "text")]


def _troops(force: ForceView) -> str:
    return "1 troop" if force.troops == 1 else f"{strength(force)} troops"


def _fight(view: View, outlook: Outlook, fight: Fight) -> Point:
    names, men = pieces_named(view, fight.generals), _troops(view.forces[fight.city])
    suits = [("your ", "text"), *_own_suit(view, outlook), (" against ", "text")]
    suits.append(suit_span(fight.their_suit))
    short = f"! attacks {view.pieces[fight.generals[0]].name} ({men}): "
    return Point([(f"! must attack {names} ({men}): ", "warn"), *suits], [(short, "warn"), *suits])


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
    if card := provision(view, route):
        short = f"✓ takes {card_span(card)[0]}"
        points.insert(0, _point("bold good", f"{short} from the magazines", short))
    if route.conquers:
        points.append(_point("bold good", f"✓ conquers {towns(view, route.conquers)}"))
    if route.takes:
        trains = pieces_named(view, route.takes)
        points.append(_point("bold good", f"✓ eliminates {trains}", "✓ takes a train"))
    for city in route.marks:
        guards = pieces_named(view, view.fortresses[city].protectors)
        short = f"? {town(view, city)} is protected"
        points.append(_point("warn", f"{short} by {guards}", short))
    points += [_fight(view, outlook, fight) for fight in outlook.fights]
    if route.clears:
        long = f"clears the hussar from {towns(view, route.clears)}"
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
        words = f"{piece.name} {f'pays {piece.supply} for supply' if piece.supply else state}"
        welcome = (piece.supply == 0) == (view.powers[piece.power].seat == seat)
        parts.append([(f"✓ {words}", "good") if welcome else (f"! {words}", "warn")])
    return joined(parts)


def protected_by(view: View, general: str) -> list[str]:
    return [city for city, each in view.fortresses.items() if general in each.protectors]


def protection_changes(view: View, after: View, anyway: Collection[str] = ()) -> Row:
    """Which question marks would become conquests, and what a general who is put down protects.

    What he protects `anyway` is left out.
    """
    parts: list[Row] = [
        [(f"✓ {town(view, city)} falls", "bold good")] for city in falling(view, after)
    ]
    for name, piece in after.pieces.items():
        if piece.rank and piece.city and piece.city != view.pieces[name].city:
            guarded = towns(view, (c for c in protected_by(after, name) if c not in anyway))
            words = f"{piece.name} protects {guarded or 'nothing'}", "dim"
            if anyway:
                words = (
                    (f"! also protects {guarded}", "warn")
                    if guarded
                    else ("protects no others", "dim")
                )
            elif view.battle and guarded:  # The winner is choosing.
                words = f"! {words[0]} against you", "warn"
            return joined([*parts, [words]])
    return joined(parts)


def suit_point(view: View, outlook: Outlook) -> Point:
    suit, (total, _) = _own_suit(view, outlook)
    lead = [("would fight in ", "text"), suit]
    long = [*lead, (f" {outlook.suit}, where {NAMES[outlook.commanding]} holds {total}", "text")]
    return Point(long, [*lead, (f" (you hold {total})", "text")])


def attack_points(view: View, piece: str, attackers: Sequence[Attacker]) -> list[Point]:
    """One for each enemy general, who would choose the suit by where he stands."""
    if not view.pieces[piece].rank:
        names = pieces_named(view, (each.general for each in attackers))
        return [_point("warn", f"! {names} could take this train")] if names else []
    points = []
    for each in attackers:
        general, suits = view.pieces[each.general], [[suit_span(suit)] for suit in each.suits]
        long = f"! {general.name} ({strength(general)}) at {town(view, each.city)} could attack in "
        short = f"! {general.name} ({strength(general)}) could attack in "
        points.append(
            Point(
                [(long, "warn"), *joined(suits, " or ", "warn")],
                [(short, "warn"), *joined(suits, "")],
            )
        )
    return points or [_point("good", "✓ no enemy could attack there", "✓ nobody could attack")]


def exposure_point(
    view: View, before: Sequence[str], after: Sequence[str], most: int | None = None
) -> Point:
    """The fortresses that an enemy could enter unhindered, those that the move lays open first."""
    if not after:
        long = "✓ leaves no fortress unprotected in enemy reach"
        return _point("good", long, "✓ no fortress left open")
    names = [f"{town(view, city)} (new)" for city in after if city not in before]
    names += [town(view, city) for city in after if city in before]
    if most is not None and len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return _point("warn", f"! leaves unprotected in enemy reach: {listed(names)}")


def threat_points(draft: RouteDraft, route: Route | None) -> list[Point]:
    threat = draft.threat_after(route)
    return [_point("bold bad", f"! {capital(threat_words(draft.view, threat))}")] if threat else []


def train_points(draft: RouteDraft, route: Route) -> list[Point]:
    """Of the trains that stay where they are."""
    view, before, points = draft.view, {each.train for each in draft.trains_after(None)}, []
    for each in draft.trains_after(route):
        if each.train != route.piece:
            where = town(view, each.city) + ("" if each.train in before else " (new)")
            long = f"! {pieces_named(view, each.taken_by)} could take your train at {where}"
            points.append(_point("warn", long, f"! train in reach at {where}"))
    return points


def danger_points(draft: RouteDraft, outlook: Outlook, most: int | None = None) -> list[Point]:
    """What could befall the piece and the player's fortresses. `most` of those are named."""
    view, route = draft.view, outlook.route
    is_general = bool(view.pieces[route.piece].rank)
    points = [suit_point(view, outlook)] if is_general else []
    if is_war(view):
        points += attack_points(view, route.piece, draft.attackers_after(route))
        points.append(
            exposure_point(view, draft.exposed_after(None), draft.exposed_after(route), most)
        )
        points += train_points(draft, route)
    if outlook.protects:
        points.append(Point([(f"protects {towns(view, outlook.protects)}", "dim")], []))
    return points
