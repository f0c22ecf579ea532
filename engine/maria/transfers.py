"""Transfers of troops in a stack (M9.3, M9.4): free actions, as `transfer friedrich schwerin 2`."""

from __future__ import annotations

from collections.abc import Collection

from engine.core.contract import Option, Seat
from engine.core.errors import Refusal
from engine.maria.board import OFF_MAP
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.events import Transferred
from engine.maria.new_troops import ShareOut
from engine.maria.payment import Pay
from engine.maria.state import State

TRANSFER = "transfer "
_AMOUNTS = {str(troops): troops for troops in range(1, MOST_TROOPS + 1)}


def _parsed(state: State, option: Option) -> tuple[Piece, Piece, int] | None:
    words, pieces = option.split(" ")[1:], state.edition.by_id
    if len(words) == 3 and words[0] in pieces and words[1] in pieces and words[2] in _AMOUNTS:
        return pieces[words[0]], pieces[words[1]], _AMOUNTS[words[2]]
    return None


def why_no_transfers(state: State, seats: Collection[Seat]) -> Refusal | None:
    """M9.4, for the player of these seats."""
    decisions = [state.asked[seat][0] for seat in seats if seat in state.asked]
    if not decisions:
        return Refusal("M9.4", "troops are transferred only while you have a decision to make")
    if state.battle:
        return Refusal("M9.4", "no troops are transferred during a battle or its retreat")
    if any(isinstance(decision, ShareOut) for decision in decisions):
        return Refusal("M9.4", "finish sharing out troops first")
    # Others would see it, as a break in the log's line for the payment.
    if any(isinstance(decision, Pay) and decision.paid for decision in decisions):
        return Refusal("M9.4", "finish the payment first")
    return None


def why_not_transfer(state: State, seats: Collection[Seat], option: Option) -> Refusal | None:
    if not (parsed := _parsed(state, option)):
        return Refusal("M9.3", "name two generals and a number, as in 'transfer karl traun 2'")
    giver, taker, troops = parsed
    city = state.at[giver.number]
    if state.seat_of(giver.power) not in seats:
        return Refusal("M9.3", f"{giver.name} is not yours")
    if giver.power is not taker.power:
        return Refusal("M9.3", f"{giver.name} and {taker.name} serve different powers")
    if giver == taker or city == OFF_MAP or city != state.at[taker.number]:
        return Refusal("M9.3", f"{giver.name} and {taker.name} do not form a stack")
    if refusal := why_no_transfers(state, seats):
        return refusal
    if state.troops[giver.number] <= troops:
        return Refusal("M9.3", f"{giver.name} must keep at least 1 troop")
    if state.troops[taker.number] + troops > MOST_TROOPS:
        return Refusal("M9.3", f"{taker.name} would have more than {MOST_TROOPS} troops")
    return None


def transfer(state: State, option: Option) -> None:
    parsed = _parsed(state, option)
    assert parsed
    giver, taker, troops = parsed
    state.troops[giver.number] -= troops
    state.troops[taker.number] += troops
    state.emit(Transferred, state.seat_of(giver.power), giver, taker, troops)
