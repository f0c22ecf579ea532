"""What each Prelude card would be worth to a player now."""

from engine.bots.maria import weights as common
from engine.bots.maria.advanced import politics
from engine.bots.maria.advanced import weights as advanced
from engine.bots.maria.advanced.interests import Interests, interests_behind
from engine.bots.maria.road_to_war import weights
from engine.core.contract import Option
from engine.maria.politics.instructions import Instruction, Shift
from engine.maria.road_to_war.card import Armament, FaceUp, History, PreludeCard
from engine.maria.road_to_war.effects import Either, LosesCards, Marches, Pledges, Swaps
from engine.maria.road_to_war.magazines import on_top
from engine.maria.road_to_war.uses.base import Use
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.movement import Forage, Haste, Levy, Wagons
from engine.maria.state import State


def effect(state: State, interests: Interests, instruction: Instruction, option: Option) -> float:
    strength = interests.strength
    match instruction:
        case Swaps(power, cards):
            return advanced.CARD * weights.SWAP * cards * strength[power]
        case LosesCards(power, cards):
            lost = min(cards, len(state.hands[power]))
            return -advanced.CARD * weights.WORST_CARD * lost * strength[power]
        case Pledges(power, cards):
            return advanced.CARD * weights.PLEDGE * cards * strength[power]
        case Marches(power, pieces):
            values = sorted([card.value for card in on_top(state).values()], reverse=True)
            stocked = weights.POINT * sum(values[:pieces])
            return (sum(weights.MARCHES[:pieces]) + stocked) * strength[power]
        case Either():
            return sum(
                [effect(state, interests, each, option) for each in instruction.ways[option]]
            )
        case Shift():
            return weights.EARLY_SHIFT * politics.effect(state, interests, instruction, option)
    return politics.effect(state, interests, instruction, option)


def _outcome(state: State, interests: Interests, instruction: Instruction) -> float:
    if isinstance(instruction, Either) and instruction.is_demand:
        theirs = interests_behind(state, instruction.chooser)
        answer = max(instruction.options, key=lambda each: effect(state, theirs, instruction, each))
        return effect(state, interests, instruction, answer)
    return max([effect(state, interests, instruction, each) for each in instruction.options])


def _use(use: Use) -> float:
    match use:
        case Strike(value):
            return weights.STRIKE_POINT * value
        case Rearguard(troops):
            return weights.IN_NEED * common.TROOP * troops
        case Levy(troops):
            return weights.AT_HOME * common.TROOP * troops
        case Haste(cities):
            return weights.HASTE_CITY * cities
        case Forage(troops):
            return weights.ABROAD * common.TROOP * troops + weights.FACE_UP
    return weights.WAGONS if isinstance(use, Wagons) else weights.ENVOY


def laid_worth(card: PreludeCard) -> float:
    """What it will bring its owner in the war."""
    if isinstance(card, FaceUp):
        return weights.ODDS[type(card.condition)] * advanced.CARD * card.cards
    assert isinstance(card, Armament)
    return _use(card.use) - weights.PRICE * card.cost


def card_worth(state: State, interests: Interests, card: PreludeCard) -> float:
    """Without its tension."""
    if isinstance(card, History):
        return sum([_outcome(state, interests, each) for each in card.instructions])
    return laid_worth(card) * interests.strength[card.owner]
