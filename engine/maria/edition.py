"""What a scenario is played with: its board, its pieces and its numbers (M3, M5.5, M15)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from typing import NamedTuple, TypeAlias

from engine.maria.atlas import ROADS, SET_UP, TOWNS
from engine.maria.board import Board, City
from engine.maria.powers import (
    AUSTRIA,
    BAVARIA,
    FRANCE,
    POWER_BY_ID,
    POWERS,
    PRUSSIA,
    SAXONY,
    Power,
)
from engine.maria.rules import Rules

MOST_TROOPS = 8  # M9.1
TURNS_IN_A_YEAR = 3  # M4.2
FIRST_YEAR = 1741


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
    """It never changes, so states share it, and are pickled with only its name."""

    def __init__(
        self,
        name: str,
        board: Board,
        pieces: Iterable[Piece],
        *,
        markers: Mapping[City, Power],
        troops: Mapping[Power, int],
        hands: Mapping[Power, int],
        incomes: Mapping[Power, int],
        targets: Mapping[Power, Target],
        turns: int,
        powers: tuple[Power, ...] = POWERS,
        rules: Rules | None = None,
        also_serves: Mapping[str, Power] | None = None,
    ) -> None:
        self.powers, self.rules = powers, rules or Rules()
        self.also_serves = also_serves or {}  # A2.7: by a general's id, his second army.
        self.name, self.board, self.markers = name, board, markers
        self.troops, self.hands, self.incomes = troops, hands, incomes
        self.targets, self.turns = targets, turns
        self.pieces = tuple(pieces)
        self.by_id = {piece.id: piece for piece in self.pieces}
        owned = [[piece for piece in self.pieces if piece.power is power] for power in powers]
        self.generals = tuple(tuple(each for each in own if each.rank) for own in owned)
        self.trains = tuple(tuple(each for each in own if not each.rank) for own in owned)

    def with_rules(self, name: str, rules: Rules) -> Edition:
        other = object.__new__(Edition)
        vars(other).update(vars(self), name=name, rules=rules)
        return other

    def __reduce__(self) -> tuple[Callable[[str], Edition], tuple[str]]:
        return edition_named, (self.name,)


def edition_named(name: str) -> Edition:
    for package in ("advanced", "road_to_war"):
        if name not in EDITIONS:  # It is built on first use.
            import_module(f"engine.maria.{package}.edition")
    return EDITIONS[name]


def winter_follows(turn: int, turns: int) -> bool:
    """M4.2: after each year, but not after the last turn of a game of so many."""
    return not turn % TURNS_IN_A_YEAR and turn < turns


def year_of(turn: int) -> int:
    return FIRST_YEAR + (turn - 1) // TURNS_IN_A_YEAR


def pieces_on(board: Board) -> Iterator[Piece]:
    """M3.3: pieces that start elsewhere are left out."""
    entries = [each for each in SET_UP["generals"] + SET_UP["trains"] if each["at"] in board.by_id]
    for number, entry in enumerate(entries):
        power, last = POWER_BY_ID[entry["power"]], entry["id"][-1]
        which = {"2": "second ", "3": "third "}.get(last, "")
        name = entry.get("name", f"the {which}{power.adjective} train")
        rank, least, start = entry.get("rank", 0), entry.get("least", 0), board.by_id[entry["at"]]
        yield Piece(number, entry["id"], entry.get("short", name), name, power, rank, least, start)


def markers_on(board: Board) -> dict[City, Power]:
    """M3.9"""
    return {board.by_id[city]: POWER_BY_ID[power] for city, power in SET_UP["markers"].items()}


_BOHEMIA = Board((town for town in TOWNS.values() if town.map == "bohemia"), ROADS)

INTRO = Edition(
    "maria-intro",
    _BOHEMIA,
    pieces_on(_BOHEMIA),
    markers=markers_on(_BOHEMIA),
    troops={FRANCE: 14, BAVARIA: 5, PRUSSIA: 16, SAXONY: 5, AUSTRIA: 24},  # M3.5
    hands={FRANCE: 2, BAVARIA: 5, PRUSSIA: 9, SAXONY: 3, AUSTRIA: 5},  # M3.7
    incomes={FRANCE: 4, BAVARIA: 1, PRUSSIA: 3, SAXONY: 1, AUSTRIA: 5},  # M5.5, M5.6
    targets={FRANCE: Target(9, ("austria",)), PRUSSIA: Target(12, ("austria", "silesia"))},
    turns=9,  # M4.1
)

EDITIONS = {INTRO.name: INTRO}


Force: TypeAlias = tuple[Piece, ...]
"""What stands on a city: a train, a general, or a stack with its commander first."""
