"""Maria's `hard`: its strength, and how true its chances are.

Run by hand: `python -m tools.benchmarks.hard_maria FOLDER`. The games are kept in the folder, and
a later run goes on from there.
"""

import argparse
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.bots.maria.hard import ANALYST
from engine.scenarios import find_scenario
from tools.benchmarks.figures import Figure, table
from tools.benchmarks.fitting import calibration
from tools.benchmarks.hard_maria_games import play, recorded, replay, stage_starts
from tools.benchmarks.hard_maria_rivals import ONE_IDEA
from tools.benchmarks.maria_strength import share

FIRST_SEED = 2_000_000  # Fitting and tuning used seeds below 10,000.
PLAYERS = ("france", "prussia", "austria")


class Match(NamedTuple):
    """One `hard` player, who takes each seat in turn, against the others."""

    scenario: str
    rivals: str
    games: int
    effort: float = 0.1
    options: tuple = ()
    at_least: float | None = None

    @property
    def title(self):
        scenario = " ".join((self.scenario, *self.options))
        return f"{scenario}: against {self.rivals}, effort {self.effort:g}"


_SCENARIOS = "maria-intro", "maria"
MATCHES = {
    "strength": [Match(each, "normal", 90, at_least=50) for each in _SCENARIOS],
    "full": [Match("maria-intro", "normal", 12, effort=1), Match("maria", "normal", 6, effort=1)],
    "rivals": [Match(each, rivals, 9) for each in _SCENARIOS for rivals in ("easy", *ONE_IDEA)],
    "variants": [
        Match("road-to-war", "normal", 12),
        *(Match(each, "normal", 4, options=("two-player",)) for each in _SCENARIOS),
    ],
}


def _played(match, seed):
    scenario, hard = find_scenario(match.scenario), partial(ANALYST.choose, effort=match.effort)
    game, players = scenario.game, PLAYERS[::2] if match.options else PLAYERS
    player = players[(seed - FIRST_SEED) % len(players)]
    own = game.player_at(game.setup(match.options, seed), player)
    rival = ONE_IDEA.get(match.rivals) or scenario.bot(match.rivals)
    bots = {seat: hard if seat in own else rival for seat in game.seats}
    journal = play(match.scenario, bots, seed, match.options)
    *states, end = stage_starts(replay(match.scenario, seed, journal, match.options))
    winner = game.result(end).winner
    return {
        "player": player,
        "won": winner in own,
        "journal": journal,
        "chances": [
            (ANALYST.chance(game, state, seat), winner in game.player_at(state, seat))
            for state in states
            for seat in players
        ],
    }


def games_of(match, folder):
    name = "-".join((match.scenario, *match.options, *match.rivals.split(), f"{match.effort:g}"))
    seeds = range(FIRST_SEED, FIRST_SEED + match.games)
    return [recorded(folder / f"{name}-{s}.json", partial(_played, match, s)) for s in seeds]


def strength(match, games):
    wins, seats = sum(game["won"] for game in games), []
    for player in dict.fromkeys(game["player"] for game in games):
        own = [game["won"] for game in games if game["player"] == player]
        seats.append(f"{player} {sum(own)} of {len(own)}")
    what = f"{match.title}: {share(wins, len(games))}; {', '.join(seats)}"
    return Figure(what, 100 * wins / len(games), "%", at_least=match.at_least)


def figures(name, folder):
    played = {match: games_of(match, folder) for match in MATCHES[name]}
    everything = [game for games in played.values() for game in games]
    yield from (strength(match, games) for match, games in played.items())
    if name == "strength":
        chances, won = zip(*(each for game in everything for each in game["chances"]), strict=True)
        yield from calibration("Maria", chances, won)


def main():
    parser = argparse.ArgumentParser(description="Measure Maria's hard bot.")
    parser.add_argument("folder", type=Path, help="where the games are kept")
    parser.add_argument("--only", choices=MATCHES, action="append", help="a part to run")
    arguments = parser.parse_args()
    for name in arguments.only or MATCHES:
        print(table(list(figures(name, arguments.folder))), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
