"""Winter's recruits: a number, with what it would cost and the army that it is for."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import PASS, Prompt, Seat
from engine.core.words import lower_first
from engine.maria.cards import FACES, worth
from engine.maria.queries.bills import cheapest_payment
from tui.drawing.text import Row, joined, wrap
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.layout import Panes
from tui.games.maria.names import card_span
from tui.play.keys import DIGITS, Key, key

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable

_STEPS = {"left": -1, "down": -1, "right": 1, "up": 1}


class Recruiting(Gesture):
    work_rows = 5

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self._choices = [prompt.choices[-1], *prompt.choices[:-1]]  # By the number of troops.
        self.troops = min(1, len(self._choices) - 1)

    def _set(self, troops: int) -> None:
        self.troops = max(0, min(len(self._choices) - 1, troops))

    def keys(self) -> list[Key]:
        choice, digits = self._choices[self.troops], "0" + DIGITS[: min(9, len(self._choices) - 1)]
        return [
            key("enter", partial(self.send, [choice.id]), lower_first(choice.label), commits=True),
            Key(tuple(digits), lambda name: self._set(int(name)), f"0-{digits[-1]}", "set"),
            Key(
                tuple(_STEPS),
                lambda name: self._set(self.troops + _STEPS[name]),
                "←→",
                "less, more",
            ),
            key(("p", "P"), partial(self.send, [PASS]), "none", commits=True),
        ]

    def _cost(self) -> Row:
        hand = self.view.powers[self.power].hand or ()
        points = worth(FACES[card] for card in hand)
        if not self.troops:
            return [(f"Keep all your cards, worth {points}.", "text")]
        cards = cheapest_payment(self.view, self.power, self.troops)
        left = points - worth(FACES[card] for card in cards)
        return [
            (f"{self._choices[self.troops].label}: ", "text"),
            *joined(([card_span(card)] for card in cards), " "),
            (f" would do, leaving {left}.", "text"),
        ]

    def draw(self, panes: Panes) -> None:
        assert panes.work
        inside = panes.work.frame("Recruits", style="lit")
        x = inside.write(0, 0, [(f"◄ {self.troops:>2} ► ", "bold lit")])
        inside.part(0, 0, 2, 1).on_click(partial(self._set, self.troops - 1))
        inside.part(x - 2, 0, 2, 1).on_click(partial(self._set, self.troops + 1))
        for pip in range(1, len(self._choices)):
            inside.part(x, 0, 2, 1).on_click(partial(self._set, pip))
            x = inside.write(x, 0, [("■ ", self.power) if pip <= self.troops else ("· ", "dim")])
        army = (
            [(f"{each.name} ", "dim"), (str(each.troops), "text") if each.city else ("lost", "bad")]
            for each in self.view.pieces.values()
            if each.power == self.power and each.rank
        )
        rows = wrap(self._cost(), inside.width), wrap(joined(army, ", "), inside.width)
        inside.write_rows(rows[0], 1 + (inside.height > self.work_rows))
        inside.write_rows(rows[1], inside.height - len(rows[1]))
