"""In plain text: a bot for somebody whom the table waits for, before the game or in it."""

from functools import partial

from engine.core.errors import BadInputError
from tui.drawing.grid import Action
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.talk import Talk
from tui.server.connection import seats
from tui.server.connection.base import Connection
from tui.server.tables.room import Room


def replace_command(ask: Action) -> Command:
    about = "let a bot play for somebody who has kept the table waiting too long"
    return Command(("replace",), about, doing(ask))


def ask_absent(talk: Talk, connection: Connection, room: Room) -> None:
    def confirm(replacement: seats.Replacement) -> None:
        talk.confirm(replacement.question(), "let the bot play", replacement.carry_out)

    found = seats.replacements(connection, room)
    if not found:
        raise BadInputError("The table is not waiting for anybody else.")
    if len(found) == 1:
        confirm(found[0])
    else:
        entries = [Entry(each.label, partial(confirm, each)) for each in found]
        talk.ask(Question("For whom?", entries, "Or type back"))
