"""Small dialogs: a message, a question with two answers, a line of text."""

from collections.abc import Callable, Sequence

from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, harmless, width, wrap
from tui.page import BACK, Key, Page, Shell, key
from tui.widgets.notices import dialog

_COLUMNS = 64


class Message(Page):
    is_dialog = True

    def __init__(self, shell: Shell, title: str, paragraphs: Sequence[Row]) -> None:
        super().__init__(shell)
        self._title = title
        self._rows = [row for paragraph in paragraphs for row in wrap(paragraph, _COLUMNS)]

    def draw(self, box: Box) -> None:
        box.on_click(self.shell.close_page)
        dialog(box, self._title, _COLUMNS, len(self._rows)).write_rows(self._rows)

    def keys(self) -> list[Key]:
        return [key((*BACK, "enter", "space", "y", "q"), self.shell.close_page, "close")]


class Confirm(Message):
    def __init__(self, shell: Shell, title: str, question: str, verb: str, action: Action) -> None:
        super().__init__(shell, title, [[(question, "text")]])
        self._verb, self._action = verb, action

    def _agree(self) -> None:
        self.shell.close_page(then=self._action)

    def keys(self) -> list[Key]:
        return [
            key("enter", self._agree, self._verb, commits=True),
            key((*BACK, "q"), self.shell.close_page, "no"),
        ]


class TextField:
    """One line that grows and shrinks at its end."""

    def __init__(self, text: str = "", limit: int = 60) -> None:
        self.text, self._limit = text, limit

    def add(self, text: str) -> None:
        self.text = (self.text + harmless(text[: self._limit]))[: self._limit]

    def keys(self) -> list[Key]:
        def keep(length: int) -> None:
            self.text = self.text[:length]

        return [key("backspace", lambda: keep(-1)), key("ctrl+u", lambda: keep(0))]

    def row(self, room: int) -> Row:
        text = self.text
        while width([(text, "")]) >= room:
            text = text[1:]
        return [(text, "text"), (" ", "ink on lit")]


class AskText(Page):
    is_dialog = takes_text = True

    def __init__(self, shell: Shell, title: str, text: str, done: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._title, self._field, self._done = title, TextField(text), done

    def draw(self, box: Box) -> None:
        dialog(box, self._title, _COLUMNS, 1).write(0, 0, self._field.row(_COLUMNS))

    def type_text(self, text: str) -> None:
        self._field.add(text)

    def _accept(self) -> None:
        self.shell.close_page(then=lambda: self._done(self._field.text))

    def keys(self) -> list[Key]:
        return [
            key("enter", self._accept, "done", commits=True),
            key("escape", self.shell.close_page, "cancel"),
            *self._field.keys(),
        ]
