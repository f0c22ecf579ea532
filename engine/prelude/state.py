"""What a Prelude keeps, and what it asks of the game that hosts it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from engine.core.contract import Seat
from engine.core.machine import Machine
from engine.core.piles import Named, ids, in_id_order

AT_WAR = 10
HAND_SIZE = 2
DISCARDED_AT_SET_UP = 2


class PreludeCard(Named, Protocol):
    @property
    def tension(self) -> int: ...

    @property
    def is_armament(self) -> bool: ...

    @property
    def stays_face_up(self) -> bool: ...


C = TypeVar("C", bound=PreludeCard)


class PreludeRules(NamedTuple):
    """The other readings of P22, P13, P36 and P12."""

    tension_below_zero: bool = False
    passing: bool = False
    ends_on_hands: bool = False
    discard_after_playing: bool = True


_AS_SHIPPED = PreludeRules()


class Prelude(Generic[C]):
    """The tension and every player's Prelude cards. Players are numbered in turn order."""

    __slots__ = (
        "armaments",
        "decks",
        "discards",
        "face_up",
        "hands",
        "played",
        "rules",
        "tension",
        "track",
        "turn",
    )

    def __init__(self, players: int, rules: PreludeRules = _AS_SHIPPED) -> None:
        empty: list[tuple[C, ...]] = [()] * players
        self.rules = rules
        self.tension = 0
        self.turn = 0
        self.track: tuple[int, ...] = ()  # The tension after each finished turn.
        self.decks = empty[:]
        self.hands = empty[:]
        self.discards = empty[:]  # Seen by their owner alone.
        self.played = empty[:]  # Discards that everyone has seen.
        self.armaments = empty[:]
        self.face_up = empty[:]

    def copy(self) -> Prelude[C]:
        twin: Prelude[C] = object.__new__(Prelude)
        twin.rules = self.rules
        twin.tension = self.tension
        twin.turn = self.turn
        twin.track = self.track
        twin.decks = self.decks[:]
        twin.hands = self.hands[:]
        twin.discards = self.discards[:]
        twin.played = self.played[:]
        twin.armaments = self.armaments[:]
        twin.face_up = self.face_up[:]
        return twin

    def piles(self, player: int) -> tuple[tuple[C, ...], ...]:
        kinds = self.decks, self.hands, self.discards, self.played, self.armaments, self.face_up
        return tuple(kind[player] for kind in kinds)

    def tension_after(self, change: int) -> int:
        """P22"""
        tension = self.tension + change
        return tension if self.rules.tension_below_zero else max(0, tension)

    @property
    def out_of_cards(self) -> bool:
        """P34"""
        decks_allow = self.rules.ends_on_hands or not any(self.decks)
        return decks_allow and all(len(hand) <= 1 for hand in self.hands)

    def box_the_cards(self) -> None:
        """P37. They stay counted as discards, so that every card is always somewhere."""
        for player, discards in enumerate(self.discards):
            self.discards[player] = discards + self.hands[player] + self.decks[player]
            self.hands[player] = self.decks[player] = ()


class Host(Machine, Generic[C]):
    """The state of a game that begins with a Prelude."""

    __slots__ = ("prelude",)

    seats: ClassVar[tuple[Seat, ...]]
    prelude: Prelude[C]

    def carry_out(self, player: int, card: C) -> None:
        """Start what a History card says."""
        raise NotImplementedError

    def discard_instead(self, player: int, count: int) -> None:
        """P24: this many discards were owed from a Prelude deck that had run out."""
        raise NotImplementedError

    def before_endings(self) -> None:
        """The host's moment after each turn, before the two endings are tested."""


def deal(state: Host[C], decks: Sequence[Sequence[C]]) -> None:
    """P5"""
    prelude = state.prelude
    for player, cards in enumerate(decks):
        deck = state.shuffle(cards)
        prelude.discards[player], deck = deck[:DISCARDED_AT_SET_UP], deck[DISCARDED_AT_SET_UP:]
        prelude.hands[player], prelude.decks[player] = deck[:HAND_SIZE], deck[HAND_SIZE:]


def deal_anew(state: Host[C], seats: Collection[Seat]) -> None:
    """P41, P42: a player knows his own cards, but of his deck's order only the top card."""
    prelude = state.prelude
    for player, seat in enumerate(state.seats):
        deck, hand, laid = prelude.decks[player], prelude.hands[player], prelude.armaments[player]
        if seat in seats:
            prelude.decks[player] = deck[:1] + state.shuffle(in_id_order(deck[1:]))
            continue
        unknown = state.shuffle(in_id_order(deck + hand + laid + prelude.discards[player]))
        laid = tuple([card for card in unknown if card.is_armament][: len(laid)])
        rest = state.shuffle([card for card in unknown if card not in laid])
        prelude.armaments[player] = laid
        prelude.hands[player], rest = rest[: len(hand)], rest[len(hand) :]
        prelude.decks[player], prelude.discards[player] = rest[: len(deck)], rest[len(deck) :]


@dataclass(frozen=True, slots=True)
class PreludeSecrets:
    hand: tuple[str, ...]
    top: str | None
    discards: tuple[str, ...]
    armaments: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PreludeCards:
    """What may be known of one player's Prelude cards (P41 to P43)."""

    hand_size: int
    deck_size: int
    discard_size: int
    armaments: int
    face_up: tuple[str, ...]
    played: tuple[str, ...]
    secrets: PreludeSecrets | None


def cards_in_sight(cards: PreludeCards) -> tuple[str, ...]:
    own = cards.secrets
    hidden = (*own.hand, *own.discards, *own.armaments, *filter(None, [own.top])) if own else ()
    return (*cards.played, *cards.face_up, *hidden)


def view_cards(prelude: Prelude[C], player: int, *, own: bool) -> PreludeCards:
    deck, hand, discards, played, armaments, face_up = prelude.piles(player)
    secrets = None
    if own:
        top = deck[0].id if deck else None
        secrets = PreludeSecrets(ids(hand), top, ids(in_id_order(discards)), ids(armaments))
    return PreludeCards(
        hand_size=len(hand),
        deck_size=len(deck),
        discard_size=len(discards) + len(played),
        armaments=len(armaments),
        face_up=ids(face_up),
        played=ids(played),
        secrets=secrets,
    )
