"""Find a place by name, and hear at once why it is not a target."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from engine.core.names import fold
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import LineField, Page, Shell
from tui.play.geometry import Place
from tui.play.keys import Key, key
from tui.widgets.menu import first_visible

_COLUMNS = 60
_MATCHES = 3
_ABOUT = 4


class FindPage(Page):
    is_dialog = takes_text = True

    def __init__(
        self,
        shell: Shell,
        places: Mapping[str, Place],
        lit: Collection[str],
        about: Callable[[str], list[Row]],
        go: Callable[[str], object],
    ) -> None:
        super().__init__(shell)
        self._places, self._lit, self._about, self._go = places, lit, about, go
        self._field = LineField(limit=40)
        self._selected = 0

    def _matches(self) -> list[str]:
        """Names that begin with the text come before those that only hold it; then lit ones."""
        wanted, ranked = fold(self._field.text), []
        for place_id, place in self._places.items():
            names = [fold(name) for name in (place.name, *place.aliases)]
            if wanted and any(wanted in name for name in names):
                begins = any(name.startswith(wanted) for name in names)
                unlit = place_id not in self._lit
                ranked.append((wanted not in names, not begins, unlit, place.name, place_id))
        return [place_id for *_, place_id in sorted(ranked)]

    def draw(self, box: Box) -> None:
        box.on_click(self.shell.close_page)
        height = _MATCHES + _ABOUT + 3
        outer = box.part((box.width - _COLUMNS - 4) // 2, box.height - height, _COLUMNS + 4, height)
        matches = self._matches()
        note = [(f"{len(matches)} places", "dim")] if len(matches) > _MATCHES else []
        inside = outer.frame("Find", note, style="lit", ground="panel")
        inside.write(0, 0, [("/ ", "lit"), *self._field.row(_COLUMNS - 2)])
        if not matches:
            words = "No place has that name." if self._field.text else "Type a part of a name."
            inside.write(1, 1, [(words, "dim")])
            return
        self._selected %= len(matches)
        first = first_visible(self._selected, len(matches), _MATCHES)
        for y, place_id in enumerate(matches[first : first + _MATCHES], 1):
            here = place_id == matches[self._selected]
            name = self._places[place_id].name
            inside.write(0, y, [(f"►{name}", "bold lit") if here else (f" {name}", "text")])
            inside.row(y).on_click(partial(self._leave_for, place_id))
        about = self._about(matches[self._selected])
        inside.write_rows((row for each in about for row in wrap(each, _COLUMNS)), _MATCHES + 1)

    def type_text(self, text: str) -> None:
        self._field.add(text)
        self._selected = 0

    def _leave_for(self, place_id: str) -> None:
        self._go(place_id)
        self.shell.close_page()

    def _move(self, name: str) -> None:
        self._selected += -1 if name in ("up", "shift+tab") else 1

    def keys(self) -> list[Key]:
        keys = [key("escape", self.shell.close_page, "back"), *self._field.keys()]
        if matches := self._matches():
            chosen = matches[self._selected % len(matches)]
            keys.insert(0, key("enter", partial(self._leave_for, chosen), "go there"))
        if len(matches) > 1:
            keys.insert(
                1, Key(("up", "down", "tab", "shift+tab"), self._move, "↑↓", "other matches")
            )
        return keys
