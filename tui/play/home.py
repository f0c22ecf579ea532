"""A game at home: a table whose people all sit at one keyboard, and its save."""

from collections.abc import Callable
from contextlib import suppress
from threading import Timer

from engine.core.contract import Seat
from engine.record import Record
from engine.scenarios import HUMAN
from engine.shared_table import SharedTable, Snapshot
from saves.autosave import Autosaver
from saves.store import OpenGame
from tui.play.bot_play import BotPlay
from tui.play.runner import GameRunner
from tui.play.surroundings import Surroundings
from tui.play.venue import Move, Venue

_FIRST_FRAME_SECONDS = 0.2


class Home(Venue):
    saver_type = Autosaver
    has_own_seating = False

    def __init__(
        self, shell: Surroundings, game: OpenGame, bots: Callable[[SharedTable], BotPlay]
    ) -> None:
        """From here on `game.table` is the runner's. It may be ahead of what can be shown."""
        game.table = table = SharedTable.taking_over(game.table)
        super().__init__(game, table.follower(table.snapshot(), ()))
        self.discreet = not table.quick
        self._saver = self.saver_type(game, lambda: shell.from_thread(lambda: None))
        self._told_move = ""
        self._only_shown = table.result is not None and not table.held
        self._runner = GameRunner(
            table, bots(table), self, discreet=self.discreet, held=table.held, on_demand=True
        )
        self.follow = lambda snapshots: self.table.show(snapshots[-1], ())
        self._runner.begin()
        # Bots react in this process. Loading them only then would be a pause that tells.
        self._loading = Timer(_FIRST_FRAME_SECONDS, self._load_bots)
        if table.game.has_reactions:
            self._loading.start()

    def _load_bots(self) -> None:
        for level in set(self.table.holders.values()) - {HUMAN}:
            self.table.scenario.bot(level)

    @property
    def people(self) -> tuple[tuple[Seat, ...], ...]:
        return self.table.people

    @property
    def thinking(self) -> bool:
        return self._runner.busy

    @property
    def bots_are_next(self) -> bool:
        return self._runner.bot_to_move() is not None

    def move(self, seat: Seat, move: Move) -> None:
        self._told_move = self._saver.moved
        self._saver.flush()  # However fast he plays, a kill costs him this decision at most.
        move(self._runner)

    def demand_moves(self) -> None:
        self._runner.demand_moves()

    def close(self) -> None:
        self._loading.cancel()
        self._runner.stop_thinking()
        self._saver.close()

    # The save

    def keep(self, snapshot: Snapshot) -> None:
        """The write is begun, and the frame does not wait for it."""
        self.game.table.held = self._runner.held
        if not self._only_shown:
            self._saver.save()
        self.follow([snapshot])

    @property
    def warning(self) -> str:
        return self._saver.error or self._untold_move

    @property
    def _untold_move(self) -> str:
        return "" if self._saver.moved == self._told_move else self._saver.moved

    @property
    def parting_words(self) -> str:
        """What the player must know of his save, once the game is closed."""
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
