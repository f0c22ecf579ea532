"""Supply paths, the hussars' bill, and the supply phase (M7)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine.core.contract import PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did
from engine.core.machine import Step, subject
from engine.core.words import counted
from engine.maria.board import Cities, City, set_of
from engine.maria.edition import Force, Piece
from engine.maria.events import named
from engine.maria.payment import Pay
from engine.maria.powers import AUSTRIA, Power
from engine.maria.state import PowerDecision, State
from engine.maria.troops import lose

SUPPLY_RANGE = 6
PAY: Option = "pay"

Prices: TypeAlias = tuple[tuple[Piece, int], ...]


class SupplyMap(NamedTuple):
    """Where a general of one power would be in supply."""

    free: Cities
    paths: list[Cities]  # By the length of the shortest legal path.

    def price(self, city: City) -> int | None:
        """M7.5: 0 is free, and None is out of supply."""
        if self.free >> city & 1:
            return 0
        return next((roads for roads, ring in enumerate(self.paths) if ring >> city & 1), None)


def supply_map(state: State, power: Power) -> SupplyMap:
    """M7.1 to M7.5"""
    board, enemies = state.board, state.enemy_pieces(power)
    enemies |= state.neutral_countries() & ~state.homes[power]  # A11.6
    serving = state.edition.trains[power]
    if state.edition.rulings.allied_supply:
        serving = sum((state.edition.trains[each] for each in state.sides.partners[power]), ())
    trains = set_of(state.at[each.number] for each in state.on_map(serving))
    paths = board.rings(trains, SUPPLY_RANGE, enemies)
    free = sum(paths)
    if free & state.hussars and AUSTRIA in state.sides.enemies[power]:
        free = sum(board.rings(trains, SUPPLY_RANGE, enemies | state.hussars))
    return SupplyMap(free | state.homes[power], paths)


def prices(state: State, power: Power) -> dict[Piece, int | None]:
    """What supply would cost each general of the power if it were checked now."""
    generals = state.generals(power)
    if not state.held[power] & ~(state.homes[power] | state.board.boxes):
        return dict.fromkeys(generals, 0)
    supply = supply_map(state, power)
    found = {general: supply.price(state.at[general.number]) for general in generals}
    for general in [general for general, price in found.items() if price != 0]:
        city, second = state.at[general.number], state.edition.also_serves.get(general.id)
        served = second is not None and supply_map(state, second).free >> city & 1
        if served or state.board.boxes >> city & 1:  # A2.7, A8.4
            found[general] = 0
    return found


@dataclass(frozen=True, slots=True)
class CheckSupply(Step[State]):
    power: Power

    ends_preview = True

    def run(self, state: State) -> None:
        power, each = self.power, prices(state, self.power)
        cut_off = tuple(general for general, price in each.items() if price is None)
        charged = tuple((general, price) for general, price in each.items() if price)
        if not charged:
            state.then(_Starve(power, cut_off))
            return
        seat, bill = state.seat_of(power), sum(price for _, price in charged)
        generals = named(tuple(general for general, _ in charged))
        state.emit(
            Did, seat, Deed.SUPPLY, "M7.4", f"owes {bill} to supply {generals} past the hussars"
        )
        purpose = f"for {power.adjective} supply past the hussars"
        pay = _PayHussars(seat, power, bill, purpose, rule="M7.4", charged=charged, cut_off=cut_off)
        may_refuse = state.edition.rulings.may_refuse_hussars and state.hands[power]
        state.then(PayOrStarve(seat, power, pay) if may_refuse else pay)


@dataclass(frozen=True, slots=True)
class PayOrStarve(PowerDecision):
    """M7.6, if the bill may be refused."""

    payment: _PayHussars

    def options(self, state: State) -> tuple[Option, ...]:
        return PAY, PASS

    def choose(self, state: State, option: Option) -> None:
        if option == PAY:
            state.then(self.payment)
        else:
            state.emit(Did, self.by, Deed.SUPPLY, "M7.6", "refuses the hussars' bill")
            self.payment.settle(state, 0)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("M7.6", f"first say whether {self.power.noun} pays the hussars' bill")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        generals = named(tuple(general for general, _ in self.payment.charged))
        choices = Choice(PAY, "Pay it"), Choice(PASS, "Refuse", detail=f"no supply for {generals}")
        text = f"Pay {self.payment.bill} {self.payment.purpose}?"
        return Prompt(Asking.LIST, text, choices, owner=self.power.id)


@dataclass(frozen=True, slots=True, kw_only=True)
class _PayHussars(Pay):
    charged: Prices
    cut_off: Force

    def settle(self, state: State, paid: int) -> None:
        unpaid = self.charged if paid < self.bill else ()
        state.then(ChooseSupplied(self.by, self.power, paid, unpaid, self.cut_off))


@dataclass(frozen=True, slots=True)
class ChooseSupplied(PowerDecision):
    """M7.6: the hand did not meet the bill."""

    points: int
    unpaid: Prices
    cut_off: Force

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"supply {each.id}" for each, price in self.unpaid if price <= self.points)

    def choose(self, state: State, option: Option) -> None:
        general, unpaid = state.edition.by_id[subject(option)], dict(self.unpaid)
        points = self.points - unpaid.pop(general)
        state.emit(Did, self.by, Deed.SUPPLY, "M7.6", f"keeps {general.name} in supply")
        state.then(ChooseSupplied(self.by, self.power, points, (*unpaid.items(),), self.cut_off))

    def skip(self, state: State) -> None:
        state.then(_Starve(self.power, self.cut_off + tuple(each for each, _ in self.unpaid)))

    def why_not(self, state: State, option: Option) -> Refusal:
        points = counted(self.points, "point")
        return Refusal("M7.6", f"choose a general whose supply the remaining {points} can pay")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(
            Choice(option, f"Supply {general.name} for {price}", piece=general.id)
            for general, price in self.unpaid
            if (option := f"supply {general.id}") in options
        )
        text = f"Your cards do not meet the hussars' bill. Whom do {self.points} points supply?"
        return Prompt(Asking.LIST, text, choices, owner=self.power.id)


def loss_for_want(state: State, force: Force) -> int:
    """M7.7"""
    return sum(2 if state.is_face_down(general) else 1 for general in force)


@dataclass(frozen=True, slots=True)
class _Starve(Step[State]):
    """M7.7, M7.8, M9.6"""

    power: Power
    cut_off: Force

    secret = True

    def run(self, state: State) -> None:
        seat = state.seat_of(self.power)
        for general in state.generals(self.power):
            if state.is_face_down(general) and general not in self.cut_off:
                state.turn_face_up(general)
                town = state.board.towns[state.at[general.number]]
                text = f"turns {general.name} face-up, back in supply"
                state.emit(Did, seat, Deed.SUPPLY, "M7.7", text, place=town.id)
        for city in dict.fromkeys([state.at[general.number] for general in self.cut_off]):
            force = tuple(general for general in state.forces[city] if general in self.cut_off)
            face_up = tuple(general for general in force if not state.is_face_down(general))
            lose(state, force, loss_for_want(state, force), "M7.7", "for want of supply")
            if turned := tuple(state.on_map(face_up)):
                state.face_down |= set_of(general.number for general in turned)
                text = f"turns {named(turned)} face-down"
                state.emit(Did, seat, Deed.SUPPLY, "M7.7", text, place=state.board.towns[city].id)
