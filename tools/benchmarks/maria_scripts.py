"""What a person presses in Maria."""

from engine.core.contract import Asking
from tools.benchmarks.scripts import Kind
from tui.games.maria.draft_views.moving import Moving
from tui.play.session import Mode

_WALK = ("left",) * 6 + ("down",) * 4 + ("right", "left", "up", "down") * 3 + ("right",) * 6


def is_moving(table, seat):
    return table.prompt(seat).asking is Asking.PIECE


def _look(rehearsal, kind, *keys):
    """A key that scrolls the map is counted apart."""
    viewport = rehearsal.player.page.presenter.viewport
    for key in keys:
        window, steps = viewport.shown[1], len(rehearsal.steps)
        rehearsal.press(kind, key)
        if len(rehearsal.steps) > steps and viewport.shown[1] != window:
            rehearsal.count_last_as(Kind.SCROLL)


def _roam(rehearsal):
    _look(rehearsal, Kind.SELECT, "m")
    _look(rehearsal, Kind.CURSOR, *_WALK)
    _look(rehearsal, Kind.SELECT, "m")


def prelude_turn(rehearsal):
    """Preview each card of Road to War, roam the map, and play one."""
    if rehearsal.player.page.decision:
        _look(rehearsal, Kind.SELECT, "2", "3", "1")
        _roam(rehearsal)
        rehearsal.press(Kind.COMMIT, "enter")
    marching_turn(rehearsal)


def marching_turn(rehearsal):
    """Look at each piece and its targets, roam the map, move one piece, and end the stage."""
    page = rehearsal.player.page
    if isinstance(page.draft_view, Moving):
        _look(rehearsal, Kind.SELECT, *["tab"] * len(page.draft.movable))
        _roam(rehearsal)
        _look(rehearsal, Kind.CURSOR, "right", "down", "left", "up")
        rehearsal.press(Kind.COMMIT, "enter")
    while rehearsal.is_in(Mode.DECIDING):
        working = page.keys()
        may_pass = any("p" in key.names for key in working) and not page.doubt
        rehearsal.press(Kind.COMMIT, "p" if may_pass else "enter")
