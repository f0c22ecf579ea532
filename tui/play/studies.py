"""What has been thought about one player's decisions. Hints, replay and the coach all ask here."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from engine.study import Advice, Study
from tui.play.workers import Cancellable, Task

_PAUSE_SECONDS = 0.6  # Whoever answers at once needs no worker.
_KEPT = 256  # The decisions of a long game.

Answered = Callable[[list[Advice] | None], object]
Start = Callable[[Task[Any], Callable[[Any], object]], Cancellable | None]


@dataclass
class _Wish:
    stop: Callable[[], None]


class Studies:
    def __init__(
        self,
        after: Callable[[float, Callable[[], object]], Cancellable],
        think: Callable[[Task[Any], Callable[[Any], object]], Cancellable],
        think_if_idle: Start,
        think_meanwhile: Start | None = None,
    ) -> None:
        """`think_if_idle` has a worker of its own, so that nothing else queues behind it.

        `think_meanwhile` is for a place where that worker may seldom be free.
        """
        self._think_meanwhile = think_meanwhile or think_if_idle
        self._after, self._think, self._think_if_idle = after, think, think_if_idle
        self._known: dict[Hashable, list[Advice]] = {}
        self._under_way: dict[Hashable, tuple[Cancellable, list[Answered]]] = {}

    def known(self, study: Study) -> list[Advice] | None:
        """A hint serves the coach too, if what was played is among its answers."""
        hint = self._known.get(replace(study, played=()).key)
        return hint if hint and study.played_among(hint) else self._known.get(study.key)

    def think(self, task: Task[Any], done: Callable[[Any], object]) -> Cancellable:
        """As a worker would, but no study is made twice. `done` is never called at once."""
        return self._start(task, done, self._think)

    def think_meanwhile(self, task: Task[Any], done: Callable[[Any], object]) -> Cancellable:
        """What will be wanted later. No bot waits for it, and `done` may never be called."""
        return self._start(task, done, self._think_meanwhile)

    def think_on(self, task: Task[Any], done: Callable[[Any], object]) -> Cancellable:
        """As `think`, but in the worker that has thought meanwhile, and remembers its searches."""
        return self._start(
            task, done, lambda *job: self._think_meanwhile(*job) or self._think(*job)
        )

    def has_begun(self, study: Study) -> bool:
        """The hint for its decision is being thought of."""
        return replace(study, played=()).key in self._under_way

    def _start(self, task: Task[Any], done: Callable[[Any], object], start: Start) -> Cancellable:
        if not isinstance(task, Study):
            return start(task, done) or _Wish(lambda: None)
        if advice := self.known(task):
            return self._after(0, partial(done, advice))
        if not (task.played and self.has_begun(task)) or task.key in self._under_way:
            return self._join(task, done, start)

        def after_the_hint(_: object) -> None:
            wish.stop = self._start(task, done, start).stop

        # Breaking the hint off would cost its work and a new worker, and it may do for this too.
        wish = self._join(replace(task, played=()), after_the_hint, start)
        return wish

    def think_ahead(self, study: Callable[[], Study]) -> Cancellable:
        """After a pause, in case somebody asks."""

        def begin() -> None:
            if not self.known(made := study()):
                wish.stop = self._join(made, lambda advice: None, self._think_if_idle).stop

        wish = _Wish(self._after(_PAUSE_SECONDS, begin).stop)
        return wish

    def _join(self, study: Study, done: Answered, start: Start) -> _Wish:
        """The thinking stops when nobody waits for it any more."""
        key = study.key
        if key not in self._under_way:
            if not (started := start(study, partial(self._thought, key))):
                return _Wish(lambda: None)
            self._under_way[key] = started, []
        job, waiting = self._under_way[key]
        waiting.append(done)

        def stop() -> None:
            if done in waiting:
                waiting.remove(done)
                if not waiting:
                    del self._under_way[key]
                    job.stop()

        return _Wish(stop)

    def _thought(self, key: Hashable, advice: list[Advice] | None) -> None:
        if advice:
            self._known[key] = advice
            if len(self._known) > _KEPT:
                del self._known[next(iter(self._known))]
        _, waiting = self._under_way.pop(key)
        told, waiting[:] = waiting[:], []
        for done in told:
            done(advice)
