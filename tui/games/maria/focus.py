"""What the decision at hand, or the move on show, asks of the panes."""

from collections.abc import Hashable
from dataclasses import dataclass

from tui.games.maria.map import MapScene


@dataclass(frozen=True, slots=True)
class Focus:
    map: MapScene
    power: str | None = None  # Whose hand, supply and protection matter now.
    suit: str | None = None  # The one that it would fight in.
    subject: Hashable = None  # When this changes, the map makes room for all that is followed.
    work_rows: int = 0
