"""The two look-ups that every game screen has: all cards, and the whole log."""

from collections.abc import Sequence
from typing import Any

from engine.core.events import Line, Weight
from tui.drawing.text import Row
from tui.page import Shell
from tui.presenter import Presenter
from tui.screens.reader import ReaderPage


def open_all_cards(shell: Shell, presenter: Presenter[Any], view: Any) -> None:
    tabs = [("All cards that you may see", lambda: presenter.all_cards(view))]
    shell.open_page(ReaderPage(shell, tabs, closing_key="o"))


def log_rows(presenter: Presenter[Any], lines: Sequence[Line], new_since: int | None) -> list[Row]:
    rows: list[Row] = []
    for line in lines:
        if line.seat is None:
            rows += [[]] * bool(rows) + [[(line.text, "bold lit")]]
            continue
        mark = "•" if new_since is not None and line.number >= new_since else " "
        name, (text, _) = presenter.sentence(line)
        indent = " " if line.weight is Weight.ACTION else "   "
        ink = "dim" if line.weight is Weight.ROUTINE else "text"
        rows.append([(indent, ""), (mark, "warn"), name, (text, ink)])
    return rows


def open_log(
    shell: Shell, presenter: Presenter[Any], lines: Sequence[Line], new_since: int | None = None
) -> None:
    title = "Log" if new_since is None else "Log (• is new since your last decision)"
    tabs = [(title, lambda: log_rows(presenter, lines, new_since))]
    shell.open_page(ReaderPage(shell, tabs, closing_key="n", at_end=True))
