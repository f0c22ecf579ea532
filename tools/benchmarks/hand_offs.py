"""How often a game by the day changes hands: python -m tools.benchmarks.hand_offs

The runner of a server's table plays it, under the discreet pause rule, with a bot deciding for each
person. It changes hands whenever it no longer waits for the person who acted last, be it only for a
pass. Each seed is played without orders, and with every offer accepted as it stands. The seeds are
fixed, so the figures do not depend on the machine.
"""

import argparse
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from engine.core.topics import FIGHT
from engine.shared_table import SharedTable
from tui.play.bot_play import BotPlay
from tui.play.order_form import OrderForm
from tui.play.runner import GameRunner

GAMES = {  # With the bot that stands in for the people, and how many games are played.
    "ww2": ("ww2", (), "normal", 6),
    "total-war": ("ww2", ("total-war",), "normal", 3),
    "maria-intro": ("maria-intro", ("two-player",), "easy", 2),
    "maria": ("maria", (), "easy", 2),
}
NONE, OFFERED, GIVING_UP = "no orders", "as offered", "giving up at the limit"


class Shown:
    """A store that keeps only what the screens would be shown."""

    def keep(self, snapshot):
        self.snapshot = snapshot


def accept_offers(runner, seen, person, orders):
    form = OrderForm.offering(seen, person)
    for key, order in form.orders.items():
        if orders == GIVING_UP and order.does == FIGHT:
            form.orders[key] = replace(order, gives_up=True)
    if form.topics:
        runner.give_orders(form.changes)
    return bool(form.topics)


def decide(runner, seat, stop, level):
    """Says whether it was more than a reaction, and what it was."""
    table = runner.table
    if stop:
        runner.pass_stop(stop)
        return False, "stop"
    is_reaction, prompt = table.is_reaction, table.prompt(seat)
    task = table.bot_task(seat, level=level)
    runner.choose(seat, [task.think()], task.answering, None)
    return not is_reaction, prompt.asking.value


def play(scenario, options, seed, level, orders):
    table, shown = SharedTable.new(scenario, options=options, seed=seed), Shown()
    runner = GameRunner(table, BotPlay(table, None), shown, discreet=True)
    runner.begin()
    counts, person, has_moved = Counter(), (), False
    while waiting := runner.waiting():
        seat = min(waiting, key=lambda seat: seat not in person)
        changes = bool(person) and seat not in person
        at_war = bool(table.game.round_of(shown.snapshot.moment.checkpoint))
        person, has_moved = table.person_at(seat), has_moved and not changes
        moved, asked = decide(runner, seat, shown.snapshot.stop, level)
        has_moved |= moved
        if changes:
            counts.update({"hands": 1, "hands at war": at_war, f"for {asked}": 1})
        for other in runner.offered():  # A deal holds nobody up.
            runner.act_freely(other, table.bot_task(other, level=level).think())
        if orders != NONE and has_moved:
            seen = table.follower(shown.snapshot, person)
            counts["offers"] += accept_offers(runner, seen, person, orders)
    turns = [each for each in table.turn_starts() if each.seats]
    for before, turn in pairwise(turns):
        if set(map(table.person_at, before.seats)) != set(map(table.person_at, turn.seats)):
            checkpoint = table._history.events[turn.number].state
            counts.update({"turns": 1, "turns at war": bool(table.game.round_of(checkpoint))})
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES), help=", ".join(GAMES))
    parser.add_argument("--games", type=int)
    arguments = parser.parse_args()
    for name in arguments.names:
        scenario, options, level, games = GAMES[name]
        games = arguments.games or games
        for orders in (NONE, OFFERED) if scenario == "ww2" else (NONE, OFFERED, GIVING_UP):
            each = [play(scenario, options, seed, level, orders) for seed in range(games)]
            counts = sum(each, Counter())
            worst = max(game["hands"] / game["turns"] for game in each)
            causes = (f"{key} {count / games:.0f}" for key, count in counts.most_common())
            print(
                f"{name}, {orders}: {counts['hands'] / counts['turns']:.2f} times as often as the "
                f"turn; {counts['hands at war'] / counts['turns at war']:.2f} in the war alone; "
                f"{worst:.2f} in the worst of {games} games.\n    In a game: {', '.join(causes)}."
            )


if __name__ == "__main__":
    main()
