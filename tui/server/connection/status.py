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
from tui.server.connection.proposals import put_to
from tui.server.state import ServerState
from tui.server.tables import places, waits, wants
from tui.server.tables.timing import is_timed, past_words, span_words
from tui.server.typed import plain

_WORDS = {
    wants.MOVE: "your move",
    wants.OFFER: "an offer to answer",
    wants.PLACE: "a place kept for you",
    wants.ANSWER: "your answer",
    wants.SEAT: "a bot has stepped in for you",
}


class Waiting(NamedTuple):
    """Its fields are the keys of the JSON."""

    code: str
    scenario: str
    title: str
    others: list[str]
    progress: str
    wants: str
    seconds: int
    seconds_left: int | None  # Only a move or a place has a limit, and none against bots alone.
    requests: list[str]


async def status(state: ServerState, player: Player, words: Sequence[str]) -> str:
    as_json = [word.lower() for word in words] in (["json"], ["--json"])
    if words and not as_json:
        raise BadInputError("After 'status', give 'json' or nothing.")
    own = state.tables.of(player.id)
    games = [info for info in own if not info.outcome]
    tables = list(filter(None, (_waiting(state, info, player) for info in own)))
    tables.sort(key=lambda each: -each.seconds)
    if as_json:
        found = {"name": player.name, "games": len(games), "waiting": len(tables)}
        return json.dumps({**found, "tables": [each._asdict() for each in tables]}) + "\n"
    text = "".join(f"{_line(each)}\n" for each in tables) or "Nothing waits for you.\n"
    return spelt_in_ascii(text) if player.settings.ascii else text


def _waiting(state: ServerState, info: TableInfo, player: Player) -> Waiting | None:
    wait, now = waits.own(info, player.id), state.clock.running()
    if not (wanted := wants.of(info, player.id, now)):
        return None
    seconds = wait.waited(now) if wait else state.clock.now() - info.changed
    if wanted[0] == wants.ANSWER:
        seconds = now - min(each.since or now for each in wants.requests(info, player.id, now))
    return Waiting(
        info.code,
        info.scenario,
        plain(title_of(info)),
        [state.name_of(each) for each in places.others(info, player.id)],
        info.progress,
        wanted[0],
        max(0, seconds),
        wait.left(now) if wait and is_timed(info) else None,
        list(put_to(state, info, player.id).values()),
    )


def _line(table: Waiting) -> str:
    game = f"{table.title} with {listed(table.others)}" if table.others else table.title
    wait = _WORDS[table.wants]
    if table.wants != wants.SEAT:
        wait += f", for {past_words(table.seconds)}"
    if (left := table.seconds_left) is not None:
        wait += f"; {span_words(left)} left" if left else "; out of time"
    line = f"{table.code}  {'; '.join(filter(None, (game, table.progress, wait)))}"
    return " ".join([f"{line}.", *table.requests]) if table.requests else line
