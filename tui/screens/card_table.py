"""The table screen of a game whose every decision is a card, a place or both."""

from __future__ import annotations

from functools import partial

from engine.core.contract import Asking, Seat
from engine.core.errors import Refusal
from saves.store import OpenGame
from tui.drawing.text import Row, wrap
from tui.play.drafts.placing import Target
from tui.play.keys import CARD_KEYS, DIGITS, Key, key
from tui.screens import decision_keys, decision_panes, previews, waiting_panes
from tui.screens.dialogs import Message
from tui.screens.table import TableScreen
from tui.widgets.hand import Hand, Spread
from tui.widgets.prompt_line import PreviewPane, PromptText


class CardTable(TableScreen):
    """It fills the prompt line, the preview and the hand. A subclass adds the other panes."""

    preview_rows = 0  # With none, the card lies open in the hand's pane.

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        self.hand = Hand(self._click_entry)
        self.preview = PreviewPane()

    def _ask(self, seat: Seat) -> None:
        self.begin_decision(seat)

    # Panes

    def _cursor(self) -> str | None:
        decision = self.decision
        if self.pointed_at:
            return self.pointed_at[0]
        if self.roaming or decision is None:
            return self.roaming
        focus = decision.focus if decision.prompt.asking is Asking.PLACE else None
        return focus.place if focus else decision.prompt.place

    def update_panes(self) -> None:
        columns, height = self.app.size.width, 0 if self.whole_map else self.preview_rows
        prompt, rows = self._prompt_text(), self.card_rows(height) if self.preview_rows else []
        if self.decision and not (self.roaming or self.moment):
            asked, rows = decision_panes.asking(
                self.decision, self.presenter, rows, columns, height
            )
            prompt = prompt if self.remark else asked
        about = self._about(self._cursor())
        lines = wrap(about, columns - 2) if about else []
        if self.roaming and len(lines) <= height:
            rows, about = lines, []
        self.preview.show(rows + lines if about and len(rows + lines) <= height else rows)
        self.prompt_line.show(prompt)
        self.hand.show(waiting_panes.Roaming(about) if self.roaming and about else self._spread())

    def card_rows(self, height: int) -> list[Row]:
        """The text of the card in focus. It may need more rows than the `height` on offer."""
        presenter, face = self.presenter, None
        if self.decision and not self.moment:
            face = decision_panes.face_at_work(self.decision, presenter)
        elif card := self.moment.card if self.moment else waiting_panes.latest_card(self.session):
            face = presenter.face(presenter.game.card(card))
        if self.decision and self.decision.targets:
            height -= 1
        return (
            previews.card_rows(face, self.app.size.width - 2, height) if face and face.text else []
        )

    def _about(self, place: str | None) -> Row:
        view, seat = self.session.view, self._seat_on_show
        return self.presenter.describe_place(view, seat, place) if place else []

    def _prompt_text(self) -> PromptText:
        """Unless a question is asked."""
        if (notice := self._notice()) or self.decision:
            return PromptText.saying(notice)
        return waiting_panes.prompt_text(self.session, self.presenter, self.app.size.width)

    def _spread(self) -> Spread:
        presenter, columns, opens = self.presenter, self.app.size.width, not self.preview_rows
        if self.moment:
            return waiting_panes.Moments(self._told())
        if self.decision:
            keys = [*DIGITS, *map(self.app.key_for, CARD_KEYS[len(DIGITS) :])]
            return decision_panes.spread(self.decision, presenter, columns, keys, opens_card=opens)
        return waiting_panes.spread(
            self.session, presenter, self._pace_name, columns, opens_card=opens
        )

    # Keys and clicks

    def _deciding_keys(self) -> list[Key]:
        return decision_keys.keys(self, self.decision) if self.decision else []

    def _why_not_place(self, place: str) -> Refusal | None:
        return self.decision.why_not_place(place) if self.decision else None

    def _taking_key(self, place: str) -> Key | None:
        if not (self.decision and self.decision.aiming):
            return None
        label = f"take {self.presenter.places[place].name}"
        return key("enter", partial(self.click_place, place), label, commits=True)

    def _letter_keys(self) -> list[Key]:
        return decision_keys.letter_keys(self, self.decision) if self.decision else []

    def _click_entry(self, index: int) -> None:
        if self.decision:
            decision_keys.click_entry(self, self.decision, index)

    def _target_at(self, place: str) -> Target | None:
        aiming = self.decision.aiming if self.decision else None
        return aiming.target_at(place) if aiming else None

    def click_place(self, place: str) -> None:
        """The first click on a place shows what would happen there, and the second does it."""
        decision, target, self.remark = self.decision, self._target_at(place), []
        if decision is None or target is None:
            self._toggle_roaming(place)
        elif self._cursor() == place:
            decision_keys.take_target(self, decision, target)
        else:
            self.stop_roaming()
            decision.aim_at(target)

    def _found(self, place: str) -> None:
        if self.decision and (target := self._target_at(place)):
            self.roaming = None
            self.decision.aim_at(target)
        else:
            self.roam_to(place)

    def why_not(self) -> None:
        """Explain a dimmed card; for any other, let the player point at a place."""
        decision = self.decision
        if decision and (refusal := decision.why_dimmed()):
            self.explain(refusal)
        elif decision and decision.entry and decision.focus and decision.focus.warning:
            allowed = f"The rules allow it, but {decision.focus.warning}."
            self.app.open(Message("Why not", [[(allowed, "text")]]))
        elif decision and decision.aiming:
            self._roam()
            self.remark = [("Move to any space to see why it is not a target.", "bold text")]
        else:
            self.remark = [("✓ Nothing forbids this.", "bold good")]
