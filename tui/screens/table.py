"""The table screen: one game, as the person at the keyboard may see it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.contract import Asking, CardInfo
from engine.core.errors import Refusal
from engine.core.words import capital
from saves.store import OpenGame
from tui import manual
from tui.decision import Decision
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.geometry import next_place
from tui.pacing import PACES, Pacing
from tui.page import ARROWS, BACK, Key, Page, Shell, key
from tui.presenter import Areas, Scene, presenter_for
from tui.screens import decision_keys, decision_panes, waiting_panes
from tui.screens.dialogs import Confirm, Message
from tui.screens.find import FindPage
from tui.screens.help import open_help
from tui.screens.menu import MenuPage
from tui.screens.mute import MutePage
from tui.screens.records import open_all_cards, open_log
from tui.session import Mode


class TablePage(Page):
    shows_table = True
    pacing = Pacing()

    def __init__(self, shell: Shell, game: OpenGame) -> None:
        super().__init__(shell)
        self.table = game.table
        self.presenter = presenter_for(self.table.scenario, self.table.options)
        self.decision: Decision | None = None
        self.roaming: str | None = None  # The place under the free cursor.
        self.remark: Row = []  # It stands in the prompt line until the next key.
        self._untold = list(self.table.notices)
        self.session = shell.session(game, self.pacing, self._changed)

    def _changed(self) -> None:
        session = self.session
        self.decision, self.remark = None, []
        if session.mode is Mode.OVER:
            self.shell.go_to(self.presenter.last_page(self.shell, session.game))
        elif session.mode is Mode.DECIDING and session.seat:
            self._ask(session.seat)

    def _ask(self, seat: str) -> None:
        hand = self.presenter.hand(self.session.view, seat)
        self.decision = Decision(self.table, seat, self.presenter, hand, self.session.choose)

    def shown(self) -> None:
        if self._untold:
            notices, self._untold = [[(each, "text")] for each in self._untold], []
            self.shell.open_page(Message(self.shell, "About this save", notices))
        elif self.roaming is None:
            self.session.resume()

    def covered(self) -> None:
        self.session.pause()

    def closed(self) -> None:
        self.session.close()

    # Drawing

    def _cursor(self) -> str | None:
        decision = self.decision
        if self.roaming or decision is None:
            return self.roaming
        focus = decision.focus if decision.prompt.asking is Asking.PLACE else None
        return focus.place if focus else decision.prompt.place

    def draw(self, box: Box) -> None:
        session, decision = self.session, self.decision
        scene: Scene[Any] = Scene(
            session.view,
            session.seat if session.viewer else None,
            session.log,
            session.new_since,
            session.changed_places,
            decision.targets if decision else (),
            self._cursor(),
            decision.preview(decision.focus.id) if decision and decision.focus else None,
            session.warning,
            session.looking_back,
            self._click_place,
            {"cards": self._open_cards, "log": self._open_log},
        )
        areas = self.presenter.draw(box, scene)
        self.news_above = areas.prompt.y - 1
        if decision:
            decision_panes.draw(areas, decision, scene, partial(decision_keys.click_entry, self))
        else:
            waiting_panes.draw(areas, session, self.presenter, PACES[self.shell.settings.pace][0])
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
            waiting_panes.draw_place(areas.hand, about)

    def _verdict(self, place: str) -> Row:
        """Whether the place is a target of the card in focus."""
        if self.decision is None or self.decision.aiming() is None:
            return []
        if refusal := self.decision.why_not_place(place):
            return [(f"✗ {capital(str(refusal))}", "bold warn")]
        return [(f"✓ {self.presenter.places[place].name} is a legal target", "bold good")]

    # Keys

    def keys(self) -> list[Key]:
        session = self.session
        if self.roaming:
            keys = self._roaming_keys(self.roaming)
        elif session.mode is Mode.DECIDING:
            keys = self._deciding_keys()
        else:
            keys = session.waiting_keys()
        return keys + self._common_keys()

    def _deciding_keys(self) -> list[Key]:
        return decision_keys.keys(self, self.decision) if self.decision else []

    def before_key(self) -> None:
        self.remark = []

    def _common_keys(self) -> list[Key]:
        session, shell = self.session, self.shell
        watching = session.mode is Mode.WATCHING and not session.standstill(0)
        can_undo = session.undo_is_free() is not None
        has_reactions = any(self.table.reaction_cards(seat) for seat in session.viewer)
        return [
            Key(("+", "=", "-"), self._change_pace, "+ -" * watching, "pace"),
            key("u", self._undo, "undo" if can_undo else ""),
            key("o", self._open_cards, "all cards"),
            key("n", self._open_log, "log"),
            key("m", self._roam, "" if self.roaming else "roam the map"),
            key("/", self._find, "find"),
            *([key("M", self.open_mute, "orders")] if has_reactions else []),
            key("?", self._help, "help"),
            key("q", lambda: shell.open_page(MenuPage(shell, saved=session.saved)), "menu"),
        ]

    def _roaming_keys(self, place: str) -> list[Key]:
        places = self.presenter.places

        def move(name: str) -> None:
            self.roaming = next_place(places, place, ARROWS[name], places) or place

        keys = [
            Key(tuple(ARROWS), move, "←↓↑→", "roam"),
            key((*BACK, "m"), self.stop_roaming, "back"),
        ]
        if self.decision and (refusal := self.decision.why_not_place(place)):
            keys.append(key(("y", "enter"), partial(self.explain, refusal), "the rule"))
        elif self.decision and self.decision.aiming():
            keys.insert(
                0,
                key(
                    "enter",
                    partial(self._click_place, place),
                    f"take {places[place].name}",
                    commits=True,
                ),
            )
        return keys + (decision_keys.letter_keys(self, self.decision) if self.decision else [])

    def roam_to(self, place: str) -> None:
        self.roaming = place
        self.session.pause()

    def _roam(self) -> None:
        seat = self.session.seat or self.table.game.seats[0]
        self.roam_to(self._cursor() or self.presenter.home(seat))

    def stop_roaming(self) -> None:
        self.roaming = None
        self.session.resume()

    def _click_place(self, place: str) -> None:
        """The first click on a place shows what would happen there, and the second does it."""
        decision, self.remark = self.decision, []
        target = (
            next((each for each in decision.targets if each.place == place), None)
            if decision
            else None
        )
        if decision is None or target is None:
            self.stop_roaming() if self.roaming == place else self.roam_to(place)
        elif self._cursor() == place:
            decision_keys.take_target(self, decision, target)
        else:
            self.stop_roaming()
            decision.aim_at(target)

    def _found(self, place: str) -> None:
        targets = self.decision.targets if self.decision else []
        if self.decision and (
            target := next((each for each in targets if each.place == place), None)
        ):
            self.roaming = None
            self.decision.aim_at(target)
        else:
            self.roam_to(place)

    def _find(self) -> None:
        def about(place: str) -> list[Row]:
            description = self.presenter.describe_place(self.session.view, self.session.seat, place)
            return [row for row in (self._verdict(place), description) if row]

        lit = {target.place for target in self.decision.targets} if self.decision else set()
        self.shell.open_page(FindPage(self.shell, self.presenter.places, lit, about, self._found))

    def explain(self, refusal: Refusal) -> None:
        rule = manual.rule(refusal.rule, self.presenter.rule_pages)
        if not rule and refusal.rule.islower():  # The card itself is the rule.
            card = self.table.game.card(refusal.rule)
            rule = [(f"{card.name}: ", "bold text"), (card.text, "text")]
        paragraphs = [
            [(f"✗ {capital(refusal.reason)}.", "bold warn")],
            *([[], rule] if rule else []),
        ]
        self.shell.open_page(Message(self.shell, "Why not", paragraphs))

    def why_not(self) -> None:
        """Explain a dimmed card; for any other, let the player point at a place."""
        decision = self.decision
        if decision and (refusal := decision.why_not_entry()):
            self.explain(refusal)
        elif decision and decision.entry and decision.focus and decision.focus.warning:
            allowed = f"The rules allow it, but {decision.focus.warning}."
            self.shell.open_page(Message(self.shell, "Why not", [[(allowed, "text")]]))
        elif decision and decision.aiming():
            self._roam()
            self.remark = [("Move to any space to see why it is not a target.", "bold text")]
        else:
            self.remark = [("✓ Nothing forbids this.", "bold good")]

    def _change_pace(self, name: str) -> None:
        settings = self.shell.settings
        pace = max(0, min(len(PACES) - 1, settings.pace + (-1 if name == "-" else 1)))
        self.shell.change_settings(replace(settings, pace=pace))
        self.session.pace_changed()
        self.remark = [(f"Bots move: {PACES[pace][0]}.", "bold text")]

    def _undo(self) -> None:
        session = self.session
        if self.roaming:
            self.stop_roaming()
        if self.decision and self.decision.can_go_back:
            self.decision.back()
            return
        free = session.undo_is_free()
        if free is None:
            why = (
                "nothing to undo"
                if len(self.table.people) < 2
                else "nothing that can still be undone"
            )
            self.remark = [(f"There is {why}.", "bold warn")]
        elif free or self.table.taken_back:
            session.undo(take_back=not free)
        else:
            question = (
                "Since your last decision a card has been revealed, or someone else could act. "
                "You can still go back to it; the last screen will then say that moves were "
                "taken back."
            )
            take_back = partial(session.undo, take_back=True)
            self.shell.open_page(
                Confirm(self.shell, "Take back?", question, "take it back", take_back)
            )

    def _card_in_focus(self) -> CardInfo | None:
        decision = self.decision
        if decision is None:
            card = waiting_panes.latest_card(self.session)
        else:
            card = (decision.entry.card if decision.entry else None) or decision.prompt.card
        return self.table.game.card(card) if card else None

    def _help(self) -> None:
        paragraphs = self.presenter.help(self.session.view, self._card_in_focus())
        open_help(self.shell, paragraphs, self.presenter.rule_pages)

    def open_mute(self) -> None:
        decision = self.decision
        reacting = (
            decision.prompt.pool if decision and decision.prompt.asking is Asking.REACT else ()
        )
        selected = decision.entry.card if decision and decision.entry else None
        first = selected if selected in reacting else next(iter(reacting), None)
        self.shell.open_page(MutePage(self.shell, self.session, first))

    def _open_cards(self) -> None:
        open_all_cards(self.shell, self.presenter, self.session.view)

    def _open_log(self) -> None:
        session = self.session
        open_log(self.shell, self.presenter, self.table.log(session.viewer), session.new_since)
