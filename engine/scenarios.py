"""The playable scenarios: the only place that names every game. Each is imported on first use."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from typing import Any, ClassVar

from engine.bots import Bot, choose_at_random
from engine.bots.analysis import Analyst
from engine.core.box import NO_BOX, Box
from engine.core.contract import Game, Position, Seat
from engine.core.data import read_toml, shipped
from engine.core.errors import BadInputError
from engine.core.names import names_of, pick
from engine.guide import Guide
from engine.reasons.case import Explainer

HUMAN = "human"
RANDOM = "random"
USUAL_BOT = "normal"
HARD = "hard"
EVERY_SEAT = "all"
_LEAST_EFFORT, _MOST_EFFORT = 0.01, 100


@dataclass(frozen=True)
class Scenario:
    name: str
    title: str
    family: str  # The game that it belongs to, by which its analyst and its screens are found.
    load_game: Callable[[], Game[Any, Any]]
    load_bots: Callable[[], Mapping[str, Bot]]  # `easy` and `normal`.
    options: Mapping[str, str] = field(default_factory=dict)  # With what each does.
    leads_to: str | None = None  # The scenario that a finished game can go on as.
    seatings: Mapping[int, tuple[tuple[Seat, ...], ...]] = field(default_factory=dict)
    """For each number of people, the usual seats of each."""
    starts_at: Position | None = None
    """The position that it begins with, if the scenario that it leads to begins earlier."""
    has_guide: bool = False
    redesigned_in: int = 0
    """The format that brought it other cards. Even a mere position from before keeps the old."""

    levels: ClassVar[tuple[str, ...]] = (RANDOM, "easy", USUAL_BOT, HARD)

    @property
    def game(self) -> Game[Any, Any]:
        return self.load_game()

    def game_with(self, box: Box, options: Collection[str] = ()) -> Game[Any, Any]:
        """Raises BoxError."""
        return (self.game.with_box(box) if box else self.game).with_options(options)

    def earlier_box(self, stored_format: int) -> Box:
        """It undoes every correction made since saves had this format."""
        boxes = _earlier_boxes(self.family)
        return next((boxes[each] for each in sorted(boxes) if each >= stored_format), NO_BOX)

    def box_for_a_new_deal(self, box: Box) -> Box:
        """An old game keeps the rules that have since been corrected, but the next one does not."""
        return NO_BOX if box and box in _earlier_boxes(self.family).values() else box

    def load_analyst(self) -> Analyst:
        analyst: Analyst = import_module(f"engine.bots.{self.family}.hard").ANALYST
        return analyst

    def load_explainer(self) -> Explainer:
        explain: Explainer = import_module(f"engine.reasons.{self.family}").explain
        return explain

    def guide(self, box: Box = NO_BOX, options: Collection[str] = ()) -> Guide | None:
        """To its Prelude cards, if it has any and they have been measured."""
        game = self.game_with(box, options) if self.has_guide else None
        if not (game and any(card.deck == "prelude" for card in game.cards(options))):
            return None
        guide: Guide = import_module(f"engine.guide.{self.family}.guide").GUIDE(game)
        return guide

    def bot(self, level: str, effort: float = 1.0) -> Bot:
        """`effort` scales the search of `hard`."""
        if level == HARD:
            return partial(self.load_analyst().choose, effort=effort)
        return choose_at_random if level == RANDOM else self.load_bots()[level]

    def checked_options(self, options: Iterable[str]) -> frozenset[str]:
        kind = f"option of {self.name}"
        return frozenset(pick(kind, option, self.options) for option in options)

    def holders(self, assignments: Iterable[tuple[str, str]], default: str) -> dict[Seat, str]:
        """Who holds each seat. An assignment names a seat, a team or `all`; later ones win."""
        holders = dict.fromkeys(self.game.seats, default)
        for name, who in assignments:
            holder = pick("player", who, (HUMAN, *self.levels))
            holders |= dict.fromkeys(self._seats_named(name), holder)
        return holders

    def _seats_named(self, name: str) -> tuple[Seat, ...]:
        game = self.game
        if seat := game.seat_lookup.get(name):
            return (seat,)
        groups = {**{seat: (seat,) for seat in game.seats}, **game.teams, EVERY_SEAT: game.seats}
        return groups[pick("seat", name, groups)]


@cache
def _earlier_boxes(family: str) -> dict[int, Box]:
    """By format: its `boxes/format_N.toml`, laid over those of all later formats."""
    package, boxes, later = f"engine.{family}", {}, NO_BOX
    found = (re.fullmatch(r"format_(\d+)\.toml", name) for name in shipped(package, "boxes"))
    for number in sorted((int(each[1]) for each in found if each), reverse=True):
        boxes[number] = later = Box(read_toml(package, f"boxes/format_{number}.toml")).over(later)
    return boxes


@cache
def _ww2(*, with_war: bool) -> Game[Any, Any]:
    from engine.ww2.game import WW2

    return WW2(with_war=with_war)


def _ww2_bots() -> Mapping[str, Bot]:
    from engine.bots.ww2.levels import BOTS
    from engine.bots.ww2.net import shipped_net

    shipped_net()  # Now, and not in the middle of a decision.
    return BOTS


@cache
def _maria_intro() -> Game[Any, Any]:
    from engine.maria.edition import INTRO, edition_of
    from engine.maria.game import Maria

    return Maria(edition_of(INTRO))


@cache
def _maria() -> Game[Any, Any]:
    from engine.maria.advanced.game import AdvancedMaria
    from engine.maria.edition import edition_of

    return AdvancedMaria(edition_of("maria"))


@cache
def _road_to_war(*, with_war: bool) -> Game[Any, Any]:
    from engine.maria.edition import edition_of
    from engine.maria.road_to_war.game import Practice, RoadToWar

    return (RoadToWar if with_war else Practice)(edition_of("road-to-war"))


def _maria_bots() -> Mapping[str, Bot]:
    from engine.bots.maria.choices import BOTS
    from engine.bots.maria.evaluation.net import shipped_net

    shipped_net()
    return BOTS


_MARIA_SEATINGS = {  # M1.2, D1.2
    2: (("france", "prussia"), ("austria",)),
    3: (("france",), ("prussia",), ("austria",)),
}

_ADVANCED_SEATINGS = {  # M1.2, D1.2
    2: (("france", "prussia"), ("austria", "pragmatic")),
    3: (("france",), ("prussia", "pragmatic"), ("austria",)),
}

_ADVANCED_OPTIONS = {"two-player": "two sides of two powers each"}
_TOTAL_WAR = {"total-war": "add the Total War expansion"}
_AXIS = ("germany", "japan", "italy")
_WW2_SEATINGS = {  # B3
    2: (_AXIS, ("uk", "ussr", "us")),
    3: (_AXIS, ("uk", "us"), ("ussr",)),
    4: (("germany", "italy"), ("uk", "us"), ("japan",), ("ussr",)),
    5: (("germany", "italy"), ("uk",), ("japan",), ("ussr",), ("us",)),
    6: (("germany",), ("uk",), ("japan",), ("ussr",), ("italy",), ("us",)),
}

SCENARIOS = {
    scenario.name: scenario
    for scenario in (
        Scenario(
            "prelude",
            "Prelude practice",
            "ww2",
            lambda: _ww2(with_war=False),
            _ww2_bots,
            options=_TOTAL_WAR,
            leads_to="ww2",
            seatings=_WW2_SEATINGS,
            has_guide=True,
        ),
        Scenario(
            "ww2",
            "WW2",
            "ww2",
            lambda: _ww2(with_war=True),
            _ww2_bots,
            options={"no-prelude": "start with the war", **_TOTAL_WAR},
            seatings=_WW2_SEATINGS,
            has_guide=True,
        ),
        Scenario(
            "maria-intro",
            "Maria, introductory game",
            "maria",
            _maria_intro,
            _maria_bots,
            options={"two-player": "one player has France and Prussia"},
            seatings=_MARIA_SEATINGS,
        ),
        Scenario(
            "maria",
            "Maria",
            "maria",
            _maria,
            _maria_bots,
            options=_ADVANCED_OPTIONS,
            seatings=_ADVANCED_SEATINGS,
        ),
        Scenario(
            "road-to-war",
            "Road to War",
            "maria",
            lambda: _road_to_war(with_war=True),
            _maria_bots,
            redesigned_in=2,
            options=_ADVANCED_OPTIONS,
            seatings=_ADVANCED_SEATINGS,
        ),
        Scenario(
            "maria-prelude",
            "Road to War practice",
            "maria",
            lambda: _road_to_war(with_war=False),
            _maria_bots,
            leads_to="road-to-war",
            redesigned_in=2,
            seatings={3: _ADVANCED_SEATINGS[3]},
            starts_at={"stage": "prelude"},
        ),
    )
}


FAMILIES = {name: each for name, each in SCENARIOS.items() if name == each.family}
"""The games that a box can be for, each with its main scenario."""


def find_family(name: str) -> Scenario:
    """By its own name, or that of any of its scenarios."""
    scenario = names_of("scenario", SCENARIOS).get(name)
    return FAMILIES[SCENARIOS[scenario].family if scenario else pick("game", name, FAMILIES)]


def usual_guided() -> Scenario:
    """Whose guide is shown where no game is on screen."""
    return next(each for each in SCENARIOS.values() if each.has_guide)


def checked_effort(effort: float, name: str = "effort") -> float:
    if not (isinstance(effort, int | float) and _LEAST_EFFORT <= effort <= _MOST_EFFORT):
        raise BadInputError(f"{name}: expected a factor from {_LEAST_EFFORT} to {_MOST_EFFORT}")
    return effort


def find_scenario(name: str) -> Scenario:
    return SCENARIOS[pick("scenario", name, SCENARIOS)]
