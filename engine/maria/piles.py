"""Drawing and discarding (M5.2 to M5.4), and dealing anew what a player cannot see."""

from collections.abc import Collection

from engine.core.contract import Seat
from engine.core.deeds import Deed
from engine.core.events import CardsMoved, Did, Move, Revealed, Weight
from engine.core.piles import with_entry, with_id, without
from engine.maria.cards import DECK_COUNT, DECKS, Card, Pile
from engine.maria.events import on_behalf
from engine.maria.powers import Power
from engine.maria.state import Outlay, State


def add_to_hand(state: State, power: Power, cards: Pile) -> None:
    state.hands[power] = tuple(sorted(state.hands[power] + cards))


def take_from_pile(state: State, count: int) -> Pile:
    drawn: Pile = ()
    while len(drawn) < count and (state.pile or _renew_pile(state)):
        wanted = count - len(drawn)
        drawn, state.pile = drawn + state.pile[:wanted], state.pile[wanted:]
    return drawn


def draw(state: State, power: Power, count: int, rule: str = "M5.5", wording: str = "") -> None:
    if not (drawn := take_from_pile(state, count)):
        return
    add_to_hand(state, power, drawn)
    if state.events is not None:
        seat = state.seat_of(power)
        move = Move(
            Deed.DRAW, rule, wording or "draws {}" + on_behalf(seat, power), weight=Weight.ROUTINE
        )
        state.emit(Revealed, seat)
        state.emit(CardsMoved, seat, move, tuple(sorted(drawn)))


def _renew_pile(state: State) -> bool:
    if state.decks_used < DECK_COUNT:
        cards = DECKS[state.decks_used]
        state.decks_used += 1
        rule, news = "M5.2", f"Deck {state.decks_used} is shuffled and becomes the pile"
    else:
        cards, rule, news = (), "M5.3", "The two largest discard heaps are shuffled into a new pile"
        for deck in sorted(range(DECK_COUNT), key=lambda deck: -len(state.discards[deck]))[:2]:
            cards += state.discards[deck]
            state.discards[deck] = ()
        if not cards:
            return False
        state.reshuffled += (frozenset(cards),)
    state.emit(Did, None, Deed.SHUFFLE, rule, news, Weight.ROUTINE)
    state.pile = state.shuffle(sorted(cards))
    return True


def spend(state: State, power: Power, card_id: str) -> Card:
    """Discard a card face-up. Of several copies, that of the lowest deck goes."""
    card = with_id(state.hands[power], card_id)
    state.hands[power] = without(state.hands[power], card)
    state.discards[card.deck] += (card,)
    forget(state, power, card)
    outlay = Outlay(card.suit, bool(state.battle), state.decks_used + len(state.reshuffled) - 1)
    state.outlays = with_entry(state.outlays, power, (*state.outlays[power], outlay))
    if card_id not in state.spent:
        state.spent |= {card_id}
    return card


def forget(state: State, power: Power, card: Card) -> None:
    """A card has been seen to leave a hand."""
    if card in state.known[power]:
        state.known = with_entry(state.known, power, without(state.known[power], card))


def turn_up(state: State) -> Card | None:
    """Discard the top card of the pile, if there is one."""
    if not (state.pile or _renew_pile(state)):
        return None
    card, state.pile = state.pile[0], state.pile[1:]
    state.discards[card.deck] += (card,)
    state.emit(Revealed, None)
    return card


def pile_number(state: State, card: Card) -> int:
    """Which of the game's successive piles this card was last in."""
    for number in range(len(state.reshuffled) - 1, -1, -1):
        if card in state.reshuffled[number]:
            return DECK_COUNT + number
    return card.deck


def unseen_cards(state: State, seats: Collection[Seat]) -> dict[int, list[Card]]:
    """Those that these seats cannot see, by `pile_number`."""
    hands = [state.hands[power] for power in state.hidden_from(seats)]
    unseen: dict[int, list[Card]] = {}
    for card in sorted(sum(hands, state.pile)):
        unseen.setdefault(pile_number(state, card), []).append(card)
    return unseen


def deal_anew(state: State, seats: Collection[Seat]) -> None:
    """Everyone saw what each pile was made of and who drew from it, so that much is kept."""
    unseen = unseen_cards(state, seats)
    shuffled = {number: list(state.shuffle(unseen[number])) for number in sorted(unseen)}
    for power in state.hidden_from(seats):
        hand = [shuffled[pile_number(state, card)].pop() for card in state.hands[power]]
        state.hands[power] = tuple(sorted(hand))
    state.pile = state.shuffle([card for rest in shuffled.values() for card in rest])
