"""A `normal` table beside `hard` ones, on a server's own tables, workers and disk."""

import asyncio
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine.scenarios import HARD, SCENARIOS
from engine.shared_table import SharedTable
from saves.server.folder import ServerFolder
from tests.terminal import PATIENCE
from tools.benchmarks.figures import Figure
from tui.server.limits import Limits
from tui.server.state import ServerState
from tui.server.tables.places import new_info, with_stand_in
from tui.server.transport.listener import SWITCH_SECONDS

_ROUNDS = 5
_SETTLING_SECONDS = 0.5  # For thinking that is no longer wanted to end.


class _Onlooker:
    """He has no screen, and keeps bots playing as a watcher at the fastest pace does."""

    player_id = "anna"

    def __init__(self, state, scenario, level, seed):
        self.seat = SCENARIOS[scenario].game.seats[0]
        options = ["no-prelude"] if scenario == "ww2" else []
        holders = {"all": level, self.seat: "human"}
        self.table = table = SharedTable.new(scenario, holders, options=options, seed=seed)
        info = new_info(scenario, options, table.holders, table.people, self.player_id)
        if level == HARD:
            info = with_stand_in(replace(info, started=True), self.player_id, HARD)
        self.room, self.changed = state.tables.new(info, table), asyncio.Event()
        self.room.guests.append(self)

    def room_changed(self, snapshots, said):
        self.changed.set()
        asyncio.get_running_loop().call_soon(self.room.demand_moves)

    def room_closed(self, why):
        assert not why, why

    @property
    def moves(self):
        return len(self.table.record().journal)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self.changed.clear()
                await self.changed.wait()

    async def answer(self):
        """How many seconds then pass until his next question is shown."""
        table, seat, shown = self.table, self.seat, asyncio.Event()
        task = table.bot_task(seat, level="easy")
        run, began = [task.think()], time.perf_counter()
        self.room.move(self.player_id, seat, lambda it: it.choose(seat, run, task.answering, None))
        self.room.when_shown(shown.set)
        await shown.wait()
        await self.until(lambda: self.room.info.waiting or self.room.info.outcome)
        return time.perf_counter() - began


async def _round(state):
    """Milliseconds of waiting in a round. The game is the same each time."""
    player, waited = _Onlooker(state, "ww2", "normal", seed=1), 0
    await player.until(lambda: player.room.info.waiting)
    while not player.table.progress.startswith(f"round {_ROUNDS + 1},"):
        waited += await player.answer()
    await state.tables.remove(player.room.info.code, "")
    return 1000 * waited / _ROUNDS


async def _round_beside(state, scenarios):
    others = [_Onlooker(state, name, HARD, seed) for seed, name in enumerate(scenarios)]
    for each in others:
        await each.until(lambda each=each: each.moves > 1)
    waited = await _round(state)
    assert not any(each.room.info.outcome for each in others), "a hard table stopped thinking"
    for each in others:
        await state.tables.remove(each.room.info.code, "")
    await asyncio.sleep(_SETTLING_SECONDS)
    return waited


@dataclass(frozen=True)
class Shares:
    hard_tables: tuple[str, ...]
    at_most: float

    async def _runs(self, folder, repeats):
        state = ServerState(folder, Limits())
        try:
            await _round(state)  # It starts a worker, and loads the bots.
            return [
                (await _round(state), await _round_beside(state, self.hard_tables))
                for _ in range(repeats)
            ]
        finally:
            await state.close()

    def measure(self, repeats):
        usual = sys.getswitchinterval()
        with TemporaryDirectory() as path:
            folder = ServerFolder(Path(path))
            folder.take()
            sys.setswitchinterval(SWITCH_SECONDS)
            try:
                runs = asyncio.run(self._runs(folder, repeats))
            finally:
                sys.setswitchinterval(usual)
                folder.release()
        alone, beside = map(median, zip(*runs, strict=True))
        what = f"a normal table's round beside {len(self.hard_tables)} hard tables"
        yield Figure(what, beside, "ms", alone, self.at_most)
