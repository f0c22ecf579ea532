"""A line to type in, the entries that match it, and a few words on the selected one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.app import ComposeResult
from textual.containers import Grid
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui.drawing.text import Row, clip, harmless
from tui.play.keys import Key, key
from tui.screens.base import Dialog
from tui.widgets.choices import Choices
from tui.widgets.text import Text, TextField, content, titled
from tui.widgets.text_view import TextView

Entry = TypeVar("Entry")


class _Label(Visual):
    """A name with a note at the right. Unlike text, it costs nothing until it is in view."""

    def __init__(self, words: Callable[[], tuple[str, str]]) -> None:
        self._words = words

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1

    def render_strips(
        self, columns: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        name, note = self._words()
        note = f" {harmless(note)} "
        room = columns - cell_len(note)
        [(name, _)] = clip([(f" {harmless(name)}", "")], max(1, room))
        left = Segment(set_cell_size(name, room), style.rich_style)
        return [Strip([left, Segment(note, (style + options.get_style("$dim")).rich_style)])]


class SearchDialog(Dialog, Generic[Entry]):
    """A subclass supplies `search`, `label` and `take`, and `about` if it `has_preview`."""

    AUTO_FOCUS = "TextField"
    prompt, verb, leaving, nothing = "›", "open", "close", "Nothing matches."
    has_preview, longest = True, 60

    def __init__(self, title: str, placeholder: str, text: str = "") -> None:
        super().__init__()
        self._field = TextField(
            text, limit=self.longest, placeholder=placeholder, replaced_by_typing=True
        )
        self._list, self._preview = Choices(), TextView()
        self._list.can_focus = self._preview.can_focus = False
        parts = [Text([(self.prompt, "lit")]), self._field, self._list]
        if self.has_preview:
            parts.append(self._preview)
        self._box = titled(Grid(*parts, classes="box"), title)
        self.matches: Sequence[Entry] = ()
        self._searched: str | None = None
        self._previewed: Entry | None = None

    def search(self, text: str) -> Sequence[Entry]:
        raise NotImplementedError

    def label(self, entry: Entry) -> tuple[str, str]:
        """Its name, and a note."""
        raise NotImplementedError

    def take(self, entry: Entry) -> None:
        raise NotImplementedError

    def about(self, entry: Entry) -> list[Row]:
        return []

    @property
    def takes_text(self) -> bool:
        return True

    @property
    def selected(self) -> Entry | None:
        return self.matches[self._list.selected] if self.matches else None

    def compose_body(self) -> ComposeResult:
        yield self._box

    def update_body(self) -> None:
        if (text := self._field.value.strip()) != self._searched:
            self._searched, self.matches = text, self.search(text)
            options = [Option(_Label(partial(self.label, each))) for each in self.matches]
            if text and not options:
                options = [Option(content([(f" {self.nothing}", "dim")]), disabled=True)]
            self._list.set_options(options)
            if self.matches:
                self._list.selected = 0
        if (entry := self.selected) != self._previewed:
            self._previewed = entry
            self._preview.show([] if entry is None else self.about(entry))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """One click selects, and another takes."""
        if (entry := self.matches[event.option_index]) == self._previewed:
            self.take(entry)

    def keys(self) -> list[Key]:
        leave = key("escape", self.close, self.leaving)
        if (entry := self.selected) is None:
            return [leave]
        up, down = self._list.action_cursor_up, self._list.action_cursor_down
        moves = {"up": up, "shift+tab": up, "down": down, "tab": down}
        moves |= {"pageup": self._list.action_page_up, "pagedown": self._list.action_page_down}
        return [
            key("enter", partial(self.take, entry), self.verb),
            Key(tuple(moves), lambda name: moves[name](), "↑↓", "move"),
            leave,
        ]
