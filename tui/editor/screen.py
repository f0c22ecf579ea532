"""The editor's screen: the map, and under it the fields of one section."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import OptionList

from engine.core.contract import Option, Seat
from engine.core.words import capital, counted
from engine.table import Table
from saves.files import cause, printable
from saves.store import new_game
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, chip
from tui.editor.editing import Editing
from tui.editor.form import POSITION
from tui.editor.typing_dialog import TypingDialog, value_row
from tui.play.geometry import next_place
from tui.play.keys import ARROWS, BACK, Key, key
from tui.screens.base import BaseScreen, Subject
from tui.screens.dialogs import AskText, Confirm, Message
from tui.screens.hint import HintDialog
from tui.screens.menu import MenuDialog
from tui.widgets.choices import Choices
from tui.widgets.pane import Pane
from tui.widgets.presenter import Presenter
from tui.widgets.text import Banner, Text

_LONGEST_PATH = 1000
_HELP = (
    "Press Enter, and type a few letters of a space, a card or a country, or a number; several may "
    "share a line. You are led through the fields that a hint needs. Enter alone keeps a value.",
    "-name removes a piece or a card, and ? leaves the field unknown. A field's name, as in "
    '"uk hand" or "round 7", works from anywhere.',
    "A click on the map puts a piece of the selected field there, or takes it away.",
    "What stands in brackets is left out of the position. It is as at set-up, or dealt at random.",
)


class _Scene(NamedTuple):
    presenter: Presenter[Any]
    view: Any
    places: tuple[str, ...]


class _Map(Pane[_Scene]):
    def __init__(self, click_place: Callable[[str], object]) -> None:
        super().__init__()
        self._click_place = click_place

    def paint(self, box: Box, shown: _Scene) -> None:
        presenter, view, places = shown
        presenter.draw_board(box, view, presenter.game.seats[0], places, self._click_place)

    def click_at(self, x: int, y: int) -> None:
        """A cell of the screen, for a click that a dialog has caught."""
        if self._grid and self.region.contains(x, y):
            self._grid.click(x - self.region.x, y - self.region.y)


class _Sections(Pane[dict[str, Row]]):
    def __init__(self, open_section: Callable[[str], object]) -> None:
        super().__init__()
        self._open_section = open_section

    def paint(self, box: Box, shown: dict[str, Row]) -> None:
        x = 0
        for section, row in shown.items():
            start, x = x, box.write(x, 0, row)
            box.part(start, 0, x - start).on_click(partial(self._open_section, section))


class EditorScreen(BaseScreen):
    AUTO_FOCUS = ""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing, self._note = editing, editing.note  # It stands until the next key.
        self._top, self._banner = Text(id="title"), Banner(classes="notice")
        self._map, self._sections = _Map(self._click_place), _Sections(editing.open_section)
        self._list = Choices()
        self._list.can_focus = False
        self._is_new = POSITION not in editing.data
        self._roaming: str | None = None
        self._hinted: tuple[str, ...] = ()
        self._last_question: Confirm | None = None

    def compose_body(self) -> ComposeResult:
        yield from (self._top, Container(self._map, self._banner, id="board"))
        yield from (self._sections, self._list)

    def shown(self) -> None:
        if self._is_new:
            self._is_new = False
            self._type()

    def subject(self) -> Subject:
        editing = self.editing
        return Subject(editing.form.presenter, editing.view, None, editing.table.options)

    # What is shown

    def update_body(self) -> None:
        editing, here = self.editing, self.editing.field
        wrong = {each.field for each in editing.mistakes if each.field}
        self._top.show(self._title())
        self._map.show(_Scene(editing.form.presenter, editing.view, self._places()))
        self._banner.warn(self._warning())
        tabs = {}
        for section in editing.sections:
            name = section + ("✗" if any(each.section == section for each in wrong) else "")
            is_open = section == here.section
            tabs[section] = [(f"[{name}]", "bold ink on lit") if is_open else (f" {name} ", "text")]
        self._sections.show(tabs)
        fields = editing.fields_of(here.section)
        column = max(len(each.label) for each in fields) + 2
        self._list.show(
            [
                [
                    ("✗" if each in wrong else " ", "bold warn"),
                    (capital(each.label).ljust(column), "bold"),
                    *value_row(editing, each),
                ]
                for each in fields
            ]
        )
        self._list.selected = fields.index(here)

    def _title(self) -> Row:
        editing = self.editing
        race = editing.table.race_before(0)
        facts = [editing.table.turn_starts()[0].title, race.text if race else ""]
        name = f" {editing.path.name}" if editing.path else ""
        state = " (not saved)" if editing.is_unsaved else ""
        words = " · ".join(filter(None, facts))
        return [chip("Editor", "lit"), (f"{name}{state}  ", "dim"), (words, "bold text")]

    def _places(self) -> tuple[str, ...]:
        top, editing = self.app.top, self.editing
        aim = top.place if isinstance(top, TypingDialog) else self._roaming
        fields = editing.field, editing.fields_of(editing.field.section)[0]
        held = reversed(next(filter(None, (each.places(editing.data) for each in fields)), []))
        return self._hinted or ((aim,) if aim else tuple(held))

    def _warning(self) -> str:
        """The selected field's mistake comes first."""
        editing = self.editing
        mistakes = sorted(editing.mistakes, key=lambda each: each.field is not editing.field)
        if self._note or not mistakes:
            return self._note
        more = f" (and {counted(len(mistakes) - 1, 'more mistake')})" if mistakes[1:] else ""
        return mistakes[0].words + more

    # Editing

    def _type(self) -> None:
        hint = partial(self._if_sound, self._hint)
        self.app.open(TypingDialog(self.editing, self._map.click_at, hint))

    def _click_place(self, place: str) -> None:
        editing = self.editing
        self._note = "" if editing.click(place) else f"That place is not for {editing.field.title}."

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """One click selects a field, and another opens it."""
        editing = self.editing
        field = editing.fields_of(editing.field.section)[event.option_index]
        if field is editing.field:
            self._type()
        editing.field = field

    def _move(self, name: str) -> None:
        editing, (across, down) = self.editing, ARROWS[name]
        if self._roaming:
            places = editing.form.presenter.places
            self._roaming = next_place(places, self._roaming, ARROWS[name], places) or self._roaming
        else:
            editing.field = editing.field_beside(across) if across else editing.field_after(down)

    def _toggle_roaming(self) -> None:
        presenter = self.editing.form.presenter
        start = next(iter(self._places()), presenter.home(presenter.game.seats[0]))
        self._roaming = None if self._roaming else start

    # Using the position

    def _if_sound(self, action: Action) -> None:
        if mistakes := self.editing.mistakes:
            rows: list[Row] = [[("✗ ", "bold warn"), (each.words, "text")] for each in mistakes]
            self.app.open(Message("This position cannot be", rows))
        else:
            action()

    def _play_on(self) -> None:
        self.app.play(new_game(self.editing.game()))

    def _hint(self) -> None:
        table, seat = self.editing.game_for_hint()
        if seat is None:
            self._note = "The game is over in this position, so there is nothing to decide."
            return
        presenter, play = self.editing.form.presenter, partial(self._play_hint, table, seat)

        def ask() -> None:
            self.app.open(HintDialog(table, presenter, table.study(seat), self._point_at, play))

        if self.editing.is_guessed(seat):
            question = (
                f"{table.game.seat_names[seat]} is to decide, and you have not named its whole "
                "hand. The hint would rest on cards that are dealt at random."
            )
            self.app.open(Confirm("Hint?", question, "go ahead", ask))
        else:
            ask()

    def _point_at(self, places: tuple[str, ...]) -> None:
        self._hinted = places

    def _play_hint(self, table: Table, seat: Seat, run: list[Option], *_: object) -> None:
        for option in run:
            if table.why_not(seat, option):  # Somebody may react first.
                break
            table.choose(seat, option)
        self.app.play(new_game(table))

    # Saving and leaving

    def _ask_name(self) -> None:
        name = str(self.editing.path or f"{self.editing.table.scenario.name}-position.toml")
        self.app.open(AskText("Save the position as", name, self._save_as, _LONGEST_PATH))

    def _save_as(self, name: str) -> None:
        if not (name := name.strip()):
            return
        path = Path(os.path.expanduser(name))  # noqa: PTH111 It raises for an unknown user.
        if self.editing.would_replace(path):
            question = printable(f"{path} exists. What it holds now would be lost.")
            self.app.open(Confirm("Replace it?", question, "replace", partial(self._save, path)))
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        try:
            self.editing.save(path)
        except OSError as error:
            words = f"Cannot write {path} ({cause(error)})."
        else:
            flawed = ", with its mistakes," if self.editing.mistakes else ""
            words = f"Written{flawed} to {path.absolute()}"
        self.app.open(Message("Save", [[(printable(words), "text")]]))

    def holds_back(self, leave: Action) -> bool:
        """Asked to leave again while the question stands, it lets go."""
        if not self.editing.is_unsaved or self.app.top is self._last_question:
            return False
        question = "This position is not saved, and would be lost."
        self._last_question = Confirm("Leave the editor?", question, "leave", leave)
        self.app.open(self._last_question)
        return True

    def _leave(self) -> None:
        leave = self.app.go_home if self.app.screens[0] is self else self.close
        self.app.leaving(leave)

    # Keys

    def before_key(self) -> None:
        self._note = ""

    def keys(self) -> list[Key]:
        editing, app = self.editing, self.app
        if place := self._roaming:
            keys = [
                key(("enter", "space"), partial(self._click_place, place), "place or remove"),
                Key(tuple(ARROWS), self._move, "←↓↑→", "roam"),
                key((*BACK, "m"), self._toggle_roaming, "back"),
            ]
        else:
            keys = [key(("enter", "/"), self._type, "type"), Key(tuple(ARROWS), self._move)]
        keys += [
            key("i", partial(self._if_sound, self._hint), "hint"),
            key("g", partial(self._if_sound, self._play_on), "play on", commits=True),
            key("s", self._ask_name, "save"),
        ]
        if editing.mistakes:
            keys.append(key("f", lambda: editing.change(editing.mended), "fix"))
        if editing.can_undo:
            keys.append(key("u", editing.undo, "undo"))
        if editing.can_redo:
            keys.append(key("r", editing.redo, "redo"))
        paragraphs: list[Row] = [row for each in _HELP for row in ([], [(each, "text")])][1:]
        return [
            *keys,
            key(("x", "delete"), editing.leave_unknown, "unknown"),
            *([] if place else [key("m", self._toggle_roaming, "roam the map")]),
            *([] if place else [key("escape", self._leave, "leave")]),
            key("?", lambda: app.open(Message("The editor", paragraphs)), "help"),
            key("q", lambda: app.open(MenuDialog(saved=None)), "menu"),
        ]
