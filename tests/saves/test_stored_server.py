"""A server's folder of format 1 opens whole in every release.

It has no `host_key`, since a private key belongs in no repository. The server makes one.
"""

import shutil
import tomllib
from dataclasses import fields

import pytest

from engine.core.errors import BadInputError
from engine.table import Table
from saves.parsing import parse_toml
from saves.server.heads import parse_head
from saves.server.players import Player, dumps_player, loads_player
from saves.server.tables import Place, Play, TableInfo, dumps_table, loads_info, loads_play
from tests.saves.games import LATER_SAMPLES, SAMPLES, lost, play
from tests.ssh.conftest import serve
from tui.server.requests import carry_out_requests

__all__ = ["serve"]

SERVER = SAMPLES / "server"
PLAYERS, TABLES = (
    {path.stem: path.read_text(encoding="utf-8") for path in sorted((SERVER / kind).iterdir())}
    for kind in ("players", "tables")
)
ZOES_CODE = "aaaa-bbbb-cccc-dddd-eeee"
OPEN, FINISHED, KEPT = "920g-41tf-g1q3", "f1n5-7r0a-2kqe", "k3pt-5w2n-8d4r"


def table_data(text):
    data = tomllib.loads(text)
    data["play"]["game"] = tomllib.loads(data["play"].get("game", "")) | {"format": "any"}
    del data["format"]
    return data


@pytest.mark.parametrize("player_id", PLAYERS)
def test_a_stored_player_is_written_again_whole(player_id):
    written = dumps_player(loads_player(player_id, PLAYERS[player_id]))
    assert lost(tomllib.loads(PLAYERS[player_id]), tomllib.loads(written)) == []


@pytest.mark.parametrize("code", TABLES)
def test_a_stored_table_is_written_again_whole_and_its_game_plays_on(code):
    info, stored = loads_info(code, TABLES[code]), loads_play(TABLES[code])
    assert lost(table_data(TABLES[code]), table_data(dumps_table(info, stored))) == []
    assert (stored.record is None) == (code == OPEN)
    if stored.record:
        table = Table(stored.record)
        assert (table.notices, table.record().journal) == ([], stored.record.journal)
        assert (table.result is not None) == bool(info.outcome) == (code == FINISHED)
        assert table.to_answer == info.offered
        assert play(table).result


@pytest.mark.parametrize(
    "head",
    [
        *(text.partition("[play]")[0] for text in TABLES.values()),
        *("a = 1\na = 2", "[a]\n[a]", "a = []\n[[a]]", "[[a]]\n[a]", "a = “x”", "a = [\n 1\n"),
        *('a = """\nb = 1\n"""', "a = [\n ]\n b = [\n]", "a = 1 # b\n\n[c.d]\ne = 2", "é = 1"),
    ],
    ids=lambda head: head[:12],
)
def test_the_quick_reading_of_a_tables_first_lines_agrees_with_the_parser(head):
    def outcome(parse):
        try:
            return parse(head)
        except BadInputError as error:
            return str(error)

    assert outcome(parse_head) == outcome(parse_toml)


def test_every_field_has_a_value_in_some_stored_file():
    infos = [loads_info(*each) for each in TABLES.items()]
    infos += [loads_info("", path.read_text("utf-8")) for path in LATER_SAMPLES.glob("*/tables/*")]
    later = {path.stem: path.read_text("utf-8") for path in LATER_SAMPLES.glob("*/players/*")}
    stored = {
        Player: [loads_player(*each) for each in (PLAYERS | later).items()],
        TableInfo: infos,
        Place: [place for info in infos for place in info.places],
        Play: list(map(loads_play, TABLES.values())),
    }
    for kind, values in stored.items():
        names = [field.name for field in fields(kind)]
        assert [name for name in names if not any(getattr(each, name) for each in values)] == []


def test_a_server_starts_on_the_stored_folder_and_knows_its_players(serve, casus_home):
    shutil.copytree(SERVER, casus_home / "server")
    host = serve()
    state = host.state
    host.run(carry_out_requests(state))  # The host had asked to remove Dora.

    assert sorted(each.name for each in state.roster.players.values()) == [
        "Anna",
        "Ben",
        "Eli",
        "Finn",
        "Zoë",
    ]
    assert (sorted(state.tables), state.invitation) == (list(TABLES), "5555-6666-7777-8888-9999")

    zoe = host.dial(None, ZOES_CODE)
    assert "Zoë" in zoe.screen
    assert (zoe.app.settings.theme, zoe.app.settings.keys) == ("high-contrast", {"undo": "Z"})
    for code in TABLES:
        room = host.run(state.tables.open(code))
        assert (room.closed, room.info.started) == (False, code not in (OPEN, KEPT))
