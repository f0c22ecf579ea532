"""What each major power has in its favour, counted for the evaluation."""

from collections.abc import Collection
from typing import NamedTuple

from engine.bots.maria.advanced.theatres import scoring_cities
from engine.bots.maria.advanced.weights import CARD
from engine.bots.maria.road_to_war.appraisal import laid_worth
from engine.bots.maria.routes import near_generals
from engine.core.contract import Seat
from engine.maria import victory
from engine.maria.advanced import pools
from engine.maria.board import Cities
from engine.maria.cards import DECKS, worth
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.income import income
from engine.maria.powers import MAJOR_POWERS, PRELUDE_ORDER, Power
from engine.maria.stages import STAGE_ORDER, Phase
from engine.maria.state import State
from engine.maria.supply import prices
from engine.maria.troops import bounds

A_CARD = worth(DECKS[0]) / len(DECKS[0])
_DRAWS_AHEAD = 3  # A change of income is expected to last so long.
_AN_ARMAMENT = 8  # In points, if it cannot be seen.
_NEXT_MOVE, _TWO_MOVES = 2, 6  # From so many roads away, a general can step out of a fortress.


class Assets(NamedTuple):
    """A minor power's count for its patron."""

    stages: int  # Action stages that it has yet to finish.
    to_go: float  # Victory markers.
    winters: float  # The sum of its winter scores so far.
    points: float  # In its hand, with this turn's draw and less the hussars' bill.
    minor_points: float
    troops: float
    generals: float
    starving: float = 0  # Generals who are face-down, and those with no supply path.
    in_reach: int = 0  # Fortresses that it can take with its next move,
    contested: int = 0  # those that it could take by driving the protector off,
    in_sight: int = 0  # and unprotected ones two moves away.
    exposed: int = 0  # Its markers that an enemy can take with his next move.


def has_pools(state: State) -> bool:
    return not state.edition.targets


def assets_of(state: State, seats: Collection[Seat]) -> dict[Power, Assets]:
    """Of a hand that these seats cannot see, only the size counts."""
    return {power: _posted(state, power, each) for power, each in means_of(state, seats).items()}


def means_of(state: State, seats: Collection[Seat]) -> dict[Power, Assets]:
    """The part of the assets that does not depend on where the pieces stand."""
    found, sides = {}, state.sides
    for major in (power for power in MAJOR_POWERS if power in state.powers):
        powers = _led_by(state, major)
        generals = [each for power in powers for each in state.generals(power)]
        away = [each for each in generals if state.kept >> state.at[each.number] & 1]
        troops = sum([state.troops[each.number] for each in generals])
        to_come = STAGE_ORDER[state.stage] <= STAGE_ORDER[sides.stage[major]]
        found[major] = Assets(
            state.edition.turns - state.turn + to_come,
            _to_go(state, major),
            pools.winter_total(state, major),
            _points(state, major, seats),
            sum([_points(state, power, seats) for power in powers[1:]]),
            troops - sum([sum(bounds(state, (each,))) / 2 for each in away]),
            len(generals) - len(away),
        )
    return found


def _led_by(state: State, major: Power) -> list[Power]:
    sides = state.sides
    minors = (power for power in state.powers if power not in (major, *sides.neutral))
    return [major, *(power for power in minors if sides.patron[power] is major)]


def _posted(state: State, major: Power, means: Assets) -> Assets:
    sides, powers, bill, starving = state.sides, _led_by(state, major), 0, 0
    for power in powers:
        for general, price in prices(state, power).items():
            if _has_yet_to_draw(state, power):
                bill += price or 0
            starving += (price is None) + state.is_face_down(general)
    enemies, targets = sides.enemies[major], _targets(state, major)
    guarded = near_generals(state, enemies, PROTECTION_RANGE)
    next_move = targets & near_generals(state, powers, _NEXT_MOVE, face_up_only=True)
    markers = state.control[major] & state.marked
    unguarded = markers & ~near_generals(state, sides.partners[major], PROTECTION_RANGE)
    return means._replace(
        points=max(0.0, means.points - bill),
        starving=starving,
        in_reach=(next_move & ~guarded).bit_count(),
        contested=(next_move & guarded).bit_count(),
        in_sight=(
            targets & ~guarded & ~next_move & near_generals(state, powers, _TWO_MOVES)
        ).bit_count(),
        exposed=(
            unguarded & near_generals(state, enemies, _NEXT_MOVE, face_up_only=True)
        ).bit_count(),
    )


def _to_go(state: State, power: Power) -> int:
    if has_pools(state):
        return pools.pool(state, power)
    target = state.targets.get(power)
    return target.markers - victory.markers(state, power) if target else 0


def _targets(state: State, power: Power) -> Cities:
    """The fortresses whose conquest would place one of its markers."""
    scoring = scoring_cities if has_pools(state) else victory.objectives
    return scoring(state, power) & state.enemy_fortresses(power)


def _has_yet_to_draw(state: State, power: Power) -> bool:
    now, own = STAGE_ORDER[state.stage], STAGE_ORDER[state.sides.stage[power]]
    return now < own or (now == own and state.phase is Phase.CARDS)


def _points(state: State, power: Power, seats: Collection[Seat]) -> float:
    hand, draws = state.hands[power], income(state, power)
    points = worth(hand) if state.seat_of(power) in seats else A_CARD * len(hand)
    ahead = min(_DRAWS_AHEAD, state.edition.turns - state.turn)
    cards = (draws if _has_yet_to_draw(state, power) else 0) + ahead * (
        draws - state.edition.incomes[power]
    )
    if state.prelude.decks and power in PRELUDE_ORDER:
        points += _laid(state, PRELUDE_ORDER.index(power), seen=state.seat_of(power) in seats)
    return max(0.0, points + A_CARD * cards + worth(state.saved[power]) / 2)


def _laid(state: State, player: int, *, seen: bool) -> float:
    """What it has laid in Road to War's Prelude, in points."""
    armaments, face_up = state.prelude.armaments[player], state.prelude.face_up[player]
    known = sum(map(laid_worth, face_up + armaments if seen else face_up)) * A_CARD / CARD
    return known if seen else known + _AN_ARMAMENT * len(armaments)
