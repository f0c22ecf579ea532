"""The battles that a layout must fight, played out against hands that the enemy may hold."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.bots.maria.beliefs import Beliefs
from engine.bots.maria.duels import MANNERS, endings, hand_of
from engine.bots.maria.evaluation.net import Evaluation
from engine.bots.maria.evaluation.outlook import Outlook
from engine.bots.maria.evaluation.situation import Situation
from engine.bots.maria.stakes import Fighter, Stakes
from engine.maria.state import State

_HANDS = 16


class Foresight(NamedTuple):
    judge: Evaluation
    state: State
    beliefs: Beliefs

    def battles(self, layout: Situation) -> Iterator[tuple[Fighter, Fighter]]:
        """M10.1: those of the player's own forces."""
        state, forces = self.state, dict[int, list[int]]()
        pieces, at = state.edition.pieces, layout.at[:, 0].tolist()
        for piece in sorted(pieces, key=lambda each: each.rank):
            if piece.rank and at[piece.number] != self.judge.terrain.nowhere:
                forces.setdefault(at[piece.number], []).append(piece.number)

        def fighter(city: int) -> Fighter:
            troops = max(1, round(float(layout.troops[forces[city], 0].sum())))
            return Fighter(city, tuple(forces[city]), troops)

        for city, force in forces.items():
            power = pieces[force[0]].power
            if state.sides.patron[power] in self.judge.powers and layout.attacking[power, 0]:
                for near in state.board.neighbours[city]:
                    if (
                        near in forces
                        and pieces[forces[near][0]].power in state.sides.enemies[power]
                    ):
                        yield fighter(city), fighter(near)

    def change(self, layout: Situation, outlook: Outlook) -> float:
        """How much better it turns out than the evaluation says, in log odds."""
        state, change, before = self.state, 0.0, None
        for own, enemy in self.battles(layout):
            before = before or float(self.judge.log_odds(layout, outlook)[0])
            power, foe = (state.edition.pieces[each.generals[0]].power for each in (own, enemy))
            stakes, suits = Stakes(self.judge, layout, outlook, (own, enemy)), state.board.suits
            hand, size = hand_of(state.hands[power], suits[own.city]), len(state.hands[power])
            hands, lead = (
                self.beliefs.hands(foe, suits[enemy.city], _HANDS),
                own.troops - enemy.troops,
            )
            ways = (endings(hand, hands, lead, to_play=True, manner=m, size=size) for m in MANNERS)
            change += max(map(stakes.log_odds, ways)) - before
        return change
