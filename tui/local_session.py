"""A game at one keyboard: it moves the bots, hands over between people, and saves."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from threading import Timer

from engine.core.contract import Option, Seat
from engine.orders import MUTED_FOR_TURN
from engine.record import Record
from engine.scenarios import HUMAN
from saves.autosave import Autosaver
from saves.store import OpenGame
from tui.bot_play import BotPlay
from tui.drawing.grid import Action
from tui.intention import Intention
from tui.pacing import Pacing
from tui.page import Key, key
from tui.session import Mode, Session, Surroundings
from tui.workers import Think

_FIRST_FRAME_SECONDS = 0.2


class LocalSession(Session):
    saver_type = Autosaver

    def __init__(
        self, shell: Surroundings, game: OpenGame, pacing: Pacing, changed: Action, think: Think
    ) -> None:
        people = game.table.people
        self._at_keyboard: tuple[Seat, ...] = people[0] if len(people) == 1 else ()
        self._saver = self.saver_type(game, lambda: shell.from_thread(lambda: None))
        self._told_move = ""
        self._intention = Intention(game.table)
        self._bots = BotPlay(game.table, think)
        super().__init__(shell, game, pacing, changed)
        if self.table.result is None:
            self._saver.save()
        # Bots react in this process. Loading them only then would be a pause that tells.
        self._loading = Timer(_FIRST_FRAME_SECONDS, self._load_bots)
        if self.table.game.has_reactions:
            self._loading.start()

    def _load_bots(self) -> None:
        for level in set(self.table.holders.values()) - {HUMAN}:
            self.table.scenario.bot(level)

    @property
    def viewer(self) -> tuple[Seat, ...]:
        alone = len(self.table.people) == 1
        return self._at_keyboard if alone or self.mode is Mode.DECIDING else ()

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for person in self.table.people for seat in person)

    @property
    def warning(self) -> str:
        return self._saver.error or self._untold_move or self._shell.warning

    @property
    def _untold_move(self) -> str:
        return "" if self._saver.moved == self._told_move else self._saver.moved

    @property
    def parting_words(self) -> str:
        """What the player must know of his save, once the session is closed."""
        return self._saver.error or self._saver.moved

    @property
    def last_record(self) -> Record | None:
        """The game at its latest decision. It is the same object until the next."""
        return self._saver.latest

    def flush(self) -> None:
        self._saver.flush()

    def save_what_stands(self) -> None:
        """After an unexpected error. A move that failed is not in the journal."""
        with suppress(Exception):
            self._saver.save()

    @property
    def saved(self) -> bool:
        return not self._saver.error

    @property
    def thinking(self) -> bool:
        return self._bots.thinking

    def close(self) -> None:
        super().close()
        self._loading.cancel()
        self._bots.stop()
        self._saver.close()

    # The flow of play

    def _go_on(self) -> None:
        table = self.table
        while not (self._paused or self._bots.thinking):
            seat = self._next_seat()
            bot = seat is not None and table.holders[seat] != HUMAN
            # A bot's reaction takes no visible time, or the wait would give its card away.
            if not (bot and table.is_reaction) and self._paused_to_show(
                asking=seat is not None and not bot, over=seat is None
            ):
                return
            if seat is None:
                self._show(Mode.OVER)
                return
            if bot:
                self._move_bot(seat)
            elif self._intention.carry_on(seat):
                self._saver.save()
            else:
                self.seat = seat
                self._show(Mode.DECIDING if seat in self._at_keyboard else Mode.HAND_OVER)
                return

    def _next_seat(self) -> Seat | None:
        people = sorted(self.table.to_act, key=lambda seat: seat not in self._at_keyboard)
        return self._bots.next_seat() or next(iter(people), None)

    def _move_bot(self, seat: Seat) -> None:
        in_the_open = not self.table.is_reaction
        if self._bots.move(seat, self._after_thinking):
            self._others_moved |= in_the_open
            self._saver.save()
        elif self.mode is not Mode.WATCHING:
            self.mode = Mode.WATCHING
            self._look()
            self._changed()

    def _after_thinking(self) -> None:
        self._others_moved = True  # A reaction is never thought about.
        self._saver.save()
        self._go_on()

    def waiting_keys(self) -> list[Key]:
        if self.mode is not Mode.HAND_OVER or self.seat is None:
            return super().waiting_keys()
        label = f"I am {self.table.game.seat_names[self.seat]}: show my cards"
        return [key("space", self._take_keyboard, label, commits=True)]

    def _take_keyboard(self) -> None:
        assert self.seat is not None
        self._at_keyboard = self.table.person_at(self.seat)
        self._show(Mode.DECIDING)

    # A person's moves

    def choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        assert self.seat is not None
        seen = self.table.log_position
        self._intention.choose(self.seat, run, answering, card)
        self._seen_until[self.table.person_at(self.seat)] = seen
        self._after_own_move()

    def act_freely(self, seat: Seat, option: Option) -> None:
        """What a bot is thinking about may no longer be allowed, so it thinks again."""
        self._bots.stop()
        self._lingering = False
        self.table.choose(seat, option)
        self._after_own_move()

    def give_order(self, seat: Seat, card: str | None, order: str | None) -> None:
        assert self.seat is not None
        before = self.table.decision_number(self.seat)
        self.table.give_order(seat, card, order)
        if self.table.decision_number(self.seat) == before:
            self._saver.save()
        else:
            self._after_own_move()

    def pass_this_turn(self) -> None:
        asked = self.seat
        for seat in sorted(self._at_keyboard, key=lambda seat: seat == asked):
            self.give_order(seat, None, MUTED_FOR_TURN)

    def undo(self, *, take_back: bool) -> None:
        assert self.seat is not None
        self.table.undo(self.seat, take_back=take_back)
        self._bots.stop()
        self._intention.drop()
        self._wound_back()
        self._after_own_move()

    def _after_own_move(self) -> None:
        self._told_move = self._saver.moved
        self._saver.flush()  # However fast he plays, a kill costs him this decision at most.
        self._saver.save()
        if self._paused:  # From a dialog: play goes on when it closes.
            self.mode = Mode.WATCHING
            self._changed()
        self._go_on()
