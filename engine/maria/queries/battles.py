"""A battle, as the side with the right to play stands in it (M10)."""

from engine.maria import combat
from engine.maria.cards import FACES
from engine.maria.view import BattleView, SideView, View


def side_to_play(battle: BattleView) -> SideView:
    return battle.attacker if battle.attacker.power == battle.right else battle.defender


def behind(battle: BattleView) -> int:
    """M10.7: the side with the right is never ahead."""
    return abs(battle.scores[-1])


def score_after(battle: BattleView, value: int) -> int:
    """Its lead once it has played a card of this value."""
    return value - behind(battle)


def giving_up_is_fatal(battle: BattleView) -> bool:
    """M10.11: no troop would be left to retreat."""
    return bool(battle.loss) and not battle.retreat


def must_play(view: View, battle: BattleView) -> bool | None:
    """None if that depends on a hand that the view does not show."""
    hand, suit = view.powers[battle.right].hand, side_to_play(battle).suit
    if hand is None:
        return None if combat.must_play(behind(battle), holds_the_suit=True) else False
    return combat.must_play(behind(battle), any(FACES[card].suit == suit for card in hand))
