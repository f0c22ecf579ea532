"""A game that has been played, with a still of every moment, so that any can be shown at once."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from engine.core.contract import DEFER, PASS, Seat, is_order
from engine.core.events import Checkpoint, Heading
from engine.record import Record
from engine.rematch import retried
from engine.review import chances_in, played_at
from engine.scenarios import HUMAN, USUAL_BOT
from engine.shared_table import SharedTable, Snapshot
from engine.study import Study
from engine.table import Table


@dataclass(frozen=True, slots=True)
class Point:
    """The game after one more move."""

    snapshot: Snapshot
    mover: Seat | None
    is_secret_pass: bool
    begins_turn: bool
    begins_round: bool


class Replay(SharedTable):
    def __init__(self, record: Record) -> None:
        """`points[n]` is the game after n moves. The table itself is at the last of them."""
        unplayed = replace(record, position=None, included=0, journal=(), muted={}, always_use={})
        super().__init__(replace(unplayed, resigned=(), stand_in=""))
        history = self._history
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

    def chances(self, moves: int, eyes: Iterable[Seat], of: Iterable[Seat]) -> list[float]:
        """That each of these seats wins, from what the `eyes` knew at that point."""
        state = self.points[moves].snapshot.moment.state
        return chances_in(self._record, self.game, state, eyes, of)

    def study_at(self, moves: int, seats: Collection[Seat]) -> Study | None:
        """Of the choice that one of these seats made next, or has yet to make."""
        following = self._history.journal[moves : moves + 1]
        if following and following[0][0] not in seats:
            return None
        table = self.follower(self.points[moves].snapshot, self.holders)
        if not following:
            return next((table.study(seat) for seat in table.to_act if seat in seats), None)
        seat, option = following[0]
        options = table.option_ids(seat)
        if option not in options or len(options) < 2:
            return None
        return replace(table.study(seat), played=played_at(self.record(), moves))

    def played_from(self, moves: int, seats: Collection[Seat]) -> Table:
        """A new game from that point. With seats, whoever looked through them now holds them."""
        table = retried(self, moves)
        if not seats or tuple(seats) in table.people:
            return table
        bots = {seat: USUAL_BOT if each == HUMAN else each for seat, each in table.holders.items()}
        holders = bots | dict.fromkeys(seats, HUMAN)
        return Table(replace(table.record(), holders=holders, people=(tuple(seats),)))
