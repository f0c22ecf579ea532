"""Picking or marking cards. Those of the hand keep their places, whatever is being asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.contract import DECLINING, DONE, PASS, Asking, Choice, Option, Prompt
from engine.core.errors import Refusal
from engine.core.words import counted
from engine.prelude.state import HAND_SIZE, PreludeCards
from tui.play.drafts.base import DraftContext, verb_of
from tui.play.drafts.listing import Entry, ListDraft

_DISCARDING = ("discard", "discard_top", "give_up_top")


@dataclass(frozen=True, slots=True)
class HeldCards:
    """The cards that a seat plays from. None is an empty slot."""

    cards: tuple[str | None, ...]
    title: str = "Hand"
    note: str = ""
    footers: tuple[str, ...] = ()  # One for each slot, if the slots are fixed.
    idle_footer: str = ""  # For a slot that the present decision is not about.

    @classmethod
    def in_prelude(cls, cards: PreludeCards, *, own_turn: bool = True) -> HeldCards:
        """The cards held and the top of the deck, each in a slot of its own."""
        if cards.secrets is None:
            return cls(())
        held = (*cards.secrets.hand, *[None] * HAND_SIZE)[:HAND_SIZE]
        return cls(
            (*held, cards.secrets.top),
            footers=(*["hand"] * HAND_SIZE, f"top of {cards.deck_size}"),
            idle_footer="to be discarded" if own_turn else "top of deck",
        )


class CardDraft(ListDraft):
    """A card to play, a reaction, or an answer to a card's question."""

    def __init__(
        self,
        context: DraftContext,
        prompt: Prompt,
        before: tuple[Option, ...] = (),
        slots: Sequence[str | None] = (),
    ) -> None:
        super().__init__(context, prompt, before)
        marking = prompt.asking is Asking.MARK
        main = [
            choice
            for choice in prompt.choices
            if choice.id not in DECLINING and (marking or verb_of(choice) not in _DISCARDING)
        ]
        pool: Counter[str | None] = Counter(prompt.pool)
        verbs = set(map(verb_of, main))
        about_hand = verbs - {"top"} if marking else prompt.asking is Asking.CARD
        # Whether the entries begin with the slots of the hand.
        self.from_hand = bool(about_hand) and "take" not in verbs and pool <= Counter(slots)
        by_card: dict[str | None, Choice] = {
            choice.card: choice for choice in reversed(main) if choice.card in prompt.pool
        }
        self.entries = []
        for card in slots if self.from_hand else prompt.pool:
            # A drafted card has left the pool, and is dimmed in its place.
            self.entries.append(Entry(card, by_card.get(card) if pool[card] > 0 else None))
            pool[card] -= 1
        self.entries += [Entry(each.card, each) for each in main if each.card not in prompt.pool]
        self.selected = min(range(len(self.entries)), key=self._unfit, default=0)
        # An unthinking Enter should spend no card.
        if prompt.asking is Asking.REACT or prompt.suggested == (PASS,):
            self.entries.append(Entry(None, prompt.choices[-1]))
            self.selected = len(self.entries) - 1

    def _unfit(self, index: int) -> tuple[bool, ...]:
        """Lowest for the entry that should be selected at first."""
        entry = self.entries[index]
        doubtful = entry.choice is not None and bool(entry.choice.warning)
        return entry.choice is None, entry.card not in self.prompt.pool, doubtful

    @property
    def discarding(self) -> Choice | None:
        """Discarding the top of the Prelude deck, or the selected card."""
        if self.prompt.asking is not Asking.CARD:
            return None
        card = self.entry.card if self.entry else None
        for choice in self.prompt.choices:
            verb = verb_of(choice)
            if verb in _DISCARDING and (verb != "discard" or choice.card == card):
                return choice
        return None

    def why_dimmed(self) -> Refusal | None:
        entry = self.entry
        if entry is None or entry.choice or entry.card is None:
            return None
        verbs = (verb_of(each.choice) for each in self.entries[:-1] if each.choice)
        verb = next(verbs, verb_of(self.prompt.choices[0]))
        if self.from_hand and self.prompt.asking is Asking.CARD:
            verb = "play"
        return self.why_not(f"{verb} {entry.card}")


class MarkDraft(CardDraft):
    marks: tuple[int, ...] = ()  # In the order in which they were made.

    def toggle(self, index: int) -> None:
        self.select(index)
        if index in self.marks:
            self.marks = tuple(each for each in self.marks if each != index)
        elif self.selected == index and self.entries[index].choice:
            self.marks = (*self.marks, index)[-self.prompt.most :]

    def run_with(self, marks: Sequence[int]) -> Sequence[Option] | Refusal:
        """Too few are taken too, and the game then asks for the rest."""
        prompt = self.prompt
        run = [choice.id for index in marks if (choice := self.entries[index].choice)]
        if len(run) > prompt.most:
            return Refusal("", f"at most {counted(prompt.most, 'card')} can be chosen")
        return [*run, DONE] if prompt.least <= len(run) < prompt.most else run

    @property
    def run(self) -> Sequence[Option] | None:
        """None while too few are marked. If just one is wanted, the selected one will do."""
        marks, prompt = self.marks, self.prompt
        if not marks and prompt.least == prompt.most == 1:
            marks = (self.selected,)
        run = self.run_with(marks)
        return None if isinstance(run, Refusal) or len(run) < prompt.least else run
