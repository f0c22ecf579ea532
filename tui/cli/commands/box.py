"""`casus box new` and `casus box check`, and the `--box` of other commands."""

import os
from pathlib import Path

from engine.core.box import NO_BOX, Box
from engine.core.errors import BadInputError
from engine.core.words import counted
from engine.scenarios import FAMILIES, Scenario, find_family
from saves.boxes import box_files, load_box, new_box_text
from saves.files import cause
from saves.folders import boxes_folder, stem
from saves.writing import write_text
from tui.plain.console import FailureError, Flags, say

_FOR_SHARING = 0o666  # A box holds no secret.


def new(game: str, path: Path, flags: Flags) -> None:
    family = find_family(game)
    if os.path.lexists(path):
        raise BadInputError(f"{path}: this exists already, and a new box would overwrite it")
    try:
        write_text(path, new_box_text(family, stem(path.name)), _FOR_SHARING)
    except OSError as error:
        raise FailureError(f"cannot write {path} ({cause(error)})") from None
    lines = [
        f"Wrote {path}. Edit it, and then check it with 'casus box check'.",
        f"The screens offer each box in {boxes_folder()}",
    ]
    say(lines, ascii_only=flags.ascii)


def check(file: str, flags: Flags) -> None:
    box = load_box(_path_of(file))
    scenario = FAMILIES[box.game]
    changes = scenario.game_with(box).box_changes()
    count = f"{counted(len(changes), 'change')}:" if changes else "no changes."
    heading = f"{box.title} is a box for {scenario.title}, with no mistakes and {count}"
    say([heading, *(f"  {each}" for each in changes)], ascii_only=flags.ascii)


def given(flags: Flags, scenario: Scenario | None = None) -> Box:
    return NO_BOX if flags.box is None else load_box(_path_of(flags.box), scenario)


def _path_of(written: str) -> Path:
    """A file, or else the name of one in the folder of boxes."""
    path = Path(written)
    return path if os.path.lexists(path) else box_files().get(stem(written).casefold(), path)
