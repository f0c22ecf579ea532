"""An answer to a puzzle: when it is whole, and whether it comes to the same as a right one."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from random import Random
from typing import Any

from engine.bots.analysis import VERDICTS, Verdict
from engine.core.contract import DECLINING, Asking, Choice, Game, Prompt
from engine.puzzles.puzzle import Puzzle, Run
from engine.puzzles.themes import module_for
from engine.study import Advice, Study
from engine.table import Table

PAYING = Asking.MARK, Asking.PAY, Asking.SHARE
AS_GOOD = 1 / 3  # Of the least that a known wrong answer loses.
_A_HAIR = 1e-6  # So that the stored next best stays the next best.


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
    def is_a_march(self) -> bool:
        """Whether it asks for the move of one piece."""
        asked = self._asked_after(())
        return asked is not None and asked.asking is Asking.PIECE

    @property
    def card(self) -> str | None:
        """The one that the best answer ends by carrying out."""
        asked = self._asked_after(self.best[:-1])
        return asked.card if asked else None

    @property
    def rule(self) -> Choice | None:
        """A move that no card offers, if the best answer or a stored rival begins with it."""
        own, asked = module_for(self._puzzle.setting.scenario), self._asked_after(())
        begun = {run[0] for run in (self.best, *self._puzzle.wrong)}
        needed = begun.intersection(own.OBSCURE)
        return next((each for each in asked.choices if each.id in needed), None) if asked else None

    def study(self, run: Run = ()) -> Study:
        """The stored answers share one, which can be made while the player thinks."""
        usual = replace(self._table.study(self._seat), played=run)
        is_stored = not run or self.is_right(run) or self.known_loss(run) is not None
        parts = {each.name: getattr(usual, each.name) for each in fields(usual)}
        return _RuledStudy(**parts, puzzle=self._puzzle, judges=not is_stored)

    def ruled(self, found: Sequence[Verdict], played: Run) -> list[Verdict]:
        """A search's verdicts, ranked as the puzzle knows them to be, with just one right answer.

        Only an unforeseen answer that was `played` keeps the loss that this search gave it.
        """
        own = max(
            (each for each in found if each.run == played[: len(each.run)]),
            key=lambda each: len(each.run),
            default=None,
        )
        right = [each for each in found if self.is_right(played if each is own else each.run)]
        best = own if own in right else next(iter(right), None)
        best = best or Verdict(self.best, found[0].chance, 0.0)
        least = min(self._puzzle.wrong.values())

        def loss(verdict: Verdict) -> float:
            if (known := self.known_loss(played if verdict is own else verdict.run)) is not None:
                return known
            seen = best.chance - verdict.chance
            return max(0.0, seen) if verdict is own else max(least + _A_HAIR, seen)

        losses = sorted(((loss(it), it) for it in found if it not in right), key=lambda it: it[0])
        told = [it for at, it in enumerate(losses, 1) if at < VERDICTS or it[1] is own]
        return [
            replace(verdict, chance=self._puzzle.chance - lost, error=AS_GOOD * least)
            for lost, verdict in ((0.0, best), *told)
        ]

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
        if self.is_a_march:
            return following.asking is Asking.PIECE
        is_placed = asked.asking is Asking.PLACE and following.asking is not Asking.CARD
        has_declined = run[-1] in DECLINING and asked.asking not in PAYING
        return is_placed or has_declined or following.asking is Asking.REACT

    def is_right(self, run: Run) -> bool:
        return any(self._is_same(run, each) for each in self._puzzle.right)

    def _is_same(self, run: Run, other: Run) -> bool:
        """It begins with the other's choices in any order, or has them and ends alike."""
        gist, others = self._gist(run), self._gist(other)
        if self.is_a_march and gist[1:] and others[1:]:  # Any route will do that ends alike.
            return bool(self._preview(run).view == self._preview(other).view)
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


@dataclass(frozen=True, slots=True)
class _RuledStudy(Study):
    """The search gives the reasons. The puzzle was weighed far longer, and gives the ranks."""

    puzzle: Puzzle = field(kw_only=True)
    judges: bool = field(kw_only=True)  # Whether the puzzle does not know what was played.

    @property
    def key(self) -> Hashable:
        return super(_RuledStudy, self).key, self.puzzle.id, self.judges

    def _weigh(self, game: Game[Any, Any]) -> list[Verdict]:
        analyst, rng = module_for(self.scenario).ANALYST, Random(self.seed)
        found = analyst.weigh(game, self.state, self.seat, rng, self.effort, self.played)
        return Answers(self.puzzle).ruled(found, self.played)
