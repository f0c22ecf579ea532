"""A page that paints itself. `page_screen` shows it, until the last has become a screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import Row, harmless, width
from tui.play.keys import Key, key

if TYPE_CHECKING:
    from tui.screens.app import PlayerApp
    from tui.screens.base import BaseScreen, Subject

Shell: TypeAlias = "PlayerApp"


class LineField:
    """One line that grows and shrinks at its end."""

    def __init__(self, text: str = "", limit: int = 60) -> None:
        self.text, self._limit = text, limit

    def add(self, text: str) -> None:
        self.text = (self.text + harmless(text[: self._limit]))[: self._limit]

    def keys(self) -> list[Key]:
        def keep(length: int) -> None:
            self.text = self.text[:length]

        return [key("backspace", lambda: keep(-1)), key("ctrl+u", lambda: keep(0))]

    def row(self, room: int) -> Row:
        text = self.text
        while width([(text, "")]) >= room:
            text = text[1:]
        return [(text, "text"), (" ", "ink on lit")]


class Page:
    is_dialog: ClassVar[bool] = False
    takes_text: ClassVar[bool] = False  # Letters are typed into it, and are no commands.
    shows_table: ClassVar[bool] = False  # On a server, the chat is a key away from it,
    news_above = 0  # and news is shown above this row, if the page has room for it.

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def draw(self, box: Box) -> None:
        """The box is the whole screen but for the key bar."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        """In the order of the key bar, which drops the last ones first when it is narrow."""
        raise NotImplementedError

    def subject(self) -> Subject | None:
        return None

    def caption(self) -> Row:
        """It is written over the page, just above `news_above`."""
        return []

    def before_key(self) -> None:
        """One of its keys is about to act."""

    def type_text(self, text: str) -> None:
        """Typed or pasted text that no key of the page claimed."""

    def scroll(self, rows: int) -> None:
        """The mouse wheel."""

    def shown(self) -> None:
        """The page is on top, for the first time or again."""

    def covered(self) -> None:
        """Another page has been opened over it, or the window is too small."""

    def closed(self) -> None:
        """The page is gone for good."""


Opening: TypeAlias = OpenGame | Callable[[Shell], "Page | BaseScreen"] | None
"""What the program shows first: a game, a page, or the home screen."""
