"""Measures the guide to WW2's Prelude cards, by self-play.

    python -m tools.guide guide.jsonl --preludes 300

The games are kept in that file, so a run that is stopped goes on where it was.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.guide.games import (
    Row,
    self_play,
    war_after_a_head_start,
    war_after_digging,
    war_after_random_plays,
)
from tools.guide.statistics import TooFewGamesError
from tools.guide.table import SHIPPED, table
from tools.shipped_table import kept_games, table_parser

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
    return play(seed, number)


def _games(arguments: argparse.Namespace) -> dict[str, list[Row]]:
    wanted = [
        (number, kind)
        for batch in range(arguments.preludes)
        for kind, (_, count) in enumerate(KINDS.values())
        for number in range(batch * count, (batch + 1) * count)
    ]
    rows = kept_games(arguments.file, "guide", _play, wanted, arguments)
    return {
        name: [row for row in rows if row["seating"] == kind] for kind, name in enumerate(KINDS)
    }


def main(argv: list[str] | None = None) -> None:
    parser = table_parser("tools.guide", __doc__, SHIPPED, "--preludes", 300)
    parser.add_argument("file", type=Path, help="where the games are kept")
    arguments = parser.parse_args(argv)
    flags = f"--preludes {arguments.preludes} --seed {arguments.seed}"
    try:
        text = table(_games(arguments), f"{parser.prog} FILE {flags}")
    except TooFewGamesError:
        raise SystemExit(f"--preludes: {arguments.preludes} are too few for every figure") from None
    arguments.out.write_text(text, encoding="utf-8")
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()
