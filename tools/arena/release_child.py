"""Runs in a release's own environment, and keeps that release's `Table` in step with the arena.

It reads one request a line and writes one answer a line, in JSON. It imports nothing from `tools`.
"""

import json
import sys
import time
from dataclasses import replace

from engine.core.errors import BadInputError
from engine.table import Table


class OutOfStepError(Exception):
    pass


class Follower:
    def __init__(self):
        self.table, self.moves, self.loaded = None, 0, set()

    def new(self, scenario, options, seed):
        self.table, self.moves = (
            Table.new(scenario, {"all": "random"}, options=options, seed=seed),
            0,
        )

    def think(self, moves, seat, listed, level, effort):
        self._follow(moves)
        self._compare(seat, listed)
        task = replace(self.table.bot_task(seat, level), effort=effort)
        if (loading := (task.scenario, self.table.options, level)) not in self.loaded:
            self.loaded.add(loading)
            replace(self.table.bot_task(seat, level), effort=0.01).think()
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
