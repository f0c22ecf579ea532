"""The state of a game of Maria: plain data, copied by hand."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from engine.core.contract import Seat
from engine.core.events import Event
from engine.core.machine import Decision
from engine.maria.advanced_state import Dealings, Politics, Standing
from engine.maria.battle import Battle
from engine.maria.board import OFF_MAP, Board, Cities, City
from engine.maria.cards import DECK_COUNT, Card, Pile
from engine.maria.edition import Edition, Force, Piece, Target
from engine.maria.memory import Memory
from engine.maria.powers import ACTING_ORDER, AT_THE_START, PRELUDE_ORDER, Power
from engine.maria.stages import Phase, Stage
from engine.prelude.state import Host, Prelude

if TYPE_CHECKING:
    from engine.maria.road_to_war.card import PreludeCard


class March(NamedTuple):
    """A move under way."""

    piece: Piece
    forced: bool
    path: tuple[City, ...]  # From where it began.
    main_only: bool = True
    news: tuple[Event, ...] = ()  # What it has done on the way, to be told when it ends.


class Outlay(NamedTuple):
    """A card that everyone saw a power spend. No rule needs it, and no position keeps it."""

    suit: str
    in_battle: bool
    pile: int  # The number of the pile that was then being drawn from.


class Outset(NamedTuple):
    """The map as it was when a seat began to move. No rule needs it, and no position keeps it."""

    seat: Seat
    forces: tuple[tuple[City, Force], ...]
    control: tuple[Cities, ...]
    marked: Cities
    questions: tuple[tuple[City, Power], ...]
    moved: int
    standing: Standing


class Tally(NamedTuple):
    """How things stood at the end of a turn, with one entry for each power."""

    markers: tuple[int, ...]
    troops: tuple[int, ...]


_NO_PRELUDE: Prelude[PreludeCard] = Prelude(0)


class State(Host["PreludeCard"]):
    """Lists hold one entry for each piece, or for each power. What they hold is immutable."""

    __slots__ = (
        "at",
        "battle",
        "battles",
        "closed",
        "control",
        "dealings",
        "decks_used",
        "discards",
        "edition",
        "face_down",
        "forces",
        "goes",
        "hands",
        "haste",
        "held",
        "homes",
        "hussars",
        "kept",
        "known",
        "march",
        "marked",
        "memory",
        "moved",
        "outlays",
        "outset",
        "phase",
        "pile",
        "politics",
        "powers",
        "questions",
        "refused",
        "reshuffled",
        "resting",
        "rules",
        "saved",
        "sides",
        "spent",
        "stage",
        "standing",
        "tallies",
        "troops",
        "turn",
        "two_player",
    )

    seats = tuple(power.id for power in PRELUDE_ORDER)

    def __init__(self, edition: Edition, seed: int, *, two_player: bool = False) -> None:
        """Before the deal, with the markers set up and no piece on the map."""
        super().__init__(seed)
        self.edition, self.powers, self.rules = edition, edition.powers, edition.rules
        self.two_player = two_player
        self.sides = AT_THE_START
        self.turn = 1
        self.stage = Stage.SETUP
        self.phase: Phase | None = None
        self.tallies: tuple[Tally, ...] = ()
        # The pieces. `place` and `lift` keep the first three in step.
        self.at: list[City] = [OFF_MAP] * len(edition.pieces)
        self.forces: dict[City, Force] = {}
        self.held: list[Cities] = [0] * len(self.powers)
        self.troops = [0] * len(edition.pieces)
        self.memory = [Memory.exactly([0] * len(own)) for own in edition.generals]
        self.face_down = 0  # A bit for each piece, by its number.
        self.hussars: Cities = 0
        # The fortresses.
        board = self.board
        self.control: list[Cities] = [board.home[power] & board.fortresses for power in self.powers]
        self.marked: Cities = 0  # These carry their controller's victory marker.
        for city, power in board.holders.items():
            self.hand_over(city, power, marker=not board.rhine >> city & 1)  # A9.2
        # The cards.
        self.hands: list[Pile] = [()] * len(self.powers)  # Sorted.
        self.pile: Pile = ()
        self.discards: list[Pile] = [()] * DECK_COUNT
        self.decks_used = 0
        self.reshuffled: tuple[frozenset[Card], ...] = ()  # The heaps that each new pile was.
        self.spent: frozenset[str] = frozenset()
        self.outlays: tuple[tuple[Outlay, ...], ...] = ((),) * len(self.powers)
        # These last for one action stage.
        self.moved = 0  # A bit for each piece that may move no more.
        self.march: March | None = None
        self.outset: Outset | None = None
        self.questions: tuple[tuple[City, Power], ...] = ()  # M12.6
        self.battles: tuple[tuple[City, City], ...] = ()  # Still to be fought.
        self.battle: Battle | None = None
        # The advanced game.
        self.closed: tuple[Cities, ...] = (0,) * len(self.powers)  # Where its pieces may not be.
        self.homes = board.home
        self.kept: Cities = 0  # The boxes whose general may not leave.
        self.saved: tuple[Pile, ...] = ((),) * len(self.powers)  # Face-up on the political display.
        self.known: tuple[Pile, ...] = ((),) * len(self.powers)  # Seen to go back to its hand.
        self.politics = Politics()
        self.standing = Standing()
        self.dealings = Dealings()
        self.resting: tuple[Power, ...] = ()  # A11.8: they have already acted in this turn.
        self.goes: tuple[Seat, ...] = ()  # Those who have not finished this movement phase.
        self.refused: tuple[tuple[Power, Power], ...] = ()  # A3.3: who may not now join whom.
        # Road to War.
        self.prelude = _NO_PRELUDE
        self.haste: tuple[Power, int] | None = None  # R13: how much further its next general goes.
        self.rules.set_up(self)

    def copy(self) -> Self:
        twin = super().copy()
        twin.edition = self.edition
        twin.two_player = self.two_player
        twin.sides = self.sides
        twin.turn = self.turn
        twin.stage = self.stage
        twin.phase = self.phase
        twin.tallies = self.tallies
        twin.at = self.at[:]
        twin.forces = self.forces.copy()
        twin.held = self.held[:]
        twin.troops = self.troops[:]
        twin.memory = self.memory[:]
        twin.face_down = self.face_down
        twin.hussars = self.hussars
        twin.control = self.control[:]
        twin.marked = self.marked
        twin.hands = self.hands[:]
        twin.pile = self.pile
        twin.discards = self.discards[:]
        twin.decks_used = self.decks_used
        twin.reshuffled = self.reshuffled
        twin.spent = self.spent
        twin.outlays = self.outlays
        twin.moved = self.moved
        twin.march = self.march
        twin.outset = self.outset
        twin.questions = self.questions
        twin.battles = self.battles
        twin.battle = self.battle
        twin.powers = self.powers
        twin.rules = self.rules
        twin.closed = self.closed
        twin.homes = self.homes
        twin.kept = self.kept
        twin.saved = self.saved
        twin.known = self.known
        twin.politics = self.politics
        twin.standing = self.standing
        twin.dealings = self.dealings
        twin.resting = self.resting
        twin.goes = self.goes
        twin.refused = self.refused
        twin.prelude = self.prelude.copy() if self.prelude.decks else self.prelude
        twin.haste = self.haste
        return twin

    def carry_out(self, player: int, card: PreludeCard) -> None:
        self.then(*card.steps)

    def before_endings(self) -> None:
        self.rules.after_prelude_turn(self)

    @property
    def board(self) -> Board:
        return self.edition.board

    @property
    def targets(self) -> Mapping[Power, Target]:
        """M15.2, D2.1"""
        targets, more = self.edition.targets, self.edition.rulings.two_player_handicap
        if not (more and self.two_player):
            return targets
        return {
            power: each._replace(markers=each.markers + more) for power, each in targets.items()
        }

    def report(self, *events: Event) -> None:
        if self.events is not None:
            self.events += events

    def seat_of(self, power: Power) -> Seat:
        return self.sides.seat[power]

    def powers_of(self, seat: Seat) -> list[Power]:
        """The major power first (M4.6)."""
        return [power for power in self.powers if self.sides.seat[power] == seat]

    def hidden_from(self, seats: Collection[Seat]) -> list[Power]:
        """The powers whose cards and troops these seats cannot see."""
        return [power for power in self.powers if self.sides.seat[power] not in seats]

    def active(self) -> list[Power]:
        """M4.5, A3.4: the powers of this action stage, in their order."""
        stages = self.sides.stage
        return [
            power
            for power in ACTING_ORDER
            if power < len(stages) and stages[power] == self.stage and power not in self.resting
        ]

    def active_seats(self) -> tuple[Seat, ...]:
        """With two players, the seat that names the stage moves and attacks for all (D3.2)."""
        if self.two_player:
            return (self.stage.value,)
        return tuple(dict.fromkeys(map(self.seat_of, self.active())))

    def moves_for(self, seat: Seat) -> list[Power]:
        return [power for power in self.active() if self.two_player or self.seat_of(power) == seat]

    def neutral_countries(self) -> Cities:
        return sum([self.homes[power] for power in self.sides.neutral])

    def on_map(self, pieces: tuple[Piece, ...]) -> list[Piece]:
        return [piece for piece in pieces if self.at[piece.number] != OFF_MAP]

    def generals(self, power: Power) -> list[Piece]:
        """Those on the map or in an off-map box."""
        return self.on_map(self.edition.generals[power])

    def is_face_down(self, general: Piece) -> bool:
        return bool(self.face_down >> general.number & 1)

    def turn_face_up(self, general: Piece) -> None:
        self.face_down &= ~(1 << general.number)

    def has_moved(self, piece: Piece) -> bool:
        return bool(self.moved >> piece.number & 1)

    def occupied(self) -> Cities:
        cities = 0
        for held in self.held:
            cities |= held
        return cities

    def enemy_pieces(self, power: Power) -> Cities:
        cities = 0
        for enemy in self.sides.enemies[power]:
            cities |= self.held[enemy]
        return cities

    def enemy_fortresses(self, power: Power) -> Cities:
        cities = 0
        for enemy in self.sides.enemies[power]:
            cities |= self.control[enemy]
        return cities

    def controller(self, city: City) -> Power | None:
        """M12.1"""
        for power in self.powers:
            if self.control[power] >> city & 1:
                return power
        return None

    def hand_over(self, fortress: City, power: Power, *, marker: bool) -> None:
        bit = 1 << fortress
        self.control = [cities & ~bit for cities in self.control]
        self.control[power] |= bit
        self.marked = self.marked | bit if marker else self.marked & ~bit

    def place(self, piece: Piece, city: City) -> None:
        """Put down a piece that is off the map. The senior general commands (M8.8)."""
        there = self.forces.get(city, ())
        senior = there and piece.rank < there[0].rank
        self.forces[city] = (piece, *there) if senior else (*there, piece)
        self.at[piece.number] = city
        self.held[piece.power] |= 1 << city

    def lift(self, piece: Piece) -> None:
        city = self.at[piece.number]
        self.at[piece.number] = OFF_MAP
        self.held[piece.power] &= ~(1 << city)
        for other in self.forces.pop(city):
            if other.number != piece.number:
                self.place(other, city)


@dataclass(frozen=True, slots=True)
class SeatDecision(Decision[State]):
    by: Seat

    @property
    def seat(self) -> Seat:
        return self.by


@dataclass(frozen=True, slots=True)
class PowerDecision(SeatDecision):
    power: Power
