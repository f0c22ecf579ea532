"""A position being edited: its data, the way back, and what the reader makes of it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.contract import PASS, Seat
from engine.core.errors import BadInputError
from engine.core.fields import EntryError, is_number
from engine.core.names import Names
from engine.scenarios import HUMAN, USUAL_BOT
from engine.table import Table
from saves.files import read_text
from saves.format import check
from saves.mistakes import mended
from saves.positions import Data, position_text, record_of
from saves.writing import write_text
from tui.editor.fields import Field, as_list, entry
from tui.editor.form import POSITION, Form, form_for
from tui.widgets.menu import stepped


class Mistake(NamedTuple):
    field: Field | None  # None for an entry that only a file can give.
    words: str


class Editing:
    form: Form[Any]
    table: Table  # With the mistakes left out, so that there is always a map to show.

    def __init__(self, data: Data, path: Path | None = None, text: str = "") -> None:
        """`text` is the file's, if the data is its own. Only the position may have mistakes."""
        self.path, self._text, self._written = path, text, ""
        self.note = ""  # What its user should know about where it comes from.
        self._undo: list[tuple[Data, str]] = []
        self._redo: list[tuple[Data, str]] = []
        record = replace(record_of(data), start=None)
        self.form, self.table = form_for(record), Table(record)
        self._read(data)
        for path_of_field in (field.path for field in self.fields):
            data = _respelt(data, path_of_field, self.form.spellings(self.view))
        self._read(self.form.tidy(data, self.view))
        self._saved = self.data

    def _read(self, data: Data, title: str = "") -> None:
        """The field with this title is selected."""
        self.data = data
        errors, self.mended = mended(data, check)
        record, before = replace(record_of(self.mended), start=None), self.form.record
        if (record.scenario, record.options) != (before.scenario, before.options):
            self.form, self.table = form_for(record), Table(record)
        with suppress(BadInputError):  # The mistakes say why. The map stays as it was.
            self.table = Table(record_of(self.mended))
        seats = self.form.shown_as(self.table.past_turns()[0].view, data)
        self.view = self.table.past_turns(seats)[0].view
        self.fields = self.form.fields(self.view)
        self.field = next((each for each in self.fields if each.title == title), self.fields[0])
        self.mistakes = list(map(self._mistake, errors))

    def _mistake(self, error: EntryError) -> Mistake:
        holders = [each for each in self.fields if each.holds(error.trail)]
        key = str(error.trail[-1]) if error.trail else ""
        field = next((each for each in holders if each.lists(self.data, key)), None)
        if field := field or next(iter(holders), None):
            return Mistake(field, f"{field.title}: {str(error).partition(': ')[2]}")
        return Mistake(None, str(error).removeprefix(f"{POSITION}."))

    # Changing it

    def change(self, data: Data) -> None:
        if data != self.data:
            self._undo.append((self.data, self.field.title))
            self._redo.clear()
            self._read(data, self.field.title)

    def leave_unknown(self) -> None:
        self.change(self.field.left_out(self.data))

    def click(self, place: str) -> bool:
        """On a field that has nothing on the map, it is meant for the first of its section."""
        for field in (self.field, self.fields_of(self.field.section)[0]):
            if data := field.clicked(self.data, place):
                self.field = field
                self.change(data)
                return True
        return False

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._redo.append((self.data, self._undo[-1][1]))
        self._read(*self._undo.pop())

    def redo(self) -> None:
        self._undo.append((self.data, self._redo[-1][1]))
        self._read(*self._redo.pop())

    # Finding a field

    @property
    def sections(self) -> list[str]:
        return list(dict.fromkeys(each.section for each in self.fields))

    def fields_of(self, section: str) -> list[Field]:
        return [each for each in self.fields if each.section == section]

    def open_section(self, section: str) -> None:
        self.field = self.fields_of(section)[0]

    def field_after(self, step: int) -> Field:
        return stepped(self.fields, self.field, step)

    def field_beside(self, step: int) -> Field:
        """The same one of the next section, or else its first."""
        fields = self.fields_of(stepped(self.sections, self.field.section, step))
        return next((each for each in fields if each.label == self.field.label), fields[0])

    def needed_after(self, field: Field) -> list[Field]:
        later = self.fields[self.fields.index(field) + 1 :]
        return [each for each in later if self.form.is_needed(self.view, self.data, each)]

    # Using it

    def game(self) -> Table:
        """A new one from here. Unless seats are given out, you have the one that is to decide."""
        record = record_of(self.data)
        if entry(self.data, ("seats",)) is None:
            holders = dict.fromkeys(record.holders, USUAL_BOT) | {self._first_seat(): HUMAN}
            record = replace(record, holders=holders, people=())
        return Table(record)

    def _first_seat(self) -> Seat:
        table = Table(record_of(self.data))
        _decline_reactions(table)
        return min(table.to_act, key=self.is_guessed, default=table.game.seats[0])

    def game_for_hint(self) -> tuple[Table, Seat | None]:
        """At the first decision of the turn, with its seat, unless the game is over."""
        table = self.game()
        _decline_reactions(table)
        seat = min(table.to_act, key=lambda each: table.holders[each] != HUMAN, default=None)
        if seat and table.holders[seat] != HUMAN:
            table = Table(replace(table.record(), holders=table.holders | {seat: HUMAN}, people=()))
        return table, seat

    def is_guessed(self, seat: Seat) -> bool:
        """Some cards of its hand are not named, so they are dealt at random."""
        hands = (entry(self.data, path) for path in self.form.hands(self.view, seat))
        return any(
            hand is None or any(map(is_number, filter(None, as_list(hand)))) for hand in hands
        )

    # Keeping it

    @property
    def is_unsaved(self) -> bool:
        return self.data != self._saved and (POSITION in self.data or POSITION in self._saved)

    def would_replace(self, path: Path) -> bool:
        """Something other than what was last saved from here."""
        try:
            return path.exists() and not (self._written and read_text(path) == self._written)
        except (BadInputError, OSError):
            return True

    def save(self, path: Path) -> None:
        """Raises OSError."""
        text = position_text(self.data | {POSITION: self.data.get(POSITION, {})}, self._text)
        path.parent.stat()  # A slip in a folder's name is not to make one.
        write_text(path, text)
        self.path, self._written, self._saved = path, text, self.data


def _decline_reactions(table: Table) -> None:
    """Those of others before the turn's first decision: their cards are only guessed."""
    turn = table.turn_starts()[0].seats
    while (
        table.is_reaction
        and table.to_act[0] not in turn
        and not table.why_not(table.to_act[0], PASS)
    ):
        table.choose(table.to_act[0], PASS)


def _respelt(table: Any, path: tuple[str, ...], spellings: Mapping[str, Iterable[str]]) -> Any:
    """With the keys along this path in the spelling that the fields know."""
    if not path or not isinstance(table, dict):
        return table
    step = path[0]
    if step not in table:
        names = Names("key", [(step, (step, *spellings.get(step, ())))])
        written = next((key for key in table if names.get(key)), None)
        table = {step if key == written else key: each for key, each in table.items()}
    return table | {step: _respelt(table[step], path[1:], spellings)} if step in table else table
