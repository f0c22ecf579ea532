"""A line of the log keeps its event's kind and rule, and its fields give away no secret."""

import ast
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import engine
from engine.core.deeds import Deed, Harm
from engine.core.events import CardsMoved, tell_all
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.format import loads
from tui.widgets import manual
from tui.widgets.presenter import presenter_for

GAMES = Path(__file__).parents[1] / "saves" / "format_1" / "games"
VARIANTS = [("ww2",), ("ww2", "total-war"), ("maria-intro",), ("maria",), ("road-to-war",)]
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids="+".join)


@cache
def random_events(variant, seed):
    name, *options = variant
    game, rng, events = SCENARIOS[name].game.with_options(options), Random(seed), []
    state = game.setup(options, seed, events)
    for _ in range(2000):
        if not (seats := game.to_act(state)):
            break
        game.apply(state, seats[0], rng.choice(game.options(state, seats[0])), events)
    return game, events


@cache
def finished(name):
    return Table(loads((GAMES / f"{name}.finished.toml").read_text(encoding="utf-8")).record)


def typed(line):
    return line.seat, line.kind, line.rule, line.harms, line.weight, line.place, line.path


@every_variant
@pytest.mark.parametrize("seed", range(3))
def test_no_field_of_a_line_tells_what_its_words_hide(variant, seed):
    game, events = random_events(variant, seed)
    public = {line.number: line for line in tell_all(events, ())}
    hidden = 0
    for seats in [(), *((seat,) for seat in game.seats)]:
        for line in tell_all(events, seats):
            if line.card:
                assert game.card(line.card).name in line.text, line
            if line.seat not in seats:
                assert line == public[line.number]
            elif (told := public.get(line.number)) and told.text != line.text:
                hidden += 1
                assert typed(told) == typed(line)
                assert (told.card, told.tension, told.points) == (None, None, 0)
                assert told.brief in told.text
    assert hidden > 10


@every_variant
@pytest.mark.parametrize("seed", range(3))
def test_lines_that_read_alike_have_the_same_fields_whichever_cards_were_hidden(variant, seed):
    _, events = random_events(variant, seed)
    seen, repeats = {}, 0
    for event in events:
        if isinstance(event, CardsMoved):
            line = event.tell(())
            alike = event.seat, event.move, line.text
            repeats += alike in seen
            assert seen.setdefault(alike, line) == line
    assert repeats > 10


@pytest.mark.parametrize("name", ["ww2+total-war", "road-to-war"])
def test_a_draw_of_prelude_cards_opens_the_same_rule_for_its_owner_and_a_spectator(name):
    table = finished(name)
    owners = {line.number: line for line in table.log(table.game.seats)}
    draws = [line for line in table.log() if line.text == "draws 2 Prelude cards"]
    assert draws
    for line in draws:
        own = owners[line.number]
        assert own.text != line.text
        assert (own.kind, own.rule) == (line.kind, line.rule) == ("draw", "P15")


@every_variant
def test_every_line_names_a_rule_on_the_games_own_pages(variant):
    table = finished("+".join(variant))
    game, events = random_events(variant, 0)
    pages = presenter_for(table.scenario, table.options).rule_pages
    rules = {line.rule for line in (*table.log(game.seats), *tell_all(events, game.seats))}
    assert len(rules) > 15
    assert [rule for rule in rules if not manual.rule(rule, pages)] == []


def test_every_rule_that_the_engine_names_exists():
    """It covers the lines that are too rare for a few games to show."""
    named = {
        node.value
        for path in Path(engine.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and re.fullmatch(r"[A-Z]\d+(\.\d+)?", str(node.value))
    }
    assert len(named) > 100
    assert [rule for rule in named if not manual.rule(rule, tuple(manual.pages()))] == []


@pytest.mark.parametrize(
    ("name", "words", "kind", "rule", "harms"),
    [
        ("ww2+total-war", "builds a navy", Deed.PLACE, "B29", Harm.OPPONENTS),
        ("ww2+total-war", "recruits an army", Deed.PLACE, "B31", Harm.OPPONENTS),
        ("ww2+total-war", ", out of supply", Deed.LOSE_PIECE, "B53", Harm.SUBJECT),
        ("ww2+total-war", "deploys an air force", Deed.PLACE, "T13", Harm.OPPONENTS),
        ("ww2+total-war", "for supply spaces", Deed.SCORE, "B55", Harm.OPPONENTS),
        ("maria", "conquers ", Deed.CONQUER, "M12.2", Harm.OPPONENTS),
        ("maria", " in battle", Deed.DEFEAT, "M10.10", Harm.SUBJECT),
        ("maria", "shows ", Deed.SHOW, "A5.5", Harm.NOBODY),
        ("road-to-war", "Time passes", Deed.TENSION, "R3", Harm.NOBODY),
    ],
)
def test_a_line_has_the_kind_and_rule_of_what_happened(name, words, kind, rule, harms):
    lines = [line for line in finished(name).log() if words in line.text]
    assert {(line.kind, line.rule, line.harms) for line in lines} == {(kind, rule, harms)}
