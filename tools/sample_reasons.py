"""Prints decisions from games between bots, with the hint's answers and reasons, to be judged.

    python -m tools.sample_reasons --count 20 --seed 1

Rare kinds of decision get more than their share, so that they are seen too. Unless options are
given, every third game of WW2 has Total War.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from itertools import chain, cycle
from random import Random

from engine.scenarios import SCENARIOS, USUAL_BOT, Scenario
from engine.study import Study
from engine.table import Table
from tools.parallel import positive
from tui.widgets import advice as words
from tui.widgets.presenter import presenter_for

_EXPANSION = "total-war"


def decisions(scenario: Scenario, options: list[str], seed: int) -> Iterator[Study]:
    holders = dict.fromkeys(scenario.game.seats, USUAL_BOT)
    table = Table.new(scenario.name, holders, options=options, seed=seed)
    while table.result is None:
        seat = table.to_act[0]
        if len(table.option_ids(seat)) > 1:
            yield table.study(seat)
        table.choose(seat, table.bot_task(seat).think())


def _kind(study: Study) -> str:
    return type(study.state.asked[study.seat][0]).__name__


def sample(studies: list[Study], count: int, rng: Random) -> list[Study]:
    """Each kind gets a share that grows with the square root of how common it is."""
    kinds = defaultdict(list)
    for study in rng.sample(studies, len(studies)):
        kinds[_kind(study)].append(study)
    ranked = [
        ((place + rng.random()) / len(own) ** 0.5, study)
        for own in kinds.values()
        for place, study in enumerate(own)
    ]
    return [study for _, study in sorted(ranked, key=lambda pair: pair[0])[:count]]


def told(scenario: Scenario, study: Study, *, position: bool) -> Iterator[str]:
    game, seat = scenario.game.with_options(study.options), study.seat
    presenter = presenter_for(scenario, study.options)
    reporter = import_module(f"tui.plain.{scenario.family}").REPORTER(presenter)
    view = game.view(study.state, game.player_at(study.state, seat))
    prompt = game.prompt(study.state, seat)
    rules = "".join(f" [{each}]" for each in sorted(study.options))
    yield f"{game.seat_names[seat]}, {game.progress(study.state)}{rules}: {prompt.text}"
    if position:
        cards = chain(*[reporter.cards(view, each) for each in game.seats])
        parts = reporter.score(view), reporter.board(view), cards, reporter.hand(view, seat)
        yield from (f"    {line}" for line in chain(*parts))
    best, *_ = found = study.think()
    for advice in found:
        equal = " (about equal)" if advice is not best and advice.is_about(best) else ""
        yield f"  {advice.chance:.1%}  {words.title(presenter, advice)}{equal}"
        yield from (f"         {sentence}" for sentence in advice.reasons)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.sample_reasons", description=__doc__.partition("\n")[0]
    )
    parser.add_argument("scenario", nargs="?", default="ww2", choices=SCENARIOS)
    parser.add_argument("--option", action="append", default=[], help="such as total-war")
    parser.add_argument("--count", type=positive, default=20, help="decisions")
    parser.add_argument("--games", type=positive, default=3, help="to take them from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--brief", action="store_true", help="leave the positions out")
    arguments = parser.parse_args(argv)
    scenario, rng = SCENARIOS[arguments.scenario], Random(arguments.seed)
    if unknown := set(arguments.option) - set(scenario.options):
        parser.error(f"--option: {scenario.name} has no {', '.join(sorted(unknown))}")
    seeds = [rng.getrandbits(32) for _ in range(arguments.games)]
    mix = [[], [], [_EXPANSION]] if _EXPANSION in scenario.options else [[]]
    games = zip(cycle([arguments.option] if arguments.option else mix), seeds)
    studies = [each for options, seed in games for each in decisions(scenario, options, seed)]
    for number, study in enumerate(sample(studies, arguments.count, rng), 1):
        lines = told(
            scenario, replace(study, effort=arguments.effort), position=not arguments.brief
        )
        print(f"{number}. " + "\n".join(lines), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
