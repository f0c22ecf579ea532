"""The menu on `q`: settings, home and quit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.scenarios import USUAL_BOT
from tui.drawing.grid import Action
from tui.play.keys import BACK, Key, key
from tui.play.session import Session
from tui.screens.about import about_rows
from tui.screens.app import PlayerApp
from tui.screens.dialogs import Confirm, Message, OneMenu
from tui.screens.settings import SettingsScreen, quick_settings
from tui.widgets.menu import Item


def menu_items(app: PlayerApp, *, at_home: bool = False, assumed: str = "") -> list[Item]:
    def tell_assumed() -> None:
        app.open(Message("About this position", [[(assumed, "text")]]))

    return [
        *quick_settings(app),
        *app.more_settings(),
        *([] if at_home else [Item(app.home_name, choose=partial(app.leaving, app.go_home))]),
        Item("All settings", choose=lambda: app.open(SettingsScreen())),
        *([Item("What was assumed", choose=tell_assumed)] if assumed else []),
        Item("About", choose=lambda: app.open(Message("About", about_rows()))),
        Item("Quit", choose=partial(app.leaving, app.leave)),
    ]


def giving_up_items(app: PlayerApp, session: Session) -> list[Item]:
    """For somebody who plays alone against bots."""

    def asking(label: str, question: str, verb: str, action: Action) -> Item:
        return Item(label, choose=lambda: app.open(Confirm(f"{label}?", question, verb, action)))

    if not session.may_give_up:
        return []
    question = f"The {USUAL_BOT} bot will play your part. This menu gives it back to you."
    hand_over = partial(session.hand_over, USUAL_BOT)
    seat = asking("Let a bot finish", question, "let it finish", hand_over)
    if session.table.stand_in:
        seat = Item("Take my seat back", choose=partial(session.hand_over, ""))
    question = "This ends the game for good, as a defeat. To go on another day, just quit."
    return [seat, asking("Resign", question, "resign", session.resign)]


class MenuDialog(OneMenu):
    def __init__(
        self,
        *,
        at_home: bool = False,
        saved: bool | None = True,
        assumed: str = "",
        first: Sequence[Item] = (),
        last: Sequence[Item] = (),
    ) -> None:
        """`saved` is None where there is no game to save, as in a lesson.

        The `last` entries shift no number, and close the menu before they act.
        """
        note = "the game is saved" if saved else "the game is NOT saved"
        super().__init__("Menu", "" if at_home or saved is None else note)
        self._at_home, self._assumed, self._first = at_home, assumed, first
        self._last = [replace(each, choose=partial(self.close, each.choose)) for each in last]
        self._menu.update_items()

    def _items(self) -> list[Item]:
        usual = menu_items(self.app, at_home=self._at_home, assumed=self._assumed)
        return [Item("Back", choose=self.close), *self._first, *usual, *self._last]

    def keys(self) -> list[Key]:
        leave = partial(self.app.leaving, self.app.leave)
        return [*self._menu.keys(), key(BACK, self.close, "back"), key("q", leave, "quit")]
