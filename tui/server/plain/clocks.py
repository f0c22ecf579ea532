"""A table's clock in plain text: choosing it, reading it, and changing it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from engine.core.errors import BadInputError
from engine.core.names import pick
from engine.core.words import capital
from saves.server.tables import TableInfo
from tui.plain.question import Command, Entry, Question
from tui.plain.talk import Talk
from tui.server.connection import clocks
from tui.server.connection.base import Connection
from tui.server.tables import timing
from tui.server.tables.room import Room

_DAY, _EVENING, _KEEP = "day", "evening", "keep"


def ask_clock(talk: Talk, info: TableInfo, then: Callable[[TableInfo], object]) -> None:
    def usual(*names: str, evening: bool) -> Entry:
        chosen = replace(info, evening=evening)
        words = f"{timing.limit_of(chosen)}: {timing.kind_of_table(evening=evening)}"
        return Entry(capital(words), partial(then, chosen), names)

    def ask_limit() -> None:
        entries = [
            Entry(capital(words), partial(ask_ending, timing.with_limit(info, seconds)), (words,))
            for seconds, words in timing.LIMITS.items()
        ]
        talk.ask(Question("How long for a move?", entries))

    def ask_ending(limited: TableInfo) -> None:
        entries = [
            Entry(
                capital(timing.ending_words(steps_in=steps_in)),
                partial(then, replace(limited, steps_in=steps_in)),
                (name,),
            )
            for name, steps_in in (("others", False), ("bot", True))
        ]
        talk.ask(Question("And when the time is up?", entries))

    entries = [
        usual("slow", _DAY, evening=False),
        usual(_EVENING, evening=True),
        Entry("Another limit, or a bot that steps in by itself", ask_limit, ("other",)),
    ]
    text = "How long does the table wait for a move, before a bot may be given that seat?"
    talk.ask(Question(text, entries))


def clock_command(connection: Connection, room: Room) -> Command:
    def act(rest: str) -> Iterator[str] | None:
        if not timing.is_timed(room.info):
            raise BadInputError("No clock runs here: nobody can keep another player waiting.")
        if not rest:
            return _about(connection, room.info)
        wish, player = pick("word", rest, (_DAY, _EVENING, _KEEP)), connection.player_id
        if wish == _KEEP:
            clocks.refuse_change(connection.state, room, player)
        else:
            clocks.agree_to_change(connection.state, room, player, evening=wish == _EVENING)
        connection.when_shown(room)
        return None

    about = "the time that is left; clock day or clock evening asks all to change the limit"
    return Command(("clock", "time"), about, act)


def _about(connection: Connection, info: TableInfo) -> Iterator[str]:
    state = connection.state
    yield timing.rule_words(info)
    for wait in clocks.shown_to(info, connection.player_id):
        name = "You" if wait.player == connection.player_id else state.name_of(wait.player)
        yield f"{name}: {clocks.time_left(state, [wait])[0]}."
    if timing.is_change_asked(info):
        yield f"{clocks.change_label(info)}: {clocks.change_state(state, info)}."
        yield f"Type clock {_DAY if info.evening else _EVENING} to agree, or clock {_KEEP}."
