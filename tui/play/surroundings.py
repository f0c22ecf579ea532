"""What the flow of a game needs of the app, or of plain text."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from saves.settings import Settings
from tui.play.daily import Dailies
from tui.play.studies import Studies
from tui.play.workers import Cancellable

if TYPE_CHECKING:
    from saves.progress import Progress


class Surroundings(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def warning(self) -> str: ...

    @property
    def studies(self) -> Studies: ...

    @property
    def progress(self) -> Progress: ...

    @property
    def dailies(self) -> Dailies: ...

    def new_question(self, *, unannounced: bool = False) -> None: ...

    def ring(self) -> None: ...

    def after(self, seconds: float, action: Callable[[], object]) -> Cancellable: ...

    def from_thread(self, action: Callable[[], object]) -> None: ...
