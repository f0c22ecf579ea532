"""The lobby: a remote player's home screen."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from engine.core.words import listed
from tui.games.logo import Logo
from tui.play.keys import Key, key, stepping
from tui.screens.base import BaseScreen
from tui.screens.dialogs import AskText, Confirm
from tui.screens.front import Front
from tui.screens.help import RulesDialog
from tui.screens.menu import MenuDialog
from tui.server.connection.arrival import Arrival
from tui.server.connection.base import Connection
from tui.server.connection.seats import leaving_question
from tui.server.connection.table_list import Listing, go_to
from tui.server.screens.after_game import show_record
from tui.server.screens.tables_pane import TablesPane
from tui.widgets.menu import Item
from tui.widgets.text import Banner, titled

_MOST_NAMED = 6


class LobbyScreen(BaseScreen):
    """One cursor runs through the menu and on through the tables."""

    AUTO_FOCUS = ""

    def __init__(self, connection: Connection, arrival: Arrival) -> None:
        super().__init__()
        self._connection, self._arrival = connection, arrival
        self._front = Front(self._items)
        self._menu = self._front.menu.add_class("one-of-several")
        self._tables, self._banner = TablesPane(connection, connection.enter), Banner()
        self._names = "", ""  # His own, and the others'.
        self._code: str | None = None  # Of the selected table; else the menu has the cursor.
        if (found := self._tables.listings) and found[0].verb in ("go there", "join"):
            self._code = found[0].code

    @property
    def _selected(self) -> Listing | None:
        return next((each for each in self._tables.listings if each.code == self._code), None)

    def _items(self) -> list[Item]:
        return [
            Item("Open a table", [("for friends and bots", "dim")], self.app.open_new_game),
            Item("Join by code", [("for an unlisted table", "dim")], self._ask_code),
            Item("Rules", [("in our own words", "dim")], self._open_rules),
            Item("Learn", [("thirteen short lessons", "dim")], self.app.open_lessons),
        ]

    def _ask_code(self) -> None:
        def join(code: str) -> None:
            if code.strip():
                self._arrival.go_to_table(code, joining=True)

        self.app.open(AskText("The table's code", "", join))

    def _open_rules(self) -> None:
        self.app.open(RulesDialog())

    def compose_body(self) -> ComposeResult:
        yield Logo()
        yield self._front
        yield Horizontal(self._tables, id="tables")
        yield self._banner

    def update_body(self) -> None:
        connection = self._connection
        self._front.update_front()
        self._tables.update_tables()
        self._tables.point_at(self._selected)
        self.set_focus(self._tables if self._selected else self._menu, scroll_visible=False)
        self._banner.warn(self.app.warning or self.app.progress.warning)
        others = connection.state.others_than(connection)
        here = listed(others) if len(others) <= _MOST_NAMED else f"{len(others)} other players"
        if (names := (connection.player.name, here)) != self._names:
            self._names = names
            titled(self._menu, "Casus lobby", f"you are {connection.player.name}")
            titled(self._tables, "Tables", f"Connected: {here or 'nobody else'}")

    # Keys

    def _move(self, step: int) -> None:
        count, selected, found = len(self._front.items()), self._selected, self._tables.listings
        place = count + found.index(selected) if selected else self._menu.selected
        place = (place + step) % (count + len(found))
        self._code = found[place - count].code if place >= count else None
        self._menu.selected = place if self._code is None else self._front.first_round

    def _turn_page(self, name: str) -> None:
        found, selected, page = self._tables.listings, self._selected, self._tables.size.height
        steps = {"pageup": -page, "pagedown": page, "home": -len(found), "end": len(found)}
        assert selected
        self._code = found[max(0, min(len(found) - 1, found.index(selected) + steps[name]))].code

    def _choose(self, index: int) -> None:
        self._code = None
        self._menu.activate(index)

    def _ask_to_leave(self, listing: Listing) -> None:
        question = leaving_question(self._connection.state, listing.code)
        leave = partial(self._connection.leave_table, listing.code)
        self.app.open(Confirm("Leave the table?", question, "leave it", leave))

    def _table_keys(self, listing: Listing) -> list[Key]:
        connection = self._connection
        keys = [
            key("enter", partial(go_to, connection, listing), listing.verb, commits=True),
            Key(("pageup", "pagedown", "home", "end"), self._turn_page),
        ]
        if listing.seats_him:
            keys.append(key("w", partial(connection.enter, listing.code), "watch"))
        if listing.own:
            keys.append(key(("x", "delete"), partial(self._ask_to_leave, listing), "leave"))
        return keys

    def keys(self) -> list[Key]:
        start = key("enter", partial(self._choose, self._menu.selected), "start", commits=True)
        return [
            *(self._table_keys(selected) if (selected := self._selected) else [start]),
            *self._menu.shortcuts(self._choose),
            *self._front.round_keys(),
            self._front.progress_key(),
            key("r", partial(show_record, self.app, self._connection), "record"),
            stepping(self._move, ("up", "down"), "↑↓", "move"),
            key("?", self._open_rules, "help"),
            key("q", lambda: self.app.open(MenuDialog(at_home=True)), "settings, quit"),
        ]
