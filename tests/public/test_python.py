"""The Python names of docs/scripting.md: how they are called, and what they give."""

import ast
import inspect
import re
import runpy
from importlib import import_module
from importlib.util import find_spec

import pytest

import saves
from engine.core.errors import BadInputError, IllegalOptionError
from engine.scenarios import SCENARIOS
from engine.table import Table
from tests.terminal import ROOT

PAGE = (ROOT / "docs" / "scripting.md").read_text(encoding="utf-8")
EXAMPLE = ROOT / "examples" / "greedy_bot.py"

NAMES = {
    "engine.table.Table",
    "engine.core.errors.BadInputError",
    "engine.core.errors.IllegalOptionError",
    "saves.open_box",
    "saves.open_table",
    "saves.save_table",
}
ATTRIBUTES = ("holders", "to_act", "to_answer", "result")
METHODS = {
    "new": "scenario, holders=None, *, options=(), seed=None, box=None",
    "option_ids": "seat",
    "prompt": "seat",
    "why_not": "seat, option",
    "preview": "seat, run",
    "view": "seats=()",
    "log": "seats=()",
    "choose": "seat, *run",
    "bot_task": "seat, *, level=None, effort=1.0",
}


def exported(name):
    """All that `__all__` leads to from this module."""
    module = import_module(name)
    names = [f"{name}.{each}" for each in module.__all__]
    inner = {each for each in names if hasattr(module, "__path__") and find_spec(each)}
    return set(names).difference(inner).union(*map(exported, inner))


def test_the_code_and_the_page_mark_the_same_names_as_public():
    assert set().union(*map(exported, ("engine", "saves", "themes", "tui"))) == NAMES
    assert dir(Table.new("prelude")) == sorted([*ATTRIBUTES, *METHODS])

    section = PAGE.partition("## `engine.table.Table`")[2].partition("\n#")[0]
    documented = re.findall(r"^\| `(?:Table\.)?(\w+)(?:\((.*?)\))?`", section, re.MULTILINE)
    assert dict(documented) == dict.fromkeys(ATTRIBUTES, "") | METHODS


@pytest.mark.parametrize("name", METHODS)
def test_a_method_takes_the_promised_parameters_and_needs_no_others(name):
    wanted = inspect.signature(eval(f"lambda {METHODS[name]}: None")).parameters.values()
    taken = list(inspect.signature(getattr(Table.new("prelude"), name)).parameters.values())

    assert [each.replace(annotation=each.empty) for each in taken[: len(wanted)]] == list(wanted)
    assert all(each.default is not each.empty for each in taken[len(wanted) :])


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_scenario_gives_values_with_the_promised_attributes(scenario):
    table = Table.new(scenario, {"all": "random"}, seed=1)
    seat = table.to_act[0]
    option, prompt = table.option_ids(seat)[0], table.prompt(seat)
    before = table.view([seat])

    assert (set(table.holders.values()), table.to_answer, table.result) == ({"random"}, (), None)
    assert prompt.text
    assert {each.id for each in prompt.choices if each.label} == set(table.option_ids(seat))
    assert table.why_not(seat, option) is None

    preview = table.preview(seat, [option])
    assert (type(preview.view), preview.refusal) == (type(before), None)
    assert preview.prompt is None or preview.prompt.choices
    assert preview.complete in (True, False)

    with pytest.raises(IllegalOptionError) as caught:
        table.choose(seat, option, "nothing")
    assert (caught.value.option, table.view([seat])) == ("nothing", before)
    for refusal in (caught.value.refusal, table.why_not(seat, "nothing")):
        assert refusal.reason
        assert isinstance(refusal.rule, str)

    for _ in range(30):
        table.choose(table.to_act[0], table.bot_task(table.to_act[0]).think())
    assert {type(line.text) for line in table.log()} == {str}
    assert {type(line.seat) for line in table.log()} <= {str, type(None)}


def test_a_bot_answers_an_offer_out_of_turn():
    table = Table.new("maria", {"prussia": "normal"}, seed=1)
    while table.view().phase != "movement":
        table.choose(table.to_act[0], table.option_ids(table.to_act[0])[-1])
    table.choose("france", "propose prussia 2 subsidy:france:prussia:1")

    assert (table.to_act, table.to_answer) == (("france",), ("prussia",))
    table.choose("prussia", table.bot_task("prussia").think())
    assert table.to_answer == ()


def test_a_seat_goes_by_any_name_that_the_command_line_takes():
    table = Table.new("maria-intro", {"Louis XV": "easy"}, seed=1)
    assert table.option_ids("Frederick") == table.option_ids("prussia") != ()
    assert table.prompt("FREDERICK") == table.prompt("prussia") is not None
    assert table.view("Maria Theresa") == table.view(["austria"]) != table.view()
    assert table.why_not("Frederick", "troop friedrich") is None
    table.choose("Frederick", "troop friedrich")
    table.choose("France", table.bot_task("Louis XV").think())
    assert [seat for seat, _ in table.record().journal] == ["prussia", "france"]


def test_a_table_is_saved_opened_and_saved_again(casus, tmp_path):
    table, path = Table.new("ww2", seed=1), tmp_path / "game.toml"
    saves.save_table(table, str(path))
    path.write_text(path.read_text().replace("[seats]", 'name = "Ours"  # A note.\n[seats]'))
    before, opened = path.read_bytes(), saves.open_table(str(path))
    assert (opened.view("uk"), path.read_bytes()) == (table.view("uk"), before)

    opened.choose("germany", opened.option_ids("germany")[0])
    saves.save_table(opened, path)
    assert saves.open_table(path).log("germany") == opened.log("germany") != table.log("germany")
    assert all(each in path.read_text() for each in ('"Ours"', "# A note."))
    assert casus("step", path, "--json").json["seat"] == opened.to_act[0]


def test_a_file_that_holds_no_game_is_neither_opened_nor_replaced(tmp_path):
    (path := tmp_path / "notes.toml").write_text("milk = 2\n")
    with pytest.raises(BadInputError, match=r"notes\.toml: line 1: unknown key 'milk'"):
        saves.open_table(path)
    with pytest.raises(BadInputError, match=r"notes\.toml: it holds no game"):
        saves.save_table(Table.new("prelude"), path)
    assert path.read_text() == "milk = 2\n"


def test_one_name_does_for_a_list_of_one():
    table = Table.new("ww2", options="no-prelude", seed=1)
    assert [seat for seat, each in table.view("ussr").countries.items() if each.secrets] == ["ussr"]
    assert table.log("ussr") == table.log(["ussr"])
    assert table.preview("germany", table.option_ids("germany")[0]).refusal is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda table: table.choose("Narnia", "done"), "unknown seat 'Narnia'.*germany, uk"),
        (lambda table: table.why_not("Narnia", "done"), "unknown seat"),
        (lambda table: table.preview("Narnia", ["done"]), "unknown seat"),
        (lambda table: table.option_ids("Germny"), "unknown seat 'Germny'.*mean 'germany'"),
        (lambda table: table.option_ids(["uk"]), "a seat is one text"),
        (lambda table: table.new("ww2", box="club.toml"), "saves.open_box"),
        (lambda table: table.prompt("Narnia"), "unknown seat"),
        (lambda table: table.view(["Narnia"]), "unknown seat"),
        (lambda table: table.log(["Narnia"]), "unknown seat"),
        (lambda table: table.bot_task("Narnia"), "unknown seat"),
        (lambda table: table.choose("germany", ["done"]), "each option is one text"),
        (lambda table: table.bot_task("germany").think(), "no bot holds the seat germany"),
        (lambda table: table.bot_task("germany", level="human"), "unknown level"),
        (lambda table: table.bot_task("germany", effort=float("nan")), "effort: expected a factor"),
        (lambda table: table.bot_task("germany", effort="1"), "effort: expected a factor"),
        (lambda table: table.bot_task("uk").think(), "uk has no decision"),
        (lambda table: table.new("ww2", "easy"), "holders is a mapping"),
        (lambda table: table.new("ww2", seed="7"), "a seed is a whole number"),
        (lambda table: table.new("ww2", seed=2**128), "at most 128 bits"),
    ],
)
def test_a_mistake_in_a_script_is_told_its_cause(call, cause):
    assert issubclass(IllegalOptionError, BadInputError)
    with pytest.raises(ValueError, match=cause) as caught:
        call(Table.new("ww2", {"uk": "normal"}, seed=1))
    assert caught.type is BadInputError


def test_the_script_on_the_page_plays_a_game(capsys):
    [script] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(script, {})
    _refusal, result, score = capsys.readouterr().out.splitlines()
    assert " win" in result
    assert score.startswith("{'axis': ")


def test_the_example_bot_uses_only_public_names():
    nodes = list(ast.walk(ast.parse(EXAMPLE.read_text(encoding="utf-8"))))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    members = {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).lower() == "table"
    }
    assert {f"{node.module}.{each.name}" for node in imports for each in node.names} <= NAMES
    assert {"view", "preview"} <= members <= {*ATTRIBUTES, *METHODS}


def test_the_example_bot_runs_as_a_program(capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", [str(EXAMPLE), "1"])
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert capsys.readouterr().out.count("won 1 of 1") == 2


@pytest.mark.parametrize("team", ["axis", "allies"])
def test_the_example_bot_beats_random_by_far(team):
    table = runpy.run_path(str(EXAMPLE))["play"](team, 1, ["no-prelude"])
    score = table.view().score
    assert table.result.winner == team
    assert score[team] - min(score.values()) >= 30
