"""Two players with one idea each. In all else they are `easy`."""

from dataclasses import dataclass

from engine.bots.maria.advanced.player import AdvancedDeliberation
from engine.bots.maria.hard.assets import has_pools
from engine.bots.maria.player import Deliberation, Player

_EASY = Player(farsighted=False, shrewd=False)


@dataclass(frozen=True)
class _Obsessed:
    """An evaluation to which each attack is worth so much more."""

    plain: object
    attack: float

    def __getattr__(self, name):
        return getattr(self.plain, name)

    def value(self, layout):
        facts = self.plain.facts
        next_to = facts.edition.board.next_to
        attacks = sum(next_to[a.city] >> city & 1 for a in facts.armies for city in layout.cities)
        return self.plain.value(layout) + self.attack * attacks


def _player(attack):
    def obsessed(kind):
        class Obsessed(kind):
            def _evaluation(self, facts):
                return _Obsessed(super()._evaluation(facts), attack)

        return Obsessed

    turns = {False: obsessed(Deliberation), True: obsessed(AdvancedDeliberation)}

    def choose(game, state, seat, rng):
        return turns[has_pools(state)](_EASY, state, seat, game.player_at(state, seat)).choice(rng)

    return choose


rush, never_attack = _player(30.0), _player(-1000.0)
