"""A table that several screens follow, each at its own pace, and the `discreet` pause rule."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from engine.core.contract import PASS, Option, Result, Seat
from engine.core.events import Checkpoint, MightReact
from engine.history import History, Moment
from engine.orders import Orders
from engine.scenarios import HUMAN
from engine.table import Table


@dataclass(frozen=True, slots=True)
class Stop:
    """A person is stopped who might have held a reaction. It is in no journal."""

    seat: Seat
    happened: str
    number: int  # Of its event.


@dataclass(frozen=True, slots=True)
class Still:
    """The table at one moment. It is cheap, since a history's lists only ever grow."""

    history: History
    moment: Moment
    asked: Counter[Seat]
    undo: tuple[tuple[Seat, Moment], ...]
    orders: Orders
    undos: int
    taken_back: bool
    last_mover: Seat | None
    stop: Stop | None


class SharedTable(Table):
    stop: Stop | None = None  # Only a follower is ever at one.
    last_mover: Seat | None = None  # Reactions do not count, since a pass is a secret.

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

    def muted_for_turn(self) -> list[tuple[Seat, str | None]]:
        turn = self._history.checkpoint
        return [which for which, given_in in self._orders.for_turn.items() if given_in is turn]

    def still(self, stop: Stop | None = None) -> Still:
        """The present, or the moment of a stop. That looks to others just like a real question."""
        history = self._history
        moment, undo = history.moment(), tuple(self._undo[-1:])
        if stop:
            moment, undo = self._moment_at(stop, moment), ()
        asked = self._asked.copy()
        return Still(
            copy(history),
            moment,
            asked,
            undo,
            self._orders,
            self.undos,
            self.taken_back,
            self.last_mover,
            stop,
        )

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

    def follower(self, still: Still) -> SharedTable:
        """A table to look at, which nobody moves on."""
        twin = copy(self)
        twin.show(still)
        return twin

    def show(self, still: Still) -> None:
        self._history = copy(still.history)
        self._history.wind_back(still.moment)
        self._asked, self._undo, self._orders = still.asked, list(still.undo), still.orders
        self.undos, self.taken_back, self.stop = still.undos, still.taken_back, still.stop
        self.last_mover = still.last_mover

    def stops(self, since: int) -> list[Stop]:
        """Where people might have reacted since this log position, and were not asked.

        One stop does for a person's seats, and so does a real question that follows at once.
        """
        events, found = self._history.events, []
        person: tuple[Seat, ...] = ()  # Who comes next, with nothing happening in between.
        if self.is_reaction:
            person = self.person_at(self.to_act[0])
        for number in range(len(events) - 1, since - 1, -1):
            event = events[number]
            if not isinstance(event, MightReact):
                person = ()
            elif event.seat not in person and self._could_be_asked(event, number):
                found.append(Stop(event.seat, event.happened, number))
                person = self.person_at(event.seat)
        return found[::-1]

    def _could_be_asked(self, event: MightReact, number: int) -> bool:
        # Where that depends on his hand, being spared the stops would tell what he holds.
        secret = self.game.reacts_from_hand
        cards = () if secret else self.game.reaction_cards(event.state, event.seat)
        covered = self._orders and self._orders.cover(event.seat, cards, self._turn_at(number))
        return self.holders[event.seat] == HUMAN and not (covered or self._has_reacted(number))

    def _has_reacted(self, number: int) -> bool:
        """Whether a standing order used a card at this chance. That is no secret."""
        history = self._history
        move = bisect_right(history.told_from, number)
        return history.told_from[move : move + 1] == [number + 1] and (
            history.journal[move][1] != PASS
        )

    def same_turn(self, first: int, second: int) -> bool:
        """Of two log positions."""
        return self._turn_at(first) is self._turn_at(second)
