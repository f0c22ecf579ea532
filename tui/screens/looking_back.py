"""What the last screens and the coach's share: a chart, the board, and words about one moment."""

from collections.abc import Callable

from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.play.keys import Key, key
from tui.screens.base import BaseScreen
from tui.widgets.pane import Pane
from tui.widgets.text import titled
from tui.widgets.text_view import TextView

_ROOMY = 114, 33  # For the smallest world map, with a chart above it and words beside it.


class _Picture(Pane[object]):
    def __init__(self, draw: Callable[[Box], None], id: str | None) -> None:
        super().__init__(id=id)
        self._draw = draw

    def paint(self, box: Box, shown: object) -> None:
        self._draw(box)


class LookingBackScreen(BaseScreen):
    AUTO_FOCUS = ""
    keeps_place = False  # New words are read on from where the old ones were.

    def __init__(self) -> None:
        super().__init__()
        self._pictures: list[_Picture] = []
        self._moment: object = None
        self._told: tuple[str, list[Row]] = "", []
        self.chart = self.picture(self.draw_chart, "chart")
        self.board = self.picture(self.draw_board, "position")
        self.words = TextView(id="words")
        self.set_class(self.roomy, "-roomy")

    def draw_chart(self, box: Box) -> None:
        raise NotImplementedError

    def draw_board(self, box: Box) -> None:
        raise NotImplementedError

    def told(self) -> tuple[str, list[Row]]:
        """The title and the paragraphs of the words."""
        raise NotImplementedError

    @property
    def note(self) -> str:
        """In the border below the words."""
        return ""

    @property
    def roomy(self) -> bool:
        return self.app.size.width >= _ROOMY[0] and self.app.size.height >= _ROOMY[1]

    def picture(self, draw: Callable[[Box], None], id: str | None = None) -> Pane[object]:
        """It is drawn again for every moment."""
        self._pictures.append(picture := _Picture(draw, id))
        return picture

    def update_parts(self, moment: object) -> None:
        """Nothing is done while the `moment` is equal to the last."""
        if (moment := (moment, self.app.size)) == self._moment:
            return
        self._moment = moment
        self.set_class(self.roomy, "-roomy")
        for picture in self._pictures:
            picture.show(moment)
        if (told := self.told()) != self._told:
            self._told = title, paragraphs = told
            at = None if self.keeps_place else 0
            titled(self.words, title, self.note).show(paragraphs, at=at)

    def _read_on(self) -> None:
        words = self.words
        words.scroll_home() if words.is_vertical_scroll_end else words.scroll_page_down()

    def keys(self) -> list[Key]:
        return [key("space", self._read_on, "read on" if self.words.max_scroll_y else "")]
