"""Who gets into a real server with the real `ssh`, and what its log says of those who do not."""

import os
import re
import resource
import shutil
import socket
import subprocess
import time
import tomllib
from contextlib import ExitStack, contextmanager

import asyncssh
import pytest

from saves.server.folder import ServerFolder
from saves.server.players import Player, dumps_player, read_players
from tests.ssh.client import LOOPBACK, new_key
from tests.ssh.process import key_file, read_greeting
from tests.terminal import CASUS, PATIENCE, ROOT
from tui.server import codes

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH")

NEWCOMER = "What shall the other players call you?"


class Server:
    def __init__(self, home, folder):
        self.home, self.folder, self._keys = home, folder, {}
        self.files, self._log = ServerFolder(home / "server"), folder / "log"

    def key(self, name):
        if name not in self._keys:
            self._keys[name] = new_key()
            key_file(self._keys[name], self.folder / name)
        return self._keys[name]

    def public(self, name):
        return self.key(name).export_public_key().strip()

    def add_player(self, name):
        """His key has his name. Gives his personal code."""
        code = codes.new_code(codes.ENTRY_GROUPS)
        player = Player(name.lower(), name, (self.key(name).get_fingerprint(),), codes.digest(code))
        self.files.players.mkdir(parents=True, exist_ok=True)
        self.files.player(player.id).write_text(dumps_player(player), encoding="utf-8")
        return code

    def keys_by_player(self):
        return {each.name: each.keys for each in read_players(self.files, pytest.fail)}

    @contextmanager
    def running(self, *flags, open_files=None):
        def limit():
            if open_files:
                resource.setrlimit(resource.RLIMIT_NOFILE, open_files)

        command = [*CASUS, "serve", "--port", "0", *flags]
        how = {"cwd": ROOT, "stdout": subprocess.PIPE, "text": True, "preexec_fn": limit}
        with self._log.open("w") as log, subprocess.Popen(command, stderr=log, **how) as process:
            try:
                self.port, self.greeting = read_greeting(process.stdout)
                yield
            finally:
                process.terminate()
        assert "Traceback" not in self.log

    @property
    def log(self):
        return self._log.read_text()

    def wait_for_log(self, words):
        deadline = time.monotonic() + PATIENCE
        while words not in self.log:
            assert time.monotonic() < deadline, f"{words!r} is not in:\n{self.log}"
            time.sleep(0.01)

    def start_ssh(self, keys, *words, options=("BatchMode=yes",), **variables):
        for name in keys:
            self.key(name)
        options = [
            *("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"),
            *("IdentitiesOnly=yes", "IdentityAgent=none", "KexAlgorithms=curve25519-sha256"),
            *(f"IdentityFile={self.folder / name}" for name in keys or ["missing"]),
            *options,
        ]
        flags = ["-F", "/dev/null", "-p", str(self.port), *(f"-o{each}" for each in options)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = ["ssh", *flags, LOOPBACK, *words]
        return subprocess.Popen(command, text=True, env=os.environ | variables, **pipes)

    def visit(self, keys, *words, typed="", **how):
        """All that is said to someone who types this in plain text, and leaves."""
        return said_to(self.start_ssh(keys, "plain", *words, **how), typed)

    def idle_connection(self):
        connection = socket.create_connection((LOOPBACK, self.port), PATIENCE)
        connection.recv(100)  # The server has counted it, or hung up.
        return connection


def said_to(ssh, typed=""):
    return " ".join(ssh.communicate(typed, PATIENCE)[0].split())


def read_until(ssh, words):
    text = ""
    while words not in " ".join(text.split()):
        text += (line := ssh.stdout.readline())
        assert line, f"ssh ended after: {text}"


@pytest.fixture
def server(casus_home, tmp_path):
    return Server(casus_home, tmp_path)


def test_only_the_minor_version_of_asyncssh_that_is_tested_can_be_installed():
    major, minor = map(int, asyncssh.__version__.split(".")[:2])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert f"asyncssh>={major}.{minor},<{major}.{minor + 1}" in project["dependencies"]


# Crowds


def test_a_hundred_clients_started_together_all_get_in(server):
    with server.running(), ExitStack() as stack:
        crowd = [stack.enter_context(server.start_ssh([f"k{n}"], "plain")) for n in range(100)]
        for ssh in crowd:
            read_until(ssh, NEWCOMER)
        assert server.log == ""
        assert "the limit is 100" in server.visit(["late"])
        assert "refused 127.0.0.1: Your address has too many connections" in server.log


def test_those_who_are_slow_to_log_in_keep_nobody_out(server):
    with server.running(), ExitStack() as stack:
        for _ in range(90):
            stack.enter_context(server.idle_connection())
        assert all(NEWCOMER in server.visit(["anna"]) for _ in range(3))


@pytest.mark.parametrize(("most", "told"), [(4096, False), (128, True)])
def test_idle_connections_leave_files_to_save_with(server, most, told):
    most = min(most, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    with server.running(open_files=(100, most)), ExitStack() as stack:
        anna = stack.enter_context(server.start_ssh(["anna"], "plain", "practice"))
        read_until(anna, NEWCOMER)
        for _ in range(160):
            stack.enter_context(socket.create_connection((LOOPBACK, server.port), PATIENCE))
        stack.enter_context(server.idle_connection())
        said_to(anna, "Anna\n")
        assert list(server.keys_by_player()) == ["Anna"]
        assert len(list(server.files.tables.glob("*.toml"))) == 1
        assert "cannot save" not in server.log
        assert ("ulimit -n" in server.greeting, "server is full" in server.log) == (told, told)


# Authorized keys


def test_a_bad_line_of_the_authorized_keys_costs_only_its_own_key(server, tmp_path):
    good = {
        "first": b"\xef\xbb\xbf%s",
        "utf8": "%s jörg@laptop".encode(),
        "latin": "%s jörg@laptop\r".encode("latin-1"),
        "limited": b'restrict,from="127.0.0.1",expiry-time="29990101" %s',
    }
    bad = {
        "quote": b'from="127.0.0.1 %s',
        "misspelt": b'form="192.0.2.1" %s',
        "pin": b"verify-required %s",
        "authority": b"cert-authority %s",
        "expired": b'expiry-time="20200101" %s',
        "elsewhere": b'from="192.0.2.1" %s',
    }
    lines = [line % server.public(name) for name, line in (good | bad).items()]
    (listed := tmp_path / "listed").write_bytes(b"\n".join([*lines, b"# A remark", b"nonsense"]))
    with server.running("--authorized-keys", listed):
        assert [name for name in good | bad if NEWCOMER in server.visit([name])] == list(good)
        assert re.findall(r"line (\d+) is skipped", server.log) == ["5", "6", "7", "8", "12"]
        server.wait_for_log(f"do not admit {server.key('expired').get_fingerprint()}")


def test_a_listed_key_gets_in_after_many_others_and_a_password_does_not(server, tmp_path):
    (listed := tmp_path / "listed").write_bytes(server.public("anna"))
    with server.running("--authorized-keys", listed):
        assert NEWCOMER in server.visit([*"abcdefghij", "anna"])
        assert "Permission denied (publickey)" in with_a_password(server)
        server.wait_for_log("refused 127.0.0.1: it proved no authorized key")


# Who somebody is


def with_a_password(server):
    asking = {"SSH_ASKPASS": shutil.which("echo"), "SSH_ASKPASS_REQUIRE": "force"}
    return server.visit([], options=["PreferredAuthentications=password"], **asking)


@pytest.mark.parametrize(("flag", "asked"), [("--open", NEWCOMER), ("--invite", "invitation code")])
def test_a_client_that_can_only_give_a_password_is_as_one_with_no_key(server, flag, asked):
    with server.running(flag):
        assert asked in with_a_password(server)


def test_a_player_is_known_by_any_of_his_keys_and_a_newcomer_by_his_first(server):
    server.add_player("Anna")
    with server.running():
        assert NEWCOMER not in server.visit([*"abcdefgh", "Anna", "z"])
        assert "Anna connects" in server.log
        server.visit(["b", "a", "c"], typed="Ben\n")
    assert server.keys_by_player() == {
        "Anna": (server.key("Anna").get_fingerprint(),),
        "Ben": (server.key("b").get_fingerprint(),),
    }


def test_a_personal_code_on_the_line_outranks_the_key(server):
    code, _ = server.add_player("Anna"), server.add_player("Ben")
    before = server.keys_by_player()
    with server.running("--invite"):
        server.visit(["Ben"], code)
        server.visit(["Ben"], "practice", code)
        server.visit(["Ben"], server.greeting.split()[-1])
        mistyped = server.visit(["Ben"], codes.new_code(codes.ENTRY_GROUPS))
    assert re.findall(r"(\w+) connects", server.log) == ["Anna", "Anna", "Ben", "Ben"]
    assert "not a code of this server" in mistyped
    assert server.keys_by_player() == before


# The log


def test_every_refusal_is_logged_and_no_code(server):
    code = codes.new_code(codes.ENTRY_GROUPS)[:-1]
    itself = f"{LOOPBACK}:0"
    with server.running():
        for words, options, logged in [
            ([], [], "Casus needs a terminal"),
            (["plain", "practice", code], [], "its command is none of ours"),
            (["-s", "sftp"], [], "it asked for SFTP"),
            (["plain"], [f"RemoteForward={itself} {LOOPBACK}:{server.port}"], "for forwarding"),
            (["plain"], ["HostKeyAlgorithms=rsa-sha2-512"], "did not log in"),
        ]:
            said_to(server.start_ssh(["anna"], *words, options=options))
            server.wait_for_log(logged)
    assert code not in server.log
