"""The way to every screen that only a server has. A start gives a guest."""

from types import SimpleNamespace

from engine.shared_table import SharedTable
from tests.fuzz.moments import moments
from tests.ssh.client import new_key
from tui.server.notices.addresses import MAIL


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


ROUTES = {
    "door": (stranger,),
    "personal code": (keyless, "enter"),
    "lobby": (in_the_lobby,),
    "opening a table": (in_the_lobby, "Open a table"),
    "gathering": (in_the_lobby, "Open a table", "down", "down", "right", "enter"),
    "notices": (offered_notices, "q", "Notices"),
    "address for notices": (offered_notices, "q", "Notices", "Send them by mail"),
    "chat": (at_a_table, "c"),
    "seats": (at_a_table, "q", "Seats, resign"),
}
