"""The advanced game at one keyboard: the reveal stays on screen, and deals come out of turn."""

from collections.abc import Iterable

from engine.core.contract import Option, Seat
from engine.core.events import Line
from engine.maria.cards import FACES
from tui.maria.watching import MoveByMove
from tui.session import PACES

_REVEAL_SHOWING = 2.5


def has_reveal(lines: Iterable[Line]) -> bool:
    return any(line.card in FACES and line.text.startswith("shows ") for line in lines)


class AdvancedSession(MoveByMove):
    def _worth_a_pause(self, seat: Seat | None, bot: bool) -> bool:
        """Even if a person laid the last card, and must decide next."""
        revealed = has_reveal(self.table.log((), self._shown_until))
        self.shortest_showing = _REVEAL_SHOWING if revealed else MoveByMove.shortest_showing
        if revealed and PACES[self._shell.settings.pace][1] != 0:
            self._bots_moved = True
            return True
        return super()._worth_a_pause(seat, bot)

    def deal(self, seat: Seat, option: Option) -> None:
        """What a bot is thinking about may no longer be allowed, so it thinks again."""
        self._thinking, self._lingering = None, False
        self.table.choose(seat, option)
        self._after_own_move()
