"""What a seat knows, and what it expects of the rest.

A bot's state is redealt for every call, so its hidden parts are inventions that keep changing.
Plans rest on `Facts` alone, which every redeal leaves the same.
"""

from collections import Counter
from collections.abc import Collection
from math import sqrt
from typing import NamedTuple, Protocol

from engine.bots.maria import weights
from engine.core.contract import Seat
from engine.maria.board import Cities, City
from engine.maria.cards import DECKS, RESERVE, SUITS, Card, worth
from engine.maria.edition import Edition, Force, Piece
from engine.maria.piles import pile_number, unseen_cards
from engine.maria.powers import Alignment, Power
from engine.maria.state import State
from engine.maria.troops import bounds, split_of
from engine.maria.victory import markers, objectives

SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS)}


class Holding(NamedTuple):
    """The points that a hand can play in one suit, Reserves included."""

    points: int
    doubt: int = 0  # The standard deviation.


class Army(NamedTuple):
    """An enemy force."""

    city: City
    force: Force
    troops: int

    @property
    def power(self) -> Power:
        return self.force[0].power


class Race(NamedTuple):
    """How an attacker stands."""

    power: Power
    objectives: Cities
    missing: int


class Stakes(Protocol):
    """What things are worth in a game that is not won by a race for fortresses."""

    def __hash__(self) -> int: ...

    @property
    def temper(self) -> weights.Temper: ...

    @property
    def point(self) -> float:
        """What a point of cards is worth."""

    def fortress(self, city: City, one: Power, other: Power) -> float:
        """What hangs on which of these two enemies has it."""

    def defeat(self, loser: Power, winner: Power, lost: int, troops: int) -> float:
        """What it costs, beyond the troops, that a force loses so many of so many."""


class Facts(NamedTuple):
    """All but where the seat's own pieces stand, so it lasts while they move."""

    edition: Edition
    sides: Alignment
    powers: tuple[Power, ...]
    seats: tuple[Seat, ...]  # Those that win if this one does.
    turn: int
    generals: tuple[Piece, ...]  # Its own on the map, each power's in order of rank.
    troops: tuple[int, ...]  # Of each of those.
    face_down: int
    holdings: tuple[tuple[Holding, ...], ...]  # For each power and suit.
    armies: tuple[Army, ...]
    enemy_trains: tuple[tuple[City, Power], ...]
    rivals: tuple[City, ...]  # The generals of the other attacker.
    strangers: Cities  # Every piece of another seat.
    control: tuple[Cities, ...]
    races: tuple[Race, ...]
    trains: tuple[Piece, ...]  # Its own.
    homes: tuple[Cities, ...]
    stakes: Stakes | None = None

    def holding(self, power: Power, city: City) -> Holding:
        return self.holdings[power][SUIT_NUMBERS[self.edition.board.suits[city]]]

    def defence(self, army: Army) -> Holding:
        """An enemy is likely to stand in a suit that he holds."""
        points, doubt = self.holding(army.power, army.city)
        return Holding(round(points + weights.CHOSEN_GROUND * doubt), doubt)


def facts_of(state: State, seat: Seat, seats: Collection[Seat], *, by_suit: bool = True) -> Facts:
    """`seats` are those whose secrets this one sees. Without `by_suit`, all suits look alike."""
    powers = tuple(state.powers_of(seat))
    enemies = state.sides.enemies[powers[0]]
    generals = tuple(general for power in powers for general in state.generals(power))
    hostile = [each for each in sorted(state.forces.items()) if each[1][0].power in enemies]
    shares = {power: _share_of_doubt(state, power) for power in enemies}
    return Facts(
        state.edition,
        state.sides,
        powers,
        tuple(seats),
        state.turn,
        generals,
        tuple(state.troops[general.number] for general in generals),
        state.face_down,
        holdings(state, seats) if by_suit else _flat_holdings(state),
        tuple(
            Army(city, force, _expected_troops(state, force, shares))
            for city, force in hostile
            if force[0].rank
        ),
        tuple((city, force[0].power) for city, force in hostile if not force[0].rank),
        tuple(
            state.at[general.number]
            for power in state.powers
            if power not in (*powers, *enemies)
            for general in state.generals(power)
        ),
        state.occupied() & ~_held_by(state, powers),
        tuple(state.control),
        tuple(
            Race(power, objectives(state, power), target.markers - markers(state, power))
            for power, target in state.targets.items()
        ),
        tuple(train for power in powers for train in state.edition.trains[power]),
        state.homes,
    )


def _held_by(state: State, powers: Collection[Power]) -> Cities:
    cities = 0
    for power in powers:
        cities |= state.held[power]
    return cities


def _share_of_doubt(state: State, power: Power) -> float:
    """How far from their least to their most its generals must be, to add up to its total."""
    each = [bounds(state, (general,)) for general in state.generals(power)]
    least, most = sum(low for low, _ in each), sum(high for _, high in each)
    return (sum(split_of(state, power)) - least) / (most - least) if most > least else 0.0


def _expected_troops(state: State, force: Force, shares: dict[Power, float]) -> int:
    least, most = bounds(state, force)
    return round(least + (most - least) * shares[force[0].power])


def holdings(state: State, seats: Collection[Seat]) -> tuple[tuple[Holding, ...], ...]:
    """Exact for the hands that these seats see, and from counting cards for the others."""
    moments = {
        number: (len(cards), _moments(cards))
        for number, cards in unseen_cards(state, seats).items()
    }
    found = []
    for power in state.powers:
        hand = state.hands[power]
        if state.seat_of(power) in seats:
            found.append(tuple(Holding(points) for points, _ in _moments(hand)))
            continue
        means, variances = [0.0] * len(SUITS), [0.0] * len(SUITS)
        for number, drawn in sorted(Counter(pile_number(state, card) for card in hand).items()):
            size, by_suit = moments[number]
            for suit, (points, squares) in enumerate(by_suit):
                means[suit] += drawn * points / size
                spread = squares / size - (points / size) ** 2
                variances[suit] += drawn * spread * (size - drawn) / max(1, size - 1)
        doubts = (round(sqrt(max(0.0, variance))) for variance in variances)
        found.append(tuple(map(Holding, map(round, means), doubts)))
    return tuple(found)


def _moments(cards: Collection[Card]) -> list[tuple[int, int]]:
    """For each suit, the sum of what these cards count in it, and the sum of the squares."""
    points, squares = dict.fromkeys((*SUITS, RESERVE), 0), dict.fromkeys((*SUITS, RESERVE), 0)
    for card in cards:
        points[card.suit] += card.value
        squares[card.suit] += card.value**2
    return [(points[suit] + points[RESERVE], squares[suit] + squares[RESERVE]) for suit in SUITS]


def _flat_holdings(state: State) -> tuple[tuple[Holding, ...], ...]:
    """From the size of each hand alone."""
    points = worth(DECKS[0]) / len(DECKS[0]) / len(SUITS)
    return tuple(
        (Holding(round(points * len(hand)), round(points * sqrt(len(hand)))),) * len(SUITS)
        for hand in state.hands
    )
