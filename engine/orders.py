"""Standing orders: what people have said about their decisions before they are asked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.core.contract import PASS, Option, Prompt, Seat
from engine.core.events import MightReact
from engine.core.topics import (
    ALL,
    ASK,
    HAND,
    MUTED,
    MUTED_FOR_TURN,
    OWN_TURNS,
    USE,
    Occasion,
    Order,
)


class Turn(NamedTuple):
    checkpoint: Any
    is_own: bool  # It is that of one of the person's seats.


@dataclass(frozen=True, slots=True)
class Orders:
    """By seat and topic."""

    lasting: Mapping[Seat, Mapping[str, Order]] = field(default_factory=dict)
    for_turn: Mapping[tuple[Seat, str], Any] = field(default_factory=dict)  # Checkpoints.

    def __bool__(self) -> bool:
        return bool(self.lasting or self.for_turn)

    def on(self, seat: Seat, topic: str, checkpoint: Any) -> Order:
        if self.for_turn.get((seat, topic)) is checkpoint:
            return Order(MUTED_FOR_TURN)
        return self.lasting.get(seat, {}).get(topic, Order())

    def changed(self, seat: Seat, topic: str, order: Order, checkpoint: Any) -> Orders:
        """Even "ask me" is kept, so that no order is offered twice."""
        for_turn = {key: each for key, each in self.for_turn.items() if key != (seat, topic)}
        if order.does == MUTED_FOR_TURN:
            for_turn[seat, topic], order = checkpoint, Order()
        if topic == ALL:
            return Orders(self.lasting, for_turn)
        own = {**self.lasting.get(seat, {}), topic: order}
        return Orders({**self.lasting, seat: own}, for_turn)

    def _passes_all(self, seat: Seat, turn: Turn) -> bool:
        return self.for_turn.get((seat, ALL)) is turn.checkpoint

    def _in_force(self, seat: Seat, topic: str, turn: Turn) -> Order:
        order = self.on(seat, topic, turn.checkpoint)
        if order.does == OWN_TURNS:
            return Order(ASK if turn.is_own else MUTED)
        return order

    def spare_the_stop(self, chance: MightReact, turn: Turn) -> bool:
        """Whether the seat could not be asked here, whatever its hidden cards are.

        In his own turn a person is stopped whatever his orders on them say. Else others would
        learn whether he keeps one for his turns, and so what kind of card it is.
        """
        if self._passes_all(chance.seat, turn):
            return True
        if turn.is_own and chance.hidden:
            return False
        topics = chance.hidden + chance.face_up
        return all(self._in_force(chance.seat, each, turn).does != ASK for each in topics)

    def reaction(self, seat: Seat, prompt: Prompt, occasion: Occasion, turn: Turn) -> Option | None:
        """What the orders say to a reaction, if they leave nothing to ask.

        A card that would achieve nothing needs no order to be passed, and no order spends it.
        """
        if self._passes_all(seat, turn):
            return PASS
        orders = {card: self._in_force(seat, card, turn) for card in prompt.pool}
        for card in occasion.in_hand:
            if card in orders and orders[card].does == ASK:
                orders[card] = self._in_force(seat, HAND, turn)
        for choice in prompt.choices:
            if choice.card and not choice.warning and _uses(orders[choice.card], occasion):
                return choice.id
        asked = any(order.does == ASK and card not in prompt.idle for card, order in orders.items())
        return None if asked or not orders else PASS


def _uses(order: Order, occasion: Occasion) -> bool:
    is_there = not order.places or occasion.place in order.places
    return order.does == USE and is_there and order.against in ("", occasion.enemy)
