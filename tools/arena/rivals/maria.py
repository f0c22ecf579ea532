"""Players with one idea each. In all else two are `easy`, and the dealers `normal`."""

from functools import cache

from engine.bots.maria.choices import Level
from engine.bots.maria.evaluation.net import Net, shipped_net
from engine.bots.maria.skill import EASY
from tools.arena.rivals.maria_deals import loner, seller

__all__ = ["loner", "never_attack", "rush", "seller"]

RUSH, NEVER_ATTACK = -3.0, 500.0


class Obsessed(Net):
    """It expects each attack to cost so much more, in the net's units of troops."""

    def __init__(self, plain: Net, attack: float) -> None:
        vars(self).update(vars(plain))
        self._attack = attack

    def outputs(self, reading):
        outputs = super().outputs(reading)
        attacks = reading.inputs["generals"][reading.names["generals"].index("attacks now")]
        outputs["generals"][[0, 3]] += self._attack * attacks
        return outputs


rush, never_attack = (
    Level(EASY._replace(net=cache(lambda attack=attack: Obsessed(shipped_net(), attack))))
    for attack in (RUSH, NEVER_ATTACK)
)
