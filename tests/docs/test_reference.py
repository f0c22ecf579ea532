"""The pages for script writers, held to the program."""

import re
from random import Random

from engine.table import Table
from tests.docs.pages import PAGES, blocks
from tests.saves.games import SAMPLES

COMMANDS = PAGES["docs/commands.md"]


def test_the_example_script_plays_a_game(capsys):
    [script] = blocks(PAGES["docs/scripting.md"], "python")
    exec(script, {})
    _refusal, result, score = capsys.readouterr().out.splitlines()
    assert " win" in result
    assert score.startswith("{'axis': ")


def test_every_json_key_is_documented(casus):
    step = casus("step", SAMPLES / "prelude-mid-decision.toml", "--json").json
    own = step["view"]["countries"]["uk"]
    keys = [
        *casus("cards", "ww2", "--json").json[0],
        *casus("simulate", "prelude", "--games", 1, "--seat", "all=random", "--json").json,
        *(*step, *step["options"][0], *step["view"], *own, *own["secrets"]),
        *(*own["prelude"], *own["prelude"]["secrets"]),
    ]
    assert [key for key in keys if f"`{key}`" not in COMMANDS] == []


def test_every_kind_of_option_in_random_games_is_documented():
    verbs, rng = set(), Random(1)
    for seed in range(8):
        table = Table.new("ww2", seed=seed)
        while table.to_act:
            options = table.option_ids(table.to_act[0])
            verbs |= {option.split()[0] for option in options}
            table.choose(table.to_act[0], rng.choice(options))
    assert [verb for verb in verbs if not re.search(f"`{verb}[` ]", COMMANDS)] == []
