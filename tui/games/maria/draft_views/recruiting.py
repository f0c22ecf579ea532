"""Winter's recruits: a number, with what it would cost and the army that it is for."""

from functools import partial

from engine.core.contract import PASS
from engine.core.words import lower_first
from engine.maria.cards import FACES, worth
from engine.maria.queries.bills import cheapest_payment
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined, wrap
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.names import card_span
from tui.play.drafts.maria.troops import RecruitDraft
from tui.play.keys import DIGITS, Key, key

_STEPS = {"left": -1, "down": -1, "right": 1, "up": 1}


class Recruiting(DraftView[RecruitDraft]):
    kind = RecruitDraft
    work_rows = 5

    def keys(self) -> list[Key]:
        draft = self.draft
        digits = "0" + DIGITS[: min(9, len(draft.entries) - 1)]
        return [
            key("enter", draft.take, lower_first(draft.choice.label), commits=True),
            Key(tuple(digits), lambda name: draft.select(int(name)), f"0-{digits[-1]}", "set"),
            Key(
                tuple(_STEPS),
                lambda name: draft.select(draft.selected + _STEPS[name]),
                "←→",
                "less, more",
            ),
            key(("p", "P"), partial(draft.send, [PASS]), "none", commits=True),
        ]

    def _cost(self) -> Row:
        hand = self.view.powers[self.draft.power].hand or ()
        points = worth(FACES[card] for card in hand)
        if not self.draft.selected:
            return [(f"Keep all your cards, worth {points}.", "text")]
        cards = cheapest_payment(self.view, self.draft.power, self.draft.selected)
        left = points - worth(FACES[card] for card in cards)
        return [
            (f"{self.draft.choice.label}: ", "text"),
            *joined(([card_span(card)] for card in cards), " "),
            (f" would do, leaving {left}.", "text"),
        ]

    def draw_work(self, box: Box) -> None:
        inside = box.frame("Recruits", style="lit")
        x = inside.write(0, 0, [(f"◄ {self.draft.selected:>2} ► ", "bold lit")])
        inside.part(0, 0, 2, 1).on_click(partial(self.draft.select, self.draft.selected - 1))
        inside.part(x - 2, 0, 2, 1).on_click(partial(self.draft.select, self.draft.selected + 1))
        for pip in range(1, len(self.draft.entries)):
            inside.part(x, 0, 2, 1).on_click(partial(self.draft.select, pip))
            x = inside.write(
                x, 0, [("■ ", self.draft.power) if pip <= self.draft.selected else ("· ", "dim")]
            )
        army = (
            [(f"{each.name} ", "dim"), (str(each.troops), "text") if each.city else ("lost", "bad")]
            for each in self.view.pieces.values()
            if each.power == self.draft.power and each.rank
        )
        rows = wrap(self._cost(), inside.width), wrap(joined(army, ", "), inside.width)
        inside.write_rows(rows[0], 1 + (inside.height > self.work_rows))
        inside.write_rows(rows[1], inside.height - len(rows[1]))
