"""What can be done with Prelude cards: play, lay and discard them."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import CardsMoved, Event, Line, Move, Revealed, Weight
from engine.core.piles import without
from engine.core.words import signed
from engine.prelude.state import C, Host, PreludeCard

DUG = Move(
    Deed.DISCARD, "P11", "discards {} from the top of its Prelude deck", weight=Weight.ROUTINE
)
LOST = Move(Deed.LOSE_CARDS, "P24", "loses {}", "Prelude card")
SPENT = Move(Deed.LOSE_CARDS, "P24", "gives up {}", "Prelude card")
ARMED = Move(Deed.LAY, "P29", "lays {} face down", "Armament")


@dataclass(frozen=True, slots=True)
class Played(Event):
    """P43: everyone learns where the card came from, and what it was unless it is an Armament."""

    seat: str
    card: PreludeCard
    from_deck: bool
    tension: int

    def tell(self, seats: Collection[str]) -> Line:
        card, source = self.card, "from the deck" if self.from_deck else "from hand"
        if card.is_armament:
            own = self.seat in seats
            brief = f"lays {card.name if own else 'an Armament'} face down"
            shown = card.id if own else None
            text = f"{brief}, {source}"
            return Line(self.seat, Deed.LAY, "P29", text, Weight.ACTION, brief, card=shown)
        how = " face up," if card.stays_face_up else ""
        tension = f"tension {signed(card.tension)}, now {self.tension}"
        text = f"plays {card.name}{how} {source} ({tension})"
        brief = f"{card.name}, face up" if card.stays_face_up else card.name
        return Line(
            self.seat,
            Deed.PLAY,
            "P19",
            text,
            Weight.ACTION,
            brief,
            tension=card.tension,
            card=card.id,
        )


@dataclass(frozen=True, slots=True)
class TensionMoved(Event):
    rule: str
    cause: str
    change: int
    tension: int

    def tell(self, seats: Collection[str]) -> Line:
        text = f"{self.cause}: tension {signed(self.change)}, now {self.tension}"
        return Line(
            None, Deed.TENSION, self.rule, text, Weight.ACTION, self.cause, tension=self.change
        )


def move_tension(state: Host[C], change: int, rule: str, cause: str) -> None:
    """For a host's rule that moves it without a Prelude card."""
    state.prelude.tension = state.prelude.tension_after(change)
    state.emit(TensionMoved, rule, cause, change, state.prelude.tension)


def take_top(state: Host[C], player: int, count: int) -> tuple[C, ...]:
    decks = state.prelude.decks
    taken, decks[player] = decks[player][:count], decks[player][count:]
    if taken and (decks[player] or len(taken) > 1):
        state.emit(Revealed, state.seats[player])
    return taken


def discard_top(state: Host[C], player: int, count: int, move: Move) -> None:
    """Discard from the Prelude deck. What is missing comes out of the regular deck (P24, P25)."""
    taken = take_top(state, player, count)
    if taken:
        state.prelude.discards[player] += taken
        state.emit(CardsMoved, state.seats[player], move, taken)
    if len(taken) < count:
        state.discard_instead(player, count - len(taken))


def play(state: Host[C], player: int, card: C) -> None:
    """Play a card of the Prelude hand, or the top card of the Prelude deck."""
    prelude = state.prelude
    from_deck = card not in prelude.hands[player]
    if from_deck:
        take_top(state, player, 1)
    else:
        prelude.hands[player] = without(prelude.hands[player], card)
    prelude.tension = prelude.tension_after(card.tension)  # P20, P21
    state.emit(Played, state.seats[player], card, from_deck, prelude.tension)
    if card.is_armament:  # P29
        prelude.armaments[player] += (card,)
    elif card.stays_face_up:  # P27
        prelude.face_up[player] += (card,)
    else:  # P19
        prelude.played[player] += (card,)
        state.carry_out(player, card)
