"""The parts of a state that only the advanced game changes. Each is replaced, never altered."""

from enum import StrEnum
from typing import NamedTuple

from engine.core.contract import Seat
from engine.maria.cards import Card
from engine.maria.powers import ALL_POWERS, POWER_BY_ID, Power


class Allegiance(StrEnum):
    """A11: whose side Saxony is on."""

    PRUSSIA = "prussia"
    NEUTRAL = "neutral"
    AUSTRIA = "austria"

    @property
    def ally(self) -> Power | None:
        return POWER_BY_ID.get(self)


class Politics(NamedTuple):
    """The political display (A5, A6). Political Cards are named by their ids."""

    tracks: tuple[int, ...] = ()  # The box of each marker.
    deck: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    trump: str | None = None
    victor: Power | None = None  # A5.3: it names the next trump.
    election_due: bool = False
    shown: tuple[tuple[Power, str], ...] = ()  # The bids that were last turned up.
    bluffs: tuple[tuple[Power, Card], ...] = ()  # A5.5: those that the Political Gambit keeps here.
    envoys: tuple[Power, ...] = ()  # R17: their latest bids are trump. Secret until the reveal.
    draws_less: tuple[Power, ...] = ()  # P1.3: one entry for each card.
    sent_away: tuple[Power, ...] = ()  # A8.7: its general went to its box in this turn.
    # These last for one stage.
    offered: tuple[str, ...] = ()
    bids: tuple[tuple[Power, Card | None], ...] = ()  # Face-down; None is a pass.
    calling: tuple[Power, ...] = ()  # Those still to be called, highest influence first.
    picked: tuple[Power, str, int] | None = None  # With the instruction that it has reached.
    votes: tuple[tuple[Power, Power, int], ...] = ()  # Voter, candidate's power, how many.


class Standing(NamedTuple):
    """Who is on whose side, and the victory markers that are not on fortresses (A7 to A14)."""

    saxony: Allegiance = Allegiance.PRUSSIA
    peace: int = 0  # The turn in which Silesia was annexed.
    reduced: bool = False  # A13
    italy: Power | None = None
    emperor: Power | None = None
    victories: tuple[int, ...] = (0,) * len(ALL_POWERS)  # The markers in each power's battle boxes.
    set_aside: tuple[int, ...] = (0,) * len(ALL_POWERS)
    scores: tuple[tuple[int, ...], ...] = ()  # For each winter, each power's pool.


class Kind(StrEnum):
    """What a deal can hold (A3.2, A4, A15.3)."""

    SUBSIDY = "subsidy"
    NO_COMBAT = "no_combat"
    SPARE_TRAINS = "spare_trains"
    NO_CONQUEST = "no_conquest"
    OPEN_SUPPLY = "open_supply"
    NO_HUSSARS = "no_hussars"
    VOTE = "vote"
    TRACK = "track"
    ONE_GO = "one_go"


class Term(NamedTuple):
    kind: Kind
    by: Power
    to: Power
    detail: str = ""  # A map, a candidate's power, a track and a way, or the draws that are left.


class Deal(NamedTuple):
    """In force, or on offer."""

    number: int
    by: Seat
    to: Seat
    last_turn: int  # Of its promises. A subsidy lasts for its draws (A4.3).
    terms: tuple[Term, ...]
    ends: int = 0  # An offer with no terms, to end the deal with this number.


class Approach(NamedTuple):
    """An offer that was made, and what came of it."""

    offer: Deal
    turn: int
    stage: str
    closed_by: str = ""  # The verb.
    remark: str = ""  # The latest.


class Dealings(NamedTuple):
    deals: tuple[Deal, ...] = ()  # Oldest first.
    offers: tuple[Deal, ...] = ()
    numbered: int = 0
    proposed: tuple[Seat, ...] = ()  # One entry for each proposal of this turn.
    # These last for one stage.
    refused: tuple[tuple[Seat, Seat, str | None], ...] = ()  # Who, by whom, and in which phase.
    drawn: tuple[Power, ...] = ()
    # No position keeps these. A save has them again from its journal.
    approaches: tuple[Approach, ...] = ()
    just_refused: int = 0  # The offer that may now be explained or countered.
    # These are set only in a bot's copy.
    people: tuple[Seat, ...] = ()  # Play does not wait for their answers.
    sounded: bool = False  # The offer is imagined, and the bot's secrets are made up.
