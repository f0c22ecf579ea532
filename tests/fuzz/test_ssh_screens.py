"""Random input on the screens of a server, through real connections on loopback."""

from contextlib import closing, contextmanager
from random import Random

import pytest
from hypothesis import note
from rich.cells import cell_len

from engine.scenarios import SCENARIOS
from engine.shared_table import SharedTable
from tests.fuzz.moments import GAMES, moments
from tests.fuzz.monkey import PLAYABLE, act, check_frame, follow, gestures
from tests.fuzz.scale import ROLLS, any_of, fuzz, seeds
from tests.ssh.client import Host
from tests.ssh.routes import ROUTES
from tests.tui.routes import kinds_of_screen

_SEQUENCES = {"delete": "3~", "insert": "2~", "home": "H", "pageup": "5~", "pagedown": "6~"}
_BYTES = {name: f"\x1b[{end}" for name, end in _SEQUENCES.items()}
_BYTES |= {"f1": "\x1bOP", "ctrl+u": "\x15", "ctrl+p": "\x10"}


class Remote:
    """A guest as a monkey needs him. When he has left he comes back."""

    def __init__(self, guest):
        self._guest = guest

    def __getattr__(self, name):
        if self._guest.server_channel.ended:
            assert self._guest.display.status == 0 or "wrong codes" in self._guest.display.received
            self._guest = self._guest.host.again(self._guest)
        return getattr(self._guest, name)

    def press(self, key):
        self.__getattr__("press")(_BYTES.get(key, key))

    def paste(self, text):
        self.__getattr__("paste")(text.encode(errors="replace").decode().replace("\x1b", ""))

    def turn_wheel(self, way, x, y):
        self.press(f"\x1b[<{65 if way == 'down' else 64};{x + 1};{y + 1}M")

    def let_pass(self):
        self.settle()

    def check_screen(self):
        """What he was sent adds up to the app's frame."""
        check_frame(self.app)
        rows = ("".join(filter(cell_len, line.text)).rstrip() for line in self.app.frame)
        assert self.screen == "\n".join(rows)


@pytest.fixture
def serving(serve, brief_workers, start_afresh, caplog):
    """A server for one example. A fault on it fails the example, by way of its log."""

    @contextmanager
    def start():
        caplog.clear()
        with closing(Host(start_afresh() / "server", workers=True)) as host:
            try:
                yield host
            finally:
                errors = [each.getMessage() for each in caplog.records if each.levelname == "ERROR"]
                assert [each for each in errors if not each.startswith("Task was destroyed")] == []

    return start


def test_every_screen(serving):
    def try_route(route, size, done):
        start, *steps = ROUTES[route]
        with serving() as host:
            follow(player := Remote(start(host)), steps)
            reached.add(type(player.app.top))
            player.resize(*size)
            player.resize(80, 24)
            for gesture in done:
                act(player, *gesture)
            player.check_screen()

    reached, sizes = set(), any_of(((1, 1), (500, 200), (501, 201)))
    for route in ROUTES:
        fuzz(1, route, size=sizes, done=gestures(20))(try_route)(route)

    assert kinds_of_screen(server=True) <= reached, "a screen has no route"


@pytest.mark.parametrize("family", ["ww2", "maria"])
@fuzz(1, seed=any_of(seeds(1)), roll=ROLLS, done=gestures(50))
def test_a_shared_table(serving, family, seed, roll, done):
    """All its players and an onlooker act by turns."""
    rng = Random(roll)
    game = rng.choice([each for each in GAMES if SCENARIOS[each.split("+")[0]].family == family])
    table = SharedTable(rng.choice(moments(game, seed)))
    with serving() as host:
        names = [f"Player {number}" for number in range(len(table.people) + 1)]
        guests = [host.guest(name, size=rng.choice(PLAYABLE)) for name in names]
        code = host.seat(table, *guests[:-1], listed=True, discreet=rng.random() < 0.5)
        players = [Remote(guest) for guest in guests]
        for kind, roll in done:
            note(names[number := roll % len(names)])
            connection = players[number].server_connection
            if connection.room is None and code in host.state.tables and roll % 35 < 7:
                host.call(lambda connection=connection: connection.enter(code))
            act(players[number], kind, roll)
        for player in players:
            player.check_screen()
