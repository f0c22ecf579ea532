"""All that a box holds, once it is read. An edition is built from this."""

from typing import NamedTuple

from engine.ww2.atlas import Atlas
from engine.ww2.rulings import Rulings
from engine.ww2.state import Pile


class Contents(NamedTuple):
    """Each tuple of piles has one for each country, in turn order, with each card once."""

    atlas: Atlas
    rulings: Rulings
    cards: tuple[Pile, ...]  # Of the base game and the Prelude.
    added: tuple[Pile, ...]  # By Total War.
