"""How Road to War plays among bots: its length, its cards, and who wins the war.

Run by hand: `python -m tools.benchmarks.road_to_war_balance`.
"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import fmean, stdev

from engine.core.machine import subject
from engine.maria.edition import edition_of
from engine.maria.road_to_war.course import crisis_cards
from engine.maria.stages import Stage
from engine.prelude.state import AT_WAR
from engine.scenarios import find_scenario
from tools.benchmarks.maria_balance import FAIR_SHARE, PLAYERS, player_at, share, verdict

CARDS = edition_of("road-to-war").prelude_cards
SCENARIO = find_scenario("road-to-war")
GAME = SCENARIO.game
FIRST_SEED = 2_000_000  # The cards were tuned on lower seeds.
BEFORE_THE_WAR = Stage.SETUP, Stage.PRELUDE
USUAL_TURNS, USUAL_WARS, USUAL_PLAYS = (10, 18), (0.6, 0.9), (0.1, 0.9)


class Tally:
    def __init__(self):
        self.ends = []  # The last state of each game.
        self.held, self.played, self.laid, self.used = Counter(), Counter(), Counter(), Counter()

    def play(self, level, seed, *, with_war):
        bot, state, rng = SCENARIO.bot(level), GAME.setup((), seed), Random(seed)
        held, played = set(), set()
        while (seats := GAME.to_act(state)) and (with_war or state.stage in BEFORE_THE_WAR):
            seat = seats[0]
            option, *others = GAME.options(state, seat)
            if others:
                own = GAME.player_at(state, seat)
                known = state if level == "random" else GAME.redeal(state, own, rng)
                option = bot(GAME, known, seat, rng)
            if state.stage is Stage.PRELUDE and option.startswith("play "):
                held.update(card.id for card in state.prelude.hands[state.prelude.turn])
                played.add(subject(option))
            GAME.apply(state, seat, option)
        self.ends.append(state)
        self.held.update(held)
        self.played.update(played & held)
        self.laid.update(played)
        self.used.update(GAME.cards_used(state))


def tally_of(level, games, first_seed, *, with_war):
    tally = Tally()
    for seed in range(first_seed, first_seed + games):
        tally.play(level, seed, with_war=with_war)
    return tally


def within(value, bounds):
    return verdict(bounds[0] <= value <= bounds[1])


def print_preludes(tally):
    games, turns = len(tally.ends), [len(state.prelude.track) for state in tally.ends]
    mean, doubt = fmean(turns), 1.96 * stdev(turns) / games**0.5
    print(f"a Prelude lasts {mean:.1f} ± {doubt:.1f} turns, {within(mean, USUAL_TURNS)}")
    print(f"the Crisis comes in {share(sum(map(bool, map(crisis_cards, tally.ends))), games)}")
    wars = sum(state.prelude.tension >= AT_WAR for state in tally.ends)
    print(f"tension reaches 10 in {share(wars, games)}, {within(wars / games, USUAL_WARS)}")
    print("a card in the hand is played:")
    for card in CARDS:
        played, held = tally.played[card], max(1, tally.held[card])
        print(f"  {card:24} {share(played, held)}, {within(played / held, USUAL_PLAYS)}")


def print_wars(tally):
    games = len(tally.ends)
    winners = Counter(player_at(GAME.result(state).winner) for state in tally.ends)
    for player, name in PLAYERS.items():
        wins = winners[player]
        print(f"{name} wins {share(wins, games)}, {within(wins / games, FAIR_SHARE)}")
    print("a card that was laid for the war is used:")
    for card in (card.id for card in CARDS.values() if card.is_armament or card.stays_face_up):
        print(f"  {card:24} {tally.used[card]} of {tally.laid[card]}")


def main():
    parser = argparse.ArgumentParser(description="Measure Road to War among bots.")
    parser.add_argument("--preludes", type=int, default=600, help="among normal bots (600)")
    parser.add_argument("--wars", type=int, default=150, help="among normal bots (150)")
    parser.add_argument("--random", type=int, default=1000, help="whole random games (1000)")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    arguments = parser.parse_args()
    if arguments.preludes > 1:
        began = time.process_time()
        tally = tally_of("normal", arguments.preludes, arguments.seed, with_war=False)
        print(f"a Prelude takes {(time.process_time() - began) / len(tally.ends):.2f} CPU seconds")
        print_preludes(tally)
    used = Counter()
    if arguments.wars > 0:
        tally = tally_of("normal", arguments.wars, arguments.seed, with_war=True)
        print_wars(tally)
        used += tally.used
    if arguments.random > 0:
        tally = tally_of("random", arguments.random, arguments.seed, with_war=True)
        ended = sum(GAME.result(state) is not None for state in tally.ends)
        print(f"{ended} of {arguments.random} random games end")
        unused = [card.id for card in GAME.cards(()) if card.id not in used + tally.used]
        print(f"cards never used: {', '.join(unused) or 'none'}")


if __name__ == "__main__":
    main()
