"""`casus puzzle`: play one, or list them all."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from engine.core.errors import BadInputError
from engine.puzzles.puzzle import DIFFICULTIES
from engine.puzzles.shipped import shipped_puzzles
from saves.progress import Progress, load_progress
from tui.cli.commands.interface import open_interface, open_plain
from tui.plain.console import Flags, complain, say, say_json
from tui.play.puzzles.choosing import find_puzzle, rating, theme_named


def run(name: str, flags: Flags, *, as_list: bool, as_json: bool) -> None:
    progress = load_progress()
    if as_list:
        _list(progress, name, flags, as_json=as_json)
    elif as_json:
        raise BadInputError("--json goes with --list")
    elif flags.plain:
        from tui.plain.puzzle import start_puzzle

        open_plain(partial(start_puzzle, name=name), flags)
    else:
        from tui.training.puzzle import puzzle_screen

        find_puzzle(progress, name)  # So that a wrong name is refused before the screen opens.
        open_interface(partial(puzzle_screen, progress, name), flags)


def _list(progress: Progress, name: str, flags: Flags, *, as_json: bool) -> None:
    puzzles = list(shipped_puzzles().values())
    if name:
        named, theme = find_puzzle(progress, name), theme_named(name)
        puzzles = [each for each in puzzles if each.theme is theme] or [named]
    if progress.warning:
        complain(progress.warning)
    solved = {each.puzzle: each.solved for each in progress.attempts}
    rows = [
        {
            "id": each.id,
            "scenario": each.setting.scenario,
            "seat": each.setting.seat,
            "theme": each.theme.value,
            "difficulty": DIFFICULTIES[each.difficulty],
            "solved": solved.get(each.id),
        }
        for each in puzzles
    ]
    if as_json:
        say_json(rows)
    else:
        say(_lines(rows, rating(progress.attempts)), ascii_only=flags.ascii)


def _lines(rows: list[dict[str, Any]], own_rating: int) -> Iterator[str]:
    for row in rows:
        result = {True: "solved", False: "missed", None: ""}[row["solved"]]
        line = "{id:>3}  {scenario:<11} {seat:<9} {theme:<12} {difficulty:<7}".format(**row)
        yield f"{line} {result}".rstrip()
    solved = sum(bool(row["solved"]) for row in rows)
    yield f"You have solved {solved} of {len(rows)}. Your rating is {own_rating}."
