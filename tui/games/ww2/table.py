"""WW2's table: which panes it has, and what each is shown. `layout.py` shares out the room."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container

from engine.prelude.state import AT_WAR
from engine.ww2.view import View
from saves.store import OpenGame
from tui.drawing.text import width
from tui.games.ww2.holdings import opening_hand
from tui.games.ww2.layout import Shares, shares
from tui.games.ww2.map_facts import facts_for
from tui.games.ww2.panes import MapPane, OpeningHand, SetAside, SheetPane
from tui.games.ww2.presenter import WW2Presenter
from tui.games.ww2.sheet import Sheet
from tui.games.ww2.top import Score, Top, TopLine, Turn, one_turn_earlier
from tui.games.ww2.world_map import WorldScene
from tui.play.drafts.cards import CardDraft
from tui.play.keys import Key, in_key_bar, named
from tui.play.news.items import Rank
from tui.screens.base import BaseScreen
from tui.screens.card_table import CardTable
from tui.widgets.cards import Face
from tui.widgets.entries import width_needed
from tui.widgets.since_your_turn import SinceYourTurn, Told, urgent_rows
from tui.widgets.tension_track import Tension

_NARROWEST_HAND, _NARROWEST_SHEET = 40, 56
_FEW = 6  # Entries, which fit one column.
_MOST_COVERED = 3  # Rows of the map.
_HAND_SHARE, _SLOTS_SHARE, _LISTING_SHARE = 0.4, 0.65, 0.62  # Of the window's columns.


class WW2Table(CardTable):
    presenter: WW2Presenter

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        details = self._open_details
        self._top_line, self._map = TopLine(), MapPane(self.click_place)
        # Each of these has two places, and the stylesheet shows one.
        self._openings = OpeningHand(details), OpeningHand(details)
        self._sheets = SheetPane(details), SheetPane(details)
        self._news_by_hand = SinceYourTurn(partial(self._step_moment, 1))
        self._measured: object = None
        self._covered_rows = 0
        self._read: set[int] = set()

    def compose_table(self) -> ComposeResult:
        self._place_panes()
        yield self._top_line
        side = Container(self._sheets[0], self._openings[0], id="side")
        yield Container(self.board(self._map), side, id="middle")
        yield from (self.since_your_turn, self.prompt_line, self.preview)
        yield Container(self.hand, self._sheets[1], self._news_by_hand, id="foot")
        yield self._openings[1]

    @property
    def _in_prelude(self) -> bool:
        view: View = self.session.view
        return view.phase == "prelude"

    def _held(self) -> list[Face]:
        seat, presenter = self._seat_on_show, self.presenter
        cards = presenter.hand(self.session.view, seat).cards if seat else ()
        return [presenter.face(presenter.game.card(card)) for card in cards if card]

    @property
    def _lists_other_cards(self) -> bool:
        listing = self.decision.listing if self.decision else None
        return (
            self._in_prelude
            and listing is not None
            and not listing.from_hand
            and len(listing.entries) > _FEW
        )

    def _measure(self, sheet: Sheet) -> tuple[Shares, int]:
        """With the hand's columns. The map gives up rows before a Status card goes unnamed."""
        columns, held = self.app.size.width, self._held()
        share, across = (
            shares(columns, self.free_rows, len(held), prelude=self._in_prelude),
            columns,
        )
        if share.news_by_hand:
            across = round(columns * _LISTING_SHARE)
        elif share.sheet == "by-hand" and self._lists_other_cards:
            share = share._replace(sheet="hidden")
        elif share.sheet == "by-hand":
            share = share.with_hand(len(held) + 1)
            needed = max(_NARROWEST_HAND, width_needed(held, share.hand))
            across = min(needed, columns - _NARROWEST_SHEET)
            usual = round(columns * _HAND_SHARE)
            if self._in_prelude:
                across = round(columns * _SLOTS_SHARE)
            elif usual > across and sheet.rows_needed(columns - usual - 1) < share.hand:
                across = usual  # So that it seldom changes as cards come and go.
            share = share.with_hand(sheet.rows_needed(columns - across - 1))
            whole = sheet.rows_needed(columns - across - 1, whole=True)
            share = share.with_hand(min(whole, share.hand + share.idle_rows(columns)))
        return share, across

    def _place_panes(self) -> None:
        session, prelude = self.session, self._in_prelude
        facts = session.view, session.seat, self.app.size, self.free_rows, self._lists_other_cards
        if self._measured != facts:
            fresh = frozenset(item.card for item in session.news.items if item.rank is Rank.STATUS)
            self._sheet = Sheet(session.view, self.presenter.game.card, fresh=fresh)
            self._measured, (self._share, self._across) = facts, self._measure(self._sheet)
        share = self._share
        news, preview = share.news, 0 if prelude else share.preview
        if preview and len(self.card_rows(preview)) > preview:  # Its text is not to be cut.
            news, preview = max(0, news - 1), preview + 1
        self.preview_rows = preview
        self.update_classes(
            {
                "ww2": True,
                "-prelude": prelude,
                **{
                    f"-sheet-{each}": each == share.sheet for each in ("by-map", "by-hand", "below")
                },
                "-news-by-hand": share.news_by_hand,
            },
            animate=False,
        )
        self._covered_rows = self._rows_for_unread(news) if share.news else 0
        self.since_your_turn.take_rows(news + self._covered_rows)
        self.preview.take_rows(preview)
        self._openings[1].take_rows(share.preview if prelude else 0)
        self.hand.take_rows(share.hand)
        self._sheets[1].take_rows(share.sheet_size if share.sheet == "below" else share.hand)
        self._news_by_hand.take_rows(share.hand)
        self.hand.take_columns(self._across)
        self._sheets[0].take_columns(share.sheet_size)
        self._openings[0].take_columns(share.sheet_size)

    def _rows_for_unread(self, rows: int) -> int:
        """Urgent news covers the foot of the map until the first key of a decision."""
        urgent = {item.number for item in self.session.news.items if item.is_urgent}
        if self.decision and not self.untouched:
            self._read = urgent
        if not self.untouched or self.whole_map or not self.gives_tips or urgent <= self._read:
            return 0
        return max(0, min(urgent_rows(self._told(), self.app.size.width) - rows, _MOST_COVERED))

    def _told(self) -> Told:
        told = super()._told()
        if (
            self._in_prelude
            and self.gives_tips
            and not any(each.action.seat for each in self.session.log)
        ):
            rule = f"Play one card a turn until the tension reaches {AT_WAR}."
            how = f"Press {self.app.key_for('?')} to learn how."
            return told._replace(welcome=[(f"{rule} {how}", "text")])
        return told

    def keys(self) -> list[Key]:
        """Where he may dig, the details begin with what he could find."""
        keys, stage = super().keys(), self.decision.stage if self.decision else None
        if not (self._in_prelude and isinstance(stage, CardDraft) and stage.discarding):
            return keys
        details = named(keys, "o")
        rest = [each for each in keys if each not in details]
        return in_key_bar(rest, [replace(each, label="deck") for each in details], after=3)

    def _top_view(self) -> View:
        view: View = self.session.view
        return one_turn_earlier(view) if self.session.looking_back else view

    def update_panes(self) -> None:
        self._facts = facts_for(self.session.view, self._seat_on_show)  # Held for all its panes.
        self._place_panes()
        super().update_panes()
        view, seat, details = self.session.view, self._seat_on_show, self.app.key_for("o")
        self._update_top()
        self._update_map()
        set_aside = SetAside(opening_hand(view, seat, self.presenter.game.card), details)
        for sheet, opening in zip(self._sheets, self._openings, strict=True):
            sheet.show(replace(self._sheet, key=details))
            opening.show(set_aside)
        self._news_by_hand.show(self.since_your_turn.showing)

    def _update_top(self) -> None:
        view, decision = self._top_view(), self.decision
        after = view
        if decision and decision.focus and view.phase == "prelude":
            after = decision.stage.preview(decision.focus.id).view
        own, keys = self.app.key_for, tuple[tuple[str, str], ...]()
        if self._share.sheet == "hidden":
            keys = (own("o"), "Status"), (own("Z"), "map")
            if view.phase == "prelude":
                keys = ((own("o"), "more cards"),)
        tension = Tension(view.tension, after.tension)
        self._top_line.show(
            Top(Turn.of(view), tension, Score.of(view), keys, self.session.view, self._seat_on_show)
        )

    def _update_map(self) -> None:
        view, seat, cursor = self.session.view, self._seat_on_show, self._cursor()
        changed, lost = self.session.changed_places, self.session.news.lost_at
        if self.moment:
            scene = WorldScene(view, seat, lost=frozenset(self.moment.lost_at))
        elif self.pointed_at:
            scene = WorldScene(view, seat, changed, lost=lost)
        else:
            targets = tuple(self.decision.targets) if self.decision else ()
            scene = WorldScene(view, seat, changed, cursor, targets, lost)
        covered, indent = self._covered_rows, width(self.corner_tag)
        self._map.show(replace(scene, pointed=self.pointed_at, covered=covered, indent=indent))

    def last_screen(self) -> BaseScreen:
        """Neither is needed to start a game, so they are imported here."""
        from tui.games.ww2.debrief import PreludeDebriefScreen
        from tui.games.ww2.ending import WarEndingScreen

        if self.presenter.game.sides:
            return WarEndingScreen(self.session.game, self.presenter)
        return PreludeDebriefScreen(self.session, self.presenter)
