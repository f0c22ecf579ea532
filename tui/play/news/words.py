"""The phrases of the digest, in full and in short."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from engine.core.contract import Game, Seat
from engine.core.deeds import Deed
from engine.core.events import Line, Weight
from engine.core.words import listed, one, plural, signed
from tui.play.news.lines import AIR_FORCE, SETBACKS, grouped, is_upheaval, places_of, troops_of

_WORDED = (Deed.BATTLE, Deed.LAY, Deed.LIFT, Deed.LOSE_PIECE, *SETBACKS)  # Brief, with a verb.


class Words:
    def __init__(self, game: Game[Any, Any], seats: Collection[Seat]) -> None:
        self._game, self._seats = game, seats

    def name(self, seat: str | None, *, short: bool = False) -> str:
        if not seat:
            return ""
        return self._game.short_name(seat) if short else self._game.seat_names[seat]

    def title(self, card: str | None) -> str:
        return self._game.card(card).name if card else ""

    def kind(self, card: str | None) -> str:
        return self._game.card(card).kind if card else ""

    def said(self, lines: Iterable[Line], *, short: bool = False) -> str:
        parts, subject = [], None
        for line in lines:
            is_named = line.seat and line.seat != subject
            words = line.brief if short and line.brief and line.kind in _WORDED else line.text
            if line.kind is Deed.TENSION and line.tension and not line.seat:
                words = f"{line.brief}: tension {signed(line.tension)}"  # Its total may be old.
            parts.append(f"{self.name(line.seat, short=short)} {words}" if is_named else words)
            subject = line.seat
        return "; ".join(parts)

    def briefly(self, line: Line) -> str:
        if line.brief and not line.seat and (line.kind is Deed.TRACK or is_upheaval(line)):
            return line.brief
        if not (line.seat and line.brief):
            return self.said([line], short=True)
        name = self.name(line.seat, short=True)
        if line.kind is Deed.PLAY and line.card and line.weight is Weight.ACTION:
            return f"{name} plays {self.title(line.card)}"
        return f"{name}{'' if line.kind in _WORDED else ':'} {line.brief}"

    def _is_you(self, seat: str | None) -> bool:
        return tuple(self._seats) == (seat,)

    def does(self, seat: str | None, verb: str, *, short: bool = False) -> str:
        return f"You {verb}" if self._is_you(seat) else f"{self.name(seat, short=short)} {verb}s"

    def loses(self, seat: str | None, *, short: bool = False) -> str:
        return self.does(seat, "lose", short=short)

    def where(self, lines: Iterable[Line], *, in_sentence: bool = False) -> str:
        return listed(
            self._game.place_name(each, in_sentence=in_sentence) for each in places_of(lines)
        )

    def pieces(self, lines: Sequence[Line]) -> str:
        parts = []
        for some in grouped(lines, lambda line: line.piece):
            piece, where = some[0].piece or "piece", self.where(some, in_sentence=True)
            parts.append(f"{plural(piece) if len(some) > 1 else one(piece)} in {where}")
        return listed(parts)

    def toll(self, lines: Sequence[Line]) -> str:
        troops = troops_of(lines)
        return f"{self.loses(lines[0].seat)} {lines[0].fallen or troops}"

    def ground(self, lines: Sequence[Line]) -> str:
        """A space is lost with its army or navy, but not with an air force, nor by its namesake."""
        first, game = lines[0], self._game
        at_home = self.name(first.seat) in map(game.place_name, places_of(lines))
        if at_home and len(lines) == 1:
            whose = "your" if self._is_you(first.seat) else "its"
            return f"{whose} {first.piece} in {self.where(lines, in_sentence=True)}"
        flew = any(line.piece == AIR_FORCE for line in lines)
        return self.pieces(lines) if flew or at_home else self.where(lines)
