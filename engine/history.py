"""One game's course: its state, with the journal and the events that led to it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from engine.core.contract import Game, Option, Position, Seat
from engine.core.deeds import Deed
from engine.core.errors import BadInputError, IllegalOptionError
from engine.core.events import Checkpoint, Event, Heading, MightReact, Unasked
from engine.record import Record


@dataclass(frozen=True, slots=True)
class Moment:
    """A point that the game can be wound back to."""

    state: Any
    moves: int
    events: int
    checkpoint: Any
    included: int
    first_asked: Mapping[Seat, Moment]


class History:
    def __init__(self, game: Game[Any, Any], record: Record, position: Position | None) -> None:
        """Begin at set-up, or at a position."""
        self.game = game
        self.journal: list[tuple[Seat, Option]] = []
        self.events: list[Event] = []
        self.told_from: list[int] = []  # For each move, the number of its first event,
        self.reactions: list[bool] = []  # whether it answered a call for a reaction,
        self.main_moves: list[bool] = []  # and whether it was part of a main move.
        self.unasked: list[tuple[int, Unasked]] = []  # Each after so many moves.
        self.checkpoint: Any = None  # The state at the latest turn boundary,
        self.included = 0  # and how many moves had been made by then.
        self.first_asked: Mapping[Seat, Moment] = {}  # Of seats whom others have passed by.
        if position is None:
            self.state = game.setup(record.options, record.seed, self.events)
        else:
            self.state = game.from_position(record.options, record.seed, position, self.events)
        self._set_unasked_aside(0)
        self._note_checkpoints(0)

    def play(self, seat: Seat, option: Option) -> None:
        if refusal := self.game.why_not(self.state, seat, option):
            raise IllegalOptionError(option, refusal, self.game.options(self.state, seat))
        before, is_reaction = len(self.events), self.game.is_reaction(self.state)
        is_main = self.game.is_main_move(self.state)
        self._note_who_waits(seat)
        self.game.apply(self.state, seat, option, self.events)
        self.journal.append((seat, option))
        self.told_from.append(before)
        self._set_unasked_aside(before)
        self.reactions.append(is_reaction)
        self.main_moves.append(is_main)
        self._note_checkpoints(before)

    def _note_who_waits(self, mover: Seat) -> None:
        """A secret choice made at once with others is the same decision, whoever answers first."""
        asked = self.game.to_act(self.state)
        if asked[1:] and mover in asked:
            own = self.game.player_at(self.state, mover)
            waiting = (seat for seat in asked if seat not in own)
            self.first_asked = {seat: self.as_asked(seat) for seat in waiting}
        else:
            self.first_asked = {}

    def as_asked(self, seat: Seat) -> Moment:
        """When the seat's present decision was put to it."""
        return self.first_asked.get(seat) or self.moment()

    def _set_unasked_aside(self, since: int) -> None:
        """They take no number, since a stored table finds its stop by counting events."""
        new = self.events[since:]
        if unasked := [(len(self.journal), each) for each in new if isinstance(each, Unasked)]:
            self.unasked += unasked
            self.events[since:] = [each for each in new if not isinstance(each, Unasked)]

    def _note_checkpoints(self, since: int) -> None:
        for event in self.events[since:]:
            if isinstance(event, Checkpoint):
                self._forget_old_chances(since)
                self.checkpoint, self.included = event.state, len(self.journal)

    def _forget_old_chances(self, before: int) -> None:
        """No table still stops in the turn before last, and its states are most of a history."""
        turns = 0
        for number in range(before - 1, -1, -1):
            event = self.events[number]
            turns += isinstance(event, Checkpoint)
            if turns > 1:
                break
            if turns and isinstance(event, MightReact):
                self.events[number] = MightReact(event.seat, event.happened)

    def moment(self) -> Moment:
        state, moves, events = self.game.copy(self.state), len(self.journal), len(self.events)
        return Moment(state, moves, events, self.checkpoint, self.included, self.first_asked)

    def wind_back(self, moment: Moment) -> None:
        """The lists are new ones, since a `Snapshot` may be reading the old."""
        self.state = self.game.copy(moment.state)
        self.journal = self.journal[: moment.moves]
        self.told_from = self.told_from[: moment.moves]
        self.reactions = self.reactions[: moment.moves]
        self.main_moves = self.main_moves[: moment.moves]
        self.events = self.events[: moment.events]
        self.unasked = self.unasked[: bisect_right(self.unasked, moment.moves, key=itemgetter(0))]
        self.checkpoint, self.included = moment.checkpoint, moment.included
        self.first_asked = moment.first_asked

    def position(self) -> Position:
        return self.game.position(self.checkpoint)


def restore(game: Game[Any, Any], record: Record) -> tuple[History, list[str]]:
    """Rebuild a game from its position and its journal's tail, with what a player should be told.

    The position rules. The journal before it only supplies the log, if it still leads there.
    """
    notices = []
    if record.position is None:
        history, tail = History(game, record, record.start), record.journal
    elif not record.included:
        history, tail = _before_any_move(game, record), record.journal
    else:
        history, tail = _replayed(game, record), record.journal[record.included :]
        is_whole = len(history.journal) == record.included
        # What play has led to needs no checking, and may be past the limits of what can be typed.
        if not (is_whole and history.position() == record.position):
            past, history = history, History(game, record, record.position)
            if is_whole and past.position() == history.position():
                history = past
            else:
                notices.append("Earlier moves no longer replay, so part of the log is missing.")
                history.events[:0] = [
                    *past.events,
                    Heading(Deed.GAP, "", "Part of the log is missing here"),
                ]
                history.journal = list(record.journal[: record.included])
                history.told_from = [len(history.events)] * record.included
                history.reactions = [False] * record.included
                history.main_moves = [True] * record.included
                history.included = record.included
    for seat, option in tail:
        try:
            history.play(seat, option)
        except IllegalOptionError as error:
            notices.append(
                f"The stored move {option!r} is not allowed: {error.refusal}. "
                "The game resumes just before it."
            )
            break
    return history, notices


def _before_any_move(game: Game[Any, Any], record: Record) -> History:
    try:
        return History(game, record, record.position)
    except BadInputError:  # Dealing the start's cards can already have passed such a limit.
        history = History(game, record, record.start)
        if history.position() != record.position:
            raise
        return history


def _replayed(game: Game[Any, Any], record: Record) -> History:
    """The game from its start up to the position, or as far as it still plays."""
    history = History(game, record, record.start)
    for seat, option in record.journal[: record.included]:
        if game.why_not(history.state, seat, option):
            break
        history.play(seat, option)
    return history
