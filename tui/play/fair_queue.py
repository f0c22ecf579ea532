"""A queue for workers, in which whoever has had the least of their time goes first."""

import threading
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")


class FairQueue(Generic[T]):
    """An owner is any object that can be weakly referred to. Equals are served in their order."""

    def __init__(self) -> None:
        self._waiting: list[tuple[T, object]] = []
        self._used: WeakKeyDictionary[object, float] = WeakKeyDictionary()  # Seconds.
        self._level = 0.0  # What the latest to be served had used.
        self._changed = threading.Condition()
        self._closed = False

    def __len__(self) -> int:
        return len(self._waiting)

    def put(self, job: T, owner: object) -> None:
        """Nobody saves up time by resting, or a newcomer would shut out all others."""
        with self._changed:
            self._used[owner] = max(self._level, self._used.get(owner, 0))
            self._waiting.append((job, owner))
            self._changed.notify()

    def get(self) -> tuple[T, object] | None:
        """Wait for a job, and give it with its owner. None, once the queue is closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            if self._closed:
                return None
            used = [self._used[owner] for _, owner in self._waiting]
            self._level = max(self._level, min(used))
            return self._waiting.pop(used.index(min(used)))

    def charge(self, owner: object, seconds: float) -> None:
        with self._changed:
            self._used[owner] += seconds

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
