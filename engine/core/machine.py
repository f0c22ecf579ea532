"""The step machine: a state is plain data, with a stack of what is still to be resolved."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, ParamSpec, Self, TypeVar

from engine.core.contract import PASS, Game, Option, Preview, Prompt, Seat, View
from engine.core.errors import Refusal
from engine.core.events import Checkpoint, Event, Revealed, Unasked, tell_all
from engine.core.shuffle import SEED_BITS, shuffled

P = ParamSpec("P")
T = TypeVar("T")
M = TypeVar("M", bound="Machine")
M_contra = TypeVar("M_contra", bound="Machine", contravariant=True)


class Machine:
    """The part of a state that every game has."""

    __slots__ = ("asked", "events", "seed", "shuffles", "stack")

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.shuffles = 0
        self.stack: list[Step[Any]] = []
        self.asked: dict[Seat, tuple[Decision[Any], tuple[Option, ...]]] = {}
        self.events: list[Event] | None = None  # Set only while an option is being applied.

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.seed = self.seed
        twin.shuffles = self.shuffles
        twin.stack = self.stack[:]
        twin.asked = self.asked.copy()
        twin.events = None
        return twin

    def then(self, *steps: Step[Self]) -> None:
        """Resolve these next, in this order, ahead of whatever is already waiting."""
        self.stack += steps[::-1]

    def emit(self, kind: Callable[P, Event], *args: P.args, **kwargs: P.kwargs) -> None:
        """Report an event. It is not even built unless somebody is listening."""
        if self.events is not None:
            self.events.append(kind(*args, **kwargs))

    def checkpoint(self) -> None:
        if self.events is not None:
            self.events.append(Checkpoint(self.copy()))

    def shuffle(self, items: Sequence[T]) -> tuple[T, ...]:
        self.shuffles += 1
        self.emit(Revealed, None)
        return shuffled(items, self.seed, self.shuffles)

    def advance(self, events: list[Event] | None) -> None:
        """Run on to the next decision, or to the end of the game."""
        self.events = events
        stack, asked = self.stack, self.asked
        while stack and not asked:
            stack.pop().run(self)
        self.events = None


class Step(Generic[M_contra]):
    """Something still to be resolved. Steps are frozen values and hold no hidden fact."""

    __slots__ = ()

    secret: ClassVar[bool] = False
    """Whether what it does, or offers, depends on cards that not everyone can see."""
    ends_preview: ClassVar[bool] = False
    """Whether it begins a new part of the turn, which is no longer the result of a choice."""

    def run(self, state: M_contra) -> None:
        raise NotImplementedError


class PartOfTurn(Step[M_contra]):
    """A step that the order of play brings about, not a choice."""

    __slots__ = ()

    ends_preview = True


class Decision(Step[M_contra]):
    """A step that asks one seat to pick one option.

    With no option it is skipped. With one it is not asked, unless that would give a secret away.
    """

    __slots__ = ()

    reaction: ClassVar[bool] = False
    always_asked: ClassVar[bool] = False

    @property
    def seat(self) -> Seat:
        raise NotImplementedError

    def options(self, state: M_contra) -> tuple[Option, ...]:
        raise NotImplementedError

    def choose(self, state: M_contra, option: Option) -> None:
        raise NotImplementedError

    def prompt(self, state: M_contra, options: tuple[Option, ...]) -> Prompt:
        raise NotImplementedError

    def why_not(self, state: M_contra, option: Option) -> Refusal | None:
        """Explain an option that is not listed, if there is more to say than that."""
        return None

    def skip(self, state: M_contra) -> None:
        """What happens when there is nothing to choose."""

    def run(self, state: M_contra) -> None:
        options = self.options(state)
        if not options:
            self.skip(state)
        elif len(options) > 1 or self.secret or self.always_asked:
            state.asked[self.seat] = self, options
        else:
            state.emit(Unasked, self.seat, options[0])
            self.choose(state, options[0])


_NOTHING_LEFT: Option = "continue"
"""The one option of a decision that a redeal has left with no other."""


def subject(option: Option) -> str:
    """What an option acts on: `long_march` in `play long_march`."""
    return option.partition(" ")[2]


class MachineGame(Game[M, View]):
    """The part of the contract that follows from the step machine alone."""

    @abstractmethod
    def deal_anew(self, state: M, seats: Collection[Seat]) -> None:
        """Shuffle all that these seats cannot know. The result must not depend on where it lay."""

    def to_act(self, state: M) -> tuple[Seat, ...]:
        if len(state.asked) < 2:
            return tuple(state.asked)
        return tuple(seat for seat in self.seats if seat in state.asked)

    def is_reaction(self, state: M) -> bool:
        return any(decision.reaction for decision, _ in state.asked.values())

    def options(self, state: M, seat: Seat) -> tuple[Option, ...]:
        return state.asked[seat][1] if seat in state.asked else ()

    def apply(
        self, state: M, seat: Seat, option: Option, events: list[Event] | None = None
    ) -> None:
        state.events = events
        self.take(state, seat, option)
        state.advance(events)

    def take(self, state: M, seat: Seat, option: Option) -> None:
        """Carry out an option, and go no further. A game with free actions adds them here."""
        _answer(state, seat, option)

    def why_not(self, state: M, seat: Seat, option: Option) -> Refusal | None:
        if not state.asked:
            return Refusal("", "the game is over")
        if seat not in state.asked:
            return Refusal("", f"{self.seat_names[seat]} has no decision to make now")
        decision, options = state.asked[seat]
        if option in options:
            return None
        return decision.why_not(state, option) or Refusal("", "it does not answer this decision")

    def prompt(self, state: M, seat: Seat) -> Prompt:
        decision, options = state.asked[seat]
        return decision.prompt(state, options)

    def players(self, state: M) -> tuple[tuple[Seat, ...], ...]:
        return tuple((seat,) for seat in self.seats)

    def copy(self, state: M) -> M:
        return state.copy()

    def redeal(self, state: M, seats: Collection[Seat], rng: Random) -> M:
        twin = state.copy()
        twin.seed, twin.shuffles = rng.getrandbits(SEED_BITS), 0
        self.deal_anew(twin, seats)
        for seat, (decision, _) in state.asked.items():
            if seat not in seats:
                twin.asked[seat] = decision, decision.options(twin) or (_NOTHING_LEFT,)
        return twin

    def foresee(
        self, state: M, seat: Seat, run: Sequence[Option]
    ) -> tuple[M, bool, Refusal | None]:
        """The redealt state behind a preview, with its events, and if the seat is asked next."""
        trial = self.redeal(state, self.player_at(state, seat), Random(0))
        events: list[Event] = []
        trial.events = events
        foreseen, refusal = True, None
        for option in run:
            if not foreseen or (refusal := self.why_not(trial, seat, option)):
                return trial, False, refusal
            self.take(trial, seat, option)
            foreseen = _run_while_known(trial, seat, events)
        return trial, foreseen, refusal

    def unopposed(
        self, state: M, seat: Seat, moves: Iterable[tuple[Seat, Option]], until: Step[M] | None
    ) -> tuple[M, tuple[Option, ...]] | None:
        """The end of the action that these moves begin, with the seat's own options in it.

        It ends before `until`. None if another seat does more than pass, or the moves stop short.
        """
        trial, own = state.copy(), list[Option]()
        for mover, option in moves:
            if mover == seat:
                own.append(option)
            elif option != PASS:
                return None
            self.take(trial, mover, option)
            while trial.stack and not trial.asked:
                if trial.stack[-1].ends_preview or trial.stack[-1] == until:
                    break
                trial.stack.pop().run(trial)
            if not trial.asked:
                return trial, tuple(own)
        return None

    def preview(self, state: M, seat: Seat, run: Sequence[Option]) -> Preview[View]:
        trial, foreseen, refusal = self.foresee(state, seat, run)
        prompt = self.prompt(trial, seat) if foreseen else None
        # A spectator's account, since any card that was turned up is the redeal's invention.
        lines = tuple(tell_all(trial.events or (), ()))
        complete = not trial.asked and all(step.ends_preview for step in trial.stack[-1:])
        return Preview(lines, self.view(trial, ()), prompt, refusal, complete)


def _answer(state: Machine, seat: Seat, option: Option) -> None:
    decision, _ = state.asked.pop(seat)
    if option == _NOTHING_LEFT:
        decision.skip(state)
    else:
        decision.choose(state, option)


def _run_while_known(trial: Machine, seat: Seat, events: list[Event]) -> bool:
    """Run on with every reaction declined. Say whether that led to a decision of this seat."""
    while True:
        if trial.asked:
            asked = seat if seat in trial.asked else next(iter(trial.asked))
            if not trial.asked[asked][0].reaction:
                return asked == seat
            _answer(trial, asked, PASS)
        elif trial.stack and _is_foreseeable(trial.stack[-1], seat, events):
            trial.stack.pop().run(trial)
        else:
            return False


def _is_foreseeable(step: Step[Any], seat: Seat, events: list[Event]) -> bool:
    if step.ends_preview or not step.secret:
        return not step.ends_preview
    return isinstance(step, Decision) and step.seat == seat and Revealed(seat) not in events
