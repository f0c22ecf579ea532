"""What a remote player has in his menu besides the usual settings."""

from dataclasses import replace
from functools import partial

from saves.server.players import AUTOMATIC, COLOURS
from tui.screens.app import PlayerApp
from tui.screens.dialogs import AskText, Confirm, Message
from tui.server.connection.base import Connection
from tui.server.connection.proposals import Proposals
from tui.server.roster import NEW_CODE
from tui.server.screens.after_game import show_record
from tui.server.screens.door import personal_code_rows
from tui.server.screens.notices import NoticesDialog
from tui.server.screens.own_keys import OwnKeysDialog
from tui.server.screens.seats import SeatsDialog
from tui.server.tables import places
from tui.widgets.menu import Item, stepped


def menu_items(app: PlayerApp, connection: Connection) -> list[Item]:
    player, room = connection.player, connection.room

    def colours(step: int) -> None:
        now = connection.player
        connection.store(replace(now, colours=stepped(COLOURS, now.colours, step)))

    def rename(name: str) -> None:
        connection.attempt(partial(connection.rename, name))

    def show_code(code: str) -> None:
        app.open(Message("Your personal code", personal_code_rows(code)))

    def ask_name() -> None:
        app.open(AskText("Your name", player.name, rename))

    def ask_code() -> None:
        renew = partial(connection.renew_code, show_code)
        app.open(Confirm("Personal code", NEW_CODE, "make one", renew))

    depth = f"auto: {connection.colours}" if player.colours == AUTOMATIC else player.colours
    items = [Item("Colours", [(depth, "text")], change=colours)]
    if room is None:
        items.append(Item("My name", [(player.name, "text")], ask_name))
        items.append(Item("Personal code", choose=ask_code))
        items.append(Item("My SSH keys", choose=lambda: app.open(OwnKeysDialog(connection))))
        items.append(Item("My record", choose=partial(show_record, app, connection)))
    elif connection.own_place and places.is_running(room.info):
        items.append(Item("Seats, resign", choose=lambda: app.open(SeatsDialog(connection, room))))
    elif Proposals(connection, room).steps():
        items.append(Item("Take a seat", choose=lambda: app.open(SeatsDialog(connection, room))))
    if connection.state.notifier.contacts.channels or player.contact:
        chosen = [(player.contact.channel if player.contact else "off", "text")]
        items.append(Item("Notices", chosen, lambda: app.open(NoticesDialog(connection))))
    if hosting := connection.channel.caller.hosting:
        items.append(Item("The line to send", choose=lambda: connection.show_hosting(hosting())))
    return items
