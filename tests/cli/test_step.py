"""`casus new`, `casus step` and `casus cards`."""

import shutil
from pathlib import Path

import pytest

from saves.store import open_game
from tests.saves.games import SAMPLES

GAME = Path("game.toml")


def sample(name):
    shutil.copyfile(SAMPLES / f"{name}.toml", GAME)
    return GAME.read_bytes()


@pytest.mark.parametrize(
    ("flags", "germany", "uk"),
    [
        ("", "human", "human"),
        ("--seat uk=human", "normal", "human"),
        ("--seat uk=easy", "human", "easy"),
    ],
)
def test_new_gives_out_the_seats_and_stops_at_a_persons_decision(casus, flags, germany, uk):
    assert casus("new", "ww2", GAME, "--seed", 1, *flags.split()).status == 0
    table = open_game(GAME).table
    assert (table.holders["germany"], table.holders["uk"]) == (germany, uk)
    assert table.holders[table.to_act[0]] == "human"


def test_new_never_overwrites(casus):
    before = sample("prelude-finished")
    assert casus("new", "ww2", GAME).status == 2
    assert GAME.read_bytes() == before


def test_new_says_why_it_cannot_write(casus):
    sample("prelude-finished")
    ran = casus("new", "ww2", GAME / "inside.toml")
    assert ran.status == 1
    assert "cannot write" in ran.err


def test_a_script_plays_a_whole_round_against_bots(casus):
    casus("new", "prelude", GAME, "--seed", 1, "--seat", "all=random", "--seat", "uk=human")
    shown = casus("step", GAME, "--json").json
    while shown["result"] is None:
        assert shown["seat"] == "uk"
        shown = casus("step", GAME, shown["options"][0]["id"], "--json").json
    assert (shown["seat"], shown["prompt"], shown["options"]) == (None, None, [])
    assert shown["result"]["winner"] is None
    assert "The game is over" in casus("step", GAME).out
    assert "the game is over" in casus("step", GAME, "done").err


def test_without_options_the_file_is_only_read(casus):
    before = sample("typed-position")
    shown = casus("step", GAME, "--json").json
    assert list(shown) == ["seat", "prompt", "options", "view", "log", "result", "deal", "assumed"]
    assert {"id": "play land_battle", "label": "Play Land Battle"} in shown["options"]
    assert "play land_battle" in casus("step", GAME).out
    assert GAME.read_bytes() == before


def test_stepping_a_typed_position_keeps_it_and_moves_nobody_else(casus):
    sample("typed-position")
    typed = open_game(GAME).table.record().start
    shown = casus("step", GAME, "play land_battle", "space ukraine", "--json").json
    assert "Soviet Union plays Land Battle" in shown["log"]
    assert "ukraine" not in shown["view"]["countries"]["germany"]["armies"]
    record = open_game(GAME).table.record()
    assert (record.start, len(record.journal)) == (typed, 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play build_army", "space ukraine"], "(B28). Legal options: space "),
        (["play", "build_army"], "in quotes: 'play build_army'"),
        (["play build_army", "--as", "uk"], "United Kingdom has no decision"),
        (["--as", "france"], "unknown seat"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(casus, arguments, message):
    before = sample("typed-position")
    ran = casus("step", GAME, *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert GAME.read_bytes() == before


def test_a_seat_sees_only_its_own_secrets(casus):
    sample("typed-position")
    shown = casus("step", GAME, "--as", "Britain", "--json").json
    assert (shown["seat"], shown["prompt"], shown["options"]) == ("ussr", None, [])
    assert [seat for seat, each in shown["view"]["countries"].items() if each["secrets"]] == ["uk"]


def test_nobody_else_learns_who_is_asked_to_react(casus):
    sample("war-mid-reaction")
    assert casus("step", GAME, "--as", "italy", "--json").json["seat"] == "italy"
    assert casus("step", GAME, "--as", "uk", "--json").json["seat"] is None
    assert "Waiting for another seat." in casus("step", GAME, "--as", "uk").out


def test_in_a_choice_made_at_once_any_seat_may_go_first(casus):
    casus("new", "ww2", GAME, "--no-prelude", "--seed", 1)
    option = casus("step", GAME, "--as", "us", "--json").json["options"][0]["id"]
    assert casus("step", GAME, option, "--as", "us").status == 0
    assert open_game(GAME).table.record().journal == (("us", option),)


def test_moves_that_no_longer_play_are_kept_in_a_copy(casus):
    before = sample("war-mid-reaction").replace(b'"\n]\n\n[end]', b'", "uk: fly"]\n[end]')
    GAME.write_bytes(before)
    ran = casus("step", GAME, "pass")
    assert ran.status == 0
    assert "'fly' is not allowed" in ran.err
    assert Path("game-original.toml").read_bytes() == before


@pytest.mark.parametrize(
    ("line", "copies"), [("prelude", 109), ("ww2 --no-prelude", 220), ("ww2", 329)]
)
def test_cards_lists_the_scenarios_own_decks(casus, line, copies):
    assert sum(card["copies"] for card in casus("cards", *line.split(), "--json").json) == copies


def test_cards_can_be_read_in_ascii(casus):
    assert "Truppenführung" in casus("cards", "prelude").out
    plain = casus("cards", "prelude", "--ascii").out
    assert plain.isascii()
    assert "Truppenfuhrung" in plain
