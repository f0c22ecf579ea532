"""A newcomer's first pages: a code, a name, and the personal code to come back with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from saves.server.players import Player
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, wrap
from tui.page import Key, Page, key
from tui.screens.dialogs import TextField
from tui.ssh import codes
from tui.widgets.logo import draw_logo

if TYPE_CHECKING:
    from tui.ssh.visit import Visit

_COLUMNS, _ROWS = 68, 9
_INVITED = "invited"


def _panel(box: Box, title: str) -> Box:
    top, bottom = box.split_top(box.height - _ROWS - box.height // 12)
    draw_logo(top)
    return bottom.part(0, 0, None, _ROWS).centred(_COLUMNS + 4, _ROWS).frame(title, style="lit")


class DoorPage(Page):
    takes_text = True

    def __init__(self, visit: Visit, *, invited: bool) -> None:
        super().__init__(visit)
        self._visit, self._invited = visit, invited
        self._field = TextField()
        self._remark: Row = []
        self._checking = False

    def _words(self) -> str:
        if not self._invited:
            return (
                "Type or paste the invitation code that the host gave you. "
                "If you have played here before, give your personal code instead."
            )
        return (
            "What shall the other players call you? "
            "If you have played here before, give your personal code instead."
        )

    def draw(self, box: Box) -> None:
        inside = _panel(box, "Welcome")
        inside.write_rows(wrap([(self._words(), "text")], inside.width))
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
        if not self._invited or (
            "-" in written and codes.looks_like_code(written, codes.ENTRY_GROUPS)
        ):
            self.try_code(written)
        else:
            self._checking = True
            self._visit.arrival.register(written, self._refuse)

    def try_code(self, written: str) -> None:
        site = self._visit.site
        player = site.roster.with_code(written)
        invitation = codes.matching(written, [(codes.digest(site.invitation), _INVITED)])
        self._checking, self._remark = True, [("Checking…", "dim")]
        self._visit.arrival.judge(player or invitation, self._verdict)

    def _verdict(self, found: Player | str | None) -> None:
        self._field.text = ""
        player = isinstance(found, Player) and self._visit.site.roster.players.get(found.id)
        if player:
            self._visit.arrival.come_in(player)
        elif found == _INVITED:
            self._invited, self._checking, self._remark = True, False, []
        else:
            self._refuse("That is not a code of this server. Check it, and try again.")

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
    def __init__(self, visit: Visit, code: str, then: Action) -> None:
        super().__init__(visit)
        self._code, self._then = code, then

    def draw(self, box: Box) -> None:
        inside = _panel(box, "You have no SSH key, so here is a personal code")
        rows = (row for each in personal_code_rows(self._code) for row in wrap(each, inside.width))
        inside.write_rows(rows, 1)

    def keys(self) -> list[Key]:
        return [key("enter", self._then, "I have kept it", commits=True)]
