"""The wars after one practice round. A worker plays them one by one, for as long as is wanted."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.core.contract import Seat
from engine.replay import Replay
from engine.table import Table
from engine.wars.tally import CardTally, card_tallies, typical
from engine.wars.war import Eve, War, WarTask
from tui.play.replay import replayed
from tui.play.session import Replayed
from tui.play.workers import Cancellable, Task

FAILED = "The bots could not finish a war, so no more are played."


class Wars:
    def __init__(
        self,
        table: Table,
        seats: tuple[Seat, ...],
        think: Callable[[Task[Any], Callable[[Any], object]], Cancellable],
    ) -> None:
        """Raises BadInputError unless these seats have just played a practice round."""
        self._eve, self._think = Eve.of(table, seats), think
        ledger = self._eve.ledger(self._eve.begun(self._eve.record))
        self.scenario, self.game, self.seats = self._eve.scenario, ledger.game, seats
        self.most, self.rounds, self._cards = ledger.usual_wars, ledger.rounds, list(ledger.fates)
        self.even = 1 / len(table.teams)  # The share of one side among equals.
        self.may_take_over = len(table.people) == 1
        self.played: list[War] = []
        self.typical: War | None = None
        self.failed = False
        self._wanted = 0
        self._job: Cancellable | None = None

    @property
    def won(self) -> int:
        return sum(war.won for war in self.played)

    @property
    def cards(self) -> list[CardTally]:
        return card_tallies(self._cards, self.played)

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def play_up_to(self, wars: int) -> None:
        """One at a time, so that other work gets its turn. The war under way is always finished."""
        self._wanted = min(wars, self.most)
        if len(self.played) < self._wanted and not (self._job or self.failed):
            self._job = self._think(WarTask(self._eve, len(self.played) + 1), self._ended)

    def _ended(self, war: War | None) -> None:
        self._job, self.failed = None, war is None
        if war:
            self.played.append(war)
            self.typical = typical(self.played)
        self.play_up_to(self._wanted)

    def stop(self) -> None:
        job, self._job = self._job, None
        if job:
            job.stop()


def watched(war: War, back: Callable[[], object]) -> Replayed:
    """It plays the whole war again, which a server must not do on its event loop."""
    game = replayed(Replay(war.record), Path(f"{war.record.scenario}-war-{war.number}"))
    game.name, game.marks, game.back = f"War {war.number}", war.marks, back
    return game
