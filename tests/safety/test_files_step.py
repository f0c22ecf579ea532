"""`casus step` names the real cause of a refusal, and tells each term of a deal with its end."""

import io
import sys
from pathlib import Path
from random import Random

import pytest

from engine.scenarios import SCENARIOS
from engine.table import Table

GAME = Path("game.toml")
ONE_TARGET = """\
scenario = "ww2"
options = ["no-prelude"]
[position]
round = 3
turn = "germany"
[position.germany]
armies = ["Germany"]
hand = ["Build Navy", "Land Battle"]
"""
TAKEN = "it has just been taken. Where there is only one answer, the game takes it itself"


def test_an_answer_that_the_game_took_by_itself_is_refused_as_that(casus):
    GAME.write_text(ONE_TARGET, encoding="utf-8")
    assert TAKEN in casus("step", GAME, "play build_navy", "space baltic_sea").err
    assert casus("step", GAME, "play build_navy").status == 0
    assert TAKEN in casus("step", GAME, "space baltic_sea").err
    assert TAKEN not in casus("step", GAME, "space baltic_sea", "--as", "uk").err
    assert TAKEN not in casus("step", GAME, "space north_sea").err


@pytest.mark.parametrize(
    ("scenario", "option", "cause"),
    [
        ("ww2", "fly", "this game has no id 'fly'. Legal options: "),
        ("ww2", "play land_batle", "no id 'land_batle'; the nearest is 'play land_battle'"),
        ("ww2", "space atlantis", "this game has no id 'atlantis'. "),
        ("ww2", "play sea_battle", "that card is not in your hand"),
        ("maria", "troop napoleon", "this game has no id 'napoleon'. "),
        ("maria", "move friedrich", "must still be shared out"),
    ],
)
def test_an_unknown_id_is_refused_as_that(casus, scenario, option, cause):
    if scenario == "ww2":
        GAME.write_text(ONE_TARGET, encoding="utf-8")
    else:
        casus("new", scenario, GAME, "--seed", 1)
    assert cause in casus("step", GAME, option).err


@pytest.mark.parametrize(
    ("name", "options"), [*((name, []) for name in SCENARIOS), ("ww2", ["total-war"])]
)
def test_every_word_of_a_legal_id_is_known(name, options):
    table, rng, words = Table.new(name, options=options, seed=1), Random(1), set()
    for _ in range(600):
        if not table.result:
            ids = table.option_ids(seat := table.to_act[0])
            words.update(*(each.split() for each in ids if not each.startswith("choose")))
            table.choose(seat, rng.choice(ids))
    others = {word for word in words - set(table.game.id_words()) if not word.isdecimal()}
    assert {table.game.card(word).id for word in others} == others


def test_each_term_of_a_deal_is_told_with_its_own_end(casus, monkeypatch):
    GAME.write_text('scenario = "maria"\nseats.all = "human"\nposition.turn = 1\n', "utf-8")
    seat = casus("step", GAME, "--json").json["seat"]
    while seat != "prussia":
        option = casus("step", GAME, "--json").json["options"][-1]["id"]
        seat = casus("step", GAME, option, "--json").json["seat"]
    deal = "propose austria 1 no_combat:prussia:austria subsidy:austria:pragmatic:7"
    promise = "Prussia promises Austria to end no move next to its generals, until turn 1"
    subsidy = "Austria pays the Pragmatic Army a card from each of its next 7 draws, until turn 6"

    assert f"to Austria: {promise}; {subsidy}" in casus("step", GAME, deal).out
    shown = casus("step", GAME, "accept 1", "--as", "austria", "--json").json
    assert [term["last_turn"] for term in shown["view"]["deals"][0]["terms"]] == [1, 6]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\ndeals\n"), "utf-8"))
    assert f"{promise}. {subsidy}." in casus("resume", GAME, "--plain").out
