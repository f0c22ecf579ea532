"""How many of each power's decisions in Road to War matter, and how often a hint can tell.

Run by hand: `python -m tools.benchmarks.road_to_war_decisions`. Rounds are played by `normal`, and
each decision is searched as a hint searches it. It matters if a plausible answer is worse than the
best by more than its error and by at least a point. Plausible are the hint's three answers, that
of `normal`, and laying no card; but never staying put when one could march.
"""

import argparse
import time
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from engine.bots.maria import trials
from engine.bots.maria.choices import BOTS, usual_choice
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.road_to_war import search
from engine.bots.maria.skill import HARD
from engine.core.contract import DONE, PASS
from engine.maria.movement import NextRoad
from engine.maria.politics.bidding import Bid
from engine.maria.politics.picking import CarryOut, Pick
from engine.maria.road_to_war.card import Instructed
from engine.maria.road_to_war.crisis_auction import LastBid
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.scenarios import find_scenario
from engine.study import about_equal
from tools.benchmarks.maria_balance import share, verdict

GAME = find_scenario("maria-prelude").game
FIRST_SEED = 3_000_000  # The cards were tuned on lower seeds.
A_POINT, ENOUGH, TARGET = 0.01, 4, 0.9
KINDS = {ChooseMarcher: "march", Bid: "bid", LastBid: "bid", Pick: "pick", Instructed: "demand"}


class Judged(NamedTuple):
    kind: str
    matters: bool
    about_equal: bool  # The hint calls its second answer so.
    all_equal: bool


def kind_of(thought):
    return KINDS.get(type(thought.decision), "card")


def judged(thought):
    contest = search.contest_of(thought)
    best, *others = search.hinted(thought, contest)
    runs = [
        trials.gesture(thought, (), usual_choice),
        *([(PASS,)] if PASS in thought.options else []),
    ]
    plausible = [*others, *(search.verdict_on(contest, run) for run in runs)]
    losses = [(best.chance - each.chance, each.error) for each in plausible if each.run != (DONE,)]
    equal = [about_equal(best.chance, each.chance, each.error) for each in others]
    matters = any(loss > error and loss >= A_POINT for loss, error in losses)
    return Judged(kind_of(thought), matters, equal[0], all(equal))


def is_a_decision(state, seat):
    """The rest of a route, or the way of a card that one has just chosen, is part of another."""
    decision, options = state.asked[seat]
    if isinstance(decision, Instructed):
        return state.edition.prelude_cards[decision.card].owner.id != seat
    return len(options) > 1 and not isinstance(decision, NextRoad | CarryOut)


def a_round(seed, effort):
    """Each power's decisions, yet to be searched."""
    state, rng, found = GAME.from_position((), seed, {}), Random(seed), defaultdict(list)
    while seats := GAME.to_act(state):
        seat = seats[0]
        known = GAME.redeal(state, GAME.player_at(state, seat), rng)
        thought = Deliberation(GAME, known, seat, Random(rng.getrandbits(64)), HARD.at(effort))
        if search.is_searched(thought) and is_a_decision(state, seat):
            found[seat].append(thought)
        GAME.apply(state, seat, BOTS["normal"](GAME, known, seat, rng))
    return found


def until_it_is_clear(thoughts):
    """Only as many as tell whether the target is met. The later ones are the cheaper."""
    left, found = thoughts[::-1], []
    for kinds, wanted in (({"bid"}, 1), ({"march"}, 1), ({"card", *KINDS.values()}, ENOUGH)):
        while sum(each.matters for each in found if each.kind in kinds) < wanted:
            if not (thought := next((each for each in left if kind_of(each) in kinds), None)):
                return found
            left = [each for each in left if each is not thought]
            found.append(judged(thought))
    return found


def report(rounds, *, quick):
    for seat in GAME.seats:
        own = [Counter(each.kind for each in found[seat] if each.matters) for found in rounds]
        met = sum(each.total() >= ENOUGH and each["march"] > 0 and each["bid"] > 0 for each in own)
        print(f"{seat}: {share(met, len(own))}, {verdict(met >= TARGET * len(own))}")
        if quick:
            continue
        print(
            f"  {sum(each.total() for each in own) / len(own):.1f} matter of",
            f"{sum(len(found[seat]) for found in rounds) / len(own):.1f};",
            f"rounds with {ENOUGH}: {sum(each.total() >= ENOUGH for each in own)},",
            f"with a march: {sum(each['march'] > 0 for each in own)},",
            f"with a bid: {sum(each['bid'] > 0 for each in own)}",
        )
    hints = [each for found in rounds for own in found.values() for each in own]
    for kind in () if quick else ("all", "card", *dict.fromkeys(KINDS.values())):
        if some := [each for each in hints if kind in ("all", each.kind)]:
            second, both = (sum(e.about_equal for e in some), sum(e.all_equal for e in some))
            print(f"{kind}: second about equal {share(second, len(some))}", end="; ")
            print(f"all about equal {share(both, len(some))}")


def main():
    parser = argparse.ArgumentParser(description="Count Road to War's decisions that matter.")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--quick", action="store_true", help="only whether the target is met")
    arguments = parser.parse_args()
    rounds = []
    for seed in range(arguments.seed, arguments.seed + arguments.rounds):
        searched = until_it_is_clear if arguments.quick else lambda own: [*map(judged, own)]
        decisions = a_round(seed, arguments.effort)
        rounds.append({seat: searched(decisions[seat]) for seat in GAME.seats})
        if len(rounds) % 10 == 0 or len(rounds) == arguments.rounds:
            print(f"after {len(rounds)} rounds and {time.process_time():.0f} CPU seconds")
            report(rounds, quick=arguments.quick)


if __name__ == "__main__":
    main()
