"""Random input on the pages of a server, through real connections on loopback.

A fault on the server fails the test, by way of its log.
"""

from random import Random

import pytest

from engine.shared_table import SharedTable
from tests.fuzz.moments import GAMES, moments
from tests.fuzz.monkey import PLAYABLE, Monkey, follow
from tests.fuzz.scale import seeds
from tests.ssh.client import new_key

_SEQUENCES = {"delete": "3~", "insert": "2~", "home": "H", "pageup": "5~", "pagedown": "6~"}
_BYTES = {name: f"\x1b[{end}" for name, end in _SEQUENCES.items()}
_BYTES |= {"f1": "\x1bOP", "ctrl+u": "\x15", "ctrl+p": "\x10"}


class Remote:
    """A guest as a monkey needs him. When he has left he comes back."""

    def __init__(self, guest):
        self._guest = guest

    def __getattr__(self, name):
        if self._guest.line.ended:
            assert self._guest.display.status == 0 or "wrong codes" in self._guest.display.received
            self._guest = self._guest.host.again(self._guest)
        return getattr(self._guest, name)

    def press(self, key):
        self.__getattr__("press")(_BYTES.get(key, key))

    def paste(self, text):
        self.__getattr__("paste")(text.encode(errors="replace").decode().replace("\x1b", ""))

    def wheel(self, *, down):
        self.press(f"\x1b[<{64 + down};5;5M")

    def wait(self, count):
        self.settle()


def stranger(host):
    return host.dial(new_key())


def keyless(host):
    guest = host.dial(None)
    guest.paste("Anna")
    return guest


def in_the_lobby(host):
    return host.guest("Anna")


def at_a_table(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(SharedTable(moments("prelude", 0)[0]), anna, ben, listed=True)
    return anna


ROUTES = {
    "DoorPage": (stranger,),
    "PersonalCodePage": (keyless, "enter"),
    "LobbyPage": (in_the_lobby,),
    "OpenTablePage": (in_the_lobby, "Open a table"),
    "GatheringPage": (in_the_lobby, "Open a table", "down", "down", "right", "enter"),
    "ChatPage": (at_a_table, "c"),
    "SeatsPage": (at_a_table, "q", "Seats, resign"),
}


@pytest.mark.parametrize("page", ROUTES)
@pytest.mark.parametrize("seed", seeds(1))
def test_every_page(host, page, seed):
    start, *steps = ROUTES[page]
    guest = start(host)
    follow(guest, steps)
    assert type(guest.page).__name__ == page, guest.screen
    for size in ((1, 1), (500, 200), (501, 201), (80, 24)):
        guest.resize(*size)
    monkey = Monkey(Remote(guest), Random(f"{page} {seed}"))
    for _ in range(100 if seed else 25):
        monkey.act()
    assert monkey.player.screen


@pytest.mark.parametrize("seed", seeds(2))
def test_a_shared_table(host, seed):
    """All its players and an onlooker act by turns."""
    rng = Random(seed)
    game = rng.choice(GAMES) if seed > 1 else ("ww2+total-war", "maria")[seed]
    table = SharedTable(rng.choice(moments(game, seed)))
    names = [f"Player {number}" for number in range(len(table.people) + 1)]
    guests = [host.guest(name, size=rng.choice(PLAYABLE)) for name in names]
    code = host.seat(table, *guests[:-1], listed=True, discreet=rng.random() < 0.5)
    monkeys = [Monkey(Remote(guest), rng) for guest in guests]
    for _ in range(500 if seed > 1 else 80):
        monkey = rng.choice(monkeys)
        visit = monkey.player.app
        if visit.room is None and code in host.site.tables and rng.random() < 0.2:
            host.call(lambda visit=visit: visit.enter(code))
        monkey.act()
    assert all(monkey.player.screen for monkey in monkeys)
