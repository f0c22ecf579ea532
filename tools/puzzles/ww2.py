"""What the miner must know of WW2. Another game needs a module with the same names."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.bots.analysis import Run, Verdict
from engine.bots.ww2.glance import Line
from engine.bots.ww2.levels import HARD
from engine.bots.ww2.net import chance_of, shipped_net
from engine.bots.ww2.search import Search
from engine.core.contract import Game, Seat
from engine.core.machine import subject
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.prelude.state import AT_WAR
from engine.puzzles.puzzle import Setting
from engine.puzzles.themes import Theme
from engine.reasons.ww2.cards import outlook
from engine.reasons.ww2.usage import usage
from engine.ww2.countries import BY_SEAT
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase, State

# By scenario: the chance that the next best answer must lose, and how many of each theme to keep.
GAPS = {"prelude": 0.025, "ww2": 0.05}
WANTED = {
    "prelude": {
        Theme.TENSION: 30,
        Theme.DIGGING: 26,
        Theme.COMBINATION: 3,
        Theme.ARMAMENTS: 24,
        Theme.GROUND: 24,
    },
    "ww2": {Theme.SUPPLY: 21, Theme.HOME: 26, Theme.COMBINATION: 36, Theme.GROUND: 20},
}
# The most of them that may have the same seat, and the same common card.
SEAT_SHARE, COMMON_CARD_SHARE = 0.24, 0.35

setting = Setting.of
difficulty = None  # The bots' tries tell it.

_FIELD, _DEALS = 6, 6  # How many answers are all played out, and how often.
_SELDOM = 0.25  # The share of the wars in which a card, once laid, is used.
_LITTLE = 1.0  # The worth of a card's outlook.


def is_a_question(scenario: str, state: State, seat: Seat) -> bool:
    decision, _ = state.asked[seat]
    if state.phase is Phase.PRELUDE:
        return scenario == "prelude" and isinstance(decision, Play)
    return isinstance(decision, PlayStep) and not decision.reallocated


def flaw(game: Game[Any, Any], state: State, seat: Seat, best: Run) -> str:
    """The net misjudges a card that is idle, or that it has seldom seen used."""
    _, options = state.asked[seat]
    if DISCARD_TOP in options and len(options) == 2:
        return "it asks only whether to throw a card away"
    if not (end := _search(game, state, seat, Random(0)).glance.line_of(best).end):  # A dig.
        return ""
    is_quiet = end.board.pieces == state.board.pieces
    starts_the_war = state.prelude.tension < AT_WAR <= end.prelude.tension
    for played in (subject(each) for each in best if each.startswith("play ")):
        card = state.edition.cards[BY_SEAT[seat]][played]
        share = usage(state.edition, card).share_used
        if card.when and share is not None and share < _SELDOM:
            return f"{card.name} is seldom used"
        if is_quiet and (card.when or not starts_the_war) and outlook(state, card).worth < _LITTLE:
            return f"its own reason speaks against {card.name}"
    return ""


def glance(game: Game[Any, Any], state: State, seat: Seat) -> list[tuple[list[Run], float]]:
    """The answers with their chances, the best first. Runs with the same end are one answer."""
    found: dict[object, tuple[list[Run], float]] = {}
    for line in _search(game, state, seat, Random(0)).different_lines(2):
        found.setdefault(_end_of(line), ([], chance_of(line.worth)))[0].append(line.run)
    return list(found.values())


def _end_of(line: Line) -> object:
    end = line.end
    return line.run[0], end and (end.board.pieces, *end.score, *end.statuses, *end.responses)


def whole_field(
    game: Game[Any, Any], state: State, seat: Seat, right: Sequence[Run], rng: Random
) -> list[Verdict]:
    """The best answer, then those that a hint's search would drop at a glance, all played out."""
    search = _search(game, state, seat, rng)
    lines = search.different_lines(_FIELD)
    best = search.glance.line_of(right[0])
    contest = search.contest([best, *[each for each in lines if each.run not in right][:_FIELD]])
    contest.run(float("inf"), lambda _, deals: deals >= _DEALS, kept=len(contest.ranked))
    return [contest.verdict(each) for each in contest.ranked]


def _search(game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Search:
    return Search(game, shipped_net(), state, seat, rng, HARD.care)
