"""`casus learn`: the list of lessons, or straight into one."""

from engine.core.errors import BadInputError
from tui.cli.commands.interface import open_interface
from tui.plain.console import Flags
from tui.training.course import find_lesson
from tui.training.listing import LessonsScreen
from tui.training.table import lesson_screen


def run(lesson: str | None, flags: Flags) -> None:
    if flags.plain:
        raise BadInputError("lessons are played on the full screen, so leave out --plain")
    if flags.options:
        raise BadInputError(f"a lesson has its own set-up, so leave out --{flags.options[0]}")
    if lesson is None:
        open_interface(LessonsScreen, flags)
    else:
        chosen = find_lesson(lesson)
        open_interface(lambda: lesson_screen(chosen), flags)
