"""Cards as money, and troops: paying, and sharing out."""

from random import Random

from engine.bots.maria import worths
from engine.core.contract import DONE, Option
from engine.core.machine import subject
from engine.maria.board import City
from engine.maria.cards import RESERVE, SUITS, Card, Pile, worth
from engine.maria.powers import Power
from engine.maria.state import State

_SHARING_WHIM = 2.5  # In troops. It keeps the enemy from knowing the split.
_FRONT = 12  # Further than this from the enemy, a general's troops are in no hurry.


def suit_uses(state: State, power: Power) -> dict[str, float]:
    """What a point is worth in each suit. Battles are won by long suits, not by even ones."""
    hand = state.hands[power]
    ranked = sorted(SUITS, key=lambda suit: -worth(card for card in hand if card.suit == suit))
    at_hand = {state.board.suits[state.at[general.number]] for general in state.generals(power)}
    uses = {
        suit: use + worths.SUIT_AT_HAND if suit in at_hand else use
        for suit, use in zip(ranked, worths.SUIT_USE, strict=True)
    }
    return uses | {RESERVE: worths.RESERVE_USE}


def payments(state: State, power: Power) -> dict[int, tuple[float, Pile]]:
    """For each number of points that the hand can make, its least useful cards that do."""
    uses = suit_uses(state, power)
    best: dict[int, tuple[float, Pile]] = {0: (0.0, ())}
    for card in state.hands[power]:
        for points, (loss, cards) in list(best.items()):
            more, total = points + card.value, loss + card.value * uses[card.suit]
            if more not in best or total < best[more][0]:
                best[more] = total, (*cards, card)
    return best


def least_useful(ways: dict[int, tuple[float, Pile]], due: int) -> Pile:
    enough = (each for points, each in ways.items() if points >= due)
    return min(enough, default=ways[max(ways)])[1]


def card_to_pay(state: State, power: Power, due: int) -> Card:
    cards = least_useful(payments(state, power), due)
    return min(cards, key=lambda card: card.value)


def general_to_return(
    state: State, power: Power, troops: int, options: tuple[Option, ...]
) -> Option:
    """Even a weak general protects and conquers, but one with a single troop would just be lost."""
    few = troops < worths.TROOPS_TO_RETURN + _frail(state, power)
    return DONE if few and DONE in options else options[0]


def _frail(state: State, power: Power) -> int:
    return sum(state.troops[general.number] == 1 for general in state.generals(power))


def _roads_to_enemy(state: State, power: Power, city: City) -> int:
    roads = state.board.distances(city)
    enemies = (general for enemy in state.sides.enemies[power] for general in state.generals(enemy))
    return min((roads[state.at[general.number]] for general in enemies), default=_FRONT)


def troop_taker(state: State, options: tuple[Option, ...], rng: Random) -> Option:
    """The weak come first, and those near the enemy. Nobody is left with one troop."""

    def claim(option: Option) -> float:
        general = state.edition.by_id[subject(option)]
        roads = min(_FRONT, _roads_to_enemy(state, general.power, state.at[general.number]))
        troops = state.troops[general.number]
        need = (_FRONT if troops == 1 else 0) - troops - roads / 4 - state.is_face_down(general)
        return need + _SHARING_WHIM * rng.random()

    return max(options, key=claim)


def hunger(state: State, option: Option) -> tuple[bool, bool]:
    """First a general who would be eliminated, then one who would lose two troops."""
    general = state.edition.by_id[subject(option)]
    face_down = state.is_face_down(general)
    return state.troops[general.number] <= 1 + face_down, face_down
