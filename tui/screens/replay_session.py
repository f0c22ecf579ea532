"""A replay on the table screen: its captions and its keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from engine.core.errors import BadInputError
from engine.core.words import capital
from tui.drawing.text import Row, chip
from tui.play.keys import DIGITS, TABS, Key, key
from tui.play.log_entries import log_entries
from tui.play.replay import SPOILING, ReplaySession
from tui.screens import exports
from tui.screens.app import PlayerApp
from tui.screens.dialogs import Confirm, Message
from tui.screens.session import ScreenSession
from tui.widgets import advice
from tui.widgets.menu import stepped
from tui.widgets.presenter import presenter_for

_REMOTE = ("left", "up", "pageup", "home", "space", "escape", "[", *DIGITS)


class ScreenReplaySession(ReplaySession, ScreenSession):
    _shell: PlayerApp

    def standstill(self, room: int) -> Row:
        """For a step with no deed to show."""
        if any(entry.action.seat for entry in log_entries(self.latest)) and not self.table.result:
            return []
        last = self.latest[-1] if self.latest else None
        names = self.table.game.seat_names
        words = f"{names[last.seat]} {last.text}" if last and last.seat else self.table.progress
        return [(self.table.result.reason if self.table.result else capital(words), "bold text")]

    @property
    def captions(self) -> list[Row]:
        place = f" {self.steps[self.at]}/{self.steps[-1]}, {self.seen_by(self.viewer)} "
        odds: Row = []
        if self.chance:
            side, chance = self.chance
            odds = [(f" {side or 'chance'} {advice.percent(chance)} ", "bold text on raised")]
        title = chip(self.game.name or "Replay", "lit")
        used = self.card_used
        card = [[chip("Your card", "good"), (f" {used} ", "bold text on panel")]] if used else []
        return [*card, *self._about_mistakes(), [title, (place, "text on panel"), *odds]]

    def _about_mistakes(self) -> list[Row]:
        if news := self.search_news:
            return [[(f" {news} ", "bold warn on panel")]]
        if not (mistake := self.mistake):
            return []
        table, played = self.table, mistake.played
        presenter = presenter_for(table.scenario, table.options, table.box)
        loss = f" {-advice.points_lost(played)} ±{advice.points_of_error(played)}"
        why = f" {self._shell.key_for('i')}: why "
        title = advice.title(presenter, played, self._shell.size.width - len(loss + why) - 12)
        return [
            [
                chip("Mistake", "warn"),
                (loss, "bold bad on panel"),
                (f" {title} ", "text on panel"),
                (why, "dim on panel"),
            ]
        ]

    def _next_view(self, step: int) -> None:
        wanted = stepped(self.views, self.viewer, step)
        look = partial(self.look_through, wanted)
        if self.would_spoil(wanted):
            self._shell.open(Confirm("Look?", SPOILING, "show them", look))
        else:
            look()

    def _seek(self, name: str) -> None:
        seek = self.seek_card if self.back else self.seek_mistake
        try:
            seek(1 if name == "]" else -1)
        except BadInputError as error:
            title = "Your cards" if self.back else "Mistakes"
            self._shell.open(Message(title, [[(str(error), "text")]]))

    def _export(self, suffix: str, make: Callable[[], str]) -> None:
        words = exports.export(f"{self.game.path.stem}.{suffix}", make())
        self._shell.open(Message("Export", [[(words, "text")]]))

    def _by(self, unit: str, names: tuple[str, str], shown: str) -> Key:
        def move(name: str) -> None:
            self.move_by(unit, forward=name == names[1])

        return Key(names, move, shown, unit, entries=(f"Back one {unit}", f"On one {unit}"))

    def waiting_keys(self) -> list[Key]:
        shell, last = self._shell, self.steps[-1]
        log = partial(exports.markdown, self.replay, self.viewer)
        play_on = key("enter", lambda: shell.play(self.played_on()), "play on", commits=True)
        sought = "card of yours" if self.back else "mistake"
        keys = [
            self._by("decision", ("left", "right"), "←→"),
            self._by("turn", ("up", "down"), "↑↓"),
            Key(
                ("[", "]"),
                self._seek,
                "[ ]" if self.allows_hints else "",
                "your cards" if self.back else "mistake",
                entries=(f"To the {sought} before", f"To the next {sought}"),
            ),
            *([key("escape", self.back, "back")] if self.back else []),
            key("tab", partial(self._next_view, 1), "view"),
            *([] if self.table.result else [play_on]),
            self._by("round", ("pageup", "pagedown"), "PgUp PgDn"),
            key("E", lambda: shell.open_editor(self.table, self.viewer), "edit"),
            key("e", partial(self._export, "md", log), "export the log"),
            key(
                "w",
                partial(self._export, "svg", lambda: exports.svg(shell.frame)),
                "export the screen",
            ),
            Key(tuple(DIGITS), lambda name: self.go_to_step(last * int(name) // 10), "0-9", "jump"),
            Key(
                ("home", "end"),
                lambda name: self.go_to_step(last if name == "end" else 0),
                entries=("To the start", "To the end"),
            ),
            key("space", partial(self.move_by, "decision", forward=True)),
            key("shift+tab", partial(self._next_view, -1)),
            *([] if self.back else [key("escape", shell.go_home, shell.home_name.lower())]),
        ]
        remote = (*_REMOTE, *(TABS if self.views[1:] else ()))
        return keys if self.is_own else [each for each in keys if each.names[0] in remote]
