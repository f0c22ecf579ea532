"""A task that reports its CPU time. A worker imports this, so it imports nothing of ours."""

from dataclasses import dataclass
from time import process_time


@dataclass(frozen=True)
class Timed:
    task: object

    def think(self):
        began = process_time()
        return self.task.think(), process_time() - began
