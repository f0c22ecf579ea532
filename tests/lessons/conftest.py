import pytest

from tests.tui.conftest import sit
from tui.training.course import find_lesson
from tui.training.table import lesson_screen

__all__ = ["sit"]


@pytest.fixture
def begin(sit):
    """Open a lesson in the smallest window, and close its briefing."""

    def start(name, **settings):
        player = sit(lambda _: lesson_screen(find_lesson(name)), **{"size": (80, 24), **settings})
        player.press("enter")
        return player

    return start
