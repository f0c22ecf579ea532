"""What the home screen and the lobby share: a menu that leads with practice, and two panes."""

from collections.abc import Callable
from functools import partial

from textual.containers import Horizontal, Vertical

from engine.scenarios import Scenario
from saves.store import new_game
from tui.play.keys import Key, key
from tui.play.practice import ROUNDS, practice_table
from tui.screens.app import PlayerApp
from tui.screens.boxes import with_chosen_box
from tui.screens.daily import code_key, daily_item
from tui.screens.practice_pane import PracticePane
from tui.widgets.choices import Menu
from tui.widgets.lately import Lately
from tui.widgets.menu import Item

_READING_PAUSE = 0.001
_ABOUT = {"ww2": "a quick round of WW2", "maria": "a quick round of Maria"}


class Front(Horizontal):
    """Its screen adds its keys to its own, and calls `update_front` from `update_body`."""

    app: PlayerApp

    def __init__(self, more_items: Callable[[], list[Item]]) -> None:
        self._more_items = more_items
        self.menu = Menu(self.items, own_key=lambda usual: self.app.key_for(usual))
        self.menu.add_class("frame")
        self._practice, self._lately = PracticePane(), Lately(self._open_progress)
        super().__init__(self.menu, Vertical(self._practice, self._lately))
        self.first_round = self.menu.selected = len(self._lettered())

    def _lettered(self) -> list[Item]:
        """Each has a `letter`, so that no digit changes its meaning."""
        puzzle = [("find the one best move", "dim")]
        return [
            daily_item(self.app),
            Item("A puzzle", puzzle, lambda: self.app.start_puzzle(), letter="p"),
        ]

    def items(self) -> list[Item]:
        rounds = (
            Item(each.title, [(_ABOUT[each.family], "dim")], partial(self._practise, each))
            for each in ROUNDS
        )
        return [*self._lettered(), *rounds, *self._more_items()]

    @property
    def _round(self) -> Scenario:
        place = self.menu.selected - self.first_round
        return ROUNDS[place if 0 <= place < len(ROUNDS) else 0]

    def _practise(self, scenario: Scenario) -> None:
        app = self.app
        deal = partial(practice_table, scenario, app.settings)
        with_chosen_box(app, scenario, lambda box: app.play(new_game(deal(box=box))))

    def _open_progress(self) -> None:
        self.app.open_progress(self._round)

    def on_mount(self) -> None:
        self._read_on()

    def _read_on(self) -> None:
        """Years of results hold back neither the first frame nor a key."""
        app = self.app
        if app.frame:
            app.progress.read_on()
        if not app.progress.is_read:
            app.after(_READING_PAUSE, self._read_on)

    def update_front(self, *, spaced: bool = False) -> None:
        self.menu.update_items(spaced=spaced)
        self._practice.show_round(self._round)
        self._lately.show_progress(self.app.dailies, self._round)

    def progress_key(self) -> Key:
        return key("s", self._open_progress, "progress")

    def round_keys(self) -> list[Key]:
        country, *others = self._practice.keys()
        return [country, code_key(self.app), *others]
