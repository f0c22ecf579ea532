"""A table that several screens follow, each at its own pace, and the `discreet` pause rule."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from engine.core.contract import Option, Result, Seat
from engine.core.events import Checkpoint, MightReact
from engine.history import History, Moment
from engine.orders import Orders
from engine.scenarios import HUMAN
from engine.stops import Run, Stop, runs
from engine.table import Table

__all__ = ["SharedTable", "Snapshot", "Stop"]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The table at one moment. It is cheap, since a history's lists only ever grow."""

    history: History
    moment: Moment
    asked: Counter[Seat]
    undo: tuple[tuple[Seat, Moment], ...]
    orders: Orders
    undos: int
    taken_back: bool
    aided: bool
    last_mover: Seat | None
    stop: Stop | None
    resigned: tuple[Seat, ...]
    stand_in: str
    # While a person is really asked for a reaction: his seats, and what all others are shown.
    asking: tuple[Seat, ...] = ()
    for_others: Snapshot | None = None


class SharedTable(Table):
    stop: Stop | None = None  # Only a follower is ever at one.
    _shown: Snapshot  # Only on a follower.
    _views: dict[tuple[Seat, ...], Any] | None = None  # Likewise.
    last_mover: Seat | None = None  # Reactions do not count, since a pass is a secret.
    _undecided: int | None = None  # Where a run began that a bot's reaction has interrupted.

    @classmethod
    def taking_over(cls, table: Table) -> SharedTable:
        """The same game, without playing its journal again. Nobody may move on `table` now."""
        shared = cls.__new__(cls)
        vars(shared).update(vars(table), _views=None)
        return shared

    @property
    def is_reaction(self) -> bool:
        return self.stop is not None or super().is_reaction

    @property
    def result(self) -> Result | None:
        return None if self.stop else super().result

    def choose(self, seat: Seat, *run: Option, answering: int | None = None) -> None:
        mover = self.last_mover if self.is_reaction else seat
        super().choose(seat, *run, answering=answering)
        self.last_mover = mover

    def _is_spared_idle_questions(self, seat: Seat) -> bool:
        return self.holders[seat] == HUMAN

    def muted_for_turn(self) -> list[tuple[Seat, str]]:
        turn = self._history.checkpoint
        return [which for which, given_in in self._orders.for_turn.items() if given_in is turn]

    def snapshot(self, stop: Stop | None = None) -> Snapshot:
        """The present, or the moment of a stop. To others a real question looks just like that."""
        history = self._history
        now = Snapshot(
            copy(history),
            history.moment(),
            self._asked.copy(),
            tuple(self._undo[-1:]),
            self._orders,
            self.undos,
            self.taken_back,
            self.aided,
            self.last_mover,
            None,
            self.resigned,
            self.stand_in,
        )
        shown = stop or self.real_stop
        if shown is None:
            return now
        stopped = replace(now, moment=self._moment_at(shown, now.moment), undo=(), stop=shown)
        if stop:
            return stopped
        return replace(now, asking=self.person_at(shown.seat), for_others=stopped)

    def _moment_at(self, stop: Stop, now: Moment) -> Moment:
        event = self._history.events[stop.number]
        assert isinstance(event, MightReact)
        return replace(
            now,
            state=event.state,
            moves=bisect_right(self._history.told_from, stop.number),
            events=stop.number + 1,
            checkpoint=self._turn_at(stop.number),
        )

    def _turn_at(self, number: int) -> Any:
        earlier = (self._history.events[each] for each in range(number, -1, -1))
        return next(event.state for event in earlier if isinstance(event, Checkpoint))

    def follower(self, snapshot: Snapshot, seats: Collection[Seat]) -> SharedTable:
        """A table to look at, which nobody moves on."""
        twin = copy(self)
        twin.show(snapshot, seats)
        return twin

    def show(self, snapshot: Snapshot, seats: Collection[Seat]) -> None:
        """As these seats may see it: only who is asked for a reaction sees past his stop."""
        self._shown, self._views = snapshot, {}
        if snapshot.for_others and not any(seat in snapshot.asking for seat in seats):
            snapshot = snapshot.for_others
        self._history = copy(snapshot.history)
        self._history.wind_back(snapshot.moment)
        self._asked, self._undo, self._orders = snapshot.asked, list(snapshot.undo), snapshot.orders
        self.undos, self.taken_back, self.stop = snapshot.undos, snapshot.taken_back, snapshot.stop
        self.last_mover, self.resigned = snapshot.last_mover, snapshot.resigned
        self.stand_in, self.aided = snapshot.stand_in, snapshot.aided

    def view(self, seats: Collection[Seat] = ()) -> Any:
        """A follower makes each once, since its moment stands still."""
        if self._views is None:
            return super().view(seats)
        if (eyes := tuple(seats)) not in self._views:
            self._views[eyes] = super().view(seats)
        return self._views[eyes]

    def show_to(self, seats: Collection[Seat]) -> None:
        """The same moment, for other eyes."""
        if self._shown.for_others:
            self.show(self._shown, seats)

    @property
    def real_stop(self) -> Stop | None:
        """The stop that others are shown while a person is really asked for a reaction.

        It stays the same through all the questions that one action brings him.
        """
        if self.stop or not self.is_reaction:
            return None
        found = runs(self._history, self.people, self.log_position)
        return found[-1].chances[0] if found and self._is_asked_in(found[-1]) else None

    def _is_asked_in(self, run: Run) -> bool:
        return run.is_open and self.is_reaction and self.to_act[0] in run.person

    def stops(self, since: int) -> list[Stop]:
        """Where people might have reacted since this log position, and were not asked.

        Call it after each move, with the log position of the call before.
        """
        if self._undecided is not None:
            since, self._undecided = min(since, self._undecided), None
        found = []
        for run in runs(self._history, self.people, since):
            chances = [chance for chance in run.chances if chance.number >= since]
            # A later answer was a standing order's, which took no time.
            was_asked = any(number <= since for number in run.answered_at)
            if was_asked or self._is_asked_in(run):
                continue
            if not any(map(self._could_be_asked, chances)):
                continue
            if run.is_open and self.is_reaction and self.holders[self.to_act[0]] != HUMAN:
                # A real question may yet follow, and a stop before it would betray the bot's card.
                self._undecided = chances[0].number
            else:
                found.append(chances[0])
        return found

    def _could_be_asked(self, chance: Stop) -> bool:
        event = self._history.events[chance.number]
        assert isinstance(event, MightReact)
        if event.state is None:  # Turns ago: only a `held` changed by hand reaches so far.
            return False
        turn = self._turn_for(event.seat, self._turn_at(chance.number))
        return not self._orders.spare_the_stop(event, turn)

    def _run_of(self, stop: Stop, history: History) -> Run:
        return next(run for run in runs(history, self.people, stop.number) if stop in run.chances)

    def is_still_due(self, stop: Stop) -> bool:
        """After new orders."""
        chances = self._run_of(stop, self._history).chances
        return any(map(self._could_be_asked, chances[chances.index(stop) :]))

    @property
    def is_answered_by_order(self) -> bool:
        """On a follower at a stop: whether the person's order uses a card. That is his secret."""
        return self.stop is not None and self._run_of(self.stop, self._shown.history).reacted

    def same_turn(self, first: int, second: int) -> bool:
        """Of two log positions."""
        return self._turn_at(first) is self._turn_at(second)
