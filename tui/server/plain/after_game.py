"""A finished table in plain text, and a player's record."""

from collections.abc import Iterator, Sequence

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.record import Record
from tui.plain.coaching import Coaching
from tui.plain.game_talk import GameTalk
from tui.plain.question import Command, doing
from tui.server.connection.after_game import AfterGame
from tui.server.connection.base import Connection
from tui.server.connection.record import NO_RESULTS, record_of
from tui.server.plain.proposals import HOW_TO_ANSWER
from tui.server.tables import open_cards


def record_command(connection: Connection) -> Command:
    def tell(rest: str) -> Iterator[str]:
        record = record_of(connection.state, connection.player)
        for title, lines in record.items():
            yield f"{title}:"
            yield from (f"{line.against}: {line.figures}." for line in lines)
        if not record:
            yield NO_RESULTS

    return Command(("record",), "your results, in all and against each friend", tell)


class RemoteCoaching(Coaching):
    not_his = "The coach would show the cards of {}, which do not lie open."

    def __init__(self, talk: GameTalk, after: AfterGame) -> None:
        super().__init__(talk)
        self._after = after

    def _own_seats(self) -> Sequence[Seat]:
        return self._after.seats

    def _people(self) -> list[tuple[Seat, ...]]:
        return list(filter(None, (self._after.seats, *self._after.others_to_coach)))

    def _heading(self, seats: tuple[Seat, ...]) -> str:
        return self._after.who_is_you(seats) or super()._heading(seats)

    def _record(self) -> Record:
        return self._after.record()


class AfterGameTalk:
    def __init__(self, talk: GameTalk, after: AfterGame) -> None:
        self._talk, self._after = talk, after

    def commands(self) -> list[Command]:
        after = self._after
        return [
            Command(("rematch",), "a new deal, with sides swapped", doing(after.rematch)),
            Command(
                ("reveal",),
                "lay all cards open, if every player agrees; or hear them",
                self._reveal,
            ),
            Command(("hide",), "refuse to lay the cards open", doing(after.refuse_to_open)),
            Command(("export",), "how to take this game home", lambda _: after.how_to_export()),
            record_command(after.connection),
        ]

    def tip(self) -> str:
        after = self._after
        if after.is_asked:
            return f"You are asked to lay all cards open. {HOW_TO_ANSWER[open_cards.KIND]}"
        if after.rematch_offer:
            return "You are offered a rematch with sides swapped. Type rematch to sit down."
        if after.cards_open:
            return "All cards lie open. Type reveal to hear them, or replay."
        return (
            "Type replay, rematch or record; or reveal, to lay all cards open."
            if after.seats
            else ""
        )

    def _reveal(self, rest: str) -> Iterator[str]:
        talk, after = self._talk, self._after
        if not after.cards_open:
            if rest:
                raise BadInputError("The cards do not lie open yet. Type reveal alone.")
            talk.confirm(f"{after.opening_question()} Agree?", "I agree", after.agree_to_open)
            return
        game = talk.table.game
        view = after.table.view(game.seats)
        for seat in [game.seat_lookup.find(rest)] if rest else game.seats:
            yield from talk.reporter.hand(view, seat)
            yield from talk.reporter.cards(view, seat)
