"""One screen's way through a game: it follows the runner's snapshots, at its own pace."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError
from engine.core.events import Line, Weight
from engine.core.topics import Order
from engine.core.words import capital
from engine.shared_table import Snapshot, Stop
from engine.study import Study
from saves.files import printable
from saves.settings import ALWAYS, BY_THE_DAY
from saves.store import OpenGame
from tui.play.log_entries import Entry, log_entries
from tui.play.news.items import News
from tui.play.news.ranking import news_for
from tui.play.order_form import OrderForm
from tui.play.pacing import Pacing, seconds_a_turn
from tui.play.runner import GameRunner
from tui.play.scorekeeper import Scorekeeper
from tui.play.surroundings import Surroundings
from tui.play.venue import Move, Venue
from tui.play.workers import Cancellable

if TYPE_CHECKING:
    from engine.replay import Replay
    from engine.wars.war import Mark

_RECENT_EVENTS = 400
_RECENT_LINES = 150
_LINES_IN_A_USUAL_TURN = 4
_LONGEST_BACKLOG = 1000  # Of moves not yet shown. Older ones are left to the log.


class Mode(Enum):
    DECIDING = auto()
    WATCHING = auto()  # Others are at play, or play stands at a discreet stop.
    HAND_OVER = auto()
    OVER = auto()


@dataclass
class Replayed(OpenGame):
    """A game that is only looked at, through a `ReplaySession`."""

    replay: Replay = field(kw_only=True)
    marks: Sequence[Mark] = ()  # In a war that bots played for him: the uses of the player's cards,
    back: Callable[[], object] | None = None  # and the way back to those wars.


class Session:
    is_paced = thinks_ahead = keeps_score = True

    def __init__(
        self, shell: Surroundings, venue: Venue, pacing: Pacing, changed: Callable[[], object]
    ) -> None:
        """`changed` is called whenever there is something new to show."""
        self._shell, self._venue, self._pacing, self._changed = shell, venue, pacing, changed
        self.game, self.table, self.others = venue.game, venue.table, venue.others
        self.mode = Mode.WATCHING
        self.stands_still = False  # All has been shown, and a stop or somebody else holds play up.
        self.asked_openly: tuple[Seat, ...] = ()  # The person, with no hand on screen.
        self._ahead: deque[Snapshot] = deque(maxlen=_LONGEST_BACKLOG)
        self._sent = 0  # Own moves that may not be shown yet.
        self._calling = self._covered = False
        self._warned = ""
        self._moved: set[Seat] = set()  # The seats that have decided something here.
        self._question: object = None
        # Where people share the keyboard: who has it, whether the screen has been his alone since
        # he last saw his cards, and whether he has taken it to look at a stop.
        self._at_keyboard: tuple[Seat, ...] = ()
        self._is_private = self._looks_at_stop = False
        self._seats = venue.people, venue.present
        self.seat: Seat | None = next(iter(self.viewer), None)
        self._seen_until = {person: self.table.last_decided(person) for person in self.table.people}
        self._timer: Cancellable | None = None
        self._studying: Cancellable | None = None
        self._shown_until = self.table.log_position
        self._told: tuple[tuple[Seat, ...] | None, int, list[Line]] = None, 0, []
        self._news: tuple[object, News] | None = None
        self._paused = True
        self._lingering = self._hurrying = self._others_moved = False
        self._dwelling = 0.0
        self._watched = False
        self.follows_watching = False  # The question came by itself, after play was shown.
        self.scorekeeper = self._new_scorekeeper()
        venue.follow = self.follow
        self.table.show_to(self._eyes)
        self._look()

    def _new_scorekeeper(self) -> Scorekeeper | None:
        people = self._venue.people
        if not (self.keeps_score and self.table.scenario.leads_to and len(people) == 1):
            return None
        name = printable(self.game.path.stem)
        return Scorekeeper(self._shell, self.table, people[0], name, thinks_ahead=self.thinks_ahead)

    # What is on screen. It changes only in `_look`, so half a bot's turn is never shown.

    view: Any
    log: list[Entry]
    changed_places: frozenset[str]
    latest: list[Line]
    looking_back: bool  # A turn that has ended is on screen.

    @property
    def viewer(self) -> tuple[Seat, ...]:
        """The seats whose secrets may be on screen."""
        people = self._venue.people
        if len(people) < 2:
            return next(iter(people), ())
        return self._at_keyboard if self.mode is Mode.DECIDING or self._looks_at_stop else ()

    @property
    def present(self) -> tuple[Seat, ...]:
        """The seats for which this keyboard may speak."""
        return self._venue.present

    @cached_property
    def deal_code(self) -> str | None:
        """It tells every hand, so nobody who only watches is given it."""
        deal = self.scorekeeper.deal if self.scorekeeper else None
        return deal.code if deal else None

    @property
    def deal_note(self) -> str:
        repeats = self.scorekeeper and self.scorekeeper.repeats_daily
        return "This is not your first attempt at this daily deal." if repeats else ""

    @property
    def warning(self) -> str:
        return self._venue.warning or self._shell.warning

    @property
    def saved(self) -> bool:
        return self._venue.saved

    @property
    def thinking(self) -> bool:
        return self._venue.thinking

    @property
    def own_stop(self) -> Stop | None:
        """A discreet stop of the viewer's, at which he has no reaction."""
        stop = self.table.stop
        return stop if stop and stop.seat in self.viewer and stop.seat in self.present else None

    @property
    def between_turns(self) -> bool:
        """What others have done is on show, and what follows waits for the pace."""
        return self._lingering

    @property
    def under_way(self) -> bool:
        """A bot is thinking, or a move is being saved."""
        return self.mode is Mode.WATCHING and not (self.stands_still or self._lingering)

    def name_of(self, person: tuple[Seat, ...]) -> str:
        return self.table.game.name_of(person)

    @property
    def new_since(self) -> int:
        person = self.table.person_at(self.seat) if self.seat else ()
        return self._seen_until.get(person, self._shown_until)

    @property
    def news(self) -> News:
        """What has happened since the viewer's last turn."""
        table = self.table
        key = self.viewer, table.log_position, table.undos, self.new_since
        if self._news is None or self._news[0] != key:
            self._news = key, news_for(table, self.viewer, self.new_since)
        return self._news[1]

    def _look(self) -> None:
        table = self.table
        self.view = table.view(self.viewer)
        self.looking_back = False
        lines = self._recent_lines()
        self.log = log_entries(lines)
        self.latest = [line for line in lines if line.number >= self._shown_until]
        fresh = self.latest if self.mode is Mode.WATCHING else lines
        since = self.new_since
        self.changed_places = frozenset(
            line.place for line in fresh if line.place and line.number >= since
        )

    def _recent_lines(self) -> list[Line]:
        """The end of the log. Turns that were told before are not told again."""
        table, viewer = self.table, self.viewer
        told_to, until, lines = self._told
        if told_to != viewer:
            until, lines = max(0, table.log_position - _RECENT_EVENTS), []
        lines = lines[-_RECENT_LINES:] + table.log(viewer, until)
        until = max(until, table.turn_began)
        self._told = viewer, until, [line for line in lines if line.number < until]
        return lines

    def _show(self, mode: Mode) -> None:
        self.mode = mode
        self._stop_studying()
        self._look()
        self._shown_until = self.table.log_position
        if mode is not Mode.WATCHING:
            self._announce_question()
        self._changed()

    def _announce_question(self) -> None:
        self._shell.new_question(unannounced=self._others_moved)
        if self._others_moved:
            self._shell.ring()
        self.follows_watching = self._watched
        self._hurrying = self._others_moved = self._watched = False

    def _wound_back(self) -> None:
        """Forget what was shown of moves that have been undone."""
        self._stop_timer()
        self._told = None, 0, []
        self._lingering = self._others_moved = False
        self._shown_until = self.table.log_position
        for person, until in self._seen_until.items():
            self._seen_until[person] = min(until, self.table.last_decided(person))

    # Following the table

    def follow(self, snapshots: Sequence[Snapshot]) -> bool:
        """Says whether the screen may have changed. Mostly it is busy with earlier moves."""
        self._ahead += snapshots
        if self._calling:  # Whoever called the venue goes on from here.
            return True
        before = self.view, self.stands_still, self._warned
        if self._seats != (seats := (self._venue.people, self.present)):
            if self._seats[0] != seats[0]:
                self.scorekeeper = self._new_scorekeeper()
            self._seats = seats
            self.seat = next(iter(self.viewer), None)
            self._stop_timer()
            self._lingering = False
            self.table.show_to(self._eyes)
            self._catch_up()
            self._show(Mode.WATCHING)
        if self.mode is Mode.DECIDING and self._ahead:
            self._catch_up()
            if self._question == self._asked_now():  # The move under way still stands.
                self._look()
            else:
                self._show(Mode.WATCHING)
        if self._paused:  # A dialog must not offer what can no longer be done.
            self._catch_up()
        if self.mode is Mode.WATCHING and not self._lingering:
            self._go_on()
        self._warned = self.warning
        return self.view is not before[0] or before[1:] != (False, self._warned)

    def _call(self, action: Callable[[], object]) -> None:
        """At home the snapshots come back before the call has ended."""
        self._calling = True
        try:
            action()
        finally:
            self._calling = False

    def _asked_now(self) -> object:
        table, seat = self.table, self.seat or ""
        return table.decision_number(seat), table.option_ids(seat)

    def _catch_up(self) -> None:
        while self._ahead:
            self._step()

    def _step(self, *, own: bool = False) -> None:
        table = self.table
        undos, position = table.undos, table.log_position
        table.show(self._ahead.popleft(), self._eyes)
        if table.undos != undos:
            self._wound_back()
            if undoer := [seat for seat in table.to_act if seat not in self.viewer]:
                self._venue.note_undo(undoer[0])
        elif table.log_position != position and not own:
            if self.stands_still or table.last_mover not in self.present:
                self._others_moved = True
                self._set_private(False)
            self.stands_still = False

    def _is_over(self) -> bool:
        return self.table.result is not None

    def _go_on(self) -> None:
        """Let play run until something is worth showing, or somebody must decide."""
        table = self.table
        while not (self._paused or self._sent):
            settled = not self._ahead
            over = settled and self._is_over()
            if over and self.scorekeeper:
                self.scorekeeper.finish()
            seat = self._seat_asked() if settled and not over else None
            if seat and table.stop and self._is_alone_with(seat) and not self._looks_at_stop:
                self.pass_stop(table.stop)  # Nobody can see that he was not asked.
                return
            # Somebody else's reaction takes no visible time once it has been made.
            if (seat or not table.is_reaction) and self._paused_to_show(
                asking=bool(seat), over=over or (settled and self._venue.awaits_others)
            ):
                self.stands_still = False
                self._set_private(False)
                return
            if not settled:
                self._step()
            elif seat:
                self._ask(seat)
                return
            elif over and not self._covered:
                self._show(Mode.OVER)
                return
            elif not self._wait():
                return

    def _seat_asked(self) -> Seat | None:
        """Of those at this keyboard. Whoever has it goes first."""
        table, present = self.table, self.present
        waiting = (table.stop.seat,) if table.stop else table.to_act
        own = [seat for seat in waiting if seat in present]
        if not own or self._venue.bots_are_next:
            return None
        return min(own, key=lambda seat: (seat not in self._at_keyboard, seat != self.seat))

    @property
    def _is_shared(self) -> bool:
        return len(self._venue.people) > 1

    def _is_alone_with(self, seat: Seat) -> bool:
        return self._is_private and seat in self._at_keyboard

    def _ask(self, seat: Seat) -> None:
        table = self.table
        hidden = self._is_shared and self._venue.discreet and table.is_reaction
        if hidden and not self._is_alone_with(seat):
            self.asked_openly = table.person_at(seat)
            self.seat = self.asked_openly[0]  # Which of his seats is asked would tell.
            self._stop_for_pass()
        elif table.stop:
            self.seat = seat
            self._stop_for_pass()
        elif self._is_shared and seat not in self._at_keyboard:
            self.seat = seat
            self._show(Mode.HAND_OVER)
        else:
            self.seat, self._is_private = seat, True
            self._question = self._asked_now()
            self._show(Mode.DECIDING)
            self._study_ahead(seat)

    def _study_ahead(self, seat: Seat) -> None:
        """Among several people, only where all know that he alone is asked. Else the load tells."""
        table = self.table
        is_public = not table.is_reaction and set(table.to_act) <= set(table.person_at(seat))
        if self.thinks_ahead and self.allows_hints and (is_public or len(table.people) < 2):
            self._studying = self._shell.studies.think_ahead(lambda: table.study(seat))

    def _stop_studying(self) -> None:
        if self._studying:
            self._studying.stop()
            self._studying = None

    def _stop_for_pass(self) -> None:
        self.stands_still = True
        self._show(Mode.WATCHING)
        self._announce_question()

    def _wait(self) -> bool:
        """Says whether there is more to show already."""
        # To look at a stop afresh would change the screen, and so tell of a second real question.
        at_same_stop = self.stands_still and self.table.stop is not None
        self.stands_still = self._venue.awaits_others
        if self.stands_still and not at_same_stop:
            self._show(Mode.WATCHING)
            self._hurrying = False
        self._call(self._venue.demand_moves)
        return bool(self._ahead)

    # Sharing the keyboard

    @property
    def _eyes(self) -> tuple[Seat, ...]:
        """The seats for which the follower tells a real question from a stop."""
        if not self._is_shared:
            return self.viewer
        if not self._venue.discreet:
            return self.present
        return self._at_keyboard if self._is_private else ()

    def _set_private(self, private: bool) -> None:
        self._is_private = private
        if self._is_shared:
            self.table.show_to(self._eyes)

    def ask_to_look(self) -> None:
        """The person who is asked in the open wants to see his cards."""
        self.asked_openly, self.stands_still = (), False
        self._show(Mode.HAND_OVER)

    def take_keyboard(self) -> None:
        assert self.seat is not None
        self._at_keyboard = self.table.person_at(self.seat)
        self._set_private(True)
        self._looks_at_stop = self.table.stop is not None
        self._ask(self._seat_asked() or self.seat)

    # The pace

    def resume(self) -> None:
        was_paused, self._paused, self._covered = self._paused, False, False
        if self.mode is Mode.WATCHING and not self._lingering:
            self._go_on()
        elif self.mode is Mode.WATCHING and was_paused:
            self._linger()

    def pause(self) -> None:
        """People elsewhere do not wait, so there play goes on behind a dialog."""
        self._covered = True
        if self._venue.waits:
            self._paused = True
            self._stop_timer()

    def close(self) -> None:
        self._paused = True
        self._stop_timer()
        self._stop_studying()
        if self.scorekeeper:
            self.scorekeeper.close()
        self._venue.close()

    def _paused_to_show(self, *, asking: bool, over: bool) -> bool:
        """Put what has happened on screen for a while, if it is worth that."""
        if not self._worth_a_pause(asking, over):
            return False
        ended = self.table.turn_began >= self._shown_until
        self._show(Mode.WATCHING)
        self.looking_back, self._watched = ended, True
        self._linger()
        return True

    def _worth_a_pause(self, asking: bool, over: bool) -> bool:
        table = self.table
        if seconds_a_turn(self._shell.settings) == 0:
            return False
        self._dwelling = self._pacing.dwelling(table, self._shown_until)
        if self._dwelling:
            self._others_moved = True
            return True
        if self._hurrying or (asking and not self._others_moved):
            return False
        finished = table.log_position
        if not over:
            finished = self._pacing.finished_until(table, self.view, asking=asking)
        return any(
            line.weight in (Weight.ACTION, Weight.EFFECT) and line.number < finished
            for line in table.log((), self._shown_until)
        )

    def _linger(self) -> None:
        self._stop_timer()
        self._lingering = True
        seconds = seconds_a_turn(self._shell.settings)
        if seconds is not None and not self._paused:
            lines = sum(line.weight is not Weight.ROUTINE for line in self.latest)
            least = self._dwelling or self._pacing.shortest_showing
            share = min(2.5, max(least, lines / _LINES_IN_A_USUAL_TURN))
            share = share if self._others_moved else 0.5
            self._timer = self._shell.after(seconds * share or 0.01, self.next_move)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def next_move(self) -> None:
        if self.mode is Mode.WATCHING and not self._paused:
            self._stop_timer()
            self._lingering = False
            self._go_on()

    def hurry(self) -> None:
        """Skip to the next decision of a person."""
        self._hurrying = True
        self.next_move()

    def pace_changed(self) -> None:
        if self._lingering:
            self._linger()

    # Hints

    @property
    def allows_hints(self) -> bool:
        return self.table.allows_hints

    def _check_hints(self) -> None:
        if not self.allows_hints:
            raise BadInputError("Hints are off at this table, since others play too.")

    @property
    def hint_would_mark(self) -> bool:
        return bool(self.scorekeeper) and self.table.aid_would_mark

    def to_hint(self) -> Study | None:
        """None, if the viewer has no decision. Raises BadInputError where hints are off."""
        self._check_hints()
        if not (self.mode is Mode.DECIDING and self.seat):
            return None
        if self.hint_would_mark:
            self._venue.move(self.seat, GameRunner.note_aid)
        return self.table.study(self.seat)

    # A person's moves

    def undo_is_free(self) -> bool | None:
        """As `Table.undo_is_free`, for the person whose cards are on screen."""
        return self.table.undo_is_free(self._undoer) if self._undoer else None

    def why_no_undo(self) -> str:
        return f"{capital(self.table.why_no_undo(self._undoer))}."

    @property
    def _undoer(self) -> Seat | None:
        return self.seat if self.viewer and self.present else None

    def _send(self, seat: Seat, move: Move) -> None:
        first = self.table.moves_made
        self._call(lambda: self._venue.move(seat, move))
        self._sent += 1
        self._stop_studying()
        self._stop_timer()
        self._lingering = self.stands_still = self._looks_at_stop = False
        self.mode, self.asked_openly = Mode.WATCHING, ()
        self._changed()
        self._venue.when_kept(lambda: self._kept(first))

    def _kept(self, first_move: int) -> None:
        self._sent -= 1
        if self._ahead:
            self._step(own=True)  # Or he would see his own cards as they were.
        if self.scorekeeper:
            self.scorekeeper.moved(first_move)
        self._look()
        self._go_on()

    def choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        """Send a move for this card."""
        seat, seen = self.seat, self.table.log_position
        assert seat is not None
        if not self.table.is_reaction:
            self._moved.add(seat)
        if self.scorekeeper:
            self.scorekeeper.sending(seat, run)

        def move(runner: GameRunner) -> None:
            runner.choose(seat, run, answering, card)
            self._seen_until[self.table.person_at(seat)] = seen

        self._send(seat, move)

    def act_freely(self, seat: Seat, option: Option) -> None:
        """A free action, which may come out of turn."""
        self._catch_up()
        self._send(seat, lambda runner: runner.act_freely(seat, option))

    def give_orders(self, orders: Mapping[tuple[Seat, str], Order]) -> None:
        if orders:
            self._send(next(iter(orders))[0], lambda runner: runner.give_orders(orders))

    def offer(self) -> OrderForm | None:
        """Orders to put to the viewer unasked. Someone who has just come reads his news first."""
        wanted = self._shell.settings.offer_orders
        if not (wanted == ALWAYS or (wanted == BY_THE_DAY and self._venue.by_the_day)):
            return None
        seats = [seat for seat in self.viewer if seat in self.present]
        if self._sent or self._ahead or self._moved.isdisjoint(seats) or self.table.result:
            return None
        form = OrderForm.offering(self.table, seats)
        return form if form.topics else None

    def pass_stop(self, stop: Stop) -> None:
        self._send(stop.seat, lambda runner: runner.pass_stop(stop))

    def pass_openly(self) -> None:
        self._send(self.asked_openly[0], GameRunner.pass_openly)

    def pass_this_turn(self) -> None:
        seats, shown = self.asked_openly or self.viewer, self.table.log_position
        self._send(seats[0], lambda runner: runner.pass_this_turn(seats, shown))

    @property
    def may_give_up(self) -> bool:
        """Whether `resign` and `hand_over` can be used."""
        return not (self._venue.has_own_seating or self.table.why_no_giving_up())

    def resign(self) -> None:
        self._catch_up()
        if self.may_give_up:  # The bots may have ended the game meanwhile.
            self._send(self.viewer[0], GameRunner.resign)

    def hand_over(self, level: str) -> None:
        """Let a bot of this level finish the game. With none, take the seats back."""
        self._catch_up()
        if self.may_give_up:
            self._send(self.viewer[0], lambda runner: runner.hand_over(level))

    def undo(self, *, take_back: bool) -> None:
        seat = self.viewer[0]
        self._catch_up()
        aided = bool(self.scorekeeper and self.scorekeeper.has_given_verdicts)
        self._send(seat, lambda runner: runner.undo(seat, take_back=take_back, aided=aided))
