"""What a notice says. It has no code, card, chat or moment of the game: others may read it."""

import unicodedata
from collections.abc import Callable

from engine.core.words import listed
from engine.scenarios import SCENARIOS
from saves.server.tables import TableInfo
from tui.server.notices.channels import Notice
from tui.server.tables import places, wants
from tui.server.tables.timing import span_words

OVER = "over"

_WAITS = "Casus: a table waits for you"
_ASKS = Notice(_WAITS, "Your {} waits for your answer.")
NEWS = {
    wants.PLACE: Notice(_WAITS, "A place is kept for you in a {}."),
    wants.OFFER: _ASKS,
    wants.ANSWER: _ASKS,
    wants.SEAT: Notice(
        "Casus: your time ran out", "A bot has stepped in for you in your {}. You can come back."
    ),
    OVER: Notice("Casus: a game is over", "Your {} is over."),
}


def inert(name: str) -> str:
    """Every service makes markup, a mention or a link of some sign, so only letters pass."""
    kept = (each if unicodedata.category(each)[0] in "LNM" else " " for each in name)
    return " ".join("".join(kept).split()) or "somebody"


def game(info: TableInfo, player: str, name_of: Callable[[str], str]) -> str:
    title = SCENARIOS[SCENARIOS[info.scenario].family].title
    others = listed(inert(name_of(each)) for each in places.others(info, player))
    return f"game of {title} with {others}" if others else f"game of {title}"


def your_turn(game: str) -> Notice:
    """The same for a reaction as for a move."""
    return Notice(_WAITS, f"Your {game} waits for you.")


def news(topic: str, game: str) -> Notice:
    return NEWS[topic]._replace(body=NEWS[topic].body.format(game))


def reminder(game: str, seconds_left: int) -> Notice:
    left = (
        f"You have {span_words(seconds_left)} left." if seconds_left else "Your time has run out."
    )
    body = f"Your {game} still waits for you. {left}"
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
