"""Standing orders on one's own reaction cards, so as not to be asked about them."""

from functools import partial

from engine.core.contract import Seat
from engine.orders import MUTED, MUTED_FOR_TURN, USE
from tui.drawing.grid import Box
from tui.drawing.text import wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.play.session import Session
from tui.widgets.menu import Item, Menu, stepped
from tui.widgets.notices import dialog

_TEXT_ROWS = 5
MUTINGS = {
    None: "ask me",
    MUTED_FOR_TURN: "not in this turn",
    USE: "always use it",
    MUTED: "never use it",
}


class StandingOrdersPage(Page):
    is_dialog = True

    def __init__(self, shell: Shell, session: Session, first: str | None) -> None:
        super().__init__(shell)
        self._session = session
        table = session.table
        # Changes wait until the page closes: a muted reaction is passed at once, for good.
        self._chosen: dict[tuple[Seat, str], str | None] = {
            (seat, card): table.standing_order(seat, card)
            for seat in session.viewer
            for card in table.reaction_cards(seat)
        }
        self._menu = Menu(self._items)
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

    def draw(self, box: Box) -> None:
        rows = min(len(self._chosen), box.height - 4 - _TEXT_ROWS)
        inside = dialog(box, "Standing orders on my reactions", 70, rows + _TEXT_ROWS)
        self._menu.draw(inside.part(0, 0, None, rows))
        game, (seat, card) = self._session.table.game, list(self._chosen)[self._menu.selected]
        about = [(f"{game.seat_names[seat]}. ", f"bold {seat}"), (game.card(card).text, "dim")]
        inside.write_rows(wrap(about, inside.width), rows + 1)

    def _done(self) -> None:
        table = self._session.table
        # Unmuting comes first, so that no card is passed over on its way to being asked about.
        for (seat, card), order in sorted(self._chosen.items(), key=lambda item: bool(item[1])):
            if order != table.standing_order(seat, card):
                self._session.give_order(seat, card, order)
        self.shell.close_page()

    def keys(self) -> list[Key]:
        return [
            key(("enter", "M"), self._done, "done"),
            *self._menu.keys(),
            key((*BACK, "q"), self.shell.close_page, "cancel"),
        ]
