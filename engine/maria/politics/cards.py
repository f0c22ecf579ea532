"""The 25 Political Cards and the 4 Crisis cards. Nearly all are our own design."""

from dataclasses import dataclass

from engine.core.contract import CardInfo
from engine.core.words import capital, listed
from engine.maria.politics.instructions import (
    EITHER_WAY,
    DrawsLess,
    GainsTroops,
    GeneralLeaves,
    Instruction,
    MovesTension,
    PickerDraws,
    PickerGainsTroops,
    Shift,
    TakesElector,
)
from engine.maria.politics.tracks import ITALY_TRACK, RUSSIA_TRACK, SAXONY_TRACK
from engine.maria.powers import AUSTRIA, BAVARIA, FRANCE, PRAGMATIC, PRUSSIA, Power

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
    def effect(self) -> str:
        if self.id == ELECTION:
            return "It is set aside and replaced. The Emperor is elected at the end of this turn."
        return " ".join(f"{capital(each.text)}." for each in self.instructions)

    def info(self) -> CardInfo:
        pickers = listed((power.noun for power in self.pickers), "or")
        text = f"{self.year}. {self.effect}" + (f" Open to {pickers}." if pickers else "")
        kind = "crisis" if self.year == CRISIS_YEAR else "political"
        return CardInfo(self.id, self.name, "all", "political", kind, None, 1, text)


_PICKERS = {"FR": FRANCE, "PR": PRUSSIA, "PA": PRAGMATIC, "AT": AUSTRIA}
_SAXONY, _RUSSIA, _ITALY = SAXONY_TRACK, RUSSIA_TRACK, ITALY_TRACK


def _card(year: int, card_id: str, name: str, pickers: str, *does: Instruction) -> PoliticalCard:
    return PoliticalCard(
        card_id, name, year, tuple(map(_PICKERS.__getitem__, pickers.split())), does
    )


_DECK = (
    _card(
        1741,
        "nymphenburg",
        "Treaty of Nymphenburg",
        "FR PR AT",
        Shift(_ITALY, "left", 1),
        Shift(_SAXONY, "left", 1),
    ),
    _card(1741, "sweden_attacks", "Sweden Attacks Russia", "FR PR AT", Shift(_RUSSIA, "left", 1)),
    _card(
        1741,
        "elizabeth",
        "Elizabeth Seizes the Throne",
        "FR PR PA AT",
        Shift(_RUSSIA, EITHER_WAY, 1),
    ),
    _card(
        1741, "diet_of_pressburg", "The Diet of Pressburg", "FR PR PA AT", GainsTroops(AUSTRIA, 2)
    ),
    _card(1741, "jenkins_ear", "The War of Jenkins' Ear", "FR PA AT", DrawsLess(FRANCE)),
    _card(
        1741, "sardinia_arms", "Sardinia Arms against Spain", "FR PA AT", Shift(_ITALY, "right", 1)
    ),
    _card(1742, ELECTION, "Imperial Election", ""),
    _card(
        1742, "convention_of_turin", "Convention of Turin", "FR PA AT", Shift(_ITALY, "right", 2)
    ),
    _card(
        1742,
        "bourbon_envoys",
        "Bourbon Envoys at Work",
        "FR PR AT",
        Shift(_ITALY, "left", 1),
        Shift(_RUSSIA, EITHER_WAY, 1),
    ),
    _card(
        1742,
        "saxons_starve",
        "The Saxons Starve in Moravia",
        "FR PR AT",
        Shift(_SAXONY, "right", 1),
    ),
    _card(1742, "carteret", "Carteret Takes Office", "FR PA AT", GainsTroops(PRAGMATIC, 2)),
    _card(
        1742,
        "palatine_weddings",
        "The Palatine Weddings",
        "FR PR PA",
        TakesElector(FRANCE, "mannheim"),
    ),
    _card(1742, "silesian_recruits", "Silesian Recruits", "PR PA AT", GainsTroops(PRUSSIA, 2)),
    _card(
        1743, "french_militia", "France Calls Up the Militia", "FR PR PA", GainsTroops(FRANCE, 2)
    ),
    _card(1743, "camposanto", "Battle of Camposanto", "FR PR PA AT", Shift(_ITALY, EITHER_WAY, 1)),
    _card(1743, "botta_affair", "The Botta Affair", "FR PR AT", Shift(_RUSSIA, "left", 2)),
    _card(
        1743,
        "treaty_of_worms",
        "Treaty of Worms",
        "FR PR PA AT",
        Shift(_ITALY, "right", 1),
        Shift(_SAXONY, "right", 1),
    ),
    _card(
        1743, "family_compact", "The Second Family Compact", "FR PA AT", Shift(_ITALY, "left", 2)
    ),
    _card(
        1743,
        "treaty_of_vienna",
        "The Austro-Saxon Treaty of Vienna",
        "PR PA AT",
        Shift(_SAXONY, "right", 1),
        Shift(_RUSSIA, "right", 1),
    ),
    _card(
        1744,
        "jacobite_scare",
        "The Jacobite Invasion Scare",
        "FR PR PA",
        GeneralLeaves(PRAGMATIC, "England"),
    ),
    _card(
        1744,
        "union_of_frankfurt",
        "Union of Frankfurt",
        "FR PR AT",
        GainsTroops(PRUSSIA, 1),
        GainsTroops(BAVARIA, 1),
    ),
    _card(1744, "madonna_dell_olmo", "Madonna dell'Olmo", "FR PA AT", Shift(_ITALY, "left", 2)),
    _card(
        1744,
        "bestuzhev",
        "Bestuzhev Prevails",
        "PR PA AT",
        Shift(_RUSSIA, "right", 2),
        Shift(_SAXONY, "right", 1),
    ),
    _card(1744, "lobkowitz", "Lobkowitz Marches on Naples", "FR PR AT", Shift(_ITALY, "right", 2)),
    _card(
        1744,
        "british_gold",
        "British Gold, Dutch Regiments",
        "FR PR PA",
        GainsTroops(PRAGMATIC, 1),
        GainsTroops(AUSTRIA, 1),
    ),
)
POLITICAL_CARDS = {card.id: card for card in _DECK}


def _crisis(card_id: str, name: str, *does: Instruction) -> PoliticalCard:
    return _card(CRISIS_YEAR, card_id, name, "FR PR PA AT", *does)


_CRISES = (  # R4
    _crisis("tsarina_dies", "The Tsarina Dies", Shift(_RUSSIA, EITHER_WAY, 1)),
    _crisis("farnese_inheritance", "The Farnese Inheritance", Shift(_ITALY, EITHER_WAY, 2)),
    _crisis("bankers", "The Bankers Choose a Side", PickerGainsTroops(2)),
    _crisis("congress", "A Congress Is Proposed", MovesTension(2), PickerDraws(1)),
)
CRISIS_CARDS = {card.id: card for card in _CRISES}
AUCTIONED = POLITICAL_CARDS | CRISIS_CARDS  # Every card that can be on offer.
