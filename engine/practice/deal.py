"""All that a lone player's practice round begins with, and the code that stands for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from engine.core.box import NO_BOX, Box
from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.shuffle import PRACTICE_SEEDS
from engine.practice import spelling
from engine.practice.fingerprint import fingerprint
from engine.practice.spelling import LONG, SHORT
from engine.scenarios import HUMAN, SCENARIOS, USUAL_BOT, Scenario
from engine.table import Table

_SET_UPS = {SHORT: 2**6, LONG: 2**16}  # How many a code of each length has room for.
_MARKS = 2**9  # For the shipped cards of a release, and as many again for boxes.
_DAYS = 2**16  # They have the seeds above those that are drawn, from 1970 until 2149.
_DAILY = "prelude"


class SetUp(NamedTuple):
    scenario: str
    options: frozenset[str]
    holders: tuple[str, ...]  # In the order of `_seats`.


@dataclass(frozen=True, slots=True)
class Deal:
    set_up: SetUp
    seed: int
    box: Box = NO_BOX

    @property
    def scenario(self) -> Scenario:
        return SCENARIOS[self.set_up.scenario]

    @property
    def holders(self) -> Mapping[Seat, str]:
        return dict(zip(_seats(self.scenario), self.set_up.holders, strict=True))

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The player's."""
        return tuple(seat for seat, holder in self.holders.items() if holder == HUMAN)

    def table(self) -> Table:
        name, options, _ = self.set_up
        own = [seat for seat in self.scenario.game.seats if seat in self.seats]
        return Table.new(
            name, self.holders, options=options, seed=self.seed, box=self.box, people=[own]
        )

    @property
    def code(self) -> str | None:
        """None if a chosen seed is too large. An unusual seating or seed takes a long one."""
        for length in (SHORT, LONG):
            seeds = _seeds(length)
            if 0 <= self.seed < seeds and self.set_up in (set_ups := _set_ups(length)):
                rest = set_ups.index(self.set_up) * 2 * _MARKS + _mark(self.set_up, self.box)
                return spelling.spelt(rest * seeds + self.seed, length)
        return None

    @property
    def day(self) -> int | None:
        """The day whose deal this is, counted from 1 January 1970."""
        day = self.seed - PRACTICE_SEEDS
        is_daily = 0 <= day < _DAYS and self.set_up == deal_of_day(day).set_up
        return day if is_daily and _mark(self.set_up, self.box) < _MARKS else None


def deal_of(table: Table) -> Deal | None:
    """None for a war, a game between people, and a typed position."""
    scenario = table.scenario
    if not scenario.leads_to or len(table.people) != 1:
        return None
    record = table.record()
    holders = tuple(record.holders[seat] for seat in _seats(scenario))
    deal = Deal(SetUp(scenario.name, record.options, holders), record.seed, record.box)
    return deal if record.start is None else None


def code_of(table: Table) -> str | None:
    """Show it only to the player: it tells every hand."""
    deal = deal_of(table)
    return deal.code if deal else None


def deal_of_day(day: int) -> Deal:
    """The countries take the days in turn."""
    scenario, day = SCENARIOS[_DAILY], day % _DAYS
    players = _players(scenario)
    holders = _holders(scenario, players[day % len(players)], USUAL_BOT)
    return Deal(SetUp(scenario.name, frozenset(), holders), PRACTICE_SEEDS + day)


def read_code(written: str, boxes: Iterable[Box] = ()) -> Deal:
    """`boxes` are looked through only if it was made with one. Raises BadInputError."""
    number, length = spelling.read(written)
    rest, seed = divmod(number, _seeds(length))
    place, mark = divmod(rest, 2 * _MARKS)
    code = f"the code {spelling.spelt(number, length)}"
    if place >= len(_set_ups(length)):
        raise BadInputError(f"{code} is from a newer release of Casus. Upgrade Casus to play it")
    set_up = _set_ups(length)[place]
    if mark < _MARKS:
        if mark == _mark(set_up, NO_BOX):
            return Deal(set_up, seed)
        raise BadInputError(
            f"{code} is from a release of Casus with other cards or rules, "
            "so it cannot give the same deal here"
        )
    family = SCENARIOS[set_up.scenario].family
    for box in boxes:
        if box.game == family and _mark(set_up, box) == mark:
            return Deal(set_up, seed, box)
    raise BadInputError(
        f"{code} was made with another box, or with a box in a release with other cards. "
        "It needs the same box and house rules"
    )


def _mark(set_up: SetUp, box: Box) -> int:
    """A box that changes only names counts as none."""
    own, shipped = (fingerprint(set_up.scenario, set_up.options, each) for each in (box, NO_BOX))
    return own % _MARKS if own == shipped else _MARKS + own % _MARKS


def _seeds(length: int) -> int:
    return spelling.capacity(length) // (_SET_UPS[length] * 2 * _MARKS)


@cache
def _set_ups(length: int) -> tuple[SetUp, ...]:
    """A code holds a place in this list, so whatever is added must come last."""
    return tuple(
        SetUp(scenario.name, frozenset(options), holders)
        for scenario in SCENARIOS.values()
        if scenario.leads_to
        for count in range(len(scenario.options) + 1)
        for options in combinations(scenario.options, count)
        for holders in (_usual_holders if length == SHORT else _any_holders)(scenario)
    )


def _usual_holders(scenario: Scenario) -> Iterator[tuple[str, ...]]:
    pairs = product(_players(scenario), scenario.levels)
    return (_holders(scenario, own, level) for own, level in pairs)


def _any_holders(scenario: Scenario) -> Iterator[tuple[str, ...]]:
    every = product((HUMAN, *scenario.levels), repeat=len(_seats(scenario)))
    return (holders for holders in every if HUMAN in holders)


def _holders(scenario: Scenario, own: tuple[Seat, ...], level: str) -> tuple[str, ...]:
    return tuple(HUMAN if seat in own else level for seat in _seats(scenario))


def _players(scenario: Scenario) -> tuple[tuple[Seat, ...], ...]:
    """Without loading the game."""
    return scenario.seatings[max(scenario.seatings)]


def _seats(scenario: Scenario) -> list[Seat]:
    return [seat for player in _players(scenario) for seat in player]
