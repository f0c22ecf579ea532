"""Games of format 1 open whole in every release. Never edit one: a user's copy cannot be edited."""

import tomllib
from dataclasses import fields

import pytest

from engine.history import History
from engine.record import Record
from engine.scenarios import find_scenario
from saves.format import FORMAT, dumps, loads
from saves.store import open_game
from tests.saves.games import SAMPLES, lost, of_every_format, play
from tests.saves.stored_games import (
    CORRECTED,
    FINISHED,
    MID_DECISION,
    VARIANTS,
    facts,
    game_path,
    pinned_facts,
    stored_games,
)

STORED, PINNED = stored_games(), pinned_facts()


@pytest.mark.parametrize("moment", [FINISHED, MID_DECISION])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_scenario_with_any_options_has_its_stored_games(variant, moment):
    path = game_path(variant, moment)
    assert path.exists(), "make it with: python -m tests.saves.stored_games"
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    assert (data["format"], data["scenario"], tuple(data["options"])) == (1, *VARIANTS[variant])
    assert data["finished"] == (moment == FINISHED)
    if moment == MID_DECISION:
        assert 0 < data["journal"]["included"] < len(data["journal"]["moves"])


def test_no_stored_game_is_gone_or_lacks_its_facts():
    assert sorted(STORED) == sorted(PINNED)


@pytest.mark.parametrize("name", STORED)
def test_a_stored_game_opens_whole_is_written_whole_and_plays_on(name):
    text = STORED[name].read_text(encoding="utf-8")
    stored, game = tomllib.loads(text), open_game(STORED[name])
    table = game.table

    # With no notice, the journal has replayed from the start to the stored position, and on.
    assert bool(table.notices) == (name == CORRECTED)
    assert facts(table) == PINNED[name]

    if "journal" in stored:  # A typed position is written out in other words.
        written = tomllib.loads(dumps(table.record(), game.summary()))
        del stored["progress"]  # Wording.
        stored["format"] = FORMAT
        assert lost(stored, written) == []
        assert (table.result is not None) == stored["finished"]

    assert play(table).result


def test_all_that_a_record_can_hold_is_in_some_stored_game():
    paths = of_every_format("*.toml")
    records = [loads(path.read_text(encoding="utf-8")).record for path in paths]
    names = [field.name for field in fields(Record)]
    assert [name for name in names if not any(getattr(each, name) for each in records)] == []


def test_the_optional_keys_of_a_stored_game_mean_what_they_meant():
    game = open_game(SAMPLES / "every-key.toml")
    table = game.table
    assert (game.name, table.record().seed) == ('Jürgen\'s "long" war', -(2**127 + 11))
    assert table.people == (("germany",), ("uk", "ussr"))
    assert (table.taken_back, table.allows_hints) == (True, True)
    assert table.standing_order("germany", "blitzkrieg").does == "use"
    assert table.standing_order("ussr", "stalingrad").does == "always"


@pytest.mark.parametrize("name", STORED)
def test_a_stored_position_is_read_without_its_journal(name):
    """As it must be once a corrected rule stops the earlier moves from replaying."""
    record = loads(STORED[name].read_text(encoding="utf-8")).record
    game = find_scenario(record.scenario).game_with(record.box, record.options)
    read = History(game, record, record.position).position()
    assert not record.included or lost(record.position, read) == []
