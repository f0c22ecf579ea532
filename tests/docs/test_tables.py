"""Tables of the manual that list something of the program's, held to it."""

import re
from dataclasses import fields

from engine.scenarios import SCENARIOS
from saves.keymap import ACTIONS
from saves.settings import Settings
from tests.docs.pages import PAGES, spans
from themes import THEMES
from tui.training.course import LESSONS

SETTINGS = PAGES["docs/settings.md"]


def test_every_setting_and_theme_is_listed():
    wanted = {field.name for field in fields(Settings)} | set(THEMES)

    assert wanted <= {span.strip("[]").partition(".")[0] for span in spans(SETTINGS)}


def test_every_action_is_listed_with_its_usual_key():
    listed = dict(re.findall(r"\| `(\w+)` \| `(.)` ", SETTINGS))

    assert listed == {action: binding.key for action, binding in ACTIONS.items()}


def test_the_lessons_are_listed_in_their_order():
    listed = re.findall(r"^\| (\d+) \| `(\w+)` ", PAGES["docs/lessons.md"], re.MULTILINE)

    assert listed == [(str(number), lesson.id) for number, lesson in enumerate(LESSONS, 1)]


def test_every_scenario_is_listed_with_its_flags():
    section = PAGES["docs/commands.md"].partition("## Scenarios and seats")[2].partition("\n## ")[0]
    rows = dict(re.findall(r"^\| `([\w-]+)` \|[^|]+\|([^|]+)\|[^|]+\|$", section, re.MULTILINE))

    assert {name: set(re.findall(r"--([\w-]+)", flags)) for name, flags in rows.items()} == {
        name: set(scenario.options) for name, scenario in SCENARIOS.items()
    }
