"""The way to every screen that only a server has. A start gives a guest."""

from dataclasses import replace
from types import SimpleNamespace

from engine.shared_table import SharedTable
from engine.table import Table
from tests.fuzz.moments import moments
from tests.ssh.client import new_key
from tests.ssh.moves import two_at_war
from tui.server.connection.channel import Hosting
from tui.server.connection.seats import resign
from tui.server.notices.addresses import MAIL
from tui.server.tables.places import new_info


def stranger(host):
    return host.dial(new_key())


def keyless(host):
    guest = host.dial(None)
    guest.paste("Anna")
    return guest


def in_the_lobby(host):
    return host.guest("Anna")


def at_a_table(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(SharedTable(moments("prelude", 0)[0]), anna, ben, listed=True)
    return anna


def offered_notices(host):
    async def send(address, notice):
        return "it leads nowhere"

    mail = SimpleNamespace(name="mail", kind=MAIL, question=MAIL.asks, send=send)
    host.state.notifier.contacts.channels["mail"] = mail
    return host.guest("Anna")


def with_an_old_key(host):
    guest = keyless(host)
    guest.press("enter", "enter")
    connection, key = guest.server_connection, "SHA256:3kQ1m0V2bXxYt8uJzq5cHn7wLrEaPd9sGf4iKo6TyUe"
    guest.call(lambda: connection.store(replace(connection.player, keys=(key,))))
    return guest


def expecting_two(host):
    guest = host.guest("Anna")
    connection, seats = guest.server_connection, ("france", "prussia", "austria")
    people = [Table.new("maria").person_at(seat) for seat in seats]
    guest.call(
        lambda: connection.open_table(new_info("maria", (), {}, people, connection.player_id))
    )
    return guest


def after_a_game(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    ben.call(lambda: resign(ben.server_connection))
    return anna


def hosting(host):
    guest = host.guest("Anna")
    shown = Hosting("ssh -t -p 2222 127.0.0.1", ["Only this computer can connect."])
    guest.call(lambda: guest.server_connection.show_hosting(shown))
    return guest


ROUTES = {
    "door": (stranger,),
    "personal code": (keyless, "enter"),
    "lobby": (in_the_lobby,),
    "opening a table": (in_the_lobby, "Open a table"),
    "gathering": (in_the_lobby, "Open a table", "down", "down", "right", "enter"),
    "notices": (offered_notices, "q", "Notices"),
    "address for notices": (offered_notices, "q", "Notices", "Send them by mail"),
    "which place": (expecting_two, "Keep a place for a friend"),
    "ssh keys": (with_an_old_key, "q", "My SSH keys"),
    "the line to send": (hosting,),
    "chat": (at_a_table, "c"),
    "after the game": (after_a_game, "A"),
    "seats": (at_a_table, "q", "Seats, resign"),
}
