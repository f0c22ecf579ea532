"""A game that has been played: back and forth, from any seat's view, with the coach at hand."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate
from math import inf
from pathlib import Path

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.words import listed
from engine.replay import Point, Replay
from engine.review import Finding
from engine.shared_table import SharedTable
from engine.study import Study
from saves.store import OpenGame, new_game, stored_record
from tui.play.coach import Coach
from tui.play.pacing import Pacing
from tui.play.session import Mode, Replayed, Session
from tui.play.surroundings import Surroundings
from tui.play.venue import Move, Venue

_EVENTS_TOLD = 120  # Enough to fill the log pane. Each is told anew after every jump.
SPOILING = "This game is not over. That view shows cards that are still a secret in it."
UNITS = "decision", "turn", "round"


def open_replay(path: Path) -> Replayed:
    """Raises BadInputError, which names the file and the cause. The file is never written."""
    record, assumed = stored_record(path)
    return replayed(Replay(record), path, assumed)


def replayed(replay: Replay, path: Path, assumed: str = "") -> Replayed:
    first = replay.follower(replay.points[0].snapshot, replay.holders)
    return Replayed(first, path, assumed=assumed, replay=replay)


class _Archive(Venue):
    others = "Players"

    def move(self, seat: Seat, move: Move) -> None:
        raise BadInputError("nothing can be changed in a replay")


class ReplaySession(Session):
    is_paced = keeps_score = False

    def __init__(
        self,
        shell: Surroundings,
        game: Replayed,
        pacing: Pacing,
        changed: Callable[[], object],
        *,
        only_as: tuple[Seat, ...] | None = None,
        cards_open: bool = False,
    ) -> None:
        """A remote player sees a table that has ended: `only_as` his seats, unless `cards_open`."""
        self.replay = replay = game.replay
        self.marks, self.back = game.marks, game.back
        seats = replay.game.seats
        players = (
            tuple(each for each in seats if each in replay.person_at(seat)) for seat in seats
        )
        everyone = [seats] if replay.is_over or cards_open else []
        self.views = list(dict.fromkeys([*replay.people, *players, (), *everyone]))
        self._viewer = self.views[0] if len(replay.people) == 1 else self.views[-1]
        self._may_peek = bool(everyone)
        self.is_own = only_as is None
        if only_as is not None:
            self.views = list(dict.fromkeys([only_as, *(self.views if cards_open else ())]))
            self._viewer = seats if cards_open and not only_as else only_as
        self._steps: dict[tuple[Seat, ...], list[int]] = {}
        self.at = 0
        # Of winning, from what the view knows: its own, or else the favourite's, with his name.
        self.chance: tuple[str, float] | None = None
        self.coach: Coach | None = None  # It thinks only while a mistake is sought.
        self.seeking = 0  # The way to a mistake that the coach has yet to find: 1 or -1.
        self.sought_in_vain = 0  # Likewise, where there was none.
        assert isinstance(game.table, SharedTable)
        super().__init__(shell, _Archive(game, game.table), pacing, changed)
        self.chance = self._estimate()

    def close(self) -> None:
        super().close()
        self._dismiss_coach()

    # Views

    @property
    def viewer(self) -> tuple[Seat, ...]:
        return self._viewer

    def seen_by(self, seats: tuple[Seat, ...]) -> str:
        game = self.table.game
        who = listed(game.seat_names[seat] for seat in seats) or "a spectator"
        return "all cards shown" if len(seats) == len(game.seats) else f"seen by {who}"

    def would_spoil(self, seats: tuple[Seat, ...]) -> bool:
        people = self.replay.people
        return bool(seats and people) and (seats,) != people and not self._may_peek

    def look_through(self, seats: tuple[Seat, ...]) -> None:
        self._may_peek |= self.would_spoil(seats)
        self._viewer = seats
        self._dismiss_coach()
        self.go_to(self.at)

    @property
    def _is_one_players(self) -> bool:
        return 0 < len(self._viewer) < len(self.table.game.seats)

    def played_on(self) -> OpenGame:
        seats = self._viewer if self._is_one_players else ()
        return new_game(self.replay.played_from(self.at, seats))

    # Moving about

    @property
    def steps(self) -> list[int]:
        """How many there have been, at each point. They are counted once for a view."""
        if self._viewer not in self._steps:
            are_steps = map(self._is_step, self.replay.points[1:])
            self._steps[self._viewer] = list(accumulate(are_steps, initial=0))
        return self._steps[self._viewer]

    def _is_step(self, point: Point) -> bool:
        """B99: that another seat was asked, and passed, is no step."""
        return not point.is_secret_pass or point.mover in self._viewer

    def _go_on(self) -> None:
        """Nothing moves by itself."""

    @property
    def told_since(self) -> int:
        return self._shown_until

    def go_to(self, moves: int, since: int | None = None) -> None:
        """The screen tells what has happened since that earlier point, or in the last step."""
        points = self.replay.points
        step = self.steps[max(0, min(len(points) - 1, moves))]
        self.at = self._end_of(step)
        self.table.show(points[self.at].snapshot, self.table.holders)
        before = points[self._end_of(step - 1) if since is None else since].snapshot.moment.events
        self._seen_until, self._shown_until = {}, before if self.at else 0
        self._told = self._viewer, max(0, self.table.log_position - _EVENTS_TOLD), []
        movers = (points[at].mover for at in range(self.at, 0, -1))
        own = (seat for seat in (*self.table.to_act, *movers) if seat in self._viewer)
        self.seat = next(own, next(iter(self._viewer), None))
        self.mode, self.seeking, self.sought_in_vain = Mode.WATCHING, 0, 0
        self.chance = self._estimate()
        self._look()
        self._changed()

    def go_to_step(self, step: int) -> None:
        """By steps, since the number of moves would tell of secret passes."""
        self.go_to(self._end_of(step))

    def _end_of(self, step: int) -> int:
        """Past the secret passes that follow it: a halt before one would tell of the question."""
        return max(0, bisect_right(self.steps, step) - 1)

    def move_by(self, unit: str, *, forward: bool) -> None:
        def halts_at(point: Point) -> bool:
            return (self._is_step(point), point.begins_turn, point.begins_round)[UNITS.index(unit)]

        points = zip(self.steps, self.replay.points, strict=True)
        halts = sorted({0, self.steps[-1], *(step for step, point in points if halts_at(point))})
        now = self.steps[self.at]
        place = bisect_right(halts, now) if forward else bisect_left(halts, now) - 1
        place = max(0, min(len(halts) - 1, place))
        self.go_to(self._end_of(halts[place]), self._end_of(halts[max(0, place - 1)]))

    def seek_card(self, way: int) -> None:
        """To the next use of one of the player's cards, or the one before. Raises BadInputError."""
        steps = self.steps
        ahead = (each for each in self.marks if (steps[each.ended] - steps[self.at]) * way > 0)
        mark = min(ahead, key=lambda each: each.ended * way, default=None)
        if mark is None:
            where = "after this moment" if way > 0 else "before this moment"
            raise BadInputError(f"No card from your Prelude is used {where}.")
        self.go_to(mark.ended, mark.began)

    @property
    def card_used(self) -> str:
        """The name of the player's card that has just done its work, and which use that is."""
        for number, mark in enumerate(sorted(self.marks, key=lambda each: each.ended), 1):
            if self.steps[mark.ended] == self.steps[self.at]:
                return f"{self.table.game.card(mark.card).name}, use {number} of {len(self.marks)}"
        return ""

    # The analysis

    @property
    def allows_hints(self) -> bool:
        """Those who play without hints get none from a replay either, until the game is over."""
        return self.replay.allows_hints or self.replay.is_over or not self.is_own

    def _estimate(self) -> tuple[str, float] | None:
        teams, viewer, result = self.table.teams, self._viewer, self.table.result
        if not self.allows_hints or (result and result.winner):
            return None
        if viewer and any(set(viewer) <= set(team) for team in teams):
            return "", self.replay.chances(self.at, viewer, viewer[:1])[0]
        chances = self.replay.chances(self.at, viewer, (team[0] for team in teams))
        chance, team = max(zip(chances, teams, strict=True))
        return self.name_of(team).removeprefix("the "), chance

    def to_hint(self) -> Study:
        """It goes on to the viewer's next decision, or else back to his last."""
        self._check_hints()
        if not self._viewer:
            raise BadInputError("A spectator has no decisions. Take a player's view first.")
        for at in (*range(self.at, len(self.replay.points)), *range(self.at - 1, -1, -1)):
            if study := self.replay.study_at(at, self._viewer):
                if at != self.at:
                    self.go_to(at)
                return study
        raise BadInputError("There is no decision of this view's in the game.")

    @property
    def mistakes(self) -> list[Finding]:
        """Those found so far, in the order of play."""
        found = self.coach.costliest() if self.coach else []
        return sorted(found, key=lambda each: each.decision.move)

    @property
    def mistake(self) -> Finding | None:
        """The one that is about to be made."""
        return next((each for each in self.mistakes if each.decision.move == self.at), None)

    def seek_mistake(self, way: int) -> None:
        """The jump waits for the coach, unless the viewer goes elsewhere meanwhile."""
        self._check_hints()
        if not self._is_one_players:
            raise BadInputError("The coach looks at one player at a time. Take his view first.")
        if not self.coach:
            self.coach = Coach(self.replay, [self._viewer], self._shell, learnt=self._jump_if_found)
            self.coach.go_on(0)
        self.seeking, self.sought_in_vain = way, 0
        self._jump_if_found()

    def _jump_if_found(self) -> None:
        if not (self.coach and self.seeking):
            return
        analysis, way = self.coach.analysis, self.seeking
        moves = [each.decision.move for each in self.mistakes]
        nearest = next((move for move in moves[::way] if (move - self.at) * way > 0), None)
        span = sorted((self.at, way * inf if nearest is None else nearest))
        if analysis and not analysis.has_judged(*span):
            analysis.look_from(self.at, way)
            if not self.coach.thinking:
                self.coach.go_on(1)
        elif nearest is not None:
            self.go_to(nearest)
        elif analysis or self.coach.failed:
            self.seeking, self.sought_in_vain = 0, way

    def pause(self) -> None:
        """The moment must not change under a dialog."""
        self.seeking = 0

    def _dismiss_coach(self) -> None:
        if self.coach:
            self.coach.stop()
            self.coach = None

    @property
    def search_news(self) -> str:
        """Of the search for a mistake, if it has not led to one."""
        if self.coach and self.seeking:
            return f"Looking for a mistake: {self.coach.progress:.0%}"
        if not (self.coach and self.sought_in_vain):
            return ""
        if self.coach.failed:
            return "The coach could not go through this game"
        where = "after" if self.sought_in_vain > 0 else "before"
        return f"The coach found no mistake {where} this moment"
