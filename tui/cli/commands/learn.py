"""`casus learn`: the list of lessons, or straight into one."""

from functools import partial

from engine.core.errors import BadInputError
from saves.lessons import Progress
from tui.cli.commands.interface import open_interface
from tui.terminal.console import Flags
from tui.training.course import find_lesson
from tui.training.list_page import LessonsPage
from tui.training.table import lesson_page


def run(lesson: str | None, flags: Flags) -> None:
    if flags.plain:
        raise BadInputError("lessons are played on the full screen, so leave out --plain")
    if flags.options:
        raise BadInputError(f"a lesson has its own set-up, so leave out --{flags.options[0]}")
    if lesson is None:
        open_interface(partial(LessonsPage, progress=Progress()), flags)
    else:
        open_interface(partial(lesson_page, lesson=find_lesson(lesson), progress=Progress()), flags)
