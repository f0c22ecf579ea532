"""Games of Maria between bots, kept as journals so that each is played only once."""

import json
from random import Random

from engine.maria.state import Stage
from engine.scenarios import find_scenario


def play(scenario, bots, seed):
    """The journal of one game. `bots` has one for each seat."""
    game, rng, journal = find_scenario(scenario).game, Random(seed), []
    state = game.setup((), seed)
    while seats := game.to_act(state):
        seat, options = seats[0], game.options(state, seats[0])
        option = options[0]
        if len(options) > 1:
            option = bots[seat](
                game, game.redeal(state, game.player_at(state, seat), rng), seat, rng
            )
        journal.append((seat, option))
        game.apply(state, seat, option)
    return journal


def self_play(scenario, seed, folder):
    """The journal of a game among `normal` bots."""
    file = folder / f"{scenario}-{seed}.json"
    if not file.exists():
        found = find_scenario(scenario)
        bots = dict.fromkeys(found.game.seats, found.bot("normal"))
        file.write_text(json.dumps(play(scenario, bots, seed)), encoding="utf-8")
    return json.loads(file.read_text(encoding="utf-8"))


def stage_starts(scenario, seed, journal):
    """The state at the first decision of each stage, and at the end."""
    game, last = find_scenario(scenario).game, None
    state = game.setup((), seed)
    for seat, option in journal:
        if last != (last := (state.turn, state.stage)) and state.stage is not Stage.SETUP:
            yield state.copy()
        game.apply(state, seat, option)
    yield state
