"""The advanced game's table screen: Maria's, with the political display and deals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.widget import Widget

from engine.core.contract import Asking, Option, Prompt, Seat
from engine.core.deeds import Deed
from engine.core.events import Line
from engine.maria.advanced.reduction import REDUCE
from engine.maria.advanced.view import AdvancedView
from engine.maria.politics.cards import ELECTION
from engine.scenarios import HUMAN
from saves.store import OpenGame
from tui.drawing.text import Row, Span
from tui.games.maria import texts as common_texts
from tui.games.maria.advanced import victory
from tui.games.maria.advanced.bidding import Bidding
from tui.games.maria.advanced.choosing import AtTheDisplay, CarryingOut, NamingTrump, Picking
from tui.games.maria.advanced.display import Offer, Pointing
from tui.games.maria.advanced.pacing import AdvancedPacing, has_reveal
from tui.games.maria.advanced.panes import (
    Bids,
    BidsStrip,
    PoliticalCards,
    Politics,
    PoliticsPane,
)
from tui.games.maria.advanced.presenter import AdvancedPresenter
from tui.games.maria.advanced.situation import Situation, politics_page
from tui.games.maria.advanced.weighing import Weighing
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.draft_views.moving import Moving
from tui.games.maria.focus import Focus
from tui.games.maria.names import NAMES, power_span
from tui.games.maria.table import MariaTable
from tui.play.drafts.base import MoveDraft, verb_of
from tui.play.keys import Key, in_key_bar, key, named
from tui.play.session import Mode
from tui.screens.base import BaseScreen
from tui.screens.reader import ReaderDialog, Tab
from tui.widgets.hand import Spread
from tui.widgets.log import LogText
from tui.widgets.text import Text

_POLITICS_ROWS = {"-long-politics": 8, "-longest-politics": 10}  # If it needs more than these.
_DISPLAY_AND_SIDE = 118, 27  # Either so many columns or so many rows have room for both.
_FATES = {Deed.PICK: "picks", Deed.DISCARD: "discards"}
_BY_VERB: dict[str, type[DraftView[MoveDraft]]] = {
    "trump": NamingTrump,
    "bid": Bidding,
    "pick": Picking,
    **dict.fromkeys(("shift", "apply"), CarryingOut),
    **dict.fromkeys(("send", "displace", "peace", "vote", "reduce", "consent"), Weighing),
}


class AdvancedTable(MariaTable):
    DEFAULT_CLASSES = "maria advanced"
    pacing = AdvancedPacing()
    presenter: AdvancedPresenter

    _dealt_at: int | None = None  # The log position of a deal whose outcome is yet to be told.
    _answer: Sequence[Span] = ()
    _offer: Offer | None = None
    _situation: tuple[AdvancedView, Situation] | None = None
    _pointed: Pointing | None = None  # While there is one, the political display is open.

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        # It stands in the band, unless a decision needs that room and the markers too.
        self.tracks = PoliticsPane(classes="third details")
        self._side_tracks = PoliticsPane(classes="details")
        self.cards, self._bids = PoliticalCards(), BidsStrip()  # They lie over the map.
        self._sign = Text(id="sign")

    @property
    def view(self) -> AdvancedView:
        view: AdvancedView = self.session.view
        return view

    def _view_for(self, prompt: Prompt) -> type[DraftView[MoveDraft]]:
        special = prompt.asking is not Asking.PIECE and _BY_VERB.get(verb_of(prompt.choices[0]))
        return special or super()._view_for(prompt)

    def _changed(self) -> None:
        self._answer = []
        if self._dealt_at is not None and self.session.mode is Mode.DECIDING:
            told = self.table.log((), self._dealt_at)
            answers = [line for line in told if line.kind is Deed.ANSWER]
            if answers and (seat := answers[0].seat):
                said = (line.text for line in answers if line.seat == seat)
                self._answer = [(f" {NAMES[seat]} {each} ", "bold ink on lit") for each in said]
            self._dealt_at = None
        super()._changed()

    def last_screen(self) -> BaseScreen:
        from tui.games.maria.advanced.ending import AdvancedEndingScreen

        return AdvancedEndingScreen(self.session.game, self.presenter)

    # Panes

    def _board_panes(self) -> list[Widget]:
        return [self.map, self.cards, self._bids, self._sign]

    @property
    def corner_tag(self) -> Row:
        """The political display takes the foot of the map."""
        return [] if (tag := super().corner_tag) and self._pointing() else tag

    def _side_panes(self) -> list[Widget]:
        return [self._side_tracks, *super()._side_panes()]

    def _third_pane(self) -> Widget:
        return self.tracks

    def _breakpoints(self) -> dict[str, bool]:
        """In a small window the political display needs the whole width."""
        classes, is_open = super()._breakpoints(), self._pointed is not None
        columns, rows = _DISPLAY_AND_SIDE
        cramped = is_open and self.app.size.width < columns and self.free_rows < rows
        return classes | {"-at-display": is_open, "-side": classes["-side"] and not cramped}

    def update_panes(self) -> None:
        self._pointed = pointing = self._pointing()
        super().update_panes()
        self._bids.show_or_hide(Bids(self.view, pointing) if pointing else None)
        self._update_cards((self.offer, pointing) if pointing else None)
        self._sign.show(*self._announcements())

    def _update_cards(self, cards: tuple[Offer, Pointing] | None) -> None:
        self.cards.show_or_hide(cards)

    @property
    def _politics_in_band(self) -> bool:
        if self.has_class("-three-abreast"):
            return True
        taken = self.draft_view and self.draft_view.takes_hand
        return self.has_class("-two-abreast") and not taken

    @property
    def _politics_at_side(self) -> bool:
        return self._pointed is not None and not self._politics_in_band

    def _update_side(self, focus: Focus, log: LogText) -> None:
        self._side_tracks.show_or_hide(self._markers() if self._politics_at_side else None)
        super()._update_side(focus, log)

    def _update_band(self, focus: Focus) -> None:
        """Long politics send the hand under the work pane, and may then raise the band."""
        super()._update_band(focus)
        self.tracks.show_or_hide(self._markers() if self._politics_in_band else None)
        shares = self._at_war and self._politics_in_band and not self.has_class("-three-abreast")
        rows = self._markers().situation.height(self.app.size.width // 2) if shares else 0
        self.update_classes({name: rows > least for name, least in _POLITICS_ROWS.items()})

    def _spare_side_rows(self) -> int:
        return 0 if self._politics_at_side else super()._spare_side_rows()

    def _signs(self) -> dict[str, str]:
        signs = super()._signs()
        if not self.has_class("-two-abreast"):
            signs["o"] = "politics"
        if isinstance(self.draft_view, Moving) and self._at_war:
            signs["b"] = self._deals_label()
        return signs

    def _work_spread(self) -> Spread:
        return Bids(self.view, self._pointed) if self._pointed else super()._work_spread()

    def _seat_for(self, focus: Focus) -> Seat | None:
        """Of the seats that one person holds, that of the power in focus."""
        seat, powers = self._seat_on_show, self.view.powers
        if seat and focus.power and powers[focus.power].hand is not None:
            return powers[focus.power].seat
        return seat

    @property
    def offer(self) -> Offer:
        if self._offer is None or self._offer.view is not self.view:
            self._offer = Offer(self.view)
        return self._offer

    def _markers(self) -> Politics:
        view = self.view
        if self._situation is None or self._situation[0] is not view:
            self._situation = view, Situation.of(view, self.session.viewer)
        return Politics(self._situation[1], self._pointed.ways if self._pointed else ())

    def _pointing(self) -> Pointing | None:
        session, shown = self.session, self.draft_view
        if self.roaming or session.mode is Mode.HAND_OVER:
            return None
        if isinstance(shown, AtTheDisplay):
            return replace(shown.pointing(), fates=self._fates())
        bidding = self.view.stage == "politics" and self.view.politics.offered
        latest = session.latest
        just_ended = has_reveal(latest) or any(_is_political(self.view, line) for line in latest)
        if shown or not (bidding or self.view.politics.picked or just_ended):
            return None
        card = self.view.politics.picked.id if self.view.politics.picked else None
        return Pointing(card, self.offer.ways(card), fates=self._fates())

    def _fates(self) -> dict[str, Row]:
        lines = (entry.action for entry in self.session.log)
        return {
            str(line.card): [power_span(line.seat), (f" {_FATES[line.kind]} it", "text")]
            for line in lines
            if line.seat and line.kind in _FATES and line.card in self.view.edition.auctioned
        }

    def _announcements(self) -> list[Row]:
        offers = [offer.by for offer in self.view.offers if offer.to in self.session.viewer]
        deals = self.app.key_for("b")
        rows = [[span] for span in self._answer]
        for by in offers[:1]:
            when = "" if self.table.holders[by] == HUMAN else " before you move"
            rows.append([(f" Offer from {NAMES[by]}: press {deals}{when} ", "bold ink on warn")])
        return rows

    def _notice(self) -> Row:
        session = self.session
        if session.mode is Mode.WATCHING and has_reveal(session.latest):
            return super()._notice() or [("The bids are turned up.", "bold text")]
        return super()._notice()

    # Keys

    def _deciding_keys(self) -> list[Key]:
        keys, shown = super()._deciding_keys(), self.draft_view
        if isinstance(shown, AtTheDisplay) and not self.doubt:  # Early in the key bar.
            keys = in_key_bar(keys, named(self._common_keys(), "b"), after=3)
        if self.doubt or not isinstance(shown, Moving):
            return keys
        if choices := tuple(each for each in shown.draft.prompt.choices if each.id == REDUCE):
            prompt = Prompt(Asking.LIST, "Reduce France's objectives?", choices)
            weigh = partial(self.digress, Weighing.begin(self, prompt))
            keys.insert(3, key("x", weigh, "reduce objectives"))
        return keys

    def _deals_label(self) -> str:
        way = self.draft_view.way if isinstance(self.draft_view, CarryingOut) else None
        if way and way.track and not self.view.two_player:
            return "bargain"
        return f"deals ({len(self.view.deals)})" if self.view.deals else "deals"

    def _common_keys(self) -> list[Key]:
        keys = super()._common_keys()
        keys.insert(3, key("b", self._open_deals, self._deals_label()))
        return keys

    def _detail_tabs(self) -> list[Tab]:
        view = self.view
        return [
            ("Politics", partial(politics_page, view, self.session.viewer)),
            ("Victory", partial(victory.victory_page, view)),
            ("Armies and cards", partial(common_texts.armies_and_cards, view)),
        ]

    def _open_details(self) -> None:
        self.app.open(ReaderDialog(self._detail_tabs(), closing_key="o"))

    def _open_deals(self) -> None:
        from tui.games.maria.advanced.deals import DealsScreen  # No game needs it to start.

        shown, self.roaming = self.draft_view, None
        way = shown.way if isinstance(shown, CarryingOut) else None
        self.app.open(DealsScreen(self.session, self._deal, way))

    def _deal(self, seat: Seat, option: Option) -> None:
        self._dealt_at = self.table.log_position
        self.session.act_freely(seat, option)


def _is_political(view: AdvancedView, line: Line) -> bool:
    return line.card in view.edition.political_cards and line.card != ELECTION
