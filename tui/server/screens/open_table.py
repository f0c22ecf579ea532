"""Opening a table: the new-game screen, with friends for people and no choice of seed."""

from dataclasses import replace

from engine.core.box import Box
from tui.screens.new_game import SetUpScreen
from tui.server.connection.base import Connection
from tui.server.tables import places, timing
from tui.server.tables.waits import usual_limit
from tui.widgets.menu import Item, stepped


class OpenTableScreen(SetUpScreen):
    heading = "Open a table"
    usual_people = 2

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._listed, self._evening = True, False
        self._limit, self._steps_in = usual_limit(evening=False), False
        super().__init__()

    def _person_name(self, number: int) -> str:
        rank = sorted({each for each in self._holders.values() if isinstance(each, int)})
        return "you" if number == rank[0] else f"friend {rank.index(number)}"

    def _toggle_listed(self, step: int) -> None:
        self._listed = not self._listed

    def _toggle_evening(self, step: int) -> None:
        self._evening = not self._evening
        self._limit = usual_limit(evening=self._evening)

    def _change_limit(self, step: int) -> None:
        self._limit = stepped(timing.limits(evening=self._evening), self._limit, step)

    def _toggle_steps_in(self, step: int) -> None:
        self._steps_in = not self._steps_in

    def _limit_items(self) -> list[Item]:
        if len(self._people()) < 2:
            return []
        kind, limit = timing.kind_of_table(evening=self._evening), timing.limit_words(self._limit)
        ending = timing.ending_words(steps_in=self._steps_in)
        return [
            Item("Clock", [(kind, "text")], change=self._toggle_evening),
            Item("  Waits for a move", [(limit, "text")], change=self._change_limit),
            Item("  And then", [(ending, "text")], change=self._toggle_steps_in),
        ]

    def _items(self) -> list[Item]:
        found = "listed in the lobby" if self._listed else "only by its code"
        return [
            *super()._items(),
            Item("Others find it", [(found, "text")], change=self._toggle_listed),
            *self._limit_items(),
            Item("Open the table", choose=self._start),
        ]

    def _start_with(self, box: Box) -> None:
        connection = self._connection
        if not self._people():
            connection.tell("Open a table", "Take a seat yourself. You can hand it to a bot later.")
            return
        set_up = self._remembered()
        info = places.new_info(
            set_up.scenario,
            set_up.options,
            set_up.holders,
            set_up.people,
            connection.player_id,
            box,
        )
        info = replace(timing.with_limit(info, self._limit), steps_in=self._steps_in)
        discreet = not self._quick and len(set_up.people) > 1
        connection.open_table(
            replace(info, listed=self._listed, discreet=discreet, hints=self._hints)
        )
