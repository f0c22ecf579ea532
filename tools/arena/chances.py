"""Calibration: how often a side won, by the tenth of the scale in which its chance was put."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.core.shuffle import derived_seed
from engine.scenarios import RANDOM
from tools.arena import ArenaError
from tools.arena.games import BotGame, has_prelude
from tools.arena.keeping import Row
from tools.arena.measure import Deal, Measure, margin
from tools.arena.statistics import Estimate, grouped_mean


@dataclass(frozen=True)
class Chances(Measure):
    """One player holds every seat, since a chance knows nothing of who plays."""

    player: str
    random_prelude: bool = False  # If so, only the chances after it are counted.

    def _game(self, seed: int) -> BotGame:
        return BotGame(self.scenario, self.options, (self.player, RANDOM), seed)

    def seatings(self) -> int:
        self._game(0)
        if self.random_prelude and not has_prelude(self.scenario, self.options):
            raise ArenaError(f"--random-prelude: {self.title} has no Prelude")
        return 1

    def play(self, seed: int, seating: int) -> Row:
        """Each side is told its chance at the first decision of every turn."""
        game, rng = self._game(seed), Random(derived_seed(seed, "chances"))
        analyst, seats = game.scenario.load_analyst(), game.game.seats
        in_prelude = dict.fromkeys(seats, 1) if self.random_prelude else None
        told, turn = [], None
        for deciding in game.decisions(dict.fromkeys(seats, 0), in_prelude):
            before, turn = turn, game.game.progress(game.state)
            if turn == before or (self.random_prelude and game.in_prelude):
                continue
            for side in game.sides:
                seat = deciding if deciding in side else side[0]
                chance = analyst.chance(game.game, game.known_to(seat, rng), seat)
                told.append((side, round(chance, 4), game.in_prelude))
        return {
            "winner": next(game.name_of(side) for side in game.sides if game.has_won(side)),
            "chances": [(chance, game.has_won(side), early) for side, chance, early in told],
        }

    def summary(self, deals: Sequence[Deal]) -> str:
        worst = max(tenths(_told(deals)), key=lambda tenth: abs(tenth.gap.mean))
        return f"{len(deals)} games; furthest off: {worst.name}, {_gap(worst)} points"

    def report(self, deals: Sequence[Deal]) -> Iterator[str]:
        mode = ", after a random Prelude" if self.random_prelude else ""
        yield f"{self.title}: chances among {self.player}{mode}"
        yield f"  {self.summary(deals)}"
        winners = Counter(game["winner"] for (game,) in deals)
        yield f"  wins: {', '.join(f'{side} {wins}' for side, wins in sorted(winners.items()))}"
        yield from _table("Chance", tenths(_told(deals)))
        if early := tenths(_told(deals, only_prelude=True)):
            yield from _table("In the Prelude", early)


class Tenth(NamedTuple):
    number: int  # From 0 to 9.
    moments: int
    games: int
    said: float
    gap: Estimate  # What happened, less what was said.

    @property
    def name(self) -> str:
        return f"{10 * self.number}% to {10 * self.number + 10}%"


def tenths(games: Sequence[Sequence[tuple[float, bool]]]) -> list[Tenth]:
    """Those into which any chance falls. Each game is a list of chances with their outcomes."""
    found = []
    for number in range(10):
        within = ([each for each in game if min(9, int(10 * each[0])) == number] for game in games)
        if groups := [group for group in within if group]:
            said = [chance for group in groups for chance, _ in group]
            gap = grouped_mean([[won - chance for chance, won in group] for group in groups])
            found.append(Tenth(number, len(said), len(groups), fmean(said), gap))
    return found


def _told(deals: Sequence[Deal], *, only_prelude: bool = False) -> list[list[tuple[float, bool]]]:
    return [
        [(chance, won) for chance, won, early in game["chances"] if early or not only_prelude]
        for (game,) in deals
    ]


def _gap(tenth: Tenth) -> str:
    return f"{100 * tenth.gap.mean:+.1f} {margin(tenth.gap)}"


def _table(heading: str, rows: Sequence[Tenth]) -> Iterator[str]:
    yield f"\n  {heading:14} {'Moments':>8} {'Games':>6} {'Said':>6} {'Won':>6}  Points off"
    for each in rows:
        counts, won = f"{each.moments:8,} {each.games:6,}", each.said + each.gap.mean
        yield f"  {each.name:14} {counts} {each.said:6.1%} {abs(won):6.1%}  {_gap(each)}"
