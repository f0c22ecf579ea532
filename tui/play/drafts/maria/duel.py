"""Playing a card in a battle. The cheapest that will do is selected at first."""

from engine.core.contract import PASS, Choice, Prompt
from engine.maria.cards import RESERVE
from engine.maria.combat import card_in
from engine.maria.powers import POWER_BY_ID
from engine.maria.queries import battles
from engine.maria.view import View
from tui.play.drafts.base import DraftContext
from tui.play.drafts.listing import Entry, ListDraft
from tui.play.drafts.maria.warnings import fallen_words


class DuelDraft(ListDraft):
    view: View

    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        super().__init__(context, prompt)
        assert self.view.battle
        self.battle = self.view.battle
        self.suit = battles.side_to_play(self.battle).suit
        self.behind = battles.behind(self.battle)
        self._plays: dict[str, dict[int, Choice]] = {}  # For each card, its choice at each value.
        for choice in prompt.choices:
            if choice.card:
                self._plays.setdefault(choice.card, {})[card_in(choice.id)[1]] = choice
        self.values = {card: max(plays) for card, plays in self._plays.items()}
        self.cards = list(self._plays)
        self.entries = list(map(Entry, self.cards))
        if RESERVE in self.values:
            self.values[RESERVE] = min(self.values[RESERVE], self.behind + 1)
        reserve_last = sorted(self.cards, key=lambda card: card == RESERVE)
        enough = [card for card in reserve_last if self.values[card] >= self.behind]
        plain = [card for card in self.cards if card != RESERVE]
        if best := enough or plain[::-1]:
            self.selected = self.cards.index(best[0])

    @property
    def card(self) -> str | None:
        return self.entry.card if self.entry else None

    @property
    def choice(self) -> Choice:
        assert self.card
        return self._plays[self.card][self.values[self.card]]

    def revalue_reserve(self, by: int) -> None:
        if self.values[RESERVE] + by in self._plays[RESERVE]:
            self.values[RESERVE] += by

    def give_up(self) -> None:
        if not self.refused(PASS):
            cost, warning = battles.giving_up(self.view) if self.cards else None, ""
            if cost and cost.wins == cost.victor:
                warning = f"{POWER_BY_ID[cost.victor].noun} would win the game"
            elif cost and not cost.retreat:
                warning = "the whole force would be eliminated"
            elif cost and cost.fallen:
                warning = fallen_words(self.view, cost.fallen)
            self.send_unless_doubtful([PASS], warning, "give up")
