"""One turn of the log, while its lines are made into items."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from engine.core.contract import Seat
from engine.core.deeds import Deed
from engine.core.events import Line, Weight
from engine.core.words import listed
from engine.table import Table
from tui.play.log_turns import Turn
from tui.play.news.items import Item, Rank
from tui.play.news.lines import AIR_FORCE, is_upheaval, places_of, same_piece
from tui.play.news.words import Words

_DECISIVE = (Deed.DEFEAT, Deed.TIE, Deed.CONQUER, Deed.ELIMINATE)
_DATED = (Deed.PICK, Deed.TRACK, Deed.GAIN_TROOPS, Deed.LOSE_TROOPS)  # These make way once seen.


class TurnReader:
    """Each line goes into one item at most."""

    def __init__(
        self,
        table: Table,
        seats: Collection[Seat],
        turn: Turn,
        view: Any,
        whole: Sequence[Line],
        new_since: int,
    ) -> None:
        """`whole` is all the news, since a later turn may undo what this one did."""
        self._new_since = new_since
        self._returns = [line for line in whole if line.returned]
        self._last_shifts = {line.track: line.number for line in whole if line.track}
        self._arrivals = [line for line in whole if line.kind is Deed.PLACE and line.piece]
        self.departures = [line for line in whole if line.kind in (Deed.LOSE_PIECE, Deed.LIFT)]
        self._decided = table.last_decided(seats) if seats else table.log_position
        self.game, self.seats, self.view = table.game, seats, view
        self.movers, self.words = turn.seats, Words(table.game, seats)
        self.side = table.game.side_of(seats)
        self.lines = [line for line in turn.lines if line.weight is not Weight.ROUTINE]
        self.told: set[int] = set()
        self.is_own = not set(turn.seats).isdisjoint(seats)
        self.began = table.turn_began
        self.effects = _effects(self.lines)
        self.answers = {  # The card behind each line of another's reaction in the viewer's turn.
            line: action
            for action, effects in self.effects.items()
            if self.is_own and action.kind is Deed.USE and action.seat not in seats
            for line in (action, *effects)
        }

    def untold(self, *kinds: Deed) -> list[Line]:
        left = (line for line in self.lines if line.number not in self.told)
        return [line for line in left if not kinds or line.kind in kinds]

    def item(
        self,
        rank: Rank,
        lines: Sequence[Line],
        text: str = "",
        short: str = "",
        *,
        lost: Sequence[Line] = (),
        card: str | None = None,
        gravity: int = 0,
    ) -> Item:
        """The first line gives the subject, and the lines' own words any that are not given."""
        self.told.update(line.number for line in lines)
        answers = any(line in self.answers and line.number >= self.began for line in lines)
        number = max(line.number for line in lines)
        mended = self._mended(lines)
        sways = any(
            line.kind in _DECISIVE
            or line.fallen
            or is_upheaval(line)
            or (rank is Rank.LOSS and line.troops)
            for line in lines
        )
        sequel = mended + (self._there_now(lost) if rank is Rank.LOSS else "")
        if any(map(self.is_outdated, lines)):
            sequel += " (marker moved since)"
        is_earlier = rank is Rank.LOSS and all(map(self.is_earlier, lost))
        when = "Before your last decision: " if is_earlier else ""
        return Item(
            rank,
            when + (text or self.words.said(lines)) + sequel,
            when + (short or self.words.briefly(lines[0])) + sequel,
            number,
            lines[0].seat,
            places_of(lines),
            places_of(lost),
            card or next((line.card for line in lines if line.card), None),
            gravity,
            answers,
            sways and number >= self._decided,
            bool(mended),
            number < self._decided if sways or any(it.kind in _DATED for it in lines) else None,
            tuple(line for line in lost if line.troops),
            is_earlier,
        )

    def is_earlier(self, loss: Line) -> bool:
        is_piece = loss.kind is Deed.LOSE_PIECE and loss.seat in self.side
        return is_piece and loss.number < self._new_since and loss not in self.answers

    def _mended(self, lines: Sequence[Line]) -> str:
        fallen = listed(line.fallen for line in lines if line.fallen)
        later = (line.returned for line in self._returns if line.number > lines[-1].number)
        if not (back := listed(name for name in later if name in fallen)):
            return ""
        return " (back since)" if back == fallen else f" ({back} back since)"

    def is_outdated(self, line: Line) -> bool:
        return bool(line.track) and line.number < self._last_shifts[line.track]

    def is_gone(self, arrival: Line) -> bool:
        return any(same_piece(arrival, it) for it in self.departures if it.number > arrival.number)

    def _there_now(self, lost: Sequence[Line]) -> str:
        """Of each space that has been entered since a piece was lost there."""
        words = ""
        for loss in lost:
            came = [
                it for it in self._arrivals if it.place == loss.place and it.number > loss.number
            ]
            if not came or loss.kind is not Deed.LOSE_PIECE or loss.piece == AIR_FORCE:
                continue
            holders = [it.seat for it in came if not self.is_gone(it)]
            names = listed(self.words.name(seat, short=True) for seat in holders)
            now = f"now held by {names}" if holders else "now empty"
            where = f" {self.words.where([loss])}" if len(lost) > 1 else ""
            words += f";{where} {'since retaken' if holders == [loss.seat] else now}"
        return words

    def card_lines(self, before: int) -> list[Line]:
        """The cards played or used so far, latest first."""
        lines = (each for each in reversed(self.lines) if each.number < before and each.card)
        actions = (each for each in lines if each.weight is Weight.ACTION)
        return [each for each in actions if each.kind in (Deed.PLAY, Deed.USE, Deed.PICK)]

    def is_basic(self, line: Line) -> bool:
        return self.words.kind(line.card) == "basic"


def _effects(lines: Iterable[Line]) -> dict[Line, list[Line]]:
    """What came of each action. Points that no card gave are left to the race."""
    found: dict[Line, list[Line]] = {}
    effects: list[Line] = []
    for line in lines:
        if line.weight is not Weight.EFFECT:
            found[line] = effects = []
        elif line.cause or (line.points <= 0 and not line.reason):
            effects.append(line)
    return found
