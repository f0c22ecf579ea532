"""`casus new`, `step`, `cards` and `simulate` for Maria, and their page in the docs."""

import re
import shutil
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from engine.maria import view
from saves.store import open_game
from tests.engine.maria.games import GAME, random_states
from tests.saves.games import SAMPLES

COMMANDS = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
FILE = Path("game.toml")
either_way = pytest.mark.parametrize("flags", [(), ("--two-player",)], ids=["three", "two"])


def sample(name):
    shutil.copyfile(SAMPLES / f"maria-{name}.toml", FILE)
    return FILE.read_bytes()


@pytest.mark.parametrize(
    ("flags", "people"),
    [
        ((), (("france",), ("prussia",), ("austria",))),
        (("--two-player",), (("france", "prussia"), ("austria",))),
    ],
)
def test_new_seats_three_people_or_two_and_stops_at_the_set_up(casus, flags, people):
    """M1.2, D1.2"""
    assert casus("new", "maria-intro", FILE, *flags).status == 0
    shown = casus("step", FILE, "--json").json

    assert open_game(FILE).table.people == people
    assert (shown["seat"], shown["view"]["two_player"]) == ("france", bool(flags))
    assert [each["id"] for each in shown["options"]] == ["troop belle_isle", "troop broglie"]


@either_way
def test_a_script_plays_a_whole_game_against_bots(casus, flags):
    seats = ("--seat", "all=random", "--seat", "Maria Theresa=human")
    casus("new", "maria-intro", FILE, "--seed", 1, *seats, *flags)
    shown = casus("step", FILE, "--json").json
    while shown["result"] is None:
        assert shown["seat"] == "austria"
        shown = casus("step", FILE, shown["options"][-1]["id"], "--json").json

    assert shown["result"]["winner"] in ("france", "prussia", "austria")
    assert shown["result"]["reason"] in casus("step", FILE).out


def test_step_takes_a_transfer_and_a_move_and_shows_the_battle(casus):
    sample("typed-position")
    run = ("transfer friedrich schwerin 1", "move schwerin", "to brieg", "to grottkau", "stop")
    shown = casus("step", FILE, *run, "done", "--json").json

    assert shown["view"]["battle"]["scores"] == [5 - 6]
    assert shown["view"]["fortresses"]["brieg"]["question"] == "prussia"
    assert "Prussia moves Schwerin from Ohlau via Brieg to Grottkau" in shown["log"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["move friedrich", "to breslau"], "the Prussian train stands on Breslau"),
        (["move friedrich", "to wien"], "no road joins Ohlau and Wien (M8.1)"),
        (["transfer schwerin friedrich 1"], "more than 8 troops (M9.3)"),
        (["move karl"], "Karl does not move in this stage (M8.2)"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(casus, options, message):
    before = sample("typed-position")
    ran = casus("step", FILE, *options)
    assert (ran.status, ran.out, FILE.read_bytes()) == (2, "", before)
    assert message in ran.err


def test_a_seat_sees_only_its_own_hands_and_troops(casus):
    """M14.1"""
    sample("mid-battle")
    shown = casus("step", FILE, "--as", "Louis XV", "--json").json
    hands = [power for power, each in shown["view"]["powers"].items() if each["hand"]]

    assert (shown["seat"], shown["options"], hands) == ("austria", [], ["france", "bavaria"])
    assert shown["view"]["pieces"]["schwerin"]["troops"] is None
    assert not any("transfers" in line for line in shown["log"])


@either_way
def test_cards_lists_the_four_decks(casus, flags):
    """M5.1"""
    copies = {c["id"]: c["copies"] for c in casus("cards", "maria-intro", *flags, "--json").json}
    assert (len(copies), sum(copies.values()), copies["reserve"]) == (37, 4 * 38, 8)


@either_way
def test_simulate_saves_the_games_that_it_reports(casus, flags):
    line = ("--games", 2, "--seat", "all=random", "--seed", 1, "--jobs", 1, "--save-to", "out")
    report = casus("simulate", "maria-intro", *flags, *line, "--json").json
    tables = [open_game(path).table for path in Path("out").iterdir()]
    winners = [table.result.winner for table in tables]

    assert report["finished"] == 2
    assert report["wins"] == {
        side: winners.count(side) for side in ("france", "prussia", "austria")
    }
    assert {table.view().two_player for table in tables} == {bool(flags)}


def test_every_key_of_the_view_is_documented():
    page = COMMANDS[COMMANDS.index("#### The view in Maria") :]
    kinds = [each for each in vars(view).values() if is_dataclass(each)]
    keys = [key.name for kind in kinds if kind.__module__ == view.__name__ for key in fields(kind)]
    assert len(keys) > 50
    assert [key for key in keys if f"`{key}`" not in page] == []


def test_every_kind_of_option_is_documented():
    verbs = {"transfer", "supply", "command"}  # Random play may meet none of these.
    for seed in range(3):
        for state in random_states(seed):
            verbs |= {each.split()[0] for each in GAME.options(state, GAME.to_act(state)[0])}
    table = COMMANDS[COMMANDS.index("| `troop GENERAL`") :]
    assert [verb for verb in verbs if not re.search(f"`{verb}[` ]", table)] == []


def test_ascii_writes_suits_as_letters(casus):
    out = casus("cards", "maria-intro", "--ascii").out
    assert out.isascii()
    assert "7H [7h]" in out
