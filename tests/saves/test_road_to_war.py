"""Stored games and typed positions of Road to War, and their page in the docs."""

import re
from dataclasses import fields
from pathlib import Path

import pytest
import tomli_w

from engine.core.errors import BadInputError
from engine.maria.advanced.view import AdvancedView
from engine.maria.road_to_war.position import KEYS, PILES
from engine.maria.road_to_war.view import RoadView
from saves.store import open_game, write_game, write_moves
from tests.positions import table_at
from tests.saves.games import ODD_VALUES, SAMPLES, everything, play
from tests.saves.test_maria_advanced import opened

PAGE = (Path(__file__).parents[2] / "docs" / "road-to-war.md").read_text(encoding="utf-8")


def test_a_stored_game_opens_in_the_middle_of_the_crisis():
    table = open_game(SAMPLES / "road-to-war-mid-crisis.toml").table
    view = table.view(["austria"])

    assert (table.notices, table.progress) == ([], "Prelude turn 4, tension 5")
    assert view.crisis == ("tsarina_dies", "bankers")
    assert [bidder.laid for bidder in view.politics.bidders.values()] == [True, True, True, None]
    assert "bid 9c" in table.option_ids("austria")


def test_a_stored_finished_game_opens_with_the_armaments_that_were_used():
    table = open_game(SAMPLES / "road-to-war-finished.toml").table

    assert (table.notices, table.result.winner) == ([], "france")
    assert {"platoon_fire", "dutch_canals"} <= set(table.view().prelude["pragmatic"].played)


def test_a_stored_practice_round_opens_finished_and_can_be_played_on():
    table = open_game(SAMPLES / "road-to-war-practice-finished.toml").table
    war = table.played_on()

    assert table.view().tension_by_turn == (0, 2, 0, 1, 3, 3, 4, 5, 8, 8, 10)
    assert (table.notices, war.notices, war.progress) == ([], [], "turn 1, politics")


def test_the_example_in_the_docs_plays_on_and_is_saved(tmp_path):
    [example] = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    game = opened(tmp_path, example)
    assert "play bartenstein" in game.table.option_ids("austria")
    play(game.table, 100)
    write_game(game)
    assert everything(open_game(game.path).table) == everything(game.table)


def test_the_docs_name_every_key_of_a_position_and_of_the_view():
    added = {each.name for each in fields(RoadView)} - {each.name for each in fields(AdvancedView)}
    assert [key for key in (*KEYS, *PILES, *added) if f"`{key}`" not in PAGE] == []


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"tension": 10}, "position.tension: expected a whole number from 0 to 9"),
        ({"prelude_turn": 25}, "from 1 to 24"),
        ({"prelude_turn": 3, "tension_by_turn": [1]}, "expected 2: one for each finished turn"),
        ({"crisis": ["congress"]}, "expected 2, 4 or 6 different Crisis cards"),
        ({"turn": 2}, "position.turn: the Prelude comes before the war"),
        ({"france": {"victories": 1}}, "france.victories: the Prelude comes before the war"),
        ({"politics": {"last_victor": "france"}}, "last_victor: the Prelude comes before the war"),
        ({"tracks": {"saxony": 3}}, "Saxony begins the war as Prussia's ally"),
        ({"france": {"armaments": ["iron_ramrods"]}}, "Iron Ramrods is a card of Prussia"),
        ({"france": {"armaments": ["fleury_hesitates"]}}, "is not an Armament"),
        ({"france": {"face_up": ["louis_dor"]}}, "is not laid face up"),
        ({"france": {"armaments": ["louis_dor"] * 2}}, "is named twice"),
        ({"bavaria": {"armaments": []}}, "Bavaria has no Prelude cards"),
        ({"stage": "france", "france": {"prelude_hand": ["louis_dor"]}}, "the Prelude is over"),
    ],
)
def test_a_position_against_the_rules_is_refused_with_the_cause(entries, message):
    with pytest.raises(BadInputError, match=message):
        table_at("road-to-war", **{"stage": "prelude"} | entries)


@pytest.mark.parametrize(
    ("scenario", "stage", "message"),
    [("maria-prelude", "france", "use 'road-to-war'"), ("maria", "prelude", "unknown stage")],
)
def test_a_stage_that_the_scenario_lacks_is_refused(scenario, stage, message):
    with pytest.raises(BadInputError, match=message):
        table_at(scenario, stage=stage)


@pytest.mark.parametrize("key", [*KEYS, "prelude_hand", "armaments"])
def test_an_odd_value_gives_a_game_that_saves_or_names_the_entry(tmp_path, key):
    refused = 0
    for value in ODD_VALUES:
        entry = {"france": {key: value}} if key in PILES else {key: value}
        text = tomli_w.dumps({"scenario": "maria-prelude", "position": entry})
        try:
            game = opened(tmp_path, text)
        except BadInputError as error:
            refused += 1
            assert f"{key}: " in str(error)
            continue
        write_game(game)
        assert everything(open_game(game.path).table) == everything(game.table)
    assert refused


@pytest.mark.parametrize(
    ("heading", "deck", "gotter"), [("", 8, 3), ("format = 1", 8, 3), ("format = 2", 10, 2)]
)
def test_a_position_of_format_one_keeps_the_first_design_even_with_moves_added(
    tmp_path, heading, deck, gotter
):
    path = tmp_path / "position.toml"
    hand = 'prussia.prelude_hand = ["gotters_ultimatum", "iron_ramrods"]'
    text = f'{heading}\nscenario = "road-to-war"\n[position]\nstage = "prelude"\n{hand}\n'
    path.write_text(text, encoding="utf-8")
    game = open_game(path)
    assert game.table.view().prelude["prussia"].deck_size == deck
    game.table.choose("prussia", "play gotters_ultimatum")
    assert write_moves(game)

    again = open_game(path).table
    assert (again.notices, again.view().tension) == ([], gotter)
