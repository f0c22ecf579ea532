"""`casus host import` and `export`."""

import asyncio
from dataclasses import replace

import pytest

from engine.table import Table
from saves import open_table, save_table
from saves.server.tables import Place, Play, TableInfo
from tests.plain.caller import named
from tests.ssh.moves import two_at_war
from tests.ssh.process import store_table
from tests.tui.positions import finished_round
from tui.cli.commands.host_saves import export_table, prepare_import
from tui.server.limits import LARGEST_IMPORT
from tui.server.requests import carry_out_requests
from tui.server.tables import invitations
from tui.server.tables.exporting import as_save


def test_a_hot_seat_game_goes_on_at_a_running_server_and_comes_back(host, tmp_path):
    table = two_at_war()
    save_table(table, path := tmp_path / "evening.toml")
    anna, ben = named(host, "Anna"), named(host, "Ben")
    players = list(host.state.roster.players.values())
    code, request, _ = prepare_import(host.folder, path, ["axis=anna"], players)
    for _ in range(2):  # As after a kill.
        host.folder.request(request)
        host.run(carry_out_requests(host.state))
    assert list(host.state.tables) == [code]
    assert invitations.admits_newcomers(host.state.tables[code], host.state.invitation)

    ben.type(f"join {code}", "leave")  # The table stays, though nobody has sat down.
    host.restart()
    anna, ben = (type(each)(host, f"plain join {code}", key=each.key) for each in (anna, ben))
    assert "You play Germany" in anna.heard
    assert "General Winter" in ben.type("hand")
    assert "made this table from a save, at round 5" in ben.type("chat")
    anna.type("discard plunder_de")

    said = host.run(
        asyncio.to_thread(export_table, host.folder, code, tmp_path / "b.toml", players)
    )
    assert "That game is not over" in said[-1]
    back = open_table(tmp_path / "b.toml")
    assert back.record().journal == host.table(code).record().journal != table.record().journal
    assert (back.people, back.notices) == (table.people, [])


def test_with_no_server_running_a_save_keeps_its_box_both_ways(casus, casus_home, tmp_path):
    store_table(casus_home, Table.new("prelude", {"allies": "easy"}), ["anna"])
    (tmp_path / "box.toml").write_text(
        "game = 'ww2'\nname = \"a'''b\"\nrules.reallocation_cost = 3"
    )
    assert casus("new", "prelude", "a.toml", "--box", "box.toml", "--players", 2).status == 0
    code = casus("host", "import", "a.toml").out.split()[3].rstrip(":")
    assert casus("host", "export", code, "b.toml").status == 0
    assert open_table(tmp_path / "b.toml").record() == open_table(tmp_path / "a.toml").record()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("import big.toml", "big.toml: the file is too large: the limit is 1 MB"),
        ("import over.toml", "that game is over"),
        ("import bots.toml", "bots hold every seat"),
        ("import a.toml anna", "expected SEAT=NAME"),
        ("import a.toml italy=anna", "'italy' is not one person's"),
        ("import a.toml germany=zed", "no player is called 'zed'"),
        ("import a.toml germany=anna ussr=anna", "for the second time"),
        ("export CODE a.toml", "a.toml exists already"),
        ("export CODE", "expected CODE FILE"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(casus, casus_home, tmp_path, words, cause):
    code, _ = store_table(casus_home, two_at_war(), ["anna", "ben"])
    make = {"over.toml": finished_round, "bots.toml": lambda: Table.new("prelude", {"all": "easy"})}
    name = next((each for each in make if each in words), "a.toml")
    save_table(make.get(name, two_at_war)(), tmp_path / name)
    (tmp_path / "big.toml").write_bytes(b"#" * (LARGEST_IMPORT + 1))
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.t*")}
    ran = casus("host", *words.replace("CODE", code).split())
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True)
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.t*")} == before


def test_a_bot_keeps_the_seat_of_a_player_who_resigned_from_a_game_that_goes_on():
    table = Table.new("maria-intro", seed=1)
    france, *others = (Place(seats, seats[0]) for seats in table.people)
    seating = replace(france, resigned=True, stand_in="easy"), *others
    info = TableInfo("code", "maria-intro", (), {}, seating, "prussia", started=True)
    saved = as_save(info, Play(record=table.record()), str).table
    assert (saved.holders["france"], saved.people, saved.result) == ("easy", table.people[1:], None)
