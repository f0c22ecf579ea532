"""Paying a sum with cards, and sharing out a number. Both start as the game suggests."""

from collections.abc import Sequence

from engine.core.contract import Option, Prompt
from engine.core.errors import Refusal
from tui.play.drafts.base import DraftContext, MoveDraft


class PayDraft(MoveDraft):
    def __init__(
        self, context: DraftContext, prompt: Prompt, rows: Sequence[Sequence[int]] = ()
    ) -> None:
        """`rows` groups the places of the prompt's pool, for a cursor. A row may be empty."""
        super().__init__(context, prompt)
        self.rows = rows
        self.open_row: int | None = None  # In a long hand, the one that the digits are for.
        self.marked: set[int] = set()
        self.mark_cheapest()
        self.selected = min(self.marked, default=0)

    def mark_cheapest(self) -> None:
        cards = {choice.id: choice.card for choice in self.prompt.choices}
        self.marked = set()
        for option in self.prompt.suggested:
            copies = {place for place, card in enumerate(self.prompt.pool) if card == cards[option]}
            self.marked.add(min(copies - self.marked))

    @property
    def run(self) -> Sequence[Option] | Refusal:
        return self.prompt.paying(self.marked)

    def run_with(self, places: Sequence[int]) -> Sequence[Option] | Refusal:
        """Too little is taken too, and the game then asks for the rest."""
        prompt = self.prompt
        if sum(prompt.values[place] for place in places) >= prompt.amount:
            return prompt.paying(places)
        options = {choice.card: choice.id for choice in prompt.choices}
        return [options[prompt.pool[place]] for place in places]

    @property
    def total(self) -> int:
        return sum(self.prompt.values[place] for place in self.marked)

    def toggle(self, place: int) -> None:
        self.marked ^= {place}
        self.selected, self.open_row = place, None

    def open(self, row: int | None) -> None:
        self.open_row = row
        if row is not None and self.rows[row]:
            self.selected = self.rows[row][0]

    def step(self, by: int) -> None:
        self.selected, self.open_row = (self.selected + by) % len(self.prompt.pool), None

    def step_row(self, by: int) -> None:
        rows = [row for row in self.rows if row]
        y = next(y for y, row in enumerate(rows) if self.selected in row)
        row = rows[(y + by) % len(rows)]
        self.selected, self.open_row = row[min(len(row) - 1, rows[y].index(self.selected))], None


class ShareDraft(MoveDraft):
    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        super().__init__(context, prompt)
        self.numbers = [each.has + prompt.suggested.count(each.option) for each in prompt.shares]
        self.total = prompt.amount + sum(each.has for each in prompt.shares)
        self.selected = 0

    @property
    def run(self) -> Sequence[Option] | Refusal:
        return self.prompt.sharing(self.numbers)

    @property
    def left(self) -> int:
        return self.total - sum(self.numbers)

    def set(self, index: int, number: int) -> None:
        """As near to the number as is allowed. Between two, the other gets the rest."""
        self.selected = index
        self._put(index, number)
        if len(self.numbers) == 2:
            for each in (1 - index, index):
                self._put(each, self.numbers[each] + self.left)

    def _put(self, index: int, number: int) -> None:
        share = self.prompt.shares[index]
        self.numbers[index] = max(share.has, min(share.most, number))

    def step(self, by: int) -> None:
        self.selected = (self.selected + by) % len(self.numbers)

    def nudge(self, by: int) -> None:
        self.set(self.selected, self.numbers[self.selected] + by)

    def set_and_step(self, number: int) -> None:
        self.set(self.selected, number)
        self.step(1)
