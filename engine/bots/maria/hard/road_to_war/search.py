"""A decision of the Prelude: each answer is played out to the start of the war, on common deals."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from engine.bots.analysis import VERDICTS, Run, Verdict
from engine.bots.contest import Contest, Doubt, Entrant
from engine.bots.maria.hard import trials
from engine.bots.maria.hard.judge import Judge
from engine.bots.maria.hard.road_to_war.answers import candidates
from engine.bots.maria.hard.road_to_war.deals import RoadDeal
from engine.core.contract import Option
from engine.core.machine import subject
from engine.maria.movement import NextRoad
from engine.maria.politics.bidding import Bid
from engine.maria.politics.picking import CarryOut, Pick
from engine.maria.road_to_war.card import Instructed
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.stages import Stage
from engine.prelude.procedure import DISCARD_TOP, Play

_SEARCHED = Play | Instructed | Bid | Pick | CarryOut | ChooseMarcher | NextRoad
_NODES = 7000  # Moves of playouts, at effort 1.
_LEAST_NODES = 600
_LEAST_DEALS, _MOST_DEALS = 12, 64
_FINE = 0.004  # An error that a hint, in whole points, cannot show.
_KEPT = 2  # So many answers are played out to the end, beaten or not.
_REMEMBERED = 6  # The decisions of a long turn.
_DOUBT = Doubt(estimate=0.04, playout=0.04)


def is_searched(judge: Judge) -> bool:
    """The evaluation sees no suits and no split of troops, so it cannot judge the others."""
    if judge.state.stage is not Stage.PRELUDE:
        return False
    return isinstance(judge.decision, _SEARCHED) or DISCARD_TOP in judge.options


def contest_of(judge: Judge) -> Contest:
    now = trials.chance(judge.game, judge.state, judge.seats)
    entrants = [Entrant(run, now + gain) for run, gain in candidates(judge).items()]
    contest = Contest(entrants, _DOUBT, lambda: RoadDeal(judge))

    def is_settled(running: list[Entrant], deals: int) -> bool:
        if deals < _LEAST_DEALS:
            return False
        return deals >= _MOST_DEALS or all(contest.verdict(it).error < _FINE for it in running)

    contest.run(judge.nodes(_NODES, _LEAST_NODES), is_settled, _KEPT)
    if not _digging_pays(contest):
        contest.ranked.sort(key=lambda each: each.run == (DISCARD_TOP,))
    return contest


def _digging_pays(contest: Contest) -> bool:
    """With cards to spare it costs nothing, and would head a hint by the luck of the deals."""
    if len(contest.ranked) < 2 or contest.ranked[0].run != (DISCARD_TOP,):
        return False
    digging, playing = map(contest.verdict, contest.ranked[:2])
    return digging.chance - playing.chance > playing.error


def choice(judge: Judge) -> Option:
    return contest_of(judge).ranked[0].run[0]


def verdict_on(contest: Contest, run: Run) -> Verdict:
    """On the deals of the best, whether or not it took part."""
    entrant = next((each for each in contest.ranked if each.run == run), None)
    entrant = entrant or Entrant(run, min(each.estimate for each in contest.ranked))
    contest.late_entry(entrant)
    return contest.verdict(entrant)


def _kind(judge: Judge, run: Run) -> str:
    """The card or the bid, or the suit in which a march ends."""
    board, roads = judge.state.board, [each for each in run if each.startswith("to ")]
    return board.suits[board.by_id[subject(roads[-1])]] if roads else run[0]


def hinted(judge: Judge, contest: Contest) -> list[Verdict]:
    """The best of each kind, so that a hint compares different things."""
    by_kind: dict[str, Entrant] = {}
    for entrant in contest.ranked:
        by_kind.setdefault(_kind(judge, entrant.run), entrant)
    chosen = [*by_kind.values(), *(e for e in contest.ranked if e not in by_kind.values())]
    found = [verdict_on(contest, each.run) for each in chosen[:VERDICTS]]
    return sorted(found, key=lambda each: -each.chance)


class _Search(NamedTuple):
    question: object
    hint: tuple[Verdict, ...]
    verdict_on: Callable[[Run], Verdict]


_latest = deque[_Search](maxlen=_REMEMBERED)


def _search(judge: Judge) -> _Search:
    """It is kept, since the coach soon asks about the answer that was given."""
    view = judge.game.view(judge.state, judge.seats)
    question = judge.rng.getstate(), judge.effort, judge.decision, view
    if known := next((each for each in [*_latest] if each.question == question), None):
        return known
    contest = contest_of(judge)
    made = _Search(question, tuple(hinted(judge, contest)), cache(partial(verdict_on, contest)))
    _latest.append(made)
    return made


def verdicts(judge: Judge, played: Sequence[Option]) -> list[Verdict]:
    search, real = _search(judge), trials.gesture(judge, played)
    found = list(search.hint)
    if not real or any(each.run == real for each in found):
        return found
    # A transfer of troops is free, and leaves the decision as it was.
    own = search.verdict_on(real) if real[0] in judge.options else replace(found[0], run=real)
    return sorted([*found, own], key=lambda each: -each.chance)
