"""Importing ahead what a start does without, so that no screen is slow the first time it opens."""

import pkgutil
from collections.abc import Iterable, Iterator
from importlib import import_module

DIALOGS = ("tui.screens",)
EVERYTHING = (*DIALOGS, "tui.games.ww2", "engine.maria", "tui.training", "tui.games.maria")


def importing(packages: Iterable[str]) -> Iterator[str]:
    """Each step imports one of their modules, and gives its name."""
    for package in packages:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            yield import_module(module.name).__name__
