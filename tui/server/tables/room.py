"""A table that is open on the server: its seats, chat and game, and who is looking on.

Whatever changes is first written to disk, and only then shown to anyone.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError
from engine.scenarios import HUMAN
from engine.shared_table import SharedTable, Snapshot
from engine.table import BotTask
from saves.server.tables import Play, Said, TableInfo, dumps_table
from tui.drawing.grid import Action
from tui.plain.crash_recorder import InputLog
from tui.play.bot_play import BotPlay
from tui.play.runner import GameRunner
from tui.play.workers import Job
from tui.server.input_logs import no_steps, steps_at_table
from tui.server.services import Services
from tui.server.tables import absence, agreements, calling_off, chat, places, results, substitutes
from tui.server.writer import Draft, TableWriter

_FAULT = "This table met a fault in Casus. Every move that you saw is saved; please tell the host."


class Guest(Protocol):
    @property
    def player_id(self) -> str: ...

    def room_changed(self, snapshots: Sequence[Snapshot], said: Sequence[Said]) -> None: ...

    def room_closed(self, why: str) -> None: ...


class Directory(Protocol):
    """What a room asks of the server's tables."""

    def exists(self, code: str) -> bool: ...

    def new(self, info: TableInfo, table: SharedTable | None) -> Room: ...

    def written(self, info: TableInfo) -> None: ...

    def close_if_idle(self, room: Room) -> None: ...

    async def shut(self, code: str, why: str) -> None: ...


class Room:
    def __init__(
        self,
        services: Services,
        tables: Directory,
        info: TableInfo,
        play: Play,
        table: SharedTable | None,
    ) -> None:
        self.guests: list[Guest] = []
        self.info, self._chat = info, play.chat  # As on disk.
        self.snapshot: Snapshot | None = None  # Likewise.
        self.closed = False
        self.why_closed = ""
        self._services, self._tables = services, tables
        self._next, self._next_chat = info, play.chat
        self._unshown: list[Snapshot] = []
        self._unheard: list[Said] = []
        self._waiters: list[Action] = []
        self._writer = TableWriter(services.folder.table(info.code), self._draft, self._troubled)
        self._dealt = None if info.started else table  # Unseen until its kept places are taken.
        self._runner = self._runner_for(table, play.held) if table and info.started else None

    def begin(self) -> None:
        """Go on where the file left off."""
        self._guarded(self._rearrange)

    def _runner_for(self, table: SharedTable, held: int) -> GameRunner:
        return GameRunner(
            table, BotPlay(table, self._think), self, discreet=self._next.discreet, held=held
        )

    @property
    def idle(self) -> bool:
        return not (self.guests or self._writer.busy or (self._runner and self._runner.busy))

    @property
    def latest(self) -> TableInfo:
        """With what is yet to be written, which nobody may be shown."""
        return self._next

    @property
    def trouble(self) -> str:
        return self._writer.trouble

    @property
    def deserted(self) -> bool:
        info = self._next
        if info.imported:  # Nobody sat down to open it, so it waits for all its people.
            return all(place.left for place in info.places)
        return all(place.left or place.kept or not place.player for place in info.places)

    def follower(self, player: str) -> SharedTable:
        assert self._runner and self.snapshot
        place = places.playing(self.info, player)
        return self._runner.table.follower(self.snapshot, place.seats if place else ())

    @property
    def teams(self) -> tuple[tuple[Seat, ...], ...]:
        return self._runner.table.teams if self._runner else ()

    def is_here(self, player: str) -> bool:
        return any(guest.player_id == player for guest in self.guests)

    # Saving, and then showing

    def _save(self, *, urgent: bool = True) -> None:
        if not self.closed and self._writer.want(urgent=urgent):
            self._services.start(self._write())

    async def _write(self) -> None:
        try:
            await self._writer.work()
        except Exception as error:
            self._fail(error)
        self._tables.close_if_idle(self)

    def when_shown(self, action: Action) -> None:
        """Once all that has been done so far is on disk."""
        if self.closed:
            action()
        else:
            self._waiters.append(action)
            self._save()

    def keep(self, snapshot: Snapshot) -> None:
        if self._runner:
            self._unshown.append(snapshot)
            self._save(urgent=bool(self._runner.waiting()))

    def _draft(self) -> Draft:
        info, now = self._next, self._services.clock.running()
        play = Play(self._next_chat, self._dealt.record() if self._dealt else None)
        if runner := self._runner:
            latest = [self.snapshot, *self._unshown][-1] or runner.table.snapshot()
            shown = runner.table.follower(latest, ())
            outcome = shown.result.reason if shown.result else info.outcome
            info = replace(
                info,
                progress=shown.progress,
                outcome=outcome,
                waiting=() if outcome else runner.waiting(),
                secret_wait=shown.is_reaction,
                first_round=shown.in_first_round,
                offered=() if outcome else runner.offered(),
            )
            if outcome and not self.info.outcome:
                info = replace(info, winners=results.winners(info, shown))
            info = absence.timed(info, now)
            passing = tuple(runner.table.muted_for_turn())
            play = Play(play.chat, runner.table.record(), runner.held, passing)
        info, lapsed = _without_lapsed(agreements.timed(info, now), now)
        moved_on = info.progress != self.info.progress or not info.changed
        self._next = info = replace(info, changed=self._services.clock.now()) if moved_on else info
        show = partial(
            self._show, info, play.chat, self._unheard[:], self._unshown[:], self._waiters[:]
        )
        for news in lapsed:
            self.say("", news)
        return partial(dumps_table, info, play), show

    def _show(
        self,
        info: TableInfo,
        lines: tuple[Said, ...],
        said: list[Said],
        snapshots: list[Snapshot],
        waiters: list[Action],
    ) -> None:
        """What has come since these were written waits for the next write."""
        del self._unshown[: len(snapshots)], self._waiters[: len(waiters)]
        del self._unheard[: len(said)]
        self.info, self._chat = info, lines
        self.snapshot = snapshots[-1] if snapshots else self.snapshot
        for guest in self.guests[:]:
            guest.room_changed(snapshots, chat.heard_by(info, guest.player_id, said))
        for action in waiters:
            action()
        self._tables.written(self.info)

    def _troubled(self) -> None:
        table, trouble = f"table {self.info.code}", self.trouble
        self._services.log(
            f"cannot save {table}: {trouble}" if trouble else f"{table} is saved again"
        )
        self.tell_guests()
        self._services.lobby_changed()

    def tell_guests(self, news: str = "") -> None:
        """Of something that is not kept."""
        for guest in self.guests[:]:
            guest.room_changed((), [Said("", news)] if news else [])

    def give_up(self, why: str = "") -> None:
        """Take no more changes, and free the game without waiting for a full collection."""
        self.closed, self.why_closed = True, why or self.why_closed
        self._writer.stop()
        if self._runner:
            self._runner.stop_thinking()
        self._runner = self._dealt = self.snapshot = None
        self._unshown = []

    async def close(self, why: str) -> None:
        self.give_up(why)
        for guest in self.guests[:]:
            guest.room_closed(self.why_closed)
        await self._writer.finished()
        for action in self._waiters:
            action()

    # The game

    def _think(self, task: BotTask, done: Callable[[Option | None], object]) -> Job[Option]:
        def thought(option: Option | None) -> None:
            if not self.closed:
                self._guarded(lambda: done(option))
                self._tables.close_if_idle(self)

        return self._services.think(task, thought, self)

    def _guarded(self, action: Action) -> None:
        try:
            action()
        except Exception as error:
            self._fail(error)

    def _steps(self) -> InputLog:
        return steps_at_table(*self._runner.before_fault()) if self._runner else no_steps()

    def _fail(self, error: Exception) -> None:
        """After a fault the game in memory cannot be trusted, but the one on disk can."""
        services, code = self._services, self.info.code
        services.report(error, f"at table {code}", self._steps)
        if not self.closed:
            self.give_up(_FAULT)
            services.start(self._tables.shut(code, _FAULT))

    def move(self, player: str, seat: Seat, action: Callable[[GameRunner], object]) -> None:
        place, runner = places.playing(self._next, player), self._runner
        if self.closed or self._next.outcome or runner is None:
            raise BadInputError("the game is not running")
        if place is None or place.stand_in or seat not in place.seats:
            raise BadInputError("that seat is not yours to play")
        try:
            if place.bot_reacts:  # He is back.
                self._next = places.with_stand_in(self._next, player, "")
                self._rearrange()
            before, stop = _question_for(runner, seat), runner.table.real_stop
            action(runner)
            # His questions behind one stop share one limit, or a long wait would tell of them.
            same_stop = stop is not None and runner.table.real_stop == stop
            if _question_for(runner, seat) != before and not same_stop:
                self._next = absence.answered(self._next, player)
        except BadInputError:
            raise
        except Exception as error:
            self._fail(error)

    def demand_moves(self) -> None:
        if self._runner and not self.closed:
            self._guarded(self._runner.demand_moves)

    # Seats and chat

    def change(self, how: Callable[[TableInfo], TableInfo], news: str = "") -> None:
        """`how` is one of `places`, and may refuse."""
        self.change_and_tell(how, lambda _: news)

    def change_and_tell(
        self, how: Callable[[TableInfo], TableInfo], news_of: Callable[[TableInfo], str]
    ) -> None:
        """The news depends on what has come of it."""
        if self.closed:
            raise BadInputError(self.why_closed or "That table is closed.")
        self._next = how(self._next)
        if news := news_of(self._next):
            self.say("", news)
        self._guarded(self._rearrange)

    def _rearrange(self) -> None:
        info = self._next
        if not (info.started or places.open_places(info) or places.expected(info)):
            table, self._dealt = self._dealt or _new_table(info), None
            self._runner = self._runner_for(table, table.held)
            info = replace(info, started=True)
        if runner := self._runner:
            outcome = places.outcome_by_resigning(info, runner.table, self._services.name_of)
            self._next = info = replace(info, outcome=info.outcome or outcome)
            runner.react_for(places.reaction_stand_ins(info))
            runner.seat(places.stand_ins(info), halted=bool(info.outcome))
        self._save()

    def sequel(
        self, wanted: TableInfo, table: SharedTable, seating: Sequence[tuple[Seat, ...]]
    ) -> str:
        """The code of these people's next table of that scenario. The first to ask opens it."""
        info, services = self._next, self._services
        code = info.sequels.get(wanted.scenario)
        if code is None or not self._tables.exists(code):
            if info.cards_open and table.moves_made:
                raise BadInputError("This round cannot be played on, since its cards lie open.")
            same = places.carried_over(info, wanted.owner, services.clock.running(), seating)
            if not table.moves_made:  # Nobody has seen these cards.
                same = tuple(replace(place, former=()) for place in same)
            wanted = replace(wanted, places=same, listed=info.listed, discreet=info.discreet)
            wanted = replace(wanted, evening=info.evening, limit=info.limit, steps_in=info.steps_in)
            code = self._tables.new(wanted, table).info.code
            sequels = {**info.sequels, wanted.scenario: code}
            is_swapped = same[0].seats != info.places[0].seats
            offer = "a rematch with sides swapped" if is_swapped else "the next game"
            news = f"{services.name_of(wanted.owner)} offers {offer}. Your place is kept."
            self.change(lambda info: replace(info, sequels=sequels), news)
        return code

    def say(self, player: str, text: str) -> None:
        """With no player, it is the table's own news."""
        name = player and self._services.name_of(player)
        aside = bool(player) and chat.speaks_aside(self._next, player)
        self._unheard.append(line := Said(name, text, self._services.clock.now(), aside))
        self._next_chat = chat.with_line(self._next_chat, line)
        if not aside:
            self._next = replace(self._next, said=self._next.said + 1)
        self._save()

    def chat_for(self, player: str) -> tuple[Said, ...]:
        return chat.heard_by(self.info, player, self._chat)

    def unread_by(self, player: str) -> list[Said]:
        return chat.unread(self.info, player, self._chat)

    def mark_read(self, player: str) -> None:
        place = places.place_of(self._next, player)
        if place and place.read != self.info.said and not self.closed:
            self._next = places.changed(self._next, place, read=self.info.said)
            self._save(urgent=False)


def _without_lapsed(info: TableInfo, now: int) -> tuple[TableInfo, list[str]]:
    news = []
    if calling_off.has_lapsed(info, now):
        info = agreements.dropped(info, calling_off.KIND)
        news.append("The request to call the game off has lapsed.")
    if substitutes.has_lapsed(info, now):
        info = agreements.dropped(info, substitutes.KIND)
        news.append("The request to take over a seat has lapsed.")
    return info, news


def _question_for(runner: GameRunner, seat: Seat) -> tuple[int, int]:
    """It changes with a decision or a pass, but not with an order that answers nothing."""
    return runner.table.decision_number(seat), runner.held


def _new_table(info: TableInfo) -> SharedTable:
    """Nothing is dealt until everyone is seated, and nobody chooses the seed."""
    people = [place.seats for place in info.places]
    holders = {**info.bots, **{seat: HUMAN for person in people for seat in person}}
    return SharedTable.new(
        info.scenario, holders, options=info.options, box=info.box, people=people, hints=info.hints
    )
