"""The line that asks the question, or says what is going on."""

from collections.abc import Sequence
from dataclasses import dataclass

from tui.drawing.grid import Box
from tui.drawing.text import Row, Span
from tui.widgets.pane import Pane


@dataclass(frozen=True, slots=True)
class PromptText:
    left: Sequence[Span] = ()
    right: Sequence[Span] = ()
    centre: Sequence[Span] = ()

    @classmethod
    def saying(cls, words: Row) -> "PromptText":
        """Words with no seat's chip before them keep off the edge."""
        return cls([(" ", ""), *words])

    def paint(self, box: Box) -> None:
        box.write(0, 0, self.left)
        box.write_right(0, self.right, 1)
        box.write_centred(0, self.centre)


class PromptLine(Pane[PromptText]):
    def paint(self, box: Box, shown: PromptText) -> None:
        shown.paint(box)


class PreviewPane(Pane[Sequence[Row]]):
    """What the selection would do, or words about the place under the cursor."""

    def paint(self, box: Box, shown: Sequence[Row]) -> None:
        box.inset(1).write_rows(shown)
