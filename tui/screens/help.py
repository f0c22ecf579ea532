"""Help for what is in focus, with the keys and the rules behind it."""

from collections.abc import Sequence
from functools import partial

from engine.core.contract import CardInfo
from tui.drawing.text import Row
from tui.page import Shell
from tui.screens.about import about_rows
from tui.screens.reader import ReaderPage, Tab, rule_tabs
from tui.widgets import manual
from tui.widgets.presenter import Presenter, View

_KEYS = (
    ("1 to 9, 0", "select a card or entry; mark it, when several are asked for"),
    ("a s d f …", "take the lit place with that letter"),
    ("arrows, Tab", "move among the options; on the map, to the next lit place"),
    ("Enter", "take the selected option; while bots move, skip to your turn"),
    ("Space", "mark a card; show the next bot's move"),
    ("t  l", "end a hand-over; look at my cards when asked in the open"),
    ("Esc", "one step back"),
    ("p, P", "pass or finish; pass every reaction for the rest of this turn"),
    ("x", "discard (in the Prelude, the top card of your deck)"),
    ("u", "undo"),
    ("i", "a hint; after the game, the coach"),
    ("y", "why is this card or place not allowed?"),
    ("m, /", "roam the map; find a place by name"),
    ("o, n", "all cards that you may see; the whole log"),
    ("M", "standing orders on your reaction cards: ask, always or never"),
    ("> X B v z", "in Maria: force march; transfer; bring back a train; overlay; zoom"),
    ("c", "over SSH: the chat, who is there, and seats"),
    ("+, -", "let the bots move faster or slower"),
    ("#, :", "look up any card, rule, place or deck; every command by name"),
    ("?, q", "this help; the menu with settings, home and quit"),
    ("mouse", "click to select, click again to take; the key bar can be clicked too"),
)


def key_table(entries: Sequence[tuple[str, str]], column: int) -> list[Row]:
    return [[(f" {keys:<{column}}", "bold text"), (does, "text")] for keys, does in entries]


def key_rows() -> list[Row]:
    return key_table(_KEYS, 13)


def open_rules(shell: Shell) -> None:
    tabs = [*rule_tabs(manual.pages()), ("Keys", key_rows)]
    shell.open_page(ReaderPage(shell, tabs, closing_key="?"))


def open_help(shell: Shell, presenter: Presenter[View], view: View, card: CardInfo | None) -> None:
    tabs: list[Tab] = [
        ("Help", partial(presenter.help, view, card)),
        ("Keys", lambda: presenter.key_rows() or key_rows()),
        *rule_tabs(presenter.rule_pages),
        *[("About", about_rows)] * presenter.has_credits,
    ]
    shell.open_page(ReaderPage(shell, tabs, closing_key="?"))
