"""Mines puzzles from games between bots, and adds them to those that Casus ships.

    python -m tools.puzzles mine prelude prelude.jsonl
    python -m tools.puzzles mine ww2 war.jsonl
    python -m tools.puzzles add prelude.jsonl war.jsonl
    python -m tools.puzzles check --game maria --drop

`mine` writes a line for each game, and goes on from its file if it was stopped.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from joblib import delayed

import engine.puzzles
from engine.puzzles.answers import AS_GOOD
from engine.puzzles.puzzle import DIFFICULTIES, Puzzle
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.themes import FAMILIES
from engine.scenarios import SCENARIOS
from tools.parallel import add_parallel_flags, parallel, positive
from tools.puzzles.mining import Miner, flaw, game_module, lead, mine, themed

_NEW_SEED = 100


def _games(path: Path) -> list[dict[str, Any]]:
    """A last line that was cut short is left out."""
    *whole, _ = path.read_text(encoding="utf-8").split("\n") if path.exists() else [""]
    return [json.loads(line) for line in whole]


def _found(games: Iterable[dict[str, Any]]) -> list[Puzzle]:
    found = (Puzzle.from_data(each) for game in games for each in game["found"])
    return [themed(each) for each in found if not flaw(each)]


def _line(data: object) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


def _tally(puzzles: Sequence[Puzzle]) -> str:
    counts = (
        Counter(each.theme.value for each in puzzles),
        Counter(DIFFICULTIES[each.difficulty] for each in puzzles),
        Counter(each.setting.seat for each in puzzles),
    )
    parts = (", ".join(f"{name} {count}" for name, count in sorted(it.items())) for it in counts)
    return f"{len(puzzles)} puzzles: {'; '.join(parts)}"


def _mine(arguments: argparse.Namespace) -> None:
    path, scenario = arguments.file, arguments.scenario
    games = _games(path)
    path.write_text("".join(map(_line, games)), encoding="utf-8")
    miner, first = Miner(scenario, _found(games)), max((it["seed"] for it in games), default=0) + 1
    seeds = range(first, arguments.games + 1)
    wanted = takewhile(lambda _: not miner.is_done, seeds)
    with parallel(arguments.jobs, arguments.dask) as run:
        jobs = (delayed(mine)(scenario, tuple(miner.found), seed) for seed in wanted)
        for seed, (found, passed) in enumerate(run(jobs), first):
            kept = [each for each in found if miner.is_wanted(each)]  # Others have mined meanwhile.
            miner.found += kept
            game = {"seed": seed, "passed": passed, "found": [each.as_data() for each in kept]}
            with path.open("a", encoding="utf-8") as file:
                file.write(_line(game))
            if kept:
                print(f"game {seed}: {_tally(miner.found)}", flush=True)


def _add(arguments: argparse.Namespace) -> None:
    """A puzzle that is shipped keeps its id."""
    known = list(shipped_puzzles().values())
    for path in arguments.files:
        for puzzle in _found(_games(path)):
            if all(each.setting != puzzle.setting for each in known):
                number = max((int(each.id) for each in known), default=0) + 1
                known.append(replace(puzzle, id=str(number)))
    _ship(known)


def _family(puzzle: Puzzle) -> str:
    return SCENARIOS[puzzle.setting.scenario].family


def _ship(puzzles: Sequence[Puzzle]) -> None:
    for family in FAMILIES:
        own = [each for each in puzzles if _family(each) == family]
        path = Path(engine.puzzles.__file__).with_name(f"{family}.jsonl")
        path.write_text("".join(_line(each.as_data()) for each in own), encoding="utf-8")
        print(f"{family}: {_tally(own)}")


def _check(arguments: argparse.Namespace) -> None:
    """With a seed that the miner has not used."""
    shipped = list(shipped_puzzles().values())
    puzzles = [it for it in shipped if arguments.game in (None, _family(it))][:: arguments.every]
    with parallel(arguments.jobs, arguments.dask) as run:
        jobs = (delayed(lead)(each, _NEW_SEED, arguments.effort) for each in puzzles)
        held, unclear = 0, []
        for puzzle, found in zip(puzzles, run(jobs), strict=True):
            held += found > 0
            stored = min(puzzle.wrong.values())
            if found < AS_GOOD * stored:
                unclear.append(puzzle.id)
            print(f"{puzzle.id}: leads by {found:.1%}; stored {stored:.1%}", flush=True)
    print(f"The answer is the best in {held} of {len(puzzles)}.")
    print(f"Under a third of the lead is left in: {', '.join(unclear) or 'none'}.")
    if arguments.drop:
        _ship([each for each in shipped if each.id not in unclear])


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.puzzles", description=__doc__.partition("\n")[0]
    )
    commands = parser.add_subparsers(required=True)
    mining = commands.add_parser("mine", help="until it has enough of each theme")
    scenarios = [name for name in SCENARIOS if name in game_module(name).WANTED]
    mining.add_argument("scenario", choices=scenarios)
    mining.add_argument("file", type=Path)
    mining.add_argument("--games", type=positive, default=5000, help="at most, in all")
    add_parallel_flags(mining)
    mining.set_defaults(run=_mine)
    adding = commands.add_parser("add", help="what has been mined, to the shipped puzzles")
    adding.add_argument("files", type=Path, nargs="+")
    adding.set_defaults(run=_add)
    checking = commands.add_parser("check", help="the shipped puzzles against the search")
    checking.add_argument("--effort", type=float, default=10)
    checking.add_argument("--every", type=positive, default=1, metavar="N", help="take each Nth")
    checking.add_argument("--game", choices=FAMILIES)
    checking.add_argument("--drop", action="store_true", help="those that are no longer clear")
    add_parallel_flags(checking)
    checking.set_defaults(run=_check)
    arguments = parser.parse_args(argv)
    arguments.run(arguments)


if __name__ == "__main__":
    main()
