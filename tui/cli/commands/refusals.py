"""Why `casus step` refuses an option, where the rule in force is not the cause."""

from collections.abc import Collection
from difflib import get_close_matches

from engine.core.contract import Option, Seat
from engine.core.errors import IllegalOptionError, Refusal
from engine.table import Table

_OPEN_ENDED = ("choose", "propose", "counter", "explain")  # The rules check what follows these.
_JUST_TAKEN = "it has just been taken. Where there is only one answer, the game takes it itself"


def explained(table: Table, mover: Seat, own: Collection[Seat], error: IllegalOptionError) -> str:
    """`own` are the seats whose secrets may be told."""
    option, legal = error.option, table.option_ids(mover)
    if option in table.just_taken(own):
        cause = _JUST_TAKEN
    elif (word := _unknown_word(table, option)) is not None:
        cause = f"this game has no id {word!r}"
        if near := get_close_matches(option.lower(), legal, 1, cutoff=0.85):
            cause += f"; the nearest is {near[0]!r}"
    else:
        return str(error)
    return str(IllegalOptionError(option, Refusal("", cause), legal))


def _unknown_word(table: Table, option: Option) -> str | None:
    if not (known := table.game.id_words()) or option.startswith(_OPEN_ENDED):
        return None
    others = (word for word in option.split() if word not in known and not word.isdecimal())
    return next((word for word in others if not _is_card(table, word)), None)


def _is_card(table: Table, word: str) -> bool:
    try:
        table.game.card(word)
    except KeyError:
        return False
    return True
