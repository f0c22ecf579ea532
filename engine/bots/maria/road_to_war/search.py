"""A decision of the Prelude: each answer is played out to the start of the war, on common deals."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from engine.bots.analysis import VERDICTS, Run, Verdict
from engine.bots.contest import Contest, Doubt, Entrant
from engine.bots.maria import trials
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.road_to_war.answers import candidates
from engine.bots.maria.road_to_war.deals import RoadDeal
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
_LEAST_NODES = 100
_LEAST_DEALS, _MOST_DEALS = 12, 64
_FINE = 0.004  # An error that a hint, in whole points, cannot show.
_KEPT = 2  # So many answers are played out to the end, beaten or not.
_REMEMBERED = 6  # The decisions of a long turn.
_DOUBT = Doubt(estimate=0.04, playout=0.04)


def is_searched(thought: Deliberation) -> bool:
    if thought.state.stage is not Stage.PRELUDE:
        return False
    return isinstance(thought.decision, _SEARCHED) or DISCARD_TOP in thought.options


def contest_of(thought: Deliberation) -> Contest:
    now = trials.chance_in(thought, thought.state)
    entrants = [Entrant(run, now + gain) for run, gain in candidates(thought).items()]
    contest = Contest(entrants, _DOUBT, lambda: RoadDeal(thought))

    def is_settled(running: list[Entrant], deals: int) -> bool:
        if deals < _LEAST_DEALS:
            return False
        return deals >= _MOST_DEALS or all(contest.verdict(it).error < _FINE for it in running)

    contest.run(max(thought.skill.nodes, _LEAST_NODES), is_settled, _KEPT)
    if not _digging_pays(contest):
        contest.ranked.sort(key=lambda each: each.run == (DISCARD_TOP,))
    return contest


def _digging_pays(contest: Contest) -> bool:
    """With cards to spare it costs nothing, and would head a hint by the luck of the deals."""
    if len(contest.ranked) < 2 or contest.ranked[0].run != (DISCARD_TOP,):
        return False
    digging, playing = map(contest.verdict, contest.ranked[:2])
    return digging.chance - playing.chance > playing.error


def choice(thought: Deliberation) -> Option:
    return contest_of(thought).ranked[0].run[0]


def verdict_on(contest: Contest, run: Run) -> Verdict:
    """On the deals of the best, whether or not it took part."""
    entrant = next((each for each in contest.ranked if each.run == run), None)
    entrant = entrant or Entrant(run, min(each.estimate for each in contest.ranked))
    contest.late_entry(entrant)
    return contest.verdict(entrant)


def _kind(thought: Deliberation, run: Run) -> str:
    """The card or the bid, or the suit in which a march ends."""
    board, roads = thought.state.board, [each for each in run if each.startswith("to ")]
    return board.suits[board.by_id[subject(roads[-1])]] if roads else run[0]


def hinted(thought: Deliberation, contest: Contest) -> list[Verdict]:
    """The best of each kind, so that a hint compares different things."""
    by_kind: dict[str, Entrant] = {}
    for entrant in contest.ranked:
        by_kind.setdefault(_kind(thought, entrant.run), entrant)
    chosen = [*by_kind.values(), *(e for e in contest.ranked if e not in by_kind.values())]
    found = [verdict_on(contest, each.run) for each in chosen[:VERDICTS]]
    return sorted(found, key=lambda each: -each.chance)


class _Search(NamedTuple):
    question: object
    hint: tuple[Verdict, ...]
    verdict_on: Callable[[Run], Verdict]


_latest = deque[_Search](maxlen=_REMEMBERED)


def _search(thought: Deliberation) -> _Search:
    """It is kept, since the coach soon asks about the answer that was given."""
    view = thought.game.view(thought.state, thought.seats)
    question = thought.rng.getstate(), thought.skill, thought.decision, view
    if known := next((each for each in [*_latest] if each.question == question), None):
        return known
    contest = contest_of(thought)
    made = _Search(question, tuple(hinted(thought, contest)), cache(partial(verdict_on, contest)))
    _latest.append(made)
    return made


def verdicts(thought: Deliberation, played: Sequence[Option]) -> list[Verdict]:
    search, real = _search(thought), trials.gesture(thought, played)
    found = list(search.hint)
    if not real or any(each.run == real for each in found):
        return found
    # A transfer of troops is free, and leaves the decision as it was.
    own = search.verdict_on(real) if real[0] in thought.options else replace(found[0], run=real)
    return sorted([*found, own], key=lambda each: -each.chance)
