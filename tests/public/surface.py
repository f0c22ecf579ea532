"""What programs and stored files can depend on, as lists of words under headings.

promised.toml holds those that have been released. After adding a command, a flag, a key of a view
or an id, document it and run `python -m tests.public.surface`. That adds, and never takes away.
"""

import textwrap
import tomllib
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

from typer.main import get_command

from engine.core.contract import Result
from engine.scenarios import SCENARIOS
from engine.table import Table
from engine.ww2.spaces import IDS
from saves.keymap import ACTIONS
from tests.engine.maria.shipped import ADVANCED
from tests.saves.stored_games import VARIANTS
from themes import THEMES, load_theme
from tui.cli import app
from tui.cli.commands import completing
from tui.cli.commands.cards import ListedCard

PROMISED = Path(__file__).with_name("promised.toml")

_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "text", NoneType: "null"}


def promised():
    data = tomllib.loads(PROMISED.read_text(encoding="utf-8"))
    return {heading: set(words.split()) for heading, words in data.items()}


def offered():
    home = get_command(app)
    commands = {f"casus {name}": command for name, command in home.commands.items()}
    commands |= {f"casus box {name}": each for name, each in home.commands["box"].commands.items()}
    found = {name: _parameters(command) for name, command in {"casus": home, **commands}.items()}
    found |= {"JSON of a card": json_keys(ListedCard), "JSON of a result": json_keys(Result)}
    for name, scenario in SCENARIOS.items():
        game = scenario.game
        found[f"scenario {name}"] = {
            *(f"seat:{seat}" for seat in game.seats),
            *(f"team:{team}" for team in game.teams),
            *(f"side:{side}" for side in game.sides),
            *(f"option:{option}" for option in scenario.options),
            *(f"level:{level}" for level in scenario.levels),
        }
    found |= _views_and_cards()
    return found | {
        "spaces of ww2": set(IDS),
        "cities of maria": set(ADVANCED.board.ids),
        "pieces of maria": set(ADVANCED.by_id),
        "games to practise": set(completing.games()),
        "lessons": set(completing.lessons()),
        "actions of the host": set(completing.host_actions()),
        "actions with a key": set(ACTIONS),
        "themes": set(THEMES),
        "roles of a theme": set(load_theme(THEMES[0]).colours),
    }


def _parameters(command):
    """`--flag`, `--option=` with a value, and `1:ARGUMENT`. `!` is required, and `...` repeats."""
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    words = set()
    for each in command.params:
        marks = "!" * each.required + "..." * (each.multiple or each.nargs < 0)
        if each in arguments:
            words.add(f"{arguments.index(each) + 1}:{each.metavar}{marks}")
        else:
            value = "" if each.is_flag else f"={'' if each.default is None else each.default}"
            words |= {f"{name}{value}{marks}" for name in each.opts}
    return words


def _views_and_cards():
    found = {}
    for name, options in VARIANTS.values():
        scenario = SCENARIOS[name]
        cards = found.setdefault(f"cards of {scenario.family}", set())
        cards |= {card.id for card in scenario.game.cards(options)}
    for name, scenario in SCENARIOS.items():
        if not scenario.leads_to:  # Practice has the view of the game that it leads to.
            found[f"JSON of the view in {name}"] = json_keys(type(Table.new(name, seed=0).view()))
    return found


def json_keys(kind, path=""):
    """Like `countries.*.armies[]:text`. They come from the types, since most are often null."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        inner = [(hints[each.name], f"{path}.{each.name}".lstrip(".")) for each in fields(kind)]
    elif origin is UnionType:
        inner = [(part, path) for part in parts]
    elif origin is dict:
        inner = [(parts[1], f"{path}.*")]
    elif origin is tuple and parts[-1] is ...:
        inner = [(parts[0], f"{path}[]")]
    elif origin is tuple:
        inner = [(part, f"{path}[{index}]") for index, part in enumerate(parts)]
    else:
        return {f"{path}:{next(n for each, n in _JSON_TYPES.items() if issubclass(kind, each))}"}
    return {key for each in inner for key in json_keys(*each)}


def _promise_what_is_new():
    old, new = promised(), offered()
    lines = ["# Never take a word out of this file. tests/public/surface.py adds the new ones."]
    for heading in old | new:
        words = " ".join(sorted(old.get(heading, set()) | new.get(heading, set())))
        wrapped = textwrap.wrap(words, 100, break_on_hyphens=False, break_long_words=False)
        lines += ["", f"\"{heading}\" = '''", *wrapped, "'''"]
    PROMISED.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    _promise_what_is_new()
