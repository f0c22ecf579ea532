"""Each line of the log opens the rule that it follows."""

import re
from pathlib import Path

import pytest

from engine.core.events import Line
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.format import loads
from tui import manual
from tui.presenter import presenter_for

GAMES = Path(__file__).parents[1] / "saves" / "format_1" / "games"


@pytest.mark.parametrize("name", ["ww2+total-war", "maria-intro", "maria", "road-to-war"])
def test_every_line_of_a_whole_game_has_a_rule_on_the_games_own_pages(name):
    table = Table(loads((GAMES / f"{name}.finished.toml").read_text(encoding="utf-8")).record)
    presenter = presenter_for(table.scenario, table.options)
    lines = {line.text: line for seats in ((), table.game.seats) for line in table.log(seats)}
    known = re.compile("|".join(pattern for pattern, _ in presenter.log_rules))
    assert len(lines) > 100
    assert [text for text in lines if not known.match(text)] == []
    rules = set(map(presenter.rule_of, lines.values()))
    assert [rule for rule in rules if not manual.rule(rule, presenter.rule_pages)] == []


@pytest.mark.parametrize(("scenario", "options"), [("ww2", ["total-war"]), ("road-to-war", [])])
def test_every_rule_that_a_line_can_open_exists(scenario, options):
    presenter = presenter_for(SCENARIOS[scenario], options)
    rules = [presenter.general_rule, *(rule for _, rule in presenter.log_rules)]
    assert [rule for rule in rules if not manual.rule(rule, presenter.rule_pages)] == []


@pytest.mark.parametrize(
    ("scenario", "text", "rule"),
    [
        ("maria", "conquers Köln: the electors box is emptied", "M12.2"),
        ("maria", "moves Noailles from Saargemünd via Saarlouis to Mannheim", "M8.1"),
        ("maria", "retakes Leitmeritz", "M12.2"),
        ("maria", "owes 8 to supply Broglie past the hussars", "M7.4"),
        ("road-to-war", "attacks first, and loses Hanover's Neutrality", "R8"),
        ("road-to-war", "draws 2 Prelude cards", "P15"),
        ("ww2", "declines to discard 1 from your Prelude deck to build an army", "B70"),
        ("ww2", "loses its army in the Middle East, out of supply", "B53"),
    ],
)
def test_a_line_is_judged_by_its_verb_and_not_by_a_word_further_on(scenario, text, rule):
    assert presenter_for(SCENARIOS[scenario]).rule_of(Line("france", text)) == rule
