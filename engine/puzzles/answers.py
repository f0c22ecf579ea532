"""An answer to a puzzle: when it is whole, and whether it comes to the same as a right one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from engine.core.contract import DECLINING, Asking, Prompt
from engine.puzzles.puzzle import Puzzle, Run
from engine.study import Advice, Study
from engine.table import Table

PAYING = Asking.MARK, Asking.PAY, Asking.SHARE
_SURE = 3  # With less effort, the reasons may call a clearly worse answer about equal.
AS_GOOD = 1 / 3  # Of the least that a known wrong answer loses.


class Answers:
    """It asks previews, so no hidden card has a say."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._seat = puzzle, puzzle.setting.seat
        self._table = table = Table(puzzle.setting.record())
        self._preview = cache(lambda run: table.preview(self._seat, run))
        self.best = self._foreseen(puzzle.right[0])

    @property
    def is_sound(self) -> bool:
        """Whether the decision is put, and the rules allow each of its stored answers."""
        runs = *self._puzzle.right, *self._puzzle.wrong
        is_put = not self._table.notices and self._table.to_act == (self._seat,)
        is_legal = all(run and not self._preview(run).refusal for run in runs)
        return is_put and is_legal and bool(self._puzzle.wrong)

    @property
    def card(self) -> str | None:
        """The one that the best answer ends by carrying out."""
        asked = self._asked_after(self.best[:-1])
        return asked.card if asked else None

    def study(self, run: Run = ()) -> Study:
        """The stored answers share one, which can be made while the player thinks."""
        is_stored = not run or self.is_right(run) or self.known_loss(run) is not None
        return replace(self._table.study(self._seat), played=run, effort=_SURE if is_stored else 1)

    def _asked_after(self, run: Run) -> Prompt | None:
        return self._preview(run).prompt if run else self._table.prompt(self._seat)

    def _foreseen(self, run: Run) -> Run:
        return next((run[:at] for at in range(len(run)) if not self._asked_after(run[:at])), run)

    def _gist(self, run: Run) -> Run:
        """Without the cards that it pays with."""
        asked = ((each, self._asked_after(run[:at])) for at, each in enumerate(self._foreseen(run)))
        return tuple(each for each, prompt in asked if prompt and prompt.asking not in PAYING)

    def is_whole(self, run: Run) -> bool:
        """A card with its payment and its first place. A wrong one ends no sooner than a right."""
        asked, following, gist = (
            self._asked_after(run[:-1]),
            self._asked_after(run),
            self._gist(run),
        )
        if not (asked and following) or self.is_right(run):
            return True
        if any(self._gist(each)[: len(gist)] == gist for each in self._puzzle.right):
            return False
        is_placed = asked.asking is Asking.PLACE and following.asking is not Asking.CARD
        has_declined = run[-1] in DECLINING and asked.asking not in PAYING
        return is_placed or has_declined or following.asking is Asking.REACT

    def is_right(self, run: Run) -> bool:
        return any(self._is_same(run, each) for each in self._puzzle.right)

    def _is_same(self, run: Run, other: Run) -> bool:
        """It begins with the other's choices in any order, or has them and ends alike."""
        gist, others = self._gist(run), self._gist(other)
        if sorted(gist[: len(others)]) == sorted(others):
            return True
        if not set(others) <= set(gist):
            return False
        following = self._asked_after(other)
        places = following.choices if following and following.asking is Asking.PLACE else ()
        ends = other, *((*other, each.id) for each in places)
        return any(self._preview(each).view == self._preview(run).view for each in ends)

    def known_loss(self, run: Run) -> float | None:
        """If it is one of the wrong answers that were weighed with the puzzle."""
        wrong = self._puzzle.wrong
        return next((wrong[each] for each in wrong if self._is_same(run, each)), None)

    def loss_of(self, own: Advice, advice: Sequence[Advice]) -> float:
        best = next((each for each in advice if self.is_right(each.run)), advice[0])
        return max(0.0, best.chance - own.chance)

    def is_as_good(self, run: Run, own: Advice, advice: Sequence[Advice]) -> bool:
        """For one that was not foreseen. A mere preparation would be rated by its best sequel."""
        is_judged = len(own.run) >= len(run) or any(each.card for each in own.choices)
        return is_judged and self.loss_of(own, advice) < AS_GOOD * min(self._puzzle.wrong.values())
