import pickle

import pytest

from engine.core.box import NO_BOX, Box, BoxError, HouseRule, changed_rulings, read_rulings

COST = HouseRule("cost", "cards paid", 4, range(9), "T9")
FREE = HouseRule("free", "passing is free", True, rule="B50")
ORDER = HouseRule("order", "who is asked first", "team", ("team", "turn"))
RULES = (COST, FREE, ORDER)


def read(**data):
    with Box({"game": "ww2", **data}).reading("ww2", ["rules"]) as fields:
        return read_rulings(fields, RULES)


def trails(**data):
    with pytest.raises(BoxError) as raised:
        read(**data)
    return [each.trail for each in raised.value.entries]


def test_a_box_is_a_value():
    box = Box({"game": "WW2", "Name": "Club", "rules": {"cost": 1}})
    assert {box: 1}[pickle.loads(pickle.dumps(box))] == 1
    assert (box.game, box.name) == ("ww2", "Club")
    assert Box({"rules": {"cost": 1}}) != Box({"rules": {"cost": True}})
    assert box and not NO_BOX


def test_a_box_laid_over_another_merges_tables_and_replaces_the_rest():
    base = Box({"cards": {"long_march": {"copies": 2, "at": ["a"]}, "other": {}}, "1": 1})
    top = Box({"Cards": {"Long March": {"at": ["b"]}}, "-1": 2})
    cards = {"Long March": {"copies": 2, "at": ["b"]}, "other": {}}
    assert top.over(base) == Box({"Cards": cards, "1": 1, "-1": 2})


def test_rules_that_are_left_out_have_their_defaults():
    assert read(rules={"cost": 3, "order": "Turn"}) == {"cost": 3, "free": True, "order": "turn"}


def test_all_mistakes_come_at_once():
    found = trails(name="", rulez=1, rules={"cost": 9, "free": 1, "order": "x"})
    assert found == [("rulez",), ("name",), *(("rules", rule.id) for rule in RULES)]


def test_a_box_for_another_game_has_only_that_mistake():
    assert trails(game="maria", towns={}) == [("game",)]


@pytest.mark.parametrize("name", ["a\x1b[2J", "a\nb", "a\u202eb", "x" * 49, "[/]"])
def test_a_name_that_no_screen_could_show_is_refused(name):
    assert trails(name=name) == [("name",)]


def test_changes_are_told_in_sentences():
    box = Box({"game": "ww2", "rules": {"cost": 3, "free": False, "order": "team"}})
    assert [rule.change(value) for rule, value in changed_rulings(box, RULES).items()] == [
        "Cards paid: 3 instead of 4 (T9).",
        "Passing is free: no (B50).",
    ]
