"""The home screen."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from saves.listing import SavedGame, latest_unfinished
from tui.drawing.text import Row, chip
from tui.games.logo import Logo
from tui.play import hosting
from tui.play.keys import BACK, Key, hint, key
from tui.screens.base import BaseScreen, Dialog
from tui.screens.front import Front
from tui.screens.help import RulesDialog
from tui.screens.menu import MenuDialog
from tui.screens.saved_games import SavedGamesScreen, describe, resume
from tui.widgets.choices import Menu
from tui.widgets.menu import Item
from tui.widgets.text import Banner, Text, titled

_TALL = 35
_LEARN = "L", "l"  # Shown as a capital, since the small letter looks like the digit.
_OFFER: Row = [
    ("New here? Press ", "bold text"),
    chip("L", "lit"),
    (" to play the first lesson. It takes a minute.", "bold text"),
]


class HostDialog(Dialog):
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__()
        self._menu = Menu(self._items, digits=False)

    def _items(self) -> list[Item]:
        return [
            Item(each.label, [(each.about, "dim")], partial(self.app.host, each))
            for each in hosting.Reach
        ]

    def compose_body(self) -> ComposeResult:
        question = Text([(hosting.QUESTION, "text")], [])
        yield titled(Vertical(question, self._menu, classes="box"), hosting.LABEL)

    def update_body(self) -> None:
        self._menu.update_items()

    def keys(self) -> list[Key]:
        """No digit chooses, so that one slip of the finger opens no port."""
        return [*self._menu.keys("start the server"), key((*BACK, "q"), self.close, "back")]


class HomeScreen(BaseScreen):
    AUTO_FOCUS = "Menu"
    VERTICAL_BREAKPOINTS = [(0, "-low"), (_TALL, "-tall")]  # noqa: RUF012

    def __init__(self, *, offering: bool) -> None:
        super().__init__()
        self._latest: SavedGame | None = None
        self._front, self._banner = Front(self._items), Banner()
        titled(self._front.menu, "Play")
        self._offering = offering  # The first lesson.

    def shown(self) -> None:
        self._latest = latest_unfinished()

    def _items(self) -> list[Item]:
        app, latest = self.app, self._latest

        def about(text: str) -> Row:
            return [(text, "dim")]

        going_on = Item("Continue", about("no game is under way"))  # So that no number shifts.
        if latest:
            going_on = Item("Continue", about(describe(latest)), partial(resume, app, latest))
        return [
            going_on,
            Item("New game", about("alone or with friends"), app.open_new_game),
            Item(
                "Saved games",
                about("resume, rename or delete"),
                lambda: app.open(SavedGamesScreen()),
            ),
            Item("Rules", about("in our own words"), lambda: app.open(RulesDialog())),
            Item("Learn", about("thirteen short lessons"), self.app.open_lessons),
            Item(
                "Replay",
                about("watch a game again"),
                lambda: app.open(SavedGamesScreen(replaying=True)),
            ),
            Item("Set up a position", about("from your own table"), self._open_editor),
            Item(hosting.LABEL, about("a server, over ssh"), lambda: app.open(HostDialog())),
        ]

    def _open_editor(self) -> None:
        from tui.editor.opening import from_nothing
        from tui.editor.screen import EditorScreen

        self.app.go_to(EditorScreen(from_nothing()))

    def _start_first_lesson(self) -> None:
        self.app.start_lesson("1")

    def compose_body(self) -> ComposeResult:
        self.update_body()  # So that it is laid out only once.
        yield Logo()
        if self._offering:
            yield Text(_OFFER, id="offer")
        yield self._banner
        yield self._front

    def update_body(self) -> None:
        self._front.update_front(spaced=self.app.size.height >= _TALL)
        self._banner.warn(self.app.warning or self.app.progress.warning)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.widget and event.widget.id == "offer":
            self._start_first_lesson()

    def keys(self) -> list[Key]:
        app, front = self.app, self._front
        start = front.menu.keys("start")[0]
        return [
            start,
            key(_LEARN, self._start_first_lesson, "first lesson")
            if self._offering
            else key(_LEARN, self.app.open_lessons, "lessons"),
            *front.menu.shortcuts(front.menu.activate),
            *front.round_keys(),
            front.progress_key(),
            hint("↑↓", "move"),
            key("?", lambda: app.open(RulesDialog()), "help"),
            key("q", lambda: app.open(MenuDialog(at_home=True)), "settings, quit"),
        ]
