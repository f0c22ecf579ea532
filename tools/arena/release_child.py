"""Runs in a release's own environment, and keeps that release's `Table` in step with the arena.

It reads one request a line and writes one answer a line, in JSON. It imports nothing from `tools`.
"""

import json
import sys
import time
from dataclasses import replace
from functools import cache

from engine.core.errors import BadInputError
from engine.table import Table


class OutOfStepError(Exception):
    pass


@cache
def load(scenario, options, level):
    """One decision off the clock, so that what a bot loads on first use is not counted."""
    table = Table.new(scenario, {"all": level}, options=options, seed=0)
    replace(table.bot_task(table.to_act[0]), effort=0.01).think()


class Follower:
    def __init__(self):
        self.table, self.moves = None, 0

    def new(self, scenario, options, seed):
        self.table, self.moves = (
            Table.new(scenario, {"all": "normal"}, options=options, seed=seed),
            0,
        )

    def think(self, moves, seat, listed, level, effort):
        self._follow(moves)
        self._compare(seat, listed)
        task = replace(self.table.bot_task(seat), level=level, effort=effort)
        load(task.scenario, self.table.options, level)
        began = time.process_time()
        return task.think(), time.process_time() - began

    def end(self, moves, winner):
        self._follow(moves)
        result = self.table.result
        if result is None or result.winner != winner:
            raise OutOfStepError(f"{winner} won, but its result is {result}")

    def _follow(self, moves):
        for seat, option, listed in moves:
            self._compare(seat, listed)
            self.table.choose(seat, option)
            self.moves += 1

    def _compare(self, seat, listed):
        own = self.table.option_ids(seat)
        if set(own) != set(listed):
            raise OutOfStepError(
                f"for {seat} it lacks {sorted(set(listed) - set(own))} and adds "
                f"{sorted(set(own) - set(listed))}, and it asks {', '.join(self.table.to_act)}"
            )


def main():
    follower = Follower()
    for line in sys.stdin:
        verb, *arguments = json.loads(line)
        try:
            answer = {"value": getattr(follower, verb)(*arguments)}
        except (OutOfStepError, BadInputError) as error:
            answer = {"error": f"after {follower.moves} moves: {error}"}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
