"""The one search: a glance at every answer, then playouts of the best while the budget lasts."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from engine.bots.analysis import Run
from engine.bots.contest import Contest, Doubt, Entrant
from engine.bots.ww2.glance import Care, Glance, Line
from engine.bots.ww2.net import Net, chance_of
from engine.bots.ww2.playouts import Deal
from engine.core.contract import DEFER, PASS, SKIP, Game, Option, Seat
from engine.core.machine import subject
from engine.ww2.hand import Discard
from engine.ww2.play_step import WITHDRAW
from engine.ww2.state import Phase, State

# Points: the usual error of the gap between two answers, by the glance and in one playout.
_IN_THE_PRELUDE, _AT_WAR, _DISCARDING = Doubt(2.5, 5.0), Doubt(6.0, 11.0), Doubt(1.5, 3.0)
_LEAST_SLOPE = 0.002  # Of a chance against its log odds, so that doubt is never 0.


class Search:
    def __init__(
        self, game: Game[Any, Any], net: Net, state: State, seat: Seat, rng: Random, care: Care
    ) -> None:
        self.glance = Glance(game, net, state, seat, care)
        self._game, self._net, self._state, self._seat, self._rng = game, net, state, seat, rng
        self._lines: dict[Run, Line] = {}

    def different_lines(self, least: int = 1) -> list[Line]:
        """The best first. To make up `least`, it adds options that a glance would pass over."""
        glance, (decision, legal) = self.glance, self._state.asked[self._seat]
        tried = glance.partings() if isinstance(decision, Discard) else glance.candidates()
        found = _different(glance.lines(tried))
        if decision.reaction:
            idle = self._game.prompt(self._state, self._seat).idle
            found = [each for each in found if not _is_in_vain(each, found, idle)]
        useful = [found[0], *[each for each in found[1:] if not _is_waste(each)]]
        if len(useful) >= least:
            return useful
        rest = [each for each in legal if each not in (*tried, WITHDRAW, DEFER)]
        # They are no better, for a reason that the net may not see.
        others = [self.capped(each, found[0]) for each in glance.lines(rest)] if rest else []
        useful += [each for each in others if not _is_waste(each)]
        return _different(useful if useful[1:] else [*found, *others])

    @staticmethod
    def capped(line: Line, best: Line) -> Line:
        return line._replace(worth=min(line.worth, best.worth))

    def entrant(self, line: Line) -> Entrant:
        self._lines[line.run] = line
        return Entrant(line.run, chance_of(line.worth))

    def contest(self, lines: Sequence[Line]) -> Contest:
        chance = chance_of(lines[0].worth)
        point = self.glance.evaluation.per_point * max(_LEAST_SLOPE, chance * (1 - chance))
        points = _IN_THE_PRELUDE if self._state.phase is Phase.PRELUDE else _AT_WAR
        if isinstance(self._state.asked[self._seat][0], Discard):
            points = _DISCARDING
        doubt = Doubt(points.estimate * point, points.playout * point)
        return Contest([self.entrant(each) for each in lines], doubt, self._deal)

    def _deal(self) -> Deal:
        state = self._game.redeal(self._state, (self._seat,), self._rng)
        return Deal(self._game, self._net, state, self._seat, self._lines)


def _is_waste(line: Line) -> bool:
    """Whether it spends a card on nothing, so that only luck could make it win a playout."""
    return len(line.run) > 1 and line.run[-1] == SKIP


def _is_in_vain(line: Line, lines: Sequence[Line], idle: Collection[str]) -> bool:
    """Whether it uses a card that achieves nothing, and leaves the map as passing would."""
    passed = next((each.end for each in lines if each.run == (PASS,)), None)
    if not (passed and line.end and subject(line.run[0]) in idle):
        return False
    return line.end.board.pieces == passed.board.pieces


def _different(lines: Sequence[Line]) -> list[Line]:
    """Cards that are marked in another order make no other answer."""
    found: dict[tuple[Option, ...], Line] = {}
    for line in lines:
        found.setdefault(tuple(sorted(line.run)), line)
    return list(found.values())
