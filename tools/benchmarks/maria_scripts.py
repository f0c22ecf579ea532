"""What a person presses in Maria."""

from unittest.mock import patch

from engine.core.contract import Asking
from tools.benchmarks.scripts import Kind
from tui.games.maria.map.viewport import Viewport
from tui.play.session import Mode

_WALK = ("left",) * 6 + ("down",) * 4 + ("right", "left", "up", "down") * 3 + ("right",) * 6


def is_moving(table, seat):
    return table.prompt(seat).asking is Asking.PIECE


def _look(rehearsal, kind, *keys):
    """A key that scrolls the map is counted apart."""
    follow, scrolls = Viewport.follow, []

    def following(viewport, *arguments):
        before, after = viewport.shown, follow(viewport, *arguments)
        scrolls.append(bool(before) and before[1] != after[1])
        return after

    with patch.object(Viewport, "follow", following):
        for key in keys:
            scrolls.clear()
            rehearsal.press(key, kind=kind)
            if any(scrolls):
                rehearsal.count_last_as(Kind.SCROLL)


def _roam(rehearsal):
    _look(rehearsal, Kind.SELECT, "m")
    _look(rehearsal, Kind.CURSOR, *_WALK)
    _look(rehearsal, Kind.SELECT, "m")


def _is_asked(rehearsal, asking):
    session = rehearsal.session
    return rehearsal.is_in(Mode.DECIDING) and session.table.prompt(session.seat).asking is asking


def prelude_turn(rehearsal):
    """Preview each card of Road to War, roam the map, and play one."""
    if not _is_asked(rehearsal, Asking.PIECE):
        _look(rehearsal, Kind.SELECT, "2", "3", "1")
        _roam(rehearsal)
        rehearsal.press("enter")
    marching_turn(rehearsal)


def marching_turn(rehearsal):
    """Look at each piece and its targets, roam the map, move one piece, and end the stage."""
    if _is_asked(rehearsal, Asking.PIECE):
        rehearsal.go_round(lambda: _look(rehearsal, Kind.SELECT, "tab"))
        _roam(rehearsal)
        _look(rehearsal, Kind.CURSOR, "right", "down", "left", "up")
        rehearsal.press("enter")
    while rehearsal.is_in(Mode.DECIDING):
        may_pass = any("p" in key.names for key in rehearsal.app.top.all_keys())
        before = rehearsal.screen
        rehearsal.press("p" if may_pass else "enter")
        if rehearsal.screen == before:
            rehearsal.press("enter")
            assert rehearsal.screen != before, f"no key answers this:\n{before}"
