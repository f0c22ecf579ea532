"""The two look-ups that every game screen has: all cards, and the whole log."""

from collections.abc import Sequence
from typing import Any

from engine.core.events import Line
from tui.page import Shell
from tui.screens.reader import ReaderPage
from tui.widgets.presenter import Presenter


def open_all_cards(shell: Shell, presenter: Presenter[Any], view: Any) -> None:
    tabs = [("Details", lambda: presenter.all_cards(view))]
    shell.open_page(ReaderPage(shell, tabs, closing_key="o"))


def open_log(
    shell: Shell, presenter: Presenter[Any], lines: Sequence[Line], new_since: int | None = None
) -> None:
    from tui.screens.log import LogPage

    shell.open_page(LogPage(shell, presenter, lines, new_since))
