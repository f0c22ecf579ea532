"""Look-ahead for any game: play each option out on a copy, to the end of the action in hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol

from engine.core.contract import DECLINING, Game, Option, Seat
from engine.core.machine import M, M_contra

FUSS = 0.01
"""What each choice costs, so that of two ways to one result the shorter wins."""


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

    def _after(self, state: M, seat: Seat, option: Option) -> M:
        self._left -= 1
        trial = state.copy()
        self.game.apply(trial, seat, option)
        return trial

    def _best(self, state: M, depth: int) -> float:
        """The worth of the best line from a state that this search is free to change."""
        guide = self.guide
        while state.asked:
            seat = next(iter(state.asked))
            options = guide.candidates(state, seat)
            if self._left <= 0 and options[0] in DECLINING:
                options = options[:1]
            if len(options) > 1 or guide.guess(state, seat, options[0]) is not None:
                return self._fork(state, seat, options, depth) - FUSS
            self.game.apply(state, seat, options[0])
        return guide.worth(state)

    def _fork(self, state: M, seat: Seat, options: Sequence[Option], depth: int) -> float:
        guide, worths, unfinished = self.guide, [], []
        for option in options:
            if (gain := guide.guess(state, seat, option)) is not None:
                worths.append(guide.worth(state) + gain)
            elif (trial := self._after(state, seat, option)).asked:
                unfinished.append(trial)
            else:
                worths.append(guide.worth(trial))
        if len(unfinished) > 1:
            unfinished.sort(key=guide.worth, reverse=True)
        for trial in unfinished[: self.widths[depth] if depth < len(self.widths) else 1]:
            worths.append(self._best(trial, depth + 1))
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
