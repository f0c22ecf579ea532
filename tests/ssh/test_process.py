"""The server as the host runs it: its words, his commands, kills, and the OpenSSH client."""

import asyncio
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from random import Random

import pytest

from engine.table import Table
from saves.server.tables import loads_info, loads_play
from tests.saves.games import SAMPLES
from tests.ssh.client import LOOPBACK, Display, connect
from tests.ssh.marking_server import checksum
from tests.ssh.process import key_file, openssh, read_greeting, serving, store_table
from tests.ssh.test_table import ASKED, two_at_war
from tests.terminal import PATIENCE, ROOT, Terminal
from tests.tui.positions import BOTS
from tui.guard import KeyGuard

KILLS = 20
BLIND_KEYS = ["\r"] * 5 + [*"1234p"]


async def play_until_killed(port, code, keys, pid, rng):
    displays = []
    for key in keys:
        connection = await connect(port, key)
        displays.append(
            await connection.create_session(Display, code, term_type="xterm", term_size=(80, 24))
        )
    async with asyncio.timeout(PATIENCE):
        while not all("_moves" in display.received for _, display in displays):
            await asyncio.sleep(0.005)
        for _ in range(rng.randrange(10, 60)):
            rng.choice(displays)[0].write(rng.choice(BLIND_KEYS))
            await asyncio.sleep(rng.random() * 0.01)
        os.kill(pid, signal.SIGKILL)
        while not all(display.ended for _, display in displays):
            await asyncio.sleep(0.005)
    return "".join(display.received for _, display in displays)


def test_every_move_that_was_shown_outlasts_a_kill(casus_home):
    table = Table.new("ww2", BOTS | {"germany": "human", "uk": "human"}, seed=1)
    code, keys = store_table(casus_home, table, ["anna", "ben"], pace=4)
    rng, shown, lengths = Random(1), set(), set()
    command = [sys.executable, "-W", "ignore", "-m", "tests.ssh.marking_server"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as starter:
        for _ in range(KILLS):
            print(file=starter.stdin, flush=True)
            pid = int(starter.stdout.readline())
            port, _ = read_greeting(starter.stdout)
            sent = asyncio.run(play_until_killed(port, code, keys, pid, rng))
            shown |= set(re.findall(r"_moves (\S+) (\d+) (\d+)", sent))
            # When a game ends, the next Enter starts another at a new table.
            journals = {}
            for path in (casus_home / "server" / "tables").glob("[!.]*.toml"):
                text = path.read_text(encoding="utf-8")
                journals[path.stem] = loads_play(text).record.journal
                code = code if loads_info(path.stem, text).outcome else path.stem
            lost = [
                (table, moves)
                for table, moves, known in shown
                if checksum(journals[table][: int(moves)]) != int(known)
            ]
            assert lost == []
            lengths.add(sum(map(len, journals.values())))
    assert len(lengths) > KILLS // 2, "too few of the kills came in the middle of play"


@pytest.mark.skipif(not shutil.which("ssh"), reason="there is no OpenSSH client")
def test_two_openssh_windows_and_a_drop_in_mid_reaction(casus_home, tmp_path):
    code, keys = store_table(casus_home, two_at_war(), ["anna", "ben"], pace=4)
    first, second = (key_file(key, tmp_path / f"key{n}") for n, key in enumerate(keys))

    def answer(terminal, key):
        terminal.read(KeyGuard.STILL_TAPPING)
        while terminal.read(KeyGuard.STILL_TYPING):
            pass
        terminal.press(key)

    with (
        serving(casus_home) as server,
        Terminal(openssh(server.port, first, code), tmp_path) as anna,
    ):
        with Terminal(openssh(server.port, second, code), tmp_path, size=(80, 24)) as ben:
            ben.wait_for("Waiting for anna")
            anna.wait_for("Play a card")
            anna.press("2")
            answer(anna, "a")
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


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["serve", "--port", "TAKEN"], 1, "is in use"),
        (["serve", "--port", "0", "--authorized-keys", "missing"], 2, "no such file"),
        (["serve", "--open", "--invite"], 2, "only one of"),
        (["serve", "--host", ""], 2, "expected an address"),
        (["host", "players"], 1, "no server has run"),
        (["host", "remove-player"], 2, "the one to remove"),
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
    assert ben.table.standing_order("ussr", "moscow_response") == "use"
    ben.press("c")
    assert "Anna: Grüß dich" in ben.screen
    assert sorted(info.started for info in host.site.tables.values()) == [False, *[True] * 4]
