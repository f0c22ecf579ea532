"""A game that has been played, on the table screen: back and forth, and from any seat's view."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.words import capital, listed
from engine.replay import Point, Replay
from engine.shared_table import SharedTable
from saves.store import new_game, stored_record
from tui.drawing.grid import Action
from tui.drawing.text import Row, chip
from tui.play.keys import DIGITS, Key, key
from tui.play.log_entries import log_entries
from tui.play.pacing import Pacing
from tui.play.session import Mode, Replayed
from tui.play.venue import Move, Venue
from tui.screens import exports
from tui.screens.app import PlayerApp
from tui.screens.dialogs import Confirm, Message
from tui.screens.session import ScreenSession
from tui.widgets.menu import stepped

_EVENTS_TOLD = 120  # Enough to fill the log pane. Each is told anew after every jump.
_MOVING = ("left", "up", "pageup", "home", "space", "escape", *DIGITS)
_SPOILING = "This game is not over. The next view shows cards that are still a secret in it."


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


class ReplaySession(ScreenSession):
    _shell: PlayerApp
    is_paced = False

    def __init__(
        self,
        shell: PlayerApp,
        game: Replayed,
        pacing: Pacing,
        changed: Action,
        *,
        only_as: tuple[Seat, ...] | None = None,
    ) -> None:
        """A remote player sees it `only_as` his own seats, and neither exports it nor plays on."""
        self._replay = game.replay
        replay, seats = game.replay, game.table.game.seats
        players = (
            tuple(each for each in seats if each in replay.person_at(seat)) for seat in seats
        )
        everyone = [seats] if replay.result else []
        self._views = list(dict.fromkeys([*replay.people, *players, (), *everyone]))
        self._viewer = self._views[0] if len(replay.people) == 1 else self._views[-1]
        self._may_peek = replay.result is not None
        self._is_own = only_as is None
        if only_as is not None:
            self._views, self._viewer = [only_as], only_as
        self._steps: dict[tuple[Seat, ...], list[int]] = {}
        self.at = 0
        assert isinstance(game.table, SharedTable)
        super().__init__(shell, _Archive(game, game.table), pacing, changed)

    @property
    def viewer(self) -> tuple[Seat, ...]:
        return self._viewer

    def standstill(self, room: int) -> Row:
        """For a step with no deed to show."""
        if any(entry.action.seat for entry in log_entries(self.latest)) and not self.table.result:
            return []
        last = self.latest[-1] if self.latest else None
        names = self.table.game.seat_names
        words = f"{names[last.seat]} {last.text}" if last and last.seat else self.table.progress
        return [(self.table.result.reason if self.table.result else capital(words), "bold text")]

    @property
    def caption(self) -> Row:
        seats, names = self._viewer, self.table.game.seat_names
        steps = self._steps_so_far()
        who = f"seen by {listed(names[seat] for seat in seats) or 'a spectator'}"
        who = "all cards shown" if len(seats) == len(self.table.game.seats) else who
        return [
            chip("Replay", "lit"),
            (f" {steps[self.at]}/{steps[-1]}, {who} ", "text on panel"),
        ]

    def _steps_so_far(self) -> list[int]:
        """At each point. They are counted once for a view, and not for every frame."""
        if self._viewer not in self._steps:
            are_steps = map(self._is_decision, self._replay.points[1:])
            self._steps[self._viewer] = list(accumulate(are_steps, initial=0))
        return self._steps[self._viewer]

    # Moving about

    def _go_on(self) -> None:
        """Nothing moves by itself."""

    def go_to(self, moves: int, since: int | None = None) -> None:
        """The screen tells what has happened since that earlier point, or in the last step."""
        points = self._replay.points
        steps = self._steps_so_far()
        step = steps[max(0, min(len(points) - 1, moves))]
        self.at = self._end_of(step)
        self.table.show(points[self.at].snapshot, self.table.holders)
        before = points[self._end_of(step - 1) if since is None else since].snapshot.moment.events
        self._seen_until, self._shown_until = {}, before if self.at else 0
        self._told = self._viewer, max(0, self.table.log_position - _EVENTS_TOLD), []
        movers = (points[at].mover for at in range(self.at, 0, -1))
        own = (seat for seat in (*self.table.to_act, *movers) if seat in self._viewer)
        self.seat = next(own, next(iter(self._viewer), None))
        self.mode = Mode.WATCHING
        self._look()
        self._changed()

    def _end_of(self, step: int) -> int:
        """Past the secret passes that follow it: a halt before one would tell of the question."""
        return max(0, bisect_right(self._steps_so_far(), step) - 1)

    def _move_by(self, stops: Callable[[Point], bool], forward: bool) -> None:
        steps = self._steps_so_far()
        points = zip(steps, self._replay.points, strict=True)
        halts = sorted({0, steps[-1], *(step for step, point in points if stops(point))})
        now = steps[self.at]
        place = bisect_right(halts, now) if forward else bisect_left(halts, now) - 1
        place = max(0, min(len(halts) - 1, place))
        self.go_to(self._end_of(halts[place]), self._end_of(halts[max(0, place - 1)]))

    def _jump(self, tenths: int) -> None:
        """By steps, since the number of moves would tell of secret passes."""
        steps = self._steps_so_far()
        self.go_to(steps.index(steps[-1] * tenths // 10))

    def _is_decision(self, point: Point) -> bool:
        """B99: that another seat was asked, and passed, is no step."""
        return not point.is_secret_pass or point.mover in self._viewer

    def _next_view(self, step: int) -> None:
        def look() -> None:
            self._viewer, self._may_peek = wanted, self._may_peek or is_peeking
            self.go_to(self.at)

        wanted, people = stepped(self._views, self._viewer, step), self._replay.people
        is_peeking = bool(wanted and people) and (wanted,) != people
        if is_peeking and not self._may_peek:
            self._shell.open(Confirm("Look?", _SPOILING, "show them", look))
        else:
            look()

    def _play_on(self) -> None:
        seats = self._viewer if len(self._viewer) < len(self.table.game.seats) else ()
        self._shell.play(new_game(self._replay.played_from(self.at, seats)))

    def _export(self, suffix: str, make: Callable[[], str]) -> None:
        words = exports.export(f"{self.game.path.stem}.{suffix}", make())
        self._shell.open(Message("Export", [[(words, "text")]]))

    def waiting_keys(self) -> list[Key]:
        last = len(self._replay.points) - 1

        def by(
            names: tuple[str, str], shown: str, what: str, stops: Callable[[Point], bool]
        ) -> Key:
            entries = (f"Back one {what}", f"On one {what}")
            return Key(
                names,
                lambda name: self._move_by(stops, name == names[1]),
                shown,
                what,
                entries=entries,
            )

        log = partial(exports.markdown, self._replay, self._viewer)
        keys = [
            by(("left", "right"), "←→", "decision", self._is_decision),
            by(("up", "down"), "↑↓", "turn", lambda point: point.begins_turn),
            key("tab", partial(self._next_view, 1), "view"),
            *([] if self.table.result else [key("enter", self._play_on, "play on", commits=True)]),
            by(("pageup", "pagedown"), "PgUp PgDn", "round", lambda point: point.begins_round),
            key("E", lambda: self._shell.open_editor(self.table, self._viewer), "edit"),
            key("e", partial(self._export, "md", log), "export the log"),
            key(
                "w",
                partial(self._export, "svg", lambda: exports.svg(self._shell.frame)),
                "export the screen",
            ),
            Key(tuple(DIGITS), lambda name: self._jump(int(name)), "0-9", "jump"),
            Key(
                ("home", "end"),
                lambda name: self.go_to(last if name == "end" else 0),
                entries=("To the start", "To the end"),
            ),
            key("space", partial(self._move_by, self._is_decision, True)),
            key("shift+tab", partial(self._next_view, -1)),
            key("escape", self._shell.go_home, self._shell.home_name.lower()),
        ]
        return keys if self._is_own else [each for each in keys if each.names[0] in _MOVING]
