"""Whether the analysis is as exact as it says: each loss against that of a much longer run."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engine.bots.analysis import Run, Verdict
from engine.core.contract import Seat
from engine.core.shuffle import derived_seed
from tools.arena.games import BotGame
from tools.arena.keeping import Row
from tools.arena.measure import Deal, Measure, margin
from tools.arena.statistics import grouped_mean

LONGER = 10  # Times the effort.
_ROUNDING = 1e-9


class Sampled(NamedTuple):
    move: int  # Its place in the journal.
    seat: Seat
    kind: str
    state: Any


@dataclass(frozen=True)
class Errors(Measure):
    player: str  # Of the games from which decisions are sampled.
    effort: float = 1.0
    decisions: int = 4  # From each game.

    def seatings(self) -> int:
        BotGame(self.scenario, self.options, (self.player,), 0)
        return 1

    def play(self, seed: int, seating: int) -> Row:
        game = BotGame(self.scenario, self.options, (self.player,), seed)
        rules, rng, met = game.game, Random(derived_seed(seed, "errors")), []
        for seat in game.decisions(dict.fromkeys(rules.seats, 0)):
            if not rules.answers(game.state, seat):
                kind = type(game.state.asked[seat][0]).__name__
                met.append(Sampled(len(game.journal), seat, kind, rules.copy(game.state)))
        sample = _sample(met, self.decisions, rng)
        return {"decisions": [self._checked(game, each, rng) for each in sample]}

    def _checked(self, game: BotGame, decision: Sampled, rng: Random) -> Row:
        """As the coach asks: the best few answers, and the one that was played."""
        rules, seat, analyst = game.game, decision.seat, game.scenario.load_analyst()

        def weigh(effort: float, played: Run = ()) -> list[Verdict]:
            known = rules.redeal(decision.state, rules.player_at(decision.state, seat), rng)
            return analyst.weigh(rules, known, seat, rng, effort, played)

        own = takewhile(lambda move: move[0] == seat, game.journal[decision.move :])
        played, began = tuple(option for _, option in own), time.process_time()
        verdicts = weigh(self.effort, played)
        return {
            "move": decision.move,
            "seat": seat,
            "kind": decision.kind,
            "seconds": round(time.process_time() - began, 4),
            "answers": compared(verdicts, partial(weigh, LONGER * self.effort)),
        }

    def summary(self, deals: Sequence[Deal]) -> str:
        return f"within their error: {_share(_answers(deals, slice(1, None)))}"

    def report(self, deals: Sequence[Deal]) -> Iterator[str]:
        decisions = [decision for (game,) in deals for decision in game["decisions"]]
        yield f"{self.title}: losses at effort {self.effort:g}, against {LONGER * self.effort:g}"
        seconds = fmean(each["seconds"] for each in decisions)
        yield f"  {len(decisions)} decisions of {self.player}, weighed in {seconds:.2f} CPU s each"
        yield f"  answers below the best, {self.summary(deals)}"
        for kind in sorted({each["kind"] for each in decisions}):
            yield f"    {kind}: {_share(_answers(deals, slice(1, None), kind))}"
        yield f"  the best answers, whose loss is given as 0: {_share(_answers(deals, slice(1)))}"
        answers = [answer for each in decisions for answer in each["answers"]]
        if unrated := sum(answer["long_loss"] is None for answer in answers):
            yield f"  left out, since the long run would not rate them: {unrated}"


def _sample(met: Sequence[Sampled], count: int, rng: Random) -> list[Sampled]:
    """A kind's share goes by the square root of how often it is met, so rare ones are seen too."""
    often = Counter(each.kind for each in met)
    return sorted(met, key=lambda each: rng.expovariate(often[each.kind] ** -0.5))[:count]


def compared(verdicts: Sequence[Verdict], long_run: Callable[[Run], list[Verdict]]) -> list[Row]:
    """The raw pairs. The long run is repeated only for an answer that it has not yet rated."""
    if len(verdicts) < 2:
        return []
    runs: list[list[Verdict]] = []
    pairs = []
    for verdict in reversed(verdicts):  # The worst is the least likely to be rated unasked.
        long = next((run for run in runs if any(each.run == verdict.run for each in run)), None)
        if long is None:
            runs.append(long := long_run(verdict.run))
        begun = [each for each in long if each.run == verdict.run[: len(each.run)]]
        again = max(begun, key=lambda each: len(each.run), default=None)
        pairs.append(
            {
                "run": verdict.run,
                "chance": verdict.chance,
                "loss": verdicts[0].chance - verdict.chance,
                "error": verdict.error,
                "deals": len(verdict.playouts),
                "long_loss": again and long[0].chance - again.chance,
                "long_error": again and again.error,
            }
        )
    return pairs[::-1]


def _answers(deals: Sequence[Deal], ranks: slice, kind: str | None = None) -> list[list[Row]]:
    """By decision."""
    return [
        [answer for answer in decision["answers"][ranks] if answer["long_loss"] is not None]
        for (game,) in deals
        for decision in game["decisions"]
        if kind in (None, decision["kind"])
    ]


def _share(decisions: Sequence[Sequence[Row]]) -> str:
    within = [
        [abs(each["loss"] - each["long_loss"]) <= each["error"] + _ROUNDING for each in answers]
        for answers in decisions
    ]
    if not any(within):
        return "none to compare"
    share, errors = grouped_mean(within), [each["error"] for group in decisions for each in group]
    return (
        f"{sum(map(sum, within))} of {len(errors)}, {share.mean:.1%} {margin(share)}; "
        f"mean stated error {100 * fmean(errors):.1f} points"
    )
