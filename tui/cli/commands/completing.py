"""What the shell may complete. The parser keeps those that begin as the word does."""

from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS
from tui.server.host_actions import HostAction


def scenarios() -> list[str]:
    return list(SCENARIOS)


def games() -> list[str]:
    from tui.play.practice import ROUNDS

    return [each.family for each in ROUNDS]


def seats() -> list[str]:
    return list(dict.fromkeys(seat for each in SCENARIOS.values() for seat in each.game.seats))


def holders() -> list[str]:
    teams = (team for each in SCENARIOS.values() for team in each.game.teams)
    names = dict.fromkeys([EVERY_SEAT, *teams, *seats()])
    levels = dict.fromkeys(level for each in SCENARIOS.values() for level in each.levels)
    return [f"{name}={who}" for name in names for who in (HUMAN, *levels)]


def lessons() -> list[str]:
    from tui.training.course import LESSONS

    return [lesson.id for lesson in LESSONS]


def puzzle_themes() -> list[str]:
    from tui.play.puzzles.choosing import puzzle_themes

    return [each.value for each in puzzle_themes()]


def themes() -> list[str]:
    from tui.play.user_themes import theme_names

    return list(theme_names())


def host_actions() -> list[str]:
    return [each.value for each in HostAction]
