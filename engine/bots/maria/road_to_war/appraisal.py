"""What each Prelude card would be worth to a player now."""

from engine.bots.maria import politics
from engine.bots.maria.interests import Interests
from engine.bots.maria.road_to_war import worths
from engine.bots.maria.worths import CARD, POINT
from engine.core.contract import Option
from engine.maria.politics.instructions import Instruction, Shift
from engine.maria.road_to_war.card import History, PreludeCard
from engine.maria.road_to_war.effects import Either, LosesCards, Marches, Pledges, Swaps
from engine.maria.road_to_war.magazines import on_top
from engine.maria.state import State


def effect(state: State, interests: Interests, instruction: Instruction, option: Option) -> float:
    strength = interests.strength
    match instruction:
        case Swaps(power, cards):
            return CARD * worths.SWAP * cards * strength[power]
        case LosesCards(power, cards):
            lost = min(cards, len(state.hands[power]))
            return -CARD * worths.WORST_CARD * lost * strength[power]
        case Pledges(power, cards):
            return CARD * worths.PLEDGE * cards * strength[power]
        case Marches(power, pieces):
            values = sorted([card.value for card in on_top(state).values()], reverse=True)
            stocked = POINT * sum(values[:pieces])
            return (sum(worths.MARCHES[:pieces]) + stocked) * strength[power]
        case Either():
            return sum(
                [effect(state, interests, each, option) for each in instruction.ways[option]]
            )
        case Shift():
            return worths.EARLY_SHIFT * politics.effect(state, interests, instruction, option)
    return politics.effect(state, interests, instruction, option)


def _outcome(state: State, interests: Interests, instruction: Instruction) -> float:
    if isinstance(instruction, Either) and instruction.is_demand:
        theirs = interests.behind(state.sides.patron[instruction.chooser])
        answer = max(instruction.options, key=lambda each: effect(state, theirs, instruction, each))
        return effect(state, interests, instruction, answer)
    return max([effect(state, interests, instruction, each) for each in instruction.options])


def card_worth(state: State, interests: Interests, card: PreludeCard) -> float:
    """Without its tension."""
    if isinstance(card, History):
        return sum([_outcome(state, interests, each) for each in card.instructions])
    return worths.laid_worth(card) * interests.strength[card.owner]
