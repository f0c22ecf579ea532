"""Importing ahead what a start does without, so that no screen is slow the first time it opens."""

import pkgutil
from collections.abc import Iterable, Iterator
from importlib import import_module

from engine.scenarios import EVERY_SEAT, HUMAN, usual_guided
from engine.table import Table
from tui.play.practice import ROUNDS

DIALOGS = ("tui.screens",)
EVERYTHING = (*DIALOGS, "tui.games.ww2", "engine.maria", "tui.training", "tui.games.maria")


def importing(packages: Iterable[str]) -> Iterator[str]:
    """Each step imports one of their modules, and gives its name."""
    for package in packages:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            yield import_module(module.name).__name__


def reading_the_guide() -> Iterator[object]:
    if guide := usual_guided().guide():
        yield guide
        yield guide.good_play()  # It reads the table of how cards are used.


def all_that_a_game_opens() -> Iterator[object]:
    yield from importing(DIALOGS)
    yield from reading_the_guide()


def all_that_home_opens() -> Iterator[object]:
    """A game's first deal reads its board and cards, which takes longer than drawing its table."""
    yield from importing(EVERYTHING)
    yield from reading_the_guide()
    for scenario in ROUNDS:
        yield Table.new(scenario.name, {EVERY_SEAT: HUMAN}, seed=0).record()
