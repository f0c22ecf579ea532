"""The table of cards behind the hints' reasons, and the tool that prints reasons."""

import json
import tomllib

import pytest

from engine.reasons.ww2.usage import Usage
from engine.scenarios import Scenario, find_scenario
from tests.engine.ww2.games import war
from tools import card_usage, sample_reasons


@pytest.fixture
def random_bots(monkeypatch):
    bot = Scenario.bot
    monkeypatch.setattr(Scenario, "bot", lambda self, level, effort=1.0: bot(self, "random"))


def test_a_change_is_credited_to_the_card_that_made_it():
    board = "DE germany eastern_europe; SU moscow ukraine"
    table = war("DE", board, hand="land_battle", table="blitzkrieg").table
    ledger = card_usage.Ledger(table.game, table.study("germany").state)

    for option in ("play land_battle", "space ukraine", "use blitzkrieg", "space ukraine"):
        ledger.apply("germany", option)

    found = Usage(**ledger.totals()["germany blitzkrieg"])
    assert found == Usage(laid=1, used=1, rounds=1, round=5, uses=1, placed=1, income=2)


def test_a_stopped_run_goes_on_to_the_same_table(tmp_path, random_bots, monkeypatch):
    out = tmp_path / "usage.toml"
    flags = ["--games", "1", "--jobs", "1", "--out", str(out)]
    card_usage.main(flags)
    whole, play, played = out.read_text(), card_usage.play, []
    kept = {"measure": "card usage", "seed": 1}, {"seed": 0, "seating": 0, **play(1, 0, 0)}
    out.with_suffix(".partial").write_text("\n".join([*map(json.dumps, kept), '{"seed": 0, "se']))
    monkeypatch.setattr(card_usage, "play", lambda *game: played.append(game) or play(*game))

    card_usage.main(flags)

    assert (played, out.read_text()) == ([(1, 0, 1)], whole)
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("section", card_usage.SECTIONS)
def test_the_shipped_table_has_every_armament_and_only_cards_that_exist(section):
    options = card_usage.SECTIONS[section]
    cards = find_scenario("ww2").game.with_options(options).cards(options)
    table = tomllib.loads(card_usage.SHIPPED.read_text(encoding="utf-8"))[section]
    del table["prelude_turns"]

    listed = {(seat, card) for seat, own in table.items() for card in own if Usage(**own[card])}

    assert {(each.owner, each.id) for each in cards if each.kind == "armament"} <= listed
    assert listed <= {(each.owner, each.id) for each in cards}


def test_a_sample_shows_the_position_and_the_reasons(capsys, random_bots):
    sample_reasons.main(["prelude", "--count", "1", "--games", "1", "--effort", "0.02"])

    first, *rest = capsys.readouterr().out.splitlines()
    assert first.startswith("1. ")
    assert any("Prelude hand" in line or "On top of" in line for line in rest)
    assert any(line.startswith(" " * 9) and line[9].isupper() for line in rest)
