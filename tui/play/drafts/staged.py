"""A card with its payment and its place, as one move.

The engine asks for these one at a time. Each question is a stage with a draft of its own. The
later ones come from previews, and the whole run is sent at the end.
"""

from collections.abc import Sequence

from engine.core.contract import DECLINING, DONE, Asking, Choice, Option, Prompt
from engine.core.errors import Refusal
from tui.play.drafts.base import DraftContext, MoveDraft
from tui.play.drafts.cards import CardDraft, HeldCards, MarkDraft
from tui.play.drafts.listing import Entry
from tui.play.drafts.placing import PlaceDraft, Rank, Target


class StagedDraft(MoveDraft):
    def __init__(self, context: DraftContext, prompt: Prompt, hand: HeldCards, rank: Rank) -> None:
        super().__init__(context, prompt)
        self.hand, self._rank = hand, rank
        self.stages = [self._stage_for(prompt, ())]
        self._foreseen: dict[tuple[Option, ...], PlaceDraft] = {}
        self._warned = False

    def _stage_for(self, prompt: Prompt, before: tuple[Option, ...]) -> CardDraft | PlaceDraft:
        if prompt.asking is Asking.PLACE:
            return PlaceDraft(self.context, prompt, before, self._rank)
        kind = MarkDraft if prompt.asking is Asking.MARK else CardDraft
        return kind(self.context, prompt, before, self.hand.cards)

    # Where the move stands

    @property
    def stage(self) -> CardDraft | PlaceDraft:
        return self.stages[-1]

    @property
    def prompt(self) -> Prompt:
        return self.stage.prompt

    @property
    def listing(self) -> CardDraft | None:
        """The stage whose entries are on screen: a place is picked with its card still in view.

        Once that card has been paid for, the payment is not what the place is about.
        """
        for stage in reversed(self.stages):
            if isinstance(stage, CardDraft) and stage.entries:
                return None if isinstance(stage, MarkDraft) and stage is not self.stage else stage
        return None

    @property
    def entries(self) -> list[Entry]:
        return self.stage.entries if isinstance(self.stage, CardDraft) else []

    @property
    def entry(self) -> Entry | None:
        return self.stage.entry if isinstance(self.stage, CardDraft) else None

    @property
    def marks(self) -> tuple[int, ...]:
        return self.stage.marks if isinstance(self.stage, MarkDraft) else ()

    @property
    def focus(self) -> Choice | None:
        """The choice that Enter would take."""
        stage = self.stage
        if isinstance(stage, PlaceDraft):
            return stage.aimed.choice if stage.aimed else self.declining
        return stage.entry.choice if stage.entry and not isinstance(stage, MarkDraft) else None

    def _follow_up(self, run: Sequence[Option]) -> Prompt | None:
        """The next question, if it belongs to the same move."""
        following = self.stage.preview(*run).prompt
        if following is None or run[-1] in DECLINING:
            return None
        if following.card != self.card_of(run[0]):
            return None
        if following.asking in (Asking.CARD, Asking.REACT):
            return None
        # Once a place has been picked the board changes, unless more is asked about that place.
        return following if self.prompt.asking is not Asking.PLACE or following.place else None

    @property
    def aiming(self) -> PlaceDraft | None:
        """The question about a place that is being asked, or that the selected card would ask."""
        if isinstance(self.stage, PlaceDraft):
            return self.stage
        if self.focus is None:
            return None
        following, run = self._follow_up([self.focus.id]), (*self.stage.before, self.focus.id)
        if following is None or following.asking is not Asking.PLACE:
            return None
        if run not in self._foreseen:
            self._foreseen[run] = PlaceDraft(self.context, following, run, self._rank)
        return self._foreseen[run]

    @property
    def targets(self) -> list[Target]:
        return aiming.targets if (aiming := self.aiming) else []

    def why_not_place(self, place: str) -> Refusal | None:
        return aiming.why_not_place(place) if (aiming := self.aiming) else None

    def why_dimmed(self) -> Refusal | None:
        return self.stage.why_dimmed() if isinstance(self.stage, CardDraft) else None

    # Changing it

    def select(self, index: int) -> None:
        """Select an entry of the list on screen, giving up any place that was being picked."""
        if (listing := self.listing) and listing.can_select(index):
            del self.stages[self.stages.index(listing) + 1 :]
            listing.select(index)

    def aim_at(self, target: Target) -> None:
        """That also drafts the selected card."""
        aiming = self.aiming
        assert aiming
        if aiming is not self.stage:
            self.stages.append(aiming)
        aiming.aim_at(target)

    @property
    def can_go_back(self) -> bool:
        return bool(self.doubt or self.marks or len(self.stages) > 1)

    def back(self) -> None:
        if self.doubt:
            self.drop_doubt()
        elif isinstance(self.stage, MarkDraft) and self.stage.marks:
            self.stage.marks = ()
        elif len(self.stages) > 1:
            self.stages.pop()
            self._warned = False

    def take(self, choice: Choice) -> None:
        self._answer([choice.id], choice.warning)

    def take_target(self, target: Target) -> None:
        self.aim_at(target)
        self.take(target.choice)

    def take_marked(self, run: Sequence[Option]) -> None:
        none_marked = self.declining if list(run) == [DONE] else None
        self._answer(run, none_marked.warning if none_marked else "")

    def _answer(self, run: Sequence[Option], warning: str) -> None:
        """One warning is enough for a move."""
        self.send_unless_doubtful(
            run, "" if self.stage.before and self._warned else warning, "do it"
        )

    def go_ahead(self) -> None:
        self._warned = True
        super().go_ahead()

    def send(self, run: Sequence[Option] | Refusal) -> None:
        """The run answers the present stage. It goes to the table only if no other follows."""
        if not isinstance(run, Refusal) and (following := self._follow_up(run)):
            self.stages.append(self._stage_for(following, (*self.stage.before, *run)))
        else:
            self.stage.send(run)
