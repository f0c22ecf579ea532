"""A game that has been played, with a still of every moment, so that any can be shown at once."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from engine.core.contract import DEFER, PASS, Seat, is_order
from engine.core.events import Checkpoint, Event, Heading
from engine.odds import Odds
from engine.prelude.procedure import DISCARD_TOP
from engine.record import Record
from engine.rematch import retried
from engine.scenarios import HUMAN, USUAL_BOT
from engine.shared_table import SharedTable, Snapshot
from engine.study import Study
from engine.table import Table

_LONGEST_GESTURE = 60


@dataclass(frozen=True, slots=True)
class Point:
    """The game after one more move."""

    snapshot: Snapshot
    mover: Seat | None
    is_secret_pass: bool
    begins_turn: bool
    begins_round: bool

    @property
    def state(self) -> Any:
        return self.snapshot.moment.state


class Replay(SharedTable):
    def __init__(self, record: Record) -> None:
        """`points[n]` is the game after n moves. The table itself is at the last of them."""
        unplayed = replace(record, position=None, included=0, journal=(), orders={})
        super().__init__(replace(unplayed, resigned=(), stand_in=""))
        history, self._was_resigned = self._history, bool(record.resigned)
        self.journal = history.journal
        self.events: list[Event] = history.events
        self.points = [Point(self.snapshot(), None, False, True, True)]
        for seat, option in record.journal:
            if self.why_not(seat, option):
                self.notices.append(
                    f"Only the first {len(history.journal)} of {len(record.journal)} moves still "
                    "play, since a rule has been corrected. The replay ends there."
                )
                break
            secret = (self.is_reaction and option in (PASS, DEFER)) or is_order(option)
            before = len(history.events)
            history.play(seat, option)
            kinds = set(map(type, history.events[before:]))
            self.points.append(
                Point(self.snapshot(), seat, secret, Checkpoint in kinds, Heading in kinds)
            )

    @property
    def is_over(self) -> bool:
        return self._was_resigned or self.result is not None

    def odds(self, eyes: Iterable[Seat], of: Seat) -> Odds:
        return Odds(self.game, self.scenario.load_analyst(), self.points[0].state, eyes, of)

    def chances(self, moves: int, eyes: Collection[Seat], of: Iterable[Seat]) -> list[float]:
        """That each of these seats wins, from what the `eyes` knew at that point."""
        return [self.odds(eyes, seat).at(self.points[moves].state) for seat in of]

    def in_a_row(self, moves: int) -> tuple[int, ...]:
        """The places of this move and its seat's next, until the turn ends or another is seen."""
        seat, places = self.journal[moves][0], []
        for place in range(moves, len(self.journal)):
            point = self.points[place + 1]
            if point.mover == seat and not is_order(self.journal[place][1]):
                places.append(place)
            elif not point.is_secret_pass:
                break
            if point.begins_turn or len(places) == _LONGEST_GESTURE:
                break
        return tuple(places)

    def study_at(self, moves: int, seats: Collection[Seat]) -> Study | None:
        """Of the choice that one of these seats made next, or has yet to make."""
        following = self.journal[moves : moves + 1]
        if following and following[0][0] not in seats:
            return None
        table = self.follower(self.points[moves].snapshot, self.holders)
        if not following:
            return next((table.study(seat) for seat in table.to_act if seat in seats), None)
        seat, option = following[0]
        options = table.option_ids(seat)
        if option not in options or len(options) < 2:
            return None
        later = takewhile(lambda place: not self._may_dig(place), self.in_a_row(moves)[1:])
        played = option, *(self.journal[place][1] for place in later)
        return replace(table.study(seat), played=played)

    def _may_dig(self, moves: int) -> bool:
        """No gesture goes on into that question, so a study need not wait for its answer."""
        return DISCARD_TOP in self.game.options(self.points[moves].state, self.journal[moves][0])

    def played_from(self, moves: int, seats: Collection[Seat]) -> Table:
        """A new game from that point. With seats, whoever looked through them now holds them."""
        table = retried(self, moves)
        if not seats or tuple(seats) in table.people:
            return table
        bots = {seat: USUAL_BOT if each == HUMAN else each for seat, each in table.holders.items()}
        holders = bots | dict.fromkeys(seats, HUMAN)
        return Table(replace(table.record(), holders=holders, people=(tuple(seats),)))
