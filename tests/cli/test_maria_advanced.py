"""`casus new`, `step`, `cards` and `simulate` for Maria's advanced game, and their docs."""

import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path

import pytest

from engine.maria.advanced_state import Kind
from engine.maria.deals.offers import VERBS
from saves.store import open_game
from tests.cli.test_maria import COMMANDS, FILE, either_way, sample
from tests.engine.maria.advanced.games import GAME, random_states

SEATS = ("france", "prussia", "austria", "pragmatic")


@pytest.mark.parametrize(
    ("flags", "people"),
    [
        ((), (("france",), ("prussia", "pragmatic"), ("austria",))),
        (("--two-player",), (("france", "prussia"), ("austria", "pragmatic"))),
    ],
)
def test_new_seats_three_people_or_two_and_each_sees_all_his_seats(casus, flags, people):
    """A1.1, D3.1, M14.3"""
    assert casus("new", "maria", FILE, *flags).status == 0
    assert open_game(FILE).table.people == people
    for seats in people:
        powers = casus("step", FILE, "--as", seats[-1], "--json").json["view"]["powers"]
        assert {each["seat"] for each in powers.values() if each["hand"]} == set(seats)


def test_frederick_is_asked_and_answers_for_the_pragmatic_army(casus):
    sample("advanced-mid-bid")
    shown = casus("step", FILE, "--as", "prussia", "--json").json
    assert (shown["seat"], [each["id"] for each in shown["options"]]) == (
        "pragmatic",
        ["bid 2s", "pass"],
    )
    assert shown["view"]["politics"]["bidders"]["prussia"]["card"] == "9h"
    assert "Pragmatic Army: ♥ is trump" in casus("step", FILE, "--as", "Frederick").out

    shown = casus("step", FILE, "--as", "prussia", "accept 2", "bid 2s", "--json").json

    assert (shown["seat"], shown["options"], len(shown["view"]["deals"])) == ("austria", [], 2)


def test_no_bid_shows_in_what_another_seat_is_told(casus):
    """A5.4"""
    stored, told = sample("advanced-mid-bid").decode(), []
    assert stored.count("bid 9h") == 1
    for card in ("9h", "9c"):
        FILE.write_text(stored.replace("bid 9h", f"bid {card}"), encoding="utf-8")
        lines = ((), ("--json",), ("bid 9h",), ("bid 9c",))
        told.append([casus("step", FILE, "--as", s, *line) for s in SEATS[::2] for line in lines])

    assert told[0] == told[1]
    assert [ran.status for ran in told[0]] == [0, 0, 2, 2] * 2


def test_a_deal_against_the_rules_is_refused_with_the_reason_and_changes_nothing(casus):
    before = sample("advanced-mid-bid")
    ran = casus("step", FILE, "propose france 6 subsidy:pragmatic:france:1")

    assert (ran.status, ran.out, FILE.read_bytes()) == (2, "", before)
    assert "the Pragmatic Army and France are enemies (A4.1)" in ran.err


def test_a_bot_answers_an_offer_at_once(casus):
    seats = (
        '[seats]\nfrance = "human"\nprussia = "random"\naustria = "random"\npragmatic = "random"'
    )
    FILE.write_text(
        f'scenario = "maria"\n{seats}\n[position]\nphase = "movement"', encoding="utf-8"
    )

    shown = casus("step", FILE, "propose prussia 1 subsidy:france:prussia:1", "--json").json

    assert (shown["seat"], shown["view"]["offers"]) == ("france", [])
    assert any(re.fullmatch("Prussia (accepts|refuses) offer 1", line) for line in shown["log"])


@either_way
def test_a_script_plays_the_last_turn_against_bots(casus, flags):
    options = f"options = {[flag.removeprefix('--') for flag in flags]}"
    seats = "\n".join(f'{seat} = "{"human" if seat == "austria" else "random"}"' for seat in SEATS)
    text = f'scenario = "maria"\nseed = 1\n{options}\n[seats]\n{seats}\n[position]\nturn = 12'
    FILE.write_text(text, encoding="utf-8")
    shown = casus("step", FILE, "--json").json
    while shown["result"] is None:
        assert shown["seat"] == "austria"
        shown = casus("step", FILE, shown["options"][-1]["id"], "--json").json

    assert shown["result"]["reason"] in casus("step", FILE).out
    assert shown["view"]["pools"][shown["result"]["winner"]]["winter_scores"]


@either_way
def test_cards_lists_the_political_cards_too(casus, flags):
    cards = {card["id"]: card for card in casus("cards", "maria", *flags, "--json").json}
    assert (len(cards), sum(card["kind"] == "political" for card in cards.values())) == (62, 25)
    assert "Open to France, Prussia or Austria" in cards["bourbon_envoys"]["text"]
    assert casus("cards", "maria", *flags, "--ascii").out.isascii()


@either_way
def test_simulate_saves_the_game_that_it_reports(casus, flags):
    line = ("--games", 1, "--seat", "all=random", "--seed", 1, "--jobs", 1, "--save-to", "out")
    report = casus("simulate", "maria", *flags, *line, "--json").json
    [table] = [open_game(path).table for path in Path("out").iterdir()]

    assert report["wins"] == {seat: int(seat == table.result.winner) for seat in SEATS}
    assert (table.notices, table.view().two_player) == ([], bool(flags))


def test_every_key_of_the_view_is_documented():
    page = COMMANDS[COMMANDS.index("#### The view in Maria") :]
    views = [
        import_module(f"engine.maria.{each}.view") for each in ("advanced", "politics", "deals")
    ]
    kinds = [each for view in views for each in vars(view).values() if is_dataclass(each)]
    keys = [key.name for kind in kinds if kind.__name__.endswith("View") for key in fields(kind)]
    assert len(keys) > 100
    assert [key for key in keys if f"`{key}`" not in page] == []


def test_every_kind_of_option_and_term_is_documented():
    verbs = {*VERBS, *Kind, "displace", "peace", "reduce", "consent", "send", "apply"}
    for state in random_states(0):
        verbs |= {each.split()[0] for each in GAME.options(state, GAME.to_act(state)[0])}
    table = COMMANDS[COMMANDS.index("| `troop GENERAL`") :]
    assert [verb for verb in verbs if not re.search(f"`{verb}[` :]", table)] == []
