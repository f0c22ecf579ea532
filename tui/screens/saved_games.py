"""The list of saved games: resume, rename, delete."""

from collections.abc import Callable
from datetime import datetime
from functools import cache, partial

from engine.core.errors import BadInputError, complaints
from engine.scenarios import SCENARIOS
from saves.files import printable
from saves.listing import SavedGame, SaveFile, save_files
from saves.store import delete_game, rename_game, resume_game
from tui.drawing.grid import Box
from tui.drawing.text import wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.screens.dialogs import AskText, Confirm, Message
from tui.widgets.menu import Item, Menu, first_visible

_WIDEST = 116


def _title(saved: SavedGame) -> str:
    scenario = SCENARIOS.get(saved.scenario)
    return scenario.title if scenario else printable(saved.path.name)


def describe(saved: SavedGame) -> str:
    return f"{_title(saved)}, {'finished' if saved.finished else saved.progress}"


def _attempt(shell: Shell, action: Callable[[], object]) -> None:
    try:
        action()
    except (BadInputError, OSError) as error:
        told = [[(each, "warn")] for each in complaints(error)]
        shell.open_page(Message("That did not work", told))


def resume(shell: Shell, saved: SavedGame) -> None:
    _attempt(shell, lambda: shell.play(resume_game(saved.path)))


def _replay(shell: Shell, saved: SavedGame) -> None:
    from tui.screens.replay_session import open_replay

    _attempt(shell, lambda: shell.play(open_replay(saved.path)))


def open_replays(shell: Shell) -> None:
    shell.open_page(SavedGamesPage(shell, replaying=True))


def _name(saved: SavedGame) -> str:
    return saved.name or _title(saved)


class SavedGamesPage(Page):
    """It reads only the files that are in view, so that thousands open as fast as ten."""

    def __init__(self, shell: Shell, *, replaying: bool = False) -> None:
        super().__init__(shell)
        self._replaying = replaying
        self._selected, self._room = 0, 1
        self._read()

    def _read(self) -> None:
        self._files = save_files()
        self._game = cache(SaveFile.read)
        self.scroll(0)

    def _item(self, place: int) -> Item:
        saved = self._game(self._files[place])
        when = datetime.fromtimestamp(saved.modified).strftime("%d %b %H:%M  ")
        progress = "finished" if saved.finished else saved.progress
        state = ("✗ cannot be read", "bad") if saved.error else (progress, "text")
        return Item(_name(saved), [(when, "dim"), state], partial(self._open, place))

    def _open(self, place: int) -> None:
        self._selected = place
        (_replay if self._replaying else resume)(self.shell, self._game(self._files[place]))

    def draw(self, box: Box) -> None:
        outer, count = box.centred(min(box.width, _WIDEST), box.height), len(self._files)
        inside = outer.frame("Saved games", [(str(count), "dim")])
        if not count:
            inside.write(0, 1, [("None yet. Every game is saved here as you play it.", "dim")])
            return
        listing, about = inside.split_top(inside.height - 3)
        self._room, first = listing.height, first_visible(self._selected, count, listing.height)
        in_view = range(first, min(count, first + self._room))
        menu = Menu(lambda: list(map(self._item, in_view)), digits=False)
        menu.selected = self._selected - first
        menu.draw(listing)
        saved = self._game(self._files[self._selected])
        words = (saved.error, "warn") if saved.error else (printable(saved.path), "dim")
        about.write_rows(wrap([words], about.width), 1)

    def scroll(self, rows: int) -> None:
        self._selected = max(0, min(len(self._files) - 1, self._selected + rows))

    def _step(self, name: str) -> None:
        self._selected = (self._selected + (1 if name in ("down", "tab") else -1)) % len(
            self._files
        )

    def _leap(self, name: str) -> None:
        rows = self._room if name.startswith("page") else len(self._files)
        self.scroll(rows if name in ("pagedown", "end") else -rows)

    def _change(self, action: Callable[[], object]) -> None:
        _attempt(self.shell, action)
        self._read()

    def _rename(self, saved: SavedGame) -> None:
        def done(name: str) -> None:
            self._change(partial(rename_game, saved.path, name))

        self.shell.open_page(AskText("Name of this game", saved.name, done))

    def _delete(self, saved: SavedGame) -> None:
        question = f'Delete "{_name(saved)}" for good?'
        delete = partial(self._change, partial(delete_game, saved.path))
        self.shell.open_page(Confirm("Delete?", question, "delete", delete))

    def keys(self) -> list[Key]:
        back = key((*BACK, "q"), self.shell.close_page, "back")
        if not self._files:
            return [back]
        saved = self._game(self._files[self._selected])
        verb = "replay" if self._replaying else "resume"
        return [
            key("enter", partial(self._open, self._selected), verb, commits=True),
            Key(("up", "down"), self._step, "↑↓", "move"),
            Key(("tab", "shift+tab"), self._step),
            Key(("pageup", "pagedown", "home", "end"), self._leap),
            *[key("v", partial(_replay, self.shell, saved), "replay")] * (not self._replaying),
            *[key("r", partial(self._rename, saved), "rename")] * (not saved.error),
            key(("x", "delete"), partial(self._delete, saved), "delete"),
            back,
        ]
