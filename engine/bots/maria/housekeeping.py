"""Cards as money, and troops: paying, the subsidy, recruiting and sharing out."""

from random import Random

from engine.bots.maria import weights
from engine.core.contract import DONE, PASS, Option
from engine.core.machine import subject
from engine.maria.board import OFF_MAP, City
from engine.maria.cards import RESERVE, SUITS, Card, Pile, worth
from engine.maria.income import SUBSIDY
from engine.maria.places import city_in
from engine.maria.powers import AUSTRIA, BAVARIA, FRANCE, Power
from engine.maria.state import State
from engine.maria.supply import SUPPLY_RANGE, supply_map
from engine.maria.troops import room
from engine.maria.winter import TROOP_PRICE

_SHARING_WHIM = 2.5  # In troops. It keeps the enemy from knowing the split.
_FRONT = 12  # Further than this from the enemy, a general's troops are in no hurry.


def suit_uses(state: State, power: Power) -> dict[str, float]:
    """What a point is worth in each suit. Battles are won by long suits, not by even ones."""
    hand = state.hands[power]
    ranked = sorted(SUITS, key=lambda suit: -worth(card for card in hand if card.suit == suit))
    at_hand = {state.board.suits[state.at[general.number]] for general in state.generals(power)}
    uses = {
        suit: use + weights.SUIT_AT_HAND if suit in at_hand else use
        for suit, use in zip(ranked, weights.SUIT_USE, strict=True)
    }
    return uses | {RESERVE: weights.RESERVE_USE}


def _payments(state: State, power: Power) -> dict[int, tuple[float, Pile]]:
    """For each number of points that the hand can make, its least useful cards that do."""
    uses = suit_uses(state, power)
    best: dict[int, tuple[float, Pile]] = {0: (0.0, ())}
    for card in state.hands[power]:
        for points, (loss, cards) in list(best.items()):
            more, total = points + card.value, loss + card.value * uses[card.suit]
            if more not in best or total < best[more][0]:
                best[more] = total, (*cards, card)
    return best


def _least_useful(payments: dict[int, tuple[float, Pile]], due: int) -> tuple[float, Pile]:
    enough = (each for points, each in payments.items() if points >= due)
    return min(enough, default=payments[max(payments)])


def card_to_pay(state: State, power: Power, due: int) -> Card:
    _, cards = _least_useful(_payments(state, power), due)
    return min(cards, key=lambda card: card.value)


def recruits(
    state: State, power: Power, options: tuple[Option, ...], temper: weights.Temper | None = None
) -> Option:
    payments = _payments(state, power)
    usual = weights.ATTACKER if power in state.sides.enemies[AUSTRIA] else weights.DEFENDER
    troop = (temper or usual).recruit
    fallen = len(state.edition.generals[power]) - len(state.generals(power))

    def gain(option: Option) -> float:
        troops = 0 if option == PASS else int(subject(option))
        loss, _ = _least_useful(payments, troops * TROOP_PRICE)
        returning = min(fallen, troops // weights.TROOPS_TO_RETURN + (troops > room(state, power)))
        return troop * troops + weights.RETURNING_GENERAL * returning - loss

    return max(options, key=gain)


def plain_recruits(state: State, power: Power, options: tuple[Option, ...]) -> Option:
    """As many as a third of the hand buys."""
    option = f"recruit {min(len(options) - 1, worth(state.hands[power]) // (3 * TROOP_PRICE))}"
    return option if option in options else PASS


def general_to_return(
    state: State, power: Power, troops: int, options: tuple[Option, ...]
) -> Option:
    """Even a weak general protects and conquers, but one with a single troop would just be lost."""
    few = troops < weights.TROOPS_TO_RETURN + _frail(state, power)
    return DONE if few and DONE in options else options[0]


def _frail(state: State, power: Power) -> int:
    return sum(state.troops[general.number] == 1 for general in state.generals(power))


def site_for_general(state: State, power: Power, options: tuple[Option, ...]) -> Option:
    """Near the enemy but not next to him, and in supply unless that is much further off."""
    supply = supply_map(state, power)

    def remoteness(option: Option) -> int:
        city = city_in(state, option)
        roads = _roads_to_enemy(state, power, city)
        return (roads if roads > 1 else _FRONT) + (
            SUPPLY_RANGE if supply.price(city) is None else 0
        )

    return min(options, key=remoteness)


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


def subsidy(state: State) -> Option:
    """Bavaria gets the card if its own hand is the thinner for the generals that it must serve."""
    leaders = [force[0].power for force in state.forces.values() if force[0].rank]
    fallen = any(state.at[each.number] == OFF_MAP for each in state.edition.generals[BAVARIA])
    bavarian, french = len(state.hands[BAVARIA]), len(state.hands[FRANCE])
    if fallen or BAVARIA not in leaders:
        return PASS
    return SUBSIDY if FRANCE not in leaders or (bavarian < 2 and french > 4) else PASS
