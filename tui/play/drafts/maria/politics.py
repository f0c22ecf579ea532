"""The political stage's decisions, and matters of state."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.contract import PASS, Prompt
from engine.maria.advanced.peace import PEACE
from engine.maria.cards import FACES
from engine.maria.queries.diplomacy import Prospect, bid_prospect
from engine.maria.queries.politics import bid_influence, influence_with
from tui.play.drafts.base import DraftContext, verb_of
from tui.play.drafts.listing import ListDraft


class PoliticsDraft(ListDraft):
    previewed: str | None = None  # The Political Card whose effect the tracks show, once chosen.

    def point_at_card(self, card: str) -> None:
        self.previewed = card


class PickDraft(PoliticsDraft):
    """The cards are listed as they are laid out."""

    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        choices = sorted(prompt.choices, key=lambda each: (each.card is None, each.label))
        super().__init__(context, replace(prompt, choices=tuple(choices)))

    def point_at_card(self, card: str) -> None:
        cards = [entry.card for entry in self.entries]
        if card in cards:
            self.select_or_take(cards.index(card))
        else:
            self.refused(f"pick {card}")


class BidDraft(PoliticsDraft):
    """At first no card is selected, so that an unthinking Enter spends none."""

    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        super().__init__(context, prompt)
        self.cards = [choice.card for choice in prompt.choices if choice.card]
        self.open_suit: Sequence[int] | None = None  # In a long hand, what the digits are for.
        self.select_none()

    def influence(self, card: str) -> int | None:
        """None for a bluff."""
        return bid_influence(self.view, self.power, card)

    def prospect(self, card: str | None) -> Prospect:
        """With no card, or a bluff, what is saved still counts."""
        saved = self.view.politics.bidders[self.power].influence
        return bid_prospect(self.view, self.power, (card and self.influence(card)) or saved)

    def select(self, index: int) -> None:
        super().select(index)
        self.open_suit = None

    def select_none(self) -> None:
        self.select(len(self.cards))

    def open(self, suit: Sequence[int]) -> None:
        self.select(suit[0] if suit else len(self.cards))
        self.open_suit = suit

    def take(self) -> None:
        self.send_unless_doubtful([self.choice.id], self.choice.warning, "bid")


class EnvoyBidDraft(BidDraft):
    """Its prompt has the bids that an envoy would make trump. The highest is selected."""

    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        super().__init__(context, prompt)
        self.select(self.cards.index(max(self.cards, key=lambda card: FACES[card].value)))

    def influence(self, card: str) -> int:
        return influence_with(self.view, self.power, card)


class StateMatterDraft(ListDraft):
    """A corps, a withdrawal, peace, a vote, a reduction or consent."""

    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        super().__init__(context, prompt)
        self.voting = verb_of(self.choice) == "vote"
        if self.choice.id == PEACE:  # It is for good, so an unthinking Enter makes none.
            self.select([choice.id for choice in prompt.choices].index(PASS))
        if self.voting:
            enemies = self.view.relations[self.power].enemies
            hostile = [choice.id.split()[1] in enemies for choice in prompt.choices]
            self.select(hostile.index(min(hostile)))
