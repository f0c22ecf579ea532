"""The command palette: every action that works now, by name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from textual.fuzzy import Matcher

from engine.core.words import capital
from saves.keymap import ACTIONS
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row
from tui.page import Key, Shell
from tui.screens.menu import MenuPage
from tui.screens.search import SearchPage

_COLUMNS, _ROWS = 66, 18
_BY_KEY = {binding.key: binding.does for binding in ACTIONS.values()}


@dataclass(frozen=True, slots=True)
class Command:
    title: str
    key: str
    run: Action


def _named(keys: Sequence[Key]) -> Iterator[tuple[str, str]]:
    """Each key that does one thing, with what that is. Of two on one key the first counts."""
    seen: set[str] = set()
    for each in keys:
        names = [name for name in each.names if name not in seen]
        if not names:  # Such as the digits of an empty list.
            continue
        seen.update(names)
        if each.entries:
            yield from (
                pair for pair in zip(each.names, each.entries, strict=False) if pair[0] in names
            )
        elif each.label and each.shown.lower() in (each.names[0].lower(), "esc"):
            usual = _BY_KEY.get(each.names[0], "")
            label = capital(each.label)
            yield from [
                (
                    each.names[0],
                    label
                    + f" ({usual[:1].lower()}{usual[1:]})"
                    * (each.label.lower() not in usual.lower() and bool(usual)),
                )
            ] * (each.names[0] in names)
        else:
            alike = each.names if each.names[0] == "+" else each.names[:1]
            yield from (
                (name, _BY_KEY[name]) for name in alike if name in names and name in _BY_KEY
            )


class PalettePage(SearchPage[Command]):
    verb = "do it"

    def __init__(self, shell: Shell, working: Callable[[], list[Key]]) -> None:
        """`working` gives the keys of the page on top."""
        super().__init__(shell)

        def press(name: str) -> None:
            # At a shared table they may have changed meanwhile.
            if found := next((each for each in working() if name in each.names), None):
                shell.press(found, name)

        self._commands = [
            Command(title, shell.key_for(name), partial(press, name))
            for name, title in _named(working())
            if name != ACTIONS["palette"].key
        ]
        for item in MenuPage(shell).items()[1:]:
            run = item.choose or partial(item.change or abs, 1)
            self._commands.append(Command(item.label + ": next" * (not item.choose), "", run))

    def search(self, text: str) -> list[Command]:
        if not text.strip():
            return self._commands
        matcher = Matcher(text.strip())
        scored = [(matcher.match(each.title), each) for each in self._commands]
        return [each for score, each in sorted(scored, key=lambda pair: -pair[0]) if score]

    def row(self, entry: Command) -> tuple[Row, Row]:
        return [(entry.title, "text")], [(entry.key, "bold dim")]

    def take(self, entry: Command) -> None:
        self.shell.close_page()
        entry.run()

    def draw(self, box: Box) -> None:
        box.on_click(self.shell.close_page)
        self.draw_search(
            box.centred(_COLUMNS, _ROWS).frame("Commands", style="lit", ground="panel")
        )
