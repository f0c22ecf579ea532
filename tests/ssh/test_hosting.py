"""Hosting from the home menus, and playing at the server's own terminal."""

import io
import os
import pty
import re
import socket
import subprocess
import sys
import termios
from contextlib import closing, suppress

import pytest

from saves.settings import Settings, store_settings
from tests.plain.caller import named
from tests.ssh.client import LOOPBACK, Display
from tests.terminal import PATIENCE, ROOT
from tests.tui.player import Player
from tui.cli.commands import serve as command
from tui.plain.console import FailureError, Flags
from tui.play.hosting import Reach
from tui.server.connection.channel import Hosting
from tui.server.transport import own_terminal

ON_A_FREE_PORT = """
import tui.play.hosting, tui.server.transport.listener as listener
tui.play.hosting.USUAL_PORT = 0
listener._prepare_for_many = lambda: None  # No game is played.
import tui.cli
tui.cli.main()
"""


def test_the_home_screen_asks_first_and_offers_this_computer_only():
    with closing(Player()) as player:
        player.press("0", "2")
        assert ("Only this computer" in player.screen, player.app.hosting) == (True, None)
        player.press("enter")
        assert player.app.hosting.address == LOOPBACK


@pytest.mark.parametrize("reach", Reach)
def test_either_choice_asks_newcomers_for_the_invitation(monkeypatch, reach):
    asked = []
    monkeypatch.setattr(command, "run", lambda *given, **named: asked.append((given, named)))
    command.run_from_home(reach, flags := Flags())
    wanted = {"open_to_all": False, "invite": True, "playing": flags}
    assert asked == [((reach.address, 2222, None), wanted)]


def test_a_port_in_use_is_refused_with_the_command_for_another(monkeypatch):
    monkeypatch.setattr(command, "_start_log", lambda *_: None)
    with socket.create_server((LOOPBACK, 0)) as taken:
        monkeypatch.setattr(command, "USUAL_PORT", port := taken.getsockname()[1])
        with pytest.raises(FailureError, match=rf"serve --play --invite .* --port {port + 1}$"):
            command.run_from_home(Reach.HERE, Flags())


def test_plain_text_starts_the_server_says_the_line_and_seats_the_host(casus_home):
    ran = subprocess.run(
        [sys.executable, "-c", ON_A_FREE_PORT, "--plain"],
        input="host\n1\nAnna\nline\n",
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    invitation = (casus_home / "server" / "invitation").read_text().strip()
    assert (ran.returncode, ran.stderr) == (0, "")
    assert len(re.findall(rf"^ssh -t -p \d+ {LOOPBACK} {invitation}$", ran.stdout, re.M)) == 2
    assert re.search("You are Anna.*The server has stopped", ran.stdout, re.S)
    assert "Anna connects" in (casus_home / "server" / "log").read_text()


def test_the_server_outlasts_its_host_only_while_others_are_there(host, monkeypatch):
    store_settings(Settings(theme="light"))
    outside, inside = pty.openpty()
    os.set_blocking(outside, False)
    monkeypatch.setattr(own_terminal, "_INPUT", inside)
    monkeypatch.setattr(own_terminal, "_OUTPUT", inside)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setenv("TERM", "xterm-256color")
    usual, display, stops = termios.tcgetattr(inside), Display(), []

    def type_until(typed, words):
        def shown():
            with suppress(BlockingIOError):
                display.received += os.read(outside, 10**6).decode(errors="replace")
            return words in display.received[before:]

        before = len(display.received)
        os.write(outside, typed)
        host.until(shown, lambda: display.received[before:])

    hosting = Hosting("ssh -t -p 1 there", [])
    arguments = host.server.entrance, lambda: hosting, Flags(), lambda: stops.append(True)
    terminal = host.call(lambda: own_terminal.OwnTerminal(*arguments))
    host.call(terminal.open)
    type_until(b"", "call you")
    type_until(b"Anna\r", hosting.line)
    (anna,) = host.state.roster.players.values()
    assert anna.settings.theme == "light"

    ben = named(host, "Ben")
    type_until(b"\x03", "the server goes on")
    assert (termios.tcgetattr(inside), stops) == (usual, [])
    type_until(b"\n", hosting.line)  # He is known, and is asked for no name.
    ben.connection.abort()
    host.until(lambda: not host.server.entrance.authenticators)
    type_until(b"\x03", "Your games are saved")
    assert (termios.tcgetattr(inside), stops) == (usual, [True])
    host.call(terminal.close)
    for each in (outside, inside):
        os.close(each)
