"""Named deals on a menu: today's, its result once it is played, and one by its code."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from engine.core.errors import BadInputError
from engine.core.words import capital, counted, stopped
from engine.practice.deal import deal_of_day
from saves.progress import Daily
from tui.drawing.grid import Action
from tui.drawing.text import Row, chip, joined, width
from tui.play.daily import MARKS, Standing, day_of, next_deal, today
from tui.play.keys import BACK, Key, key
from tui.play.practice import coded_deal
from tui.play.session import Session
from tui.screens.app import PlayerApp
from tui.screens.base import Dialog
from tui.screens.dialogs import Message
from tui.widgets.menu import Item
from tui.widgets.text import Text, TextField, titled

_LONGEST = 200  # A friend's whole line may be pasted.
_COPIED = "Copied, if your terminal allows it. Or hold Shift and select it."


def daily_item(app: PlayerApp) -> Item:
    about = [(app.dailies.status(), "dim")]
    return Item("Today's deal", about, partial(_open_daily, app), letter="d")


def code_key(app: PlayerApp) -> Key:
    return key("e", lambda: app.open(CodeDialog()), "deal code")


def _open_daily(app: PlayerApp) -> None:
    if (first := app.dailies.attempt(today())) and first.score is not None:
        app.open(DailyDialog(first))
    else:
        _attempt(app, app.dailies.play_today)


def _attempt(app: PlayerApp, play: Action) -> None:
    try:
        play()
    except BadInputError as error:
        app.open(Message("That did not work", [[(stopped(capital(str(error))), "text")]]))


class CodeDialog(Dialog):
    """A code that is refused stays in the field, to be mended."""

    AUTO_FOCUS = "TextField"
    closes_on_click = False

    def __init__(self) -> None:
        super().__init__()
        self._field, self._words = TextField(limit=_LONGEST, placeholder="XXXXX-XXXXX"), Text()
        self._refused: tuple[str | None, str] = None, ""

    def compose_body(self) -> ComposeResult:
        box = VerticalScroll(self._field, self._words, classes="box", can_focus=False)
        yield titled(box, "Play a deal by its code")

    def update_body(self) -> None:
        written, why = self._refused
        words = "It gives the same cards, country and bots as your friend had.", "dim"
        self._words.show([], [(f"✗ {why}", "bold warn") if written == self._field.value else words])

    def _play(self) -> None:
        app = self.app
        try:
            deal = coded_deal(self._field.value, app.settings)
        except BadInputError as error:
            self._refused = self._field.value, stopped(capital(str(error)))
            return
        self.close()  # On a server a field that is being typed in stays above a new table.
        _attempt(app, partial(app.dailies.play, deal))

    def keys(self) -> list[Key]:
        return [key("enter", self._play, "play", commits=True), key("escape", self.close, "cancel")]


class Sharing(Text):
    """A debrief's row for friends: the deal's code, or the line of a daily deal."""

    app: PlayerApp

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._code, self._keeper, self._copied = session.deal_code, session.scorekeeper, False

    @property
    def _first(self) -> Daily | None:
        return self._keeper.daily if self._keeper and not self._keeper.repeats_daily else None

    @property
    def _line(self) -> str | None:
        first, app = self._first, self.app
        return app.dailies.line(first, ascii_only=app.look.ascii) if first else self._code

    def update_line(self) -> None:
        if line := self._line:
            row: Row = [("" if self._first else "Deal ", "dim"), (line, "bold text")]
            copy: Row = [(f"  {self.app.key_for('y')}", "bold lit"), (" copy", "dim")]
            copy = [("  copied", "good")] if self._copied else copy
            self.show([*row, *copy] if width([*row, *copy]) <= self.app.size.width - 2 else row)

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._line or "")
        self._copied = True

    def keys(self) -> list[Key]:
        return [key("y", self._copy, "copy")] if self._code else []

    def day_keys(self) -> list[Key]:
        if not (self._keeper and (first := self._keeper.daily)):
            return []
        return [key("d", lambda: self.app.open(DailyDialog(first, from_debrief=True)), "the day")]


class DailyDialog(Dialog):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, first: Daily, *, from_debrief: bool = False) -> None:
        super().__init__()
        self._first, self._from_debrief = first, from_debrief
        self._words, self._copied = Text(), False

    def compose_body(self) -> ComposeResult:
        box = VerticalScroll(self._words, classes="box")
        yield titled(box, f"The deal of {self._first.date}", next_deal())

    def update_body(self) -> None:
        dailies, first, plain = self.app.dailies, self._first, self.app.look.ascii
        result: Row = [chip(f"Score {first.score}/100", "lit")]
        result.append((f"  Your streak is {counted(dailies.streak, 'day')}.", "bold text"))
        legend = joined(
            [(mark if plain else usual, "text"), (f" {meaning}", "dim")]
            for mark, (usual, meaning) in MARKS.items()
        )
        self._words.show(
            result,
            [],
            [
                (_COPIED, "good")
                if self._copied
                else ("For your friends. It spoils nothing:", "dim")
            ],
            [(dailies.line(first, ascii_only=plain), "bold text")],
            [("Each decision: ", "dim"), *legend],
            *_table(dailies.standings(day_of(first))),
        )

    def _copy(self) -> None:
        self.app.copy_to_clipboard(
            self.app.dailies.line(self._first, ascii_only=self.app.look.ascii)
        )
        self._copied = True

    def keys(self) -> list[Key]:
        app, day = self.app, day_of(self._first)
        keys = [
            key("y", self._copy, "copy the line"),
            key((*BACK, "enter", "q"), self.close, "close"),
        ]
        if self._from_debrief:
            return keys
        again = partial(app.dailies.play, deal_of_day(day))
        return [
            *keys,
            key("d", partial(_attempt, app, partial(app.dailies.look_back, day)), "debrief"),
            key("r", partial(_attempt, app, again), "play it again", commits=True),
        ]


def _table(standings: list[Standing]) -> list[Row]:
    if not standings:
        return []
    widest = max(width([(each.name, "")]) for each in standings)
    rows: list[Row] = [[], [("First attempts on this server", "bold lit")]]
    for each in standings:
        style = "bold lit" if each.is_own else "text"
        gap = " " * (widest - width([(each.name, "")]))
        score = "" if each.score is None else each.score
        words = f"{each.rank or '':>3}  {each.name}{gap}  {score:>3}"
        rows.append([(words, style), (f"  {', '.join(each.remarks)}", "dim")])
    return rows
