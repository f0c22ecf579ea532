"""`casus edit`: a new position, a position file, or the latest turn of a save."""

import os
from functools import partial
from pathlib import Path

from engine.core.errors import BadInputError
from saves.folders import namesakes
from tui.cli.commands import box
from tui.cli.commands.interface import open_interface
from tui.editor.opening import from_file, from_nothing
from tui.editor.screen import EditorScreen
from tui.plain.console import Flags


def run(path: Path | None, flags: Flags) -> None:
    if flags.plain:
        raise BadInputError(
            "the editor needs the full screen, so leave out --plain. "
            "A position can also be typed as a file, and opened with 'casus resume'"
        )
    if path and (os.path.lexists(path) or namesakes(path)):
        editing = from_file(path, box.given(flags))
    else:
        editing = from_nothing(path, box.given(flags))
    open_interface(partial(EditorScreen, editing), flags)
