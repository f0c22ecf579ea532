"""A newcomer's first screens: a code, a name, and the personal code to come back with."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.games.logo import Logo
from tui.play.keys import Key, key
from tui.screens.base import BaseScreen
from tui.server.connection.arrival import Arrival
from tui.widgets.text import Text, TextField, titled


class DoorScreen(BaseScreen):
    AUTO_FOCUS = "TextField"

    def __init__(self, arrival: Arrival) -> None:
        super().__init__()
        self._arrival = arrival
        self._words, self._label, self._field = Text(id="words"), Text(id="label"), TextField()
        self._remark = Text()
        self._refusal = self._refused = ""  # Why, and what stood in the field.

    def compose_body(self) -> ComposeResult:
        yield Logo()
        entry = Horizontal(self._label, self._field)
        yield Horizontal(
            titled(Vertical(self._words, entry, self._remark, classes="frame"), "Welcome")
        )

    def update_body(self) -> None:
        if self._field.value != self._refused:
            self._refusal = ""
        self._words.show([(self._arrival.question, "text")])
        self._label.show([("Name" if self._arrival.invited else "Code", "bold lit")])
        if self._arrival.checking:
            self._remark.show([("Checking…", "dim")])
        else:
            self._remark.show([(f"✗ {self._refusal}", "bold warn")] if self._refusal else [])

    def _refuse(self, words: str) -> None:
        self._refusal, self._refused = words, self._field.value

    def code_judged(self, words: str) -> None:
        self._field.value = ""
        self._refuse(words)

    def _submit(self) -> None:
        if (written := self._field.value.strip()) and not self._arrival.checking:
            self._arrival.submit(written, self.code_judged, self._refuse)

    def keys(self) -> list[Key]:
        return [key("enter", self._submit, "go on"), key("escape", self.app.leave, "leave")]


def personal_code_rows(code: str) -> list[Row]:
    return [
        [(f" {code} ", "bold ink on lit")],
        [],
        [
            ("Keep this code: it is shown only now. ", "bold text"),
            ("It lets you in as yourself from a computer whose SSH key this server ", "text"),
            ("does not know. Give it on the first page, or at the end of your ssh line.", "text"),
        ],
    ]


class PersonalCodeScreen(BaseScreen):
    def __init__(self, code: str, then: Action) -> None:
        super().__init__()
        self._code, self._then = code, then

    def compose_body(self) -> ComposeResult:
        yield Logo()
        words = Text([], *personal_code_rows(self._code), classes="frame")
        yield Horizontal(titled(words, "You have no SSH key, so here is a personal code"))

    def keys(self) -> list[Key]:
        return [key("enter", self._then, "I have kept it", commits=True)]
