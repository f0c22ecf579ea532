"""Whole games between bots, spread over processes."""

import multiprocessing
import time
from collections.abc import Generator, Mapping
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from engine.core.box import NO_BOX, Box
from engine.core.contract import Option, Seat
from engine.core.shuffle import derived_seed
from engine.record import Record
from engine.scenarios import RANDOM, SCENARIOS
from engine.self_play import decisions
from engine.table import Table
from saves.store import OpenGame
from saves.writing import unused
from tui.cli.commands.step import save
from tui.plain.console import FailureError
from tui.play.workers import end_with_parent, keep_current_folder_from_children

_LARGEST_BATCH = 20


@dataclass(frozen=True, slots=True)
class Plan:
    scenario: str
    options: frozenset[str]
    holders: Mapping[Seat, str]
    seed: int
    save_to: Path | None
    effort: float = 1.0
    box: Box = NO_BOX


@dataclass(frozen=True, slots=True)
class Playout:
    finished: bool
    winner: str | None
    decisions: int
    cpu_seconds: float
    cards_used: frozenset[str]


def play_out(plan: Plan, number: int) -> Playout:
    """The plan and the number alone decide the game, whichever process plays it."""
    scenario = SCENARIOS[plan.scenario]
    game = scenario.game_with(plan.box)
    bots = {seat: scenario.bot(level, plan.effort) for seat, level in plan.holders.items()}
    began = time.process_time()
    seed = derived_seed(plan.seed, "game", number)
    state, rng = game.setup(plan.options, seed), Random(derived_seed(seed, "bots"))
    journal: list[tuple[Seat, Option]] = []
    chosen = 0
    for seat, (option, *others) in decisions(game, state):
        if others:
            chosen += 1
            known = state
            if plan.holders[seat] != RANDOM:  # That one looks at nothing but its options.
                own = game.player_at(state, seat)
                known = game.redeal(state, own, rng)
            option = bots[seat](game, known, seat, rng)
        game.apply(state, seat, option)
        journal.append((seat, option))
    seconds = time.process_time() - began
    if plan.save_to:
        record = Record(
            plan.scenario, seed, plan.holders, plan.options, journal=tuple(journal), box=plan.box
        )
        save(OpenGame(Table(record), unused(plan.save_to / f"{plan.scenario}-{number:04}.toml")))
    result, used = game.result(state), frozenset(game.cards_used(state))
    return Playout(result is not None, result.winner if result else None, chosen, seconds, used)


def play_all(plan: Plan, games: int, jobs: int) -> Generator[Playout, None, None]:
    numbers, jobs = range(1, games + 1), min(jobs, games)
    if jobs == 1:
        yield from map(partial(play_out, plan), numbers)
        return
    # Only random games are so short that sending them back one by one would slow them.
    largest = _LARGEST_BATCH if set(plan.holders.values()) == {RANDOM} else 1
    batch = max(1, min(largest, games // (jobs * 25)))
    batches = (numbers[first : first + batch] for first in range(0, games, batch))
    keep_current_folder_from_children()
    with ProcessPoolExecutor(jobs, initializer=end_with_parent) as pool:
        try:
            # Not `pool.map`: what that cancels on the way out upsets a pool that has been stopped.
            running = {pool.submit(_play_batch, plan, each) for each in islice(batches, 2 * jobs)}
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                running |= {
                    pool.submit(_play_batch, plan, each) for each in islice(batches, len(done))
                }
                for future in done:
                    yield from future.result()
        except BrokenProcessPool:
            raise FailureError("a worker process was stopped") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _play_batch(plan: Plan, numbers: range) -> list[Playout]:
    return [play_out(plan, number) for number in numbers]
