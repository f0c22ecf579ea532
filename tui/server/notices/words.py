"""What a notice says. It has no code, card, chat or moment of the game: others may read it."""

import unicodedata
from collections.abc import Iterable

from engine.core.words import listed
from tui.server.notices.channels import Notice
from tui.server.tables.timing import span_words


def inert(name: str) -> str:
    """Every service makes markup, a mention or a link of some sign, so only letters pass."""
    kept = (each if unicodedata.category(each)[0] in "LNM" else " " for each in name)
    return " ".join("".join(kept).split()) or "somebody"


def _game(title: str, others: Iterable[str]) -> str:
    return f"Your game of {title} with {listed(map(inert, others))}"


def your_turn(title: str, others: Iterable[str]) -> Notice:
    """The same for a reaction as for a move."""
    return Notice("Casus: a table waits for you", f"{_game(title, others)} waits for you.")


def reminder(title: str, others: Iterable[str], seconds_left: int) -> Notice:
    left = (
        f"You have {span_words(seconds_left)} left." if seconds_left else "Your time has run out."
    )
    body = f"{_game(title, others)} still waits for you. {left}"
    return Notice("Casus: a table still waits for you", body)


def confirmation(code: str) -> Notice:
    """It may reach a stranger, so no word of it is a player's."""
    body = (
        f"Your code is {code}\n"
        "Somebody has asked a Casus server to send notices to this address. "
        "If it was not you, do nothing, and none will come."
    )
    return Notice("Casus: confirm your address", body)


def with_lines(notice: Notice, *lines: str) -> Notice:
    return notice._replace(body="\n".join(filter(None, (notice.body, *lines))))
