"""A puzzle on the real table screen of its game, and the verdict that lies over its hand."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from engine.core.errors import Refusal
from saves.keymap import ACTIONS
from saves.progress import Progress
from saves.store import OpenGame
from tui.drawing.text import Row, chip, clip, width
from tui.games.maria.advanced.table import AdvancedTable
from tui.games.maria.table import MariaTable
from tui.games.ww2.table import WW2Table
from tui.play.keys import BACK, Key, key
from tui.play.puzzles.session import NO_FREE_ACTIONS, PuzzleSession, Solving
from tui.play.session import Mode
from tui.screens.base import Dialog
from tui.screens.menu import MenuDialog
from tui.screens.session import ScreenSession
from tui.screens.table import TableScreen
from tui.widgets import advice, puzzle_words
from tui.widgets.menu import Item
from tui.widgets.since_your_turn import Told
from tui.widgets.text import Text, titled

_RETRY = ACTIONS["retry"].key
_TALLEST = 16  # Rows that a verdict takes so as to cover the hand.
_ROWS_WITH_A_RULE = 3
_BESIDE_THE_MOVE = 22  # Columns of the verdict's first row.


class _Session(PuzzleSession, ScreenSession):
    def standstill(self, room: int) -> Row:
        return [("The puzzle is answered.", "bold text")] if self.mode is Mode.OVER else []


class PuzzleTable(TableScreen):
    gives_tips = False
    session: _Session

    def __init__(self, solving: Solving, *, shows: bool) -> None:
        self.solving, self._shows = solving, shows
        super().__init__(solving.new_game())
        self._assumed = ""

    def _open_session(self, game: OpenGame) -> ScreenSession:
        return _Session(self.app, game, self._changed, self.solving, shows=self._shows)

    def _finish(self) -> None:
        self.app.open(VerdictDialog(self))

    def verdict_rows(self) -> list[Row]:
        room = self.app.size.width - _BESIDE_THE_MOVE
        return puzzle_words.verdict(self.presenter, self.session, room)

    def update_body(self) -> None:
        self._assumed = self.solving.progress.warning
        super().update_body()

    @property
    def pointed_at(self) -> tuple[str, ...]:
        told = self.session.verdict and self.session.verdict.advice
        return advice.places(told) if told and not self.roaming else ()

    def _told(self) -> Told:
        """He has not laid his cards himself, so he is told of those that could play a part."""
        solving, table = self.solving, self.table
        name = [chip(puzzle_words.name(solving), "lit"), (" ", "")]
        cards = table.reaction_cards(solving.puzzle.setting.seat)
        ready = [
            [(f" Ready ({self.app.key_for('o')}): ", "dim"), (f"{each}.", "text")]
            for each in puzzle_words.ever_fewer([table.game.card(it).name for it in cards])
        ] or [[]]
        goal, rule = puzzle_words.goal(solving), puzzle_words.needed_rule(solving)
        wordings = [name + told + each for told in (goal + rule, goal) for each in ready]
        room = self.app.size.width - 2 - width(ready[-1])
        briefer = *wordings[1:], clip(name + goal, room) + ready[-1]
        return super()._told()._replace(welcome=wordings[0], heading="Goal", briefer=briefer)

    def _rows_for_unread(self, rows: int) -> int:
        """A rule that he needs covers the foot of the map until his first key."""
        if not (self.untouched and self.solving.needed) or self.whole_map:
            return 0
        return max(0, _ROWS_WITH_A_RULE - rows)

    # Keys

    def keys(self) -> list[Key]:
        if self.session.mode is not Mode.OVER or self.roaming:
            retry = key(_RETRY, self._retry, "start again" if self.session.given else "")
            return [*super().keys(), retry]
        return [key("i", self._finish, "the verdict"), *self.next_keys(), *self._common_keys()]

    def _common_keys(self) -> list[Key]:
        def own(usual: Key) -> Key:
            if "i" in usual.names and usual.label and self.solving.hinted:
                return replace(usual, label="show me", commits=True)
            return usual

        return [own(each) for each in super()._common_keys() if "." not in each.names]

    def next_keys(self) -> list[Key]:
        app, verdict = self.app, self.session.verdict
        home = key(BACK, app.go_home, app.home_name.lower())
        go_on = partial(app.start_puzzle, self.solving.series)
        if verdict is None:
            return [home]
        if verdict.is_right:
            onward = key(("enter", "p"), go_on, "next puzzle", commits=True)
            return [onward, key(_RETRY, self._retry, "again"), home]
        return [
            key(("enter", _RETRY), self._retry, "try again", commits=True),
            key("s", partial(self._retry, shows=True), "show me", commits=True),
            key("p", go_on, "next puzzle", commits=True),
            home,
        ]

    def _hint(self) -> None:
        if self.session.mode is Mode.OVER:
            self._finish()
        elif self.solving.hinted:
            self._retry(shows=True)
        else:
            self.solving.hinted = True
            self.app.new_question()

    def _undo(self) -> None:
        if self.decision and self.decision.can_go_back:
            self.decision.back()
        elif self.session.given:
            self._retry()

    def _retry(self, *, shows: bool = False) -> None:
        self.app.go_to(type(self)(self.solving, shows=shows))

    def menu_entries(self) -> list[Item]:
        return []

    def _open_menu(self) -> None:
        self.app.open(MenuDialog(saved=None))


class VerdictDialog(Dialog):
    def __init__(self, table: PuzzleTable) -> None:
        super().__init__()
        self._table, self._box = table, Text(classes="box")

    def compose_body(self) -> ComposeResult:
        yield self._box

    def update_body(self) -> None:
        solving, verdict = self._table.solving, self._table.session.verdict
        self._box.show(*self._table.verdict_rows())
        below_the_goal = self.app.size.height - 1 - self._table.prompt_line.region.y
        self._box.styles.min_height = min(below_the_goal, _TALLEST)
        self._box.set_class(bool(verdict and not verdict.is_right), "-bad")
        titled(self._box, puzzle_words.name(solving), puzzle_words.standing(solving))

    def keys(self) -> list[Key]:
        *own, home = self._table.next_keys()

        def menu() -> None:
            self.app.open(MenuDialog(saved=None))

        return [*own, key(("m", "i"), self.close, "see the table"), home, key("q", menu, "menu")]


class _WorldPuzzle(PuzzleTable, WW2Table):
    pass


class _MariaPuzzle(PuzzleTable, MariaTable):
    def _transfer(self) -> None:
        self.refuse(Refusal("", NO_FREE_ACTIONS))


class _AdvancedPuzzle(_MariaPuzzle, AdvancedTable):
    def _open_deals(self) -> None:
        self.refuse(Refusal("", NO_FREE_ACTIONS))

    def _deals_label(self) -> str:
        return ""


_SCREENS: dict[str, type[PuzzleTable]] = {
    "prelude": _WorldPuzzle,
    "ww2": _WorldPuzzle,
    "maria-intro": _MariaPuzzle,
    "maria": _AdvancedPuzzle,
}


def puzzle_screen(progress: Progress, name: str) -> PuzzleTable:
    """As for `start_puzzle`."""
    solving = Solving(progress, name)
    return _SCREENS[solving.puzzle.setting.scenario](solving, shows=False)
