"""The guide's numbers, which `tools/guide` writes. A worth is in points of winning chance."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from engine.core.data import read_toml

TABLE = "figures.toml"
LEAST_CHANGE = 1.0  # A smaller difference is not told.
BANDS = range(4), range(4, 7), range(7, 10)  # Of tension: early, midway and late.


class Estimate(NamedTuple):
    value: float
    error: float  # Half of the 95% interval.


class Use(StrEnum):
    """What a card is mainly for."""

    CARDS = "cards"
    PIECES = "pieces"
    ARMAMENT = "armament"
    POINTS = "points"
    DISCARDS = "discards"


class Fact(StrEnum):
    """What may be true as a turn begins, of the card, space, country or kind that is named."""

    HOLDS = "holds"
    HOLDS_KIND = "holds_kind"
    YOU_IN = "you_in"
    TEAMMATE_IN = "teammate_in"
    ENEMY_IN = "enemy_in"
    SHORT_DECK = "short_deck"
    ARMED = "armed"


IN_HAND = Fact.HOLDS, Fact.HOLDS_KIND
SHORT_DECK = 3  # Prelude cards, at most.
ARMED = 2  # Armaments laid, at least.
POOR, GOOD = 3, 8  # The best card dealt is worth less than the one, or at least the other.


class Condition(NamedTuple):
    fact: Fact
    of: str
    change: float


@dataclass(frozen=True, slots=True)
class CardFigures:
    use: Use
    worth: Estimate  # Against a turn in which nothing happens.
    by_tension: tuple[float, ...]  # For each of BANDS; empty if they do not clearly differ.
    played: int  # In percent: of the turns in which a bot could play it,
    beats: int  # and of those in which it would beat all the cards dealt.
    conditions: tuple[Condition, ...]


class Habit(NamedTuple):
    """Of some kind of turn."""

    digs: int  # The percentage in which a bot dug before it played,
    gain: Estimate  # and how much better its card then was than the best that was dealt.


@dataclass(frozen=True, slots=True)
class CountryFigures:
    turns: float  # In a Prelude.
    dealt: float  # The mean worth of the best card on offer as a turn begins.
    digging: Habit
    tension: Estimate  # What one more is worth to it.


@dataclass(frozen=True, slots=True)
class Figures:
    """Of one edition."""

    preludes: int
    digging: dict[str, Habit]  # By the kind of turn: `poor`, `good`, `early` and `late`.
    tops_thrown: int  # The percentage of top cards thrown away after the play,
    top_worths: tuple[float, float]  # their mean worth, and that of those kept.
    tension: tuple[Estimate, ...]  # What one more is worth to the Axis, in each of BANDS.
    countries: dict[str, CountryFigures]
    cards: dict[str, CardFigures]


class Check(NamedTuple):
    expected: float
    found: Estimate  # In wars that were played to the end.


@dataclass(frozen=True, slots=True)
class Trials:
    """All without Total War."""

    wars: int
    misjudgement: float  # What is added to each card's error, for the bots' own mistakes.
    checks: dict[str, Check]  # `ranking`, `digging`, `tension`, and each Use.


@cache
def _table() -> dict[str, Any]:
    return read_toml("engine.guide.ww2", TABLE)


def _habit(digs: int, gain: list[float]) -> Habit:
    return Habit(digs, Estimate(*gain))


def _card(entry: dict[str, Any]) -> CardFigures:
    conditions = (Condition(Fact(fact), *rest) for fact, *rest in entry.get("conditions", ()))
    return CardFigures(
        Use(entry["use"]),
        Estimate(*entry["worth"]),
        tuple(entry.get("by_tension", ())),
        entry["played"],
        entry["beats"],
        tuple(conditions),
    )


def _country(entry: dict[str, Any]) -> CountryFigures:
    digging, tension = _habit(*entry["digging"]), Estimate(*entry["tension"])
    return CountryFigures(entry["turns"], entry["dealt"], digging, tension)


def read_figures(section: dict[str, Any]) -> Figures:
    return Figures(
        section["preludes"],
        {kind: _habit(*each) for kind, each in section["digging"].items()},
        section["tops_thrown"],
        tuple(section["top_worths"]),
        tuple(Estimate(*each) for each in section["tension"]),
        {seat: _country(each) for seat, each in section["countries"].items()},
        {card_id: _card(each) for card_id, each in section["cards"].items()},
    )


def read_trials(section: dict[str, Any]) -> Trials:
    checks = {name: Check(at, Estimate(*found)) for name, (at, found) in section["checks"].items()}
    return Trials(section["wars"], section["misjudgement"], checks)


@cache
def figures_of(*, total_war: bool) -> Figures:
    return read_figures(_table()["total_war" if total_war else "base"])


@cache
def trials() -> Trials:
    return read_trials(_table()["trials"])
