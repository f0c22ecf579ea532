"""All lessons, in the order in which they are taken."""

from typing import Any

from engine.core.names import Names
from tui.training import maria, ww2
from tui.training.lesson import Lesson

COURSES: dict[str, tuple[Lesson[Any], ...]] = {"WW2": ww2.LESSONS, "Maria": maria.LESSONS}
LESSONS = tuple(lesson for course in COURSES.values() for lesson in course)


def number_of(lesson: Lesson[Any]) -> int:
    return LESSONS.index(lesson) + 1


def game_of(lesson: Lesson[Any]) -> str:
    return next(game for game, course in COURSES.items() if lesson in course)


def following(lesson: Lesson[Any]) -> Lesson[Any] | None:
    """The next lesson of the same game."""
    course = COURSES[game_of(lesson)]
    return next(iter(course[course.index(lesson) + 1 :]), None)


def find_lesson(name: str) -> Lesson[Any]:
    """By its id, title or number. A game's name is its first lesson."""
    names = [(each, (each.id, each.title, str(number_of(each)))) for each in LESSONS]
    firsts = [(course[0], (course[0].id, game)) for game, course in COURSES.items()]
    return Names("lesson", (*names, *firsts)).find(name)
