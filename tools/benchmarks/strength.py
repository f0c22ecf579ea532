"""The ladder of WW2's bots, and the cards that no game used.

Run by hand: `python -m tools.benchmarks.strength`. It takes about six minutes on one core.
"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import mean

from engine.prelude.state import AT_WAR
from engine.scenarios import find_scenario
from tui.cli.commands.simulate import wilson_interval

SCENARIO = find_scenario("ww2")
GAME = SCENARIO.game
FIRST_SEED = 1_000_000  # The weights were tuned on seeds below 1,000.
LADDER = (("easy", "random", 0.90), ("normal", "random", 0.98), ("normal", "easy", 0.75))
RANDOM_GAMES_PER_GAME = 10


def play(axis, allies, seed, options=()):
    """The last state of a game in which each bot decides on a state redealt for its seat."""
    levels = dict.fromkeys(GAME.teams["axis"], axis) | dict.fromkeys(GAME.teams["allies"], allies)
    state, rng = GAME.setup(options, seed), Random(seed)
    while seats := GAME.to_act(state):
        seat = seats[0]
        legal = GAME.options(state, seat)
        if len(legal) == 1 or levels[seat] == "random":
            option = rng.choice(legal)
        else:
            option = SCENARIO.bot(levels[seat])(GAME, GAME.redeal(state, (seat,), rng), seat, rng)
        GAME.apply(state, seat, option)
    return state


def share(wins, games):
    low, high = wilson_interval(wins, games)
    return f"{wins} of {games}, {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})"


def print_ladder(games, options):
    seeds = range(FIRST_SEED, FIRST_SEED + games // 2)
    for stronger, weaker, target in LADDER:
        as_axis, as_allies = (
            sum(GAME.result(play(*levels, seed, options)).winner == side for seed in seeds)
            for side, levels in (("axis", (stronger, weaker)), ("allies", (weaker, stronger)))
        )
        wins, played = as_axis + as_allies, 2 * len(seeds)
        verdict = "met" if wins >= target * played else "MISSED"
        print(f"{stronger} beats {weaker}: {share(wins, played)}; target {target:.0%}, {verdict}")
        print(f"  {as_axis} as the Axis, {as_allies} as the Allies", flush=True)


def print_self_play(ends, seconds):
    games = len(ends)
    axis_wins = sum(GAME.result(state).winner == "axis" for state in ends)
    print(f"normal against normal, the Axis wins: {share(axis_wins, games)}")
    print(f"  {mean(state.round for state in ends):.1f} rounds, {seconds / games:.2f} CPU s a game")
    preludes = [state.prelude for state in ends]
    by_tension = sum(prelude.tension >= AT_WAR for prelude in preludes)
    turns = mean(len(prelude.track) for prelude in preludes)
    print(f"  Prelude: {turns:.1f} turns; {by_tension} of {games} ended by tension")
    rises = Counter()
    for prelude in preludes:
        for turn, tension in enumerate(prelude.track):
            rises[turn % 2] += tension - (prelude.track[turn - 1] if turn else 0)
    print(f"  tension added: Axis {rises[0] / games:.1f}, Allies {rises[1] / games:.1f}")


def main():
    parser = argparse.ArgumentParser(description="Measure the WW2 bots against each other.")
    parser.add_argument("--games", type=int, default=200, help="for each pairing (default 200)")
    parser.add_argument("--total-war", action="store_true", help="with the expansion")
    arguments = parser.parse_args()
    games, options = arguments.games, ("total-war",) * arguments.total_war
    if games < 2:
        parser.error("--games must be at least 2, so that sides can be swapped")
    print_ladder(games, options)

    start = time.process_time()
    ends = [play("normal", "normal", FIRST_SEED + number, options) for number in range(games)]
    print_self_play(ends, time.process_time() - start)

    unused = {card.id for card in GAME.cards(options)}.difference(*map(GAME.cards_used, ends))
    print(f"Never used by normal: {', '.join(sorted(unused)) or 'none'}", flush=True)
    random_games = RANDOM_GAMES_PER_GAME * games
    for number in range(random_games):
        unused -= GAME.cards_used(play("random", "random", FIRST_SEED + number, options))
    print(f"Nor in {random_games} random games: {', '.join(sorted(unused)) or 'none'}")


if __name__ == "__main__":
    main()
