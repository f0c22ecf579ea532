"""Who gets in, and what a client can and cannot ask of the server."""

import re
import stat
from dataclasses import replace

import asyncssh
import pytest

from tests.ssh.client import LOOPBACK, QUICK, connect, new_key
from tui.server import codes
from tui.server.transport.listener import Plan, by_invitation

PERSONAL_CODE = re.compile(r"(?:\w{4}-){4}\w{4}")


def answer(guest, text):
    guest.paste(text)
    guest.press("enter")


def test_on_loopback_any_key_gets_in_and_is_known_from_then_on(host):
    anna = host.guest("Anna")
    assert "you are Anna" in anna.screen
    fingerprint = host.server.fingerprint
    host.restart()
    assert "you are Anna" in host.again(anna).screen
    assert host.server.fingerprint == fingerprint


def test_the_servers_files_are_its_owners_alone(host):
    host.guest("Anna").press("1")
    paths = [each for each in host.folder.path.rglob("*") if each.name != "lock"]
    assert {each.parent.name for each in paths} == {"server", "players", "tables"}
    assert [each for each in paths if stat.S_IMODE(each.stat().st_mode) & 0o077] == []


@pytest.mark.parametrize(
    ("addresses", "flags", "wanted"),
    [
        (["127.0.0.1", "::1"], {}, False),
        (["0.0.0.0"], {}, True),
        (["127.0.0.1", "::"], {}, True),
        (["0.0.0.0"], {"invite": False}, False),
        (["0.0.0.0"], {"authorized_keys": "keys"}, False),
        (["127.0.0.1"], {"invite": True}, True),
    ],
)
def test_any_address_but_loopback_asks_for_the_invitation(addresses, flags, wanted):
    assert by_invitation(Plan(addresses[0], 0, **flags), addresses) is wanted


def test_the_invitation_is_asked_for_once(serve):
    host, key = serve(invite=True), new_key()
    guest = host.dial(key)
    answer(guest, "Anna")
    guest.wait_for("not a code of this server")
    answer(guest, host.state.invitation.upper().replace("-", " "))
    guest.wait_for("call you")
    answer(guest, "Anna")
    assert "you are Anna" in host.dial(key).screen
    assert "invitation code" in host.dial(new_key()).words


def test_the_invitation_can_stand_in_the_ssh_line(serve):
    host = serve(invite=True)
    guest = host.dial(new_key(), f"{host.state.invitation} practice")
    guest.wait_for("call you")
    answer(guest, "Anna")
    guest.wait_for("Play a card")


def test_a_table_code_is_no_invitation(serve):
    host = serve(invite=True)
    assert "invitation code" in host.dial(new_key(), codes.new_code(codes.TABLE_GROUPS)).words


def test_someone_without_a_key_comes_back_with_a_personal_code(serve):
    host = serve(invite=True)
    guest = host.dial(None)
    answer(guest, host.state.invitation)
    guest.wait_for("call you")
    answer(guest, "Cy")
    code = PERSONAL_CODE.search(guest.screen)[0]
    assert code not in "".join(path.read_text() for path in host.folder.players.iterdir())
    host.restart()
    guest = host.dial(None)
    answer(guest, code)
    guest.wait_for("you are Cy")
    assert "invitation code" in host.dial(None).words


def test_a_personal_code_makes_a_second_key_known(host):
    anna, laptop = host.guest("Anna"), new_key()
    anna.press("q")
    anna.click("Personal code")
    anna.press("enter")
    host.dial(laptop, PERSONAL_CODE.search(anna.screen)[0]).wait_for("you are Anna")
    assert "you are Anna" in host.dial(laptop).screen


def test_offering_anothers_public_key_does_not_make_one_him(host):
    anna = host.guest("Anna")
    (claimed,) = asyncssh.load_keypairs([anna.key])
    claimed.sign = asyncssh.load_keypairs([new_key()])[0].sign

    async def first_page():
        options = {"username": "x", "known_hosts": None, "config": None, "agent_path": None}
        async with asyncssh.connect(
            LOOPBACK, host.port, client_keys=[claimed], password="", gss_host=None, **options
        ) as connection:
            process = await connection.create_process(term_type="xterm")
            return await process.stdout.readuntil("\x1b[?2026l")

    assert "call you" in host.run(first_page())
    assert not anna.display.ended


def test_authorized_keys_admit_only_those_and_can_be_edited(serve, tmp_path):
    known, stranger, file = new_key(), new_key(), tmp_path / "keys"
    file.write_bytes(known.export_public_key())
    host = serve(authorized_keys=file)
    assert "call you" in host.dial(known).words
    for key in (stranger, None):
        with pytest.raises(asyncssh.PermissionDenied):
            host.dial(key)
    file.write_bytes(stranger.export_public_key())
    assert "call you" in host.dial(stranger).words


def test_wrong_guesses_wait_longer_and_longer_and_hold_up_a_right_one(monkeypatch):
    monkeypatch.setattr(codes, "monotonic", lambda: 0)
    throttle = codes.Throttle(1)
    waits = [throttle.wait("a", right=False) for _ in range(4)]
    assert waits == [1, 3, 7, 15]
    assert throttle.wait("a", right=True) == 15
    assert throttle.wait("b", right=True) == 0
    assert [throttle.wait("a", right=False) is None for _ in range(3)] == [False, False, True]


def test_a_wrong_code_is_answered_late_and_five_end_the_connection(serve, monkeypatch):
    host = serve(invite=True, limits=replace(QUICK, first_penalty=1))
    guest, now = host.dial(new_key()), 0
    monkeypatch.setattr(codes, "monotonic", lambda: now)
    for penalty in (1, 2, 4, 8, 16):
        answer(guest, "wrong")
        host.pass_time(penalty - 0.1)
        host.settle()
        assert ("Checking" in guest.screen, guest.display.ended) == (True, False)
        host.pass_time(0.1)
        host.settle()
        now += penalty
        assert guest.display.ended if penalty == 16 else "not a code" in guest.words
    assert "Too many wrong codes" in guest.display.last_words


@pytest.mark.parametrize(
    ("name", "why"),
    [("ANNA", "already"), ("Änna", "already"), ("x" * 21, "at most 20"), ("!!", "a letter")],
)
def test_a_name_must_be_ones_own(host, name, why):
    host.guest("Anna")
    guest = host.dial(new_key())
    answer(guest, name)
    assert why in guest.words
    assert len(host.state.roster.players) == 1


def test_a_client_with_no_terminal_is_told_to_use_t(host):
    guest = host.dial(new_key(), "practice", term=None)
    assert "ssh -t" in guest.display.last_words
    assert guest.display.status == 2


def test_no_command_is_run(host, tmp_path):
    guest = host.dial(new_key(), f"touch {tmp_path / 'made'}")
    assert "runs no commands" in guest.display.last_words
    assert (guest.display.status, (tmp_path / "made").exists()) == (2, False)


@pytest.mark.parametrize("service", ["sftp", "forward", "listen", "socket", "second terminal"])
def test_no_other_service_is_offered(host, tmp_path, service):
    async def ask():
        async with connect(host.port, new_key()) as connection:
            if service == "sftp":
                await connection.start_sftp_client()
            elif service == "forward":
                await connection.open_connection(LOOPBACK, host.port)
            elif service == "listen":
                await connection.forward_remote_port(LOOPBACK, 0, LOOPBACK, host.port)
            elif service == "socket":
                await connection.forward_remote_path(str(tmp_path / "a"), str(tmp_path / "b"))
            else:
                for _ in range(2):
                    await connection.create_process(term_type="xterm")

    with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
        host.run(ask())


def test_a_remote_player_touches_none_of_the_hosts_own_files(host, casus_home):
    anna = host.guest("Anna")
    anna.press("q", "2", "3", "escape", "1", "+")
    anna.play_on()
    assert "At War!" in anna.screen
    assert [each.name for each in casus_home.iterdir()] == ["server"]
    assert str(casus_home) not in anna.everything
