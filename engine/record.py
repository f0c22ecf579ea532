"""All that must be stored of a table, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.core.box import NO_BOX, Box
from engine.core.contract import Option, Position, Seat
from engine.core.topics import Order

LONGEST_JOURNAL = 30_000  # Twenty long games.


@dataclass(frozen=True, slots=True)
class Record:
    scenario: str
    seed: int
    holders: Mapping[Seat, str]  # `human`, or a bot's level.
    options: frozenset[str] = frozenset()
    people: tuple[tuple[Seat, ...], ...] = ()
    """The human seats of each person. Left empty, seats of one team belong to one person."""
    start: Position | None = None  # Only if the game began from a typed position.
    position: Position | None = None  # The latest turn boundary.
    journal: tuple[tuple[Seat, Option], ...] = ()  # Every option chosen since the start.
    included: int = 0  # How many of them `position` already includes.
    taken_back: bool = False  # A move was taken back after something had been revealed.
    aided: bool = False  # A lone player had help in this practice round, or knew its deal.
    orders: Mapping[Seat, Mapping[str, Order]] = field(default_factory=dict)  # By topic.
    hints: bool = False  # Even though several people play.
    quick: bool = False  # People at one keyboard are stopped only when they can react.
    resigned: tuple[Seat, ...] = ()  # The seats of a lone player who has given up.
    stand_in: str = ""  # The level of a bot that plays on for a lone player.
    held: int = 0  # How many of the last events wait behind a discreet stop.
    box: Box = NO_BOX
