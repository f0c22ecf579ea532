"""What the tools share that write a shipped table from games of self-play."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from joblib import delayed

from tools.arena import ArenaError
from tools.arena.keeping import Results, Row
from tools.parallel import add_parallel_flags, parallel, positive

Game = tuple[int, int]  # Its number, and its kind.


def table_parser(module: str, about: str, shipped: Path, count: str, usual: int):
    """`count` is the flag for the number of games."""
    parser = argparse.ArgumentParser(
        prog=f"python -m {module}", description=about.partition("\n")[0]
    )
    parser.add_argument(
        count, type=positive, default=usual, help="with Total War, and as many without"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=_new_file, default=shipped, help="default: the shipped table")
    add_parallel_flags(parser)
    return parser


def _new_file(text: str) -> Path:
    if not (path := Path(text)).parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def kept_games(
    file: Path,
    measure: str,
    play: Callable[[int, int, int], Row],
    wanted: Sequence[Game],
    arguments: argparse.Namespace,
) -> list[Row]:
    """Those that the file lacks are played, as `play(seed, number, kind)`, and added to it."""
    try:
        results = Results(file, {"measure": measure, "seed": arguments.seed})
        missing = [game for game in wanted if game not in results.rows]
        with parallel(arguments.jobs, arguments.dask) as run:
            rows = run(delayed(play)(arguments.seed, *game) for game in missing)
            for (number, kind), row in zip(missing, rows, strict=True):
                results.add({"seed": number, "seating": kind, **row})  # The arena's two keys.
    except ArenaError as error:
        raise SystemExit(str(error)) from None
    return [results.rows[game] for game in wanted]
