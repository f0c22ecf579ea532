"""The settings, with a sample of the theme."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical

from saves.settings import ALWAYS, BY_THE_DAY, NEVER
from tui.play.keys import BACK, Key, key
from tui.play.pacing import PACES
from tui.screens.app import PlayerApp
from tui.screens.base import BaseScreen
from tui.screens.key_settings import KeysDialog
from tui.widgets.choices import Menu
from tui.widgets.menu import Item, stepped
from tui.widgets.sample import Sample
from tui.widgets.text import Banner, Text, titled


@dataclass(frozen=True)
class Setting:
    name: str  # Its field in `saves.settings.Settings`.
    label: str
    about: str
    words: Mapping[Any, str] = field(default_factory=lambda: {True: "on", False: "off"})
    values: Callable[[PlayerApp], Sequence[Any]] | None = None  # If not those that have words.
    quick: bool = False  # The menu on `q` and the palette have it too.

    def item(self, app: PlayerApp) -> Item:
        def change(step: int) -> None:
            values = self.values(app) if self.values else list(self.words)
            value = stepped(values, getattr(app.settings, self.name), step)
            app.change_settings(replace(app.settings, **{self.name: value}))

        now = getattr(app.settings, self.name)
        return Item(self.label, [(self.words.get(now, str(now)), "text")], change=change)


SETTINGS = (
    Setting(
        "theme",
        "Theme",
        "Your own themes are listed too, if you have any.",
        values=lambda app: app.themes(),
        quick=True,
    ),
    Setting(
        "ascii",
        "Characters",
        "ASCII is for terminals that draw suits or borders out of line.",
        {True: "ASCII", False: "Unicode"},
        quick=True,
    ),
    Setting(
        "pace",
        "Bots move",
        "How long each move of the others stays on screen.",
        {number: pace[0] for number, pace in enumerate(PACES)},
        quick=True,
    ),
    Setting(
        "reduced_motion",
        "Reduced motion",
        "Nothing moves by itself: the others' moves are shown all together.",
    ),
    Setting("bell", "Bell", "It rings when your turn comes and you have been waiting."),
    Setting("confirmations", "Confirmations", "Ask before a move that is probably a slip."),
    Setting(
        "verdicts",
        "Verdicts",
        "In practice alone, a line after each move. An undo then counts as aid.",
    ),
    Setting(
        "offer_orders",
        "Offer orders",
        "A standing order for each reaction card that you lay, and for Maria's questions.",
        {BY_THE_DAY: "in games by the day", ALWAYS: "always", NEVER: "never"},
    ),
)


def quick_settings(app: PlayerApp) -> list[Item]:
    return [each.item(app) for each in SETTINGS if each.quick]


class SettingsScreen(BaseScreen):
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._about, self._banner = Menu(self._items), Text(), Banner()
        self.update_body()

    def _items(self) -> list[Item]:
        app = self.app
        changed = f"{len(app.settings.keys)} changed" if app.settings.keys else "the usual ones"
        return [
            *(each.item(app) for each in SETTINGS),
            Item("Keys", [(changed, "text")], lambda: app.open(KeysDialog())),
        ]

    def compose_body(self) -> ComposeResult:
        yield titled(Vertical(self._menu, self._about, classes="frame"), "Settings")
        yield Sample()
        yield self._banner

    def update_body(self) -> None:
        self._menu.update_items()
        about = [*(each.about for each in SETTINGS), "Give any action another key."]
        self._about.show([(about[self._menu.selected], "dim")])
        self._banner.warn(self.app.warning)

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q"), self.close, "back")]
