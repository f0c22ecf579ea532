"""Maria's table screen: the shared one, with a draft for each of Maria's kinds of decision."""

from __future__ import annotations

from bisect import insort_left
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget

from engine.core.contract import Asking, Option, Prompt, Seat
from engine.core.errors import Refusal
from engine.maria.queries.threats import Exposed, exposed_fortresses
from engine.maria.queries.transfers import Transfer, open_transfers
from engine.maria.view import View
from saves.store import OpenGame
from tui.drawing.text import Row, joined, width, wrap
from tui.games.maria import digest, watching
from tui.games.maria.army import army_page, rows_wanted
from tui.games.maria.danger import Danger, DangerLine, alerts, danger_paragraph
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.draft_views.duel import Duel
from tui.games.maria.draft_views.listing import Listing
from tui.games.maria.draft_views.moving import Moving
from tui.games.maria.draft_views.paying import Pay
from tui.games.maria.draft_views.placing import Placing, PlacingHussar, Retreating, Returning
from tui.games.maria.draft_views.recruiting import Recruiting
from tui.games.maria.draft_views.sharing import ShareOut, Transferring
from tui.games.maria.focus import Focus
from tui.games.maria.hand import Hands
from tui.games.maria.intro_presenter import MariaPresenter
from tui.games.maria.map import MapScene
from tui.games.maria.map_panes import MapPane, Overview, Survey
from tui.games.maria.names import town
from tui.games.maria.panes import (
    Army,
    ArmySheet,
    MapKey,
    Outlook,
    OutlookLine,
    Sketch,
    TopBar,
    WorkPane,
)
from tui.games.maria.primer import primer
from tui.games.maria.short_log import last_move_mark, marked_log, short_log
from tui.play.drafts.base import Doubt, DraftContext, MoveDraft, verb_of
from tui.play.drafts.maria.routing import RouteDraft, Selection
from tui.play.drafts.maria.troops import TransferDraft
from tui.play.keys import BACK, Key, in_key_bar, key, named
from tui.play.log_turns import Turn
from tui.play.session import Mode
from tui.screens.base import BaseScreen
from tui.screens.decision_keys import doubt_keys
from tui.screens.decision_panes import doubt_row
from tui.screens.reader import ReaderDialog
from tui.screens.table import TableScreen
from tui.widgets.hand import Hand, Spread
from tui.widgets.log import Log, LogText
from tui.widgets.menu import stepped
from tui.widgets.prompt_line import PromptText
from tui.widgets.since_your_turn import Told
from tui.widgets.text import Text

_BY_ASKING: dict[Asking, type[DraftView[MoveDraft]]] = {
    Asking.PIECE: Moving,
    Asking.PLACE: Placing,
    Asking.CARD: Duel,
    Asking.PAY: Pay,
    Asking.SHARE: ShareOut,
    Asking.LIST: Listing,
}
_BY_VERB: dict[str, type[DraftView[MoveDraft]]] = {
    "hussar": PlacingHussar,
    "retreat": Retreating,
    "recruit": Recruiting,
    "site": Returning,
}
_ROOMY_ROWS, _ROOMY_ROWS_IF_NARROW = 31, 39
_SIDE_COLUMNS, _TWO_ABREAST_COLUMNS, _THREE_ABREAST_COLUMNS = 100, 112, 170
_OVERVIEW_ROWS, _LOG_ROWS = 9, 5  # The fewest that are worth giving them.
_PAGE_COLUMNS, _PAGE_MARGINS = 120, 6  # Of a page of text.
_LONGEST_REMARK = 4  # In rows.


class MariaTable(TableScreen):
    DEFAULT_CLASSES = "maria"
    pacing = watching.MoveByMove()
    target_words = "within reach"
    presenter: MariaPresenter
    context: DraftContext  # Of the decision on screen.
    _stacks: list[Transfer] | Refusal  # Those within which troops can be transferred now.

    def __init__(self, game: OpenGame) -> None:
        self.draft_views: list[DraftView[MoveDraft]] = []  # The decision's, and a digression's.
        self._selections: dict[int, Selection] = {}  # At each move, by the log's position.
        self._from_set_up = game.table.record().start is None
        super().__init__(game)
        letter = self.presenter.letter
        self.top_bar, self._primer = TopBar(classes="details"), Text(id="primer")
        self.danger = DangerLine()
        self.map = MapPane()
        self.overview = Overview(self.map.viewport)
        self.army = ArmySheet(self._click_piece, self._open_armies)
        self.outlook_line, self.hand = OutlookLine(letter), Hand()
        # It has a place for small windows, and another for large ones.
        self._foot, self._work = WorkPane(id="foot"), WorkPane(id="work")
        self._log_pane, self._map_key = Log(letter, self._open_log), MapKey(classes="third")

    @property
    def draft_view(self) -> DraftView[MoveDraft] | None:
        return self.draft_views[-1] if self.draft_views else None

    @property
    def draft(self) -> MoveDraft | None:
        return self.draft_view.draft if self.draft_view else None

    @property
    def doubt(self) -> Doubt | None:
        return self.draft.doubt if self.draft else None

    def _changed(self) -> None:
        self.draft_views = []
        super()._changed()

    def last_screen(self) -> BaseScreen:
        from tui.games.maria.ending import MariaEndingScreen  # No game needs it to start.

        return MariaEndingScreen(self.session.game, self.presenter)

    def _ask(self, seat: Seat) -> None:
        prompt, self.context = self._prompt_for(seat), self.draft_context(seat)
        self.draft_views = [self._view_for(prompt).begin(self, prompt)]
        self._stacks = open_transfers(self.session.view, partial(self.table.why_not, seat))

    def _prompt_for(self, seat: Seat) -> Prompt:
        prompt = self.table.prompt(seat)
        assert prompt
        return prompt

    def _view_for(self, prompt: Prompt) -> type[DraftView[MoveDraft]]:
        return _BY_VERB.get(verb_of(prompt.choices[0]), _BY_ASKING[prompt.asking])

    def _choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        draft = self.draft_views[0].draft if self.draft_views else None
        if isinstance(draft, RouteDraft):
            now = self.table.log_position
            self._selections = {at: each for at, each in self._selections.items() if at < now}
            self._selections[now] = draft.selection
        super()._choose(run, answering, card)

    # What a draft's view may ask

    @property
    def last_selection(self) -> Selection | None:
        """That of this stage's latest move, or of the one that has just been taken back."""
        stage = range(self.table.turn_began, self.table.log_position + 1)
        return next((each for at, each in reversed(self._selections.items()) if at in stage), None)

    def digress(self, view: DraftView[MoveDraft]) -> None:
        self.draft_views[1:] = [view]
        self.app.new_question()

    def end_digression(self) -> None:
        del self.draft_views[1:]
        self.app.new_question()

    # Panes

    def compose_table(self) -> ComposeResult:
        self.update_classes(self._breakpoints())  # Later, it would style every pane again.
        yield from self._top_panes()
        above = self.since_your_turn, self.danger, self._primer
        board = self.board(*self._board_panes())
        main = Container(*above, board, self._foot, self.outlook_line, id="main")
        self._side = Container(*self._side_panes(), self.overview, self._log_pane, id="side")
        yield Container(main, self._side, id="middle")
        yield self.prompt_line
        self._band = Container(self._work, self.hand, self._third_pane(), id="band")
        yield self._band

    def _top_panes(self) -> list[Widget]:
        return [self.top_bar]

    def _board_panes(self) -> list[Widget]:
        return [self.map]

    def _side_panes(self) -> list[Widget]:
        return [self.army]

    def _third_pane(self) -> Widget:
        """Of the band, after the work pane and the hand."""
        return self._map_key

    @property
    def _roomy(self) -> bool:
        """The work pane has a place of its own, and is always there."""
        is_wide = self.app.size.width >= _TWO_ABREAST_COLUMNS
        return self.free_rows >= (_ROOMY_ROWS if is_wide else _ROOMY_ROWS_IF_NARROW)

    @property
    def _side_rows(self) -> int:
        return self._side.size.height if self._side.display else 0

    def _breakpoints(self) -> dict[str, bool]:
        """Strips above and below the table count, so the window's own would not do."""
        return {
            "-roomy": self._roomy,
            "-high": self.free_rows >= digest.HIGH_ROWS,
            "-side": self.app.size.width >= _SIDE_COLUMNS,
            "-two-abreast": self._roomy and self.app.size.width >= _TWO_ABREAST_COLUMNS,
            "-three-abreast": self._roomy and self.app.size.width >= _THREE_ABREAST_COLUMNS,
        }

    def update_panes(self) -> None:
        self.update_classes(self._breakpoints())
        session, focus = self.session, self._focus()
        entries = short_log(session.view, session.log)
        log = LogText(marked_log(entries, session.viewer, session.news.since), session.new_since)
        self._update_top()
        self._update_news(focus)
        self._update_map(focus)
        self._update_side(focus, log)
        self._update_band(focus)
        self._update_lines(focus, log)

    def _update_top(self) -> None:
        self.top_bar.show(self.session.view)

    def _update_news(self, focus: Focus) -> None:
        session, at_war = self.session, self._at_war
        too_early = session.view.stage == "setup" or not (at_war or session.news.moments)
        self.since_your_turn.set_class(too_early, "-empty")
        if session.mode is not Mode.WATCHING or self.moment or not session.viewer:
            rows = digest.rows_wanted(super()._told(), self._digest_room(focus))
            self.since_your_turn.take_rows(rows)  # Else the map would jump.
        cities = [each.city for each in self._exposed()] if session.viewer and at_war else None
        signs = (
            [(own, "bold text"), (f" {label}", "dim")]
            for usual, label in self._signs().items()
            if (own := self.app.key_for(usual))
        )
        danger = Danger(
            cities and [town(session.view, city) for city in cities],
            2 if self._roomy else 1,
            joined(signs),
            alerts(session.view, session.viewer) if cities is not None else (),
        )
        self.danger.show_or_hide(None if focus.work_rows and not self._roomy else danger)
        introduction = self._introduction()
        self._primer.show(*([introduction] if introduction else []))

    @property
    def _at_war(self) -> bool:
        return self.session.view.stage not in ("setup", "prelude")

    def _digest_room(self, focus: Focus) -> digest.Room:
        session, draft = self.session, self.draft
        return digest.Room(
            columns=(self.map.size.width or self.app.size.width) - 2,
            table_rows=self.free_rows,
            roomy=self._roomy,
            yields_to_work=bool(focus.work_rows) and not self._roomy,
            is_handing_over=session.mode is Mode.HAND_OVER,
            has_been_read=isinstance(draft, RouteDraft) and self._has_moved(draft.seat),
        )

    def _told(self) -> Told:
        return digest.with_rest_counted(super()._told())

    def _log_turns(self) -> list[Turn]:
        turns, session = super()._log_turns(), self.session
        lines = [line for turn in turns for line in turn.lines]
        if mark := last_move_mark(lines, session.viewer, session.news.since):
            turn = next(turn for turn in turns if turn.lines[-1].number >= mark.number)
            insort_left(turn.lines, mark, key=lambda line: line.number)
        return turns

    def _has_moved(self, seat: Seat) -> bool:
        view: View = self.session.view
        return any(p.moved and view.powers[p.power].seat == seat for p in view.pieces.values())

    def _exposed(self) -> list[Exposed]:
        return exposed_fortresses(self.session.view, self.session.viewer)

    def _signs(self) -> dict[str, str]:
        """The keys that the key bar has no room for, to what the window has no room for."""
        return {} if self._side.display else {"C": "armies"}

    def _update_map(self, focus: Focus) -> None:
        exposed = frozenset(each.city for each in self._exposed() if self._at_war)
        if self.draft_view and focus.map.route:  # As they would be after the move.
            exposed = focus.map.exposed
        scene = replace(
            focus.map,
            changed=self.session.changed_places,
            lost=self.session.news.lost_at,
            exposed=exposed,
            click_place=self.click_place,
        )
        if self.roaming:
            scene = replace(scene, cursor=self.roaming, keep_in_view=(self.roaming,))
        self.map.follow(scene, focus.power or self._seat_on_show or "austria", focus.subject)

    def _update_side(self, focus: Focus, log: LogText) -> None:
        """What the army sheet leaves goes to the log, and then to the overview."""
        spare = self._spare_side_rows()
        self.army.show_or_hide(self._army(focus))
        has_overview = spare >= _OVERVIEW_ROWS + _LOG_ROWS
        self.overview.show_or_hide(self._survey(focus) if has_overview else None)
        self._log_pane.show_or_hide(log if spare >= _LOG_ROWS else None)
        if spare >= _LOG_ROWS:
            self._log_pane.take_rows(spare - (_OVERVIEW_ROWS if has_overview else 0))

    def _spare_side_rows(self) -> int:
        return self._side_rows - rows_wanted(self.session.view)

    def _army(self, focus: Focus) -> Army | None:
        return Army(self.session.view, focus.map.selected, self.app.key_for("C"))

    def _survey(self, focus: Focus) -> Survey:
        scene = MapScene(
            self.session.view,
            cursor=self.roaming or focus.map.cursor,
            selected=focus.map.selected,
            click_place=self.click_place,
        )
        return Survey(scene, self.map.viewport.shown)

    def _update_band(self, focus: Focus) -> None:
        shown, roomy = self.draft_view, self._roomy
        self._work.show(self._work_spread() if roomy else None)
        self._foot.show_or_hide(self._work_spread() if focus.work_rows and not roomy else None)
        if self._foot.showing:
            self._foot.take_rows(focus.work_rows + 2)
        self._map_key.show(self.app.key_for("?"))
        self.hand.set_class(bool(shown and shown.takes_hand), "-taken")
        if shown and shown.takes_hand:
            self.hand.show(Sketch(shown.draw_hand))
        else:
            self.hand.show(Hands(self.session.view, self._seat_for(focus), focus.power, focus.suit))

    def _work_spread(self) -> Spread:
        if self.draft_view:
            return Sketch(self.draft_view.draw_work)
        return watching.work(self.session, self.presenter.letter, self._pace_name)

    def _update_lines(self, focus: Focus, log: LogText) -> None:
        columns = self.app.size.width
        room, notice, begun = (self.map.size.width or columns) - 2, self._notice(), []
        if notice:
            most = None if self.doubt else _LONGEST_REMARK
            *begun, last = [notice] if width(notice) <= columns - 2 else wrap(notice, room)[:most]
            self.prompt_line.show(PromptText.saying(last))
        elif self.draft_view:
            self.prompt_line.show(self.draft_view.prompt_text(columns))
        else:
            self.prompt_line.show(watching.prompt_text(self.session, self.presenter, columns))
        if words := self._outlook(focus, room):
            self.outlook_line.show(Outlook(wrap(words, room)[:_LONGEST_REMARK], begun))
        else:
            idle = self.draft_view and not (self._log_pane.showing or notice)
            self.outlook_line.show(Outlook([], begun, log if idle else None))

    def _outlook(self, focus: Focus, room: int) -> Row:
        session, shown = self.session, self.draft_view
        has_work_pane = self._roomy and not self.whole_map
        if self.moment:
            return []
        if place := self.roaming or (focus.map.cursor if has_work_pane else None):
            return self.presenter.describe_place(session.view, self._seat_on_show, place)
        if shown is None:
            return watching.outcome(session, self.presenter.letter, room)
        return shown.outlook(room) if shown.always_has_outlook or not has_work_pane else []

    def _seat_for(self, focus: Focus) -> Seat | None:
        """Whose hands are listed."""
        return self._seat_on_show

    def _focus(self) -> Focus:
        if self.draft_view is None:
            focus = watching.focus(self.session)
        else:
            focus = replace(self.draft_view.focus(), work_rows=self.draft_view.work_rows)
        if places := self.pointed_at:
            view, lit = self.session.view, frozenset(places)
            scene = MapScene(view, cursor=places[0], changed=lit, keep_in_view=places)
            return replace(focus, map=scene)
        return focus

    def _cursor(self) -> str | None:
        return self.roaming or next(iter(self._focus().map.keep_in_view), None)

    def _introduction(self) -> Row:
        view: View = self.session.view
        moved = any(piece.moved for piece in view.pieces.values())
        if not self.draft or view.turn > 1 or moved or not self._from_set_up:
            return []
        return primer(view, self.draft.seat, self.draft.prompt.asking, self.app.key_for("v"))

    def _notice(self) -> Row:
        return doubt_row(self.doubt) if self.doubt else super()._notice()

    # Keys and clicks

    def _deciding_keys(self) -> list[Key]:
        shown = self.draft_view
        assert shown
        if self.doubt:
            return doubt_keys(self, shown.draft)
        own, stacks = shown.keys(), [] if isinstance(self._stacks, Refusal) else self._stacks
        common = self._common_keys()
        if isinstance(shown, Moving):
            # Undo and the selected stack's transfer follow the four chief keys, to fit any bar.
            stacks = [each for each in stacks if shown.draft.piece in each.generals]
            early = named(common, "u")
            if stacks:
                early.append(key("X", self._transfer, "transfer"))
            own = in_key_bar(own, early + named(common, "Z"), after=4)
        if len(self.draft_views) > 1:
            own.append(key(BACK, self.end_digression, "back"))
        return [
            *own,
            *named(common, "u"),  # Early in the key bar.
            key("X", self._transfer, "transfer" if stacks else ""),
            key("y", self.why_not, "why not" if shown.aims else ""),
        ]

    def _drop_doubt(self) -> None:
        if self.draft:
            self.draft.drop_doubt()

    def _common_keys(self) -> list[Key]:
        return [
            *super()._common_keys(),
            key("C", self._open_armies, "armies"),
            key("v", self.map.next_overlay, "overlay"),
            key("z", self.map.viewport.next_scale, "zoom"),
        ]

    def _open_armies(self) -> None:
        view = self.session.view
        rows = army_page(view, min(self.app.size.width, _PAGE_COLUMNS) - _PAGE_MARGINS)
        if self.session.viewer and self._at_war:
            at = 0 if self.danger.leaves_some_out else len(rows)
            rows.insert(at, danger_paragraph(view, self._exposed()))
            rows += alerts(view, self.session.viewer)
        self.app.open(ReaderDialog([("Armies", lambda: rows)], closing_key="C"))

    def _why_not_place(self, place: str) -> Refusal | None:
        return self.draft_view.why_not(place) if self.draft_view else None

    def _taking_key(self, place: str) -> Key | None:
        if not (self.draft_view and self.draft_view.aims):
            return None
        return key("enter", partial(self.draft_view.point_at, place), "aim here")

    def _letter_keys(self) -> list[Key]:
        return self.draft_view.letter_keys() if self.draft_view else []

    def roam_to(self, place: str) -> None:
        self._drop_doubt()
        super().roam_to(place)

    def click_place(self, place: str) -> None:
        self.remark = []
        self._drop_doubt()
        if not (self.draft_view and self.draft_view.click(place)):
            self._toggle_roaming(place)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.get_widget_at(*event.screen_offset)[0].has_class("details"):
            self._open_details()

    def _click_piece(self, piece: str) -> None:
        self.remark = []
        self._drop_doubt()
        city = self.session.view.pieces[piece].city
        if not (self.draft_view and self.draft_view.pick_piece(piece)) and city:
            self.roam_to(city)

    def _found(self, place: str) -> None:
        self.roaming = None
        self._drop_doubt()
        if not (self.draft_view and self.draft_view.find(place)):
            self.roam_to(place)

    def why_not(self) -> None:
        if self.draft_view and self.draft_view.aims:
            self._roam()
            self.remark = [("Move to any city to see why it is not lit.", "bold text")]
        else:
            self._help()

    def _transfer(self) -> None:
        """It starts with the selected general's stack, and each further X goes to the next."""
        shown, stacks = self.draft_view, self._stacks
        assert shown
        if isinstance(stacks, Refusal):
            self.refuse(stacks)
            return
        if isinstance(shown.draft, TransferDraft):
            stack = stepped(stacks, shown.draft.stack, 1)
        else:
            selected = shown.focus().map.selected
            stack = min(stacks, key=lambda each: selected not in each.generals)
        self.digress(Transferring(TransferDraft(self.context, stack), self))

    def _undo(self) -> None:
        if self.doubt or len(self.draft_views) > 1:
            self._drop_doubt()
            self.end_digression()
        else:
            super()._undo()
