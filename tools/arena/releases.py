"""The link to a released commit, which follows each game in a long-lived child process."""

import atexit
import json
import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from engine.core.contract import Option, Seat
from tools.arena import ArenaError
from tools.arena.environments import Environment, environment
from tools.arena.players import Player

_CHILD = Path(__file__).with_name("release_child.py")


class Release:
    """Moves are sent only when it has to think, each with the options that were listed for it."""

    def __init__(self, name: str, home: Environment) -> None:
        self.name, self.stored_format = name, home.stored_format
        self._game, self._unsent = "", []
        self._child = subprocess.Popen(
            [home.python, "-P", "-s", _CHILD],
            env=os.environ | {"PYTHONPATH": str(home.source)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,  # Ctrl+C is for the arena. The child ends with its input.
        )

    def begin(self, scenario: str, options: Sequence[str], seed: int) -> None:
        self._game, self._unsent = f"{' '.join((scenario, *options))}, seed {seed}", []
        self._ask("new", scenario, options, seed)

    def follow(self, seat: Seat, option: Option, listed: Sequence[Option]) -> None:
        self._unsent.append((seat, option, listed))

    def think(self, player: Player, seat: Seat, listed: Sequence[Option]) -> tuple[Option, float]:
        """Its option, and the CPU seconds that it thought."""
        moves, self._unsent = self._unsent, []
        return self._ask("think", moves, seat, listed, player.name, player.effort or 1.0)

    def end(self, winner: str) -> None:
        self._ask("end", self._unsent, winner)

    def close(self) -> None:
        self._child.kill()
        self._child.communicate()

    def _ask(self, *request: object) -> Any:
        with suppress(BrokenPipeError):
            print(json.dumps(request), file=self._child.stdin, flush=True)
        if not (line := self._child.stdout.readline()):
            raise ArenaError(f"the process of {self.name} ended in {self._game}")
        answer = json.loads(line)
        if "error" in answer:
            raise ArenaError(f"{self.name} is out of step in {self._game}, {answer['error']}")
        return answer["value"]


@cache
def release(commit: str) -> Release:
    """One for each worker."""
    link = Release(commit, environment(commit))
    atexit.register(link.close)
    return link
