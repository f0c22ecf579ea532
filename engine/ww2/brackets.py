"""The parts of Prelude cards that are printed in square brackets.

They are left out of play and of the cards' text (P4), until Total War works them into the card.
"""

from dataclasses import dataclass
from typing import TypeAlias

from engine.ww2.countries import Country
from engine.ww2.selectors import ANYWHERE, Where


@dataclass(frozen=True, slots=True)
class OrDeploy:
    """Instead of the card's effect, deploy an air force."""

    where: Where = ANYWHERE
    with_army_only: bool = False


@dataclass(frozen=True, slots=True)
class AlsoFor:
    """What the card says of one country's pieces, it also says of this country's."""

    country: Country


Bracket: TypeAlias = OrDeploy | AlsoFor
