"""`ssh HOST status`: the tables that wait for the asker. It says nothing of any other wait."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.errors import BadInputError
from engine.core.words import listed
from saves.server.players import Player
from saves.server.tables import TableInfo
from tui.drawing.ascii import spelt_in_ascii
from tui.server.connection.presence import title_of
from tui.server.state import ServerState
from tui.server.tables import places, waits
from tui.server.tables.timing import span_words
from tui.server.typed import plain

_WORDS = {"move": "your move", "offer": "an offer to answer", "place": "a place kept for you"}


class Waiting(NamedTuple):
    """Its fields are the keys of the JSON."""

    code: str
    scenario: str
    title: str
    others: list[str]
    progress: str
    wants: str
    seconds: int
    seconds_left: int | None  # Neither an offer nor a game against bots alone has a limit.


async def status(state: ServerState, player: Player, words: Sequence[str]) -> str:
    as_json = [word.lower() for word in words] in (["json"], ["--json"])
    if words and not as_json:
        raise BadInputError("After 'status', give 'json' or nothing.")
    games = [info for info in state.tables.of(player.id) if not info.outcome]
    tables = [_waiting(state, info, player) for info in games if player.id in places.awaited(info)]
    tables.sort(key=lambda each: -each.seconds)
    if as_json:
        found = {"name": player.name, "games": len(games), "waiting": len(tables)}
        return json.dumps({**found, "tables": [each._asdict() for each in tables]}) + "\n"
    text = "".join(f"{_line(each)}\n" for each in tables) or "Nothing waits for you.\n"
    return spelt_in_ascii(text) if player.settings.ascii else text


def _waiting(state: ServerState, info: TableInfo, player: Player) -> Waiting:
    own = places.place_of(info, player.id)
    assert own
    wants = "offer" if set(own.seats).isdisjoint(info.waiting) else "move"
    others = places.others(info, player.id)
    wait, now = waits.own(info, player.id), state.clock.running()
    return Waiting(
        info.code,
        info.scenario,
        plain(title_of(info)),
        [state.name_of(each) for each in others],
        info.progress,
        "place" if places.is_kept_for(info, player.id) else wants,
        wait.waited(now) if wait else max(0, state.clock.now() - info.changed),
        wait.left(now) if wait and others else None,
    )


def _line(table: Waiting) -> str:
    game = f"{table.title} with {listed(table.others)}" if table.others else table.title
    wait = f"{_WORDS[table.wants]}, for {span_words(table.seconds)}"
    if (left := table.seconds_left) is not None:
        wait += f"; {span_words(left)} left" if left else "; out of time"
    return f"{table.code}  {'; '.join(filter(None, (game, table.progress, wait)))}"
