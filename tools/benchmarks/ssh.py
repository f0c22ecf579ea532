"""`casus serve` on loopback, with real SSH connections."""

import asyncio
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from engine.scenarios import HUMAN
from engine.table import Table
from saves.server.folder import ServerFolder
from saves.server.tables import Play, dumps_table, loads_info
from tests.ssh.process import key_file, openssh, serving, store_table
from tests.terminal import CASUS
from tools.benchmarks.figures import Figure
from tools.benchmarks.interface import start_time
from tools.benchmarks.moments import records_at
from tools.benchmarks.remote_player import RemotePlayer
from tui.server import codes
from tui.server.tables import absence

_PEOPLE = (("germany",), ("uk",), ("japan",))
_BODY = "\n[play]\n"
_AT_ONE_ADDRESS = 60  # A server takes only so many from one, so others come from 127.0.0.2 and on.
_OPENING_MOVES = 30
_LEAST_ANSWERS = 5  # Per cent of all keys. With fewer, the crowd has not really played.


@contextmanager
def _home():
    with TemporaryDirectory() as folder:
        yield Path(folder, "home")


def _table(home, number, people=_PEOPLE, moves=0):
    """Each of its people's key, with its code. `easy` has made so many moves for all."""
    holders = {"all": "normal"} | {seat: "human" for (seat,) in people}
    table = Table.new("ww2", holders, options=["no-prelude"], seed=number, people=people)
    while len(table.record().journal) < moves or holders.get(table.to_act[0]) != "human":
        table.choose(table.to_act[0], table.bot_task(table.to_act[0], level="easy").think())
    names = [f"{seat}{number}" for (seat,) in people]
    code, keys = store_table(home, table, names)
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
                    (
                        start_time(command, "settings, quit"),
                        start_time(CASUS, "settings, quit"),
                        _status_time(command),
                    )
                    for _ in range(4 * repeats)
                ]
        remote, local, status = map(median, zip(*runs, strict=True))
        yield Figure("ssh: connect to the lobby on screen", remote, "ms", local, self.at_most)
        yield Figure("ssh: connect to the answer of status", status, "ms", remote, self.at_most)


def _status_time(command):
    """Until the client has ended, as a prompt waits for it."""
    command, began = [*(word for word in command if word != "-t"), "status"], time.perf_counter()
    said = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    assert b"your move" in said.stdout
    return 1000 * (time.perf_counter() - began)


async def _play(player, seconds, rng):
    """About one key a second."""
    await asyncio.sleep(1 + rng.random())
    for _ in range(seconds):
        await player.press()
        await asyncio.sleep(rng.uniform(0.7, 1.3))


async def _wave(server, keys_and_codes, seconds):
    """Those who played, and the server's megabytes while they were all there."""
    players = [
        await RemotePlayer.sit(server.port, *each, f"127.0.0.{1 + number // _AT_ONE_ADDRESS}")
        for number, each in enumerate(keys_and_codes)
    ]
    rng = Random(1)
    await asyncio.gather(*(_play(player, seconds, rng) for player in players))
    megabytes = psutil.Process(server.pid).memory_info().rss / 1e6
    for player in players:
        player.connection.abort()
    await asyncio.sleep(1)
    return players, megabytes


def _slow(players):
    delays = [delay for player in players for delay in player.delays]
    return quantiles(delays, n=100, method="inclusive")[94]


def _crowd_name(tables):
    return f"ssh, {tables * len(_PEOPLE)} players at {tables} tables"


def _crowd_figures(crowded, tables, lone, at_most):
    what = f"{_crowd_name(tables)}: key to frame, 95th percentile"
    yield Figure(what, _slow(crowded), "ms", _slow(lone), at_most)
    answers, keys = sum(p.answers for p in crowded), sum(len(p.delays) for p in crowded)
    what = f"{_crowd_name(tables)}: keys that answered a question"
    yield Figure(what, 100 * answers / keys, "%", at_least=_LEAST_ANSWERS)


@dataclass(frozen=True)
class Crowd:
    tables: int
    frame_at_most: float
    megabytes_each: float
    waves_at_most: float

    def measure(self, repeats):
        lone, crowded, sizes, seconds = [], [], [], 4 * repeats
        with _home() as home:
            alone = _table(home, 0, _PEOPLE[:1])
            crowd = [each for n in range(1, self.tables + 1) for each in _table(home, n)]
            with serving(home) as server:
                for _ in range(5):
                    players, size = asyncio.run(_wave(server, alone, seconds))
                    lone += players
                    sizes = sizes or [size]
                    players, size = asyncio.run(_wave(server, crowd, seconds))
                    crowded += players
                    sizes.append(size)
        yield from _crowd_figures(crowded, self.tables, lone, self.frame_at_most)
        name = _crowd_name(self.tables)
        each = (sizes[1] - sizes[0]) / (len(crowd) - 1)
        yield Figure(f"{name}: memory for each further one", each, "MB", None, self.megabytes_each)
        what = f"{name}: memory in the fifth wave against the first"
        yield Figure(what, sizes[-1], "MB", sizes[1], self.waves_at_most)


@dataclass(frozen=True)
class FullHouse:
    tables: int
    at_most: float

    def measure(self, repeats):
        seconds = 8 * repeats
        with _home() as home:
            alone = _table(home, 0, _PEOPLE[:1], _OPENING_MOVES)
            crowd = [
                each
                for n in range(1, self.tables + 1)  # Each is at another point of its round.
                for each in _table(home, n, moves=_OPENING_MOVES + 3 * n % _OPENING_MOVES)
            ]
            with serving(home) as server:
                lone, _ = asyncio.run(_wave(server, alone, seconds))
                crowded, _ = asyncio.run(_wave(server, crowd, seconds))
        yield from _crowd_figures(crowded, self.tables, lone, self.at_most)


def _store_timed_tables(home, count):
    """Two people play each by the day, and a bot will step in: at each a minute later."""
    (record,) = records_at("ww2", "germany", "round 15,")
    record = replace(record, holders=record.holders | {"uk": HUMAN}, people=_PEOPLE[:2])
    code, _ = store_table(home, Table(record), ["anna", "ben"])
    folder, now = ServerFolder(home / "server"), int(time.time())
    text = folder.table(code).read_text(encoding="utf-8")
    info, body = loads_info(code, text), text[text.index(_BODY) :]
    folder.table(code).unlink()
    for number in range(count):
        timed = absence.timed(replace(info, steps_in=True, changed=now - number), now - 60 * number)
        head = dumps_table(timed, Play()).partition(_BODY)[0]
        folder.table(codes.new_code(codes.TABLE_GROUPS)).write_text(head + body, encoding="utf-8")


@dataclass(frozen=True)
class Stored:
    tables: int
    at_most: float

    def measure(self, repeats):
        with _home() as empty, _home() as full:
            _store_timed_tables(full, self.tables)
            runs = [(_start_up(full), _start_up(empty)) for _ in range(1 + repeats)]
            with serving(full) as server:
                process = psutil.Process(server.pid)
                time.sleep(1)
                before = sum(process.cpu_times()[:2])
                time.sleep(2 * repeats)
                used = 1000 * (sum(process.cpu_times()[:2]) - before)
        ours, bare = map(median, zip(*runs[1:], strict=True))
        name = f"{self.tables:,} stored tables with running clocks"
        yield Figure(f"{name}: start-up", ours, "ms", bare, self.at_most)
        yield Figure(f"{name}: CPU in {2 * repeats} idle seconds", used, "ms", at_most=0)


def _start_up(home):
    began = time.perf_counter()
    with serving(home):
        return 1000 * (time.perf_counter() - began)
