"""The balance and strength of the bots in Maria's advanced game.

Run by hand: `python -m tools.benchmarks.maria_advanced_strength`. With `--record FILE` each game is
written down as it ends, and a later run goes on from there.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random

from engine.maria.advanced import pools
from engine.maria.edition import edition_of
from engine.scenarios import find_scenario
from tools.benchmarks.maria_strength import FAIR_SHARE, share, verdict

POLITICAL_CARDS = edition_of("maria").political_cards
SCENARIO = find_scenario("maria")
GAME = SCENARIO.game
FIRST_SEED = 1_000_000  # The weights were tuned on seeds below 10,000.
PLAYERS = {"france": "Louis XV", "prussia": "Frederick", "austria": "Maria Theresa"}
ALL_NORMAL, ALL_RANDOM = ("normal",) * 3, ("random",) * 3
LADDER = [  # The levels of the three players, and the one whose wins are counted.
    (tuple(better if each == player else worse for each in PLAYERS), player)
    for better, worse in (("normal", "easy"), ("easy", "random"))
    for player in PLAYERS
]


def player_at(seat):
    return "prussia" if seat == "pragmatic" else seat


def play(levels, seed):
    """What is counted of one game."""
    bots = dict(zip(PLAYERS, map(SCENARIO.bot, levels), strict=True))
    state, rng, saxony = GAME.setup((), seed), Random(seed), set()
    while seats := GAME.to_act(state):
        seat = seats[0]
        options = GAME.options(state, seat)
        if len(options) == 1 or levels == ALL_RANDOM:
            option = rng.choice(options)
        else:
            known = GAME.player_at(state, seat)
            option = bots[player_at(seat)](GAME, GAME.redeal(state, known, rng), seat, rng)
        GAME.apply(state, seat, option, None)
        saxony.add(state.standing.saxony.value)
    standing = state.standing
    return {
        "levels": levels,
        "seed": seed,
        "winner": GAME.result(state).winner,
        "turn": state.turn,
        "early": len(standing.scores) < pools.WINTERS,
        "cards": sorted(state.spent & POLITICAL_CARDS.keys()),
        "happened": [
            *(f"Saxony is {each}" for each in sorted(saxony)),
            *(
                [f"{standing.emperor.noun} wins the election"]
                if standing.emperor is not None
                else []
            ),
            *(["peace is made"] if standing.peace else []),
            *(["France reduces its objectives"] if standing.reduced else []),
        ],
    }


def games_of(levels, count, record):
    lines = record.read_text(encoding="utf-8").splitlines() if record and record.exists() else []
    known = {(tuple(game["levels"]), game["seed"]): game for game in map(json.loads, lines)}
    games = []
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        games.append(known.get((levels, seed)) or play(levels, seed))
        if record and (levels, seed) not in known:
            with record.open("a", encoding="utf-8") as file:
                print(json.dumps(games[-1]), file=file)
    return games


def print_balance(games):
    winners = Counter(game["winner"] for game in games)
    for player, name in PLAYERS.items():
        wins = sum(count for seat, count in winners.items() if player_at(seat) == player)
        fair = FAIR_SHARE[0] <= wins / len(games) <= FAIR_SHARE[1]
        print(f"among normal, {name} wins {share(wins, len(games))}, {verdict(fair)}")
    print(f"  Frederick wins {winners['pragmatic']} of his with the Pragmatic Army")
    print(f"  a pool is emptied in {share(sum(game['early'] for game in games), len(games))}")
    print(f"  a game lasts {sum(game['turn'] for game in games) / len(games):.1f} turns")


def print_variety(name, games):
    cards = {card for game in games for card in game["cards"]}
    print(f"in {len(games)} {name} games, {len(cards)} of {len(POLITICAL_CARDS)} cards are used")
    for what, count in sorted(Counter(each for game in games for each in game["happened"]).items()):
        print(f"  {what}: {count}")


def main():
    parser = argparse.ArgumentParser(description="Measure the bots of Maria's advanced game.")
    parser.add_argument("--games", type=int, default=150, help="among normal bots (default 150)")
    parser.add_argument("--ladder", type=int, default=20, help="for each pairing (default 20)")
    parser.add_argument("--record", type=Path, help="a file that keeps the games played so far")
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.ladder < 0:
        parser.error("--games must be at least 1, and --ladder at least 0")
    games = games_of(ALL_NORMAL, arguments.games, arguments.record)
    print_balance(games)
    print_variety("normal", games)
    print_variety("random", games_of(ALL_RANDOM, arguments.games, arguments.record))
    for levels, player in LADDER if arguments.ladder else ():
        games = games_of(levels, arguments.ladder, arguments.record)
        wins = sum(player_at(game["winner"]) == player for game in games)
        print(f"{', '.join(levels)}: {PLAYERS[player]} wins {share(wins, len(games))}", flush=True)


if __name__ == "__main__":
    main()
