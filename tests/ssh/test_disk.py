"""A full disk, a read-only folder and damaged files."""

import re

import pytest

from saves.server.players import loads_player
from tests.ssh.client import new_key
from tests.ssh.disk import FULL, READ_ONLY, refusing, refusing_for_a_while
from tests.ssh.moves import attack, two_at_war
from tests.ssh.process import store_table

REFUSALS = pytest.mark.parametrize(
    ("number", "cause"), [(FULL, "no space left"), (READ_ONLY, "read-only file system")]
)


def stored_player(host, guest):
    path = host.folder.player(guest.server_connection.player_id)
    return loads_player(path.stem, path.read_text(encoding="utf-8"))


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.toml")}


@REFUSALS
def test_nothing_is_shown_that_the_disk_has_not_taken(host, number, cause):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(table=[]), anna, ben)
    anna.press("2")
    before = files_in(host.folder.path)

    with refusing_for_a_while(host, number):
        anna.wait_out_the_disk(anna.letter_of("ukraine"))
        host.until(lambda: all(cause in each.words for each in (anna, ben)))
        for each in (anna, ben):
            assert "ukraine" in each.page.session.view.countries["ussr"].armies
            assert each.table.record().journal == ()
        assert files_in(host.folder.path) == before

    assert "Discard any cards" in anna.screen
    assert "ukraine" not in ben.page.session.view.countries["ussr"].armies
    assert "cannot save" not in anna.words + ben.words


def test_a_move_that_the_disk_never_took_is_asked_for_again_after_a_restart(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(table=[]), anna, ben)
    anna.press("2")
    with refusing(FULL, host.folder.path):
        anna.wait_out_the_disk(anna.letter_of("ukraine"))
        host.restart()
    assert "Play a card" in host.again(anna).screen


def test_a_new_table_waits_for_the_disk_and_a_second_is_refused(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    with refusing_for_a_while(host, FULL):
        anna.wait_out_the_disk("1")
        ben.burst("1")
        host.until(lambda: "That did not work" in ben.screen)
        assert "(no space left on device). Please tell" in ben.words
    assert "Play a card" in anna.screen
    assert len(host.state.tables) == 1


def test_one_table_that_cannot_be_written_holds_up_no_other(host):
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    code = host.seat(two_at_war(table=[]), anna, ben)
    anna.press("2")
    with refusing_for_a_while(host, READ_ONLY, host.folder.table(code)):
        anna.wait_out_the_disk(anna.letter_of("ukraine"))
        cy.burst("1")
        host.until(lambda: "Play a card" in cy.screen)
        assert "cannot save" not in cy.words


def test_a_players_settings_are_written_when_the_disk_mends_and_the_warning_goes(host):
    anna = host.guest("Anna")
    anna.press("q")
    with refusing_for_a_while(host, FULL):
        anna.click("Theme")
        anna.wait_out_the_disk("escape")
        assert stored_player(host, anna).settings.theme == "dark"
    assert stored_player(host, anna).settings.theme == "light"
    host.pass_time(1)
    host.settle()
    assert "cannot save" not in anna.words


def test_a_personal_code_is_not_shown_unless_it_is_on_disk(host):
    anna = host.guest("Anna")
    anna.press("q")
    with refusing_for_a_while(host, FULL):
        anna.click("Personal code")
        anna.press("enter")
        assert "cannot save (no space left" in anna.words
    assert not re.search(r"(\w{4}-){4}\w{4}", anna.everything)
    assert stored_player(host, anna).code == anna.server_connection.player.code == ""


def test_a_newcomer_is_told_that_the_disk_is_full_and_can_try_again(host):
    guest = host.dial(new_key())
    guest.paste("Anna")
    with refusing_for_a_while(host, FULL):
        guest.press("enter")
        assert "cannot save (no space left" in guest.words
    assert (host.state.roster.players, list(host.folder.players.iterdir())) == ({}, [])
    guest.press("enter")
    assert "you are Anna" in guest.screen


def test_a_table_that_cannot_be_deleted_stays_and_its_last_player_is_told(host):
    anna = host.guest("Anna")
    anna.press("1", "q")
    anna.click("Lobby")
    with refusing_for_a_while(host, READ_ONLY):
        anna.press("x", "enter")
        assert "That did not work" in anna.screen
    anna.press("escape", "enter")
    assert "Play a card" in anna.screen


@pytest.mark.parametrize("folder", ["players", "tables"])
def test_a_running_server_keeps_the_hosts_request_until_the_disk_takes_it(host, folder):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = host.seat(two_at_war(), anna, ben)
    request = host.folder.request(f"remove-player {ben.server_connection.player_id}")

    async def ask():
        host.server.requests.take()

    with refusing_for_a_while(host, READ_ONLY, host.folder.path / folder):
        host.run(ask())
        host.until(lambda: host.state.trouble)
        assert request.exists()
    assert not request.exists()
    assert "resigned" in host.state.tables[code].outcome
    assert len(list(host.folder.players.iterdir())) == 1


@pytest.mark.parametrize(
    ("folder", "action", "kept"),
    [
        ("players", "remove-player ben", True),
        ("tables", "remove-player ben", True),
        ("tables", "remove-table CODE", True),
        ("invitation", "new-code", True),
        ("requests", "new-code", False),
    ],
)
def test_the_host_is_told_what_the_disk_refuses(casus, casus_home, folder, action, kept):
    code, _ = store_table(casus_home, two_at_war(), ["anna", "ben"])
    server = casus_home / "server"
    assert casus("host", "new-code").status == 0
    with refusing(READ_ONLY, server / folder):
        ran = casus("host", *action.replace("CODE", code).split())
    assert (ran.status, ran.out) == (1, "")
    assert f"cannot write in {server} (read-only file system)" in ran.err
    assert len(list(server.glob("requests/*.txt"))) == ("The request is kept" in ran.err) == kept


def test_a_first_start_on_a_full_disk_says_so(casus, casus_home):
    with refusing(FULL, casus_home):
        ran = casus("serve", "--port", 0)
    assert ran.status == 1
    assert f"cannot write in {casus_home / 'server'} (no space left" in ran.err


# Damaged files


def test_a_damaged_file_hides_no_other_table_and_is_left_alone(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    codes = [host.seat(two_at_war(), anna, ben) for _ in range(3)]
    host.restart()
    head, body, _ = map(host.folder.table, codes)
    head.write_text("format = [", encoding="utf-8")
    body.write_text(body.read_text(encoding="utf-8")[:-40], encoding="utf-8")
    damaged = head.read_bytes(), body.read_bytes()
    host.restart()
    host.again(anna, codes[1]).wait_for("That table cannot be read")
    host.again(ben, codes[2]).wait_for("Waiting for Anna")
    assert (head.read_bytes(), body.read_bytes()) == damaged


@pytest.mark.parametrize("damage", [b"", b"\0" * 100, b"format = 1\nname = 7\n"])
def test_a_damaged_player_hides_no_other_and_is_back_when_his_file_is(host, damage):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    host.restart()
    path = host.folder.player(ben.server_connection.player_id)
    whole = path.read_bytes()
    path.write_bytes(damage)
    host.restart()
    attack(host.again(anna))
    assert path.read_bytes() == damage
    path.write_bytes(whole)
    host.restart()
    assert "Stalingrad" in host.again(ben).screen


def test_a_stored_move_that_no_longer_plays_is_quoted_to_nobody(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    path = host.folder.table(host.seat(two_at_war(), anna, ben))
    attack(anna)
    host.restart()
    text = path.read_text(encoding="utf-8").replace("germany: play land_battle", "germany: play x")
    path.write_text(text, encoding="utf-8")
    ben = host.again(ben)
    assert "A rule has been corrected" in ben.words
    assert "play x" not in ben.everything
    assert path.with_suffix(".original").read_text(encoding="utf-8") == text
