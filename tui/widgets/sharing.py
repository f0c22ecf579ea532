"""Sharing out a number. It starts as the game suggests, so Enter alone will do."""

from functools import partial

from engine.core.contract import Option, Prompt
from engine.core.errors import Refusal
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.play.keys import DIGITS, Key


class Sharing:
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.numbers = [each.has + prompt.suggested.count(each.option) for each in prompt.shares]
        self.selected = 0

    @property
    def run(self) -> tuple[Option, ...] | Refusal:
        return self.prompt.sharing(self.numbers)

    @property
    def left(self) -> int:
        return self.prompt.amount + sum(each.has for each in self.prompt.shares) - sum(self.numbers)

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

    def _step(self, name: str) -> None:
        by = -1 if name in ("up", "shift+tab") else 1
        self.selected = (self.selected + by) % len(self.numbers)

    def _nudge(self, name: str) -> None:
        self.set(self.selected, self.numbers[self.selected] + (1 if name == "right" else -1))

    def _type(self, digit: str) -> None:
        self.set(self.selected, int(digit))
        self._step("down")

    def keys(self, noun: str) -> list[Key]:
        digits = DIGITS[: min(9, max(each.most for each in self.prompt.shares))]
        return [
            Key(("up", "down", "tab", "shift+tab"), self._step, "↑↓", noun),
            Key(tuple(digits), self._type, f"1-{digits[-1]}", "set"),
            Key(("left", "right"), self._nudge, "←→", "less, more"),
        ]

    def status(self) -> Row:
        if not (left := self.left):
            return [("✓ it adds up", "good")]
        return [(f"{left} left" if left > 0 else f"{-left} too many", "bold warn")]

    def draw(self, box: Box, colour: str) -> None:
        names = max(len(each.label) for each in self.prompt.shares)
        for y, (share, number) in enumerate(zip(self.prompt.shares, self.numbers, strict=True)):
            here = y == self.selected
            name = f"{'►' if here else ' '}{share.label:<{names}} "
            count = f"◄ {number} ► " if here else f"  {number}   "
            x = box.write(0, y, [(name + count, "bold lit" if here else "text")])
            box.row(y).on_click(partial(self.set, y, number))
            for pip in range(1, share.most + 1):
                box.part(x, y, 2, 1).on_click(partial(self.set, y, pip))
                x = box.write(x, y, [("■ ", colour) if pip <= number else ("· ", "dim")])
            box.write(x + 1, y, [(f"at least {share.has}", "dim")])
