"""WW2's table: which panes it has, and what each is shown. The stylesheet places them."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Container

from engine.prelude.state import AT_WAR
from engine.ww2.view import View
from saves.store import OpenGame
from tui.games.ww2.holdings import opening_hand
from tui.games.ww2.lines import CountriesLine, OpeningHandLine, Status, StatusLine, StraitsLine
from tui.games.ww2.map_data import SIZES, largest_that_fits
from tui.games.ww2.panes import CardsOnTable, Countries, Laid, MapPane, OpeningHand
from tui.games.ww2.presenter import WW2Presenter
from tui.games.ww2.top import (
    Score,
    ScorePane,
    StepPane,
    Top,
    TopLine,
    Turn,
    TurnPane,
    one_turn_earlier,
)
from tui.games.ww2.world_map import WorldScene
from tui.screens.base import BaseScreen
from tui.screens.card_table import CardTable
from tui.widgets.log import Log, LogText
from tui.widgets.prompt_line import PlaceLine
from tui.widgets.tension_track import Tension, TensionTrack

_LEAST_ROWS = 9  # Of the top, the prompt line, the hand and the line below it.
_WELCOME = (
    f"Each country plays one card a turn, until the tension reaches {AT_WAR}. "
    "Press ? to learn how in a minute."
)


def room_classes(columns: int, rows: int, countries: int = 6) -> dict[str, bool]:
    """Breakpoints for the stylesheet, measured on the room that the largest fitting map leaves.

    They depend on the window alone, so nothing jumps between decisions.
    """
    size = largest_that_fits(columns, rows - _LEAST_ROWS)
    spare_columns, spare = columns - SIZES[size][0], rows - _LEAST_ROWS - SIZES[size][1]
    framed_top = columns >= 118 and spare >= 4
    left_over = spare - (4 if framed_top else 2)  # The hand takes two before all else.
    sidebar = spare_columns >= 38
    band = not sidebar and left_over >= 5
    beside_hand = not (sidebar or band) and columns >= 112 and spare >= 2
    if band:
        has_countries = left_over >= countries + 3 and columns >= 110
    else:
        has_countries = sidebar and (size != "small" or left_over >= 11)
    return {
        **{f"-{name}-map": name == size for name in SIZES},
        "-cramped": spare < 0,
        "-framed-top": framed_top,
        "-sidebar": sidebar,
        "-band": band,
        "-beside-hand": beside_hand,
        "-has-log": sidebar or band or beside_hand,
        "-countries": has_countries,
        "-counts-in-line": not has_countries and columns >= 112,
        "-place-line": left_over >= (countries + 6 if band else 1),
        "-two-hands": columns >= 170 and (sidebar or band),
    }


class WW2Table(CardTable):
    presenter: WW2Presenter

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        cards, letter = self.presenter.game.card, self.presenter.letter
        details, log = self._open_details, self._open_log
        self._top_line, self._turn, self._score = TopLine(), TurnPane(), ScorePane()
        self._tension, self._step = TensionTrack(), StepPane()
        self._map, self._place, self._countries = (
            MapPane(self.click_place),
            PlaceLine(),
            Countries(),
        )
        # One pair stands by the map and one by the hand, and the stylesheet shows either.
        self._on_table = CardsOnTable(cards, details), CardsOnTable(cards, details, joined=True)
        self._logs = Log(letter, log), Log(letter, log, classes="-joined")
        self._opening, self._opening_line = OpeningHand(details), OpeningHandLine(details)
        self._status = StatusLine(details, log)
        self._countries_line, self._straits_line = CountriesLine(), StraitsLine()

    def compose_table(self) -> ComposeResult:
        self._set_classes()
        yield self._top_line
        yield Container(self._turn, self._tension, self._step, self._score, id="top")
        side = Container(self._countries, self._on_table[0], self._logs[0], id="side")
        yield Container(self.board(self._map), side, id="middle")
        yield self._place
        yield self.prompt_line
        beside = Container(self._on_table[1], self._logs[1], id="beside")
        yield Container(self.hand, self._opening, beside, id="foot")
        yield from (self._status, self._opening_line, self._countries_line, self._straits_line)

    def _top_view(self) -> View:
        view: View = self.session.view
        return one_turn_earlier(view) if self.session.looking_back else view

    def _set_classes(self) -> None:
        view = self.session.view
        self.update_classes(
            {
                **room_classes(self.app.size.width, self.free_rows, len(view.forces)),
                "ww2": True,
                "-prelude": view.phase == "prelude",
                "-war": view.phase != "prelude",
                "-tension": self._top_view().phase == "prelude",
                "-total-war": view.total_war,
            },
            animate=False,
        )

    def update_panes(self) -> None:
        super().update_panes()
        self._set_classes()
        self._update_top()
        self._update_map()
        self._update_records()

    def _update_top(self) -> None:
        view, decision = self._top_view(), self.decision
        after = view
        if decision and decision.focus and view.phase == "prelude":
            after = decision.stage.preview(decision.focus.id).view
        top = Top(Turn.of(view), Tension(view.tension, after.tension), Score.of(view))
        self._top_line.show(top)
        self._turn.show(top.turn)
        self._tension.show(top.tension)
        self._step.show(top.turn)
        self._score.show(top.score)

    def _update_map(self) -> None:
        view, seat, cursor = self.session.view, self._seat_on_show, self._cursor()
        targets = self.decision.targets if self.decision and not self.pointed_at else ()
        self._map.show(WorldScene(view, seat, self.session.changed_places, cursor, tuple(targets)))
        self._place.show(self.presenter.describe_place(view, seat, cursor) if cursor else None)

    def _update_records(self) -> None:
        session, seat = self.session, self._seat_on_show
        view: View = session.view
        untouched = view.phase == "prelude" and not any(each.action.seat for each in session.log)
        log = LogText(session.log, session.new_since, _WELCOME if untouched else "")
        for on_table, log_pane in zip(self._on_table, self._logs, strict=True):
            on_table.show(Laid(tuple(view.countries.items()), seat))
            log_pane.show(log)
        self._status.show(Status.of(view, log, tip=untouched and self.gives_tips))
        opening = opening_hand(view, seat, self.presenter.game.card)
        self._opening.show(opening)
        self._opening_line.show(opening)
        for pane in (self._countries, self._countries_line, self._straits_line):
            pane.show(view)

    def last_screen(self) -> BaseScreen:
        """Neither is needed to start a game, so they are imported here."""
        from tui.games.ww2.debrief import PreludeDebriefScreen
        from tui.games.ww2.ending import WarEndingScreen

        last = WarEndingScreen if self.presenter.game.sides else PreludeDebriefScreen
        return last(self.session.game, self.presenter)
