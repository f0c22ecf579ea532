"""Paying a sum with cards. The cheapest are marked to begin with, so Enter alone will do."""

from functools import partial

from engine.core.contract import Prompt
from engine.core.errors import Refusal
from tui.drawing.grid import Box
from tui.drawing.text import Row, width
from tui.games.maria.draft_views.base import DraftView, MariaControls, confirming
from tui.games.maria.hand import places_by_suit
from tui.games.maria.names import card_span
from tui.play.drafts.amounts import PayDraft
from tui.play.keys import BACK, DIGITS, TABS, Key, key, numbered, stepping
from tui.widgets.menu import first_visible, number_chip

_BAR = 18


def _is_long(draft: PayDraft) -> bool:
    """A short hand has a digit for each card. In a long one a digit picks a suit, then a card."""
    return len(draft.prompt.pool) > len(DIGITS)


def _keys(draft: PayDraft) -> list[Key]:
    if not _is_long(draft):
        digits = [numbered(len(draft.prompt.pool), draft.toggle, "mark or unmark")]
    elif draft.open_row is None:
        digits = [numbered(len(draft.rows), draft.open, "suit")]
    else:
        row, close = draft.rows[draft.open_row], partial(draft.open, None)
        digits = [
            numbered(len(row), lambda index: draft.toggle(row[index]), "card")
            if row
            else key(tuple(DIGITS), close),
            key(BACK, close, "back"),
        ]
    return [
        *digits,
        key("x", draft.marked.clear, "unmark all")
        if draft.marked
        else key("x", draft.mark_cheapest, "cheapest"),
        key("space", partial(draft.toggle, draft.selected), "mark"),
        stepping(draft.step, ("left", "right", *TABS)),
        stepping(draft.step_row, ("up", "down")),
    ]


def _status(draft: PayDraft) -> Row:
    total, due = draft.total, draft.prompt.amount
    if draft.open_row is not None and not draft.rows[draft.open_row]:
        verdict = "no card of that suit", "bold warn"
    elif isinstance(draft.run, Refusal):
        words = f"{due - total} short" if total < due else "a card too many"
        verdict = words, "bold warn"
    elif total > due:
        verdict = f"{total - due} wasted, no change given", "warn"
    else:
        verdict = "✓ exact", "good"
    return [(f"{total} of {due}  ", "bold text"), verdict]


def _card(draft: PayDraft, place: int, digit: int | None) -> Row:
    text, style = card_span(draft.prompt.pool[place])
    marked = place in draft.marked
    return [
        ("►" if place == draft.selected else " ", "lit"),
        *([] if digit is None else [number_chip(digit)]),
        ("✓" if marked else " ", "bold warn"),
        (text, f"underline {style}" if marked else style),
        (" ", ""),
    ]


def _draw_row(box: Box, draft: PayDraft, y: int) -> int:
    """A long row goes on in the box's further lines. Returns how many it took."""
    row, x, line = draft.rows[y], 0, box.row(0)
    if _is_long(draft):
        x = line.write(0, 0, [number_chip(y, usable=draft.open_row is None)])
    digits = range(len(row)) if y == draft.open_row else [None] * len(row)
    cards = [
        (place, _card(draft, place, digit if _is_long(draft) else place))
        for place, digit in zip(row, digits, strict=True)
    ]
    fitting = across = len(cards)
    if sum(width(card) for _, card in cards) > line.width - x:
        across = max(1, (line.width - x - 1) // max(width(card) for _, card in cards))
        fitting = min(fitting, across * box.height)
        line.write_right(0, [("…", "warn")] if fitting < len(cards) else [])
    here = row.index(draft.selected) if draft.selected in row else 0
    shown, left = cards[first_visible(here, len(cards), fitting) :][:fitting], x
    for index, (place, card) in enumerate(shown):
        if not index % across:
            line, x = box.row(index // across), left
        line.part(x, 0, width(card)).on_click(partial(draft.toggle, place))
        x = line.write(x, 0, card)
    return -(-len(shown) // across)


def _draw(box: Box, draft: PayDraft) -> None:
    top, held = 0, [y for y, row in enumerate(draft.rows) if row]
    for drawn, y in enumerate(held):
        lines = max(1, box.height - top - len(held) + drawn)
        top += _draw_row(box.part(0, top, None, lines), draft, y)
    total, due = draft.total, draft.prompt.amount
    paid, owed = (_BAR * each // max(total, due) for each in (total, due))
    bar = [
        ("█" * min(paid, owed), "good"),
        ("▒" * (paid - owed), "warn"),
        ("·" * (owed - paid), "dim"),
    ]
    box.write(1, box.height - 1, [*bar, ("  ", ""), *_status(draft)])


class Pay(DraftView[PayDraft]):
    names_its_power = True
    title, deed = "Paying with cards", "pay"

    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> PayDraft:
        return PayDraft(page.context, prompt, places_by_suit(prompt.pool))

    @property
    def work_rows(self) -> int:
        return 1 + sum(1 if len(row) <= 10 else 2 for row in self.draft.rows if row)

    def keys(self) -> list[Key]:
        found = [confirming(self.draft, self.deed), *_keys(self.draft)]
        if self.draft.context.table.undo_is_free(self.draft.seat):
            found.append(key(BACK, lambda: self.page.session.undo(take_back=False), "back"))
        return found

    def draw_work(self, box: Box) -> None:
        _draw(box.frame(self.title, style="lit"), self.draft)
