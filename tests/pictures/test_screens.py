"""Every screen looks as it did when its picture was last accepted."""

import re

import pytest
from textual.app import App

from saves.settings import Settings, store_settings
from tests.clock import set_clock
from tests.fuzz.monkey import follow, sitting
from tests.ssh import routes as server
from tests.ssh.conftest import serve
from tests.tui import routes as home
from tests.tui.player import AT_ONCE
from tui.screens.exports import svg
from tui.server.transport.address import Address

__all__ = ["serve"]

SMALL, MEDIUM = (80, 24), (120, 36)
TABLES = ("war", "maria")


class Sent(App):
    """The frame that a terminal was sent, rather than Textual's own rendering of the widgets."""

    def __init__(self, frame):
        super().__init__()
        self._picture = re.sub(r"@font-face {[^}]*}\s*", "", svg(frame))  # It names a download.

    def export_screenshot(self, **_):
        return self._picture


@pytest.mark.parametrize(
    ("route", "size"),
    [pytest.param(route, SMALL, id=route.replace(" ", "_")) for route in home.ROUTES]
    + [pytest.param(route, MEDIUM, id=f"{route}_at_120x36") for route in TABLES],
)
def test_at_home(snap_compare, monkeypatch, tmp_path, route, size):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CASUS_HOME", "home")  # Some screens name it.
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("COLORTERM", raising=False)
    set_clock(monkeypatch, "2027-01-02 12:00")
    monkeypatch.setattr("engine.practice.deal.fingerprint", lambda *_: 0)  # Cards change codes.
    store_settings(Settings(pace=AT_ONCE, practice_bots="random"))
    start, *steps = home.ROUTES[route]
    with sitting(home.command(*start()), size) as player:
        follow(player, steps)
        frame = player.app.frame

    assert snap_compare(Sent(frame))


@pytest.mark.parametrize("route", server.ROUTES, ids=lambda route: route.replace(" ", "_"))
def test_on_a_server(snap_compare, serve, route):
    start, *steps = server.ROUTES[route]
    follow(guest := start(serve(address=Address("example.org", 2222))), steps)

    assert snap_compare(Sent(guest.app.frame))
