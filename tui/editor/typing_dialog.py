"""The line on which a position is typed. It leads through the fields that a hint needs."""

from collections.abc import Callable
from functools import partial

from textual import events

from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.editor.editing import Editing
from tui.editor.fields import Field
from tui.editor.reading import Reading, read
from tui.play.keys import TABS, Key, stepping
from tui.screens.search import SearchDialog
from tui.widgets.text import titled

_NO_CHOICE = Reading(())  # What Enter takes on an empty line, or on one with several meanings.
_FIELDS_AHEAD = 3


def value_row(editing: Editing, field: Field) -> Row:
    """What is left out is in brackets."""
    shown = field.shown(editing.data)
    return [(f"({field.usual})", "dim")] if shown is None else [(shown, "text")]


class TypingDialog(SearchDialog[Reading]):
    verb, leaving, longest = "take", "done", 200
    closes_on_click = False

    def __init__(
        self, editing: Editing, click_map: Callable[[int, int], object], hint: Action
    ) -> None:
        super().__init__("", "")
        self._editing, self._click_map, self._hint = editing, click_map, hint
        self._listed_for: object = None
        self._rivals: list[Reading] = []
        self._echo = ""  # What the last line did.

    def search(self, text: str) -> list[Reading]:
        found, rivals = read(self._editing, text)
        self._rivals, self._previewed = found[:rivals], None
        return found if text and rivals < 2 else [_NO_CHOICE, *found]

    def label(self, entry: Reading) -> tuple[str, str]:
        if entry is _NO_CHOICE:
            if self._searched:
                return "Which one? Type more, or press ↓", ""
            has_next = self._editing.needed_after(self._editing.field)
            return "Enter alone keeps it", "and goes on" if has_next else "then a hint"
        if entry.is_named or not entry.edits:
            return entry.words, "" if entry.edits else "go to"
        return ", ".join(each.words for each in entry.edits), ""

    def about(self, entry: Reading) -> list[Row]:
        editing = self._editing
        if entry is _NO_CHOICE and self._searched:
            return [[("It could be: ", "bold warn"), (self._candidates(), "text")]]
        field = entry.fields[0] if entry.fields else editing.field
        rows: list[Row] = [[("Now: ", "bold text"), *value_row(editing, field)]]
        if entry.edits and self._searched:
            rows.insert(0, [(entry.words, "bold text")])
        value = entry.edits[0].value if entry.edits else None
        rows.append([((value and value.about) or field.help, "dim")])
        if not self._searched and (ahead := editing.needed_after(field)[:_FIELDS_AHEAD]):
            names = (each.label if each.section == field.section else each.title for each in ahead)
            rows.append([("Next: ", "bold text"), (", ".join(names), "text")])
        return [row for row in rows if row[0][0]]

    def _candidates(self) -> str:
        """Of long lists, only where they differ."""
        lists = [each.words.split(", ") for each in self._rivals]
        told = ([a for a in each if not all(a in other for other in lists)] for each in lists)
        return " or ".join(", ".join(each) for each in told)

    def take(self, entry: Reading) -> None:
        editing = self._editing
        if entry is _NO_CHOICE and self._searched:
            self._echo = f"Not taken. It could be {self._candidates()}"
            return
        self._field.value = ""
        if entry is _NO_CHOICE:
            self._echo = f"Kept {editing.field.title}: {value_row(editing, editing.field)[0][0]}"
            if ahead := editing.needed_after(editing.field):
                editing.field = ahead[0]
            else:
                self.close()
                self._hint()
            return
        editing.field = entry.fields[-1]
        self._echo = f"{'Set' if entry.edits else 'Went to'} {entry.words}"
        if entry.edits:
            editing.change(entry.edits[-1].data)
            self._go_on(entry)

    def _go_on(self, taken: Reading) -> None:
        """After a named field it stays in that section, where the next name is looked for."""
        editing, titles = self._editing, {each.title for each in taken.fields}
        ahead = editing.needed_after(editing.field) if taken.edits[-1].is_whole else []
        if wrong := [a.field for a in editing.mistakes if a.field and a.field.title in titles]:
            editing.field = wrong[0]
        elif ahead and (not taken.is_named or ahead[0].section == editing.field.section):
            editing.field = ahead[0]

    @property
    def place(self) -> str:
        """That of the selected entry."""
        entry = self.selected
        value = entry.edits[-1].value if entry and entry.edits else None
        return value.place if value else ""

    def update_body(self) -> None:
        if self._listed_for is not (field := self._editing.field):  # An edit makes new fields.
            self._listed_for, self._searched = field, None
            self._field.placeholder = field.prompt
        if (self._box.border_title, self._box.border_subtitle or "") != (field.title, self._echo):
            titled(self._box, field.title, self._echo)
        super().update_body()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._click_map(event.screen_x, event.screen_y)

    def keys(self) -> list[Key]:
        editing = self._editing

        def go(find: Callable[[int], Field], step: int) -> None:
            editing.field, self._field.value = find(step), ""

        keys = [stepping(partial(go, editing.field_after), TABS, "Tab", "every field")]
        if not self._field.value:
            keys.append(
                stepping(partial(go, editing.field_beside), ("left", "right"), "←→", "section")
            )
        return [*keys, *super().keys()]
