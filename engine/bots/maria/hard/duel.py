"""The duel of cards: each play is tried against the hands that the enemy is believed to hold."""

from functools import cache
from statistics import fmean

from engine.bots.analysis import Run
from engine.bots.maria.advanced.theatres import map_at
from engine.bots.maria.duel import WILD, Defeats, points_in
from engine.bots.maria.hard import playouts, weights
from engine.bots.maria.hard.battles import absence, presence
from engine.bots.maria.hard.beliefs import hand_of
from engine.bots.maria.hard.judge import Judge, Worths
from engine.bots.maria.odds import cost_of_defeat
from engine.core.contract import PASS, Option
from engine.maria.battle import Battle, Side
from engine.maria.cards import RESERVE, RESERVE_VALUE
from engine.maria.combat import card_in
from engine.maria.road_to_war.armaments import USE
from engine.maria.state import State

_HANDS = 700
_MANNERS = playouts.FOLDING, playouts.PRUDENT, playouts.SPARING, playouts.DOGGED


def worths(judge: Judge, played: Run = ()) -> Worths:
    """Of each card, and of giving up."""
    state, battle = judge.state, judge.state.battle
    assert battle
    own, enemy = battle.sides[battle.right], battle.sides[1 - battle.right]
    prices, suits = judge.prices, state.board.suits
    facts = judge.facts(judge.seat, map_at(judge.state.board, own.city))
    hand = hand_of(state.hands[own.power], suits[own.city])
    count = judge.nodes(_HANDS, least=8)
    enemies = judge.beliefs.hands(enemy.power, frozenset([suits[enemy.city]]), count)
    dread = playouts.dread_of(len(state.hands[own.power]))
    defeats = Defeats(state, facts, own, enemy), Defeats(state, facts, enemy, own)
    ours, theirs = (prices.point[each.power] * _need(state, each) for each in (own, enemy))

    @cache
    def result(margin: int) -> float:
        loser, behind = enemy if margin > 0 else own, abs(margin)
        if not behind:
            return 0.0
        beyond_troops = defeats[margin > 0].cost(behind) - cost_of_defeat(behind, loser.troops)
        cost = beyond_troops + prices.defeat(loser.power, behind, loser.troops, len(loser.force))
        cost += absence(behind, loser.troops) * presence(facts, loser.city, own.power, enemy.power)
        return cost if margin > 0 else -cost

    def worth(option: Option) -> float:
        if option == PASS:
            return result(-battle.behind)
        card, value = card_in(option)
        spent_now = WILD if card.id == RESERVE else value
        place, lead = hand.index(spent_now), value - battle.behind
        rest = hand[:place] + hand[place + 1 :]
        first = playouts.missed(points_in(hand), card.value, card.id == RESERVE)
        return max(
            fmean(
                [
                    result(margin) - ours * (first + spent) - theirs * enemy_spent
                    for margin, spent, enemy_spent, _ in playouts.endings(
                        rest, enemies, lead, to_play=False, manner=manner, dread=dread
                    )
                ]
            )
            for manner in _MANNERS
        )

    plays = (each for each in judge.options if each in played[:1] or _is_sensible(each, battle))
    return {(each,): worth(each) for each in plays if not each.startswith(USE)}


def _need(state: State, side: Side) -> float:
    suits, others = state.board.suits, (city for pair in state.battles for city in pair)
    again = any(
        state.forces[city][0].power is side.power and suits[city] == suits[side.city]
        for city in others
        if city != side.city
    )
    return weights.NEEDED_AGAIN if again else 1.0


def _is_sensible(option: Option, battle: Battle) -> bool:
    """A Reserve is for getting just behind, level or just ahead, or else for all that it gives."""
    if not option.startswith(f"play {RESERVE}"):
        return True
    _, value = card_in(option)
    return value == RESERVE_VALUE or abs(value - battle.behind) <= 1
