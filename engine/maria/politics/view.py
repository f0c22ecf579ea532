"""The political display in a view. All of it is public, but for one's own face-down card."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from engine.core.contract import Seat
from engine.core.piles import ids
from engine.core.words import capital
from engine.maria.cards import FACES
from engine.maria.politics import tracks
from engine.maria.politics.bidding import BIDDING_ORDER, is_bluff
from engine.maria.politics.cards import PoliticalCard
from engine.maria.politics.picking import influence
from engine.maria.powers import Power, id_of
from engine.maria.stages import Stage
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class BoxView:
    """One box of a track."""

    effects: tuple[str, ...]  # In words; the other fields say the same.
    saxony: str | None  # `prussia`, `neutral` or `austria`.
    corps: str | None
    income: dict[str, int]
    dominates: str | None


@dataclass(frozen=True, slots=True)
class TrackView:
    name: str
    at: int  # Boxes are numbered from 1, on the left.
    start: int
    leftmost: int  # The marker can no longer go left of this box.
    boxes: tuple[BoxView, ...]


@dataclass(frozen=True, slots=True)
class PoliticalCardView:
    id: str
    name: str
    year: int
    pickers: tuple[str, ...]
    instructions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class BidderView:
    laid: bool | None  # While bids are being made: whether it laid a card, or None if yet to say.
    card: str | None  # The face-down card, if it is yours.
    shown: str | None  # Its card in the latest reveal.
    bluff: bool | None  # Of `card` or `shown`.
    saved: tuple[str, ...]  # Face-up on the display; after the reveal, the bid too.
    influence: int  # Of `saved`.


@dataclass(frozen=True, slots=True)
class PoliticsView:
    offered: tuple[PoliticalCardView, ...]
    trump: str | None  # That of the latest bids; none while it is being named.
    names_trump: str | None  # The power that won the latest battle.
    bidders: dict[str, BidderView]  # In the order of bidding.
    calling: tuple[str, ...]  # Those still to pick or save, in their order.
    picked: PoliticalCardView | None  # The card being carried out,
    picker: str | None  # by whom,
    instruction: int  # and how many of its instructions are behind.
    deck_size: int
    gone: tuple[str, ...]
    draws_less: tuple[str, ...]
    sent_away: tuple[str, ...]
    bluffs: dict[str, str]  # By power: those that the Political Gambit keeps on the display.


def track_view(state: State, track: tracks.Track) -> TrackView:
    leftmost = tracks.leftmost(state, track)
    return TrackView(track.name, track.at(state), track.start, leftmost, _box_views(track.boxes))


@lru_cache(maxsize=32)
def _box_views(boxes: tuple[tracks.Box, ...]) -> tuple[BoxView, ...]:
    return tuple(
        BoxView(
            box.effects(),
            box.saxony.value if box.saxony else None,
            id_of(box.corps),
            {power.id: change for power, change in box.income},
            id_of(box.dominates),
        )
        for box in boxes
    )


def card_view(card: PoliticalCard) -> PoliticalCardView:
    instructions = tuple(capital(each.text) for each in card.instructions)
    return PoliticalCardView(card.id, card.name, card.year, ids(card.pickers), instructions)


def politics_view(state: State, seats: Collection[Seat]) -> PoliticsView:
    politics, cards = state.politics, state.edition.auctioned
    picker, card, instruction = politics.picked or (None, None, 0)
    return PoliticsView(
        offered=tuple(card_view(cards[each]) for each in politics.offered),
        trump=politics.trump,
        names_trump=id_of(politics.victor),
        bidders={power.id: _bidder(state, power, seats) for power in BIDDING_ORDER},
        calling=ids(politics.calling),
        picked=card_view(cards[card]) if card else None,
        picker=id_of(picker),
        instruction=instruction,
        deck_size=len(politics.deck),
        gone=politics.gone,
        draws_less=ids(politics.draws_less),
        sent_away=ids(politics.sent_away),
        bluffs={power.id: card.id for power, card in politics.bluffs},
    )


def _bidder(state: State, power: Power, seats: Collection[Seat]) -> BidderView:
    bids, shown = dict(state.politics.bids), dict(state.politics.shown).get(power)
    own = bids.get(power) if state.seat_of(power) in seats else None
    seen = own or (FACES[shown] if shown else None)
    crisis_is_over = state.stage is Stage.PRELUDE and state.politics.trump is None  # R4
    return BidderView(
        laid=bids[power] is not None if power in bids else None,
        card=own.id if own else None,
        shown=shown,
        bluff=(not crisis_is_over and is_bluff(state, power, seen)) if seen else None,
        saved=ids(state.saved[power]),
        influence=influence(state, power),
    )
