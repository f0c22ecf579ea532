"""Standing orders on one's own reaction cards, so as not to be asked about them."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from engine.core.contract import Seat
from engine.orders import MUTED, MUTED_FOR_TURN, USE
from tui.play.keys import BACK, Key, key
from tui.play.session import Session
from tui.screens.base import Dialog
from tui.widgets.choices import Menu
from tui.widgets.menu import Item, stepped
from tui.widgets.text import Text, titled

MUTINGS = {
    None: "ask me",
    MUTED_FOR_TURN: "not in this turn",
    USE: "always use it",
    MUTED: "never use it",
}


class StandingOrdersDialog(Dialog):
    AUTO_FOCUS = "Menu"
    closes_on_click = False  # It would drop the changes.

    def __init__(self, session: Session, first: str | None) -> None:
        super().__init__()
        self._session = session
        table = session.table
        # Changes wait until it closes: a muted reaction is passed at once, for good.
        self._chosen: dict[tuple[Seat, str], str | None] = {
            (seat, card): table.standing_order(seat, card)
            for seat in session.viewer
            for card in table.reaction_cards(seat)
        }
        self._menu, self._about = Menu(self._items), Text()
        cards = [card for _, card in self._chosen]
        self._menu.selected = cards.index(first) if first in cards else 0

    def _change(self, which: tuple[Seat, str], step: int) -> None:
        self._chosen[which] = stepped(list(MUTINGS), self._chosen[which], step)

    def _items(self) -> list[Item]:
        game = self._session.table.game
        return [
            Item(
                game.card(card).name,
                [(MUTINGS[order], "warn" if order else "text")],
                change=partial(self._change, (seat, card)),
            )
            for (seat, card), order in self._chosen.items()
        ]

    def compose_body(self) -> ComposeResult:
        box = Vertical(self._menu, self._about, classes="box")
        yield titled(box, "Standing orders on my reactions")

    def update_body(self) -> None:
        self._menu.update_items()
        game, (seat, card) = self._session.table.game, list(self._chosen)[self._menu.selected]
        self._about.show(
            [(f"{game.seat_names[seat]}. ", f"bold {seat}"), (game.card(card).text, "dim")]
        )

    def _done(self) -> None:
        table = self._session.table
        # Unmuting comes first, so that no card is passed over on its way to being asked about.
        for (seat, card), order in sorted(self._chosen.items(), key=lambda item: bool(item[1])):
            if order != table.standing_order(seat, card):
                self._session.give_order(seat, card, order)
        self.close()

    def keys(self) -> list[Key]:
        return [
            key(("enter", "M"), self._done, "done"),
            *self._menu.keys(),
            key((*BACK, "q"), self.close, "cancel"),
        ]
