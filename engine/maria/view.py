"""What some seats may know, built up field by field (M14). Everything is named by its id."""

from collections.abc import Collection, Hashable
from dataclasses import KW_ONLY, InitVar, dataclass
from functools import cached_property, lru_cache
from typing import Any

from engine.core.bits import members
from engine.core.contract import Seat
from engine.core.piles import ids
from engine.core.views import UnderEdition
from engine.maria import troops, victory
from engine.maria.battle import Battle, Side
from engine.maria.board import OFF_MAP, City
from engine.maria.cards import DECK_COUNT, RESERVE, SUITS, Card, worth
from engine.maria.combat import cost_of_giving_up
from engine.maria.conquest import protectors
from engine.maria.edition import MOST_TROOPS, Edition, Piece, year_of
from engine.maria.income import income
from engine.maria.powers import Power, id_of
from engine.maria.stages import Stage
from engine.maria.state import March, State
from engine.maria.supply import prices


@dataclass(frozen=True, slots=True)
class PieceView:
    name: str
    power: str
    rank: int  # 0 for a supply train.
    city: str | None  # None while it is eliminated.
    troops: int | None  # If it is yours, or if everyone can work it out.
    least: int  # The bounds on his troops that a perfect memory has from public facts.
    most: int
    face_down: bool
    moved: bool  # It may move no more in this movement phase.
    supply: int | None  # The price if supply were checked now: 0 is free, None is out of supply.


@dataclass(frozen=True, slots=True)
class ForceView:
    pieces: tuple[str, ...]  # A train, a general, or a stack with its commander first.
    troops: int | None
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class FortressView:
    controller: str
    marker: bool  # It carries its controller's victory marker.
    question: str | None  # The power whose question mark lies on it.
    protectors: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PowerView:
    seat: Seat
    troops: int
    income: int
    hand_size: int
    hand: tuple[str, ...] | None  # If it is yours: by suit and value, Reserves last.
    suit_totals: dict[str, int] | None  # For each suit, and for `reserve`.


@dataclass(frozen=True, slots=True)
class TargetView:
    markers: int
    needed: int
    territories: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MarchView:
    piece: str
    forced: bool
    path: tuple[str, ...]
    main_only: bool


@dataclass(frozen=True, slots=True)
class SideView:
    power: str  # The one that plays cards.
    city: str
    suit: str
    generals: tuple[str, ...]
    troops: int
    played: tuple[tuple[str, int], ...]  # Each card, and what it counted for.
    strength: int


@dataclass(frozen=True, slots=True)
class BattleView:
    attacker: SideView
    defender: SideView
    scores: tuple[int, ...]  # The attacker's lead at the start, and after each card.
    right: str  # The power that has the right to play or, once it is `decided`, that lost.
    decided: bool  # Only the retreat is left.
    loss: int  # The troops that giving up now would cost; 0 is a tie.
    retreat: int  # How far the rest would retreat; 0 after a loss means that none are left.


@dataclass(frozen=True)
class View(UnderEdition[Edition]):
    scenario: str
    two_player: bool
    turn: int
    turns: int
    year: int
    stage: str
    phase: str | None
    powers: dict[str, PowerView]
    pieces: dict[str, PieceView]
    forces: dict[str, ForceView]  # By city.
    fortresses: dict[str, FortressView]  # By city.
    hussars: tuple[str, ...]
    march: MarchView | None
    battle: BattleView | None
    battles: tuple[tuple[str, str], ...]  # The attacker's and defender's city in those to come.
    pile_size: int
    unused_decks: int
    discards: tuple[tuple[str, ...], ...]  # The heap of each deck.
    targets: dict[str, TargetView]
    markers_by_turn: dict[str, tuple[int, ...]]  # For each power with a target.
    troops_by_turn: dict[str, tuple[int, ...]]
    _: KW_ONLY
    under: InitVar[Edition | None] = None

    @cached_property
    def answers(self) -> dict[Hashable, Any]:
        """Those of the queries that are asked `once`."""
        return {}


# Most are as they were in the view before, and finding one is quicker than making it.
_piece_view = lru_cache(512)(PieceView)
_force_view = lru_cache(512)(ForceView)
_fortress_view = lru_cache(512)(FortressView)


def view(state: State, seats: Collection[Seat]) -> View:
    board, edition = state.board, state.edition
    own = [power for power in state.powers if state.seat_of(power) in seats]
    supply = {each: price for power in state.powers for each, price in prices(state, power).items()}
    return View(
        scenario=edition.name,
        two_player=state.two_player,
        turn=state.turn,
        turns=edition.turns,
        year=year_of(state.turn),
        stage=state.stage.value,
        phase=state.phase.value if state.phase else None,
        powers={power.id: _power(state, power, power in own) for power in state.powers},
        pieces={each.id: _piece(state, each, own, supply.get(each, 0)) for each in edition.pieces},
        forces={board.ids[city]: _force(state, city, own) for city in sorted(state.forces)},
        fortresses={
            board.ids[city]: _fortress(state, city, power)
            for power in state.powers
            for city in members(state.control[power])
        },
        hussars=board.ids_of(state.hussars),
        march=_march(state, state.march) if state.march else None,
        battle=_battle(state, state.battle) if state.battle else None,
        battles=tuple((board.ids[ours], board.ids[theirs]) for ours, theirs in state.battles),
        pile_size=len(state.pile),
        unused_decks=DECK_COUNT - state.decks_used,
        discards=tuple(ids(heap) for heap in state.discards),
        targets={
            power.id: TargetView(victory.markers(state, power), *target)
            for power, target in state.targets.items()
        },
        markers_by_turn={
            power.id: tuple(tally.markers[power] for tally in state.tallies)
            for power in edition.targets
        },
        troops_by_turn={
            power.id: tuple(tally.troops[power] for tally in state.tallies)
            for power in state.powers
        },
        under=edition,
    )


def _power(state: State, power: Power, own: bool) -> PowerView:
    hand = state.hands[power]
    return PowerView(
        seat=state.seat_of(power),
        troops=sum(troops.split_of(state, power)) + _unshared(state, power),
        income=income(state, power),
        hand_size=len(hand),
        hand=ids(hand) if own else None,
        suit_totals=_totals(hand) if own else None,
    )


def _totals(hand: Collection[Card]) -> dict[str, int]:
    return {suit: worth(each for each in hand if each.suit == suit) for suit in (*SUITS, RESERVE)}


def _unshared(state: State, power: Power) -> int:
    """M3.5: the troops that it has still to share out at set-up."""
    if state.stage is not Stage.SETUP:
        return 0
    return max(0, state.edition.troops[power] - sum(troops.split_of(state, power)))


def _bounds_at_set_up(state: State, pieces: tuple[Piece, ...]) -> tuple[int, int]:
    """What they may have once everything is shared out."""
    least = most = 0
    for power in {piece.power for piece in pieces}:
        these = tuple(piece for piece in pieces if piece.power is power)
        low, high = troops.bounds(state, these)
        if left := _unshared(state, power):
            others = len(state.generals(power)) - len(these)
            low = max(low, state.edition.troops[power] - MOST_TROOPS * others)
            high = min(high + left, MOST_TROOPS * len(these))
        least, most = least + low, most + high
    return least, most


def _strength(
    state: State, pieces: tuple[Piece, ...], own: list[Power]
) -> tuple[int | None, int, int]:
    least, most = troops.bounds(state, pieces) if pieces[0].rank else (0, 0)
    if state.stage is Stage.SETUP and most:
        least, most = _bounds_at_set_up(state, pieces)
        if least == most:
            return least, least, most
    if least == most or all(piece.power in own for piece in pieces):
        return sum(state.troops[piece.number] for piece in pieces), least, most
    return None, least, most


def _piece(state: State, piece: Piece, own: list[Power], supply: int | None) -> PieceView:
    city = state.at[piece.number]
    return _piece_view(
        piece.name,
        piece.power.id,
        piece.rank,
        None if city == OFF_MAP else state.board.ids[city],
        *_strength(state, (piece,), own),
        face_down=state.is_face_down(piece),
        moved=state.has_moved(piece),
        supply=supply,
    )


def _force(state: State, city: City, own: list[Power]) -> ForceView:
    return _force_view(ids(state.forces[city]), *_strength(state, state.forces[city], own))


def _fortress(state: State, city: City, controller: Power) -> FortressView:
    question = id_of(dict(state.questions).get(city)) if state.questions else None
    marker = bool(state.marked >> city & 1)
    return _fortress_view(controller.id, marker, question, ids(protectors(state, city)))


def _march(state: State, march: March) -> MarchView:
    path = tuple(state.board.ids[city] for city in march.path)
    return MarchView(march.piece.id, march.forced, path, march.main_only)


def _battle(state: State, battle: Battle) -> BattleView:
    attacker, defender = (_side(state, side) for side in battle.sides)
    right = battle.sides[battle.right].power.id
    return BattleView(
        attacker, defender, battle.scores, right, battle.decided, *cost_of_giving_up(battle)
    )


def _side(state: State, side: Side) -> SideView:
    return SideView(
        power=side.power.id,
        city=state.board.ids[side.city],
        suit=state.board.suits[side.city],
        generals=ids(side.force),
        troops=side.troops,
        played=tuple((card.id, value) for card, value in side.played),
        strength=side.troops + sum(value for _, value in side.played),
    )
