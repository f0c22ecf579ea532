"""What the advanced game adds to a view, with the parts from `politics` and `deals`."""

from collections.abc import Collection
from dataclasses import dataclass, fields

from engine.core.bits import members
from engine.core.contract import Seat
from engine.core.piles import ids
from engine.maria import view as common
from engine.maria.advanced import pools
from engine.maria.advanced.election import VOTING_ORDER, votes_for, votes_of
from engine.maria.advanced.peace import can_offer_peace
from engine.maria.advanced.reduction import why_not_reduce
from engine.maria.advanced.sides import NEUTRAL_TURNS
from engine.maria.advanced_state import Kind
from engine.maria.board import OFF_MAP
from engine.maria.deals import terms
from engine.maria.deals.view import DealView, deal_view
from engine.maria.events import TrainTaken
from engine.maria.politics.view import PoliticsView, TrackView, politics_view, track_view
from engine.maria.powers import MAJOR_POWERS, PRUSSIA, Power, id_of
from engine.maria.state import State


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
    electors: dict[str, str]  # Each of them, and its controller.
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


@dataclass(frozen=True)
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
        tracks={name: track_view(state, track) for name, track in state.edition.tracks.items()},
        politics=politics_view(state, seats),
        pools={power.id: _pool(state, power) for power in MAJOR_POWERS},
        victory_boxes={box: id_of(power) for box, power in pools.victory_boxes(state).items()},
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
        resting=ids(state.resting),
        refused_stacks=tuple((guest.id, host.id) for guest, host in state.refused),
        trains_taken={each.train.id: each.town.id for each in news if isinstance(each, TrainTaken)},
        deals=tuple(deal_view(state, deal, in_force=True) for deal in dealings.deals),
        offers=tuple(deal_view(state, offer, in_force=False) for offer in dealings.offers),
        proposed=dealings.proposed,
        refused_offers=tuple((by, to) for by, to, when in dealings.refused if when == state.phase),
        drawn=ids(dealings.drawn),
        under=state.edition,
    )


def _pool(state: State, power: Power) -> PoolView:
    standing, left = state.standing, pools.pool(state, power)
    return PoolView(
        size=state.edition.pools[power],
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
        rhine=board.ids_of(pools.box_electors(state.edition)),
        votes={power.id: votes_of(state, power) for power in VOTING_ORDER},
        needed=pools.majority(board.electors),
        candidates={power.id: name for power, name in terms.CANDIDATES.items()},
        promised={
            power.id: term.detail
            for power in VOTING_ORDER
            for _, term in terms.promised(state, Kind.VOTE, power)
        },
        due=state.politics.election_due,
        cast={voter.id: chosen.id for voter, chosen, _ in state.politics.votes},
        count={power.id: votes_for(state, power) for power in terms.CANDIDATES},
        emperor=id_of(state.standing.emperor),
    )


def _relations(state: State, power: Power) -> RelationsView:
    sides = state.sides
    return RelationsView(
        power in sides.neutral,
        ids(sides.enemies[power]),
        ids([each for each in sides.partners[power] if each is not power]),
        sides.patron[power].id,
        sides.stage[power],
    )
