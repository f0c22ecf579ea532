"""The lobby: a remote player's home screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.words import listed
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.logo import draw_logo
from tui.page import Page
from tui.play.keys import Key, key, numbered
from tui.screens.dialogs import AskText, Confirm
from tui.screens.help import RulesDialog
from tui.screens.menu import MenuDialog
from tui.screens.practice_pane import PracticePane
from tui.server.connection.seats import leaving_question
from tui.server.connection.table_list import Listing, cells, go_to, listings
from tui.widgets.menu import Item, Menu, first_visible
from tui.widgets.notices import draw_warning

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection

_WIDEST = 116
_LOGO_FROM_ROWS = 33
_NO_TABLES = "No table is open yet. Open one, and your friends will see it here."


class LobbyPage(Page):
    def __init__(self, connection: ScreenConnection) -> None:
        super().__init__(connection.app)
        self._connection = connection
        self._menu = Menu(self._items)
        self._practice = PracticePane(self._menu)  # type: ignore[arg-type]
        self._known: tuple[int, list[Listing]] = -1, []
        self._code: str | None = None  # Of the selected table; else the menu has the cursor.
        if self._listings and self._listings[0].verb in ("go there", "join"):
            self._code = self._listings[0].code

    @property
    def _listings(self) -> list[Listing]:
        state = self._connection.state
        if self._known[0] != state.version:
            self._known = state.version, listings(state, self._connection.player_id)
        return self._known[1]

    @property
    def _selected(self) -> Listing | None:
        return next((each for each in self._listings if each.code == self._code), None)

    def _items(self) -> list[Item]:
        connection = self._connection
        ask = AskText("The table's code", "", self._join_by_code)
        return [
            *self._practice.items(),
            Item("Open a table", [("for friends and bots", "dim")], connection.app.open_new_game),
            Item(
                "Join by code",
                [("for an unlisted table", "dim")],
                partial(connection.app.open_page, ask),
            ),
            Item(
                "Rules", [("in our own words", "dim")], lambda: connection.app.open(RulesDialog())
            ),
        ]

    def _join_by_code(self, code: str) -> None:
        if code.strip():
            self._connection.arrival.go_to_table(code, joining=True)

    # Drawing

    def draw(self, box: Box) -> None:
        if box.height >= _LOGO_FROM_ROWS:
            logo, box = box.split_top(box.height * 2 // 5 - 2)
            draw_logo(logo)
        box = box.centred(_WIDEST, box.height)
        band, rest = box.split_top(max(5, len(self._items())) + 2)
        left, right = band.split_left(band.width - (34 if band.width > 100 else 26))
        name: Row = [("you are ", "dim"), (self._connection.player.name, "bold text")]
        self._menu.draw(left.frame("Casus lobby", name), focused=self._selected is None)
        inside = right.frame("Practice")
        inside.write_rows(self._practice.rows(inside.width, inside.height))
        self._draw_tables(rest.frame("Tables"))
        others = self._connection.state.others_than(self._connection)
        here = listed(others) if len(others) < 7 else f"{len(others)} other players"
        rest.caption(rest.height - 1, [(f" Connected: {here or 'nobody else'} ", "dim")])
        draw_warning(rest.inset(1, 1), self._connection.warning)

    def _draw_tables(self, box: Box) -> None:
        lines: list[Listing | str] = []
        for before, listing in zip([None, *self._listings], self._listings, strict=False):
            if before is None or before.heading != listing.heading:
                lines.append(listing.heading)
            lines.append(listing)
        selected = self._selected
        first = first_visible(lines.index(selected), len(lines), box.height) if selected else 0
        for y, line in enumerate(lines[first : first + box.height]):
            if isinstance(line, str):
                box.write(0, y, [(line, "bold lit")])
            else:
                self._draw_listing(box.row(y), line, here=line is selected)
        if not lines:
            box.write(0, 0, [(_NO_TABLES, "dim")])

    def _draw_listing(self, line: Box, listing: Listing, *, here: bool) -> None:
        connection = self._connection
        line = line.fill("raised" if here else "bg")
        line.write(0, 0, [("►" * here, "lit")])
        what, who, standing = cells(connection.state, listing.code, connection.player_id)
        column = line.width * 3 // 10
        line.part(2, 0, column).write(0, 0, what)
        line.part(3 + column, 0, column - 5).write(0, 0, who)
        line.write(2 * column - 1, 0, standing)
        line.on_click(partial(connection.enter, listing.code))

    # Keys

    def _move(self, step: int) -> None:
        count, selected = len(self._items()), self._selected
        place = count + self._listings.index(selected) if selected else self._menu.selected
        place = (place + step) % (count + len(self._listings))
        self._code = self._listings[place - count].code if place >= count else None
        self._menu.selected = min(place, count - 1) if self._code is None else 0

    def scroll(self, rows: int) -> None:
        self._move(1 if rows > 0 else -1)

    def _choose(self, index: int) -> None:
        self._code = None
        self._menu.activate(index)

    def _ask_to_leave(self, listing: Listing) -> None:
        connection = self._connection
        question = leaving_question(connection.state, listing.code)
        leave = partial(connection.leave_table, listing.code)
        connection.app.open_page(Confirm("Leave the table?", question, "leave it", leave))

    def keys(self) -> list[Key]:
        connection, selected = self._connection, self._selected
        if selected:
            own = [key("enter", partial(go_to, connection, selected), selected.verb, commits=True)]
            if selected.seats_him:
                own.append(key("w", partial(connection.enter, selected.code), "watch"))
            own += [
                key(("x", "delete"), partial(self._ask_to_leave, selected), "leave")
            ] * selected.own
        else:
            start = partial(self._choose, self._menu.selected)
            own = [key("enter", start, "start", commits=True)]
        return [
            *own,
            numbered(len(self._items()), self._choose, "go", commits=True),
            *([] if selected else self._practice.keys()),
            Key(("up", "down"), lambda name: self._move(1 if name == "down" else -1), "↑↓", "move"),
            key("?", lambda: connection.app.open(RulesDialog()), "help"),
            key(
                "q",
                lambda: connection.app.open(MenuDialog(at_home=True)),
                "settings, quit",
            ),
        ]
