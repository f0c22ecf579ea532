"""A person's way through one decision. Until it is sent, nothing has reached the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.core.contract import DECLINING, Choice, Option, Prompt, Seat
from engine.core.errors import Refusal
from engine.maria.view import View
from tui.drawing.text import Row
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.presenter import Focus
from tui.play.keys import Key

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable


class Gesture:
    work_rows = 0  # What it needs of a work pane, in a window that has none.
    aims = False  # It asks for a place.
    names_its_power = False  # The prompt line has a minor power's name in place of the seat's.

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        self.page, self.seat, self.prompt = page, seat, prompt
        self.view: View = page.session.view
        self._number = page.table.decision_number(seat)

    def send(self, run: Sequence[Option]) -> None:
        self.page.stop_roaming()
        self.page.session.choose(run, self._number, None)

    @property
    def declining(self) -> Choice | None:
        return next((each for each in self.prompt.choices if each.id in DECLINING), None)

    @property
    def power(self) -> str:
        """Whose pieces or cards it is about."""
        return self.prompt.owner or self.seat

    def own_cities(self) -> tuple[str, ...]:
        pieces = (each for each in self.view.pieces.values() if each.power == self.power)
        return tuple(piece.city for piece in pieces if piece.city and piece.rank)

    def focus(self) -> Focus:
        return Focus(MapScene(self.view, keep_in_view=self.own_cities()), self.power)

    def question(self, room: int) -> Row:
        return [(self.prompt.text, "bold text")]

    def aside(self) -> Row:
        """For the right of the prompt line, if there is room."""
        return []

    def outlook(self, room: int) -> Row:
        """What the choice in focus would bring about, for a window with no work pane."""
        return []

    def draw(self, panes: Panes) -> None:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        raise NotImplementedError

    def letter_keys(self) -> list[Key]:
        """They work while roaming too."""
        return []

    def why_not(self, city: str) -> Refusal | None:
        return None

    def point_at(self, city: str) -> bool:
        """Aim at a city or select what stands there, if it is of any use."""
        return False

    def click(self, city: str) -> bool:
        return self.point_at(city)

    def pick_piece(self, piece: str) -> bool:
        return False
