"""What is wrong with a table's file, in words that its players may hear: no path and no card."""

import re
from pathlib import Path
from typing import NamedTuple

from engine.core.errors import BadInputError
from saves.files import read_text
from saves.server.tables import loads_info

_PLAYER = re.compile(r"""^\W*(?:player|owner)\W+(\w+)""", re.IGNORECASE | re.MULTILINE)


class Damage(NamedTuple):
    what: str
    players: frozenset[str] = frozenset()  # The ids that can still be made out.


def damage_of(path: Path) -> Damage:
    """Of a file that has failed to open."""
    try:
        text = read_text(path)
    except BadInputError as error:
        return Damage(str(error))
    if not text.strip():
        return Damage("the file is empty")
    try:
        loads_info(path.stem, text)
    except BadInputError as error:  # It is about the lobby's part alone, which holds no card.
        return Damage(str(error), frozenset(each.lower() for each in _PLAYER.findall(text)))
    return Damage("the game or chat in the file is cut short or has been changed")
