"""The menu of a finished table, and a player's record."""

from collections.abc import Sequence
from functools import partial

from rich.cells import cell_len

from engine.core.contract import Seat
from engine.core.words import listed
from tui.app import CasusApp
from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.play.coach import Coach
from tui.play.keys import BACK, Key, key
from tui.play.own_mistakes import keep_mistakes
from tui.screens.app import PlayerApp
from tui.screens.coach import CoachScreen
from tui.screens.dialogs import Confirm, Message, OneMenu
from tui.screens.last import LastScreen
from tui.screens.reader import DetailsDialog
from tui.server.connection.after_game import AfterGame
from tui.server.connection.base import Connection
from tui.server.connection.record import NO_RESULTS, record_of
from tui.widgets.menu import Item
from tui.widgets.presenter import presenter_for


def show_record(app: PlayerApp, connection: Connection) -> None:
    record = record_of(connection.state, connection.player)
    widest = max((cell_len(line.against) for own in record.values() for line in own), default=0)
    rows: list[Row] = []
    for title, lines in record.items():
        rows += [[], [(title, "bold lit")]]
        for against, figures in lines:
            gap = " " * (widest + 3 - cell_len(against))
            rows.append([(against + gap, "text"), (figures, "bold text")])
    app.open(Message("My record", rows[1:] or [[(NO_RESULTS, "text")]]))


def _open_new_coach(app: PlayerApp, after: AfterGame, people: Sequence[tuple[Seat, ...]]) -> None:
    table = after.table

    def learnt() -> None:
        if coach.seats == after.seats:
            keep_mistakes(app, coach)

    coach = Coach(table, people, app, learnt=learnt, pause=0, record=after.record())
    presenter, view = (
        presenter_for(table.scenario, table.options, table.box),
        table.view(after.seats),
    )
    app.open(
        CoachScreen(
            coach,
            presenter,
            view,
            lambda finding: [],
            None,
            owns_coach=True,
            remark=after.who_is_you,
        )
    )


def open_coach(app: PlayerApp, after: AfterGame) -> None:
    if isinstance(app.top, LastScreen):  # Its coach has been at work already.
        app.top.open_coach()
    else:
        _open_new_coach(app, after, [after.seats])


class AfterGameDialog(OneMenu):
    app: CasusApp

    def __init__(self, after: AfterGame) -> None:
        self._after = after
        super().__init__("After the game", "")

    def _item(self, label: str, detail: str, action: Action, news: str = "") -> Item:
        attempt = partial(self._after.connection.attempt, action)
        return Item(
            label, [(news, "warn") if news else (detail, "dim")], lambda: self.close(then=attempt)
        )

    def _ask_to_open(self) -> None:
        after = self._after
        question = after.opening_question()
        self.app.open(Confirm("Lay all cards open?", question, "I agree", after.agree_to_open))

    def _show_cards(self) -> None:
        table = self._after.table
        presenter = presenter_for(table.scenario, table.options, table.box)
        self.app.open(DetailsDialog(presenter.all_cards(table.view(table.game.seats))))

    def _show_export(self) -> None:
        before, line, then = self._after.how_to_export()
        rows: list[Row] = [[(before, "text")], [], [(line, "bold lit")], [], [(then, "text")]]
        self.app.open(Message("Take it home", rows))

    def _looking_back(self) -> list[Item]:
        after, app, item = self._after, self.app, self._item
        hands = "with any hand" if after.cards_open else "with your hand" if after.seats else ""
        items = [item("Replay", hands, partial(after.open_replay, app.show_game))]
        if after.seats:
            items.append(item("The coach", "on your moves", partial(open_coach, app, after)))
        return items

    def _on_others(self) -> list[Item]:
        after, app = self._after, self.app
        if not (others := after.others_to_coach):
            return []
        names = (each for each in after.room.info.places if each.seats in others)
        whose = listed(after.connection.state.name_of(each.player) for each in names)
        return [
            self._item(
                "The others' moves",
                f"the coach on {whose}",
                partial(_open_new_coach, app, after, others),
            )
        ]

    def _items(self) -> list[Item]:
        """Entries that come and go are the last, so that no digit changes its meaning."""
        after, item, items = self._after, self._item, self._looking_back()
        if after.seats:
            usual = "sides swapped, a new deal"
            items.append(item("Rematch", usual, after.rematch, news=after.rematch_offer))
        if after.cards_open:
            items.append(item("All cards", "as they were at the end", self._show_cards))
        elif after.seats:
            usual, news = "if all players agree", after.how_cards_stand
            items.append(item("Lay all cards open", usual, self._ask_to_open, news=news))
        if after.seats:
            record = partial(show_record, self.app, after.connection)
            items.append(item("Take it home", "as a save", self._show_export))
            items.append(item("My record", "in all, and against each friend", record))
        if after.can_refuse:
            items.append(item("Keep the cards hidden", "", after.refuse_to_open))
        return [*items, *self._on_others()]

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q", "A"), self.close, "back")]
