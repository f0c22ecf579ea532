"""What each Prelude card would be worth to a player now."""

from engine.bots.maria import weights as common
from engine.bots.maria.advanced import politics
from engine.bots.maria.advanced import weights as advanced
from engine.bots.maria.advanced.interests import Interests
from engine.bots.maria.road_to_war import weights
from engine.core.contract import Option
from engine.maria.politics.instructions import Instruction, Shift
from engine.maria.road_to_war.card import Armament, FaceUp, History, PreludeCard
from engine.maria.road_to_war.effects import LosesCard, Marches, ShiftOr, Swaps
from engine.maria.road_to_war.uses.base import Use
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.movement import Forage, Haste, Levy, Wagons
from engine.maria.state import State


def effect(state: State, interests: Interests, instruction: Instruction, option: Option) -> float:
    strength = interests.strength
    match instruction:
        case Swaps(power, cards):
            return advanced.CARD * weights.SWAP * cards * strength[power]
        case LosesCard(power):
            return (
                -advanced.CARD * weights.WORST_CARD * strength[power] if state.hands[power] else 0.0
            )
        case Marches(power, pieces):
            return sum(weights.MARCHES[:pieces]) * strength[power]
        case ShiftOr():
            return effect(state, interests, instruction.part(option), option)
        case Shift():
            return weights.EARLY_SHIFT * politics.effect(state, interests, instruction, option)
    return politics.effect(state, interests, instruction, option)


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


def card_worth(state: State, interests: Interests, card: PreludeCard) -> float:
    """Without its tension."""
    match card:
        case History(instructions=instructions):
            return sum(
                max(effect(state, interests, each, option) for option in each.options)
                for each in instructions
            )
        case FaceUp(condition=condition, cards=cards):
            worth = weights.ODDS[type(condition)] * advanced.CARD * cards
        case Armament(use=use, cost=cost):
            worth = _use(use) - weights.PRICE * cost
    return worth * interests.strength[card.owner]
