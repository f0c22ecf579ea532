"""The lobby in plain text."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.core.errors import BadInputError
from engine.core.words import counted, listed
from saves.server.tables import TableInfo
from tui.plain.boxes import BoxQuestions
from tui.plain.daily import deal_command
from tui.plain.front import front_question
from tui.plain.guide import guide_command
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.setting_up import SetUp
from tui.plain.speech import sentences, unstyled
from tui.plain.talk import Talk
from tui.server.connection.arrival import Arrival
from tui.server.connection.own_keys import HOW_TO_ADD, OwnKey, own_keys
from tui.server.connection.seats import leaving_question
from tui.server.connection.table_list import Listing, cells, go_to, listings
from tui.server.plain.after_game import record_command
from tui.server.plain.clocks import ask_clock
from tui.server.plain.door import tell_personal_code
from tui.server.plain.lines import LineConnection
from tui.server.plain.notices import NoticeQuestions
from tui.server.roster import NEW_CODE
from tui.server.tables import places, wants

_MOST_NAMED = 20
_A_CODE = "and a table's code"


class LobbyTalk(Talk):
    def __init__(self, connection: LineConnection, arrival: Arrival) -> None:
        super().__init__(connection)
        self._connection, self._arrival = connection, arrival

    def main_question(self) -> Question:
        connection = self._connection
        games = connection.state.tables.of(connection.player_id)
        now = connection.state.clock.running()
        wanted = [wants.of(info, connection.player_id, now) for info in games]
        moves = sum(wants.MOVE in each for each in wanted)
        answers = sum(bool({*each} - {wants.SEAT}) and wants.MOVE not in each for each in wanted)
        self.say(
            sentences(
                f"You are {connection.player.name}",
                f"It is your move in {counted(moves, 'game')}" if moves else "",
                f"Your answer is wanted at {counted(answers, 'table')}" if answers else "",
                connection.warning,
            )
        )
        return front_question(
            self,
            "Lobby",
            [
                Entry("Open a table", partial(SetUp.ask, self, self._ask_listed), ("open",)),
                Entry("My games", self._my_games, ("games", "my games")),
                Entry("Join a table", partial(self._others, "join"), ("join",)),
                Entry("Watch a game", partial(self._others, "watch"), ("watch",)),
                Entry("Quit", connection.leave),
            ],
        )

    def commands(self) -> list[Command]:
        return [
            Command(("join",), "take a place there", partial(self._by_code, "join"), _A_CODE),
            Command(("watch",), "look on, with no seat", partial(self._by_code, "watch"), _A_CODE),
            Command(("leave",), "leave one of your games for good", doing(self._ask_to_leave)),
            Command(("who",), "who is connected", self._who),
            Command(("name",), "change your name", self._rename, "and a new one"),
            Command(("code",), "make a personal code, for another computer", doing(self._ask_code)),
            Command(("keys",), "list your SSH keys, and remove one", doing(self._ask_key)),
            NoticeQuestions(self, self._connection).command(),
            record_command(self._connection),
            *self._hosts_commands(),
            deal_command(self),
            BoxQuestions(self).command(),
            guide_command(),
            *super().commands(),
        ]

    def _hosts_commands(self) -> Iterator[Command]:
        if hosting := self._connection.channel.caller.hosting:
            show = doing(lambda: self._connection.show_hosting(hosting()))
            yield Command(("line",), "the line to send to your friends", show)

    # Tables

    def _listings(self) -> list[Listing]:
        return listings(self._connection.state, self._connection.player_id)

    def _about(self, listing: Listing) -> str:
        rows = cells(self._connection.state, listing.code, self._connection.player_id)
        return ", ".join(filter(None, map(unstyled, rows)))

    def _go_to_one_of(self, found: list[Listing], none: str) -> None:
        if not found:
            raise BadInputError(none)
        entries = [
            Entry(self._about(each), partial(go_to, self._connection, each)) for each in found
        ]
        self.ask(Question("Which table?", entries, "Or type back"))

    def _my_games(self) -> None:
        self._go_to_one_of([each for each in self._listings() if each.own], "You have no game yet.")

    def _others(self, verb: str) -> None:
        found = [each for each in self._listings() if each.verb == verb]
        none = f"No listed table is there to {verb}. For an unlisted one, type {verb} and its code."
        self._go_to_one_of(found, none)

    def _by_code(self, verb: str, code: str) -> None:
        if not code:
            raise BadInputError(f"After {verb}, give a table's code.")
        self._arrival.go_to_table(code, joining=verb == "join")

    def _ask_to_leave(self) -> None:
        def ask(code: str) -> None:
            question = leaving_question(self._connection.state, code)
            self.confirm(question, "leave it", partial(leave, code))

        def leave(code: str) -> None:
            self._connection.leave_table(code)
            self.say("Leaving it.")

        own = [each for each in self._listings() if each.own]
        if not own:
            raise BadInputError("You have no game yet.")
        entries = [Entry(self._about(each), partial(ask, each.code)) for each in own]
        self.ask(Question("Leave which table for good?", entries, "Or type back"))

    def _ask_listed(self, set_up: SetUp) -> None:
        connection, name = self._connection, set_up.scenario.name
        info = places.new_info(
            name, set_up.options, set_up.holders, set_up.people, connection.player_id, set_up.box
        )
        discreet = not set_up.quick and len(set_up.people) > 1
        info = replace(info, discreet=discreet, hints=set_up.hints)
        entries = [
            Entry("Listed in the lobby", partial(self._ask_limit, replace(info, listed=True))),
            Entry("Only by its code", partial(self._ask_limit, info)),
        ]
        self.ask(Question("How do others find the table?", entries))

    def _ask_limit(self, info: TableInfo) -> None:
        if len(info.places) < 2:
            self._connection.open_table(info)
        else:
            ask_clock(self, info, self._connection.open_table)

    # The player

    def _who(self, rest: str) -> Iterator[str]:
        others = self._connection.state.others_than(self._connection)
        named = listed(others) if len(others) <= _MOST_NAMED else f"{len(others)} other players"
        yield f"Connected: {named or 'nobody else'}."

    def _rename(self, name: str) -> Iterator[str]:
        connection = self._connection
        if name:
            connection.rename(name)
        yield f"You are {connection.player.name}."

    def _ask_key(self) -> None:
        def confirm(own: OwnKey) -> None:
            remove = partial(own.remove, partial(self.say, "The key is removed."))
            self.confirm(own.question(), "remove it", remove)

        found = own_keys(self._connection)
        entries = [Entry(f"{each.remark}, {each.label}", partial(confirm, each)) for each in found]
        self.say("" if found else "You have no SSH key here.", HOW_TO_ADD)
        if found:
            self.ask(Question("Your SSH keys.", entries, "Choose one to remove it, or type back"))

    def _ask_code(self) -> None:
        tell = partial(tell_personal_code, self._connection)
        self.confirm(NEW_CODE, "make one", partial(self._connection.renew_code, tell))
