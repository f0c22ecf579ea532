"""How often two people are stopped under the discreet pause rule: python -m tools.benchmarks.stops

The `easy` bot decides for both, over fixed seeds, so the figures do not depend on the machine.
"""

import argparse
from collections import Counter

from engine.core.contract import PASS
from engine.shared_table import SharedTable


def count(options, games):
    counts = Counter()
    for seed in range(games):
        table, since = SharedTable.new("ww2", options=options, seed=seed), 0
        while table.to_act:
            seat, at_war = table.to_act[0], table.progress.startswith("round")
            counts["real"] += table.is_reaction
            option = table.bot_task(seat, level="easy").think()
            counts["used"] += table.is_reaction and option != PASS
            table.choose(seat, option)
            empty, since = len(table.stops(since)), table.log_position
            at_war = at_war or table.progress.startswith("round")
            counts["empty" if at_war else "prelude"] += empty
        counts["rounds"] += table.view().round
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    for name, options in (("WW2", ()), ("Total War", ("total-war",))):
        counts = count(options, games)
        empty, real, used = (counts[each] / counts["rounds"] for each in ("empty", "real", "used"))
        print(
            f"{name}, {counts['rounds']} rounds. In a round: {empty:.1f} stops with nothing to "
            f"use, {real:.1f} real questions, {used:.1f} cards used. "
            f"Stops in all Preludes: {counts['prelude']}."
        )


if __name__ == "__main__":
    main()
