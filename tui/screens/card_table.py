"""The table screen of a game whose every decision is a card, a place or both."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.contract import Asking, Seat
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.play.drafts.placing import Target
from tui.play.keys import Key, key
from tui.screens import decision_keys, decision_panes, waiting_panes
from tui.screens.dialogs import Message
from tui.screens.painted_table import PaintedTable
from tui.widgets.notices import refusal_row
from tui.widgets.presenter import Areas, Scene


class CardTable(PaintedTable):
    def _ask(self, seat: Seat) -> None:
        self.begin_decision(seat)

    # Drawing

    def _cursor(self) -> str | None:
        decision = self.decision
        if self.pointed_at:
            return self.pointed_at[0]
        if self.roaming or decision is None:
            return self.roaming
        focus = decision.focus if decision.prompt.asking is Asking.PLACE else None
        return focus.place if focus else decision.prompt.place

    def draw(self, box: Box) -> None:
        decision = self.decision
        focus = decision.focus if decision else None
        scene = replace(
            self._scene(),
            targets=decision.targets if decision and not self.pointed_at else (),
            cursor=self._cursor(),
            preview=decision.stage.preview(focus.id) if decision and focus else None,
        )
        areas = self.presenter.draw(box, scene)  # type: ignore[attr-defined]
        self.news_above = areas.prompt.y - 1
        if decision:
            click = partial(decision_keys.click_entry, self, decision)
            decision_panes.prompt_text(decision, self.presenter, box.width).paint(
                areas.prompt.fill("raised")
            )
            decision_panes.spread(decision, self.presenter, box.width).paint(areas.hand, click)
        else:
            waiting_panes.prompt_text(self.session, self.presenter, box.width).paint(
                areas.prompt.fill("raised")
            )
            waiting_panes.spread(self.session, self.presenter, self._pace_name, box.width).paint(
                areas.hand, lambda _: None
            )
        self._draw_place(areas, scene)
        if self.remark:
            areas.prompt.fill("raised").write(1, 0, self.remark)

    def _draw_place(self, areas: Areas, scene: Scene[Any]) -> None:
        if scene.cursor is None:
            return
        about = self.presenter.describe_place(scene.view, scene.seat, scene.cursor)
        if areas.place:
            areas.place.write(1, 0, about)
        if self.roaming:
            areas.prompt.fill("raised").write(
                1, 0, self._verdict(self.roaming) or [("Roaming the map.", "bold text")]
            )
            if areas.hand.width < 150:
                waiting_panes.Roaming(about).paint(areas.hand, lambda _: None)

    def _verdict(self, place: str) -> Row:
        if self.decision is None or self.decision.aiming is None:
            return []
        if refusal := self.decision.why_not_place(place):
            return refusal_row(refusal)
        return [(f"✓ {self.presenter.places[place].name} is a legal target", "bold good")]

    # Keys and clicks

    def _deciding_keys(self) -> list[Key]:
        return decision_keys.keys(self, self.decision) if self.decision else []

    def _roaming_keys(self, place: str) -> list[Key]:
        keys, decision = super()._roaming_keys(place), self.decision
        if decision is None:
            return keys
        if refusal := decision.why_not_place(place):
            keys.append(key(("y", "enter"), partial(self.explain, refusal), "the rule"))
        elif decision.aiming:
            label = f"take {self.presenter.places[place].name}"
            keys.insert(0, key("enter", partial(self.click_place, place), label, commits=True))
        return keys + decision_keys.letter_keys(self, decision)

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
            self.shell.open_page(Message("Why not", [[(allowed, "text")]]))
        elif decision and decision.aiming:
            self._roam()
            self.remark = [("Move to any space to see why it is not a target.", "bold text")]
        else:
            self.remark = [("✓ Nothing forbids this.", "bold good")]
