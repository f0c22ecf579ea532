"""The rules in plain text: the help's short lessons, and the numbered rules."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.errors import BadInputError
from tui.drawing.text import Row
from tui.plain.question import Entry, Question
from tui.plain.speech import unstyled
from tui.widgets import manual
from tui.widgets.presenter import Presenter

_MOST_FOUND = 8
_KEY = r"\*(?:\D|[A-Z]\W\S*|Tab|Enter|Space)\*"
_ABOUT_THE_SCREEN = rf"{_KEY}|\*\[|\blit\b|\bletter|\bdigits\b|\bOn the map\b|\bThe form\b"


def numbered(presenter: Presenter[Any], number: str) -> list[str]:
    row = presenter.rule(number)
    return [f"Rule {number}: {unstyled(row[1:])}"] if row else []


def mentioning(presenter: Presenter[Any], words: str) -> list[str]:
    notes = presenter.game.changed_rules()
    rows = (row for page in presenter.rule_pages for _, row in manual.numbered(page, notes))
    rules = (f"Rule {row[0][0]}: {unstyled(row[1:])}" for row in rows)
    found = [rule for rule in rules if words.casefold() in rule.casefold()]
    if not found:
        raise BadInputError(f"No rule has the number or the words {words[:40]!r}.")
    if more := found[_MOST_FOUND:]:
        numbers = ", ".join(rule.partition(":")[0].removeprefix("Rule ") for rule in more)
        return [*found[:_MOST_FOUND], f"Also in these rules: {numbers}."]
    return found


def _without_keys(row: Row) -> str:
    """The help is written for the full screen, and marks its keys and signs in bold."""
    text = "".join(f"*{text}*" if style == "bold text" else text for text, style in row)
    parts = re.split(r"(?<=\.) ", re.sub(rf" \({_KEY}\)", "", text))
    kept = (part for part in parts if not re.search(_ABOUT_THE_SCREEN, part))
    return " ".join(kept).replace("*", "")


def topics(presenter: Presenter[Any], view: Any, say: Callable[..., object]) -> Question:
    sections: dict[str, list[str]] = {}
    for row in (manual.with_keys(each, str) for each in presenter.help(view, None) if each):
        if len(row) == 1 and row[0][1] == "bold lit":
            paragraphs = sections.setdefault(row[0][0], [])
        else:
            paragraphs.append(_without_keys(row))
    entries = [
        Entry(title, partial(say, *paragraphs), (title,))
        for title, paragraphs in sections.items()
        if not title.startswith("Reading")
    ]
    return Question("Hear about what?", entries, "Or type back, or rule and a word to look for")
