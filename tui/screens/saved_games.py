"""The list of saved games: resume, rename, delete."""

from collections.abc import Callable, Collection
from datetime import datetime
from functools import cache, partial

from textual.app import ComposeResult
from textual.containers import Vertical

from engine.core.errors import BadInputError, complaints
from engine.scenarios import SCENARIOS
from saves.files import printable
from saves.listing import SavedGame, SaveFile, save_files
from saves.store import delete_game, rename_game, resume_game
from tui.drawing.text import Row, Span, clip, joined, width
from tui.play.keys import BACK, Key, hint, key
from tui.screens.app import PlayerApp
from tui.screens.base import BaseScreen
from tui.screens.dialogs import AskText, Confirm, Message
from tui.widgets.choices import Choices
from tui.widgets.text import Text, titled

_NONE_YET = "None yet. Every game is saved here as you play it."
_WIDEST = {"name": 30, "when": 12, "state": 30, "side": 27, "opponents": 20, "score": 70}
"""The columns. Those at the end make way first."""
_WIDEST_FRAME, _MARGINS = 150, 8
_NARROWEST = 14  # Of a column that is cut short.


def _title(saved: SavedGame) -> str:
    scenario = SCENARIOS.get(saved.scenario)
    return scenario.title if scenario else printable(saved.path.name)


def describe(saved: SavedGame) -> str:
    return f"{_title(saved)}, {'finished' if saved.finished else saved.progress}"


def _attempt(app: PlayerApp, action: Callable[[], object]) -> None:
    try:
        action()
    except (BadInputError, OSError) as error:
        told = [[(each, "warn")] for each in complaints(error)]
        app.open(Message("That did not work", told))


def resume(app: PlayerApp, saved: SavedGame) -> None:
    _attempt(app, lambda: app.play(resume_game(saved.path)))


def _replay(app: PlayerApp, saved: SavedGame) -> None:
    from tui.play.replay import open_replay

    _attempt(app, lambda: app.play(open_replay(saved.path)))


def _name(saved: SavedGame) -> str:
    return saved.name or _title(saved)


def _cells(saved: SavedGame) -> dict[str, Span]:
    state = (saved.result or "finished", "lit") if saved.finished else (saved.progress, "text")
    return {
        "name": (_name(saved), "bold"),
        "when": (datetime.fromtimestamp(saved.modified).strftime("%d %b %H:%M"), "dim"),
        "side": (saved.side, "text"),
        "state": ("✗ cannot be read", "bad") if saved.error else state,
        "opponents": (saved.opponents and f"vs {saved.opponents}", "dim"),
        "score": (saved.score, "text"),
    }


def _columns(games: Collection[SavedGame], room: int) -> dict[str, int]:
    """The width of each that has room. A long name or result leaves enough for the side."""
    cells, widths = list(map(_cells, games)), dict[str, int]()
    for column, widest in _WIDEST.items():
        wanted = min(widest, max((width([each[column]]) for each in cells), default=0))
        left = room - sum(each + 2 for each in widths.values())
        if wanted and left >= min(wanted, _NARROWEST):
            widths[column] = min(wanted, room // 4 + 2 if column in ("name", "state") else left)
    return widths


def _row(saved: SavedGame, columns: dict[str, int]) -> Row:
    cells = _cells(saved)
    texts = [(clip([cells[column]], room), room) for column, room in columns.items()]
    return [(" ", ""), *joined([*text, (" " * (room - width(text)), "")] for text, room in texts)]


def _about(saved: SavedGame) -> list[Row]:
    """In full, since the list may have no room for it."""
    if saved.error:
        return [[(saved.error, "warn")]]
    sides = " against ".join(filter(None, (saved.side, saved.opponents)))
    facts = ([(each, "text")] for each in (sides, saved.score, saved.result) if each)
    return [joined(facts, " · "), [(printable(saved.path), "dim")]]


class SavedGamesScreen(BaseScreen):
    """It reads only the files that are in view, so that thousands open nearly as fast as ten."""

    AUTO_FOCUS = "Choices"

    def __init__(self, *, replaying: bool = False) -> None:
        super().__init__()
        self._replaying = replaying
        self._list, self._about = Choices(), Text()
        self._frame = Vertical(self._list, self._about, classes="frame")
        self._frame.styles.max_width = _WIDEST_FRAME
        self._list_files()

    def _list_files(self) -> None:
        self._files = save_files()
        self._game = cache(SaveFile.read)
        self._in_view: object = None
        titled(self._frame, "Saved games", str(len(self._files)))

    @property
    def _selected(self) -> SavedGame:
        return self._game(self._files[min(self._list.selected, len(self._files) - 1)])

    def compose_body(self) -> ComposeResult:
        self.update_body()
        yield self._frame

    def update_body(self) -> None:
        self._fill_list()
        self._about.show(*(_about(self._selected) if self._files else [[(_NONE_YET, "dim")]]))

    def _fill_list(self) -> None:
        """The rows out of view stay blank."""
        first, (columns, lines) = self._list.scroll_offset.y, self.app.size
        if self._in_view == (first, columns, lines):
            return
        self._in_view = first, columns, lines
        places = range(len(self._files))
        games = {each: self._game(self._files[each]) for each in places[first : first + lines]}
        widths = _columns(games.values(), min(columns, _WIDEST_FRAME) - _MARGINS)
        self._list.show([_row(games[each], widths) if each in games else [] for each in places])
        if self._list.scroll_offset.y != first:  # The list has become shorter.
            self._fill_list()

    def _open(self) -> None:
        (_replay if self._replaying else resume)(self.app, self._selected)

    def on_option_list_option_selected(self) -> None:
        self._open()

    def _change(self, action: Callable[[], object]) -> None:
        _attempt(self.app, action)
        self._list_files()

    def _rename(self, saved: SavedGame) -> None:
        def done(name: str) -> None:
            self._change(partial(rename_game, saved.path, name))

        self.app.open(AskText("Name of this game", saved.name, done))

    def _delete(self, saved: SavedGame) -> None:
        question = f'Delete "{_name(saved)}" for good?'
        delete = partial(self._change, partial(delete_game, saved.path))
        self.app.open(Confirm("Delete?", question, "delete", delete))

    def keys(self) -> list[Key]:
        back = key((*BACK, "q"), self.close, "back")
        if not self._files:
            return [back]
        saved = self._selected
        keys = [
            key("enter", self._open, "replay" if self._replaying else "resume", commits=True),
            hint("↑↓", "move"),
            key("tab", self._list.action_cursor_down),
            key("shift+tab", self._list.action_cursor_up),
        ]
        if not self._replaying:
            keys.append(key("v", partial(_replay, self.app, saved), "replay"))
        if not saved.error:
            keys.append(key("r", partial(self._rename, saved), "rename"))
        return [*keys, key(("x", "delete"), partial(self._delete, saved), "delete"), back]
