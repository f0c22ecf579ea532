"""What the advanced game adds to a view. All of it is public, but for one's own face-down card."""

from collections.abc import Collection
from dataclasses import dataclass, fields

from engine.core.bits import members
from engine.core.contract import Option, Seat
from engine.core.piles import ids
from engine.core.words import capital
from engine.maria import view as common
from engine.maria.advanced import pools
from engine.maria.advanced.election import MAJORITY, VOTING_ORDER, votes_for, votes_of
from engine.maria.advanced.peace import can_offer_peace
from engine.maria.advanced.reduction import why_not_reduce
from engine.maria.advanced.sides import NEUTRAL_TURNS
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.board import OFF_MAP
from engine.maria.cards import FACES
from engine.maria.deals import offers, terms
from engine.maria.deals.upkeep import last_turn
from engine.maria.events import TrainTaken
from engine.maria.politics import tracks
from engine.maria.politics.bidding import BIDDING_ORDER, is_bluff
from engine.maria.politics.cards import AUCTIONED
from engine.maria.politics.picking import influence
from engine.maria.powers import MAJOR_POWERS, PRUSSIA, Power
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
    trump: str | None  # It is last turn's until the new one is named.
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


@dataclass(frozen=True, slots=True)
class PoolView:
    size: int
    left: int  # Zero or less wins when the pools are checked.
    fortresses: tuple[str, ...]
    battles: int
    boxes: tuple[str, ...]  # Of `silesia`, `electors`, `italy` and `emperor`.
    set_aside: int
    winter_scores: tuple[int, ...]
    about_to_win: bool  # At most one marker is left.


@dataclass(frozen=True, slots=True)
class CollegeView:
    electors: dict[str, str]  # Each of the nine cities, and its controller.
    rhine: tuple[str, ...]  # Those that count for the `electors` box.
    votes: dict[str, int]  # For each power, in the order of voting.
    needed: int
    candidates: dict[str, str]  # A name for Austria's and for France's.
    promised: dict[str, str]  # A voter, and the power whose candidate it is bound to.
    due: bool  # The election ends this turn.
    cast: dict[str, str]  # During the election: a voter, and the power that it chose.
    count: dict[str, int]
    emperor: str | None


@dataclass(frozen=True, slots=True)
class RelationsView:
    neutral: bool
    enemies: tuple[str, ...]
    partners: tuple[str, ...]  # Those it co-operates with.
    patron: str
    stage: str


@dataclass(frozen=True, slots=True)
class TermView:
    id: str  # As it is written in `propose`.
    kind: str
    by: str
    to: str
    detail: str
    text: str


@dataclass(frozen=True, slots=True)
class DealView:
    number: int
    by: Seat
    to: Seat
    last_turn: int  # The last in which any of it binds.
    promises_until: int
    terms: tuple[TermView, ...]
    ends: int | None  # For an offer to end a deal: that deal's number.
    actions: dict[Seat, tuple[Option, ...]]  # For each party. `why_not` says if now is the time.


@dataclass(frozen=True, slots=True)
class AdvancedView(common.View):
    """The `city` of a general in an off-map box is the id of that box."""

    deciding: tuple[Seat, ...]
    tracks: dict[str, TrackView]
    politics: PoliticsView
    pools: dict[str, PoolView]
    victory_boxes: dict[str, str | None]
    leader: str  # The power that wins on winter scores if no pool changes.
    college: CollegeView
    relations: dict[str, RelationsView]
    saxony: str  # `prussia`, `neutral` or `austria`.
    peace_turn: int | None  # When Silesia was annexed.
    neutral_until: int | None  # The turn in whose Prussian stage Prussia's neutrality ends.
    can_offer_peace: bool
    reduced: bool
    can_reduce: bool
    kept_boxes: tuple[str, ...]  # The off-map boxes whose general may not leave.
    out_of_play: tuple[str, ...]  # Pieces that are off the map without being eliminated.
    known_cards: dict[str, tuple[str, ...]]  # Those that everyone saw go back to each hand.
    resting: tuple[str, ...]
    refused_stacks: tuple[tuple[str, str], ...]
    trains_taken: dict[str, str]  # By the move under way, with where.
    deals: tuple[DealView, ...]
    offers: tuple[DealView, ...]
    proposed: tuple[Seat, ...]
    refused_offers: tuple[tuple[Seat, Seat], ...]  # In this phase: who, and by whom.
    drawn: tuple[str, ...]  # The powers that have drawn in this stage.


def _id(power: Power | None) -> str | None:
    return None if power is None else power.id


def _ids(powers: Collection[Power]) -> tuple[str, ...]:
    return tuple([power.id for power in powers])


def view(state: State, seats: Collection[Seat]) -> AdvancedView:
    base, standing, dealings = common.view(state, seats), state.standing, state.dealings
    entries = {field.name: getattr(base, field.name) for field in fields(base)}
    entries["markers_by_turn"] = {
        power.id: tuple(tally.markers[power] for tally in state.tallies) for power in MAJOR_POWERS
    }
    news = state.march.news if state.march else ()
    waiting = [
        piece for piece in state.edition.pieces if piece.start == OFF_MAP and not standing.peace
    ]
    return AdvancedView(
        **entries,
        deciding=tuple(sorted(state.asked)),
        tracks={name: _track(state, track) for name, track in tracks.TRACKS.items()},
        politics=_politics(state, seats),
        pools={power.id: _pool(state, power) for power in MAJOR_POWERS},
        victory_boxes={box: _id(power) for box, power in pools.victory_boxes(state).items()},
        leader=pools.leader(state).id,
        college=_college(state),
        relations={power.id: _relations(state, power) for power in state.powers},
        saxony=standing.saxony.value,
        peace_turn=standing.peace or None,
        neutral_until=standing.peace + NEUTRAL_TURNS if PRUSSIA in state.sides.neutral else None,
        can_offer_peace=can_offer_peace(state),
        reduced=standing.reduced,
        can_reduce=why_not_reduce(state) is None,
        kept_boxes=state.board.ids_of(state.kept),
        out_of_play=ids(waiting),
        known_cards={power.id: ids(state.known[power]) for power in MAJOR_POWERS},
        resting=_ids(state.resting),
        refused_stacks=tuple((guest.id, host.id) for guest, host in state.refused),
        trains_taken={each.train.id: each.town.id for each in news if isinstance(each, TrainTaken)},
        deals=tuple(_deal(state, deal, in_force=True) for deal in dealings.deals),
        offers=tuple(_deal(state, offer, in_force=False) for offer in dealings.offers),
        proposed=dealings.proposed,
        refused_offers=tuple((by, to) for by, to, when in dealings.refused if when == state.phase),
        drawn=_ids(dealings.drawn),
    )


def _track(state: State, track: tracks.Track) -> TrackView:
    boxes = tuple(
        BoxView(
            box.effects(),
            box.saxony.value if box.saxony else None,
            _id(box.corps),
            {power.id: change for power, change in box.income},
            _id(box.dominates),
        )
        for box in track.boxes
    )
    return TrackView(track.name, track.at(state), track.start, tracks.leftmost(state, track), boxes)


def card_view(card_id: str) -> PoliticalCardView:
    card = AUCTIONED[card_id]
    instructions = tuple(capital(each.text) for each in card.instructions)
    return PoliticalCardView(card.id, card.name, card.year, _ids(card.pickers), instructions)


def _politics(state: State, seats: Collection[Seat]) -> PoliticsView:
    politics = state.politics
    picker, card, instruction = politics.picked or (None, None, 0)
    return PoliticsView(
        offered=tuple(map(card_view, politics.offered)),
        trump=politics.trump,
        names_trump=_id(politics.victor),
        bidders={power.id: _bidder(state, power, seats) for power in BIDDING_ORDER},
        calling=_ids(politics.calling),
        picked=card_view(card) if card else None,
        picker=_id(picker),
        instruction=instruction,
        deck_size=len(politics.deck),
        gone=politics.gone,
        draws_less=_ids(politics.draws_less),
        sent_away=_ids(politics.sent_away),
    )


def _bidder(state: State, power: Power, seats: Collection[Seat]) -> BidderView:
    bids, shown = dict(state.politics.bids), dict(state.politics.shown).get(power)
    own = bids.get(power) if state.seat_of(power) in seats else None
    seen = own or (FACES[shown] if shown else None)
    return BidderView(
        laid=bids[power] is not None if power in bids else None,
        card=own.id if own else None,
        shown=shown,
        bluff=is_bluff(state, power, seen) if seen else None,
        saved=ids(state.saved[power]),
        influence=influence(state, power),
    )


def _pool(state: State, power: Power) -> PoolView:
    standing, left = state.standing, pools.pool(state, power)
    return PoolView(
        size=pools.POOLS[power],
        left=left,
        fortresses=state.board.ids_of(pools.marked_by(state, power)),
        battles=standing.victories[power],
        boxes=tuple(box for box, whose in pools.victory_boxes(state).items() if whose is power),
        set_aside=standing.set_aside[power],
        winter_scores=tuple(winter[power] for winter in standing.scores),
        about_to_win=left <= 1,
    )


def _college(state: State) -> CollegeView:
    board = state.board
    return CollegeView(
        electors={
            board.ids[city]: power.id
            for power in VOTING_ORDER
            for city in members(state.control[power] & board.electors)
        },
        rhine=pools.RHINE_ELECTORS,
        votes={power.id: votes_of(state, power) for power in VOTING_ORDER},
        needed=MAJORITY,
        candidates={power.id: name for power, name in terms.CANDIDATES.items()},
        promised={
            power.id: term.detail
            for power in VOTING_ORDER
            for _, term in terms.promised(state, Kind.VOTE, power)
        },
        due=state.politics.election_due,
        cast={voter.id: chosen.id for voter, chosen, _ in state.politics.votes},
        count={power.id: votes_for(state, power) for power in terms.CANDIDATES},
        emperor=_id(state.standing.emperor),
    )


def _relations(state: State, power: Power) -> RelationsView:
    sides = state.sides
    return RelationsView(
        power in sides.neutral,
        _ids(sides.enemies[power]),
        _ids([each for each in sides.partners[power] if each is not power]),
        sides.patron[power].id,
        sides.stage[power],
    )


def term_view(term: Term) -> TermView:
    text = capital(terms.told(term))
    return TermView(terms.written(term), term.kind.value, term.by.id, term.to.id, term.detail, text)


def _deal(state: State, deal: Deal, *, in_force: bool) -> DealView:
    verbs: dict[Seat, tuple[str, ...]] = dict.fromkeys((deal.by, deal.to), (offers.END,))
    if not in_force:
        verbs = {deal.by: (offers.WITHDRAW,), deal.to: (offers.ACCEPT, offers.REFUSE)}
    return DealView(
        deal.number,
        deal.by,
        deal.to,
        last_turn(state, deal),
        deal.last_turn,
        tuple(map(term_view, deal.terms)),
        deal.ends or None,
        {seat: tuple(f"{verb} {deal.number}" for verb in each) for seat, each in verbs.items()},
    )
