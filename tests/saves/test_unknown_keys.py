"""An unknown key is reported with its line, in every table of every kind of file."""

import tomllib
from functools import cache

import pytest
import tomli_w

from engine.scenarios import SCENARIOS
from tests.fuzz.mutants import parsed
from tests.saves.kinds import EVERY_SAMPLE, SAVES, TABLE, nodes

STRANGER = "zzyzx"


def planted(data, wanted=lambda trail: True):
    """The data as text, with the key in each of its tables in turn."""
    for trail, node in list(nodes(data)):
        if isinstance(node, dict) and wanted(trail):
            node[STRANGER] = 1
            yield tomli_w.dumps(data)
            del node[STRANGER]


@cache
def first_with_each_table():
    """Stored games have mostly the same tables, which need not be tried in each."""
    first = {}
    for name, (_, text) in SAVES.items():
        data = parsed(text)
        for trail, node in nodes(data):
            if isinstance(node, dict):
                first.setdefault((SCENARIOS[data["scenario"]].family, trail), name)
    return first


def variants(name):
    kind, text = EVERY_SAMPLE[name]
    data = tomllib.loads(text)
    if name in SAVES:
        family, first = SCENARIOS[data["scenario"]].family, first_with_each_table()
        data["journal"] = {}
        yield from planted(
            data, lambda trail: trail == ("position",) or first[family, trail] == name
        )
    elif kind is TABLE and (game := data["play"].pop("game", "")):
        yield from planted(data)
        inner = tomllib.loads(game) | {"journal": {}}
        del inner["position"]  # The engine reads that, as for any save.
        for each in planted(inner):
            yield f"{tomli_w.dumps(data)}game = '''\n{each}'''\n"
    else:
        yield from planted(data)


@pytest.mark.parametrize("name", EVERY_SAMPLE)
def test_an_unknown_key_is_reported_in_any_table(name):
    kind = EVERY_SAMPLE[name][0]
    for text in variants(name):
        line = text[: text.index(STRANGER)].count("\n") + 1
        _, complaints = kind.read(text)
        assert len(complaints) == 1, text
        assert f"{kind.path}: line {line}: " in complaints[0]
        assert f"'{STRANGER}'" in complaints[0]
