"""Sharing out or transferring troops."""

from functools import partial

from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.games.maria.draft_views.base import DraftView, confirming
from tui.games.maria.focus import Focus
from tui.games.maria.map import MapScene
from tui.games.maria.texts import goal_words
from tui.play.drafts.amounts import ShareDraft
from tui.play.drafts.maria.placing import own_cities
from tui.play.keys import DIGITS, TABS, Key, key, stepping
from tui.widgets.manual import styled

_GOAL_ROWS = 3


def _draw_shares(box: Box, draft: ShareDraft) -> None:
    names = max(len(each.label) for each in draft.prompt.shares)
    for y, (share, number) in enumerate(zip(draft.prompt.shares, draft.numbers, strict=True)):
        here = y == draft.selected
        name = f"{'►' if here else ' '}{share.label:<{names}} "
        count = f"◄ {number} ► " if here else f"  {number}   "
        x = box.write(0, y, [(name + count, "bold lit" if here else "text")])
        box.row(y).on_click(partial(draft.set, y, number))
        for pip in range(1, share.most + 1):
            box.part(x, y, 2, 1).on_click(partial(draft.set, y, pip))
            x = box.write(x, y, [("■ ", draft.power) if pip <= number else ("· ", "dim")])
        box.write(x + 1, y, [(f"at least {share.has}", "dim")])


class ShareOut(DraftView[ShareDraft]):
    kind = ShareDraft
    names_its_power = True
    title = "Troops"

    @property
    def _generals(self) -> list[str]:
        return [share.option.split()[-1] for share in self.draft.prompt.shares]

    @property
    def work_rows(self) -> int:
        return len(self._generals) + (_GOAL_ROWS if self.view.stage == "setup" else 0)

    def keys(self) -> list[Key]:
        draft = self.draft
        digits = DIGITS[: min(9, max(each.most for each in draft.prompt.shares))]
        return [
            confirming(draft, "done"),
            stepping(draft.step, ("up", "down", *TABS), "↑↓", "general"),
            Key(
                tuple(digits), lambda name: draft.set_and_step(int(name)), f"1-{digits[-1]}", "set"
            ),
            stepping(draft.nudge, ("left", "right"), "←→", "less, more"),
        ]

    def question(self, room: int) -> Row:
        status = "✓ it adds up", "good"
        if left := self.draft.left:
            status = f"{left} left" if left > 0 else f"{-left} too many", "bold warn"
        return [*super().question(room), ("  ", ""), status]

    def pick_piece(self, piece: str) -> bool:
        if piece in self._generals:
            self.draft.selected = self._generals.index(piece)
        return piece in self._generals

    def focus(self) -> Focus:
        general = self._generals[self.draft.selected]
        follow = self.view.pieces[general].city or "", *own_cities(self.draft)
        return Focus(MapScene(self.view, selected=general, keep_in_view=follow), self.draft.power)

    def draw_work(self, box: Box) -> None:
        inside = box.frame(self.title, [("nobody else sees this", "dim")], style="lit")
        _draw_shares(inside, self.draft)
        if self.view.stage == "setup":
            words = styled(f"{goal_words(self.view)} **?** explains the game.", "dim")
            goal = wrap(words, inside.width)
            inside.write_rows(goal, max(len(self._generals), inside.height - len(goal)))


class Transferring(ShareOut):
    title = "Transfer"

    def keys(self) -> list[Key]:
        enter, *others = super().keys()
        if not self.draft.run:
            enter = key("enter", self.page.end_digression, "done", commits=True)
        return [enter, *others]
