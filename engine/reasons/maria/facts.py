"""What can be said of one layout of the map, for the side that brings it about."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np

from engine.bots.maria.beliefs import beliefs_of
from engine.bots.maria.duels import MANNERS, Hand, endings, hand_of, points_in
from engine.bots.maria.evaluation.arrays import Array
from engine.bots.maria.evaluation.net import Evaluation, shipped_net
from engine.bots.maria.evaluation.outlook import LATER, LOSS_UNITS
from engine.bots.maria.marching.routes import routes
from engine.core.bits import members
from engine.core.contract import Seat
from engine.core.words import between, counted
from engine.maria import marching, victory
from engine.maria.advanced import pools
from engine.maria.board import Cities, City
from engine.maria.cards import SUITS
from engine.maria.combat import foes_of
from engine.maria.conquest import protectors
from engine.maria.edition import Force, Piece
from engine.maria.events import named
from engine.maria.powers import Power
from engine.maria.stages import Phase
from engine.maria.state import State
from engine.maria.supply import prices
from engine.maria.troops import bounds
from engine.reasons.maria.teller import wins

HANDS = 40
LIKELY = 0.6


class Kind(Enum):
    """Its weight, which is negative for a danger, and what to say of a move that brings it about
    or ends it. The first blank is for the subjects, and the second for the detail."""

    WINS = 9.0, "wins the game", "forgoes the win"
    TAKES = 5.0, "takes {}", "leaves {} untaken"
    CAPTURES = 4.5, "captures {}", "spares {}"
    STARVES = 4.0, "cuts {} off from supply", "lets {} back into supply"
    MARKS = 3.0, "marks {}, to fall if {} is driven off", "leaves {} unmarked"
    CHARGES = 2.5, "makes the supply of {} cost {}", "lets {} be supplied for nothing"
    THREATENS = 1.6, "threatens the unprotected {}", "lifts the threat to {}"
    PAYS = -1.5, "leaves {} paying {} for supply", "spares {} the hussars' bill"
    MENACED = -2.5, "leaves {} open to an attack by {}", "spares {} an attack by {}"
    OPEN = -3.0, "leaves {} unprotected, for {} to take", "covers {} against {}"
    RAIDED = -3.5, "leaves {} where {} can take it", "keeps {} safe from {}"
    CUT_OFF = -4.0, "leaves {} out of supply", "keeps {} in supply"

    def __init__(self, weight: float, brings: str, ends: str) -> None:
        self.weight, self.brings, self.ends = weight, brings, ends


Facts = dict[tuple[Kind, str], str]  # The detail, by kind and subject.


class Attack(NamedTuple):
    """A battle that must be fought when the movement phase ends (M10.1)."""

    own: Force
    enemy: Force
    city: str  # The enemy's.
    strengths: str
    odds: float  # Of winning it, if it is fought to the end.
    defeat: int  # The troops that it would then usually cost to lose.


def outlasts(lead: int, hands: Sequence[Hand]) -> float:
    """The odds of winning a battle in which both sides play all that they have."""
    return fmean(lead > points_in(each) for each in hands)


class Layout:
    def __init__(self, before: State, state: State, seat: Seat, seats: tuple[Seat, ...]) -> None:
        """`state` has come of `before`, in which the seat decided."""
        self.state, self._before, self._seats = state, before, seats
        self._is_moving = before.phase is Phase.MOVEMENT
        self.powers = (self._is_moving and before.moves_for(seat)) or before.powers_of(seat)
        sides = state.sides
        self._friends = {each for power in self.powers for each in (power, *sides.partners[power])}
        self._enemies = sorted({each for power in self.powers for each in sides.enemies[power]})

    @cached_property
    def _judge(self) -> Evaluation:
        return Evaluation(shipped_net(), self.state, self._seats, moved=self._is_moving)

    @cached_property
    def _forecast(self) -> tuple[Array, Array, Array]:
        judge = self._judge
        reading = judge.reading(judge.now)
        outputs, fronts = judge.net.outputs(reading), reading.fronts
        falls, friends = reading.falls(outputs["fortresses"])[LATER], [*self._friends]
        held = (1 - falls.sum(0)) * np.isin(fronts.holder, friends)
        held += (falls * np.isin(fronts.heirs, friends)).sum(0)
        losses = reading.losses(outputs["generals"])[1, ..., 0] * LOSS_UNITS[:, None]
        return held[:, 0], losses, (reading.forces.open * reading.forces.odds)[..., 0]

    @property
    def prospects(self) -> dict[City, float]:
        """The odds that each fortress is this side's in the long run."""
        cities = self._judge.terrain.fortresses.tolist()
        return dict(zip(cities, self._forecast[0].tolist(), strict=True))

    @property
    def losses(self) -> tuple[float, float]:
        """The troops and the points of cards that these powers are likely to lose."""
        terrain = self._judge.terrain
        own = np.isin(terrain.power[terrain.generals], self.powers)
        troops, points, _ = self._forecast[1][:, own].sum(1).tolist()
        return troops, points

    def holds(self, city: City) -> bool:
        return self.state.controller(city) in self._friends

    def points(self, power: Power, city: City) -> str:
        """What a power can play from there, with its Reserves."""
        suit = self.state.board.suits[city]
        if self.state.seat_of(power) in self._seats:
            return f"{points_in(hand_of(self.state.hands[power], suit))} in {SUITS[suit]}"
        likely = beliefs_of(self.state, self._seats).expected(power, suit)
        return f"perhaps {likely:.0f} in {SUITS[suit]}"

    @cached_property
    def attacks(self) -> list[Attack]:
        state = self.state
        return [
            self._attack(city, foe)
            for city, force in state.forces.items()
            if self._is_moving and any(each.power in self.powers for each in force)
            for foe in foes_of(state, city)
        ]

    def _attack(self, city: City, foe: City) -> Attack:
        state, beliefs = self.state, beliefs_of(self.state, self._seats)
        own, enemy = state.forces[city], state.forces[foe]
        power, other, suits = own[0].power, enemy[0].power, state.board.suits
        ours, theirs = (
            round(float(self._judge.now.troops[[each.number for each in force]].sum()))
            for force in (own, enemy)
        )
        hand = beliefs.hands(power, suits[city], 1)[0]  # An ally who commands has unseen cards.
        hands, size = beliefs.hands(other, suits[foe], HANDS), len(state.hands[power])
        ends = endings(hand, hands, ours - theirs, to_play=True, manner=MANNERS[-1], size=size)
        defeats = [min(ours, -each.margin) for each in ends if each.margin < 0]
        least, most = bounds(state, enemy)
        troops = f"{between(least, most)} {'troops' if most > 1 else 'troop'}"
        strengths = (
            f"{counted(ours, 'troop')} and {self.points(power, city)} against "
            f"{troops} and {self.points(other, foe)}"
        )
        odds = outlasts(ours - theirs + points_in(hand), hands)
        return Attack(
            own, enemy, state.board.names[foe], strengths, odds, round(fmean(defeats or [0]))
        )

    @cached_property
    def facts(self) -> Facts:
        found = *self._gains(), *self._supply(), *self._threats(), *self._menaces()
        return {(kind, subject): detail for kind, subject, detail in reversed(found)}

    def _gains(self) -> Iterator[tuple[Kind, str, str]]:
        state, before, names = self.state, self._before, self.state.board.names
        for city in members(before.enemy_fortresses(self.powers[0])):
            if state.controller(city) is not before.controller(city):
                yield Kind.TAKES, names[city], ""
        winner = victory.conqueror(state) if state.targets else pools.emptied(state)
        if winner in self.powers and not self.attacks:
            yield Kind.WINS, "", ""
        attacked = {general for attack in self.attacks for general in attack.enemy}
        for city, power in state.questions:
            guards = tuple(protectors(state, city))
            if power in self._friends and not guards:
                yield Kind.TAKES, names[city], ""
            elif power in self._friends and attacked.issuperset(guards):
                yield Kind.MARKS, names[city], guards[0].name
        for power in self._enemies:
            trains = before.on_map(before.edition.trains[power])
            for train in (each for each in trains if not state.on_map((each,))):
                yield Kind.CAPTURES, train.name, ""

    def _supply(self) -> Iterator[tuple[Kind, str, str]]:
        for powers, cut_off, charged in (
            (self._enemies, Kind.STARVES, Kind.CHARGES),
            (self.powers, Kind.CUT_OFF, Kind.PAYS),
        ):
            for general, price in (it for p in powers for it in prices(self.state, p).items()):
                if price is None:
                    yield cut_off, general.name, ""
                elif price:
                    yield charged, general.name, counted(price, "point")

    def _threats(self) -> Iterator[tuple[Kind, str, str]]:
        """Of each side's next move. A general who will probably be beaten first makes none."""
        state, names = self.state, self.state.board.names
        for power in (*self._enemies, *self.powers):
            is_own = power in self.powers
            for general, price in prices(state, power).items():
                if general in self._beaten or not self._may_move(general):
                    continue
                fortresses, trains = _reach(state, general, is_supplied=price is not None)
                for city in members(fortresses):
                    if is_own or self.holds(city):
                        yield Kind.THREATENS if is_own else Kind.OPEN, names[city], general.name
                for train in (state.forces[city][0] for city in members(trains)):
                    if train.power in self.powers:
                        yield Kind.RAIDED, train.name, general.name

    @cached_property
    def _beaten(self) -> set[Piece]:
        return {general for each in self.attacks if each.odds >= LIKELY for general in each.enemy}

    def trains_at_stake(self, attack: Attack) -> list[Piece]:
        """Those of this side that the victor could take next, if the attack is beaten off."""
        state = self.state.copy()
        for general in attack.own:
            state.lift(general)
        _, trains = _reach(state, attack.enemy[0], is_supplied=False)
        found = (state.forces[city][0] for city in members(trains))
        return [each for each in found if each.power in self.powers]

    def _may_move(self, general: Piece) -> bool:
        is_kept = self.state.kept >> self.state.at[general.number] & 1
        return bool(self._judge.now.moves_left[general.power, 0] > 0 and not is_kept)

    def _menaces(self) -> Iterator[tuple[Kind, str, str]]:
        state = self.state
        generals = [state.edition.pieces[each] for each in self._judge.terrain.generals]
        odds = np.where([[each in self._beaten] for each in generals], 0, self._forecast[2])
        fighting = {general for attack in self.attacks for general in attack.own}
        for place, general in enumerate(generals):
            attacker = int(odds[:, place].argmax())
            share, city = float(odds[attacker, place]), state.at[general.number]
            if general.power in self.powers and general not in fighting and share >= LIKELY:
                held = self.points(general.power, city)
                detail = f"{generals[attacker].name}, who {wins(share)} against {held}"
                yield Kind.MENACED, named(state.forces[city]), detail


def _reach(state: State, general: Piece, *, is_supplied: bool) -> tuple[Cities, Cities]:
    """The unprotected fortresses and the trains that he could take with one move."""
    state, fortresses, trains = state.copy(), 0, 0
    state.turn_face_up(general)
    for route in routes(state, marching.setting_out(state, general, forced=False)):
        fortresses, trains = fortresses | route.deeds, trains | route.trains
    free = (
        city
        for city in members(fortresses if is_supplied else 0)
        if not protectors(state, city) and not state.rules.spares(state, general.power, city)
    )
    return sum([1 << city for city in free]), trains
