"""`ssh HOST status`: the tables that wait for the asker. It says nothing of any other wait."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.errors import BadInputError
from engine.core.words import counted, listed
from saves.server.players import Player
from saves.server.tables import TableInfo
from tui.server.connection.presence import title_of
from tui.server.state import ServerState
from tui.server.tables import places
from tui.server.typed import plain

_WORDS = {"move": "your move", "offer": "an offer to answer", "place": "a place kept for you"}
_UNITS = ((2 * 86_400, 86_400, "day"), (3600, 3600, "hour"), (60, 60, "minute"))


class Waiting(NamedTuple):
    """Its fields are the keys of the JSON."""

    code: str
    scenario: str
    title: str
    others: list[str]
    progress: str
    wants: str
    since: int
    seconds: int


async def status(state: ServerState, player: Player, words: Sequence[str]) -> str:
    as_json = [word.lower() for word in words] in (["json"], ["--json"])
    if words and not as_json:
        raise BadInputError("After 'status', give 'json' or nothing.")
    games = [info for info in state.tables.of(player.id) if not info.outcome]
    tables = [_waiting(state, info, player) for info in games if player.id in places.awaited(info)]
    tables.sort(key=lambda each: each.since)
    if as_json:
        found = {"name": player.name, "games": len(games), "waiting": len(tables)}
        return json.dumps({**found, "tables": [each._asdict() for each in tables]}) + "\n"
    return "".join(f"{_line(each)}\n" for each in tables) or "Nothing waits for you.\n"


def _waiting(state: ServerState, info: TableInfo, player: Player) -> Waiting:
    own = places.place_of(info, player.id)
    assert own
    wants = "offer" if set(own.seats).isdisjoint(info.waiting) else "move"
    since = own.waited_since or info.changed
    return Waiting(
        info.code,
        info.scenario,
        plain(title_of(info)),
        [state.name_of(each.player) for each in info.places if each.player not in ("", player.id)],
        info.progress,
        "place" if places.is_kept_for(info, player.id) else wants,
        since,
        max(0, int(time.time()) - since),
    )


def _line(table: Waiting) -> str:
    game = f"{table.title} with {listed(table.others)}" if table.others else table.title
    wait = f"{_WORDS[table.wants]}, for {_length(table.seconds)}"
    return f"{table.code}  {'; '.join(filter(None, (game, table.progress, wait)))}"


def _length(seconds: int) -> str:
    for least, unit, name in _UNITS:
        if seconds >= least:
            return counted(seconds // unit, name)
    return "less than a minute"
