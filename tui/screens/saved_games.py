"""The list of saved games: resume, rename, delete."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from saves.listing import SavedGame, saved_games
from saves.store import delete_game, rename_game, resume_game
from tui.drawing.grid import Box
from tui.drawing.text import wrap
from tui.page import BACK, Key, Page, Shell, key
from tui.screens.dialogs import AskText, Confirm, Message
from tui.widgets.menu import Item, Menu

_WIDEST = 116


def _title(saved: SavedGame) -> str:
    scenario = SCENARIOS.get(saved.scenario)
    return scenario.title if scenario else saved.path.name


def describe(saved: SavedGame) -> str:
    return f"{_title(saved)}, {'finished' if saved.finished else saved.progress}"


def _attempt(shell: Shell, action: Callable[[], object]) -> None:
    try:
        action()
    except (BadInputError, OSError) as error:
        shell.open_page(Message(shell, "That did not work", [[(str(error), "warn")]]))


def resume(shell: Shell, saved: SavedGame) -> None:
    _attempt(shell, lambda: shell.play(resume_game(saved.path)))


def _replay(shell: Shell, saved: SavedGame) -> None:
    from tui.replay_session import open_replay

    _attempt(shell, lambda: shell.play(open_replay(saved.path)))


def open_replays(shell: Shell) -> None:
    shell.open_page(SavedGamesPage(shell, replaying=True))


def _name(saved: SavedGame) -> str:
    return saved.name or _title(saved)


class SavedGamesPage(Page):
    def __init__(self, shell: Shell, *, replaying: bool = False) -> None:
        super().__init__(shell)
        self._replaying = replaying
        self._games: list[SavedGame] = []
        self._items: list[Item] = []
        self._menu = Menu(lambda: self._items, digits=False)
        self._read()

    def _read(self) -> None:
        self._games = saved_games()
        self._items = [self._item(saved) for saved in self._games]
        self._menu.selected = max(0, min(self._menu.selected, len(self._games) - 1))

    def _item(self, saved: SavedGame) -> Item:
        when = datetime.fromtimestamp(saved.modified).strftime("%d %b %H:%M  ")
        progress = "finished" if saved.finished else saved.progress
        state = ("✗ cannot be read", "bad") if saved.error else (progress, "text")
        return Item(
            _name(saved),
            [(when, "dim"), state],
            partial(_replay if self._replaying else resume, self.shell, saved),
        )

    def draw(self, box: Box) -> None:
        outer = box.centred(min(box.width, _WIDEST), box.height)
        inside = outer.frame("Saved games", [(str(len(self._games)), "dim")])
        if not self._games:
            inside.write(0, 1, [("None yet. Every game is saved here as you play it.", "dim")])
            return
        listing, about = inside.split_top(inside.height - 3)
        self._menu.draw(listing)
        saved = self._games[self._menu.selected]
        words = (saved.error, "warn") if saved.error else (str(saved.path), "dim")
        about.write_rows(wrap([words], about.width), 1)

    def scroll(self, rows: int) -> None:
        self._menu.selected = max(0, min(len(self._games) - 1, self._menu.selected + rows))

    def _change(self, action: Callable[[], object]) -> None:
        _attempt(self.shell, action)
        self._read()

    def _rename(self, saved: SavedGame) -> None:
        def done(name: str) -> None:
            self._change(partial(rename_game, saved.path, name))

        self.shell.open_page(AskText(self.shell, "Name of this game", saved.name, done))

    def _delete(self, saved: SavedGame) -> None:
        question = f'Delete "{_name(saved)}" for good?'
        delete = partial(self._change, partial(delete_game, saved.path))
        self.shell.open_page(Confirm(self.shell, "Delete?", question, "delete", delete))

    def keys(self) -> list[Key]:
        keys = self._menu.keys("replay" if self._replaying else "resume")
        if self._games:
            saved = self._games[self._menu.selected]
            keys += [key("v", partial(_replay, self.shell, saved), "replay")] * (
                not self._replaying
            )
            keys += [key("r", partial(self._rename, saved), "rename")] * (not saved.error)
            keys.append(key(("x", "delete"), partial(self._delete, saved), "delete"))
        return [*keys, key((*BACK, "q"), self.shell.close_page, "back")]
