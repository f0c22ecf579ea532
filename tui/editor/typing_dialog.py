"""The line on which a position is typed. It stays open, and goes on from field to field."""

from collections.abc import Callable
from functools import partial

from textual import events

from tui.drawing.text import Row
from tui.editor.editing import Editing, Entry
from tui.editor.fields import Field
from tui.play.keys import Key
from tui.screens.search import SearchDialog
from tui.widgets.text import titled


def value_row(editing: Editing, field: Field) -> Row:
    """What is left out is in brackets."""
    shown = field.shown(editing.data)
    return [(f"({field.usual})", "dim")] if shown is None else [(shown, "text")]


class TypingDialog(SearchDialog[Entry]):
    verb, leaving = "take", "done"
    closes_on_click = False

    def __init__(self, editing: Editing, click_map: Callable[[int, int], object]) -> None:
        super().__init__("", "Type a few letters, or a number.")
        self._editing, self._click_map = editing, click_map
        self._listed_for: object = None

    def search(self, text: str) -> list[Entry]:
        editing = self._editing
        found = editing.search(text)
        return found if text else [Entry(editing.field_after(1), None), *found]

    def label(self, entry: Entry) -> tuple[str, str]:
        field, edit = entry
        if edit is None:
            return field.title, "go to" if self._searched else "next"
        return edit.words if field is self._editing.field else f"{field.title}: {edit.words}", ""

    def about(self, entry: Entry) -> list[Row]:
        editing, value = self._editing, entry.edit and entry.edit.value
        field = entry.field if self._searched else editing.field
        about = (value and value.about) or field.help
        return [[("Now: ", "bold text"), *value_row(editing, field)], [(about, "dim")]]

    def take(self, entry: Entry) -> None:
        editing, (field, edit) = self._editing, entry
        goes_on = field is editing.field and edit is not None and edit.is_whole
        editing.field = field
        if edit:
            editing.change(edit.data)
        if goes_on and all(each.field is not editing.field for each in editing.mistakes):
            editing.field = editing.field_after(1)
        self._field.value = ""

    @property
    def place(self) -> str:
        """That of the selected entry."""
        entry = self.selected
        return entry.edit.value.place if entry and entry.edit and entry.edit.value else ""

    def update_body(self) -> None:
        if self._listed_for is not (field := self._editing.field):  # An edit makes new fields.
            self._listed_for, self._searched, self._previewed = field, None, None
            titled(self._box, field.title)
        super().update_body()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._click_map(event.screen_x, event.screen_y)

    def keys(self) -> list[Key]:
        editing, steps = self._editing, {"tab": 1, "shift+tab": -1, "right": 1, "left": -1}

        def go(find: Callable[[int], Field], name: str) -> None:
            editing.field, self._field.value = find(steps[name]), ""

        keys = [Key(("tab", "shift+tab"), partial(go, editing.field_after), "Tab", "next field")]
        if not self._field.value:
            keys.append(Key(("left", "right"), partial(go, editing.field_beside), "←→", "section"))
        return [*keys, *super().keys()]
