import re
import tomllib
from dataclasses import replace

import pytest
import tomli_w

from engine.core.errors import BadInputError
from engine.core.topics import MUTED, Order
from engine.table import Table
from saves.format import dumps, loads
from saves.store import new_game, open_game, write_game
from tests.saves.games import ODD_VALUES, SAMPLES, everything, play, saved


def opened(tmp_path, content):
    path = tmp_path / "spaß game.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return open_game(path)


def test_a_stored_finished_prelude_opens():
    game = open_game(SAMPLES / "prelude-finished.toml")
    assert game.name == "Sunday's round"
    assert game.table.result is not None
    assert game.table.record().seed == 2**127 + 5
    assert game.table.view().score == {"axis": 4, "allies": 1}


def test_a_stored_prelude_opens_in_the_middle_of_a_decision():
    table = open_game(SAMPLES / "prelude-mid-decision.toml").table
    assert table.holders["germany"] == "normal"
    assert set(table.option_ids("uk")) == {
        *("play free_french_bases", "play sterling_area", "play force_z", "discard_top")
    }


def test_a_stored_war_opens_in_the_middle_of_a_reaction_chain():
    table = open_game(SAMPLES / "war-mid-reaction.toml").table
    assert table.is_reaction
    assert table.option_ids("italy") == ("use german_reinforcements_counterattack", "pass")
    assert table.person_at("uk") == ("uk", "us")
    assert play(table).result.winner in ("axis", "allies")


@pytest.mark.parametrize("scenario", ["prelude", "ww2"])
@pytest.mark.parametrize("moves", [0, 1, 37, 150, 10**6])
def test_a_saved_game_opens_as_it_was(scenario, moves):
    game = saved(scenario, moves)
    again = open_game(game.path).table
    assert again.record() == game.table.record()
    assert everything(again) == everything(game.table)
    assert again.notices == []


def test_people_muted_cards_and_a_move_taken_back_are_kept():
    record = Table.new("ww2", {"allies": "easy"}, people=[["germany"], ["japan", "italy"]]).record()
    game = new_game(
        Table(replace(record, taken_back=True, orders={"japan": {"banzai_charge": Order(MUTED)}}))
    )
    write_game(game)
    assert open_game(game.path).table.record() == game.table.record()


def test_editing_the_seats_hands_a_persons_seat_to_a_bot(tmp_path):
    text = (SAMPLES / "war-mid-reaction.toml").read_text(encoding="utf-8")
    table = opened(tmp_path, text.replace('ussr = "human"', 'ussr = "easy"')).table
    assert table.people == (("germany", "japan", "italy"), ("uk", "us"))


def test_a_save_cut_anywhere_is_refused():
    game = saved("prelude", 5)
    text = dumps(game.table.record(), game.summary()).rstrip()
    for length in range(3, len(text)):
        with pytest.raises(BadInputError, match="cut short"):
            loads(text[:length])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n", "empty"),
        ("scenario = ww2", "line 1: this is not valid TOML at column 12: expected text in quotes"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (b"\xff\xfe\x00", "not a text file"),
        ("format = 3\nnovelty = 1", "newer format 3"),
        ("format = 0", "format: expected 2"),
        ("format = 1", "scenario: this entry is missing"),
        ('scenario = "ww3"', "Did you mean 'ww2'"),
        ('scenario = "ww2"\n[postion]', "Did you mean 'position'"),
        ('scenario = "prelude"\noptions = ["no-prelude"]', "options: unknown option"),
        ('scenario = "ww2"\nseed = "many"', "seed: expected a whole number"),
        ('scenario = "ww2"\nseats = {uk = "clever"}', "line 2: seats.uk: unknown player"),
        ('scenario = "ww2"\npeople = [["uk"], ["uk"]]', "people: a seat is named twice"),
        ('scenario = "ww2"\njournal = {moves = ["done"]}', "journal.moves: expected 'SEAT: OP"),
        ('scenario = "ww2"\njournal = {included = 1}', "journal.included"),
        ('scenario = "\\u001b[2J"', "unknown scenario"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_file_is_named_with_the_cause_and_left_alone(tmp_path, content, cause):
    with pytest.raises(BadInputError, match=rf"spaß game\.toml: .*{cause}") as caught:
        opened(tmp_path, content)
    assert str(caught.value).isprintable()
    kept = (tmp_path / "spaß game.toml").read_bytes()
    assert kept == (content if isinstance(content, bytes) else content.encode())


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="a folder"):
        open_game(tmp_path)
    with pytest.raises(BadInputError, match=r"gone\.toml: there is no such file"):
        open_game(tmp_path / "gone.toml")


def test_a_newer_format_is_not_mistaken_for_a_cut(tmp_path):
    text = saved().path.read_text(encoding="utf-8")
    with pytest.raises(BadInputError, match="newer format 3"):
        opened(tmp_path, text.replace("format = 2", "format = 3").replace("[end]\n", ""))


@pytest.mark.parametrize(
    "key",
    [
        *("format", "scenario", "options", "seed", "name", "taken_back", "people", "seats"),
        *("muted", "start", "position", "journal", "end", "progress", "finished"),
    ],
)
def test_an_odd_value_for_any_key_gives_a_game_or_an_error_naming_the_key(tmp_path, key):
    data = tomllib.loads(saved("prelude", 5).path.read_text(encoding="utf-8"))
    refused = 0
    for value in ODD_VALUES:
        try:
            opened(tmp_path, tomli_w.dumps(data | {key: value}))
        except BadInputError as error:
            refused += 1
            assert re.search("position|start" if key == "start" else key, str(error))
    assert refused
