"""Handing seats to a bot, taking them back, and resigning."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.scenarios import SCENARIOS, USUAL_BOT
from tui.drawing.grid import Action, Box
from tui.page import Page
from tui.play.keys import BACK, Key, key
from tui.screens.dialogs import Confirm
from tui.server.connection import seats
from tui.server.tables.room import Room
from tui.widgets.menu import Item, Menu, stepped
from tui.widgets.notices import dialog

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection


class SeatsPage(Page):
    is_dialog = True

    def __init__(self, connection: ScreenConnection, room: Room) -> None:
        super().__init__(connection.app)
        self._connection, self._room = connection, room
        self._level = USUAL_BOT
        self._menu = Menu(self._items)

    def _back_to_table(self, action: Action) -> None:
        connection = self._connection
        while connection.app.pages[-1].is_dialog:
            connection.app.close_page()
        action()

    def _ask_to_replace(self, replacement: seats.Replacement) -> None:
        connection, question = self._connection, replacement.question()
        then = partial(self._back_to_table, replacement.carry_out)
        connection.app.open_page(
            Confirm(f"{replacement.label}?", question, "let the bot play", then)
        )

    def _resign(self) -> None:
        connection = self._connection
        then = partial(self._back_to_table, partial(seats.resign, connection))
        connection.app.open_page(Confirm("Resign?", seats.RESIGNING, "resign", then))

    def _change_level(self, step: int) -> None:
        self._level = stepped(SCENARIOS[self._room.info.scenario].levels, self._level, step)

    def _items(self) -> list[Item]:
        connection, room = self._connection, self._room
        info, own = room.info, connection.own_place
        back = Item("Back", choose=connection.app.close_page)
        if own is None or info.outcome:
            return [back]

        def item(label: str, action: Action) -> Item:
            return Item(label, choose=partial(self._back_to_table, action))

        return [
            back,
            item("Take my seat back", partial(seats.take_back, connection))
            if seats.can_take_back(connection)
            else item("Let a bot play for me", partial(seats.hand_over, connection, self._level)),
            Item("The bot's level", [(self._level, "text")], change=self._change_level),
            Item("Resign", choose=self._resign),
            *(
                Item(
                    each.label,
                    [(each.not_until, "dim")] if each.not_until else (),
                    partial(connection.attempt, partial(self._ask_to_replace, each)),
                )
                for each in seats.replacements(connection, room)
            ),
        ]

    def draw(self, box: Box) -> None:
        note = [("a seat can be taken back from a bot", "dim")]
        self._menu.draw(dialog(box, "Seats", 74, len(self._items()), note))

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q"), self.shell.close_page, "back")]
