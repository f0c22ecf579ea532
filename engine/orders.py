"""Standing orders: what people have said about their reactions before they are asked."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.core.contract import PASS, Option, Prompt, Seat
from engine.core.errors import BadInputError

MUTED_FOR_TURN, MUTED, USE = "turn", "always", "use"


@dataclass(frozen=True, slots=True)
class Orders:
    """A turn is named by its checkpoint. No card stands for all of a seat's reactions."""

    lasting: Mapping[tuple[Seat, str], str] = field(default_factory=dict)
    for_turn: Mapping[tuple[Seat, str | None], Any] = field(default_factory=dict)

    @classmethod
    def stored(cls, cards: Mapping[str, Mapping[Seat, Iterable[str]]]) -> Orders:
        """From each lasting order's cards, by seat."""
        return cls(
            {
                (seat, card): order
                for order, by_seat in cards.items()
                for seat in by_seat
                for card in by_seat[seat]
            }
        )

    def __bool__(self) -> bool:
        return bool(self.lasting or self.for_turn)

    def cards(self, order: str) -> dict[Seat, tuple[str, ...]]:
        found: dict[Seat, tuple[str, ...]] = {}
        for (seat, card), given in sorted(self.lasting.items()):
            if given == order:
                found[seat] = (*found.get(seat, ()), card)
        return found

    def on(self, seat: Seat, card: str | None, turn: Any) -> str | None:
        if card is not None and (seat, card) in self.lasting:
            return self.lasting[seat, card]
        return MUTED_FOR_TURN if self.for_turn.get((seat, card)) is turn else None

    def changed(self, seat: Seat, card: str | None, order: str | None, turn: Any) -> Orders:
        allowed = (None, MUTED_FOR_TURN) if card is None else (None, MUTED_FOR_TURN, MUTED, USE)
        if order not in allowed:
            raise BadInputError("one card can be muted for a turn or always, all only for a turn")
        lasting = {key: each for key, each in self.lasting.items() if key != (seat, card)}
        for_turn = {key: each for key, each in self.for_turn.items() if key != (seat, card)}
        if order == MUTED_FOR_TURN:
            for_turn[seat, card] = turn
        elif order and card is not None:
            lasting[seat, card] = order
        return Orders(lasting, for_turn)

    def cover(self, seat: Seat, cards: Collection[str], turn: Any) -> bool:
        """Whether the seat need not be asked about any of these cards."""
        if self.on(seat, None, turn):
            return True
        return bool(cards) and all(self.on(seat, card, turn) for card in cards)

    def answer(self, seat: Seat, prompt: Prompt, turn: Any) -> Option | None:
        """What the orders say to a reaction, if they leave nothing to ask.

        A card that would achieve nothing needs no order to be passed, and no order spends it.
        """
        if not self.on(seat, None, turn):
            for choice in prompt.choices:
                if choice.card and not choice.warning and self.on(seat, choice.card, turn) == USE:
                    return choice.id
        cards = [card for card in prompt.pool if card not in prompt.idle]
        return PASS if (prompt.idle and not cards) or self.cover(seat, cards, turn) else None
