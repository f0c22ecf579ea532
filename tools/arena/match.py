"""A match: each deal is played once with the first player on each side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from engine.maria.deals.offers import ACCEPT
from tools.arena import ArenaError
from tools.arena.games import BotGame, Side, has_prelude
from tools.arena.keeping import Row
from tools.arena.measure import Deal, Measure
from tools.arena.statistics import BOUND, interval, log_likelihood_ratio


@dataclass(frozen=True)
class Match(Measure):
    first: str
    second: str  # It holds every other side.
    prelude_only: bool = False  # If so, the second player takes over after the Prelude.
    sides: Sequence[str] = ()  # Those that the first player takes, if not all.

    def _game(self, seed: int) -> BotGame:
        return BotGame(self.scenario, self.options, (self.first, self.second), seed)

    def _sides(self, game: BotGame) -> list[Side]:
        named = {game.name_of(side): side for side in game.sides}
        if unknown := [name for name in self.sides if name not in named]:
            raise ArenaError(f"--as: there is no side {unknown[0]}; there are {', '.join(named)}")
        return [side for name, side in named.items() if name in (self.sides or named)]

    def seatings(self) -> int:
        if self.prelude_only and not has_prelude(self.scenario, self.options):
            raise ArenaError(f"--prelude-only: {self.title} has no Prelude")
        return len(self._sides(self._game(0)))

    def play(self, seed: int, seating: int) -> Row:
        game = self._game(seed)
        side = self._sides(game)[seating]
        seats = {seat: 0 if seat in side else 1 for seat in game.game.seats}
        game.play(dict.fromkeys(seats, 1) if self.prelude_only else seats, in_prelude=seats)
        return {
            "side": game.name_of(side),
            "won": game.has_won(side),
            "winner": game.winner,
            "moves": len(game.journal),
            "agreed": sum(option.startswith(f"{ACCEPT} ") for _, option in game.journal),
            "seconds": [round(each, 4) for each in game.seconds],
        }

    def summary(self, deals: Sequence[Deal]) -> str:
        games, (low, high) = [game for deal in deals for game in deal], interval(scores(deals))
        wins = sum(game["won"] for game in games)
        first, second = (fmean(game["seconds"][number] for game in games) for number in (0, 1))
        return (
            f"{wins} of {len(games)}, {wins / len(games):.1%} ({low:.1%} to {high:.1%}); "
            f"CPU a game {first:.2f} s against {second:.2f} s"
        )

    def report(self, deals: Sequence[Deal]) -> Iterator[str]:
        mode = ", in the Prelude only," if self.prelude_only else ""
        yield f"{self.title}: {self.first}{mode} against {self.second}"
        yield f"  won {self.summary(deals)}"
        for games in zip(*deals, strict=True):
            yield f"  as {games[0]['side']}: {sum(game['won'] for game in games)} of {len(games)}"
        wins = Counter(sum(game["won"] for game in deal) for deal in deals)
        spread = ", ".join(f"{won}: {wins[won]}" for won in range(len(deals[0]) + 1))
        yield f"  deals by games won: {spread}"
        agreed = [game.get("agreed", 0) for deal in deals for game in deal]
        if any(agreed):
            games = f"{sum(map(bool, agreed))} of {len(agreed)}"
            yield f"  games with an offer accepted: {games}, with {sum(agreed)} in all"


def scores(deals: Sequence[Deal]) -> list[float]:
    return [fmean(game["won"] for game in deal) for deal in deals]


@dataclass(frozen=True)
class SequentialTest:
    """Whether the first player's share of wins is `low` or `high`."""

    low: float
    high: float

    def is_decided(self, deals: Sequence[Deal]) -> bool:
        return abs(log_likelihood_ratio(scores(deals), self.low, self.high)) >= BOUND

    def summary(self, deals: Sequence[Deal]) -> str:
        ratio = log_likelihood_ratio(scores(deals), self.low, self.high)
        verdict = "passed" if ratio >= BOUND else "failed" if ratio <= -BOUND else "undecided"
        return f"SPRT {self.low:.0%} or {self.high:.0%}: {verdict}, {ratio:+.2f} of ±{BOUND:.2f}"
