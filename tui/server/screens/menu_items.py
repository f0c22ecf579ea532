"""What a remote player has in his menu besides the usual settings."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from saves.server.players import AUTOMATIC, COLOURS
from tui.screens.dialogs import AskText, Confirm, Message
from tui.server.roster import NEW_CODE
from tui.server.screens.door import personal_code_rows
from tui.server.screens.seats import SeatsPage
from tui.server.tables import places
from tui.widgets.menu import Item, stepped

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection


def menu_items(connection: ScreenConnection) -> list[Item]:
    player, room = connection.player, connection.room

    def colours(step: int) -> None:
        connection.store(replace(player, colours=stepped(COLOURS, player.colours, step)))

    depth = f"auto: {connection.colours}" if player.colours == AUTOMATIC else player.colours
    items = [Item("Colours", [(depth, "text")], change=colours)]
    if room is None:
        ask = AskText("Your name", player.name, partial(_rename, connection))
        sure = Confirm("Personal code", NEW_CODE, "make one", partial(_new_code, connection))
        items.append(
            Item("My name", [(player.name, "text")], partial(connection.app.open_page, ask))
        )
        items.append(Item("Personal code", choose=partial(connection.app.open_page, sure)))
    elif connection.own_place and places.is_running(room.info):
        items.append(
            Item(
                "Seats, resign",
                choose=lambda: connection.app.open_page(SeatsPage(connection, room)),
            )
        )
    return items


def _rename(connection: ScreenConnection, name: str) -> None:
    connection.attempt(partial(connection.rename, name))


def _new_code(connection: ScreenConnection) -> None:
    def show(code: str) -> None:
        connection.app.open_page(Message("Your personal code", personal_code_rows(code)))

    connection.renew_code(show)
