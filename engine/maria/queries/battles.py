"""A battle, as the side with the right to play stands in it (M10)."""

from dataclasses import dataclass

from engine.core.bits import members
from engine.maria import combat
from engine.maria.advanced.battles import battle_value, move_battle_markers
from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import FACES
from engine.maria.conquest import conquer, protectors
from engine.maria.powers import POWER_BY_ID
from engine.maria.queries.public import once, public_state
from engine.maria.queries.standing import still_needed, winner_of
from engine.maria.retreat import retreat_ends
from engine.maria.stacks import enter
from engine.maria.state import State
from engine.maria.troops import after_losses
from engine.maria.view import BattleView, SideView, View


@dataclass(frozen=True, slots=True)
class Defeat:
    """What giving up would cost, with the retreat that suits the winner best."""

    loss: int
    retreat: int  # 0 if the whole force is eliminated.
    fallen: tuple[str, ...]  # The generals who are eliminated.
    falls: tuple[str, ...]  # The fortresses under question marks that lose their last protector.
    victor: str  # The major power that scores it.
    value: int  # In markers, if it is a major victory:
    markers: int  # those that the victor has room to place,
    returned: int  # and those that the loser takes back.
    to_go: int | None  # What the victor would then need to win the game.
    wins: str | None  # The power that would win it when the stage ends.


def side_to_play(battle: BattleView) -> SideView:
    return battle.attacker if battle.attacker.power == battle.right else battle.defender


def behind(battle: BattleView) -> int:
    """M10.7: the side with the right is never ahead."""
    return abs(battle.scores[-1])


def score_after(battle: BattleView, value: int) -> int:
    """Its lead once it has played a card of this value."""
    return value - behind(battle)


@once
def defeat(view: View, power: str, margin: int) -> Defeat:
    """If the side that this power commands gave up so far behind (M10.10, M11, M12.6, A7)."""
    assert view.battle
    sides = view.battle.attacker, view.battle.defender
    loser, winner = sides if sides[0].power == power else sides[::-1]
    before = public_state(view)
    start, chooser = (before.board.by_id[each.city] for each in (loser, winner))
    force, outcomes = before.forces[start], []
    # Who survives does not depend on how a stack's troops are split.
    split = (loser.troops - 1, 1) if force[1:] else (loser.troops,)
    left = after_losses(before, force, split, margin)
    survivors = [general for general, troops in zip(force, left, strict=True) if troops]
    for general in set(force).difference(survivors):
        before.lift(general)
    ends = members(retreat_ends(before, start, chooser, margin)) if survivors else ()
    for end in ends or (None,):
        state = before.copy()
        for general in survivors:
            state.lift(general)
            if end is not None:
                enter(state, general, end)
        loss, retreat = (margin, margin) if ends else (loser.troops, 0)
        fallen = tuple(each.id for each in force if not ends or each not in survivors)
        victor, beaten = (state.sides.patron[POWER_BY_ID[each.power]] for each in (winner, loser))
        scored = isinstance(view, AdvancedView)
        value = battle_value(loss, eliminated=bool(fallen)) if scored else 0
        boxes = move_battle_markers(state, victor, beaten, value) if scored else (0, 0)
        falls = tuple(city for city in _settled(state) if view.fortresses[city].protectors)
        to_go, wins = still_needed(view, state, victor), winner_of(view, state)
        champion = None if wins is None else wins.id
        outcomes.append(
            Defeat(loss, retreat, fallen, falls, victor.id, value, *boxes, to_go, champion)
        )
    return min(outcomes, key=lambda each: (each.to_go or 0, -len(each.falls)))


def _settled(state: State) -> list[str]:
    """M12.6: conquer what lies under a question mark with no protector, and name it."""
    return [
        conquer(state, power, city).town.id
        for city, power in state.questions
        if not protectors(state, city) and state.enemy_fortresses(power) >> city & 1
    ]


def giving_up(view: View) -> Defeat | None:
    """For the side with the right to play. None at a level score, or once it has given up."""
    battle = view.battle
    if battle is None or battle.decided or not battle.loss:
        return None
    return defeat(view, battle.right, behind(battle))


def must_play(view: View, battle: BattleView) -> bool | None:
    """None if that depends on a hand that the view does not show."""
    hand, suit = view.powers[battle.right].hand, side_to_play(battle).suit
    if hand is None:
        return None if combat.must_play(behind(battle), holds_the_suit=True) else False
    return combat.must_play(behind(battle), any(FACES[card].suit == suit for card in hand))
