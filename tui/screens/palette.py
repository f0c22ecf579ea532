"""The command palette: every action that works now, by name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from textual.fuzzy import Matcher

from engine.core.words import capital, lower_first
from saves.keymap import ACTIONS
from tui.drawing.grid import Action
from tui.play.keys import Key
from tui.screens.base import BaseScreen
from tui.screens.menu import menu_items
from tui.screens.search import SearchDialog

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
        yield from (pair for pair in _titles(each) if pair[0] in names)


def _titles(key: Key) -> list[tuple[str, str]]:
    first = key.names[0]
    if key.entries:
        return list(zip(key.names, key.entries, strict=False))
    if key.label and key.shown.lower() in (first.lower(), "esc"):
        usual = _BY_KEY.get(first, "")
        says_more = usual and key.label.lower() not in usual.lower()
        return [(first, capital(key.label) + (f" ({lower_first(usual)})" if says_more else ""))]
    # The pace has a key for each way; other keys of one action are only its aliases.
    names = key.names if first == "+" else (first,)
    return [(name, _BY_KEY[name]) for name in names if name in _BY_KEY]


class PaletteDialog(SearchDialog[Command]):
    verb, has_preview = "do it", False

    def __init__(self, below: BaseScreen) -> None:
        super().__init__("Commands", "type a few letters")
        self._commands = [
            Command(title, self.app.key_for(name), partial(below.press, name))
            for name, title in _named(below.all_keys())
            if name != ACTIONS["palette"].key
        ]
        for item in (*menu_items(self.app), *below.menu_entries()):
            if item.choose:
                self._commands.append(Command(item.label, "", item.choose))
            elif item.change:
                self._commands.append(Command(f"{item.label}: next", "", partial(item.change, 1)))

    def search(self, text: str) -> list[Command]:
        if not text:
            return self._commands
        matcher = Matcher(text)
        scored = [(matcher.match(each.title), each) for each in self._commands]
        return [each for score, each in sorted(scored, key=lambda pair: -pair[0]) if score]

    def label(self, entry: Command) -> tuple[str, str]:
        return entry.title, entry.key

    def take(self, entry: Command) -> None:
        self.close()
        entry.run()
