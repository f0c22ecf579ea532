"""Saves, positions, boxes and settings: their format and where they are kept.

Public are the functions here, which docs/scripting.md describes, and the files: docs/formats.md.
Each imports its work when it is called, since every command's start passes through this module.
"""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.core.box import Box
    from engine.table import Table

__all__ = ["open_box", "open_table", "save_table"]


def open_table(path: str | PathLike[str]) -> Table:
    """The game in a save or a position. It writes nothing. Raises BadInputError."""
    from saves.store import open_game

    return open_game(Path(path)).table


def save_table(table: Table, path: str | PathLike[str]) -> None:
    """Raises BadInputError if the file holds something other than a game, or else OSError."""
    from saves.store import write_over

    write_over(table, Path(path))


def open_box(path: str | PathLike[str]) -> Box:
    """A checked box, for `Table.new`. Raises BadInputError."""
    from saves.boxes import load_box

    return load_box(Path(path))
