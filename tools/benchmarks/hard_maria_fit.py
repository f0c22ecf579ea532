"""Fit Maria's chances of winning, and its beliefs about hands, to games among `normal` bots.

Run by hand: `python -m tools.benchmarks.hard_maria_fit FOLDER`. The games are kept in the folder.
"""

import argparse
from itertools import product
from pathlib import Path

import numpy as np
import tomli_w

from engine.bots.maria.hard import chances
from engine.bots.maria.hard.assets import assets_of
from engine.bots.maria.hard.beliefs import SIGNS, Beliefs, evidence_of
from engine.maria.cards import RESERVE, SUITS, worth
from engine.maria.stages import ACTION_STAGES
from engine.scenarios import find_scenario
from tools.benchmarks.hard_maria_games import replay, self_play, stage_starts

GAMES = {"maria-intro": 107, "maria": 107}
_PRIOR = {
    "cards": 0.5,
    "minor_cards": 0.2,
    "troops": 0.5,
    "generals": 0.1,
    "starving": -0.15,
    "to_go": -0.4,
    "to_go_late": -0.5,
    "to_go_few": -0.5,
    "in_reach": 0.25,
    "contested": 0.1,
    "in_sight": 0.07,
    "exposed": -0.2,
    "end_in_reach": 0.5,
}
_PULL, _LOOSE_PULL = 60.0, 1.0
_MEMORY = 0.9  # TD(λ): the share of a stage's target that is the next stage's target.
_GAMES_FOR_BELIEFS, _BELIEF_ROUNDS, _NUDGE = 20, 2, 0.1
_ROUNDS, _NEWTON_STEPS = 8, 4


def moments(scenario, seeds, folder):
    """For each game, every power's assets as each stage begins, and the power that won."""
    game = find_scenario(scenario).game
    for seed in seeds:
        *states, end = stage_starts(replay(scenario, seed, self_play(scenario, seed, folder)))
        yield [assets_of(state, game.seats) for state in states], game.result(end).winner


def _softmax(claims):
    odds = np.exp(claims - claims.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def _targets(said, games):
    """A result is one coin's toss. What is said of the next stages holds less luck."""
    targets, end = np.zeros_like(said), 0
    for stages, winner in games:
        start, end = end, end + len(stages)
        target = np.array([power.id == winner for power in stages[0]], dtype=float)
        for row in reversed(range(start, end)):
            targets[row] = target
            target = _MEMORY * target + (1 - _MEMORY) * said[row]
    return targets


def fit(games, *, pools):
    stages = [everyone for each, _ in games for everyone in each]
    rows = [[chances.terms(p, everyone, pools=pools) for p in everyone] for everyone in stages]
    names = sorted({name for row in rows[0] for name in row})
    amounts = np.array([[[row.get(name, 0.0) for name in names] for row in each] for each in rows])
    sure = np.array([[chances.certainty(*each, pools=pools) for each in s.items()] for s in stages])
    prior = np.array([_PRIOR.get(name, 0.0) for name in names])
    loose = {f"{power.id}{suffix}" for power in stages[0] for suffix in ("", "_stages")}
    pull = np.array([_LOOSE_PULL if name in loose else _PULL for name in names])
    weights = np.zeros(len(names))
    for _ in range(_ROUNDS):
        targets = _targets(_softmax(amounts @ weights + sure), games)
        for _ in range(_NEWTON_STEPS):
            said = _softmax(amounts @ weights + sure)
            centred = amounts - np.einsum("sp,spn->sn", said, amounts)[:, None]
            slope = np.einsum("sp,spn->n", targets - said, amounts) - pull * (weights - prior)
            flat = centred.reshape(-1, len(names))
            weights += np.linalg.solve((flat.T * said.ravel()) @ flat + np.diag(pull), slope)
    return rounded(names, weights)


def guesses(folder):
    """Every other card of a duel and every fourth stage: a state, a player, and what he guesses."""
    for scenario in GAMES:
        game = find_scenario(scenario).game
        for seed in range(_GAMES_FOR_BELIEFS):
            last = None
            for number, state in enumerate(
                replay(scenario, seed, self_play(scenario, seed, folder))
            ):
                if not state.asked or state.stage not in ACTION_STAGES:
                    continue
                seat, battle = game.to_act(state)[0], state.battle
                if battle and not battle.decided and number % 2:
                    enemy = battle.sides[1 - battle.right]
                    asked = [(enemy.power, state.board.suits[enemy.city])]
                elif last != (last := (state.turn, state.stage)) and not number % 4:
                    asked = list(product(state.sides.enemies[state.powers_of(seat)[0]], SUITS))
                else:
                    continue
                yield state.copy(), game.player_at(state, seat), asked


def misses(cases, weights):
    """By how many points each guess of a suit falls short."""
    found = []
    for state, seats, asked in cases:
        beliefs = Beliefs(evidence_of(state, seats, weights))
        for power, suit in asked:
            held = worth(card for card in state.hands[power] if card.suit in (suit, RESERVE))
            found.append(held - beliefs.expected(power, suit))
    return np.array(found)


def fit_beliefs(cases):
    """Least squares, by the method of Gauss and Newton."""
    weights = dict.fromkeys(SIGNS, 0.0)
    for _ in range(_BELIEF_ROUNDS):
        now = misses(cases, weights)
        nudged = [misses(cases, weights | {sign: weights[sign] + _NUDGE}) for sign in SIGNS]
        steps = np.linalg.lstsq((now - np.array(nudged)).T / _NUDGE, now, rcond=None)[0]
        weights = rounded(SIGNS, steps + list(weights.values()), 2)
    return weights


def rounded(names, weights, digits=3):
    """So that a table is short, and comes out the same on another machine."""
    return {name: round(float(each), digits) for name, each in zip(names, weights, strict=True)}


def main():
    parser = argparse.ArgumentParser(description="Fit Maria's chances of winning to self-play.")
    parser.add_argument("folder", type=Path, help="where the games are kept")
    folder = parser.parse_args().folder
    tables = {}
    for scenario, count in GAMES.items():
        pools = not find_scenario(scenario).game.edition.targets
        games = list(moments(scenario, range(count), folder))
        tables[chances.table_name(pools=pools)] = fit(games, pools=pools)
    cases = list(guesses(folder))
    tables["beliefs"] = fit_beliefs(cases)
    for name, weights in (("counting", dict.fromkeys(SIGNS, 0)), ("beliefs", tables["beliefs"])):
        error = np.sqrt(np.mean(misses(cases, weights) ** 2))
        print(f"by {name}, a suit is misjudged by {error:.1f} points")
    heading = "# Written by tools/benchmarks/hard_maria_fit.py.\n\n"
    file = Path(chances.__file__).with_name("fitted.toml")
    file.write_text(heading + tomli_w.dumps(tables), encoding="utf-8")


if __name__ == "__main__":
    main()
