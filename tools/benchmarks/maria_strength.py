"""The strength and balance of Maria's bots.

Run by hand: `python -m tools.benchmarks.maria_strength`. It takes about ten minutes on one core.
"""

import argparse
from collections import Counter
from random import Random

from engine.maria import events as told
from engine.scenarios import find_scenario
from tui.cli.commands.simulate import wilson_interval

SCENARIO = find_scenario("maria-intro")
GAME = SCENARIO.game
FIRST_SEED = 1_000_000  # The weights were tuned on seeds below 10,000.
LADDER = (  # The levels of France, Prussia and Austria, who should win, and how often.
    (("normal", "random", "random"), ("france",), 0.90),
    (("random", "normal", "random"), ("prussia",), 0.90),
    (("easy", "easy", "random"), ("france", "prussia"), 0.75),
    (("easy", "easy", "normal"), ("austria",), 0.75),
    (("normal", "normal", "easy"), ("france", "prussia"), 0.75),
)
FAIR_SHARE = 0.15, 0.55


def play(levels, seed, options=()):
    """The last state and the events."""
    bots = dict(zip(GAME.seats, map(SCENARIO.bot, levels), strict=True))
    events = []
    state, rng = GAME.setup(options, seed, events), Random(seed)
    while seats := GAME.to_act(state):
        seat = seats[0]
        known = GAME.player_at(state, seat)
        option = bots[seat](GAME, GAME.redeal(state, known, rng), seat, rng)
        GAME.apply(state, seat, option, events)
    return state, events


def happenings(events):
    counts = Counter()
    for event in events:
        match event:
            case told.Attacked():
                counts["battles"] += 1
            case told.CardPlayed():
                counts["cards played in battle"] += 1
            case told.Conquered(seat=seat):
                counts[
                    f"fortresses taken by {'Austria' if seat == 'austria' else 'attackers'}"
                ] += 1
            case told.TrainTaken():
                counts["trains taken"] += 1
            case told.TroopsLost(why=why):
                counts[f"troops lost {why}"] += event.troops
                counts["generals eliminated"] += len(event.eliminated)
    return counts


def share(wins, games):
    low, high = wilson_interval(wins, games)
    return f"{wins} of {games}, {wins / games:.0%} (95% interval {low:.0%} to {high:.0%})"


def verdict(met):
    return "met" if met else "MISSED"


def print_ladder(seeds):
    for levels, winners, target in LADDER:
        wins = sum(GAME.result(play(levels, seed)[0]).winner in winners for seed in seeds)
        print(f"{', '.join(levels)}: {' or '.join(winners)} wins {share(wins, len(seeds))}")
        print(f"  target {target:.0%}, {verdict(wins >= target * len(seeds))}", flush=True)


def print_self_play(seeds):
    winners, counts = Counter(), Counter()
    for seed in seeds:
        state, events = play(("normal",) * 3, seed)
        winners[GAME.result(state).winner] += 1
        counts.update(happenings(events), turns=state.turn)
    for seat in GAME.seats:
        fair = FAIR_SHARE[0] <= winners[seat] / len(seeds) <= FAIR_SHARE[1]
        print(f"among normal, {seat} wins {share(winners[seat], len(seeds))}, {verdict(fair)}")
    for name, count in sorted(counts.items()):
        print(f"  {count / len(seeds):.1f} {name} a game", flush=True)


def main():
    parser = argparse.ArgumentParser(description="Measure Maria's bots against each other.")
    parser.add_argument(
        "--games", type=int, default=50, help="for each pairing, thrice for self-play (default 50)"
    )
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    print_self_play(range(FIRST_SEED, FIRST_SEED + 3 * games))
    print_ladder(range(FIRST_SEED, FIRST_SEED + games))


if __name__ == "__main__":
    main()
