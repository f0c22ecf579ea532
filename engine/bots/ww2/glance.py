"""A glance: each answer is played on a copy to the end of the action, and judged by the net."""

from collections.abc import Sequence
from operator import attrgetter
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from engine.bots.analysis import Run
from engine.bots.ww2.candidates import Breadth, Candidates
from engine.bots.ww2.clock import clock_of
from engine.bots.ww2.net import FUSS, Evaluation, Net
from engine.core.contract import DECLINING, Game, Option, Seat
from engine.core.machine import Step
from engine.core.piles import without
from engine.prelude.procedure import DISCARD_TOP
from engine.ww2.countries import BY_SEAT
from engine.ww2.effects.control import PickSide
from engine.ww2.effects.targeting import PickPiece, PickSpace
from engine.ww2.hand import Discard
from engine.ww2.pending import PickCountry
from engine.ww2.play_step import PlayStep
from engine.ww2.reallocation import Fetch, PickPile
from engine.ww2.state import State
from engine.ww2.total_war.costs import PayShown
from engine.ww2.total_war.steps import AfterDiscarding

Moves: TypeAlias = tuple[tuple[Seat, Option], ...]

_WITHIN_A_GESTURE = PickSpace, PickPiece, PickSide, PickCountry, PickPile, Fetch, Discard, PayShown


class Care(NamedTuple):
    """How hard a glance looks."""

    widths: tuple[int, ...]  # How many lines it follows at each fork after a gesture; later, one.
    nodes: int  # How many states it may judge after each gesture. A count, so that a seed repeats.
    digs: int  # How many of the cards that a dig could turn up it tries.
    breadth: Breadth = Breadth.USUAL


class Line(NamedTuple):
    """The best that the glance found after one gesture."""

    worth: float  # The log odds of winning.
    run: Run  # The gesture: a card with its payment and first place, or all the cards marked.
    moves: Moves  # All of the line, with what others are expected to choose.
    end: State | None  # None after a dig, which could turn up any card.


class _Fork(NamedTuple):
    """Where some moves have led. The action is over when there are no options."""

    state: State
    moves: Moves
    seat: Seat
    options: Sequence[Option]


class Glance:
    def __init__(
        self, game: Game[Any, Any], net: Net, state: State, seat: Seat, care: Care
    ) -> None:
        self._game, self._seat, self._care, self._country = game, seat, care, BY_SEAT[seat]
        self._start = start = state.copy()
        start.asked = {seat: state.asked[seat]}
        end = _end_of_the_action(state, seat)
        del start.stack[:end]
        self.evaluation = Evaluation(net, state, self._country, clock_of(state, state.stack[:end]))
        self._candidates = Candidates(start, self.evaluation, care.breadth, digs=care.digs > 0)
        self._limit = 0

    def candidates(self) -> Sequence[Option]:
        return self._candidates.at(self._start, self._seat)

    def partings(self) -> Sequence[Option]:
        return self._candidates.partings(self._start, self._start.asked[self._seat][1])

    def lines(self, options: Sequence[Option] = ()) -> list[Line]:
        """One for each gesture that begins with these options or the candidates, the best first."""
        found = self._gestures(self._start, (), (), options or self.candidates())
        return sorted(found, key=attrgetter("worth"), reverse=True)

    def line_of(self, played: Run) -> Line:
        """That of the gesture with which these options begin, as far as they go."""
        state, length = self._start, 1
        moves: Moves = ()
        while length < len(played) and played[length - 1] != DISCARD_TOP:
            fork = self._after(state, moves, self._seat, played[length - 1], played[: length - 1])
            if not self._goes_on(fork, played[:length]):
                break
            if played[length] not in self._game.options(fork.state, self._seat):
                break
            state, moves, length = fork.state, fork.moves, length + 1
        found = self._gestures(state, moves, played[: length - 1], played[length - 1 : length])
        return max(found, key=attrgetter("worth"))._replace(run=played[:length])

    def _gestures(
        self, state: State, moves: Moves, run: Run, options: Sequence[Option]
    ) -> list[Line]:
        found = []
        for option in options:
            if option == DISCARD_TOP:
                found.append(Line(self._dig(state), (option,), ((self._seat, option),), None))
                continue
            fork, longer = self._after(state, moves, self._seat, option, run), (*run, option)
            if self._goes_on(fork, longer):
                found += self._gestures(fork.state, fork.moves, longer, fork.options)
            else:
                self._limit = self.evaluation.nodes + self._care.nodes
                found.append(self._best(fork, 0)._replace(run=longer))
        return found

    def _goes_on(self, fork: _Fork, run: Run) -> bool:
        """Whether the next decision is part of the same gesture."""
        if not fork.options or fork.seat != self._seat:
            return False
        if run[-1] in DECLINING or run[-1].startswith("space "):
            return False
        decision = fork.state.asked[fork.seat][0]
        if isinstance(decision, PlayStep):
            return decision.reallocated
        return isinstance(decision, _WITHIN_A_GESTURE)

    def _after(
        self, state: State, moves: Moves, seat: Seat, option: Option, run: Run | None = None
    ) -> _Fork:
        """Take the option on a copy, and all that follows up to the next real choice.

        With the `run` that came before it, it stops at each step of that gesture.
        """
        trial = state.copy()
        while True:
            self._game.apply(trial, seat, option)
            moves += ((seat, option),)
            if not trial.asked:
                return _Fork(trial, moves, seat, ())
            seat = next(iter(trial.asked))
            options = self._candidates.at(trial, seat)
            if len(options) > 1 or (run is not None and seat == self._seat):
                return _Fork(trial, moves, seat, options)
            option = options[0]

    def _best(self, fork: _Fork, depth: int) -> Line:
        state, moves, seat, options = fork
        evaluation, widths = self.evaluation, self._care.widths
        if not options:
            chosen = sum(mover == self._seat and each not in DECLINING for mover, each in moves)
            return Line(evaluation.worth(state) - FUSS * chosen, (), moves, state)
        if evaluation.nodes >= self._limit and options[0] in DECLINING:
            options = options[:1]
        forks = [self._after(state, moves, seat, option) for option in options]
        lines = [self._best(each, depth) for each in forks if not each.options]
        unfinished = [each for each in forks if each.options]
        width = widths[depth] if depth < len(widths) else 1
        if len(unfinished) > width:
            unfinished.sort(key=lambda each: evaluation.worth(each.state), reverse=True)
        for each in unfinished[:width]:
            lines.append(self._best(each, depth + (len(options) > 1)))
            if evaluation.nodes >= self._limit:
                break
        return max(lines, key=attrgetter("worth"))

    def _dig(self, state: State) -> float:
        """P11: the mean, over the cards that could come up, of the best that it can then do."""
        evaluation, country, known = self.evaluation, self._country, self.evaluation.known
        top, *rest = state.prelude.decks[country]
        worths = []
        for card in rest[-max(1, self._care.digs) :] or [top]:
            trial = state.copy()
            if rest:
                trial.prelude.decks[country] = (top, card, *without(tuple(rest), card))
            evaluation.known = known._replace(top=card)
            self._game.apply(trial, self._seat, DISCARD_TOP)
            options = self._candidates.at(trial, self._seat) if trial.asked else ()
            self._limit = evaluation.nodes + self._care.nodes
            fork = _Fork(trial, ((self._seat, DISCARD_TOP),), self._seat, options)
            worths.append(self._best(fork, 0).worth)
        evaluation.known = known
        return fmean(worths)


def _end_of_the_action(state: State, seat: Seat) -> int:
    """How many steps of the stack lie beyond it, so that all lines end at one moment."""
    for index in reversed(range(len(state.stack))):
        if _begins_another(state.stack[index], seat):
            return index + 1
    return 0


def _begins_another(step: Step[Any], seat: Seat) -> bool:
    if isinstance(step, PlayStep):
        return step.seat != seat
    return step.ends_preview and not isinstance(step, AfterDiscarding)
