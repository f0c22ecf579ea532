"""Handing seats to a bot, taking them back or over, resigning, and calling the game off."""

from functools import partial

from engine.scenarios import SCENARIOS, USUAL_BOT
from tui.drawing.grid import Action
from tui.play.keys import BACK, Key, key
from tui.screens.app import PlayerApp
from tui.screens.dialogs import Confirm, OneMenu
from tui.server.connection import clocks, seats
from tui.server.connection.base import Connection
from tui.server.connection.proposals import Proposals, Step
from tui.server.tables import timing
from tui.server.tables.room import Room
from tui.widgets.menu import Item, stepped


def ask_to_replace(app: PlayerApp, bot: seats.Replacement, then: Action) -> None:
    title, verb = f"{bot.label}?", "let the bot play"
    bot.connection.attempt(lambda: app.open(Confirm(title, bot.question(), verb, then)))


class SeatsDialog(OneMenu):
    def __init__(self, connection: Connection, room: Room) -> None:
        note = "a seat can be taken back from a bot" if connection.own_place else ""
        super().__init__("Seats", note)
        self._connection, self._room = connection, room
        self._level = USUAL_BOT

    def _back_to_table(self, action: Action) -> None:
        while self.app.top.is_modal:
            self.app.close_top()
        action()

    def _resign(self) -> None:
        then = partial(self._back_to_table, partial(seats.resign, self._connection))
        self.app.open(Confirm("Resign?", seats.RESIGNING, "resign", then))

    def _change_level(self, step: int) -> None:
        self._level = stepped(SCENARIOS[self._room.info.scenario].levels, self._level, step)

    def _clock_items(self) -> list[Item]:
        connection, room = self._connection, self._room
        info, state, player = room.info, connection.state, connection.player_id
        if not timing.is_timed(info):
            return []

        def do(action: Action) -> None:
            connection.attempt(action)
            connection.when_shown(room)

        agree = partial(clocks.agree_to_change, state, room, player, evening=not info.evening)
        about = [(clocks.change_state(state, info), "dim")]
        items = [Item(clocks.change_label(info), about, partial(do, agree))]
        if timing.is_change_asked(info):
            refuse = partial(clocks.refuse_change, state, room, player)
            items.append(Item("Keep the clock as it is", choose=partial(do, refuse)))
        return items

    def _step_item(self, step: Step) -> Item:
        act = partial(self._back_to_table, partial(self._connection.attempt, step.act))

        def ask() -> None:
            self.app.open(Confirm(f"{step.label}?", step.question, "yes", act))

        return Item(
            step.label, [(step.detail, "dim")] if step.detail else (), ask if step.question else act
        )

    def _items(self) -> list[Item]:
        connection, room = self._connection, self._room
        info, own = room.info, connection.own_place
        back = Item("Back", choose=self.close)
        steps = list(map(self._step_item, Proposals(connection, room).steps()))
        if own is None or info.outcome:
            return [back, *steps]

        def item(label: str, action: Action) -> Item:
            return Item(label, choose=partial(self._back_to_table, action))

        return [
            back,
            item("Take my seat back", partial(seats.take_back, connection))
            if seats.can_take_back(connection)
            else item("Let a bot play for me", partial(seats.hand_over, connection, self._level)),
            Item("The bot's level", [(self._level, "text")], change=self._change_level),
            Item("Resign", choose=self._resign),
            *(
                Item(
                    each.label,
                    [(each.not_until, "dim")] if each.not_until else (),
                    partial(
                        ask_to_replace, self.app, each, partial(self._back_to_table, each.carry_out)
                    ),
                )
                for each in seats.replacements(connection, room)
            ),
            Item(
                "Watchers' chat",
                [("shown" if own.hears_watchers else "hidden until the end", "text")],
                change=lambda _: seats.hear_watchers(connection, wanted=not own.hears_watchers),
            ),
            *self._clock_items(),
            *steps,
        ]

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q"), self.close, "back")]
