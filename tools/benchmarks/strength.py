"""One game of WW2 between two levels."""

from engine.scenarios import find_scenario
from tools.arena.games import BotGame

GAME = find_scenario("ww2").game


def play(axis, allies, seed, options=()):
    """Its last state."""
    game = BotGame("ww2", options, (axis, allies), seed)
    game.play({seat: number for number, side in enumerate(game.sides) for seat in side})
    return game.state
