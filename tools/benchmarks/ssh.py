"""`casus serve` on loopback, with real SSH connections."""

import asyncio
import shutil
import time
from bisect import bisect_right
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from engine.table import Table
from tests.ssh.client import Display, connect
from tests.ssh.process import key_file, openssh, serving, store_table
from tests.terminal import CASUS, PATIENCE
from tools.benchmarks.figures import Figure
from tools.benchmarks.interface import start_time
from tools.benchmarks.moments import records_at
from tui.server import codes

_PEOPLE = (("germany",), ("uk",), ("japan",))
_ROAMING = "Roaming the map"


@contextmanager
def _home():
    with TemporaryDirectory() as folder:
        yield Path(folder, "home")


def _table(home, number, people=_PEOPLE):
    """Bots stand in for its people, so it plays on for as long as they look."""
    holders = {"all": "normal"} | {seat: "human" for (seat,) in people}
    table = Table.new("ww2", holders, options=["no-prelude"], seed=number, people=people)
    names = [f"{seat}{number}" for (seat,) in people]
    code, keys = store_table(home, table, names, stand_in="normal")
    return [(key, code) for key in keys]


@dataclass(frozen=True)
class Connecting:
    at_most: float

    def measure(self, repeats):
        with _home() as home:
            ((key, _),) = _table(home, 0, _PEOPLE[:1])
            with serving(home) as server:
                command = openssh(server.port, key_file(key, home / "key"))
                runs = [
                    (start_time(command, "settings, quit"), start_time(CASUS, "settings, quit"))
                    for _ in range(4 * repeats)
                ]
        remote, local = map(median, zip(*runs, strict=True))
        yield Figure("ssh: connect to the lobby on screen", remote, "ms", local, self.at_most)


class _Timed(Display):
    """Frames are read only afterwards, so that the clients take little time from the server."""

    def __init__(self):
        super().__init__()
        self.chunks, self.pressed = [], []

    def data_received(self, data, datatype):
        self.chunks.append((time.perf_counter(), data))

    def delays(self):
        """Each key turns roaming on or off, which tells its frame from those of the bots."""
        roaming, flips = False, []
        for arrived, data in self.chunks:
            self.received += data
            if (_ROAMING in self.screen) != roaming:
                roaming = not roaming
                flips.append(arrived)
        assert len(flips) == len(self.pressed), "a key was not answered"
        assert all(bisect_right(self.pressed, at) > count for count, at in enumerate(flips))
        return [1000 * (shown - at) for at, shown in zip(self.pressed, flips, strict=True)]


async def _sit(port, key, code):
    connection = await connect(port, key)
    terminal = {"term_type": "xterm-256color", "env": {"COLORTERM": "truecolor"}}
    channel, display = await connection.create_session(
        _Timed, code, term_size=(120, 36), **terminal
    )
    async with asyncio.timeout(PATIENCE):
        while not any("take my seat" in data for _, data in display.chunks):
            await asyncio.sleep(0.02)
    return connection, channel, display


async def _press(channel, display, seconds, between, rng):
    await asyncio.sleep(1 + rng.random() * between)
    for _ in range(int(seconds / between)):
        display.pressed.append(time.perf_counter())
        channel.write("m")
        await asyncio.sleep(between * rng.uniform(0.9, 1.1))
    await asyncio.sleep(0.5)


async def _wave(server, players, seconds, between=1.0):
    """The delays of all keys, and the server's megabytes while everyone was there."""
    seated = [await _sit(server.port, *player) for player in players]
    rng = Random(1)
    await asyncio.gather(*(_press(*each[1:], seconds, between, rng) for each in seated))
    megabytes = psutil.Process(server.pid).memory_info().rss / 1e6
    for connection, _, _ in seated:
        connection.abort()
    await asyncio.sleep(1)
    return [delay for _, _, display in seated for delay in display.delays()], megabytes


def _slow(delays):
    return quantiles(delays, n=100, method="inclusive")[94]


@dataclass(frozen=True)
class Crowd:
    tables: int
    frame_at_most: float
    megabytes_each: float
    waves_at_most: float

    def measure(self, repeats):
        lone, crowded, sizes, seconds = [], [], [], 2 * repeats
        with _home() as home:
            alone = _table(home, 0, _PEOPLE[:1])
            crowd = [each for n in range(1, self.tables + 1) for each in _table(home, n)]
            with serving(home) as server:
                for _ in range(5):
                    delays, size = asyncio.run(_wave(server, alone, seconds, between=0.25))
                    lone += delays
                    sizes += [size] * (not sizes)
                    delays, size = asyncio.run(_wave(server, crowd, seconds))
                    crowded += delays
                    sizes.append(size)
        name = f"ssh, {len(crowd)} players at {self.tables} tables"
        what = f"{name}: key to frame, 95th percentile"
        yield Figure(what, _slow(crowded), "ms", _slow(lone), self.frame_at_most)
        each = (sizes[1] - sizes[0]) / (len(crowd) - 1)
        yield Figure(f"{name}: memory for each further one", each, "MB", None, self.megabytes_each)
        what = f"{name}: memory in the fifth wave against the first"
        yield Figure(what, sizes[-1], "MB", sizes[1], self.waves_at_most)


@dataclass(frozen=True)
class Stored:
    tables: int
    at_most: float

    def measure(self, repeats):
        (record,) = records_at("ww2", "germany", "round 15,")
        with _home() as empty, _home() as full:
            code, _ = store_table(full, Table(record), ["anna"])
            first = full / "server" / "tables" / f"{code}.toml"
            for _ in range(self.tables - 1):
                shutil.copy(first, first.with_stem(codes.new_code(codes.TABLE_GROUPS)))
            runs = [(_start_up(full), _start_up(empty)) for _ in range(1 + repeats)]
            with serving(full) as server:
                process = psutil.Process(server.pid)
                time.sleep(1)
                before = sum(process.cpu_times()[:2])
                time.sleep(2 * repeats)
                used = 1000 * (sum(process.cpu_times()[:2]) - before)
        ours, bare = map(median, zip(*runs[1:], strict=True))
        name = f"ssh, {self.tables} stored tables"
        yield Figure(f"{name}: start-up", ours, "ms", bare, self.at_most)
        yield Figure(f"{name}: CPU in {2 * repeats} idle seconds", used, "ms", at_most=0)


def _start_up(home):
    began = time.perf_counter()
    with serving(home):
        return 1000 * (time.perf_counter() - began)
