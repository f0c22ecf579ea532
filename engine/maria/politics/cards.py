"""A Political Card, or a Crisis card. `boxes/cards.toml` has those that are shipped."""

from dataclasses import dataclass

from engine.core.contract import CardInfo
from engine.core.words import capital, listed
from engine.maria.politics.instructions import Instruction
from engine.maria.powers import Power

ELECTION = "imperial_election"
CRISIS_YEAR = 1740


@dataclass(frozen=True, slots=True)
class PoliticalCard:
    id: str
    name: str
    year: int  # CRISIS_YEAR for a Crisis card.
    pickers: tuple[Power, ...]
    instructions: tuple[Instruction, ...]

    @property
    def is_crisis(self) -> bool:
        return self.year == CRISIS_YEAR

    @property
    def effect(self) -> str:
        if self.id == ELECTION:
            return "It is set aside and replaced. The Emperor is elected at the end of this turn."
        return " ".join(f"{capital(each.text)}." for each in self.instructions)

    def info(self) -> CardInfo:
        pickers = listed((power.noun for power in self.pickers), "or")
        text = f"{self.year}. {self.effect}" + (f" Open to {pickers}." if pickers else "")
        kind = "crisis" if self.is_crisis else "political"
        return CardInfo(self.id, self.name, "all", "political", kind, None, 1, text)
