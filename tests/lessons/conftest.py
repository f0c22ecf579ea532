from functools import partial

import pytest

from saves.lessons import Progress
from tests.tui.conftest import sit
from tui.training.course import find_lesson
from tui.training.table import lesson_page

__all__ = ["sit"]


@pytest.fixture
def begin(sit):
    """Open a lesson in the smallest window, and close its briefing."""

    def start(name, **settings):
        opening = partial(lesson_page, lesson=find_lesson(name), progress=Progress())
        player = sit(opening, **{"size": (80, 24), **settings})
        player.press("enter")
        return player

    return start
