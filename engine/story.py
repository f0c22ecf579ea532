"""The story of a game for one player: his chance by turn, the deal, and where it was decided."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from engine.core.contract import Game, Option, Seat
from engine.core.events import Checkpoint, Event, Revealed, tell_all
from engine.odds import Luck, Odds
from engine.replay import Replay
from engine.study import estimate_in_percent
from engine.turning_points import Turn, TurningPoint, turning_points

_OPEN, DECIDED = 0.45, 0.1  # The loser's chance.


@dataclass(slots=True)
class Measures:
    """The costly part of a story, by the moves made. A longer one for the same seats reuses it."""

    journal: tuple[tuple[Seat, Option], ...] = ()
    start: float | None = None
    chances: dict[int, float] = field(default_factory=dict)
    lucks: dict[int, Luck] = field(default_factory=dict)

    def kept_for(self, journal: Sequence[tuple[Seat, Option]]) -> Measures:
        """Without what was measured after a move that has been taken back."""
        pairs = enumerate(zip(self.journal, journal, strict=False))
        common = next((at for at, (old, new) in pairs if old != new), len(journal))
        chances = {moves: each for moves, each in self.chances.items() if moves <= common}
        lucks = {moves: each for moves, each in self.lucks.items() if moves <= common}
        return Measures(tuple(journal), self.start, chances, lucks)


@dataclass(frozen=True, slots=True)
class Story:
    side: str  # The name of those whose chances these are.
    round_noun: str
    start: float  # Before any card was seen.
    turns: tuple[Turn, ...]
    turning_points: tuple[TurningPoint, ...]
    verdict: str  # Where it was won or lost, and in whose turns. Empty without a winner.
    measures: Measures = field(default_factory=Measures, compare=False)

    @property
    def chances(self) -> tuple[float, ...]:
        """As each turn began, and last at the end."""
        return *(turn.before for turn in self.turns), self.turns[-1].after

    @property
    def deal(self) -> float:
        """What his opening hand and his draws did to the chance, beside average ones."""
        return self.turns[0].before - self.start + sum(turn.luck.change for turn in self.turns)

    def points(self, turn: int) -> int:
        """Its change, so that the percentages beside it add up."""
        return percent(self.turns[turn].after) - percent(self.turns[turn].before)

    def turn_at(self, move: int) -> int:
        """The one in which this move of the journal is made."""
        return bisect_right(self.turns, move, key=lambda turn: turn.move) - 1

    @property
    def periods(self) -> list[tuple[int, int]]:
        """The number of each round, with its first turn. A Prelude alone goes by its turns."""
        firsts = {self.period_of(turn): turn for turn in reversed(range(len(self.turns)))}
        return sorted(firsts.items())

    def period_of(self, turn: int) -> int:
        return self.turns[turn].round if self.turns[-1].round else turn + 1

    @property
    def period_noun(self) -> str:
        return self.round_noun if self.turns[-1].round else "turn"


def percent(chance: float) -> int:
    """Only a result is certain."""
    return round(100 * chance) if chance in (0, 1) else estimate_in_percent(chance)


class _Boundary(NamedTuple):
    number: int  # Its log position.
    move: int
    state: Any
    chance: float


def tell(
    replay: Replay,
    seats: Sequence[Seat],
    earlier: Measures | None = None,
    *,
    resigned: bool = False,
) -> Story:
    """With no seats it is a spectator's, who follows the first seat's chances."""
    game, result = replay.game, replay.result
    odds = replay.odds(seats, (seats or game.seats)[0])
    measures = (earlier or Measures()).kept_for(replay.journal)
    if measures.start is None:
        measures.start = odds.before_the_deal(replay.points[0].state)
    draws = dict(_draws(replay, odds, measures.lucks))
    boundaries = list(_boundaries(replay, odds, draws, measures.chances))
    last = replay.points[-1].state
    if result and replay.scenario.leads_to:  # The war's first turn is not played.
        boundaries = boundaries[:-1] or boundaries
    boundaries.append(_Boundary(replay.log_position, len(replay.journal), last, odds.at(last)))
    turns = tuple(
        Turn(
            start.move,
            game.round_of(start.state),
            game.progress(start.state),
            game.whose_turn(start.state),
            start.chance,
            end.chance,
            _luck_between(draws, start.number, end.number),
            tuple(tell_all(replay.events[start.number : end.number], odds.known, start.number)),
            game.view(end.state, odds.known),
        )
        for start, end in pairwise(boundaries)
    )
    won, is_decided = game.has_won(odds.team, result), bool(result and result.winner)
    return Story(
        game.name_of(odds.team),
        game.round_noun,
        measures.start,
        turns,
        turning_points(game, turns, game.side_of(odds.team)),
        _verdict(game, turns, seats, won=won) if seats and (is_decided or resigned) else "",
        measures,
    )


def _luck_between(draws: dict[int, Luck], start: int, end: int) -> Luck:
    """It names a search only if that was most of it."""
    lucks = [luck for at, luck in draws.items() if start <= at < end]
    greatest = max(lucks, key=lambda luck: abs(luck.change), default=Luck(0.0))
    return Luck(sum(luck.change for luck in lucks), greatest.search)


def _events(replay: Replay) -> Iterator[tuple[int, int, Event]]:
    """Each with how many moves led to it, and its log position."""
    ends = [0, *(point.snapshot.moment.events for point in replay.points)]
    for moves, (since, until) in enumerate(pairwise(ends)):
        for number in range(since, until):
            yield moves, number, replay.events[number]


def _draws(replay: Replay, odds: Odds, lucks: dict[int, Luck]) -> Iterator[tuple[int, Luck]]:
    """The luck of each move that showed him new cards, by the log position of the first."""
    points, counted = replay.points, 0
    for moves, number, event in _events(replay):
        if not (isinstance(event, Revealed) and event.seat in odds.known):
            continue
        seen = moves  # The last move that he knows of.
        while points[seen].is_secret_pass and points[seen].mover not in odds.known:
            seen -= 1
        if seen > counted:
            counted, (seat, option) = seen, replay.journal[seen - 1]
            if moves not in lucks:
                lucks[moves] = odds.luck(points[seen - 1].state, seat, option, points[moves].state)
            yield number, lucks[moves]


def _boundaries(
    replay: Replay, odds: Odds, draws: dict[int, Luck], chances: dict[int, float]
) -> Iterator[_Boundary]:
    for moves, number, event in _events(replay):
        if isinstance(event, Checkpoint):
            # Play has run on to a decision, perhaps past a draw of the new turn.
            point = replay.points[moves]
            drawn = _luck_between(draws, number, point.snapshot.moment.events).change
            if moves not in chances:
                chances[moves] = odds.at(point.state)
            chance = min(1, max(0, chances[moves] - drawn))
            yield _Boundary(number, moves, event.state, chance)


def _verdict(
    game: Game[Any, Any], turns: Sequence[Turn], seats: Sequence[Seat], *, won: bool
) -> str:
    """The stretch from the last turn at which the game was open to that which settled it."""
    losers = [1 - turn.before if won else turn.before for turn in turns]
    first = max(at for at, chance in enumerate(losers) if chance >= min(_OPEN, max(losers)))
    last = max([first, *(at for at, chance in enumerate(losers) if chance > DECIDED)])
    decisive = turns[first : last + 1]
    before, after = percent(decisive[0].before), percent(decisive[-1].after)
    if not won and after > 100 * DECIDED:
        return f"You resigned with a chance of {after}%."
    by_movers: defaultdict[tuple[Seat, ...], float] = defaultdict(float)
    for turn in decisive:
        by_movers[turn.movers] += turn.change if won else -turn.change
    movers = max(by_movers, key=by_movers.__getitem__)
    when = _rounds(game.round_noun, decisive[0].round, decisive[-1].round)
    told = f"The game was {'won' if won else 'lost'} {when}, from {before}% to {after}%"
    if not movers:
        return f"{told}."
    whose = "your own turns" if {*movers} <= {*seats} else f"the turns of {game.name_of(movers)}"
    return f"{told}, above all in {whose}."


def _rounds(noun: str, first: int, last: int) -> str:
    if not first:
        return f"by {noun} {last}" if last else "before the war"
    return f"in {noun} {first}" if first == last else f"in {noun}s {first} to {last}"
