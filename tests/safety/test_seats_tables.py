"""A table never vanishes from its players by damage, or by a slip of the host's."""

import pytest

from tests.plain.caller import Caller
from tests.ssh.conftest import host, serve
from tests.ssh.moves import to_lobby, two_at_war
from tests.ssh.process import store_table
from tests.terminal import CASUS, Terminal

__all__ = ["host", "serve"]

DAMAGE = {
    "the file is empty": lambda text: "",
    "line 1: this is not valid TOML": lambda text: f"oops\n{text}",
    "the file is cut short": lambda text: text.partition("[play]")[0],
    "newer format 3": lambda text: text.replace("format = 2", "format = 3", 1),
    "the game or chat in the file is cut short": lambda text: text[:-40],
}


@pytest.mark.parametrize("what", DAMAGE)
def test_a_damaged_table_stays_in_the_lobby_says_why_and_opens_once_mended(host, what):
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    path = host.folder.table(host.seat(two_at_war(), anna, ben))
    to_lobby(anna)
    to_lobby(ben)
    host.restart()
    whole = path.read_text(encoding="utf-8")
    path.write_text(DAMAGE[what](whole), encoding="utf-8")
    host.restart()

    anna = host.again(anna, size=(120, 36))
    assert "My games" in anna.screen
    anna.press("enter", "escape")
    anna.wait_for("cannot be read")
    assert what in Caller(host, key=ben.key).type("games", "1")
    assert str(host.folder.path) not in anna.everything
    assert "No table is open" in host.again(cy).screen

    path.write_text(whole, encoding="utf-8")
    anna.press("enter")
    assert "Play a card" in anna.screen


def test_a_damaged_table_of_an_older_server_is_found_by_the_players_it_names(serve, casus_home):
    code, (key, _) = store_table(casus_home, two_at_war(), ["anna", "ben"])
    path = casus_home / "server" / "tables" / f"{code}.toml"
    path.write_text(f"oops\n{path.read_text(encoding='utf-8')}", encoding="utf-8")
    assert f"A damaged table {code}" in serve().dial(key).words


def test_the_host_can_remove_a_damaged_table(casus, casus_home):
    code, _ = store_table(casus_home, two_at_war(), ["anna", "ben"])
    path = casus_home / "server" / "tables" / f"{code}.toml"
    path.write_text("oops", encoding="utf-8")
    assert casus("host", "remove-table", code).status == 0
    assert not path.exists()


@pytest.mark.parametrize(
    ("action", "about", "answer", "status"),
    [
        ("remove-table CODE", "anna and ben", "", 1),
        ("remove-table CODE", "anna and ben", "y", 0),
        ("remove-player ben", "resigns at", "n", 1),
    ],
)
def test_the_host_is_asked_at_a_terminal(casus_home, action, about, answer, status):
    code, _ = store_table(casus_home, two_at_war(), ["anna", "ben"])
    command = [*CASUS, "host", *action.replace("CODE", code).split()]
    with Terminal(command, casus_home) as terminal:
        terminal.wait_for(about, "[y/N]")
        terminal.press(*answer, "enter")
        assert terminal.exit_status() == status
    server = casus_home / "server"
    assert (server / "tables" / f"{code}.toml").exists() == bool(status)
    assert (server / "players" / "ben.toml").exists()
