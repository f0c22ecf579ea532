"""The turns that changed a game most, whoever played them, told by what the log says happened."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

from engine.core.contract import Game, Seat
from engine.core.deeds import Deed, Harm
from engine.core.events import Line, Weight
from engine.core.words import capital, listed
from engine.odds import Luck
from engine.prelude.actions import ARMED
from engine.prelude.procedure import WAR_BY_TENSION

_MOST = 5
_LEAST_WEIGHT, _LEAST_SHARE = 0.03, 0.25  # The share is of the greatest one's weight.
_LEAST_CHANGE = 0.02
_HOME = 4  # The least `Game.stake` of one. Its fall counts, even if the chance had foreseen it.
_HOME_WEIGHT = 0.4
_CLAUSES = 2
_QUIET = 0.4  # The drama of a turn in which nothing below happened.
_DRAMA = {
    Deed.RESULT: 1.6,
    Deed.ALLIANCE: 1.5,
    Deed.LOSE_PIECE: 1.4,
    Deed.CONQUER: 1.4,
    Deed.DEFEAT: 1.1,
    Deed.GAIN_MARKERS: 1.2,
    Deed.LOSE_MARKERS: 1.1,
    Deed.LOSE_TROOPS: 1.0,
    Deed.ELIMINATE: 1.0,
    Deed.LOSE_POINTS: 0.8,
    Deed.LOSE_CARDS: 0.7,
}
_A_TROOP = 0.1
_CARDS = (Deed.PLAY, Deed.LAY, Deed.USE, Deed.PICK)


@dataclass(frozen=True, slots=True)
class Turn:
    """As some seats saw it. The chances are theirs."""

    move: int  # How many moves of the journal came before it.
    round: int
    title: str
    movers: tuple[Seat, ...]
    before: float
    after: float
    luck: Luck  # The part of the change that came with their own new cards.
    lines: tuple[Line, ...]
    view: Any  # At its end.

    @property
    def change(self) -> float:
        return self.after - self.before


@dataclass(frozen=True, slots=True)
class TurningPoint:
    turn: int
    text: str
    brief: str


class _Clause(NamedTuple):
    drama: float
    stake: int
    text: str
    brief: str


def turning_points(
    game: Game[Any, Any], turns: Sequence[Turn], side: Sequence[Seat]
) -> tuple[TurningPoint, ...]:
    """In the order of play. `side` has the subjects whose losses lower the chances."""
    weighed = []
    for number, turn in enumerate(turns):
        clauses = sorted(_blows(game, turn, side), key=lambda each: (-each.stake, -each.drama))
        clauses = _with_the_outbreak(game, turn, clauses or _deeds(game, turn))
        clauses = [*_luck(game, turn, side), *clauses][:_CLAUSES]
        if clauses:
            text = "; ".join(each.text for each in clauses)
            point = TurningPoint(number, capital(text), capital(clauses[0].brief))
            weighed.append((_weight(turn, clauses[0]), point))
    # A last turn that leaps to a result must not dwarf all the others.
    least = max([_LEAST_WEIGHT, *(_LEAST_SHARE * min(0.4, weight) for weight, _ in weighed)])
    greatest: dict[str, TurningPoint] = {}
    for weight, point in sorted(weighed, key=lambda each: -each[0]):
        if weight >= least and len(greatest) < _MOST:
            greatest.setdefault(point.brief, point)
    return tuple(sorted(greatest.values(), key=lambda point: point.turn))


def _weight(turn: Turn, lead: _Clause) -> float:
    """A point of chance counts for more in a game that leans, but little once it is decided."""
    middle = (turn.before + turn.after) / 2
    spread = sqrt(middle * (1 - middle))
    swing = abs(turn.change) / max(spread, 0.25)
    if lead.stake >= _HOME:
        return swing * lead.drama + _HOME_WEIGHT * spread
    return swing * lead.drama if abs(turn.change) >= _LEAST_CHANGE else 0.0


def _blows(game: Game[Any, Any], turn: Turn, side: Sequence[Seat]) -> Iterator[_Clause]:
    """Losses and conquests, but none that fell on the side which the turn helped."""
    alike: dict[object, list[Line]] = {}
    for line in turn.lines:
        if line.kind in _DRAMA and line.weight is not Weight.ROUTINE:
            if line.kind is Deed.LOSE_CARDS and not turn.round:
                continue  # Before the war, the card that was played says more.
            is_own = line.seat in side
            hurts = is_own == (line.harms is Harm.SUBJECT)
            fits = line.harms is Harm.NOBODY or hurts == (turn.change < 0)
            if fits or _is_apart(game, line, side):
                alike.setdefault((line.seat, line.kind), []).append(line)
    for lines in alike.values():
        first = max(lines, key=lambda line: (_stake(game, turn, line), line.troops))
        stake = _stake(game, turn, first)
        text, brief = _said(game, first), _said(game, first, short=True)
        if first.kind is Deed.CONQUER and first.seat:
            places = listed(dict.fromkeys(game.place_name(it.place) for it in lines if it.place))
            text = brief = f"{game.seat_names[first.seat]} conquers {places}"
        elif first.kind is Deed.DEFEAT and first.place:
            text = brief = f"{brief} in battle at {game.place_name(first.place)}"
        elif first.by and first.by != first.seat:
            card = game.card(first.cause) if first.cause else None
            how = f" ({card.name})" if card and card.kind != "basic" else ""
            text += f" to {game.seat_names[first.by]}{how}"
            brief += f" to {game.short_name(first.by)}"
        yield _Clause(_DRAMA[first.kind] + _A_TROOP * first.troops, stake, text, brief)


def _is_apart(game: Game[Any, Any], line: Line, side: Sequence[Seat]) -> bool:
    """Among three players, a blow between the other two may help or hurt."""
    return len(game.sides) > 2 and line.seat not in side and line.against not in side


def _stake(game: Game[Any, Any], turn: Turn, line: Line) -> int:
    is_taken = line.kind is Deed.LOSE_PIECE and line.by not in (None, line.seat)
    if is_taken and line.place and line.seat in game.seats:
        return game.stake(turn.view, (line.seat,), line.place)
    return 0


def _luck(game: Game[Any, Any], turn: Turn, side: Sequence[Seat]) -> Iterator[_Clause]:
    """Their own draw, if it made most of the change."""
    if not turn.change or turn.luck.change / turn.change <= 0.5:
        return
    luck, cards = ("good luck", "strong") if turn.change > 0 else ("bad luck", "weak")
    draws = (line for line in turn.lines if line.kind is Deed.DRAW and line.seat in side)
    if turn.luck.search:
        text = f"{luck}: {game.card(turn.luck.search).name} turns up {cards} cards"
        yield _Clause(_QUIET, 0, text, text)
    elif line := next(draws, None):
        text, brief = _said(game, line), _said(game, line, short=True)
        yield _Clause(_QUIET, 0, f"{luck}: {text}", f"{luck}: {brief}")


def _with_the_outbreak(game: Game[Any, Any], turn: Turn, clauses: list[_Clause]) -> list[_Clause]:
    """The turn that ends a Prelude takes away the next player's, which the chance had counted."""
    if not (clauses and turn.movers and any(line.rule == WAR_BY_TENSION for line in turn.lines)):
        return clauses
    following = game.seats[(game.seats.index(turn.movers[0]) + 1) % len(game.seats)]
    before, lead = f"before {game.short_name(following)} plays again", clauses[0]
    brief = f"{lead.brief}; the war begins {before}"
    for line in turn.lines:
        if line.seat and line.card and (line.tension or 0) > 0:
            card = game.card(line.card).name
            brief = f"{game.short_name(line.seat)} starts the war with {card}, {before}"
    return [lead._replace(text=f"{lead.text}; the war begins {before}", brief=brief)]


def _deeds(game: Game[Any, Any], turn: Turn) -> list[_Clause]:
    """Of a quiet turn: its first card, with what came of it. Or else its first action."""
    acts = [line for line in turn.lines if line.seat and line.weight is Weight.ACTION]
    first = next((line for line in acts if line.kind in _CARDS), None) or next(iter(acts), None)
    if not (first and first.seat):
        return []
    own = (line for line in turn.lines if line.number > first.number and line.seat == first.seat)
    placed = [_plainly(line) for line in own if line.kind in (Deed.PLACE, Deed.LAY)][:_CLAUSES]
    card = game.card(first.card) if first.card else None
    deed = f"plays {card.name}" if card and first.kind is Deed.PLAY else _plainly(first)
    words = listed(placed if placed and card and card.kind == "basic" else [deed, *placed])
    names = game.seat_names[first.seat], game.short_name(first.seat)
    return [_Clause(_QUIET, 0, *(f"{name} {words}" for name in names))]


def _plainly(line: Line) -> str:
    """Where a Prelude's Armament came from is no news."""
    is_armed = (line.kind, line.rule, line.weight) == (ARMED.kind, ARMED.rule, Weight.ACTION)
    return line.brief if is_armed else line.text


def _said(game: Game[Any, Any], line: Line, *, short: bool = False) -> str:
    if not line.seat:
        return (short and line.brief) or line.text
    if not short:
        return f"{game.seat_names[line.seat]} {line.text}"
    has_verb = line.brief and line.harms is Harm.SUBJECT
    return f"{game.short_name(line.seat)} {line.brief if has_verb else line.text}"
