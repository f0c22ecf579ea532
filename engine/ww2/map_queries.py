"""What follows from the map in a view: points a round, what cards have changed, and supply."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.core.words import listed
from engine.ww2.board import Board, Geography
from engine.ww2.card import Card
from engine.ww2.countries import AXIS, BY_SEAT, COUNTRIES, EVERY_COUNTRY, Country
from engine.ww2.rulings import Rulings
from engine.ww2.spaces import IDS, PASSAGES, SPACE, Space, members, space_ids, spaces
from engine.ww2.state import Phase
from engine.ww2.turn import stopped_by
from engine.ww2.view import View


@dataclass(frozen=True, slots=True)
class Star:
    space: str
    points: int
    why: str  # Why it pays less than 2.


@dataclass(frozen=True, slots=True)
class Earnings:
    """What a country's Victory step would score as things stand."""

    points: int
    stars: tuple[Star, ...]  # Those on which it stands.
    from_cards: int
    worthless: tuple[Star, ...]  # Every star that pays it nothing, or would if it stood there.


class Change(StrEnum):
    NO_STAR = auto()
    NEW_STAR = auto()
    HOME = auto()
    REFUGE = auto()  # Its home while the enemy holds the usual one.
    CROSSING = auto()
    ALWAYS_SUPPLIED = auto()
    SHARED_SUPPLY = auto()


@dataclass(frozen=True, slots=True)
class MapChange:
    kind: Change
    card: str
    spaces: tuple[str, ...]  # Of a crossing, the two that it joins.
    countries: tuple[str, ...]  # For whom it holds.
    text: str  # The card's name and its whole rule.


@dataclass(frozen=True, slots=True)
class SupplyLine:
    supplied: bool
    path: tuple[str, ...]  # A shortest line from the piece to its star; none if it has no line.
    cut_by: tuple[tuple[str, str], ...]  # The country and space of each piece that it needs.
    carries: tuple[tuple[str, str], ...]  # Likewise, the pieces that its own loss would cut off.


def _standing_cards(view: View) -> list[Card]:
    """P17, B91, W7: those in force, in the order in which they are applied."""
    if view.phase != Phase.WAR.value or view.turn is None:
        return []
    catalogue, turn = view.edition.cards, BY_SEAT[view.turn]
    statuses = [[catalogue[c][each] for each in view.countries[c.seat].statuses] for c in COUNTRIES]
    silenced = any(card.standing and card.standing.silences_enemy for card in statuses[turn])
    cards: list[Card] = []
    for country in COUNTRIES:
        cards += (catalogue[country][each] for each in view.countries[country.seat].prelude.face_up)
        if not (silenced and country.team is turn.enemy):
            cards += statuses[country]
    return [card for card in cards if card.standing]


def _board(view: View) -> Board:
    """Without what a card has changed only for this turn."""
    geography, forces = view.edition.geography, view.forces
    for card in _standing_cards(view):
        assert card.standing
        geography = card.standing.alter_map(geography)
    held = (forces.get(country.seat) for country in EVERY_COUNTRY)
    return Board(
        tuple(spaces(*each.armies, *each.navies) if each else 0 for each in held), geography
    )


def map_changes(view: View) -> list[MapChange]:
    changes = []
    for card in _standing_cards(view):
        assert card.standing
        text = f"{card.name}: {card.standing.text()}"
        found: dict[tuple[Change, int], list[str]] = {}
        for country in EVERY_COUNTRY:
            if country.seat in view.forces:
                for change in _changes_for(
                    country, card.standing.alter_map(view.edition.geography)
                ):
                    found.setdefault(change, []).append(country.seat)
        for (kind, where), countries in found.items():
            changes.append(MapChange(kind, card.id, space_ids(where), tuple(countries), text))
    return changes


def _changes_for(country: Country, altered: Geography) -> Iterator[tuple[Change, int]]:
    printed = altered.atlas.stars
    if lost := printed & ~altered.stars[country]:
        yield Change.NO_STAR, lost
    if gained := altered.stars[country] & ~printed:
        yield Change.NEW_STAR, gained
    if altered.homes[country] != country.home:
        yield Change.HOME, 1 << altered.homes[country]
    elif altered.refuges[country] != country.home:
        yield Change.REFUGE, 1 << altered.refuges[country]
    for passage in PASSAGES:
        if altered.seized >> passage.anchor & 1 and country in AXIS:
            yield Change.CROSSING, passage.seas
    if altered.declared[country]:
        yield Change.ALWAYS_SUPPLIED, altered.declared[country]
    if country in altered.partners:
        yield Change.SHARED_SUPPLY, 0


def earnings(view: View) -> dict[str, Earnings]:
    """B55 to B57, for each country on the map."""
    board = _board(view)
    names = {card.id: card.name for card in _standing_cards(view)}
    changes = map_changes(view)
    found = {}
    for seat, forces in view.forces.items():
        country = BY_SEAT[seat]
        why = {
            space: names[each.card]
            for each in changes
            if each.kind is (Change.NO_STAR if seat in each.countries else Change.NEW_STAR)
            for space in each.spaces
            if not board.geography.stars[country] >> SPACE[space] & 1
        }
        every = [
            Star(IDS[space], 0, why[IDS[space]])
            if IDS[space] in why
            else _star(board, view.edition.rulings, country, space)
            for space in members(
                view.edition.atlas.stars | board.geography.stars[country] | spaces(*why)
            )
        ]
        held = tuple(star for star in every if star.space in forces.armies)
        from_cards = max(0, forces.income - sum(star.points for star in held))
        worthless = tuple(star for star in every if not star.points)
        found[seat] = Earnings(forces.income, held, from_cards, worthless)
    return found


def _star(board: Board, rulings: Rulings, country: Country, space: Space) -> Star:
    if occupied := stopped_by(board, rulings, country):
        return Star(IDS[space], 0, occupied)
    others = [each for each in board.countries_in(space) if each is not country]
    if board.geography.atlas.stars >> space & 1 and others and others[0].team is country.team:
        return Star(IDS[space], 1, f"shared with {listed(each.the for each in others)}")
    return Star(IDS[space], 2, "")


def supply_line(view: View, country: str, space: str) -> SupplyLine:
    """B22, of the country's piece there, or of one put there.

    Supply that lasts only for this turn does not count.
    """
    owner, here = BY_SEAT[country], SPACE[space]
    board = _board(view).with_piece(owner, here)
    team = [each for each in EVERY_COUNTRY if each.team is owner.team]
    supplied = bool(board.supplied(owner) >> here & 1)
    cut_by = tuple(
        (friend.seat, IDS[there])
        for friend in (team if supplied else ())
        for there in members(board.pieces[friend])
        if (friend, there) != (owner, here)
        and not board.without_piece(friend, there).supplied(owner) >> here & 1
    )
    without = board.without_piece(owner, here)
    carries = tuple(
        (friend.seat, there)
        for friend in team
        for there in space_ids(without.unsupplied(friend) & board.supplied(friend))
    )
    return SupplyLine(supplied, _path(board, owner, here) if supplied else (), cut_by, carries)


def _path(board: Board, country: Country, start: Space) -> tuple[str, ...]:
    line = board.supply_line(country)
    if not line >> start & 1:
        return ()
    rings = [board.sources(country)]
    while not rings[-1] >> start & 1:
        rings.append(rings[-1] | board.next_to(rings[-1], country.team) & line)
    path = [start]
    for ring in reversed(rings[:-1]):
        path.append(members(board.next_to(1 << path[-1], country.team) & ring)[0])
    return tuple(IDS[space] for space in path)
