"""A newcomer's first pages: a code, a name, and the personal code to come back with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, wrap
from tui.games.logo import draw_logo
from tui.page import LineField, Page
from tui.play.keys import Key, key
from tui.server import codes
from tui.server.connection.arrival import WRONG_CODE, door_words

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection

_COLUMNS, _ROWS = 68, 9


def _panel(box: Box, title: str) -> Box:
    top, bottom = box.split_top(box.height - _ROWS - box.height // 12)
    draw_logo(top)
    return bottom.part(0, 0, None, _ROWS).centred(_COLUMNS + 4, _ROWS).frame(title, style="lit")


class DoorPage(Page):
    takes_text = True

    def __init__(self, connection: ScreenConnection, *, invited: bool) -> None:
        super().__init__(connection.app)
        self._connection, self._invited = connection, invited
        self._field = LineField()
        self._remark: Row = []
        self._checking = False

    def draw(self, box: Box) -> None:
        inside = _panel(box, "Welcome")
        inside.write_rows(wrap([(door_words(invited=self._invited), "text")], inside.width))
        x = inside.write(0, 3, [("Name  " if self._invited else "Code  ", "bold lit")])
        inside.part(x, 3, None, 1).fill("raised").write(1, 0, self._field.row(inside.width - x - 1))
        inside.write_rows(wrap(self._remark, inside.width), 5)

    def type_text(self, text: str) -> None:
        if not self._checking:
            self._field.add(text)
            self._remark = []

    def _refuse(self, words: str) -> None:
        self._checking, self._remark = False, [(f"✗ {words}", "bold warn")]

    def _submit(self) -> None:
        written = self._field.text.strip()
        if self._checking or not written:
            return
        if not self._invited or codes.is_entry_code(written):
            self.try_code(written)
        else:
            self._checking = True
            self._connection.arrival.register(written, self._refuse)

    def try_code(self, written: str) -> None:
        self._checking, self._remark = True, [("Checking…", "dim")]
        self._connection.arrival.try_code(written, self._verdict)

    def _verdict(self, is_invitation: bool) -> None:
        self._field.text = ""
        if is_invitation:
            self._invited, self._checking, self._remark = True, False, []
        else:
            self._refuse(WRONG_CODE)

    def keys(self) -> list[Key]:
        return [
            key("enter", self._submit, "go on"),
            *self._field.keys(),
            key("escape", self.shell.leave, "leave"),
        ]


def personal_code_rows(code: str) -> list[Row]:
    return [
        [(f" {code} ", "bold ink on lit")],
        [],
        [
            ("Keep this code: it is shown only now. ", "bold text"),
            ("It lets you in as yourself from a computer whose SSH key this server ", "text"),
            ("does not know. Give it on the first page, or at the end of your ssh line.", "text"),
        ],
    ]


class PersonalCodePage(Page):
    def __init__(self, connection: ScreenConnection, code: str, then: Action) -> None:
        super().__init__(connection.app)
        self._code, self._then = code, then

    def draw(self, box: Box) -> None:
        inside = _panel(box, "You have no SSH key, so here is a personal code")
        rows = (row for each in personal_code_rows(self._code) for row in wrap(each, inside.width))
        inside.write_rows(rows, 1)

    def keys(self) -> list[Key]:
        return [key("enter", self._then, "I have kept it", commits=True)]
