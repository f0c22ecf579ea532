"""docs/architecture.md matches the tree, and its recipes work."""

import re
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from engine.bots import choose_at_random
from engine.core.box import Box
from engine.core.piles import with_entry
from engine.scenarios import SCENARIOS, Scenario
from engine.ww2 import editions, game
from engine.ww2.countries import ITALY
from tests.engine import test_contract as contract
from tests.engine import toy
from tests.engine.ww2 import games
from tests.engine.ww2.cards import examples

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
PROSE = re.sub(r"```.*?```", "", PAGE, flags=re.DOTALL)
QUOTED = re.findall(r"`([^`]+)`", PROSE)
SOURCE = "engine", "saves", "themes", "tui"


def in_the_tree():
    """Each path that the drawing names. One in a description is in its line's folder."""
    found = set()
    for line in PAGE.split("```")[1].strip().splitlines():
        names = re.findall(r"[\w/]+(?:/|\.py)", line)
        indent = len(line) - len(line.lstrip())
        if indent == 0:
            top = folder = ROOT / names.pop(0)
        elif indent == 2:
            folder = top / names.pop(0) if names[0].endswith("/") else top
        found |= {folder, *(folder / name for name in names)}
    return found


@cache
def source():
    files = (path for package in SOURCE for path in (ROOT / package).rglob("*.py"))
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


def test_the_tree_names_only_what_exists():
    assert [path for path in in_the_tree() if not path.exists()] == []


def test_the_tree_names_every_package_and_every_module_at_the_top_of_the_engine():
    packages = {path.parent for top in SOURCE for path in (ROOT / top).rglob("__init__.py")}
    packages |= {path.parent for path in (ROOT / "tests").glob("*/__init__.py")}

    assert packages | set((ROOT / "engine").glob("[a-z]*.py")) <= in_the_tree()


def test_every_path_in_the_text_exists():
    folders = [ROOT, *(path for path in in_the_tree() if path.is_dir())]
    paths = [each for each in QUOTED if re.fullmatch(r"[a-z0-9_/]+(/|\.py|\.toml)", each)]

    assert paths
    assert [path for path in paths if not any((each / path).exists() for each in folders)] == []


def test_every_class_and_method_in_the_text_exists():
    names = [found for each in QUOTED if (found := re.fullmatch(r"([A-Z][a-z]\w+)\.?(\w*)", each))]
    classes = dict.fromkeys(re.findall(r"^class (\w+)", source(), re.MULTILINE))

    assert names
    assert [name[1] for name in names if name[1] not in classes] == []
    for name in (each for each in names if each[2]):
        method = rf"^class {name[1]}\b.*\n(?:(?:    .*)?\n)*?    def {name[2]}\("
        assert re.search(method, source(), re.MULTILINE), name[0]


def example(path):
    """The code that follows the mention of this file, as it would run in it."""
    code = re.search(rf"`{re.escape(path)}`.*?```python\n(.*?)```", PAGE, re.DOTALL)[1]
    module = import_module(path.removesuffix(".py").replace("/", "."))
    return eval(code.strip(), vars(module))


def test_the_ww2_card_reads_as_the_page_says_and_passes_its_example(monkeypatch):
    card, decks = example("engine/ww2/cards/italy.py"), editions.SHIPPED
    monkeypatch.setattr(editions, "SHIPPED", with_entry(decks, ITALY, (*decks[ITALY], card)))
    monkeypatch.setattr(editions, "_edition", cache(editions._edition.__wrapped__))
    monkeypatch.setattr(games, "_RULES", game.WW2(with_war=True))

    assert f'"{examples.card(card.id).text}"' in PROSE
    example("tests/engine/ww2/cards/test_italy.py").check()


def test_a_card_of_maria_reads_as_the_page_says():
    code = re.search(r"boxes/cards\.toml`.*?```toml\n(.*?)```", PAGE, re.DOTALL)[1]
    game = SCENARIOS["maria"].game_with(Box(tomllib.loads(code)))

    assert f'"{game.card("salt_tax").text}"' in PROSE


@pytest.fixture
def tricks(monkeypatch):
    rules, bots = toy.Tricks(), dict.fromkeys(("easy", "normal"), choose_at_random)
    scenario = Scenario("tricks", "Tricks", "tricks", lambda: rules, lambda: bots)
    monkeypatch.setitem(SCENARIOS, scenario.name, scenario)
    return contract.Variant(scenario.name, ())


def test_bots_play_the_toy_game_to_its_end_at_a_table(tricks):
    table = tricks.table(seed=1, level="normal")
    while table.result is None:
        table.choose(table.to_act[0], table.bot_task(table.to_act[0]).think())

    played = table.view().played
    won = sum(lead > answer for lead, answer in zip(played[::2], played[1::2], strict=True))
    assert [line.card for line in table.log()] == list(played)
    assert (len(played), table.result.winner) == (26, "north" if won > 6 else "south")


# It has no analyst, which hints and `hard` need.
PROMISES = [
    test
    for name, test in vars(contract).items()
    if name.startswith("test_") and not re.search("bot|hint|another_process", name)
]


@pytest.mark.parametrize("promise", PROMISES, ids=lambda test: test.__name__)
def test_the_toy_game_keeps_the_contract(tricks, promise):
    promise(tricks)
