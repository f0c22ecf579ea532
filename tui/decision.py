"""A person's way through one decision: selecting, marking, aiming, and stepping back.

The engine's run of small decisions is folded into one gesture. Until that is complete its options
are only a draft, whose later questions come from previews; nothing has reached the table.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from engine.core.contract import (
    DECLINING,
    DONE,
    Asking,
    Choice,
    Option,
    Preview,
    Prompt,
    Seat,
)
from engine.core.errors import Refusal
from engine.table import Table
from saves.keymap import LETTERS
from tui.decision_stage import DISCARDING, Entry, Stage, stage_for, verb_of
from tui.geometry import distance
from tui.widgets.presenter import Hand, Presenter, Target


class Decision:
    def __init__(
        self,
        table: Table,
        seat: Seat,
        presenter: Presenter[Any],
        hand: Hand,
        send: Callable[[Sequence[Option], int, str | None], object],
        *,
        confirms: bool = True,
    ) -> None:
        """With `confirms`, what is probably a slip is asked about first."""
        prompt = table.prompt(seat)
        assert prompt is not None
        self.table, self.seat, self.presenter, self.hand = table, seat, presenter, hand
        self._send, self._number = send, table.decision_number(seat)
        self._view = table.view((seat,))
        self._targets: dict[tuple[Option, ...], list[Target]] = {}
        self._previews: dict[tuple[Option, ...], Preview[Any]] = {}
        self.stages = [stage_for((), prompt, hand)]
        self.doubt: tuple[str, Callable[[], object]] | None = None  # A warning, and going ahead.
        self._confirms, self._warned = confirms, False

    # Where the gesture stands

    @property
    def stage(self) -> Stage:
        return self.stages[-1]

    @property
    def prompt(self) -> Prompt:
        return self.stage.prompt

    @property
    def listing(self) -> Stage | None:
        """The stage whose entries are on screen: a place is picked with its card still in view.

        Once that card has been paid for, the payment is not what the place is about.
        """
        stage = next((stage for stage in reversed(self.stages) if stage.entries), None)
        paid = stage is not None and stage is not self.stage and stage.prompt.asking is Asking.MARK
        return None if paid else stage

    @property
    def entry(self) -> Entry | None:
        stage = self.stage
        return stage.entries[stage.selected] if stage.entries else None

    @property
    def declining(self) -> Choice | None:
        return next((choice for choice in self.prompt.choices if choice.id in DECLINING), None)

    @property
    def discarding(self) -> Choice | None:
        """What `x` does: discard the top of the Prelude deck, or the selected card."""
        if self.prompt.asking is not Asking.CARD:
            return None
        card = self.entry.card if self.entry else None
        for choice in self.prompt.choices:
            if verb_of(choice) in DISCARDING and (
                verb_of(choice) != "discard" or choice.card == card
            ):
                return choice
        return None

    @property
    def focus(self) -> Choice | None:
        """The choice that Enter would take."""
        if self.prompt.asking is Asking.PLACE:
            return self.targets[self.stage.aim].choice if self.targets else self.declining
        return self.entry.choice if self.entry and self.prompt.asking is not Asking.MARK else None

    def preview(self, *options: Option, after: Stage | None = None) -> Preview[Any]:
        run = (*(after or self.stage).draft, *options)
        if run not in self._previews:
            self._previews[run] = self.table.preview(self.seat, run)
        return self._previews[run]

    def _follow_up(self, *options: Option, card: str | None) -> Prompt | None:
        """The next question, if it belongs to the same gesture."""
        following = self.preview(*options).prompt
        if following is None or options[-1] in DECLINING or following.card != card:
            return None
        if following.asking in (Asking.CARD, Asking.REACT):
            return None
        # Once a place has been picked the board changes, unless more is asked about that place.
        return following if self.prompt.asking is not Asking.PLACE or following.place else None

    def _card_of(self, choice: Choice) -> str | None:
        starts_a_card = self.prompt.asking in (Asking.CARD, Asking.REACT)
        return choice.card if starts_a_card else self.prompt.card

    def aiming(self) -> tuple[tuple[Option, ...], Prompt] | None:
        """The question about a place that is being asked, or that the selected card would ask."""
        if self.prompt.asking is Asking.PLACE:
            return (), self.prompt
        if (choice := self.focus) is None:
            return None
        following = self._follow_up(choice.id, card=self._card_of(choice))
        return ((choice.id,), following) if following and following.asking is Asking.PLACE else None

    @property
    def targets(self) -> list[Target]:
        if (aiming := self.aiming()) is None:
            return []
        run = self.stage.draft + aiming[0]
        if run not in self._targets:
            self._targets[run] = self._lettered(aiming[1])
        return self._targets[run]

    def _lettered(self, prompt: Prompt) -> list[Target]:
        places = self.presenter.places
        home = places[self.presenter.home(self.seat)]

        def rank(choice: Choice) -> tuple[bool, int, float]:
            interest = self.presenter.interest(self._view, self.seat, choice)
            return bool(choice.warning), -interest, distance(home.at, places[choice.place or ""].at)

        ranked = sorted((choice for choice in prompt.choices if choice.place), key=rank)
        return [
            Target(LETTERS[index : index + 1], choice, choice.place or "")
            for index, choice in enumerate(ranked)
        ]

    def why_not_place(self, place: str) -> Refusal | None:
        aiming = self.aiming()
        if aiming is None or any(target.place == place for target in self.targets):
            return None
        verb = next((verb_of(each) for each in aiming[1].choices if each.card is None), "space")
        return self.preview(*aiming[0], f"{'space' if verb in DECLINING else verb} {place}").refusal

    def why_not_entry(self) -> Refusal | None:
        entry = self.entry
        if entry is None or entry.choice or entry.card is None:
            return None
        verbs = [verb_of(each.choice) for each in self.stage.entries[:-1] if each.choice]
        verb = "play" if self.stage.from_hand and self.prompt.asking is Asking.CARD else ""
        verb = verb or next(iter(verbs), verb_of(self.prompt.choices[0]))
        return self.preview(f"{verb} {entry.card}").refusal

    # What the keys do

    def select(self, index: int) -> None:
        """Select an entry of the list on screen, giving up any place that was being picked."""
        listing = self.listing
        if listing is None or index >= len(listing.entries) or listing.entries[index].empty:
            return
        del self.stages[self.stages.index(listing) + 1 :]
        listing.selected = index

    def step(self, by: int) -> None:
        stage = self.stage
        if not stage.entries:
            stage.aim = (stage.aim + by) % max(1, len(self.targets))
            return
        for _ in stage.entries:
            stage.selected = (stage.selected + by) % len(stage.entries)
            if not stage.entries[stage.selected].empty:
                return

    def toggle(self, index: int) -> None:
        stage, most = self.stage, self.prompt.most
        self.select(index)
        if index in stage.marks:
            stage.marks.remove(index)
        elif stage.selected == index and stage.entries[index].choice:
            stage.marks = [*stage.marks, index][-most:]

    def back(self) -> None:
        if self.doubt:
            self.doubt = None
        elif self.stage.marks:
            self.stage.marks.clear()
        elif len(self.stages) > 1:
            self.stages.pop()
            self._warned = False

    @property
    def can_go_back(self) -> bool:
        return bool(self.doubt or self.stage.marks or len(self.stages) > 1)

    def take(self, choice: Choice) -> None:
        self._unless_doubtful(
            choice.warning, lambda: self._go(choice.id, card=self._card_of(choice))
        )

    def aim_at(self, target: Target) -> None:
        """Put the cursor on a target. That also drafts the selected card."""
        aiming = self.aiming()
        assert aiming is not None
        if aiming[0]:
            self.stages.append(stage_for((*self.stage.draft, *aiming[0]), aiming[1], self.hand))
        self.stage.aim = self.targets.index(target)

    def take_target(self, target: Target) -> None:
        self.aim_at(target)
        warning = target.choice.warning
        self._unless_doubtful(warning, lambda: self._go(target.choice.id, card=self.prompt.card))

    def marked_run(self) -> list[Option] | None:
        """The options for the marked cards, if their number will do."""
        stage, prompt = self.stage, self.prompt
        marks = stage.marks or [stage.selected] * (prompt.least == prompt.most == 1)
        run = [choice.id for index in marks if (choice := stage.entries[index].choice)]
        if len(run) < prompt.least:
            return None
        return run if len(run) == prompt.most else [*run, DONE]

    def take_marked(self) -> Refusal | None:
        run = self.marked_run()
        assert run is not None
        if refusal := self.preview(*run).refusal:
            return refusal
        warning = self.declining.warning if self.declining and run == [DONE] else ""
        self._unless_doubtful(warning, lambda: self._go(*run, card=self.prompt.card))
        return None

    def _unless_doubtful(self, warning: str, go_ahead: Callable[[], object]) -> None:
        if warning and self._confirms and not (self.stage.draft and self._warned):
            self.doubt = warning, go_ahead
        else:
            go_ahead()

    def go_ahead(self) -> None:
        """One warning is enough for a gesture."""
        assert self.doubt is not None
        (_, go_ahead), self.doubt, self._warned = self.doubt, None, True
        go_ahead()

    def _go(self, *options: Option, card: str | None) -> None:
        draft = (*self.stage.draft, *options)
        if following := self._follow_up(*options, card=card):
            self.stages.append(stage_for(draft, following, self.hand))
        else:
            self._send(draft, self._number, card)
