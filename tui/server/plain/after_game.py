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

_ASKED = "You are asked to lay all cards open. Type reveal to agree, or hide."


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

    def _record(self) -> Record:
        return self._after.record()


class AfterGameTalk:
    def __init__(self, talk: GameTalk, after: AfterGame) -> None:
        self._talk, self._after = talk, after
        self._was_asked: bool | None = None  # When he was last given a tip.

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

    def tell_if_asked(self) -> None:
        """The table's news says that somebody has asked, but not how to answer."""
        if self._was_asked is not None and self._after.is_asked != self._was_asked:
            self._was_asked = self._after.is_asked
            self._talk.say(_ASKED if self._was_asked else "")

    def tip(self) -> str:
        after = self._after
        self._was_asked = after.is_asked
        if after.is_asked:
            return _ASKED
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
