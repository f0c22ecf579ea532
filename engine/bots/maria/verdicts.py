"""Answers to a decision as chances of winning, each with how far it can be trusted.

Each kind of decision has its `Scales`. A verdict's one playout ends in what its reasons are read
from: the map at the end of the movement phase, or the endings of a duel.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from math import log
from random import Random

from engine.bots.analysis import VERDICTS, Bout, Playout, Run, Verdict
from engine.bots.contest import Contest, Doubt, Entrant
from engine.bots.maria import trials
from engine.bots.maria.choices import choice, rated, usual_choice
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.evaluation.net import Evaluation
from engine.bots.maria.exchanges import Exchanges, cards_of
from engine.bots.maria.marching.rivals import Line, Rivals, after, transfer_before
from engine.bots.maria.trials import as_chance
from engine.core.contract import DONE, PASS, Option, Seat
from engine.core.machine import subject
from engine.maria.board import City
from engine.maria.cards import FACES
from engine.maria.combat import foes_of
from engine.maria.movement import moves_a_piece
from engine.maria.politics.bidding import Bid, is_bid
from engine.maria.state import State

# An allowance for what the evaluation cannot see: in log odds, and as a share of a difference.
_DOUBT, _DOUBT_SHARE = 0.03, 0.3
_NEARLY = 1e-6
_EXCHANGES, _LAST_MOVES, _RUNS_TRIED = 3, 8, 8
_HANDS_A_PLAYOUT, _HANDS_A_DEAL, _LEAST_DEALS = 10, 80, 3  # The effort is counted in hands.
_TRIAL_DOUBT = Doubt(estimate=0.02, playout=0.01)
_ALL_ALIKE = 0.003  # Answers whose chances lie so close need no more deals.


class Scales(ABC):
    """`found` has the best few answers, the move of `hard` first. None is rated above that."""

    found: list[Verdict]

    @abstractmethod
    def weigh(self, run: Run) -> Verdict:
        """Any other answer. It changes nothing in `found`."""


class _ByWorth(Scales, ABC):
    """For answers that are rated in log odds, as the player's temper sees them."""

    def __init__(self, thought: Deliberation, top: float, standing: float) -> None:
        """The best answer is worth `top`, which is `standing` in true log odds."""
        self._thought, self._top, self._standing = thought, top, standing

    def _verdict(self, run: Run, worth: float, *playouts: Playout) -> Verdict:
        top = as_chance(self._standing)
        chance = as_chance(self._standing + min(0.0, worth - self._top))
        return Verdict(run, chance, _allowance(top, chance), playouts)

    def _unrated(self, run: Run) -> Verdict:
        """A deed or an Armament, by what it changes at once."""
        thought = self._thought
        change = _log_odds(trials.chance_after(thought, run)) - thought.evaluation.standing()
        return self._verdict(run, self._top + change)

    def _rank(self, best: Verdict, *others: Verdict) -> None:
        top = replace(best, chance=as_chance(self._standing), error=0.0)
        self.found = [top, *sorted(others, key=lambda each: -each.chance)]


class _ByLayout(_ByWorth, ABC):
    def __init__(self, thought: Deliberation, lines: dict[Run, Line]) -> None:
        best = next(iter(lines.values()))
        end = after(thought.state, best.ways)
        standing = Evaluation(thought.skill.net(), end, thought.seats, moved=True).standing()
        super().__init__(thought, best.worth, standing)
        self._rank(*[self._of_line(run, line) for run, line in lines.items()])

    def _of_line(self, run: Run, line: Line | None) -> Verdict:
        if line is None:
            return self._unrated(run)
        state = self._thought.state
        verdict = self._verdict(run, line.worth, Playout(state, (), 0.0, line))
        if not line.ways or line.ways[0].route.end not in (end := after(state, line.ways)).forces:
            return verdict
        city = line.ways[0].route.end
        battles = (_bout(state, city, foe) for foe in foes_of(end, city))
        return replace(verdict, battle=next(battles, None))


class ByPlan(_ByLayout):
    """A move is worth the best plan that begins with it."""

    def __init__(self, thought: Deliberation, first: Option) -> None:
        """`hard` may `first` use an Armament or do a deed, which is taken to lose nothing."""
        self._rivals = Rivals(thought)
        lines, self._plan = self._rivals.planned()
        super().__init__(thought, lines)
        self._bare = best = self.found[0]
        state = thought.state
        if transfer := transfer_before(state, self._plan):
            self.found[0] = replace(best, run=(transfer.id, *best.run), unlisted=(transfer,))
        if not (state.march or moves_a_piece(first) or first == DONE) and first in thought.options:
            self.found[0] = replace(self.found[0], error=_allowance(best.chance, best.chance))
            self.found.insert(
                0, Verdict(trials.gesture(thought, (first,), own_choice), best.chance, 0)
            )

    def weigh(self, run: Run) -> Verdict:
        if run == self._bare.run:
            return replace(self._bare, error=_allowance(self._bare.chance, self._bare.chance))
        return self._of_line(run, self._rivals.played(run, self._plan))


class AsLastMove(_ByLayout):
    """In a puzzle only one piece may move."""

    def __init__(self, thought: Deliberation) -> None:
        self._rivals = Rivals(thought)
        count = max(_LAST_MOVES, thought.skill.finalists)
        super().__init__(thought, self._rivals.last_moves(count))

    def weigh(self, run: Run) -> Verdict:
        return self._of_line(run, self._rivals.last_move(run))


class ByBattle(_ByWorth):
    def __init__(self, thought: Deliberation, best: Run | None) -> None:
        """Without the move of `hard`, the exchange that is rated highest comes first."""
        exchanges = self._exchanges = Exchanges(thought)
        others = [run for run in exchanges.best(_EXCHANGES) if sorted(run) != sorted(best or ())]
        runs = [best, *others] if best and cards_of(best) == best else others
        self._rated = {run: exchanges.rated(run) for run in runs}
        best = best or max(runs, key=lambda run: self._rated[run].worth)
        top = self._rated.get(best) or max(self._rated.values())
        judge = thought.evaluation  # The battle has news for it.
        shift = judge.standing() - float(judge.log_odds(judge.now)[0])
        super().__init__(thought, top.worth, top.worth + shift)
        self._rank(self.weigh(best), *[self.weigh(run) for run in runs if run != best])

    def weigh(self, run: Run) -> Verdict:
        if cards_of(run) != run:  # An Armament is taken to be worth its price.
            return self._verdict(run, self._top)
        exchange = self._rated.get(run) or self._exchanges.rated(run)
        state = self._thought.state
        assert state.battle
        verdict = self._verdict(run, exchange.worth, Playout(state, (), 0.0, exchange))
        return replace(verdict, battle=_bout(state, *[side.city for side in state.battle.sides]))


class AtOneLook(_ByWorth):
    def __init__(self, thought: Deliberation, worths: dict[Option, float], best: Run) -> None:
        self._worths = worths
        standing = _log_odds(trials.chance_after(thought, best))
        super().__init__(thought, worths[best[0]], standing)
        self._rank(self.weigh(best), *[self.weigh((it,)) for it in worths if it != best[0]])

    def weigh(self, run: Run) -> Verdict:
        if run[0] not in self._worths:
            return self._unrated(run)
        return self._verdict(run, self._worths[run[0]])


class ByTrial(Scales):
    def __init__(self, thought: Deliberation, best: Run) -> None:
        runs = [trials.gesture(thought, (each,), usual_choice) for each in _tried(thought, best)]
        # The same cards or troops in another order are the same answer, and no news.
        different = {tuple(sorted(run)): run for run in (*runs, best)}
        now, rng = trials.chance_in(thought, thought.state), Random(thought.rng.getrandbits(32))
        entrants = {run: Entrant(run, now) for run in (best, *different.values())}
        contest = Contest([*entrants.values()], _TRIAL_DOUBT, lambda: trials.Trial(thought, rng))
        self._contest, self._now = contest, now

        least = max(_LEAST_DEALS, thought.skill.hands // _HANDS_A_DEAL)
        is_plain = trials.is_plain(thought)

        def is_settled(running: list[Entrant], deals: int) -> bool:
            chances = [contest.verdict(each).chance for each in running]
            if is_plain:
                return deals >= _LEAST_DEALS
            return deals >= least and max(chances) - min(chances) < _ALL_ALIKE

        playouts = max(thought.skill.hands / _HANDS_A_PLAYOUT, len(entrants))
        contest.run(playouts, is_settled, kept=VERDICTS)
        contest.late_entry(entrants[best])
        self._top = replace(contest.verdict(entrants[best]), error=0.0)
        others = (self._of(each) for each in contest.ranked if each.run != best)
        self.found = [self._top, *sorted(others, key=lambda each: -each.chance)]

    def weigh(self, run: Run) -> Verdict:
        self._contest.late_entry(entrant := Entrant(run, self._now))
        return self._of(entrant)

    def _of(self, entrant: Entrant) -> Verdict:
        verdict, top = self._contest.verdict(entrant), self._top.chance
        chance = min(top, verdict.chance)
        return replace(verdict, chance=chance, error=max(verdict.error, _allowance(top, chance)))


def scales_for_the_rest(thought: Deliberation, best: Run) -> Scales:
    worths = rated(thought) if thought.decision else {}
    return AtOneLook(thought, worths, best) if best[0] in worths else ByTrial(thought, best)


def own_choice(thought: Deliberation, state: State, seat: Seat, rng: Random) -> Option:
    """How `hard` goes on with a gesture."""
    return choice(replace(thought, state=state, seat=seat, rng=rng))


def _tried(thought: Deliberation, best: Run) -> list[Option]:
    """Of bluffs one is enough."""
    others = [option for option in thought.options if option != best[0]]
    if isinstance(thought.decision, Bid):
        trump, cards = thought.state.politics.trump, [it for it in others if it != PASS]
        laid = [each for each in cards if subject(each) in FACES]
        bluffs = [each for each in laid if not is_bid(FACES[subject(each)], trump)]
        others = [each for each in others if each not in bluffs[1:]]
    return others[:: -(len(others) // _RUNS_TRIED + 1)]


def _bout(state: State, attacker: City, defender: City) -> Bout:
    return Bout(state.board.names[defender], (state.board.ids[attacker], state.board.ids[defender]))


def _log_odds(chance: float) -> float:
    return log((chance + _NEARLY) / (1 - chance + _NEARLY))


def _allowance(top: float, chance: float) -> float:
    spread = as_chance(_log_odds(top) + _DOUBT) - as_chance(_log_odds(top) - _DOUBT)
    return spread / 2 + _DOUBT_SHARE * abs(top - chance)
