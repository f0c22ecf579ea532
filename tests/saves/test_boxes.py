"""A game carries its box: to the disk, to workers and to the games that are made from it."""

import pickle
import tomllib
from dataclasses import replace

import pytest

import saves
from engine.core.box import Box
from engine.core.errors import BadInputError, complaints
from engine.rematch import dealt_anew, from_the_other_side, retried
from engine.replay import Replay
from engine.review import Review
from engine.scenarios import FAMILIES, SCENARIOS
from engine.table import Table
from saves.boxes import dumps_box
from saves.format import dumps
from saves.server.tables import dumps_table, loads_info, loads_play
from saves.store import open_game
from tests.boxes import CLUB, LEAN, box
from tests.saves.games import LATER_SAMPLES, SAMPLES, everything, lost, play


@pytest.mark.parametrize(("scenario", "text"), [("ww2", CLUB), ("maria-intro", LEAN)], ids=FAMILIES)
def test_a_save_opens_whole_with_its_box(tmp_path, scenario, text):
    table = play(Table.new(scenario, seed=1, box=box(text)), 150)
    saves.save_table(table, tmp_path / "game.toml")
    opened = saves.open_table(tmp_path / "game.toml")
    assert (opened.box, opened.game.box, opened.notices) == (box(text), box(text), [])
    assert everything(opened) == everything(table)


def test_a_box_is_stored_in_its_own_order_and_fits_inside_a_servers_file():
    data = {"a": {"z": {"x": [{"é b": True}]}, "y": "'''\"\\"}, "b": 1, "c": {}, "d": {"e": {}}}
    text = dumps_box(Box(data))
    assert (Box(tomllib.loads(text)["box"]), "'''" in text) == (Box(data), False)


def test_the_mistakes_in_a_saves_box_have_their_lines(tmp_path):
    text = 'scenario = "ww2"\n[box]\ngame = "ww2"\nrulez = 1\nname = 7\n[position]\n'
    (path := tmp_path / "game.toml").write_text(text)
    with pytest.raises(BadInputError) as raised:
        saves.open_table(path)
    assert [each.split(": ")[1:3] for each in complaints(raised.value)] == [
        ["line 4", "box"],
        ["line 5", "box"],
    ]


def test_games_made_from_a_game_have_its_box():
    table = play(Table.new("prelude", {"allies": "easy"}, seed=1, box=box(CLUB)))
    made = [dealt_anew(table), from_the_other_side(table), retried(table, 3), table.played_on()]
    made.append(Replay(table.record()).played_from(2, ["uk"]))
    assert {each.game.card("long_march").name for each in made} == {"Mao's Long March"}


@pytest.mark.parametrize(
    ("scenario", "text"), [("prelude", CLUB), ("maria-intro", LEAN)], ids=FAMILIES
)
def test_bots_and_hints_get_the_box_in_another_process(scenario, text):
    table = play(Table.new(scenario, {"all": "easy"}, seed=1, box=box(text)), 5)
    seat = table.to_act[0]
    work = table.bot_task(seat), replace(table.study(seat), effort=0.02)
    task, study = pickle.loads(pickle.dumps(work))
    assert task.box == study.box == box(text)
    assert {task.think(), study.think()[0].run[0]} <= set(table.option_ids(seat))


def test_the_coach_goes_through_a_whole_game_with_its_box():
    table = play(Table.new("ww2", options="no-prelude", seed=1, box=box(CLUB)), 60)
    decisions = Review(table.record(), ("germany", "uk")).think().decisions
    assert decisions[-1].move > 40
    assert {each.study.box for each in decisions} == {box(CLUB)}


@pytest.mark.parametrize("family", FAMILIES)
def test_an_old_game_keeps_its_rules_but_a_typed_position_and_a_new_deal_do_not(tmp_path, family):
    old = SCENARIOS[family].earlier_box(1)
    table = saves.open_table(SAMPLES / "games" / f"{family}.mid-decision.toml")
    assert old.name and table.box == old and table.game.box_changes()
    saves.save_table(table, tmp_path / "game.toml")
    assert saves.open_table(tmp_path / "game.toml").box == old
    assert not dealt_anew(table).box

    (tmp_path / "typed.toml").write_text(f'format = 1\nscenario = "{family}"\n[position]\n')
    assert not saves.open_table(tmp_path / "typed.toml").box


@pytest.mark.parametrize("first_line", ["", "Format = 1  # Mine.\n"])
def test_a_typed_position_keeps_the_corrected_rules_once_it_has_moves(casus, tmp_path, first_line):
    path = tmp_path / "typed.toml"
    path.write_text(f'{first_line}scenario = "ww2"  # Ours.\n[position]\n')
    assert casus("step", path, saves.open_table(path).option_ids("germany")[0]).status == 0
    table = saves.open_table(path)
    assert (len(table.record().journal), bool(table.box)) == (1, False)
    assert "# Ours." in path.read_text()


@pytest.mark.parametrize(
    "path", sorted(LATER_SAMPLES.glob("*-a-*.toml")), ids=lambda path: path.stem
)
def test_a_stored_game_of_format_2_opens_whole_is_written_whole_and_plays_on(path):
    stored, game = tomllib.loads(path.read_text(encoding="utf-8")), open_game(path)
    table = game.table
    assert (table.notices, len(table.record().journal)) == ([], len(stored["journal"]["moves"]))
    assert table.box.name == stored.get("box", {}).get("name", "")
    del stored["progress"], stored["format"]
    assert lost(stored, tomllib.loads(dumps(table.record(), game.summary()))) == []
    assert play(table).result


def test_a_stored_table_of_format_2_has_its_box():
    (path,) = LATER_SAMPLES.glob("server/tables/b0x5-*")
    text = path.read_text(encoding="utf-8")
    info, stored = loads_info(path.stem, text), loads_play(text)
    assert (info.box, Table(stored.record).notices) == (box(CLUB), [])
    assert loads_play(dumps_table(info, stored)) == stored
