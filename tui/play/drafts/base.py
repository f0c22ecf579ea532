"""What every draft has. Until a draft is sent, nothing has reached the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from engine.core.contract import DECLINING, Asking, Choice, Option, Preview, Prompt, Seat
from engine.core.errors import Refusal
from engine.table import Table
from tui.play.geometry import Place


def verb_of(choice: Choice) -> str:
    return choice.id.partition(" ")[0]


@dataclass
class DraftContext:
    """One decision of one seat, and where its drafts report to."""

    table: Table
    seat: Seat
    view: Any
    places: Mapping[str, Place]
    choose: Callable[[Sequence[Option], int, str | None], object]  # As `Session.choose`.
    refuse: Callable[[Refusal], object]
    new_question: Callable[[], object] = lambda: None
    confirms: bool = False  # What is probably a slip is asked about first.
    previews: dict[tuple[Option, ...], Preview[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.number = self.table.decision_number(self.seat)


@dataclass(frozen=True, slots=True)
class Doubt:
    warning: str
    deed: str  # It fits into "... anyway?"
    go_ahead: Callable[[], object]


class MoveDraft:
    def __init__(
        self, context: DraftContext, prompt: Prompt, before: tuple[Option, ...] = ()
    ) -> None:
        """`before` is the run, not yet sent, after which this prompt would be asked."""
        self.context, self._prompt, self.before = context, prompt, before
        self.seat, self.view = context.seat, context.view
        self.doubt: Doubt | None = None

    @property
    def prompt(self) -> Prompt:
        return self._prompt

    @property
    def power(self) -> str:
        """Whose pieces or cards it is about."""
        return self.prompt.owner or self.seat

    @property
    def declining(self) -> Choice | None:
        return next((each for each in self.prompt.choices if each.id in DECLINING), None)

    def offers(self, option: Option) -> bool:
        return any(choice.id == option for choice in self.prompt.choices)

    def card_of(self, option: Option) -> str | None:
        """The card that is being carried out once the option is taken."""
        if self.prompt.asking not in (Asking.CARD, Asking.REACT):
            return self.prompt.card
        cards = (choice.card for choice in self.prompt.choices if choice.id == option)
        return next(cards, self.prompt.card)

    # Looking ahead

    def preview(self, *options: Option) -> Preview[Any]:
        run, previews = (*self.before, *options), self.context.previews
        if run not in previews:
            previews[run] = self.context.table.preview(self.seat, run)
        return previews[run]

    def why_not(self, *options: Option) -> Refusal | None:
        first, *rest = *self.before, *options
        refusal = self.context.table.why_not(self.seat, first)
        return refusal or (self.preview(*options).refusal if rest else None)

    def refused(self, *options: Option) -> bool:
        """If the rules forbid the options, the player is told why."""
        if refusal := self.why_not(*options):
            self.context.refuse(refusal)
        return refusal is not None

    # Sending

    def send(self, run: Sequence[Option] | Refusal) -> None:
        if isinstance(run, Refusal):
            self.context.refuse(run)
        else:
            self.context.choose((*self.before, *run), self.context.number, self.card_of(run[0]))

    def send_if_allowed(self, *options: Option) -> None:
        self.send(self.why_not(*options) or options)

    def send_unless_doubtful(self, run: Sequence[Option], warning: str, deed: str) -> None:
        if warning and self.context.confirms:
            self.doubt = Doubt(warning, deed, partial(self.send, run))
            self.context.new_question()
        else:
            self.send(run)

    def go_ahead(self) -> None:
        assert self.doubt
        doubt, self.doubt = self.doubt, None
        doubt.go_ahead()

    def drop_doubt(self) -> None:
        self.doubt = None
