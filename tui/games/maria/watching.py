"""While others play: one move or one card at a time, with the map following."""

from engine.core.events import Line, Weight
from engine.maria.view import BattleView, View
from engine.table import Table
from tui.drawing.grid import Box
from tui.drawing.text import first_that_fits, wrap
from tui.games.maria import battle
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.news import short_log, without_cards
from tui.games.maria.presenter import Focus, MariaPresenter
from tui.play.digest import digest
from tui.play.pacing import Pacing
from tui.play.session import Mode
from tui.screens import waiting_panes
from tui.screens.session import ScreenSession
from tui.widgets.log import draw_log, effects_row, entry_row

_HAND_OVER_ROWS = 5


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
    rows = _HAND_OVER_ROWS if session.mode is Mode.HAND_OVER else 0
    if view.battle:
        cities = _field(view.battle)
        return Focus(MapScene(view, keep_in_view=cities), subject=cities, work_rows=battle.ROWS)
    lines = [line for line in _on_show(session) if line.place]
    path = next((line.path for line in reversed(lines) if line.path), ())
    follow = (*path[::-1], *(line.place for line in reversed(lines) if line.place))
    scene = MapScene(view, route=path, keep_in_view=follow)
    return Focus(scene, subject=follow, work_rows=rows)


def draw(panes: Panes, session: ScreenSession, presenter: MariaPresenter, pace: str) -> None:
    view: View = session.view
    if session.mode is Mode.HAND_OVER and panes.work:
        columns = panes.prompt.width
        waiting_panes.prompt_text(session, presenter, columns).paint(panes.prompt.fill("raised"))
        waiting_panes.spread(session, presenter, pace, columns).paint(panes.work, lambda _: None)
        _draw_summary(panes.work.inset(2, 1).part(0, 1), session, presenter)
    else:
        _draw_move(panes, session, presenter)
        if panes.work:
            inside = panes.work.frame(
                f"{session.others} at play", [(f"pace: {pace}", "dim")] * session.is_paced
            )
            draw_log(inside, short_log(view, session.log), presenter.letter, session.new_since)
    if view.battle and panes.work:
        battle.draw_battle(panes.work, view, session.seat if session.viewer else None)


def _draw_summary(box: Box, session: ScreenSession, presenter: MariaPresenter) -> None:
    """The hand-over's news, wrapped, since a battle's result comes at the end of its entry."""
    news = [without_cards(entry) for entry in session.log if entry.number >= session.new_since]
    rows = [row for e in news for row in wrap(entry_row(e, presenter.letter, True), box.width, 3)]
    box.fill("bg").write_rows(rows[-box.height :])


def _draw_move(panes: Panes, session: ScreenSession, presenter: MariaPresenter) -> None:
    """The latest deed stands in the prompt line, and what came of it in the line above."""
    prompt, entries = panes.prompt.fill("raised"), digest(_on_show(session))
    if session.standstill(0) or not entries or not (seat := entries[-1].action.seat):
        waiting_panes.wait_text(session, prompt.width).paint(prompt)
        return
    action = entries[-1].action
    x = prompt.write(0, 0, [presenter.seat_chip(seat), (" ", "")])
    wordings = ([(text, "bold text")] for text in (action.text, action.brief or action.text))
    prompt.write(x, 0, first_that_fits(prompt.width - x, *wordings))
    rest = [line for line in _on_show(session) if line is not action]
    endings = (effects_row(rest[n:], None, presenter.letter, "warn") for n in range(len(rest) + 1))
    panes.line.write(1, 0, first_that_fits(panes.line.width - 1, *endings))
