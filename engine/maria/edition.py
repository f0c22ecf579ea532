"""What a scenario is played with: its board, its pieces and its numbers (M3, M5.5, M15)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from engine.core.box import CACHED_BOXES, NO_BOX, Box
from engine.maria.board import Board, City
from engine.maria.boxes.contents import Contents, board_in, name_of
from engine.maria.house_rules import HOUSE_RULES, Rulings
from engine.maria.powers import FRANCE, POWER_BY_ID, POWERS, PRUSSIA, Power
from engine.maria.rules import Rules

if TYPE_CHECKING:
    from engine.maria.politics.cards import PoliticalCard
    from engine.maria.politics.tracks import Track
    from engine.maria.road_to_war.card import PreludeCard

MOST_TROOPS = 8  # M9.1
TURNS_IN_A_YEAR = 3  # M4.2
FIRST_YEAR = 1741
INTRO = "maria-intro"
OBJECTIVES = {FRANCE: ("austria",), PRUSSIA: ("austria", "silesia")}  # M15.2
TRAINS = ("", "second ", "third ")

_BUILT_IN = {"maria": "advanced", "road-to-war": "road_to_war"}
_NONE: Mapping[Any, Any] = MappingProxyType({})


class Piece(NamedTuple):
    """A general, or with no rank a supply train."""

    number: int  # Its place in the state's lists.
    id: str
    name: str
    full_name: str
    power: Power
    rank: int
    least: int  # The fewest troops that he may start with (M3.1).
    start: City


class Target(NamedTuple):
    """M15.2: so many markers on the fortresses of these territories win."""

    markers: int
    territories: tuple[str, ...]


class Edition:
    """It never changes, so states share it, and are pickled with only its name and its box."""

    def __init__(
        self,
        name: str,
        box: Box,
        rulings: Rulings,
        board: Board,
        pieces: Iterable[Piece],
        *,
        troops: Mapping[Power, int],
        hands: Mapping[Power, int],
        incomes: Mapping[Power, int],
        turns: int,
        targets: Mapping[Power, Target] = _NONE,
        powers: tuple[Power, ...] = POWERS,
        rules: Rules | None = None,
        also_serves: Mapping[str, Power] = _NONE,
        pools: Mapping[Power, int] = _NONE,
        tracks: Mapping[str, Track] = _NONE,
        auctioned: Mapping[str, PoliticalCard] = _NONE,
    ) -> None:
        self.name, self.box, self.rulings, self.board = name, box, rulings, board
        self.powers, self.rules = powers, rules or Rules()
        self.also_serves = also_serves  # A2.7: by a general's id, his second army.
        self.troops, self.hands, self.incomes = troops, hands, incomes
        self.targets, self.pools, self.turns = targets, pools, turns
        self.pieces = tuple(piece._replace(number=number) for number, piece in enumerate(pieces))
        self.by_id = {piece.id: piece for piece in self.pieces}
        owned = [[piece for piece in self.pieces if piece.power is power] for power in powers]
        self.generals = tuple(tuple(each for each in own if each.rank) for own in owned)
        self.trains = tuple(tuple(each for each in own if not each.rank) for own in owned)
        self.tracks = tracks
        self.auctioned = auctioned  # Every card that can be on offer.
        self.crisis_cards = {key: card for key, card in auctioned.items() if card.is_crisis}
        self.political_cards = {key: card for key, card in auctioned.items() if not card.is_crisis}
        self.prelude_cards: Mapping[str, PreludeCard] = _NONE

    @property
    def has_pools(self) -> bool:
        """A14.1, in place of the targets of M15.2."""
        return not self.targets

    def __reduce__(self) -> tuple[Callable[[str, Box], Edition], tuple[str, Box]]:
        return edition_of, (self.name, self.box)


def edition_of(name: str, box: Box = NO_BOX) -> Edition:
    """Raises BoxError."""
    return _edition(name, box)


@lru_cache(maxsize=3 * CACHED_BOXES)
def _edition(name: str, box: Box) -> Edition:
    """What only a box or a larger game needs is imported on first use."""
    contents, rulings = Contents(), Rulings._make(each.default for each in HOUSE_RULES)
    if box:
        contents, rulings = import_module("engine.maria.boxes.reading").read(box)
    if name == INTRO:
        return _introductory(box, contents, rulings)
    module = import_module(f"engine.maria.{_BUILT_IN[name]}.edition")
    edition: Edition = module.build(box, contents, rulings)
    return edition


def winter_follows(turn: int, turns: int) -> bool:
    """M4.2: after each year, but not after the last turn of a game of so many."""
    return not turn % TURNS_IN_A_YEAR and turn < turns


def year_of(turn: int) -> int:
    return FIRST_YEAR + (turn - 1) // TURNS_IN_A_YEAR


def train_of(power: Power, place: int, start: City) -> Piece:
    name = f"the {TRAINS[place]}{power.adjective} train"
    return Piece(
        0, f"{power.id}_train{f'_{place + 1}' if place else ''}", name, name, power, 0, 0, start
    )


def pieces_on(board: Board, contents: Contents) -> Iterator[Piece]:
    """M3.3: pieces that start elsewhere are left out. An edition numbers them."""
    for general, entry in contents["generals"].items():
        if (start := board.by_id.get(entry["at"])) is not None:
            name, power = name_of(general, entry), POWER_BY_ID[entry["power"]]
            short, least = entry.get("short", name), entry.get("least", 1)
            yield Piece(0, general, short, name, power, entry["rank"], least, start)
    for owner, entry in contents["powers"].items():
        for place, city in enumerate(entry["trains"]):
            if city in board.by_id:
                yield train_of(POWER_BY_ID[owner], place, board.by_id[city])


def by_power(contents: Contents, key: str) -> dict[Power, int]:
    powers = contents["powers"].items()
    return {POWER_BY_ID[power]: entry[key] for power, entry in powers if key in entry}


def _introductory(box: Box, contents: Contents, rulings: Rulings) -> Edition:
    board, targets = board_in(contents, both_maps=False), by_power(contents, "target")
    return Edition(
        INTRO,
        box,
        rulings,
        board,
        sorted(pieces_on(board, contents), key=lambda each: (not each.rank, each.power, each.rank)),
        troops=by_power(contents, "intro_troops"),
        hands=by_power(contents, "hand"),
        incomes=by_power(contents, "income") | {FRANCE: rulings.french_intro_income},
        targets={power: Target(markers, OBJECTIVES[power]) for power, markers in targets.items()},
        turns=9,  # M4.1
    )


Force: TypeAlias = tuple[Piece, ...]
"""What stands on a city: a train, a general, or a stack with its commander first."""
