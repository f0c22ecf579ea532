"""Whether the score of a practice round measures the player: four players on the same deals.

    python -m tools.benchmarks.practice_scores FILE [--first SEED] [--deals N] [--jobs N]

The file keeps the numbers of each decision, so a stopped run goes on, and a changed scale is
measured at once. The exit status is 1 if a target is missed.
"""

import argparse
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from types import SimpleNamespace
from unittest.mock import patch

from joblib import delayed

from engine import scoring
from engine.review import Analysis, Review
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS, USUAL_BOT, Scenario
from engine.table import Table
from tools.arena import ArenaError
from tools.arena.keeping import Results
from tools.arena.statistics import grouped_mean
from tools.benchmarks import figures
from tools.parallel import add_parallel_flags, parallel, positive
from tui.play.drafts.base import DraftContext
from tui.play.drafts.staged import StagedDraft
from tui.play.keys import named
from tui.screens import decision_keys
from tui.widgets.presenter import presenter_for

PLAYERS = "random", "Enter", "normal", "hard"
_SCENARIO = "prelude"
_FIRST_UNSEEN = 5_001_000


def press_enter(table, seat):
    """Until the screen's draft sends a move. Where Enter only refuses, Space or an arrow helps."""
    presenter, sent = presenter_for(table.scenario, table.options, table.box), []
    view = table.view((seat,))
    context = DraftContext(
        table, seat, view, presenter.places, lambda run, *_: sent.extend(run), lambda _: None
    )
    draft = StagedDraft(context, table.prompt(seat), presenter.hand(view, seat), presenter.rank)
    page = SimpleNamespace(
        stop_roaming=lambda: None,
        why_not=lambda: draft.stage.step(1),
        open_orders=None,
        session=SimpleNamespace(pass_this_turn=None),
    )
    while not sent:
        page.remark = []
        named(decision_keys.keys(page, draft), "enter")[0].act("enter")
        if page.remark:  # Too few cards are marked.
            draft.stage.toggle(draft.stage.selected)
            draft.stage.step(1)
    return sent


def _played(seed, seat, player):
    table = Table.new(_SCENARIO, {EVERY_SEAT: USUAL_BOT, seat: HUMAN}, seed=seed)
    rng = Random(seed)
    while table.to_act:
        asked = table.to_act[0]
        if asked == seat and player == "Enter":
            table.choose(seat, *press_enter(table, seat))
        elif asked == seat and player == "random":
            table.choose(seat, rng.choice(table.option_ids(seat)))
        else:
            level = player if asked == seat else None
            table.choose(asked, table.bot_task(asked, level=level).think())
    return table


def _advice(study, thought):
    """Players who have come the same way share a study, if it has an answer for each."""
    earlier = thought.setdefault(replace(study, played=()).key, [])
    if not any(map(study.played_among, earlier)):
        earlier.append(study.think())
    return next(filter(study.played_among, earlier), None)


def _without_reasons(scenario):
    return lambda case: [()] * len(case.answers)


def _measure_deal(seed):
    seats = SCENARIOS[_SCENARIO].game.seats
    seat, thought, rows = seats[seed % len(seats)], {}, []
    for seating, player in enumerate(PLAYERS):
        analysis = Analysis(Review(_played(seed, seat, player).record(), (seat,)).think())
        with patch.object(Scenario, "load_explainer", _without_reasons):
            while decision := analysis.next_decision:
                analysis.judge(decision, _advice(decision.study, thought))
        decisions = [
            {
                "turn": each.decision.turn,
                "played": each.answers.index(each.played),
                "answers": [(it.run, it.chance, it.error) for it in each.answers],
            }
            for each in analysis.findings
        ]
        row = {"seed": seed, "seating": seating, "seat": seat, "deal": analysis.story.deal}
        rows.append(row | {"unjudged": analysis.unjudged, "decisions": decisions})
    return rows


def _score(row):
    slips = 0
    for decision in row["decisions"]:
        (_, best, _), (_, played, error) = (
            decision["answers"][at] for at in (0, decision["played"])
        )
        slips += scoring.slip(best, played, error)
    return scoring.score(slips, len({decision["turn"] for decision in row["decisions"]}))


def _figures(scores):
    """`scores` has those of each player, by deal."""
    for player, own in scores.items():
        least = 95 if player == "hard" else None
        yield figures.Figure(f"{player}: mean of {len(own)}", fmean(own), "points", at_least=least)
    for lower, higher in pairwise(scores):
        gap = grouped_mean([[b - a] for a, b in zip(scores[lower], scores[higher], strict=True)])
        what = f"{higher} over {lower}, beside the gap's 95% error"
        yield figures.Figure(what, gap.mean, "points", gap.error, at_least=1)
    gaps = [hard - enter for hard, enter in zip(scores["hard"], scores["Enter"], strict=True)]
    higher, lower = (100 * sum(way * gap > 0 for gap in gaps) / len(gaps) for way in (1, -1))
    yield figures.Figure("deals with hard above Enter", higher, "%", at_least=85)
    yield figures.Figure("deals with hard below Enter", lower, "%", at_most=1.9)


def main():
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--first", type=int, default=_FIRST_UNSEEN, metavar="SEED")
    parser.add_argument("--deals", type=positive, default=200, metavar="N")
    add_parallel_flags(parser)
    arguments = parser.parse_args()
    try:
        results = Results(arguments.file, {"measure": "practice scores", "players": PLAYERS})
    except ArenaError as error:
        parser.error(str(error))
    seeds = range(arguments.first, arguments.first + arguments.deals)
    missing = [seed for seed in seeds if (seed, len(PLAYERS) - 1) not in results.rows]
    with parallel(arguments.jobs, arguments.dask) as run:
        for rows in run(map(delayed(_measure_deal), missing)):
            for row in rows:
                results.add(row)
    scores = {
        player: [_score(results.rows[seed, seating]) for seed in seeds]
        for seating, player in enumerate(PLAYERS)
    }
    found = list(_figures(scores))
    print(figures.table(found))
    return int(any(each.missed for each in found))


if __name__ == "__main__":
    sys.exit(main())
