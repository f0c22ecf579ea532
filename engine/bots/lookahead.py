"""Look-ahead for any game: play each option out on a copy, to the end of the action in hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol

from engine.core.contract import DECLINING, Game, Option, Seat
from engine.core.machine import M, M_contra

FUSS = 0.01
"""What it costs not to decline, so that of two ways to one result the shorter wins."""


class Guide(Protocol[M_contra]):
    """What one seat knows about playing its game well."""

    def worth(self, state: M_contra) -> float:
        """How good the state is for the seat."""

    def candidates(self, state: M_contra, seat: Seat) -> Sequence[Option]:
        """The options that deserve a look, with any that declines first.

        For an opponent, only the one that is expected of him.
        """

    def guess(self, state: M_contra, seat: Seat, option: Option) -> float | None:
        """What an option gains, if it need not be played out, or cannot be without hidden cards."""


class _Line(NamedTuple, Generic[M]):
    """Where a run of choices has led. It is finished when there are no options."""

    state: M
    seat: Seat
    options: Sequence[Option]


@dataclass(slots=True)
class LookAhead(Generic[M]):
    game: Game[M, Any]
    guide: Guide[M]
    widths: tuple[int, ...]
    """How many unfinished lines are followed at each fork after the first. Later forks keep one."""
    effort: int
    """About how many choices may be tried for one decision. A count, so that a seed repeats."""
    _left: int = field(default=0, init=False)

    def gains(self, state: M, seat: Seat, options: Sequence[Option]) -> list[float]:
        """What each option would add to the guide's worth, if followed up as well as it can be."""
        state = _only_this_action(state)
        before, gains = self.guide.worth(state), []
        for option in options:
            gain = self.guide.guess(state, seat, option)
            if gain is None:
                self._left = self.effort // len(options)
                gain = self._best(self._after(state, seat, option), 0) - before
            gains.append(gain)
        return gains

    def _after(self, state: M, seat: Seat, option: Option) -> _Line[M]:
        """Take the option on a copy, and all that follows up to the next real choice."""
        guide, trial = self.guide, state.copy()
        self._left -= 1
        self.game.apply(trial, seat, option)
        while trial.asked:
            seat = next(iter(trial.asked))
            options = guide.candidates(trial, seat)
            if self._left <= 0 and options[0] in DECLINING:
                options = options[:1]
            if len(options) > 1 or guide.guess(trial, seat, options[0]) is not None:
                return _Line(trial, seat, options)
            self.game.apply(trial, seat, options[0])
        return _Line(trial, seat, ())

    def _best(self, line: _Line[M], depth: int) -> float:
        guide, (state, seat, options) = self.guide, line
        if not options:
            return guide.worth(state)
        worths, unfinished = [], []
        for option in options:
            fuss = 0 if option in DECLINING else FUSS
            if (gain := guide.guess(state, seat, option)) is not None:
                worths.append(guide.worth(state) + gain - fuss)
            elif (branch := self._after(state, seat, option)).options:
                unfinished.append((branch, fuss))
            else:
                worths.append(guide.worth(branch.state) - fuss)
        if len(unfinished) > 1:
            unfinished.sort(key=lambda pair: guide.worth(pair[0].state), reverse=True)
        for branch, fuss in unfinished[: self.widths[depth] if depth < len(self.widths) else 1]:
            worths.append(self._best(branch, depth + 1) - fuss)
            if self._left <= 0:
                break
        return max(worths)


def _only_this_action(state: M) -> M:
    """A copy that stops before the next part of the turn, so that all lines end at one moment."""
    trial = state.copy()
    for index in reversed(range(len(trial.stack))):
        if trial.stack[index].ends_preview:
            del trial.stack[: index + 1]
            break
    return trial
