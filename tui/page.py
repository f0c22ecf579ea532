"""A page is what fills the screen, or a dialog over it. Pages are plain objects on a stack."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeAlias, TypeVar

from engine.core.contract import Seat
from engine.table import Table
from saves.rounds import Round
from saves.settings import Settings
from saves.store import OpenGame
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row
from tui.play.pacing import Pacing
from tui.play.session import Cancellable

if TYPE_CHECKING:
    from tui.play.workers import Task
    from tui.screens.session import ScreenSession
    from tui.widgets.menu import Item
    from tui.widgets.presenter import Presenter

T = TypeVar("T")

DIGITS = "1234567890"
BACK = ("escape", "backspace")
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True, slots=True)
class Key:
    """Keys that work now. The key bar is drawn from the same list that they are looked up in."""

    names: Sequence[str]
    act: Callable[[str], object]
    shown: str = ""  # As the key bar writes the keys; nothing keeps it off the bar.
    label: str = ""
    commits: bool = False  # It answers a question, so it must not arrive by accident.
    at_right: bool = False
    entries: Sequence[str] = ()  # What each of its keys does, where they differ, for the palette.


def key(
    names: str | Sequence[str], action: Action, label: str = "", *, commits: bool = False
) -> Key:
    """One action, on one key or several. It is on the key bar if it has a label."""
    names = (names,) if isinstance(names, str) else names
    shown = {"escape": "Esc"}.get(names[0], names[0].capitalize() if names[0][1:] else names[0])
    return Key(names, lambda _: action(), shown if label else "", label, commits, names[0] in "c?q")


def numbered(
    count: int,
    action: Callable[[int], object],
    label: str = "",
    *,
    commits: bool = False,
    entries: Sequence[str] = (),
) -> Key:
    """The digits for the first `count` entries."""
    digits = DIGITS[:count]
    span = f"1-{digits[-1]}".replace("-0", "-9 0") if digits[1:] else digits
    shown = span if label else ""
    return Key(
        tuple(digits),
        lambda name: action(DIGITS.index(name)),
        shown,
        label,
        commits,
        entries=entries,
    )


@dataclass(frozen=True, slots=True)
class Audience:
    own: tuple[Seat, ...]  # Empty unless one player is looking.
    known: tuple[Seat, ...]  # Whose secrets may be shown.
    may_play_on: bool = True


@dataclass(frozen=True, slots=True)
class Subject:
    """The game on screen, as far as the reference may know it."""

    presenter: Presenter[Any]
    view: Any
    seat: Seat | None
    options: Collection[str]
    in_focus: str = ""  # The rule or card to open at.


class Shell(Protocol):
    """What a page may ask of the program around it. The screen is redrawn after every call back."""

    home_name: str

    @property
    def settings(self) -> Settings: ...

    @property
    def warning(self) -> str:
        """It stays on screen."""

    def open_page(self, page: Page) -> None: ...

    def close_page(self, then: Action | None = None) -> None:
        """`then` is done before the page below hears that it is on top again."""

    def go_to(self, page: Page) -> None:
        """Close every page and show this one."""

    def go_home(self) -> None: ...

    def open_new_game(self) -> None: ...

    def play(self, game: OpenGame) -> None: ...

    def session(self, game: OpenGame, pacing: Pacing, changed: Action) -> ScreenSession: ...

    def audience(self, table: Table) -> Audience:
        """Who is looking at a finished game."""

    def themes(self) -> tuple[str, ...]: ...

    def key_for(self, usual: str) -> str:
        """The player's own key for the action that usually has this one."""

    def ring(self) -> None:
        """His turn has come."""

    def more_settings(self) -> list[Item]:
        """The menu's entries for this kind of terminal."""

    def leave(self) -> None: ...

    def change_settings(self, settings: Settings) -> None: ...

    def new_question(self, *, unannounced: bool = False) -> None:
        """Say that a committing key must now come from someone who has seen the screen."""

    def press(self, key: Key, name: str) -> None: ...

    def after(self, seconds: float, action: Action) -> Cancellable: ...

    def from_thread(self, action: Action) -> None: ...

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Cancellable:
        """In a worker process. The answer is None if none could give one."""

    def rounds(self) -> tuple[Round, ...]:
        """The player's recent practice rounds, oldest first."""

    def note_round(self, played: Round) -> None: ...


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


Opening: TypeAlias = OpenGame | Callable[[Shell], Page] | None
"""What the program shows first: a game, a page, or the home screen."""
