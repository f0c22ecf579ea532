"""Paying with cards, and sharing out or transferring troops."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.contract import Asking, Option, Prompt, Seat, Share
from engine.core.errors import Refusal
from engine.core.words import capital
from engine.maria.queries.transfers import Transfer
from tui.drawing.text import Row, wrap
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.hand import places_by_suit
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.map.places import TOWNS
from tui.games.maria.names import card_span
from tui.games.maria.presenter import Focus
from tui.games.maria.texts import goal_words
from tui.play.keys import BACK, Key, key
from tui.widgets.manual import styled
from tui.widgets.paying import Paying
from tui.widgets.sharing import Sharing

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable

_GOAL_ROWS = 3


class _Amount(Gesture):
    names_its_power = True

    def _enter(self, run: tuple[Option, ...] | Refusal, label: str) -> Key:
        """What does not add up cannot be confirmed."""
        if isinstance(run, Refusal):
            return key("enter", lambda: self.page.refuse(run))
        return key("enter", lambda: self.send(run), label, commits=True)


class Pay(_Amount):
    title, deed = "Paying with cards", "pay"

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        rows = places_by_suit(prompt.pool)
        self.paying = Paying(prompt, rows, card_span)
        self.work_rows = sum(map(bool, rows)) + 1 + sum(len(row) > 10 for row in rows)

    def keys(self) -> list[Key]:
        keys = [self._enter(self.paying.run, self.deed), *self.paying.keys("suit")]
        if self.page.table.undo_is_free(self.seat):
            keys.append(key(BACK, lambda: self.page.session.undo(take_back=False), "back"))
        return keys

    def draw(self, panes: Panes) -> None:
        assert panes.work
        self.paying.draw(panes.work.frame(self.title, style="lit"))


class ShareOut(_Amount):
    title = "Troops"

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self.sharing = Sharing(prompt)
        self.work_rows = len(prompt.shares) + _GOAL_ROWS * (self.view.stage == "setup")
        self._generals = [share.option.split()[-1] for share in prompt.shares]

    def keys(self) -> list[Key]:
        return [self._enter(self.sharing.run, "done"), *self.sharing.keys("general")]

    def question(self, room: int) -> Row:
        return [*super().question(room), ("  ", ""), *self.sharing.status()]

    def pick_piece(self, piece: str) -> bool:
        if piece in self._generals:
            self.sharing.selected = self._generals.index(piece)
        return piece in self._generals

    def focus(self) -> Focus:
        general = self._generals[self.sharing.selected]
        follow = self.view.pieces[general].city or "", *self.own_cities()
        return Focus(MapScene(self.view, selected=general, keep_in_view=follow), self.power)

    def draw(self, panes: Panes) -> None:
        assert panes.work
        inside = panes.work.frame(self.title, [("nobody else sees this", "dim")], style="lit")
        self.sharing.draw(inside, self.power)
        if self.view.stage == "setup":
            goal = wrap(
                styled(f"{goal_words(self.view)} **?** explains the game.", "dim"), inside.width
            )
            inside.write_rows(goal, max(len(self._generals), inside.height - len(goal)))


class Transferring(ShareOut):
    title = "Transfer"

    def __init__(self, page: MariaTable, seat: Seat, stack: Transfer) -> None:
        pieces, self.stack = page.session.view.pieces, stack
        shares, suggested = [], []
        for general, troops in zip(stack.generals, zip(*stack.splits, strict=True), strict=True):
            shares.append(Share(general, capital(pieces[general].name), min(troops), max(troops)))
            suggested += [general] * (pieces[general].troops - min(troops))
        prompt = Prompt(
            Asking.SHARE,
            f"Transfer troops at {TOWNS[stack.city].name}.",
            (),
            amount=len(suggested),
            shares=tuple(shares),
            suggested=tuple(suggested),
            owner=pieces[stack.generals[0]].power,
        )
        super().__init__(page, seat, prompt)

    def _transfer(self) -> None:
        first, second = self.sharing.numbers
        option = self.stack.splits[first, second]
        self.send([option]) if option else self.page.end_digression()

    def keys(self) -> list[Key]:
        return [key("enter", self._transfer, "done", commits=True), *self.sharing.keys("general")]
