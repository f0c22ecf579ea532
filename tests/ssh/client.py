"""A server on a free loopback port, and people who play on it through real SSH connections."""

import asyncio
import re
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import count

import asyncssh
from rich.cells import cell_len

from engine.shared_table import SharedTable
from engine.table import BotTask
from saves.server.folder import ServerFolder
from saves.server.tables import Place
from tests.false_time import FalseTime
from tests.terminal import KEYS, PATIENCE
from tests.tui.player import AT_ONCE, Player
from tui.play.session import Mode
from tui.play.workers import Job
from tui.server.limits import Limits
from tui.server.tables.places import new_info
from tui.server.transport.listener import Plan, listening

LOOPBACK = "127.0.0.1"
LOBBY_DELAY = 0.5  # In this time the lobby shows what others have done.
QUICK = Limits(events_per_second=100_000, bytes_per_second=10**6, first_penalty=0)

_SEQUENCE = re.compile(r"\x1b\[([?0-9;]*)([A-Za-z])|([^\x1b]+)")
_KEYS = KEYS | {"pageup": "\x1b[5~", "escape": "\x1b[27u", "shift+tab": "\x1b[Z", "end": "\x1b[F"}


class PatientLoop(asyncio.SelectorEventLoop):
    """A timer of more than a moment runs out when a test lets that time pass, and not before.

    So on a busy machine no news fades and nobody is sent away, and no test sits out a wait.
    """

    _MOMENT, _STRETCH = 0.2, 10_000
    _skipped = 0

    def time(self):
        return super().time() + self._skipped

    def call_later(self, delay, *arguments, **options):
        delay *= self._STRETCH if delay > self._MOMENT else 1
        return super().call_at(self.time() + delay, *arguments, **options)

    def call_at(self, when, *arguments, **options):
        return self.call_later(when - self.time(), *arguments, **options)

    def skip(self, seconds):
        self._skipped += seconds * self._STRETCH


class NoWorkers:
    """Bots and the tests' quick scoring think at once. Hints and the coach never answer."""

    def submit(self, task, done, owner=None):
        if isinstance(task, BotTask) or getattr(task, "effort", 1) < 1:
            try:
                answer = task.think()
            except Exception:  # As a worker does.
                answer = None
            done(answer)
        return Job(task, done)

    def close(self):
        pass


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def connect(port, key, **options):
    """With no key it does as OpenSSH does, and tries the keyboard-interactive way."""
    keyless = {"password": "", "preferred_auth": "keyboard-interactive"} if key is None else {}
    return asyncssh.connect(
        LOOPBACK,
        port,
        username="guest",
        client_keys=[key] if key else None,
        known_hosts=None,
        config=None,
        agent_path=None,
        gss_host=None,
        **keyless,
        **options,
    )


class Display(asyncssh.SSHClientSession):
    """All that a client was sent, and what its screen showed. Much quicker than pyte."""

    def __init__(self):
        self.received, self.frames = "", []
        self.status, self.ended = None, False
        self._parsed, self._rows, self._at = 0, {}, (0, 0)

    def data_received(self, data, datatype):
        self.received += data

    def exit_status_received(self, status):
        self.status = status

    def connection_lost(self, exc):
        self.ended = True

    @property
    def screen(self):
        end = self.received.rfind("\x1b[?2026l") + 8
        for numbers, letter, text in _SEQUENCE.findall(self.received, self._parsed, end):
            if letter == "H":
                self._at = tuple(int(each) - 1 for each in numbers.split(";"))
            elif letter == "J":
                self._rows = {}
            elif (numbers, letter) == ("?2026", "l"):
                rows = ("".join(row).rstrip() for _, row in sorted(self._rows.items()))
                self.frames.append("\n".join(rows))
            elif text := text.replace("\a", ""):
                self._write(text)
        self._parsed = max(self._parsed, end)
        return self.frames[-1] if self.frames else ""

    def _write(self, text):
        (y, x), cells = self._at, text
        if cell_len(text) != len(text):
            cells = [cell for each in text for cell in (each, "")[: cell_len(each)]]
        self._rows.setdefault(y, [" "] * 500)[x : x + len(cells)] = cells
        self._at = y, x + len(cells)

    @property
    def last_words(self):
        return " ".join(self.received.rpartition("\x1b[?1049l")[2].split())


class Guest(Player):
    """`app` is his side of the server, for choosing keys. The screen is what he was sent."""

    def __init__(self, host, key, command, size, term, env, **options):
        self.host, self.key, self._sent = host, key, 0
        before = set(host.server.entrance.authenticators)

        async def open_terminal():
            self.connection = await connect(host.port, key)
            self.channel, self.display = await self.connection.create_session(
                Display, command, term_type=term, term_size=size, env=env, **options
            )

        host.run(open_terminal())
        (authenticator,) = host.server.entrance.authenticators - before
        self.server_channel = authenticator._channel
        self.server_connection = self.server_channel._connection
        self.app = getattr(self.server_connection, "app", None)
        if self.app:
            self.app.guard.DOUBLED = self.app.guard.GLANCE = self.app.guard.STILL_TYPING = 0
        host.guests.append(self)
        host.settle()

    @property
    def screen(self):
        return self.display.screen

    @property
    def everything(self):
        """Each frame that he saw, and the bytes themselves."""
        return "\n".join([self.screen, *self.display.frames, self.display.received])

    @property
    def quiet(self):
        connection, channel = self.server_connection, self.server_channel
        if channel.ended:
            return self.display.ended
        working = connection._due or not self.app.is_idle or channel.counted[0] < self._sent
        return not working and len(self.display.received) >= channel.counted[1]

    def send(self, data):
        self._sent += len(data.encode())
        self.channel.write(data)

    def burst(self, *keys):
        self.send("".join(_KEYS.get(key, key) for key in keys))

    def settle(self):
        self.host.settle()

    def paste(self, text):
        self.press(f"\x1b[200~{text}\x1b[201~")

    def click_at(self, x, y):
        self.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def resize(self, columns, rows):
        self.channel.change_terminal_size(columns, rows)
        self.host.until(lambda: self.server_channel.ended or self.app.window == (columns, rows))
        self.settle()

    def wait_out_the_disk(self, *keys):
        """Press keys whose effect the disk refuses, until the screen says so."""
        self.burst(*keys)
        self.host.until(
            lambda: self.server_channel.counted[0] == self._sent and self.host.state.trouble
        )
        self.host.pass_time(1)
        self.host.until(lambda: "cannot save" in self.words, lambda: self.screen)

    def wait_for(self, words):
        self.host.pass_time(LOBBY_DELAY)
        self.host.until(lambda: words in self.words, lambda: f"{words!r} in:\n{self.screen}")
        self.settle()

    def call(self, action):
        self.host.call(lambda: self.server_connection.do(action))

    def drop(self):
        self.connection.abort()
        self.host.until(lambda: self.server_channel.ended)
        self.settle()

    def play_until_waiting(self):
        while session := getattr(self.page, "session", None):
            if session.mode is Mode.DECIDING:
                self.answer_plainly()
            elif "p pass" in self.key_bar:
                self.press("p")
            else:
                return

    def say(self, text):
        self.press("c")
        self.paste(text)
        self.press("enter", "escape")


class Host:
    def __init__(self, path, *, workers=False, **plan):
        self.folder, self.guests, self._workers = ServerFolder(path), [], workers
        self._plan = Plan(LOOPBACK, 0, **({"limits": QUICK, "time": FalseTime()} | plan))
        self.time = self._plan.time
        self._runner, self._stack = asyncio.Runner(loop_factory=PatientLoop), AsyncExitStack()
        self.run = self._runner.run
        assert self.folder.take()
        self._start()

    def _start(self):
        self.server = self.run(self._stack.enter_async_context(listening(self.folder, self._plan)))
        self.state, self.port = self.server.entrance.state, self.server.port
        if not self._workers:
            self.state._bots = self.state._hard_bots = self.state._advisers = NoWorkers()

    def _stop(self):
        self.run(self._stack.aclose())
        for guest in self.guests:
            guest.connection.abort()
        self.guests = []
        self.until(lambda: not self.server.entrance.authenticators)

    def restart(self, *, down=0):
        self._stop()
        self.time.advance(down)
        self._start()

    def later(self, seconds):
        """Put the server's clock forward, and let it do what falls due."""
        self.call(lambda: self.time.advance(seconds))

    def close(self):
        self._stop()
        self._runner.close()
        self.folder.release()

    def until(self, condition, what=lambda: "it"):
        async def wait():
            deadline = time.monotonic() + PATIENCE
            for polls in count():
                if condition():
                    return
                assert time.monotonic() < deadline, f"waited in vain for {what()}"
                await asyncio.sleep(0.0005 * (polls > 20))

        self.run(wait())

    def pass_time(self, seconds):
        async def skip():
            asyncio.get_running_loop().skip(seconds)
            await asyncio.sleep(1e-6)  # This comes after every timer that has now run out.

        self.run(skip())

    def settle(self):
        def quiet():
            rooms = self.state.tables._rooms.values()
            thinking = any(room._runner and room._runner.busy for room in rooms)
            return not (thinking or self.state._tasks or self.state.idle_queue) and all(
                each.quiet for each in self.guests
            )

        async def players_written():
            await asyncio.get_running_loop().run_in_executor(self.state.roster._writer, int)

        self.until(quiet)
        self.run(players_written())
        self.until(quiet)

    def call(self, action):
        """Do something on the server's event loop."""

        async def call():
            return action()

        result = self.run(call())
        self.settle()
        return result

    def dial(self, key, command=None, *, size=(80, 24), term="xterm-256color", env=(), **options):
        return Guest(self, key, command, size, term, env, **options)

    def command(self, key, words, **options):
        """One that needs no terminal. Gives its `stdout`, `stderr` and `exit_status`."""

        async def run():
            async with connect(self.port, key) as connection:
                return await connection.run(words, stdin=asyncssh.DEVNULL, **options)

        return self.run(run())

    def guest(self, name, *, pace=AT_ONCE, offer_orders="never", **terminal):
        """A new player, in the lobby."""
        guest = self.dial(new_key(), **terminal)
        guest.paste(name)
        guest.press("enter")
        settings = replace(guest.app.settings, pace=pace, offer_orders=offer_orders)
        guest.call(lambda: guest.app.change_settings(settings))
        return guest

    def again(self, guest, command=None, **terminal):
        """In place of his window. `dial` with his key opens a second."""
        if guest in self.guests and not guest.server_channel.ended:
            guest.drop()
        return self.dial(guest.key, command, **terminal)

    def seat(self, table, *guests, **settings):
        """Put a game on the server, with a guest for each of its people. Gives its code."""
        record, ids = table.record(), [guest.server_connection.player_id for guest in guests]
        info = new_info(
            record.scenario, record.options, record.holders, table.people, ids[0], record.box
        )
        seating = tuple(Place(*each) for each in zip(table.people, ids, strict=True))
        info = replace(info, places=seating, **settings)
        code = self.call(lambda: self.state.tables.new(info, SharedTable(record)).info.code)
        for guest in guests:
            self.call(lambda guest=guest: guest.server_connection.enter(code))
        return code

    def table(self, code):
        return self.state.tables._rooms[code]._runner.table
