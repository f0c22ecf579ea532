"""`casus replay`: step through a game, or print its log."""

from pathlib import Path

from engine.replay import Replay
from saves.folders import saves_folder
from saves.listing import newest_first
from saves.store import stored_record
from tui.cli.commands.interface import open_interface
from tui.plain.console import FailureError, Flags, complain, say
from tui.play.replay import open_replay
from tui.screens import exports


def run(path: Path | None, seat: str | None, flags: Flags, *, as_markdown: bool) -> None:
    path = path or next((game.path for game in newest_first() if not game.error), None)
    if path is None:
        raise FailureError(f"there is no saved game in {saves_folder()}")
    if not (as_markdown or seat):
        open_interface(open_replay(path), flags)
        return
    record, assumed = stored_record(path)
    replay = Replay(record)
    for notice in filter(None, (assumed, *replay.notices)):
        complain(notice)
    seats = replay.game.seats if replay.result else ()
    if seat is not None:
        seats = replay.person_at(replay.game.seat_lookup.find(seat))
    text = exports.markdown(replay, seats)
    say(text.splitlines(), ascii_only=flags.ascii)
