"""What every table screen has: a session, roaming, undo, hints and the look-ups.

The screens that it opens are imported when they are asked for, to keep the start quick.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget

from engine.core.contract import Asking, CardInfo, Option, Seat
from engine.core.errors import BadInputError, Refusal
from engine.core.words import capital, phrase
from saves.store import OpenGame
from tui.drawing.text import Row
from tui.play.drafts.base import DraftContext
from tui.play.drafts.staged import StagedDraft
from tui.play.geometry import next_place
from tui.play.keys import ARROWS, BACK, Key, in_key_bar, key, named
from tui.play.log_turns import Turn, log_turns
from tui.play.news.items import Item
from tui.play.order_form import OrderForm
from tui.play.pacing import PACES, Pacing
from tui.play.seating import halved
from tui.play.session import Mode
from tui.screens import waiting_panes
from tui.screens.base import BaseScreen, Subject
from tui.screens.dialogs import Confirm, Message
from tui.screens.reader import DetailsDialog
from tui.screens.session import HURRYING, ScreenSession
from tui.widgets import menu
from tui.widgets.notices import refusal_row
from tui.widgets.presenter import presenter_for
from tui.widgets.prompt_line import PromptLine
from tui.widgets.since_your_turn import SinceYourTurn, Told, item_row
from tui.widgets.text import Banner, Text


class TableScreen(BaseScreen):
    """One game, as the person at the keyboard may see it.

    A game's subclass supplies `compose_table`, `update_panes`, `last_screen` and its decisions.
    """

    shows_table = True
    pacing = Pacing()
    gives_tips = True
    target_words = "a legal target"
    _last_refusal = ""

    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self.prompt_line = PromptLine()
        self.since_your_turn = SinceYourTurn(partial(self._step_moment, 1))
        self._caption, self._banner, self._news = Text(id="caption"), Banner(), Text(id="news")
        self._code = Text(id="deal")
        self._strips = [each.add_class("extra") for each in self.app.table_widgets()]
        self.table = game.table
        self.presenter = presenter_for(self.table.scenario, self.table.options, self.table.box)
        self.decision: StagedDraft | None = None
        self.roaming: str | None = None  # The place under the free cursor.
        self.remark: Row = []  # It stands in the prompt line until the next key.
        self.moment: Item | None = None  # The item of the news that the map points out.
        self.whole_map = False  # The map fills the window.
        self.untouched = False  # No key or click has come since the decision was put on screen.
        self._hinted: tuple[str, ...] = ()
        self.refused_by = ""  # The rule of the latest refusal, until the next key.
        self._untold = [*filter(None, [game.rescue]), *self.table.notices]
        # It lies over the map until the first key, and a small map cuts it short.
        self._assumed = game.assumed and f"(The menu keeps this note.) {game.assumed}"
        if not ((record := self.table.record()).start or record.journal):
            self._assumed = " ".join(halved(self.table.scenario, record.options, record.holders))
        if box := self.table.box:
            note = f"Box: {box.title}. The help ({self.app.key_for('?')}) says what it changes."
            self._assumed = phrase(note, self._assumed)
        self.session = self._open_session(game)
        self.table = self.session.table  # The game's own may be past a discreet stop.
        self._assumed = phrase(self.session.deal_note, self._assumed)

    def _open_session(self, game: OpenGame) -> ScreenSession:
        return self.app.session(game, self.pacing, self._changed)

    def _changed(self) -> None:
        session = self.session
        self.decision, self.remark, self.moment = None, [], None
        self.untouched = session.mode is Mode.DECIDING
        if session.mode is Mode.OVER:
            self._finish()
        elif session.mode is Mode.DECIDING and session.seat:
            self._ask(session.seat)
        self._offer_orders()

    def _offer_orders(self) -> None:
        if self.app.top is self and (form := self.session.offer()):
            from tui.screens.standing_orders import OfferDialog

            self.app.open(OfferDialog(self.session, form))

    def _finish(self) -> None:
        self.app.go_to(self.last_screen())

    def draft_context(self, seat: Seat) -> DraftContext:
        return DraftContext(
            self.table,
            seat,
            self.session.view,
            self.presenter.places,
            self._choose,
            self.refuse,
            self.app.new_question,
            self.app.settings.confirmations,
        )

    def _choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        self.stop_roaming()
        self.session.choose(run, answering, card)

    def begin_decision(self, seat: Seat) -> StagedDraft:
        prompt, presenter = self.table.prompt(seat), self.presenter
        assert prompt
        hand = presenter.hand(self.session.view, seat)
        self.decision = StagedDraft(self.draft_context(seat), prompt, hand, presenter.rank)
        return self.decision

    def shown(self) -> None:
        if self._untold:
            notices, self._untold = [[(each, "text")] for each in self._untold], []
            self.app.open(Message("About this save", notices))
        elif not (self.roaming or self.moment):
            self.session.resume()

    def covered(self) -> None:
        self.session.pause()

    def closed(self) -> None:
        self.session.close()

    # What depends on a game's kinds of decision

    def _ask(self, seat: Seat) -> None:
        """Put the seat's decision on screen."""
        raise NotImplementedError

    def _deciding_keys(self) -> list[Key]:
        raise NotImplementedError

    def _cursor(self) -> str | None:
        """The place from which roaming starts."""
        raise NotImplementedError

    def _why_not_place(self, place: str) -> Refusal | None:
        raise NotImplementedError

    def _taking_key(self, place: str) -> Key | None:
        """Enter on a target under the roaming cursor. None, if no place is being picked."""
        raise NotImplementedError

    def _letter_keys(self) -> list[Key]:
        """Those of the targets, which work while roaming too."""
        raise NotImplementedError

    def _found(self, place: str) -> None:
        """The player has looked this place up by name."""
        raise NotImplementedError

    def click_place(self, place: str) -> None:
        raise NotImplementedError

    def why_not(self) -> None:
        raise NotImplementedError

    # Panes

    def compose_table(self) -> ComposeResult:
        """The game's panes, with `board(...)`, `prompt_line` and `since_your_turn` among them."""
        raise NotImplementedError

    def update_panes(self) -> None:
        """Give each of the game's panes what it is to show."""
        raise NotImplementedError

    def last_screen(self) -> BaseScreen:
        """The debrief or end screen of the finished game."""
        raise NotImplementedError

    def board(self, *panes: Widget) -> Container:
        """The map, with the notices over its foot."""
        return Container(*panes, *(each.add_class("notice") for each in self.notices()), id="board")

    def notices(self) -> list[Widget]:
        """From the top down."""
        return [self._banner, self._caption, self._news, self._code]

    @property
    def free_rows(self) -> int:
        """The window's rows but for the key bar and the visible panes of class `extra`."""
        extra = (each for each in self.children if each.has_class("extra"))
        heights = (each.styles.height for each in extra if not each.has_class("-empty"))
        return self.app.size.height - 1 - sum(each.cells or 0 for each in heights if each)

    def compose_body(self) -> ComposeResult:
        yield from self.compose_table()
        yield from self._strips

    def update_body(self) -> None:
        self._caption.show(*self.session.captions, *self._verdict_on_move())
        self._banner.warn(self.session.warning or self._assumed)
        self._news.show(*([(" ", "ink on lit"), (" ", ""), *row] for row in self.app.news()))
        # The code covers a corner of the map, so it makes way for whatever is picked there.
        asking = self.decision.prompt.asking if self.decision else None
        on_map = self.roaming or self.moment or asking in (Asking.PLACE, Asking.PIECE)
        self._code.show(*([tag] if not on_map and (tag := self.corner_tag) else []))
        news = self.session.news
        if self.moment and self.moment not in news.moments:  # Others have played on.
            self.moment, self.remark = None, []
        if self.moment and not self.remark:
            count = f"{news.moments.index(self.moment) + 1}/{len(news.moments)}  "
            self.remark = [(count, "bold lit"), *item_row(self.moment)]
        self.since_your_turn.show(self._told())
        self.update_panes()

    @property
    def corner_tag(self) -> Row:
        code = self.session.deal_code
        deal: Row = [(" deal ", "dim"), (f"{code} ", "text")] if code else []
        return [*deal, *self.session.own_time]

    def _verdict_on_move(self) -> list[Row]:
        if not (self.session.scorekeeper and (finding := self.session.scorekeeper.verdict)):
            return []
        from tui.widgets.coaching import mark, verdict

        return [[(" ", ""), *mark(finding), (" ", ""), *verdict(self.presenter, finding)]]

    def _told(self) -> Told:
        session = self.session
        return Told(session.news, bool(session.viewer), self.app.key_for("."), self.moment)

    @property
    def pointed_at(self) -> tuple[str, ...]:
        """The places of the hint or the moment on screen."""
        return self._hinted or (self.moment.places if self.moment else ())

    def _toggle_whole_map(self) -> None:
        """All else makes way, but for the prompt line and the key bar."""
        self.whole_map = whole = not self.whole_map
        board = self.query_one("#board")
        holders = [each for each in board.ancestors_with_self if each not in (self, self.app)]
        kept = {*holders, *self.prompt_line.ancestors_with_self, self._key_bar}
        for each in holders:
            each.set_class(whole, "-holds-map")
        for each in self.query("*"):
            if each not in kept and each.parent in kept and each.parent is not board:
                each.set_class(whole, "-off-map")

    @property
    def _seat_on_show(self) -> Seat | None:
        return self.session.seat if self.session.viewer else None

    @property
    def _pace_name(self) -> str:
        return PACES[self.app.settings.pace][0]

    # Keys

    def keys(self) -> list[Key]:
        session = self.session
        if self.moment:
            keys = [
                key(".", partial(self._step_moment, 1), "next"),
                key(",", partial(self._step_moment, -1), "previous"),
                key((*BACK, "enter"), self.stop_roaming, "back"),
            ]
        elif self.roaming:
            keys = self._roaming_keys(self.roaming)
        elif session.mode is Mode.DECIDING:
            keys = self._deciding_keys()
            if self.untouched and session.follows_watching:
                keys = list(map(self._held_back, keys))
        else:
            keys = session.waiting_keys()
            if not session.is_paced:
                keys = in_key_bar(keys, named(self._common_keys(), "i"), after=2)
        return keys + self._common_keys()

    def _held_back(self, usual: Key) -> Key:
        """A key that hurries the others may come just after they have finished."""
        if not usual.commits or set(usual.names).isdisjoint(HURRYING):
            return usual

        def ready(name: str) -> None:
            again = f" {name.capitalize()} again: {usual.label}." if usual.label else ""
            seat = self.session.seat
            prompt = self.table.prompt(seat) if seat else None
            question = f"{prompt.text}  " if prompt else ""
            self.remark = [(question, "bold text"), (f"It is your turn.{again}", "bold lit")]
            self.app.new_question()

        return replace(usual, act=ready, label=usual.label and "ready")

    def on_mouse_up(self) -> None:
        self.untouched = False

    def before_key(self) -> None:
        self.untouched = False
        self._last_refusal, self.refused_by, self.remark = self.refused_by, "", []
        self._assumed = ""

    def subject(self) -> Subject:
        view, seat, card = self.session.view, self._seat_on_show, self._card_in_focus()
        in_focus = self.refused_by or self._last_refusal or (card.name if card else "")
        return Subject(self.presenter, view, seat, self.table.options, in_focus)

    def _common_keys(self) -> list[Key]:
        session = self.session
        watching = session.mode is Mode.WATCHING and not session.standstill(0)
        has_hint = session.mode is Mode.DECIDING or not session.is_paced
        can_undo = session.undo_is_free() is not None
        playing = [
            Key(("+", "=", "-"), self._change_pace, "+ -" if watching else "", "pace"),
            key("u", self._undo, "undo" if can_undo else ""),
        ]
        whole = "map" if self.app.size.width < 100 else "whole map"
        moments = [
            key(".", partial(self._step_moment, 1), "what happened"),
            key(",", partial(self._step_moment, -1)),
        ]
        return [
            *(playing if session.is_paced else []),
            key("i", self._hint, "hint" if has_hint and session.allows_hints else ""),
            *(self.guide_keys() if self._is_at_a_guided_card() else []),
            key("Z", self._toggle_whole_map, "the panes" if self.whole_map else whole),
            key("o", self._open_details, "details"),
            key("n", self._open_log, "log"),
            *([] if self.moment else moments),
            key("m", self._roam, "" if self.roaming else "roam the map"),
            key("/", self._find, "find"),
            *self._order_keys(),
            key("?", self._help, "help"),
            key("q", self._open_menu, "menu"),
        ]

    def _order_keys(self) -> list[Key]:
        """The key bar has room for it where it saves questions, or somebody else a wait."""
        table, seats = self.table, self._own_seats
        if any(map(table.reaction_cards, seats)):
            return [key("M", self.open_orders, "orders")]
        if any(map(table.topics, seats)):
            return [key("M", self.open_orders, "orders" if table.people[1:] else "")]
        return []

    @property
    def _own_seats(self) -> list[Seat]:
        return [seat for seat in self.session.viewer if seat in self.session.present]

    def _roaming_keys(self, place: str) -> list[Key]:
        places = self.presenter.places

        def move(name: str) -> None:
            self.roaming = next_place(places, place, ARROWS[name], places) or place

        keys = [
            Key(tuple(ARROWS), move, "←↓↑→", "roam"),
            key((*BACK, "m"), self.stop_roaming, "back"),
        ]
        if refusal := self._why_not_place(place):
            keys.append(key(("y", "enter"), partial(self.explain, refusal), "the rule"))
        elif taking := self._taking_key(place):
            keys.insert(0, taking)
        return keys + self._letter_keys()

    def _verdict(self, place: str) -> Row:
        """Whether the place is a target. Nothing, if none is being picked."""
        if not self._taking_key(place):
            return []
        if refusal := self._why_not_place(place):
            return refusal_row(refusal)
        return [(f"✓ {self.presenter.places[place].name} is {self.target_words}", "bold good")]

    def _notice(self) -> Row:
        """What stands in place of the question."""
        if self.roaming and not self.remark:
            return self._verdict(self.roaming) or [("Roaming the map.", "bold text")]
        return self.remark

    def _step_moment(self, step: int) -> None:
        """Past either end it goes back to the game."""
        moments, self.remark = self.session.news.moments, []
        if self.moment in moments:
            index = moments.index(self.moment) + step
        else:
            index = 0 if step > 0 else len(moments) - 1
        if 0 <= index < len(moments):
            self.moment, self.roaming = moments[index], None
            self.session.pause()
        elif self.moment:
            self.stop_roaming()
        else:
            self.remark = [("Nothing has happened since your turn.", "bold text")]

    def _toggle_roaming(self, place: str) -> None:
        self.stop_roaming() if self.roaming == place else self.roam_to(place)

    def roam_to(self, place: str) -> None:
        self.roaming, self.moment = place, None
        self.session.pause()

    def _roam(self) -> None:
        seat = self.session.seat or self.table.game.seats[0]
        self.roam_to(self._cursor() or self.presenter.home(seat))

    def stop_roaming(self) -> None:
        self.roaming = self.moment = None
        self.session.resume()

    def _find(self) -> None:
        from tui.screens.find import FindDialog

        self.moment = None

        def about(place: str) -> list[Row]:
            description = self.presenter.describe_place(self.session.view, self.session.seat, place)
            return [row for row in (self._verdict(place), description) if row]

        lit = {target.place for target in self.decision.targets} if self.decision else set()
        self.app.open(FindDialog(self.presenter.places, lit, about, self._found))

    def refuse(self, refusal: Refusal) -> None:
        self.refused_by, self.remark = refusal.rule, refusal_row(refusal)
        if refusal.rule:
            self.remark.append((f"  {self.app.key_for('#')} opens the rule", "dim"))

    def explain(self, refusal: Refusal) -> None:
        self.refused_by = refusal.rule
        rule = self.presenter.rule(refusal.rule)
        if not rule and refusal.rule.islower():  # The card itself is the rule.
            card = self.table.game.card(refusal.rule)
            rule = [(f"{card.name}: ", "bold text"), (card.text, "text")]
        paragraphs = [
            [(f"✗ {capital(refusal.reason)}.", "bold warn")],
            *([[], rule] if rule else []),
        ]
        self.app.open(Message("Why not", paragraphs))

    def _change_pace(self, name: str) -> None:
        settings = self.app.settings
        pace = max(0, min(len(PACES) - 1, settings.pace + (-1 if name == "-" else 1)))
        self.app.change_settings(replace(settings, pace=pace))
        self.session.pace_changed()
        self.remark = [(f"Bots move: {PACES[pace][0]}.", "bold text")]

    def _undo(self) -> None:
        session = self.session
        if self.roaming or self.moment:
            self.stop_roaming()
        if self.decision and self.decision.can_go_back:
            self.decision.back()
            return
        free = session.undo_is_free()
        if free is None:
            self.remark = [(session.why_no_undo(), "bold warn")]
        elif free or self.table.taken_back:
            session.undo(take_back=not free)
        else:
            question = (
                "Since your last decision a card has been revealed, or someone else could act. "
                "You can still go back to it; the last screen will then say that moves were "
                "taken back."
            )
            take_back = partial(session.undo, take_back=True)
            self.app.open(Confirm("Take back?", question, "take it back", take_back))

    def _hint(self) -> None:
        from tui.screens.hint import HintDialog

        session = self.session
        try:
            study = session.to_hint()
        except BadInputError as error:
            self.remark = [(str(error), "bold warn")]
            return
        if study:
            self.roaming = self.moment = None
            play = session.choose if session.mode is Mode.DECIDING else None
            self.app.open(HintDialog(session.table, self.presenter, study, self._point_at, play))

    def _point_at(self, places: tuple[str, ...]) -> None:
        self._hinted = places

    def _card_in_focus(self) -> CardInfo | None:
        decision = self.decision
        if decision is None:
            card = waiting_panes.latest_card(self.session)
        else:
            card = (decision.entry.card if decision.entry else None) or decision.prompt.card
        return self.table.game.card(card) if card else None

    def _is_at_a_guided_card(self) -> bool:
        card = self.table.scenario.has_guide and self.decision and self._card_in_focus()
        return bool(card and card.deck == "prelude")

    def _help(self) -> None:
        from tui.screens.help import HelpDialog

        self.app.open(HelpDialog(self.presenter, self.session.view, self._card_in_focus()))

    def menu_entries(self) -> list[menu.Item]:
        from tui.screens.menu import giving_up_items

        return giving_up_items(self.app, self.session)

    def _open_menu(self) -> None:
        from tui.screens.menu import MenuDialog

        saved, assumed = self.session.saved, self.session.game.assumed
        self.app.open(MenuDialog(saved=saved, assumed=assumed, last=self.menu_entries()))

    def open_orders(self) -> None:
        from tui.screens.standing_orders import StandingOrdersDialog

        decision = self.decision
        reacting = (
            decision.prompt.pool if decision and decision.prompt.asking is Asking.REACT else ()
        )
        selected = decision.entry.card if decision and decision.entry else None
        first = selected if selected in reacting else next(iter(reacting), None)
        seats = sorted(self._own_seats, key=lambda seat: seat != self.session.seat)
        form = OrderForm(self.table, seats, self.table.topics)
        self.app.open(StandingOrdersDialog(self.session, form, first))

    def _open_details(self) -> None:
        self.app.open(DetailsDialog(self.presenter.all_cards(self.session.view)))

    def _open_log(self) -> None:
        from tui.screens.log import LogDialog

        self.app.open(LogDialog(self.presenter, self._log_turns(), self.session.new_since))

    def _log_turns(self) -> list[Turn]:
        return log_turns(self.table, self.session.viewer)
