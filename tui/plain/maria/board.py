"""Maria's map in words: pieces, cities, roads and battles."""

from collections.abc import Collection, Iterator, Sequence

from engine.core.words import capital, counted, listed
from engine.maria.marching import GENERAL_PACE
from engine.maria.queries.coming import hunger
from engine.maria.view import SideView, View
from tui.games.maria.map.sheet import roads_of
from tui.games.maria.names import NAMES, in_play, pieces_named, strength
from tui.plain.speech import sentences
from tui.play.drafts.maria.warnings import hunger_words

_NEAR = GENERAL_PACE + 1  # An ordinary move, along main roads.


def troops(amount: str) -> str:
    return "1 troop" if amount == "1" else f"{amount} troops"


def name_of(view: View, city: str) -> str:
    return view.edition.board.town(city).name


def city_with_suit(view: View, city: str) -> str:
    town = view.edition.board.town(city)
    return ", ".join(filter(None, (town.name, town.suit)))


def piece_words(view: View, name: str) -> str:
    piece = view.pieces[name]
    if piece.city is None:
        return f"{capital(piece.name)}: eliminated."
    facts = [f"at {city_with_suit(view, piece.city)}"]
    if piece.rank:
        facts.append(troops(strength(piece)))
        if piece.supply is None:
            facts.append("out of supply")
        elif piece.supply:
            facts.append(f"supply costs {piece.supply}")
        if piece.face_down:
            facts.append("face-down")
    if piece.moved and view.phase == "movement":
        facts.append("has moved")
    losses = (f" {hunger_words(view, each)}." for each in hunger(view) if name in each.generals)
    return f"{capital(piece.name)}: {'; '.join(facts)}.{''.join(losses)}"


def army(view: View, power: str) -> Iterator[str]:
    yield f"{NAMES[power]}, {counted(view.powers[power].troops, 'troop')}:"
    own = (name for name, piece in in_play(view).items() if piece.power == power)
    yield from (piece_words(view, name) for name in own)


def hussars(view: View) -> str:
    return f"Hussars: {listed(name_of(view, city) for city in view.hussars) or 'none on the map'}."


def _with_powers(view: View, generals: Sequence[str]) -> str:
    pieces = [view.pieces[each] for each in generals]
    if len({each.power for each in pieces}) > 1:
        return listed(f"{each.name} of {NAMES[each.power]}" for each in pieces)
    return f"{pieces_named(view, generals)} of {NAMES[pieces[0].power]}"


def occupants(view: View, city: str) -> str:
    force = view.forces.get(city)
    if force is None:
        return "a hussar" if city in view.hussars else ""
    if not view.pieces[force.pieces[0]].rank:
        return pieces_named(view, force.pieces)
    return f"{_with_powers(view, force.pieces)}, {troops(strength(force))}"


def fortress_words(view: View, city: str) -> str:
    fortress = view.fortresses.get(city)
    return f"fortress of {NAMES[fortress.controller]}" if fortress else ""


def territory(view: View, name: str) -> Iterator[str]:
    cities = [town.id for town in view.edition.board.towns if town.territory == name]
    for power in view.powers:
        held = (each for each in cities if each in view.fortresses)
        if own := [
            name_of(view, each) for each in held if view.fortresses[each].controller == power
        ]:
            yield f"Fortresses of {NAMES[power]}: {listed(own)}."
    there = [
        f"At {name_of(view, each)}: {occupants(view, each)}."
        for each in view.forces
        if each in cities
    ]
    yield from there or ["No piece is there."]


def _roads(view: View, city: str, cities: Collection[str]) -> dict[str, bool]:
    """Each neighbour, and whether a main road leads there."""
    ends = (
        (road.b if road.a == city else road.a, road)
        for road in roads_of(view.edition.board)
        if city in (road.a, road.b)
    )
    return {other: road.main for other, road in ends if other in cities}


def surroundings(view: View, city: str, cities: Collection[str]) -> Iterator[str]:
    roads = _roads(view, city, cities)
    for other, main in roads.items():
        facts = city_with_suit(view, other), fortress_words(view, other), occupants(view, other)
        yield f"{'Main road' if main else 'Road'} to {'; '.join(filter(None, facts))}."
    ring, seen = set(roads), {city, *roads}
    for distance in range(2, _NEAR + 1):
        ring = {far for near in ring for far in _roads(view, near, cities)} - seen
        seen |= ring
        for other in sorted(ring.intersection(view.forces)):
            yield f"{distance} roads away, at {name_of(view, other)}: {occupants(view, other)}."


def battle(view: View) -> str:
    def side(each: SideView) -> str:
        names = _with_powers(view, each.generals)
        return f"{names}, {counted(each.troops, 'troop')}, in {each.suit}"

    if view.battle is None:
        return ""
    return sentences(f"Battle: {side(view.battle.attacker)}, against {side(view.battle.defender)}")
