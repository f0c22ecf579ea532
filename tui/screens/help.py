"""Help for what is in focus, with the keys and the rules behind it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.core.contract import CardInfo
from engine.guide import as_lines, overview
from engine.scenarios import usual_guided
from tui.drawing.text import Row
from tui.screens.about import about_rows
from tui.screens.reader import ReaderDialog, Tab, rule_tabs
from tui.widgets import manual
from tui.widgets.guide import guide_rows
from tui.widgets.presenter import Presenter, View, presenter_for

_KEYS = (
    ("1 to 9, 0, [, ]", "select a card or entry; mark it, when several are asked for"),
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
    (".  ,", "show on the map what happened since your turn: the next; the one before"),
    ("Z", "let the map fill the window, or bring the panes back"),
    ("m, /", "roam the map; find a place by name"),
    ("o, n", "all cards that you may see; the whole log"),
    ("M", "standing orders: on your reaction cards, or for Maria's battles and questions"),
    ("> X B v z", "in Maria: force march; transfer; bring back a train; overlay; zoom"),
    ("c", "over SSH: the chat, who is there, and seats"),
    ("+, -", "let the bots move faster or slower"),
    ("#, :", "look up a card and its guide, a rule, place or deck; every command by name"),
    ("?, q", "this help; the menu with settings, home and quit"),
    ("Ctrl+L", "draw the screen again"),
    ("mouse", "click to select, click again to take; the key bar can be clicked too"),
)


def _key_table(entries: Sequence[tuple[str, str]], key_for: Callable[[str], str]) -> list[Row]:
    own = [re.sub(r"[^ ,]+|(?<= ),", lambda usual: key_for(usual[0]), keys) for keys, _ in entries]
    column = max(map(len, own)) + 2
    return [
        [(f" {keys:<{column}}", "bold text"), (does, "text")]
        for keys, (_, does) in zip(own, entries, strict=True)
    ]


def _guide_page(presenter: Presenter[Any]) -> list[Row]:
    return guide_rows(overview(presenter.guide)) if presenter.guide else []


class RulesDialog(ReaderDialog):
    """The help where no game is on screen."""

    def __init__(self) -> None:
        keys = partial(_key_table, _KEYS, self.app.key_for)
        first, *rest = rule_tabs(manual.pages())
        guide = "Guide", lambda: _guide_page(presenter_for(usual_guided()))
        super().__init__([first, guide, *rest, ("Keys", keys)], closing_key="?")


class HelpDialog(ReaderDialog):
    def __init__(self, presenter: Presenter[View], view: View, card: CardInfo | None) -> None:
        key_for = self.app.key_for
        rows = presenter.help(view, card)
        if guided := card and presenter.guide and presenter.guide.card(card.id):
            pointer = f" {as_lines(guided)[0]} `#` looks the card up."
            rows.insert(rows.index([]), [(pointer, "dim")])
        paragraphs = [manual.with_keys(row, key_for) for row in rows]
        tabs: list[Tab] = [
            ("Help", lambda: paragraphs),
            ("Keys", partial(_key_table, presenter.key_help or _KEYS, key_for)),
            *rule_tabs(presenter.rule_pages, presenter.game.changed_rules()),
        ]
        if presenter.guide:
            tabs.append(("Guide", partial(_guide_page, presenter)))
        if presenter.game.box:
            tabs.insert(1, ("Box", presenter.box_rows))
        if presenter.has_credits:
            tabs.append(("About", about_rows))
        super().__init__(tabs, closing_key="?")
