"""The duel of cards: each play is tried against the hands that the enemy is believed to hold."""

from functools import lru_cache

from engine.bots.analysis import Run
from engine.bots.maria.beliefs import beliefs_of
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.duels import MANNERS, WILD, Ending, endings, hand_of
from engine.bots.maria.evaluation.net import Evaluation, Net
from engine.bots.maria.knowledge import Known, known_to
from engine.bots.maria.stakes import Fighter, Stakes
from engine.core.contract import PASS, Option
from engine.core.piles import with_entry, without
from engine.maria.battle import Battle
from engine.maria.cards import RESERVE, RESERVE_VALUE
from engine.maria.combat import card_in
from engine.maria.piles import add_to_hand
from engine.maria.road_to_war.armaments import USE


@lru_cache(maxsize=4)
def _stakes(known: Known, right: int, net: Net) -> Stakes:
    battle = known.state.battle
    assert battle
    own, enemy = (
        Fighter(side.city, tuple([each.number for each in side.force]), side.troops)
        for side in (battle.sides[right], battle.sides[1 - right])
    )
    judge = Evaluation(net, known.state, known.seats)
    return Stakes(judge, judge.now, judge.outlook(judge.now), (own, enemy))


def stakes_of(thought: Deliberation, battle: Battle) -> Stakes:
    """As they were before the first card, so that they serve for the whole duel."""
    state = thought.state.copy()
    for side in battle.sides:
        cards = [card for card, _ in side.played if card in state.discards[card.deck]]
        for card in cards:
            state.discards[card.deck] = without(state.discards[card.deck], card)
        add_to_hand(state, side.power, tuple(cards))
        outlays = state.outlays[side.power]
        state.outlays = with_entry(state.outlays, side.power, outlays[: len(outlays) - len(cards)])
    attacker, defender = (side._replace(played=()) for side in battle.sides)
    state.battle = Battle((attacker, defender), battle.scores[:1], 0)
    return _stakes(known_to(state, thought.seats), battle.right, thought.skill.net())


def plays(thought: Deliberation, played: Run = ()) -> dict[Run, float]:
    """The log odds of winning the game after each card, and after giving up."""
    state, battle = thought.state, thought.state.battle
    assert battle
    own, enemy = battle.sides[battle.right], battle.sides[1 - battle.right]
    suits, stakes = state.board.suits, stakes_of(thought, battle)
    hand, size = hand_of(state.hands[own.power], suits[own.city]), len(state.hands[own.power])
    beliefs = beliefs_of(state, thought.seats)
    enemies = beliefs.hands(enemy.power, suits[enemy.city], thought.skill.hands)
    ours, theirs = (
        sum([WILD if card.id == RESERVE else value for card, value in side.played])
        for side in (own, enemy)
    )

    def worth(option: Option) -> float:
        if option == PASS:
            return stakes.log_odds([Ending(-battle.behind, 0, 0)], (ours, theirs))
        card, value = card_in(option)
        spent = WILD if card.id == RESERVE else value
        place, lead = hand.index(spent), value - battle.behind
        rest = hand[:place] + hand[place + 1 :]
        ways = (endings(rest, enemies, lead, to_play=False, manner=m, size=size) for m in MANNERS)
        return max([stakes.log_odds(each, (ours + spent, theirs)) for each in ways])

    tried = (each for each in thought.options if each in played[:1] or _is_sensible(each, battle))
    return {(each,): worth(each) for each in tried if not each.startswith(USE)}


def _is_sensible(option: Option, battle: Battle) -> bool:
    """A Reserve is for getting just behind, level or just ahead, or else for all that it gives."""
    if not option.startswith(f"play {RESERVE}"):
        return True
    _, value = card_in(option)
    return value == RESERVE_VALUE or abs(value - battle.behind) <= 1
