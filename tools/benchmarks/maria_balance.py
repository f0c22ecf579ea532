"""Who wins Maria among equal bots, and what happens in their games.

Run by hand: `python -m tools.benchmarks.maria_balance maria`.
"""

import argparse
from collections import Counter

from joblib import delayed

from engine.maria import events as told
from engine.maria.advanced import pools
from engine.scenarios import USUAL_BOT, Scenario
from tools.arena.games import FIRST_SEED, BotGame
from tools.parallel import add_parallel_flags, parallel, positive
from tui.cli.commands.simulate import wilson_interval

PLAYERS = {"france": "Louis XV", "prussia": "Frederick", "austria": "Maria Theresa"}
FAIR_SHARE = 0.15, 0.55


def player_at(seat):
    return "prussia" if seat == "pragmatic" else seat


def share(wins, games):
    low, high = wilson_interval(wins, games)
    return f"{wins} of {games}, {wins / games:.0%} (95% interval {low:.0%} to {high:.0%})"


def verdict(met):
    return "met" if met else "MISSED"


def play(scenario, level, seed):
    """The winner, what is counted of the fighting, and what came about in politics."""
    played = BotGame(scenario, (), (level,), seed)
    game, advanced = played.game, scenario == "maria"
    played.play(dict.fromkeys(game.seats, 0))
    events, happened = [], set()
    state = game.setup((), seed, events)
    for move in played.journal:
        game.apply(state, *move, events)
        if advanced:
            happened.update(politics(state))
    if advanced and len(state.standing.scores) < pools.WINTERS:
        happened.add("a pool is emptied")
    if played.winner == "pragmatic":
        happened.add("the Pragmatic Army wins")
    cards = state.spent & state.edition.political_cards.keys() if advanced else set()
    return player_at(played.winner), fighting(events) + Counter(turns=state.turn), happened, cards


def politics(state):
    standing = state.standing
    yield f"Saxony is {standing.saxony.value}"
    if standing.emperor is not None:
        yield f"{standing.emperor.noun} wins the election"
    if standing.peace:
        yield "peace is made"
    if standing.reduced:
        yield "France reduces its objectives"


def fighting(events):
    counts = Counter()
    for event in events:
        match event:
            case told.Attacked():
                counts["battles"] += 1
            case told.CardPlayed():
                counts["cards played in battle"] += 1
            case told.Conquered(seat=seat):
                counts[f"fortresses taken by {'Austria' if seat == 'austria' else 'others'}"] += 1
            case told.TrainTaken():
                counts["trains taken"] += 1
            case told.TroopsLost(why=why):
                counts[f"troops lost {why}"] += event.troops
                counts["generals eliminated"] += len(event.eliminated)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenario", choices=("maria-intro", "maria"))
    parser.add_argument("level", nargs="?", choices=Scenario.levels, default=USUAL_BOT)
    parser.add_argument("--games", type=positive, default=150, help="default: %(default)s")
    add_parallel_flags(parser)
    arguments = parser.parse_args()
    games, seeds = arguments.games, range(FIRST_SEED, FIRST_SEED + arguments.games)
    with parallel(arguments.jobs, arguments.dask) as run:
        played = run(delayed(play)(arguments.scenario, arguments.level, seed) for seed in seeds)
        winners, counts, happened, cards = zip(*played, strict=True)
    for player, name in PLAYERS.items():
        wins = winners.count(player)
        fair = FAIR_SHARE[0] <= wins / games <= FAIR_SHARE[1]
        print(f"{name} wins {share(wins, games)}, {verdict(fair)}")
    for name, count in sorted(sum(counts, Counter()).items()):
        print(f"  {count / games:.1f} {name} a game")
    for what, count in sorted(Counter(each for game in happened for each in game).items()):
        print(f"  {what}: {share(count, games)}")
    if used := set().union(*cards):
        print(f"  {len(used)} different Political Cards are carried out")


if __name__ == "__main__":
    main()
