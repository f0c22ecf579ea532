"""While others play: one move or one card at a time, with the map following."""

from dataclasses import dataclass

from engine.core.events import Line, Weight
from engine.maria.view import BattleView, View
from engine.table import Table
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits
from tui.games.maria import battle
from tui.games.maria.focus import Focus
from tui.games.maria.map import MapScene
from tui.games.maria.short_log import short_log
from tui.play.log_entries import log_entries
from tui.play.pacing import Pacing
from tui.play.session import Mode
from tui.screens import waiting_panes
from tui.screens.session import ScreenSession
from tui.widgets.hand import Click, Spread
from tui.widgets.log_rows import Letter, effects_row
from tui.widgets.presenter import Presenter
from tui.widgets.prompt_line import PromptText


def _field(fight: BattleView) -> tuple[str, str]:
    return fight.defender.city, fight.attacker.city


class MoveByMove(Pacing):
    """A stage has many moves, far apart on the map, so each is shown by itself."""

    shortest_showing = 0.6

    def finished_until(self, table: Table, shown: View, *, asking: bool) -> int:
        """A person answers a card at once, unless another battle has ended in between."""
        fight = table.view().battle if asking else None
        if fight and _field(shown.battle or fight) == _field(fight):
            return 0
        return table.log_position


def _on_show(session: ScreenSession) -> list[Line]:
    return [line for line in session.latest if line.seat and line.weight is not Weight.ROUTINE]


def focus(session: ScreenSession) -> Focus:
    view: View = session.view
    if view.battle:
        cities = _field(view.battle)
        return Focus(
            MapScene(view, keep_in_view=cities), subject=cities, work_rows=battle.rows_needed(view)
        )
    lines = [line for line in _on_show(session) if line.place]
    path = next((line.path for line in reversed(lines) if line.path), ())
    follow = (*path[::-1], *(line.place for line in reversed(lines) if line.place))
    scene = MapScene(view, route=path, keep_in_view=follow)
    return Focus(scene, subject=follow)


@dataclass(frozen=True, slots=True)
class Battle:
    view: View
    seat: str | None

    def paint(self, box: Box, click: Click) -> None:
        battle.draw_battle(box, self.view, self.seat)


def work(session: ScreenSession, letter: Letter, pace: str) -> Spread:
    view: View = session.view
    if view.battle:
        return Battle(view, session.seat if session.viewer else None)
    title, note = waiting_panes.heading(session, pace)
    entries = short_log(view, session.log)
    return waiting_panes.Happenings(title, note, None, entries, letter, session.new_since)


def _latest_deed(session: ScreenSession) -> Line | None:
    entries = log_entries(_on_show(session))
    if session.mode is Mode.HAND_OVER or session.standstill(0) or not entries:
        return None
    return entries[-1].action


def prompt_text(session: ScreenSession, presenter: Presenter[View], columns: int) -> PromptText:
    if session.mode is Mode.HAND_OVER:
        return waiting_panes.prompt_text(session, presenter, columns)
    deed = _latest_deed(session)
    if not (deed and deed.seat):
        return waiting_panes.wait_text(session, columns)
    who = [presenter.seat_chip(deed.seat), (" ", "")]
    wordings = ([*who, (text, "bold text")] for text in (deed.text, deed.brief or deed.text))
    return PromptText(first_that_fits(columns, *wordings))


def outcome(session: ScreenSession, letter: Letter, room: int) -> Row:
    """What came of the deed that stands in the prompt line."""
    deed = _latest_deed(session)
    if not (deed and deed.seat):
        return []
    rest = [line for line in _on_show(session) if line is not deed]
    endings = (effects_row(rest[n:], None, letter, "warn") for n in range(len(rest) + 1))
    return first_that_fits(room, *endings)
