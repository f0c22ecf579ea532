"""The server as the host runs it: its words, his commands, kills, and the OpenSSH client."""

import asyncio
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from random import Random

import pytest

from engine.table import Table
from saves.server.folder import ServerFolder
from saves.server.players import read_players
from saves.server.tables import loads_play
from tests.saves.games import SAMPLES
from tests.ssh.client import LOOPBACK, Display, connect
from tests.ssh.marking_server import TAKEN, checksum
from tests.ssh.moves import ASKED, two_at_war
from tests.ssh.process import key_file, openssh, read_greeting, serving, store_table
from tests.terminal import PATIENCE, ROOT, Terminal
from tests.tui.positions import BOTS
from tui.cli.commands import host as host_command
from tui.play.guard import KeyGuard

STOPS = [signal.SIGKILL] * 20 + [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
BLIND_KEYS = ["\r"] * 5 + [*"1234p"]
FAR_FROM_THE_END = 150  # Moves.


def shown_moves(displays):
    marks = re.findall(r"_moves (\d+) (\d+)", "".join(each.received for each in displays))
    return {(int(count), int(known)) for count, known in marks}


async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)


async def play_until_stopped(port, code, keys, stop, rng):
    """It is stopped a few keys after a move has been shown, while the last is being handled."""
    connections = [await connect(port, key) for key in keys]
    terminal = {"term_type": "xterm", "term_size": (80, 24)}
    seats = [await each.create_session(Display, code, **terminal) for each in connections]
    displays = [display for _, display in seats]

    async def press():
        channel, display = rng.choice(seats)
        taken = display.received.count(TAKEN)
        channel.write(rng.choice(BLIND_KEYS))
        await until(lambda: display.received.count(TAKEN) > taken)

    async with asyncio.timeout(PATIENCE):
        await until(lambda: all("_moves" in each.received for each in displays))
        began = max(shown_moves(displays))
        while max(shown_moves(displays)) == began:
            await press()
        for _ in range(rng.randrange(1, 12)):
            await press()
        await asyncio.sleep(rng.random() * 0.01)
        stop()
        await until(lambda: all(each.ended for each in displays))
    for each in connections:
        each.abort()
    return displays


def test_every_move_that_was_shown_outlasts_a_kill_or_a_signal(casus_home):
    rng, journal, folder = Random(1), None, ServerFolder(casus_home / "server")
    command = [sys.executable, "-W", "ignore", "-m", "tests.ssh.marking_server"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as starter:
        for seed, number in enumerate(STOPS):
            if journal is None or len(journal) > FAR_FROM_THE_END:
                table = Table.new("ww2", BOTS | {"germany": "human", "uk": "human"}, seed=seed)
                (code, keys), shown = store_table(casus_home, table, ["anna", "ben"], pace=4), set()
            print(file=starter.stdin, flush=True)
            pid = int(starter.stdout.readline())
            port, _ = read_greeting(starter.stdout)
            try:
                stop = partial(os.kill, pid, number)
                displays = asyncio.run(play_until_stopped(port, code, keys, stop, rng))
            except BaseException:
                os.kill(pid, signal.SIGKILL)
                raise
            status = int(starter.stdout.readline())

            journal = loads_play(folder.table(code).read_text(encoding="utf-8")).record.journal
            shown |= shown_moves(displays)
            assert [count for count, known in shown if checksum(journal[:count]) != known] == []
            assert len(list(read_players(folder, pytest.fail))) == 2
            if number != signal.SIGKILL:
                assert (status, list(folder.path.rglob("*.tmp"))) == (0, [])
                assert all("The server is stopping" in each.last_words for each in displays)


@pytest.mark.skipif(not shutil.which("ssh"), reason="there is no OpenSSH client")
def test_two_openssh_windows_and_a_drop_in_mid_reaction(casus_home, tmp_path):
    code, keys = store_table(casus_home, two_at_war(), ["anna", "ben"], pace=4)
    first, second = (key_file(key, tmp_path / f"key{n}") for n, key in enumerate(keys))

    def answer(terminal, key):
        """The question is on the screen, and must have stood there for a glance."""
        time.sleep(KeyGuard.GLANCE)
        terminal.press(key)

    with (
        serving(casus_home) as server,
        Terminal(openssh(server.port, first, code), tmp_path) as anna,
    ):
        with Terminal(openssh(server.port, second, code), tmp_path, size=(80, 24)) as ben:
            ben.wait_for("Waiting for anna")
            anna.wait_for("Play a card")
            answer(anna, "2")
            anna.wait_for("► 2  Land Battle")
            answer(anna, "k")
            ben.wait_for(ASKED)
        anna.wait_for("○ ben")
        with Terminal(openssh(server.port, second), tmp_path, size=(80, 24)) as ben:
            ben.wait_for(ASKED)
            answer(ben, "p")
            anna.wait_for("Discard any cards")
            server.terminate()
            ben.wait_for("The server is stopping")
            assert (ben.exit_status(), server.wait(PATIENCE)) == (0, 0)
    assert "Warning" not in (tmp_path / "casus-home.log").read_text(encoding="utf-8")


def test_the_host_lists_and_removes_while_the_server_runs(casus, casus_home):
    kept, _ = store_table(casus_home, two_at_war(), ["anna", "ben"])
    doomed, _ = store_table(casus_home, two_at_war(), ["cy", "di"])
    with serving(casus_home, "--invite") as server:
        invitation = re.search(r"Invitation code: (\S+)", server.greeting)[1]
        assert f"ssh -t -p {server.port} {LOOPBACK} {invitation}" in server.greeting
        assert "Host key: SHA256:" in server.greeting
        assert "already running" in casus("serve", "--port", 0).err
        assert re.search(rf"{kept} +ww2 .* anna and ben +round 5", casus("host", "tables").out)
        assert casus("host", "remove-table", doomed.upper()).status == 0
        assert casus("host", "remove-player", "Ben").status == 0
        assert invitation not in casus("host", "new-code").out
        tables = casus("host", "tables").out
        assert (doomed in tables, "resigned" in tables) == (False, True)
    assert casus("host", "remove-player", "anna").status == 0
    assert [row.split()[0] for row in casus("host", "players").out.splitlines()[1:]] == ["cy", "di"]
    assert kept not in casus("host", "tables").out


@pytest.mark.parametrize("lock_is_deleted", [False, True])
def test_no_second_program_writes_in_a_servers_folder(casus, host, monkeypatch, lock_is_deleted):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = host.seat(two_at_war(), anna, ben)
    if lock_is_deleted:
        (host.folder.path / "lock").unlink()
    monkeypatch.setattr(host_command, "_PATIENCE_SECONDS", 0)  # This server takes no signal.

    assert "already running" in casus("serve", "--port", 0, "--host", LOOPBACK).err
    assert "The request is kept" in casus("host", "remove-table", code).err
    assert host.folder.table(code).exists()

    host.call(host.server.requests.take)
    assert not host.folder.table(code).exists()
    assert "The host has removed this table" in ben.words


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["serve", "--port", "TAKEN"], 1, "is in use"),
        (["serve", "--port", "0", "--authorized-keys", "missing"], 2, "no such file"),
        (["serve", "--open", "--invite"], 2, "only one of"),
        (["serve", "--host", ""], 2, "expected an address"),
        (["host", "players"], 1, "no server has run"),
        (["host", "remove-player"], 2, "expected NAME"),
        (["host", "shell"], 2, "Choose from: players"),
    ],
)
def test_the_hosts_mistakes_get_plain_messages(casus, arguments, status, words):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        ran = casus(*(port if each == "TAKEN" else each for each in arguments))
    assert (ran.status, words in ran.err, "Traceback" in ran.err) == (status, True, False)


def test_a_server_folder_of_format_1_opens_whole(serve, casus_home):
    shutil.copytree(SAMPLES / "server", casus_home / "server")
    host = serve()
    ben = host.dial(None, "0000-1111-2222-3333-4444")
    ben.wait_for(ASKED)
    assert "No reaction" in ben.screen
    assert (ben.app.settings.theme, ben.app.settings.bell) == ("light", False)
    assert ben.table.standing_order("ussr", "moscow_response").does == "use"
    ben.press("c")
    assert "Anna: Grüß dich" in ben.screen
    assert sorted(info.started for info in host.state.tables.values()) == [False] * 2 + [True] * 5
