"""Games of Maria between bots, kept as journals so that each is played only once."""

import json
from random import Random

from engine.maria.stages import Stage
from engine.scenarios import find_scenario


def play(scenario, bots, seed, options=()):
    """The journal of a game."""
    game, rng, journal = find_scenario(scenario).game, Random(seed), []
    state = game.setup(options, seed)
    while seats := game.to_act(state):
        seat = seats[0]
        option, *others = game.options(state, seat)
        if others:
            known = game.redeal(state, game.player_at(state, seat), rng)
            option = bots[seat](game, known, seat, rng)
        journal.append((seat, option))
        game.apply(state, seat, option)
    return journal


def recorded(file, make):
    """What `make` gives, unless an earlier run left it in the file."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(make()), encoding="utf-8")
    return json.loads(file.read_text(encoding="utf-8"))


def self_play(scenario, seed, folder):
    """The journal of a game among `normal` bots."""
    found = find_scenario(scenario)
    bots = dict.fromkeys(found.game.seats, found.bot("normal"))
    return recorded(folder / f"{scenario}-{seed}.json", lambda: play(scenario, bots, seed))


def replay(scenario, seed, journal, options=()):
    """The state at each decision, and at the end. It is one object, changed as that goes on."""
    game = find_scenario(scenario).game
    state = game.setup(options, seed)
    for seat, option in journal:
        yield state
        game.apply(state, seat, option)
    yield state


def stage_starts(states):
    """Copies of those at the first decision of each stage, and of the last."""
    last = None
    for state in states:
        now = state.turn, state.stage
        if not state.asked or (now != last and state.stage is not Stage.SETUP):
            yield state.copy()
        last = now
