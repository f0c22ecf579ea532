"""The state of a game of WW2: plain data, copied by hand."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias

from engine.core.contract import Seat
from engine.core.machine import Decision
from engine.prelude.state import Host, Prelude
from engine.ww2.board import NOWHERE, Board
from engine.ww2.card import Card
from engine.ww2.countries import COUNTRIES, GERMANY, SEATS, Country
from engine.ww2.parts import Use
from engine.ww2.piles import discard_from_deck
from engine.ww2.spaces import Spaces
from engine.ww2.windows import Trigger, Window

if TYPE_CHECKING:
    from engine.ww2.edition import Edition

Pile: TypeAlias = tuple[Card, ...]


class Phase(StrEnum):
    PRELUDE = "prelude"
    OPENING = "opening"  # The Prelude is over, and the opening hands are cut down.
    WAR = "war"


class TurnStep(StrEnum):
    """B47, T5"""

    PLAY = "play"
    AIR = "air"
    SUPPLY = "supply"
    VICTORY = "victory"
    DISCARD = "discard"
    DRAW = "draw"


class Known(NamedTuple):
    """What is remembered of one country's hidden cards."""

    top: int = 0  # How many cards on top of its deck it has seen,
    bottom: int = 0  # and how many at the bottom.
    shown_top: int = 0  # How many on top everyone has seen.
    shown_hand: Pile = ()  # The cards that everyone knows to be in its hand.
    once_played: Pile = ()  # Seen by all to be discarded, before cards were taken back unseen,
    taken_unseen: int = 0  # and how many were.


class Passing(NamedTuple):
    """What cards have said for this turn alone."""

    declared: tuple[Spaces, ...] = NOWHERE  # Where each country is in supply (B25),
    shielded_air: tuple[Spaces, ...] = NOWHERE  # and where its air force is safe (B43).
    ignored: Pile = ()  # B93
    flown: tuple[Country, ...] = ()  # T34: those whose air force has had its Air action.


NOTHING_PASSING = Passing()


class State(Host[Card]):
    """Lists hold one entry for each country. Everything inside them is immutable."""

    __slots__ = (
        "asked_first",
        "battled",
        "board",
        "board_at_turn_start",
        "bolsters",
        "carried_out",
        "decks",
        "discards",
        "edition",
        "entered",
        "hands",
        "known",
        "listeners",
        "passing",
        "phase",
        "played",
        "responses",
        "round",
        "score",
        "scores_by_round",
        "shielded",
        "statuses",
        "step",
        "turn",
        "used_this_turn",
        "varies_by_turn",
    )

    seats = SEATS

    def __init__(self, seed: int, edition: Edition) -> None:
        super().__init__(seed)
        self.edition = edition
        empty: list[Pile] = [()] * len(COUNTRIES)
        self.prelude = Prelude(len(COUNTRIES), edition.rulings.prelude)
        self.phase = Phase.PRELUDE
        self.round = 0
        self.turn: Country = GERMANY
        self.step = TurnStep.PLAY
        self.score = [0, 0]  # By team.
        self.scores_by_round: tuple[tuple[int, int], ...] = ()
        self.board: Board = edition.start
        self.hands = empty[:]
        self.decks = empty[:]
        self.discards = empty[:]  # B97: seen by their owner alone.
        self.played = empty[:]  # The rest of the discard pile, which everyone has seen.
        self.statuses = empty[:]
        self.responses = empty[:]
        self.bolsters = empty[:]  # W17: those that lie face down.
        self.known = [Known()] * len(COUNTRIES)
        self.battled: frozenset[tuple[Country, Country]] = frozenset()  # Attacker and victim.
        self.entered: list[Spaces] = list(self.board.held)  # Where each team has ever had a piece.
        self.asked_first: Pile = ()  # B91: the Statuses that their owners may hold back.
        self.carried_out: frozenset[str] = frozenset()
        # Derived from the cards on the table by `tableau.refresh`; replaced, never changed.
        # A window that only Bolsters answer is listed too, with no cards.
        self.listeners: dict[Window, Pile] = {}
        self.varies_by_turn = False
        # These last for one turn.
        self.board_at_turn_start: Board = self.board
        self.used_this_turn: Pile = ()
        self.shielded: list[Spaces] = list(NOWHERE)
        self.passing = NOTHING_PASSING

    def copy(self) -> Self:
        twin = super().copy()
        twin.edition = self.edition
        twin.prelude = self.prelude.copy()
        twin.phase = self.phase
        twin.round = self.round
        twin.turn = self.turn
        twin.step = self.step
        twin.score = self.score[:]
        twin.scores_by_round = self.scores_by_round
        twin.board = self.board
        twin.hands = self.hands[:]
        twin.decks = self.decks[:]
        twin.discards = self.discards[:]
        twin.played = self.played[:]
        twin.statuses = self.statuses[:]
        twin.responses = self.responses[:]
        twin.bolsters = self.bolsters[:]
        twin.known = self.known[:]
        twin.battled = self.battled
        twin.entered = self.entered[:]
        twin.asked_first = self.asked_first
        twin.carried_out = self.carried_out
        twin.listeners = self.listeners
        twin.varies_by_turn = self.varies_by_turn
        twin.board_at_turn_start = self.board_at_turn_start
        twin.used_this_turn = self.used_this_turn
        twin.shielded = self.shielded[:]
        twin.passing = self.passing
        return twin

    def note_carried_out(self, card: Card) -> None:
        if card.id not in self.carried_out:
            self.carried_out |= {card.id}

    def carry_out(self, player: int, card: Card) -> None:
        assert card.effect is not None
        self.note_carried_out(card)
        card.effect.start(self, Use(card, card.owner, Trigger(Window.CARD_PLAYED, card.owner)))

    def discard_instead(self, player: int, count: int) -> None:
        discard_from_deck(self, COUNTRIES[player], count)


@dataclass(frozen=True, slots=True)
class CountryDecision(Decision[State]):
    country: Country

    @property
    def seat(self) -> Seat:
        return self.country.seat
