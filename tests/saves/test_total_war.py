"""Stored games with Total War."""

from saves.store import open_game
from tests.saves.games import SAMPLES, play


def test_a_stored_finished_game_opens():
    table = open_game(SAMPLES / "total-war-finished.toml").table

    assert (table.options, table.notices) == ({"total-war"}, [])
    assert table.result.reason == "The Axis wins with a lead of 31 after round 11"
    assert {"france", "china"} < {line.seat for line in table.log()}


def test_a_stored_game_opens_between_air_defense_and_air_attack():
    table = open_game(SAMPLES / "total-war-mid-air-attack.toml").table
    (attacker,) = table.to_act

    assert (table.is_reaction, table.notices) == (True, [])
    assert table.option_ids(attacker) == ("use air_attack", "pass")
    assert play(table).result.winner in ("axis", "allies")
