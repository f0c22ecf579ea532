"""Measures the guide to WW2's Prelude cards, by self-play.

    python -m tools.guide guide.jsonl --preludes 300

The games are kept in that file, so a run that is stopped goes on where it was.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from joblib import delayed

from tools.arena import ArenaError
from tools.arena.keeping import Results
from tools.guide.games import (
    Row,
    self_play,
    war_after_a_head_start,
    war_after_digging,
    war_after_random_plays,
)
from tools.guide.statistics import TooFewGamesError
from tools.guide.table import SHIPPED, table
from tools.parallel import add_parallel_flags, parallel, positive

# Each kind of game, and how many of it are played for each of `--preludes`.
KINDS: dict[str, tuple[Callable[[int, int], Row], int]] = {
    "base": (partial(self_play, "base"), 1),
    "total_war": (partial(self_play, "total_war"), 1),
    "random": (war_after_random_plays, 2),
    "digging": (war_after_digging, 1),
    "tension": (war_after_a_head_start, 1),
}


def _play(seed: int, number: int, kind: int) -> Row:
    play, _ = list(KINDS.values())[kind]
    # The arena's file keeps its rows by these two keys.
    return {"seed": number, "seating": kind, **play(seed, number)}


def _games(arguments: argparse.Namespace) -> dict[str, list[Row]]:
    results = Results(arguments.file, {"measure": "guide", "seed": arguments.seed})
    wanted = [
        (number, kind)
        for batch in range(arguments.preludes)
        for kind, (_, count) in enumerate(KINDS.values())
        for number in range(batch * count, (batch + 1) * count)
    ]
    missing = [game for game in wanted if game not in results.rows]
    with parallel(arguments.jobs, arguments.dask) as run:
        for row in run(delayed(_play)(arguments.seed, *game) for game in missing):
            results.add(row)
    return {
        name: [results.rows[game] for game in wanted if game[1] == kind]
        for kind, name in enumerate(KINDS)
    }


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.guide", description=__doc__.partition("\n")[0]
    )
    parser.add_argument("file", type=Path, help="where the games are kept")
    parser.add_argument(
        "--preludes", type=positive, default=300, help="with Total War, and as many without"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: the shipped table")
    add_parallel_flags(parser)
    arguments = parser.parse_args(argv)
    if not arguments.out.parent.is_dir():
        parser.error(f"--out: there is no folder {arguments.out.parent}")
    flags = f"--preludes {arguments.preludes} --seed {arguments.seed}"
    try:
        text = table(_games(arguments), f"{parser.prog} FILE {flags}")
    except ArenaError as error:
        raise SystemExit(str(error)) from None
    except TooFewGamesError:
        raise SystemExit(f"--preludes: {arguments.preludes} are too few for every figure") from None
    arguments.out.write_text(text, encoding="utf-8")
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()
