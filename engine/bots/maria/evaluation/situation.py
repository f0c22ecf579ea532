"""What a player knows of a position, and expects of the rest. No redeal changes it."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.bots.maria.beliefs import A_CARD, beliefs_of
from engine.bots.maria.evaluation.arrays import REAL, Array
from engine.bots.maria.evaluation.terrain import Terrain, terrain_of
from engine.bots.maria.road_to_war.worths import laid_points
from engine.core.contract import Seat
from engine.maria import victory
from engine.maria.advanced import pools
from engine.maria.board import OFF_MAP, Cities
from engine.maria.cards import worth
from engine.maria.conquest import conquered_for
from engine.maria.edition import TURNS_IN_A_YEAR, Edition
from engine.maria.income import income
from engine.maria.powers import ALL_POWERS, Alignment, Power
from engine.maria.stages import ACTION_STAGES, STAGE_ORDER, Phase, Stage
from engine.maria.state import State
from engine.maria.troops import bounds, split_of

STAGES = len(ACTION_STAGES)
_DRAWS_A_TURN = 1.25  # With the winters'.
_INCOME_LASTS = 3  # A change of income is expected to last so many draws.


class Situation(NamedTuple):
    """A batch of positions. The comments say what each array has an entry for."""

    # Each piece
    at: Array
    troops: Array
    face_down: Array
    engaged: Array  # It may yet fight in this combat phase.
    # Each fortress
    holder: Array  # The patron of its controller.
    questioned: Array
    # Each power and suit
    points: Array  # With the Reserves.
    doubt: Array  # Their standard deviation.
    # Each power
    cards: Array  # The points of its hand.
    sizes: Array
    coming: Array  # The points that it will get, beyond the usual ones for the turns left.
    draws: Array  # The cards that it draws before it next moves.
    markers: Array  # How many it needs in all on fortresses and for the electors.
    victories: Array
    aside: Array
    winters: Array  # The sum of its scores.
    attacking: Array  # Its battles are about to be fought.
    wait: Array  # The stages before it next moves.
    moves_left: Array
    train_slack: Array  # The roads by which its trains will yet follow. Only a planner sets it.
    patron: Array
    enemies: Array  # A bit for each power.
    partners: Array
    # Each power and fortress
    heir: Array  # Who holds it after this power's conquest.
    scores: Array  # The power has a marker on it whenever it holds it.
    barred: Array
    # Each position
    turns_left: Array
    winters_left: Array
    annexed: Array
    electing: Array
    two_player: Array

    @property
    def width(self) -> int:
        return int(max([each.shape[-1] for each in self]))

    def varied(self, count: int, *names: str) -> "Situation":
        """With a column of these fields for each of so many positions, to be changed."""
        return self._replace(**{name: getattr(self, name).repeat(count, -1) for name in names})


def joined(situations: Sequence[Situation]) -> Situation:
    """Each must be a single position."""
    return Situation._make(np.concatenate(each, -1) for each in zip(*situations, strict=True))


def troops_of(terrain: Terrain, now: Situation) -> Array:
    """Each power's, on the map."""
    totals: Array = terrain.armies @ (now.troops * (now.at != terrain.nowhere))
    return totals


class _Clock(NamedTuple):
    next_stage: int  # Counted from 0 through the game: the first whose pieces have yet to move.
    has_drawn: bool  # For that stage.
    fighting: bool  # In the one before.


def _clock(state: State, *, moved: bool) -> _Clock:
    first = STAGES * (state.turn - 1)
    if state.stage not in ACTION_STAGES:
        return _Clock(first + STAGES if state.stage is Stage.WINTER else first, False, False)
    stage = first + ACTION_STAGES.index(state.stage)
    if moved or state.moved or state.phase in (Phase.COMBAT, Phase.CONQUEST):
        return _Clock(stage + 1, False, state.phase is not Phase.CONQUEST)
    return _Clock(stage, state.phase is not Phase.CARDS, False)


def situation_of(state: State, seats: Collection[Seat], *, moved: bool = False) -> Situation:
    """With `moved`, as if the movement phase ended now."""
    edition, terrain, standing = state.edition, terrain_of(state.edition), state.standing
    clock, beliefs = _clock(state, moved=moved), beliefs_of(state, seats)
    relations = _relations(edition, state.sides, state.closed)
    holder = np.zeros(len(terrain.fortresses), np.uint8)
    for power, cities in zip(state.powers, state.control, strict=True):
        holder[terrain.flags(cities)[terrain.fortresses]] = state.sides.patron[power]
    questioned = np.zeros(len(holder), bool)
    questioned[[terrain.place_of[city] for city, _ in state.questions]] = True
    at = np.array([_post(state, city, terrain.nowhere) for city in state.at])
    fighting = {city for pair in state.battles for city in pair}
    fighting |= {side.city for side in state.battle.sides} if state.battle else set()
    engaged = [state.phase is not Phase.COMBAT or city in fighting for city in state.at]
    by_power = np.zeros((12, len(ALL_POWERS)), REAL)
    by_power[:, : len(state.powers)].T[...] = [
        _of_power(state, seats, power, clock) for power in state.powers
    ]
    turns_left = edition.turns - clock.next_stage / STAGES
    arrays = (
        at,
        np.array(_troops(state, seats), REAL),
        np.array([state.is_face_down(piece) for piece in edition.pieces]),
        np.array(engaged),
        holder,
        questioned,
        *beliefs.holdings,
        *by_power,
        *relations,
        *np.array(
            [
                turns_left,
                pools.WINTERS - len(standing.scores),
                bool(standing.peace),
                edition.has_pools and standing.emperor is None,
                state.two_player,
            ],
            REAL,
        ),
    )
    return Situation._make(each[..., None] for each in arrays)


def _post(state: State, city: int, nowhere: int) -> int:
    """A general who may leave his box is as good as on its entry city."""
    if city == OFF_MAP or state.kept >> city & 1:
        return nowhere
    return state.board.entries.get(city, city)


def _troops(state: State, seats: Collection[Seat]) -> list[float]:
    """Hidden troops are put equally far between each general's bounds."""
    troops: list[float] = list(state.troops)
    for power in state.hidden_from(seats):
        generals = state.generals(power)
        each = [bounds(state, (general,)) for general in generals]
        least, most = sum([low for low, _ in each]), sum([high for _, high in each])
        share = (sum(split_of(state, power)) - least) / max(1, most - least)
        for general, (low, high) in zip(generals, each, strict=True):
            troops[general.number] = low + (high - low) * share
    return troops


def _of_power(
    state: State, seats: Collection[Seat], power: Power, clock: _Clock
) -> tuple[float, ...]:
    edition, standing, hand = state.edition, state.standing, state.hands[power]
    is_seen, draws = state.seat_of(power) in seats, income(state, power)
    wait = (STAGE_ORDER[state.sides.stage[power]] - STAGE_ORDER[Stage.FRANCE]) - clock.next_stage
    wait %= STAGES
    stages_left = STAGES * edition.turns - clock.next_stage
    moves_left, has_drawn = (
        (stages_left - wait + STAGES - 1) // STAGES,
        clock.has_drawn and not wait,
    )
    winters = (edition.turns - 1) // TURNS_IN_A_YEAR - (state.turn - 1) // TURNS_IN_A_YEAR
    draws_left = moves_left - has_drawn + winters - (state.stage is Stage.WINTER)
    usual = edition.incomes[power]
    coming = usual * (draws_left - _DRAWS_A_TURN * stages_left / STAGES)
    coming += (draws - usual) * min(_INCOME_LASTS, draws_left)
    return (
        worth(hand) if is_seen else A_CARD * len(hand),
        len(hand),
        A_CARD * coming + worth(state.saved[power]) / 2 + laid_points(state, power, seen=is_seen),
        0 if has_drawn else draws,
        _markers(state, power),
        standing.victories[power],
        standing.set_aside[power],
        pools.winter_total(state, power),
        clock.fighting and power in state.active(),
        wait,
        moves_left,
        0,
    )


def _markers(state: State, power: Power) -> int:
    if not state.edition.has_pools:
        return state.targets[power].markers if power in state.targets else 0
    if power not in state.edition.pools:
        return 0
    held = sum([cities for patron, cities in zip(state.sides.patron, state.control, strict=True)
                if patron is power])  # fmt: skip
    on_fortresses = (held & _scoring(state.edition, state.sides, power)).bit_count()
    return pools.pool(state, power) + on_fortresses + (pools.electors_box(state) is power)


@lru_cache(maxsize=64)
def _scoring(edition: Edition, sides: Alignment, power: Power) -> Cities:
    """M12.5, M15.2"""
    board = edition.board
    if not edition.has_pools:
        return victory.fortresses_of(board, edition.targets.get(power))
    own = sum([board.home[each] for each in edition.powers if sides.patron[each] is power])
    return board.fortresses & ~own & ~board.rhine


@lru_cache(maxsize=16)
def _relations(edition: Edition, sides: Alignment, closed: tuple[Cities, ...]) -> list[Array]:
    terrain, absent = terrain_of(edition), len(ALL_POWERS) - len(edition.powers)
    cities, powers = terrain.fortresses, edition.powers
    heirs = [
        [
            sides.patron[conquered_for(edition.board, sides, power, city)[0]]
            for city in cities.tolist()
        ]
        for power in powers
    ]
    tables = (
        np.array(sides.patron, np.uint8),
        np.array([sum([1 << other for other in each]) for each in sides.enemies], np.uint8),
        np.array([sum([1 << other for other in set(each)]) for each in sides.partners], np.uint8),
        np.array(heirs, np.uint8),
        np.array([terrain.flags(_scoring(edition, sides, power))[cities] for power in powers]),
        np.array([terrain.flags(closed[power])[cities] for power in powers]),
    )
    return [np.pad(each, [(0, absent), *[(0, 0)] * (each.ndim - 1)]) for each in tables]
