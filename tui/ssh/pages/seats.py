"""Handing seats to a bot, taking them back, and resigning."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.scenarios import SCENARIOS, USUAL_BOT
from saves.server.tables import Place
from tui.drawing.grid import Action, Box
from tui.page import BACK, Key, Page, key
from tui.screens.dialogs import Confirm
from tui.ssh import presence
from tui.ssh.room import Room
from tui.ssh.seats import RESIGNING, hand_over, resign
from tui.widgets.menu import Item, Menu, stepped
from tui.widgets.notices import dialog

if TYPE_CHECKING:
    from tui.ssh.pages.visit import ScreenVisit


class SeatsPage(Page):
    is_dialog = True

    def __init__(self, visit: ScreenVisit, room: Room) -> None:
        super().__init__(visit)
        self._visit, self._room = visit, room
        self._level = USUAL_BOT
        self._menu = Menu(self._items)

    def _back_to_table(self, action: Action) -> None:
        visit = self._visit
        while visit.pages[-1].is_dialog:
            visit.close_page()
        action()

    def _give_away(self, place: Place) -> None:
        if not self._room.is_here(place.player):
            hand_over(self._visit, self._level, place.player)

    def _resign(self) -> None:
        visit = self._visit
        then = partial(self._back_to_table, partial(resign, visit))
        visit.open_page(Confirm(visit, "Resign?", RESIGNING, "resign", then))

    def _change_level(self, step: int) -> None:
        self._level = stepped(SCENARIOS[self._room.info.scenario].levels, self._level, step)

    def _items(self) -> list[Item]:
        visit, room = self._visit, self._room
        info, own = room.info, visit.own_place
        back = Item("Back", choose=visit.close_page)
        if own is None or info.outcome:
            return [back]

        def item(label: str, action: Action) -> Item:
            return Item(label, choose=partial(self._back_to_table, action))

        absent = presence.absent(room) * visit.site.acts_as_owner(info, own.player)
        return [
            back,
            item("Take my seat back", partial(hand_over, visit, ""))
            if own.stand_in
            else item("Let a bot play for me", partial(hand_over, visit, self._level)),
            Item("The bot's level", [(self._level, "text")], change=self._change_level),
            Item("Resign", choose=self._resign),
            *(
                item(
                    f"Let a bot play for {visit.site.name_of(place.player)}, who is away",
                    partial(self._give_away, place),
                )
                for place in absent
            ),
        ]

    def draw(self, box: Box) -> None:
        note = [("a seat can be taken back from a bot", "dim")]
        self._menu.draw(dialog(box, "Seats", 62, len(self._items()), note))

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q"), self.shell.close_page, "back")]
